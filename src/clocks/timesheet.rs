//! What the clocks show now, and what they showed before each move. It is kept with the game.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::backgammon::{self, Format};
use tabuleiro_rules::{Action, Actor, Game, Position, Rules, Side};

use super::control::{Method, TimeControl};
use crate::session::Note;

/// In milliseconds: each side's time, and what is left of this turn's delay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading(pub [u32; 2], pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timesheet {
    pub control: TimeControl,
    pub now: Reading,
    /// The ply that `now` is for.
    ply: usize,
    /// The reading as each ply of the line was reached.
    arrivals: Vec<Reading>,
}

impl Note for Option<Timesheet> {
    const NAME: &'static str = "clocks";
}

/// The side whose time runs in a position. It does not while there is nothing to decide.
pub fn thinker(position: &Position) -> Option<Side> {
    use backgammon::Phase::{BeforeRoll, Doubled, Moving};
    let decides = match position {
        Position::Disc(position) => !position.must_pass(),
        Position::Backgammon(position) => match position.phase() {
            Moving(_) => position.forced_play() != Some(backgammon::Action::pass()),
            phase => matches!(phase, BeforeRoll | Doubled),
        },
    };
    match position.actor()? {
        Actor::Seat(seat) if decides => Some(seat.side()),
        _ => None,
    }
}

/// Whether a side's action ends its turn, which picking up the dice or a first step of two does not.
fn ends_turn(side: Side, action: &Action, after: &Position) -> bool {
    use backgammon::Action::{Refuse, Resign, Roll};
    match after {
        Position::Disc(after) => after.seat_to_move().side() != side,
        Position::Backgammon(_) => {
            !matches!(action.as_backgammon(), Some(Roll | Resign { .. } | Refuse))
        }
    }
}

impl Timesheet {
    pub fn new(control: TimeControl, game: &Game) -> Timesheet {
        let now = full(control, game);
        Timesheet {
            control,
            now,
            ply: game.ply(),
            arrivals: vec![now; game.ply() + 1],
        }
    }

    pub fn spend(&mut self, side: Side, milliseconds: u32) {
        let Reading(left, delay) = &mut self.now;
        let free = milliseconds.min(*delay);
        *delay -= free;
        left[side.index()] = left[side.index()].saturating_sub(milliseconds - free);
    }

    /// The reading at a ply: as it is now for the one being played, and else as its turn began.
    pub fn at(&self, ply: usize) -> Reading {
        let arrival = self.arrivals.get(ply).filter(|_| ply != self.ply);
        arrival.copied().unwrap_or(self.now)
    }

    /// Puts the clocks back, or forward, to another ply.
    pub fn go_to(&mut self, ply: usize) {
        (self.now, self.ply) = (self.at(ply), ply);
    }

    /// Takes account of the action that leads to a ply of a game.
    pub fn played(&mut self, game: &Game, ply: usize) {
        let before = ply.checked_sub(1);
        let Some((before, step)) = before.and_then(|it| Some((it, game.line().get(it)?))) else {
            return;
        };
        self.go_to(before);
        let is_money = game
            .setup()
            .as_backgammon()
            .is_some_and(|it| it.format() == Format::Money);
        let mover = thinker(game.position_at(before)).filter(|it| self.now.0[it.index()] > 0);
        let after = game.position_at(ply);
        if is_money && step.action().as_backgammon() == Some(&backgammon::Action::NextGame) {
            self.now = full(self.control, game);
        } else if let Some(side) = mover.filter(|&side| ends_turn(side, step.action(), after)) {
            let left = &mut self.now.0[side.index()];
            *left = left.saturating_add(self.control.by(Method::Increment));
            self.now.1 = self.control.by(Method::Delay);
        } else if thinker(after).is_none() && after.actor() != Some(Actor::Chance) {
            // A roll that cannot be played ends the turn by itself.
            self.now.1 = self.control.by(Method::Delay);
        }
        self.arrive(ply);
    }

    /// Notes the present reading as the one with which a ply is reached.
    pub fn arrive(&mut self, ply: usize) {
        self.arrivals.resize(ply, self.now);
        self.arrivals.push(self.now);
        self.ply = ply;
    }

    /// The side that had no time left as a ply was reached.
    pub fn ran_out(&self, ply: usize) -> Option<Side> {
        let Reading(left, _) = self.arrivals.get(ply)?;
        Side::BOTH.into_iter().find(|side| left[side.index()] == 0)
    }
}

fn full(control: TimeControl, game: &Game) -> Reading {
    Reading(
        [60_000 * control.minutes_for(game.setup()); 2],
        control.by(Method::Delay),
    )
}
