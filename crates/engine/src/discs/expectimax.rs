//! Search over the die, for Acoso: the mean of every face at its odds, and the best reply to each.

use tabuleiro_rules::disc::{Action, DieFace, Phase, Position};
use tabuleiro_rules::{Rules, Side};

use super::after;
use super::budget::{Meter, Spent};
use super::evaluation::Evaluator;
use super::root::{Lookahead, Verdict};

/// How many of a roll's moves are searched further; the evaluation alone rules the rest out.
const BEAM: usize = 2;

/// How many of the mover's own moves stay in the running, at each depth from the second on.
const SHORTLISTS: [usize; 3] = [16, 6, 3];

pub(super) struct Expectimax<'a> {
    evaluator: &'a Evaluator,
    meter: Meter<'a>,
    /// Whether an estimate or a narrowed choice has gone into the present value.
    estimated: bool,
}

impl<'a> Expectimax<'a> {
    pub(super) fn new(evaluator: &'a Evaluator, meter: Meter<'a>) -> Self {
        Expectimax {
            evaluator,
            meter,
            estimated: false,
        }
    }

    /// The value for a side once the turn in progress and so many more have been played.
    fn value(&mut self, position: &Position, side: Side, turns: u8) -> Result<f32, Spent> {
        self.meter.tick()?;
        match position.phase() {
            Phase::Over => Ok(self.evaluator.value_for(position, side)),
            Phase::Roll | Phase::PlaceKing if turns == 0 => {
                self.estimated = true;
                Ok(self.evaluator.value_for(position, side))
            }
            Phase::Roll => {
                let (mut sum, mut faces) = (0.0, 0.0);
                for (face, odds) in DieFace::ODDS {
                    let rolled = after(position, Action::Die(face));
                    sum += odds as f32 * self.best_move(&rolled, side, turns - 1)?;
                    faces += odds as f32;
                }
                Ok(sum / faces)
            }
            Phase::PlaceKing => self.best_move(position, side, turns - 1),
            _ => self.best_move(position, side, turns),
        }
    }

    fn best_move(&mut self, position: &Position, side: Side, turns: u8) -> Result<f32, Spent> {
        let mover = position.seat_to_move().side();
        let mut moves = Vec::new();
        for action in position.legal_actions() {
            moves.push((self.value(&after(position, action), mover, 0)?, action));
        }
        if turns > 0 {
            moves.sort_by(|one, other| other.0.total_cmp(&one.0));
            // A restless king's step doubles the plies of a turn, so it gets a narrower beam.
            let is_second_part = position.ruleset().restless && position.phase() == Phase::StepKing;
            moves.truncate(if is_second_part { 1 } else { BEAM });
            for (value, action) in &mut moves {
                *value = self.value(&after(position, *action), mover, turns)?;
            }
        }
        let best = moves.iter().map(|&(value, _)| value).fold(-1.0, f32::max);
        Ok(if mover == side { best } else { -best })
    }
}

impl Lookahead for Expectimax<'_> {
    fn judge(
        &mut self,
        position: &Position,
        action: Action,
        depth: u8,
        _: Option<f32>,
    ) -> Result<Verdict, Spent> {
        self.estimated = false;
        let next = after(position, action);
        let value = self.value(&next, position.seat_to_move().side(), depth - 1)?;
        Ok(Verdict {
            order: winning_now_first(&next, value),
            value,
            exact: !self.estimated,
            is_bound: false,
        })
    }

    fn shortlist(&self, depth: u8) -> usize {
        SHORTLISTS[usize::from(depth.saturating_sub(2)).min(SHORTLISTS.len() - 1)]
    }
}

/// No noise may talk a player out of a move that wins on the spot, or into one that loses.
pub(super) fn winning_now_first(next: &Position, value: f32) -> f32 {
    if next.actor().is_none() {
        value * 2.0
    } else {
        value
    }
}
