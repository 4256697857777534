//! The match equity table, computed from the cube model that plays the games.

use std::sync::LazyLock;

use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Position, Setup};

use super::chances::Chances;
use super::stakes::Stakes;

const SIZE: usize = Setup::LONGEST_MATCH as usize + 1;

/// Before the opening roll: 27.5% of games that are played out end in a gammon or worse, and
/// 1.3% in a backgammon.
const OPENING: Chances = Chances([0.0065, 0.131, 0.3625, 0.3625, 0.131, 0.0065]);
/// A whole game gives the cube more good moments than a position in the middle of one.
const EFFICIENCY: f32 = 0.8;
/// After the Crawford game, a trailer who needs an even number of points loses this share of its
/// chances, because the leader may drop one bad start for nothing.
const FREE_DROP: f32 = 0.024;

/// Worths, from -1 to 1, at the start of a game.
pub(super) struct Table {
    /// By the points that each side needs. A score with a 1 is the Crawford game.
    before_crawford: [[f32; SIZE]; SIZE],
    /// For a trailer, by the points that it needs.
    after_crawford: [f32; SIZE],
}

static WITH_CUBE: LazyLock<Table> = LazyLock::new(|| Table::new(true));
static WITHOUT_CUBE: LazyLock<Table> = LazyLock::new(|| Table::new(false));

impl Table {
    fn new(has_cube: bool) -> Table {
        let mut table = Table {
            before_crawford: [[0.0; SIZE]; SIZE],
            after_crawford: [0.0; SIZE],
        };
        for away in 2..SIZE {
            let stakes = Stakes::at_score(table.score(away, 1), has_cube);
            table.after_crawford[away] = if has_cube {
                let doubled = stakes.taken().cubeful(&OPENING, 0.0);
                doubled - (1.0 + doubled) * if away % 2 == 0 { FREE_DROP } else { 0.0 }
            } else {
                stakes.cubeful(&OPENING, 0.0)
            };
        }
        for own in 2..SIZE {
            for other in 1..own {
                let stakes = Stakes::at_score(table.score(own, other), has_cube && other > 1);
                let worth = stakes.cubeful(&OPENING, EFFICIENCY);
                table.before_crawford[own][other] = worth;
                table.before_crawford[other][own] = -worth;
            }
        }
        table
    }

    fn score(&self, own: usize, other: usize) -> Score<'_> {
        Score {
            table: self,
            away: [own as u32, other as u32],
        }
    }
}

/// The points that a side and its opponent need.
#[derive(Clone, Copy)]
pub(super) struct Score<'a> {
    table: &'a Table,
    away: [u32; 2],
}

impl Score<'_> {
    pub(super) fn new(away: [u32; 2], has_cube: bool) -> Score<'static> {
        let table = if has_cube { &WITH_CUBE } else { &WITHOUT_CUBE };
        Score { table, away }
    }

    pub(super) fn away(&self) -> u32 {
        self.away[0]
    }

    pub(super) fn flipped(mut self) -> Self {
        self.away.reverse();
        self
    }

    /// The worth of winning so many points in this game, or of losing if they are negative.
    pub(super) fn worth(&self, points: i32) -> f32 {
        let own = self.away[0].saturating_sub(points.max(0) as u32) as usize;
        let other = self.away[1].saturating_sub((-points).max(0) as u32) as usize;
        match self.away {
            _ if own == 0 => 1.0,
            _ if other == 0 => -1.0,
            [_, 1] => self.table.after_crawford[own],
            [1, _] => -self.table.after_crawford[other],
            _ => self.table.before_crawford[own][other],
        }
    }
}

/// The chance of winning a match for a side that needs `own` points against `other`, before a
/// game. If either is 1, that game is the Crawford game. `None` unless both are from 1 to 25.
pub fn match_equity(own: usize, other: usize) -> Option<f32> {
    let worth = WITH_CUBE.before_crawford.get(own)?.get(other)?;
    (own > 0 && other > 0).then_some((1.0 + worth) / 2.0)
}

/// The chance of winning the match that an equity of [`Player::rank`](super::Player::rank) stands for,
/// for the side that acts. `None` outside a match.
pub fn match_chance(position: &Position, side: Side, equity: f32) -> Option<f32> {
    position.away(side)?;
    let stakes = Stakes::new(position, side);
    let (win, loss) = (stakes.worth(1), stakes.worth(-1));
    Some((0.5 + (equity * (win - loss) + win + loss) / 4.0).clamp(0.0, 1.0))
}
