//! What the coach points at on the board. Each game's markers draw it in their own way.

use bevy::prelude::*;
use tabuleiro_engine::review::{Decision, Fact};
use tabuleiro_rules::disc::Square;
use tabuleiro_rules::{Action, Position};

use super::puzzles::Trainer;
use super::tutor::Tutor;
use super::{Analysis, Reviewer, Step, card};
use crate::schedule::Screen;
use crate::session::Session;
use crate::ui::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>();
    app.add_systems(Update, compose.in_set(Step::Show));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// A move to make in the position on the table.
    pub good: Option<Action>,
    /// An error. In a disc game it may be the move that has just been played.
    pub bad: Option<Action>,
    /// The corners and bonuses that the coach speaks of.
    pub squares: Vec<Square>,
}

impl Overlay {
    /// A decision on the position that it was made in: an error with the better move, or a good move.
    pub(super) fn before(position: &Position, decision: &Decision, facts: usize) -> Overlay {
        let read = |token: &str| position.parse_action(token).ok();
        let is_error = decision.grade.is_error();
        Overlay {
            good: read(if is_error {
                &decision.best
            } else {
                &decision.played
            }),
            bad: read(&decision.played).filter(|_| is_error),
            squares: squares(decision, facts),
        }
    }

    /// An error that has just been played, without the better move.
    pub(super) fn after(played: Action, verdict: Option<&Decision>, facts: usize) -> Overlay {
        Overlay {
            good: None,
            // Checkers have left the places from which arrows would start.
            bad: played.as_disc().map(|_| played),
            squares: verdict.map_or(Vec::new(), |it| squares(it, facts)),
        }
    }
}

/// The squares of the first so many facts, which are the ones that are told.
fn squares(decision: &Decision, facts: usize) -> Vec<Square> {
    decision
        .facts
        .iter()
        .take(facts)
        .filter_map(square_of)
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
    mut overlay: ResMut<Overlay>,
) {
    let pointing = |action| Overlay {
        good: Some(action),
        ..default()
    };
    let wanted = (analysis.pointed().map(pointing))
        .or_else(|| reviewer.overlay(&session, card::facts(&layout)))
        .or_else(|| analysis.best().map(pointing))
        .or_else(|| tutor.overlay(&session, card::facts(&layout)))
        .or_else(|| trainer.overlay())
        .filter(|_| *screen.get() == Screen::Table);
    overlay.set_if_neq(wanted.unwrap_or_default());
}
