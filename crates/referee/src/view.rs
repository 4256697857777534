//! What a seat or a spectator may see.

use std::time::Duration;

use tabuleiro_rules::{Action, Game, Record, Rules, Seat};

use crate::{Due, Reading, Referee};

/// A game as someone at the table sees it. No part of this type has room for a seed.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The moves up to the cursor. A line that was taken back would tell of rolls to come.
    pub game: Game,
    /// What comes next.
    pub due: Due,
    /// What the viewer may submit, besides a resignation.
    pub actions: Vec<Action>,
    /// The clocks, if there are any.
    pub clocks: Option<Reading>,
    /// What backgammon's rolls can be checked against once play is over.
    pub commitment: Option<Commitment>,
}

/// The public part of backgammon's dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commitment {
    /// The SHA-256 of the seed, in hexadecimal.
    pub hash: String,
    /// What a player has added to it.
    pub phrase: String,
}

impl Referee {
    /// The game as a seat sees it or, without one, as a spectator does.
    pub fn view(&self, seat: Option<Seat>, now: Duration) -> View {
        let mut game = Game::new(self.game().setup().clone());
        for step in &self.game().line()[..self.game().ply()] {
            let played = game.play(*step.action());
            debug_assert!(played.is_ok());
        }
        let mut actions = game.position().legal_actions();
        actions.retain(|action| seat.is_some_and(|seat| self.admit(seat, action).is_ok()));
        View {
            game,
            due: self.due(),
            actions,
            clocks: self.reading(now),
            commitment: self.papers.record.dice.as_ref().map(|dice| Commitment {
                hash: dice.commitment(),
                phrase: dice.phrase().to_owned(),
            }),
        }
    }

    /// The record to hand out. It holds backgammon's seed only where play is over.
    pub fn public_record(&self) -> Record {
        let mut record = self.papers.record.clone();
        if self.due() != Due::Nothing {
            record.dice = record.dice.map(|dice| dice.public());
        }
        record
    }
}
