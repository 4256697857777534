//! Principal-variation search, for the games without dice.

use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Colour, Placed, Position, Square, Stock};

use super::after;
use super::budget::{Meter, Spent};
use super::evaluation::Evaluator;
use super::root::{Lookahead, Verdict};
use super::table::{self, Entry, Table};

/// Values are whole numbers of this fraction of a disc.
const DISC: f32 = 32.0;

/// Added to a won game's margin, so that a certain win beats any estimate.
const WIN: i16 = 10_000;

const INFINITY: i16 = 30_000;

/// From this depth on, evaluating every move to sort them costs less than it saves.
const SORTING_DEPTH: u8 = 3;

pub(super) struct AlphaBeta<'a> {
    evaluator: &'a Evaluator,
    meter: Meter<'a>,
    table: Table,
    /// How often a move to each square has been the best, for each side.
    history: [[i32; 128]; 2],
    /// The moves of every node on the present line, with their priorities.
    moves: Vec<(i32, Action)>,
    /// How many estimates have been used. A subtree that adds none has a proven value.
    estimates: u64,
}

impl<'a> AlphaBeta<'a> {
    pub(super) fn new(evaluator: &'a Evaluator, meter: Meter<'a>, table: Table) -> Self {
        AlphaBeta {
            evaluator,
            meter,
            table,
            history: [[0; 128]; 2],
            moves: Vec::new(),
            estimates: 0,
        }
    }

    fn search(
        &mut self,
        position: &Position,
        depth: u8,
        mut alpha: i16,
        beta: i16,
    ) -> Result<i16, Spent> {
        self.meter.tick()?;
        if depth == 0 || position.actor().is_none() {
            return Ok(self.leaf(position));
        }
        let key = table::key(position);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth)
            && (entry.lower >= beta || entry.upper <= alpha || entry.lower == entry.upper)
        {
            self.estimates += u64::from(entry.depth != Entry::PROVEN);
            return Ok(if entry.lower >= beta {
                entry.lower
            } else {
                entry.upper
            });
        }
        let (first, floor, estimates) = (self.moves.len(), alpha, self.estimates);
        self.list_moves(position, depth, known.map(|entry| entry.best))?;
        let (mut value, mut best) = (-INFINITY, Action::Pass);
        for index in first..self.moves.len() {
            let action = self.take_most_promising(index);
            let next = after(position, action);
            // A pass is free, so a search as deep as there are empty squares reaches the end.
            let depth = depth - u8::from(action != Action::Pass);
            let scouted = index > first && depth > 0;
            let mut found = -self.search(
                &next,
                depth,
                if scouted { -alpha - 1 } else { -beta },
                -alpha,
            )?;
            if scouted && alpha < found && found < beta {
                found = -self.search(&next, depth, -beta, -alpha)?;
            }
            if found > value {
                (value, best, alpha) = (found, action, alpha.max(found));
            }
            if value >= beta {
                break;
            }
        }
        self.moves.truncate(first);
        if let Some(square) = best.target().filter(|_| value > floor) {
            let merit = &mut self.history[position.seat_to_move().side().index()][square.index()];
            *merit = (*merit + i32::from(depth).pow(2)).min(1 << 20);
        }
        self.table.put(Entry {
            key,
            lower: if value > floor { value } else { -INFINITY },
            upper: if value < beta { value } else { INFINITY },
            depth: if self.estimates == estimates {
                Entry::PROVEN
            } else {
                depth
            },
            best,
        });
        Ok(value)
    }

    fn leaf(&mut self, position: &Position) -> i16 {
        match position.outcome() {
            Some(outcome) => {
                let margin = self
                    .evaluator
                    .result(&outcome, position.seat_to_move().side());
                encode(margin, true)
            }
            None => {
                self.estimates += 1;
                encode(self.evaluator.value(position), false)
            }
        }
    }

    fn list_moves(
        &mut self,
        position: &Position,
        depth: u8,
        hint: Option<Action>,
    ) -> Result<(), Spent> {
        let side = position.seat_to_move().side();
        let terrain = &self.evaluator.terrain;
        let [_, traps] = terrain.beside_corners(position.empty());
        let prizes = terrain.corners | position.board().bonuses;
        let by_square = |square: Square| {
            let class =
                i32::from(square.bit() & prizes != 0) - i32::from(square.bit() & traps != 0);
            (class << 21) + self.history[side.index()][square.index()]
        };
        let mut budget = Ok(());
        for_each_distinct(position, |action| {
            let priority = if Some(action) == hint {
                i32::MAX
            } else if depth >= SORTING_DEPTH {
                budget = self.meter.tick();
                (self.evaluator.value_for(&after(position, action), side) * DISC) as i32
            } else {
                action.target().map_or(0, by_square)
            };
            self.moves.push((priority, action));
        });
        budget
    }

    /// Sorts one step at a time, because most nodes need only their first move.
    fn take_most_promising(&mut self, index: usize) -> Action {
        let rest = index..self.moves.len();
        let best = rest
            .max_by_key(|&other| self.moves[other].0)
            .unwrap_or(index);
        self.moves.swap(index, best);
        self.moves[index].1
    }
}

impl Lookahead for AlphaBeta<'_> {
    fn judge(
        &mut self,
        position: &Position,
        action: Action,
        depth: u8,
        to_beat: Option<f32>,
    ) -> Result<Verdict, Spent> {
        let (next, estimates) = (after(position, action), self.estimates);
        let depth = depth - u8::from(action != Action::Pass);
        let alpha = to_beat.map_or(-INFINITY, |order| (order * DISC) as i16);
        let beta = if to_beat.is_some() {
            alpha + 1
        } else {
            INFINITY
        };
        let mut value = -self.search(&next, depth, -beta, -alpha)?;
        if value >= beta {
            value = -self.search(&next, depth, -INFINITY, -alpha)?;
        }
        let margin = if value.abs() >= WIN {
            value - WIN * value.signum()
        } else {
            value
        };
        Ok(Verdict {
            order: f32::from(value) / DISC,
            value: f32::from(margin) / DISC,
            exact: self.estimates == estimates,
            is_bound: value <= alpha,
        })
    }

    fn deeper(&self, position: &Position, depth: u8) -> u8 {
        // The last few plies cost less than the iterations that would lead up to them.
        let empties = position.empty().count_ones() as u8;
        if depth >= 4 && depth + 5 >= empties {
            empties.max(depth + 1)
        } else {
            depth + 1
        }
    }

    fn line(&self, position: &Position, action: Action, depth: u8) -> Vec<Action> {
        let mut position = after(position, action);
        let mut line = Vec::new();
        while let Some(entry) = self.table.get(table::key(&position))
            && line.len() + 1 < depth.into()
            && position.apply(&entry.best).is_ok()
        {
            line.push(entry.best);
        }
        line
    }
}

fn encode(discs: f32, is_final: bool) -> i16 {
    let value = (discs.clamp(-300.0, 300.0) * DISC) as i16;
    if is_final {
        value + WIN * value.signum()
    } else {
        value
    }
}

/// Visits the legal actions, with one colour standing for all those that do not count.
#[inline]
pub(super) fn for_each_distinct(position: &Position, mut visit: impl FnMut(Action)) {
    let Some(chosen) = position.chosen_colour() else {
        return position.for_each_legal(visit);
    };
    let in_hand = |colour| position.in_hand(position.seat_to_move(), Stock::Colour(colour)) > 0;
    let filler = Colour::ALL
        .into_iter()
        .find(|&colour| colour != chosen && in_hand(colour));
    position.for_each_legal(|action| match action {
        Action::Place {
            placed: Placed::Coloured { colour, .. },
            ..
        } if colour != chosen && Some(colour) != filler => {}
        _ => visit(action),
    });
}
