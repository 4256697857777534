//! The one-sided bear-off database: for each of the 54,264 home boards, how many rolls it takes.
//!
//! It is computed on first use, which is quicker than downloading it.

use std::sync::LazyLock;

use super::chances::Chances;
use super::layout::{Checkers, Layout};
use super::plays::{ROLLS, likelihood};

const BOARDS: usize = 54_264;
/// Fifteen checkers on the 6-point need 30 rolls of 2-1.
const MOST_ROLLS: usize = 32;
/// With 5-4 after 5-4 they bear nothing off until the 6-point is clear.
const MOST_ROLLS_TO_START: usize = 12;

/// `CHOOSE[k][n]` is the binomial coefficient of `n + k` over `k + 1`.
static CHOOSE: [[u16; 16]; 6] = {
    let mut table = [[0; 16]; 6];
    let mut i = 0;
    while i < 6 * 16 {
        let (k, n) = (i / 16, i % 16);
        if n > 0 {
            table[k][n] = table[k][n - 1] + if k == 0 { 1 } else { table[k - 1][n] };
        }
        i += 1;
    }
    table
};

/// A home board's rank. Every move lowers it.
fn index(checkers: Checkers) -> usize {
    let mut behind = 0;
    let terms = (0..6).map(|k| {
        behind += checkers.count(6 - k as u32) as usize;
        usize::from(CHOOSE[k][behind])
    });
    terms.sum()
}

/// Every home board, in the order of [`index`].
fn boards() -> Vec<Checkers> {
    fn fill(checkers: Checkers, point: u32, boards: &mut [Checkers]) {
        boards[index(checkers)] = checkers;
        if checkers.off() > 0 {
            (1..=point).for_each(|point| fill(checkers.moved(0, point), point, boards));
        }
    }
    let mut boards = vec![Checkers::default(); BOARDS];
    fill(Checkers(15), 6, &mut boards);
    boards
}

/// The chance that a goal takes exactly n rolls, when each is played for the lowest mean.
struct Table<const N: usize>(Vec<[f32; N]>);

impl<const N: usize> Table<N> {
    fn new(boards: &[Checkers], reached: impl Fn(Checkers) -> bool) -> Table<N> {
        let mut rolls: Vec<[f32; N]> = Vec::with_capacity(BOARDS);
        let mut means: Vec<f32> = Vec::with_capacity(BOARDS);
        // The best board that one to four steps of each die lead to.
        let mut best: Vec<[[u16; 4]; 6]> = Vec::with_capacity(BOARDS);
        for (here, &board) in boards.iter().enumerate() {
            let mut spread = [0.0; N];
            let mut ends = [[here as u16; 4]; 6];
            if reached(board) {
                spread[0] = 1.0;
            } else {
                let mut pairs = [[here as u16; 6]; 6];
                means.push(f32::MAX);
                let improve = |end: &mut u16, other: u16| {
                    let better = means[usize::from(other)] < means[usize::from(*end)];
                    *end = if better { other } else { *end };
                };
                for (die, next) in steps(board) {
                    improve(&mut ends[die][0], next as u16);
                    (1..4).for_each(|n| improve(&mut ends[die][n], best[next][die][n - 1]));
                    for (other, end) in best[next].iter().enumerate() {
                        improve(&mut pairs[die.max(other)][die.min(other)], end[0]);
                    }
                }
                means.pop();
                for roll in ROLLS {
                    let (high, low) = (roll.0 as usize - 1, roll.1 as usize - 1);
                    pairs[high][high] = ends[high][3];
                    let after = &rolls[usize::from(pairs[high][low])];
                    for (sum, p) in spread[1..].iter_mut().zip(after) {
                        *sum += likelihood(roll) * p;
                    }
                }
                // Denormal numbers are slow, and no game is decided by them.
                spread = spread.map(|p| if p > 0.0 { p.max(1e-15) } else { 0.0 });
            }
            means.push(mean(&spread));
            rolls.push(spread);
            best.push(ends);
        }
        Table(rolls)
    }

    fn of(&self, checkers: Checkers) -> &[f32; N] {
        &self.0[index(checkers)]
    }
}

/// Each die, from 0, with the index of each board that it can lead to.
fn steps(board: Checkers) -> impl Iterator<Item = (usize, usize)> {
    let rearmost = board.rearmost();
    let occupied = (1..=rearmost).filter(move |&from| board.count(from) > 0);
    occupied.flat_map(move |from| {
        (1..=if from == rearmost { 6 } else { from }).map(move |die| {
            let next = board.moved(from, from.saturating_sub(die));
            (die as usize - 1, index(next))
        })
    })
}

fn mean(spread: &[f32]) -> f32 {
    spread
        .iter()
        .zip(0u8..)
        .map(|(p, n)| p * f32::from(n))
        .sum()
}

/// The chance that `chaser` needs at least `lead` rolls more than `runner`.
fn outruns(runner: &[f32], chaser: &[f32], lead: usize) -> f32 {
    let mut slower = 0.0;
    let terms = (lead..chaser.len()).rev().map(|n| {
        slower += chaser[n];
        slower * runner[n - lead]
    });
    terms.sum()
}

/// Every method takes checkers that are all at home or off.
pub(super) struct BearOff {
    all_off: Table<MOST_ROLLS>,
    first_off: Table<MOST_ROLLS_TO_START>,
}

pub(super) static BEAR_OFF: LazyLock<BearOff> = LazyLock::new(|| {
    let boards = boards();
    BearOff {
        all_off: Table::new(&boards, |board| board.off() == 15),
        first_off: Table::new(&boards, |board| board.off() > 0),
    }
});

impl BearOff {
    pub(super) fn mean_rolls(&self, checkers: Checkers) -> f32 {
        mean(self.all_off.of(checkers))
    }

    pub(super) fn most_rolls(&self, checkers: Checkers) -> u32 {
        let spread = self.all_off.of(checkers);
        spread.iter().rposition(|&p| p > 0.0).unwrap_or(0) as u32
    }

    pub(super) fn chances(&self, Layout { roller, waiter }: Layout) -> Chances {
        let (own, other) = (self.all_off.of(roller), self.all_off.of(waiter));
        let (win, loss) = (outruns(own, other, 0), outruns(other, own, 1));
        let (win, loss) = (win / (win + loss), loss / (win + loss));
        let gammon = outruns(own, self.first_off.of(waiter), 0).min(win);
        let gammoned = outruns(other, self.first_off.of(roller), 1).min(loss);
        Chances([0.0, gammon, win - gammon, loss - gammoned, gammoned, 0.0])
    }
}
