//! What the coach points at on the board.

use bevy::prelude::*;
use tabuleiro_engine::review::{Decision, Place};

use tabuleiro_rules::{Action, Position};

use super::analysis::Analysis;
use super::puzzles::{Trainer, is_training};
use super::review::Reviewer;
use super::tutor::Tutor;
use super::{Step, reasons};
use crate::base::Screen;
use crate::games::landing;
use crate::play::{Highlight, Marks, Session, Spot, in_free_play};

pub(super) fn plugin(app: &mut App) {
    let is_coaching = in_free_play.or_else(is_training);
    app.add_systems(Update, compose.run_if(is_coaching).in_set(Step::Show));
}

/// A decision on the position that it was made in: an error with the better move, or a good move.
fn before(position: &Position, decision: &Decision) -> Marks {
    let read = |token: &str| position.parse_action(token).ok();
    let is_error = decision.grade.is_error();
    Marks {
        good: read(if is_error {
            &decision.best
        } else {
            &decision.played
        }),
        bad: read(&decision.played).filter(|_| is_error),
        spots: spots(decision),
        ..default()
    }
}

/// An error that has just been played, without the better move.
pub(super) fn after(played: Action, verdict: Option<&Decision>) -> Marks {
    Marks {
        bad: landing(played).map(|_| played),
        spots: verdict.map_or(Vec::new(), spots),
        ..default()
    }
}

/// The places of the first reason. With those of two, nobody could tell which are whose.
fn spots(decision: &Decision) -> Vec<(Spot, Highlight)> {
    let spot = |place: &Place| {
        Some(match *place {
            Place::Square(square) => Spot::Square(square),
            Place::Point(point) => Spot::Point(decision.side, point),
            _ => return None,
        })
    };
    let told = reasons::told(decision, 1).filter_map(|index| decision.places.get(index));
    told.flatten()
        .filter_map(spot)
        .map(|it| (it, Highlight::Look))
        .collect()
}

fn compose(
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (reviewer, analysis): (Res<Reviewer>, Res<Analysis>),
    (tutor, trainer): (Res<Tutor>, Res<Trainer>),
    mut marks: ResMut<Marks>,
) {
    let game = session.game();
    let pointing = |action| Marks {
        good: Some(action),
        ..default()
    };
    let reviewed = || reviewer.on_line(&session)?.decision_at(game.ply());
    let warned = |it: &Decision| Some(after(*game.line().get(it.ply)?.action(), Some(it)));
    let wanted = (analysis.pointed.map(pointing))
        .or_else(|| Some(before(game.position(), reviewed()?)))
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
