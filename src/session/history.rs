//! Undo, redo and stepping through the moves.

use bevy::prelude::*;
use tabuleiro_rules::{Action, Actor, Step, backgammon, disc};

use super::{Order, Orders, Player, Session};
use crate::backgammon::{DiceNote, Entry};
use crate::input::{Command, Intent};
use crate::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, travel.in_set(Phase::Decide));
}

fn travel(
    mut intents: MessageReader<Intent>,
    session: Res<Session>,
    mut entry: ResMut<Entry>,
    mut orders: ResMut<Orders>,
) {
    for command in intents.read().filter_map(Intent::command) {
        let order = match command {
            // A half-entered move goes first.
            Command::Undo if entry.take_back() => None,
            // Lessons and editors have their own use for these commands.
            _ if !session.purpose.is_free_play() => None,
            Command::Undo => Some(Order::Undo),
            Command::Redo => Some(Order::Redo),
            Command::Earlier => session.earlier_move().map(Order::Browse),
            Command::Later => session.later_move().map(Order::Browse),
            _ => None,
        };
        order.into_iter().for_each(|order| orders.give(order));
    }
}

impl Session {
    /// The ply before a person's last decision.
    pub fn undo_target(&self) -> Option<usize> {
        self.game().line()[..self.game().ply()]
            .iter()
            .rposition(|step| self.is_decision(step))
            .filter(|&ply| ply >= self.dealt)
    }

    /// The ply before a person's next decision on the current line, or else the line's end.
    pub fn redo_target(&self) -> Option<usize> {
        self.next_ply_before(|step| self.is_decision(step))
    }

    /// The ply before the last move of anyone's.
    pub fn earlier_move(&self) -> Option<usize> {
        let played = &self.game().line()[..self.game().ply()];
        (!played.is_empty()).then(|| played.iter().rposition(is_move).unwrap_or(0))
    }

    /// The ply before the next move but one, or else the line's end.
    pub fn later_move(&self) -> Option<usize> {
        self.next_ply_before(is_move)
    }

    fn next_ply_before(&self, wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        let (line, ply) = (self.game().line(), self.game().ply());
        (ply < line.len()).then(|| {
            (ply + 1..line.len())
                .find(|&next| wanted(&line[next]))
                .unwrap_or(line.len())
        })
    }

    /// Whether a person chose this, as opposed to the computer, the dice or the rules.
    fn is_decision(&self, step: &Step) -> bool {
        let seat = match (*step.action(), step.actor()) {
            (Action::Disc(disc::Action::Resign(_)), _) => return true,
            // Real dice can be entered wrongly.
            (Action::Backgammon(_), Actor::Chance) => return DiceNote::is_by_hand(self),
            (Action::Disc(disc::Action::Pass), _) | (_, Actor::Chance) => return false,
            (Action::Backgammon(backgammon::Action::Resign { side, .. }), _) => side.seat(),
            (Action::Backgammon(action), _) if action == backgammon::Action::pass() => {
                return false;
            }
            (_, Actor::Seat(seat)) => seat,
        };
        is_move(step) && self.player(seat) == Player::Person
    }
}

/// Whether a step is more than a roll or the setting up of the next game.
fn is_move(step: &Step) -> bool {
    use backgammon::Action::{NextGame, Roll};
    match step.action() {
        Action::Disc(disc::Action::Die(_))
        | Action::Backgammon(Roll | NextGame | backgammon::Action::Dice(_)) => false,
        Action::Disc(_) | Action::Backgammon(_) => true,
    }
}
