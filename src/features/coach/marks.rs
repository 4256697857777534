//! What the coach points at on the board.

use bevy::prelude::*;
use tabuleiro_engine::review::{Decision, Fact};
use tabuleiro_rules::disc::Square;
use tabuleiro_rules::{Action, Position};

use super::analysis::Analysis;
use super::puzzles::{Trainer, is_training};
use super::review::Reviewer;
use super::tutor::Tutor;
use super::{Step, card};
use crate::base::Screen;
use crate::games::landing;
use crate::play::{Highlight, Marks, Session, Spot, in_free_play};
use crate::ui::Layout;

pub(super) fn plugin(app: &mut App) {
    let is_coaching = in_free_play.or_else(is_training);
    app.add_systems(Update, compose.run_if(is_coaching).in_set(Step::Show));
}

/// A decision on the position that it was made in: an error with the better move, or a good move.
fn before(position: &Position, decision: &Decision, facts: usize) -> Marks {
    let read = |token: &str| position.parse_action(token).ok();
    let is_error = decision.grade.is_error();
    Marks {
        good: read(if is_error {
            &decision.best
        } else {
            &decision.played
        }),
        bad: read(&decision.played).filter(|_| is_error),
        spots: spots(decision, facts),
        ..default()
    }
}

/// An error that has just been played, without the better move.
pub(super) fn after(played: Action, verdict: Option<&Decision>, facts: usize) -> Marks {
    Marks {
        bad: landing(played).map(|_| played),
        spots: verdict.map_or(Vec::new(), |it| spots(it, facts)),
        ..default()
    }
}

/// The squares of the first so many facts, which are the ones that are told.
fn spots(decision: &Decision, facts: usize) -> Vec<(Spot, Highlight)> {
    let squares = decision.facts.iter().take(facts).filter_map(square_of);
    squares
        .map(|it| (Spot::Square(it), Highlight::Look))
        .collect()
}

fn square_of(fact: &Fact) -> Option<Square> {
    match *fact {
        Fact::GivesCorner { square }
        | Fact::MissesCorner { square }
        | Fact::BesideEmptyCorner { square }
        | Fact::GivesBonus { square }
        | Fact::MissesBonus { square } => Some(square),
        _ => None,
    }
}

fn compose(
    (session, screen, layout): (Res<Session>, Res<State<Screen>>, Res<Layout>),
    (reviewer, analysis): (Res<Reviewer>, Res<Analysis>),
    (tutor, trainer): (Res<Tutor>, Res<Trainer>),
    mut marks: ResMut<Marks>,
) {
    let (game, facts) = (session.game(), card::facts(&layout));
    let pointing = |action| Marks {
        good: Some(action),
        ..default()
    };
    let reviewed = || reviewer.on_line(&session)?.decision_at(game.ply());
    let warned = |it: &Decision| Some(after(*game.line().get(it.ply)?.action(), Some(it), facts));
    let wanted = (analysis.pointed().map(pointing))
        .or_else(|| Some(before(game.position(), reviewed()?, facts)))
        .or_else(|| analysis.best().map(pointing))
        .or_else(|| warned(tutor.warning()?))
        .or_else(|| trainer.marks())
        .filter(|_| *screen.get() == Screen::Table);
    let values = analysis.values.clone();
    marks.set_if_neq(Marks {
        values,
        ..wanted.unwrap_or_default()
    });
}
