//! What a game is played for: the cube and the score, and what chances are worth with them.
//!
//! A *worth* is in points for money, and from -1 (lost) to 1 (won) in a match. Either way the
//! opponent's is its negative.

use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Cube, Position};

use super::chances::Chances;
use super::match_equity::Score;

/// Who may turn the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    Both,
    Own,
    Other,
    /// The Crawford game, or play without a cube.
    Nobody,
}

/// As one side sees them.
#[derive(Clone, Copy)]
pub(super) struct Stakes<'a> {
    cube: u32,
    largest_cube: u32,
    access: Access,
    jacoby: bool,
    /// `None` for money.
    score: Option<Score<'a>>,
}

impl Stakes<'static> {
    pub(super) fn new(position: &Position, side: Side) -> Stakes<'static> {
        let cube = position.cube();
        let access = match cube.owner {
            _ if position.is_crawford() || !position.setup().has_cube() => Access::Nobody,
            None => Access::Both,
            Some(owner) if owner == side => Access::Own,
            Some(_) => Access::Other,
        };
        let away = position.away(side).zip(position.away(side.other()));
        Stakes {
            cube: cube.value,
            largest_cube: position.setup().largest_cube(),
            access,
            jacoby: position.setup().jacoby(),
            score: away.map(|(own, other)| Score::new([own, other], position.setup().has_cube())),
        }
    }
}

impl<'a> Stakes<'a> {
    /// The start of a game in a match.
    pub(super) fn at_score(score: Score<'a>, has_cube: bool) -> Stakes<'a> {
        Stakes {
            cube: 1,
            largest_cube: Cube::MAX,
            access: if has_cube {
                Access::Both
            } else {
                Access::Nobody
            },
            jacoby: false,
            score: Some(score),
        }
    }

    pub(super) fn flipped(self) -> Stakes<'a> {
        let access = match self.access {
            Access::Own => Access::Other,
            Access::Other => Access::Own,
            either => either,
        };
        Stakes {
            access,
            score: self.score.map(Score::flipped),
            ..self
        }
    }

    /// Whether this side may double, and could gain by it.
    pub(super) fn may_double(&self) -> bool {
        matches!(self.access, Access::Both | Access::Own)
            && self.cube < self.largest_cube
            && self.score.is_none_or(|score| score.away() > self.cube)
    }

    /// Whether the cube stands alike in both.
    pub(crate) fn has_cube_of(&self, other: &Stakes) -> bool {
        (self.cube, self.access) == (other.cube, other.access)
    }

    /// The worth if this side doubles when that is right, from those of rolling without a double
    /// and after one that is taken.
    #[inline]
    pub(crate) fn doubling(&self, rolled: f32, taken: impl FnOnce() -> f32) -> f32 {
        let cash = self.worth(1);
        if rolled < cash && self.may_double() {
            rolled.max(cash.min(taken()))
        } else {
            rolled
        }
    }

    /// After this side's double is taken.
    pub(super) fn taken(self) -> Stakes<'a> {
        Stakes {
            cube: 2 * self.cube,
            access: Access::Other,
            ..self
        }
    }

    /// After this side's double is beavered.
    pub(super) fn beavered(self) -> Stakes<'a> {
        self.taken().taken()
    }

    /// The worth of winning `multiple` times the cube, or of losing if it is negative.
    pub(super) fn worth(&self, multiple: i32) -> f32 {
        let single = self.jacoby && self.access == Access::Both;
        let points = self.cube as i32 * if single { multiple.signum() } else { multiple };
        self.score
            .map_or(points as f32, |score| score.worth(points))
    }

    /// A worth on the scale on which a single win is 1 and a single loss -1.
    pub(super) fn normalised(&self, worth: f32) -> f32 {
        let (win, loss) = (self.worth(1), self.worth(-1));
        (2.0 * worth - (win + loss)) / (win - loss).max(f32::MIN_POSITIVE)
    }

    /// The worth of `chances` if nobody doubles now, by Rick Janowski's model: a blend of the
    /// worths with a dead cube and with one that is always turned at the perfect moment.
    pub(super) fn cubeful(&self, chances: &Chances, efficiency: f32) -> f32 {
        let (win, loss) = (chances.win(), chances.flipped().win());
        let shares = |kinds: &[f32], total: f32| match total > 1e-12 {
            true => [kinds[0] / total, kinds[1] / total, kinds[2] / total],
            false => [0.0, 0.0, 1.0],
        };
        let mix = [shares(&chances.0, win), shares(&chances.flipped().0, loss)];
        let mut ends = self.ends(&mix);
        let dead = loss * ends[0].1 + win * ends[1].1;
        let [bottom, top] = ends;
        if self.flipped().may_double() {
            ends[0] = self.take_point(&mix);
        }
        if self.may_double() {
            ends[1] = self.cash_point(&mix);
        }
        let live = if win < ends[0].0 {
            along(bottom, ends[0], win)
        } else if win > ends[1].0 {
            along(ends[1], top, win)
        } else {
            along(ends[0], ends[1], win)
        };
        dead + efficiency * (live - dead)
    }

    /// The mean worths of a loss and of a win that are played out.
    fn ends(&self, mix: &Mix) -> [Point; 2] {
        let mean = |[backgammon, gammon, single]: [f32; 3], sign: i32| {
            backgammon * self.worth(3 * sign)
                + gammon * self.worth(2 * sign)
                + single * self.worth(sign)
        };
        [(0.0, mean(mix[1], -1)), (1.0, mean(mix[0], 1))]
    }

    /// Where the opponent, if doubled, gains as much by taking as by dropping.
    fn cash_point(&self, mix: &Mix) -> Point {
        let (taken, cash) = (self.taken(), self.worth(1));
        let [mut low, top] = taken.ends(mix);
        if self.score.is_none() && self.largest_cube / self.cube >= 64 {
            // For money a long chain of redoubles has a closed form.
            let (loss, win) = (-low.1 / taken.cube as f32, top.1 / taken.cube as f32);
            return ((loss + 1.0) / (win + loss + 0.5), cash);
        }
        if taken.flipped().may_double() {
            low = taken.take_point(mix);
        }
        let win = along((low.1, low.0), (top.1, top.0), cash);
        (win.clamp(0.0, 1.0), cash)
    }

    fn take_point(&self, mix: &Mix) -> Point {
        let (win, worth) = self.flipped().cash_point(&[mix[1], mix[0]]);
        (1.0 - win, -worth)
    }
}

/// The shares of backgammons, gammons and single games among the wins, and among the losses.
type Mix = [[f32; 3]; 2];

/// A chance of winning, and a worth.
type Point = (f32, f32);

/// The height at `x` of the line through two points.
fn along(from: Point, to: Point, x: f32) -> f32 {
    from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0).max(1e-9)
}
