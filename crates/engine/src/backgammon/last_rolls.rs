//! Solves a short bear-off: every play and every turn of the cube, for money or at any score.
//!
//! The cube model takes a long game for granted, and is at its worst here.

use super::layout::{Checkers, Layout};
use super::plays::{ROLLS, Turn, likelihood};
use super::stakes::Stakes;

/// The most pairs of boards that are solved: three checkers a side anywhere, or more on low
/// points.
const MOST_PAIRS: usize = 10_000;
/// The most boards of one side.
const MOST_BOARDS: usize = 500;

/// The boards that one side can come to.
struct Boards {
    checkers: Vec<Checkers>,
    /// For each board and roll, the boards that its plays lead to.
    plays: Vec<[Vec<usize>; ROLLS.len()]>,
}

impl Boards {
    fn new(side: Checkers, most: usize) -> Option<Boards> {
        let (mut checkers, mut plays, mut results) = (vec![side], Vec::new(), Vec::new());
        let mut numbers = std::collections::BTreeMap::from([(side, 0)]);
        while let Some(&roller) = checkers.get(plays.len()) {
            let waiter = Checkers::default();
            let turn = Turn::new(Layout { roller, waiter });
            plays.push(ROLLS.map(|roll| {
                turn.results(roll, &mut results);
                let number = |result: &Layout| {
                    *numbers.entry(result.waiter).or_insert_with(|| {
                        checkers.push(result.waiter);
                        checkers.len() - 1
                    })
                };
                results.iter().map(number).collect()
            }));
            if checkers.len() > most {
                return None;
            }
        }
        Some(Boards { checkers, plays })
    }
}

/// The worths with one side on roll at some stakes, for each pair of boards; NaN until needed.
struct Table {
    side: usize,
    stakes: Stakes<'static>,
    worths: Vec<f32>,
    /// The tables of the other side's turn, and of this turn after a double, once known.
    next: [Option<usize>; 2],
}

struct Tables(Vec<Table>);

/// A short bear-off, and what has been worked out about it.
pub(crate) struct LastRolls {
    /// Of the side on roll, and of the other.
    sides: [Boards; 2],
    tables: Tables,
}

impl LastRolls {
    /// `None` unless both sides are bearing off, have saved the gammon and have little left.
    pub(crate) fn new(Layout { roller, waiter }: Layout) -> Option<LastRolls> {
        let is_bearing_off = |side: Checkers| side.is_home() && side.off() > 0;
        if !is_bearing_off(roller) || !is_bearing_off(waiter) {
            return None;
        }
        let own = Boards::new(roller, MOST_BOARDS)?;
        let other = Boards::new(waiter, MOST_BOARDS.min(MOST_PAIRS / own.checkers.len()))?;
        Some(LastRolls {
            sides: [own, other],
            tables: Tables(Vec::new()),
        })
    }

    /// The worth for the side on roll if it does not double now.
    pub(crate) fn rolled(&mut self, stakes: &Stakes<'static>) -> f32 {
        let table = self.tables.find(&self.sides, 0, *stakes);
        self.tables.rolled(&self.sides, table, [0, 0])
    }

    /// The worth for the other side, at its own stakes, once a play has left `result`.
    pub(crate) fn after(&mut self, result: Layout, stakes: &Stakes<'static>) -> Option<f32> {
        let played = (self.sides[0].checkers.iter()).position(|&board| board == result.waiter)?;
        let table = self.tables.find(&self.sides, 1, *stakes);
        Some(self.tables.worth(&self.sides, table, [0, played]))
    }
}

/// A pair of boards is the roller's and then the waiter's.
impl Tables {
    fn find(&mut self, sides: &[Boards; 2], side: usize, stakes: Stakes<'static>) -> usize {
        let is_it = |table: &Table| table.side == side && table.stakes.has_cube_of(&stakes);
        self.0.iter().position(is_it).unwrap_or_else(|| {
            self.0.push(Table {
                side,
                stakes,
                worths: vec![f32::NAN; sides[0].checkers.len() * sides[1].checkers.len()],
                next: [None; 2],
            });
            self.0.len() - 1
        })
    }

    fn next(&mut self, sides: &[Boards; 2], table: usize, doubles: bool) -> usize {
        let Table {
            side, stakes, next, ..
        } = self.0[table];
        let next = next[usize::from(doubles)].unwrap_or_else(|| match doubles {
            true => self.find(sides, side, stakes.taken()),
            false => self.find(sides, 1 - side, stakes.flipped()),
        });
        *self.0[table].next[usize::from(doubles)].insert(next)
    }

    fn rolled(&mut self, sides: &[Boards; 2], table: usize, [own, other]: [usize; 2]) -> f32 {
        let (next, mut sum) = (self.next(sides, table, false), 0.0);
        for (roll, plays) in ROLLS.into_iter().zip(&sides[self.0[table].side].plays[own]) {
            let worths = plays
                .iter()
                .map(|&play| self.worth(sides, next, [other, play]));
            sum -= likelihood(roll) * worths.fold(f32::MAX, f32::min);
        }
        sum
    }

    #[inline(always)]
    fn worth(&mut self, sides: &[Boards; 2], table: usize, pair: [usize; 2]) -> f32 {
        let slot = pair[1] * sides[self.0[table].side].checkers.len() + pair[0];
        if self.0[table].worths[slot].is_nan() {
            self.0[table].worths[slot] = self.solve(sides, table, pair);
        }
        self.0[table].worths[slot]
    }

    #[inline(never)]
    fn solve(&mut self, sides: &[Boards; 2], table: usize, pair: [usize; 2]) -> f32 {
        let Table { side, stakes, .. } = self.0[table];
        if sides[1 - side].checkers[pair[1]].off() == 15 {
            return stakes.worth(-1);
        }
        stakes.doubling(self.rolled(sides, table, pair), || {
            let doubled = self.next(sides, table, true);
            self.rolled(sides, doubled, pair)
        })
    }
}
