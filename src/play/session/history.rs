//! Undo, redo and stepping through the moves.

use bevy::prelude::*;
use tabuleiro_referee::Kind;
use tabuleiro_rules::Step;

use super::{Order, Orders, Player, Purpose, Session};
use crate::base::{Command, Intent, Phase};
use crate::play::{HalfMove, TakeBackStep};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, travel.in_set(Phase::Decide));
}

fn travel(
    mut intents: MessageReader<Intent>,
    session: Res<Session>,
    (half_move, purpose): (Res<HalfMove>, Res<State<Purpose>>),
    (mut orders, mut steps): (ResMut<Orders>, MessageWriter<TakeBackStep>),
) {
    for command in intents.read().filter_map(Intent::command) {
        let order = match command {
            // A half-entered move goes first.
            Command::Undo if half_move.has_step => {
                steps.write(TakeBackStep);
                None
            }
            // Lessons and editors have their own use for these commands.
            _ if !purpose.is_free_play() => None,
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
    pub(crate) fn undo_target(&self) -> Option<usize> {
        self.game().line()[..self.game().ply()]
            .iter()
            .rposition(|step| self.is_decision(step))
            .filter(|&ply| ply >= self.dealt && !self.is_afar())
    }

    /// The ply before a person's next decision on the current line, or else the line's end.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        self.next_ply_before(|step| self.is_decision(step))
            .filter(|_| !self.is_afar())
    }

    /// Whether the cursor is where the game stands. If it is only looking back, it is sent there.
    pub(crate) fn catch_up(&self, orders: &mut Orders) -> bool {
        if self.is_browsing() {
            orders.give(Order::Browse(self.game().line().len()));
        }
        !self.is_browsing()
    }

    /// The ply before the last move of anyone's.
    pub(crate) fn earlier_move(&self) -> Option<usize> {
        let played = &self.game().line()[..self.game().ply()];
        (!played.is_empty()).then(|| played.iter().rposition(is_move).unwrap_or(0))
    }

    /// The ply before the next move but one, or else the line's end.
    pub(crate) fn later_move(&self) -> Option<usize> {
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
        self.was_decided_by(step, |seat| self.player(seat) == Player::Person)
    }
}

fn is_move(step: &Step) -> bool {
    Kind::of(step.action()).is_turn()
}
