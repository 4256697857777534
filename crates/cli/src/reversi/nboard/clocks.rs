//! Both players' time, as a game in GGF tells it: `TI[15:00/0:05/2:00]`, and `B[f5//3.2]` for a move.

use std::time::Duration;

use tabuleiro_rules::Side;

use crate::reversi::clock::Clock;

#[derive(Clone, Copy)]
struct Account {
    left: Duration,
    /// It is added after each move.
    increment: Duration,
    /// It is added once, when the rest has run out.
    extension: Duration,
}

/// `None` for a side that plays without a clock.
#[derive(Default)]
pub(super) struct Clocks([Option<Account>; 2]);

impl Clocks {
    /// The clocks after the last move of a game.
    pub(super) fn of(ggf: &str) -> Clocks {
        let mut clocks = Clocks::default();
        for (key, value) in ggf.split(']').filter_map(|text| text.split_once('[')) {
            match key
                .trim_start_matches(|c: char| !c.is_ascii_uppercase())
                .trim_end()
            {
                "TI" => clocks.0 = [account(value); 2],
                "TB" => clocks.0[0] = account(value),
                "TW" => clocks.0[1] = account(value),
                "B" => clocks.charge(Side::First, value),
                "W" => clocks.charge(Side::Second, value),
                _ => {}
            }
        }
        clocks
    }

    /// Takes off the time of a move that is written as `square/value/time`.
    pub(super) fn charge(&mut self, side: Side, written: &str) {
        let Some(account) = &mut self.0[side.index()] else {
            return;
        };
        let taken = part(written, 2);
        if taken >= account.left {
            let extension = std::mem::take(&mut account.extension);
            account.left = account.left.saturating_add(extension);
        }
        let left = account.left.saturating_sub(taken);
        account.left = left.saturating_add(account.increment);
    }

    /// The time for a side's next move.
    pub(super) fn allowance(&self, side: Side, empties: u32) -> Option<Duration> {
        let account = self.0[side.index()]?;
        Some(Clock::corrected(None, account.left, 0).allowance(empties))
    }
}

/// A game without a clock is written as one with no time.
fn account(written: &str) -> Option<Account> {
    let [left, increment, extension] = [0, 1, 2].map(|index| part(written, index));
    (!left.is_zero()).then_some(Account {
        left,
        increment,
        extension,
    })
}

/// One of the times between slashes, each `[[hours:]minutes:]seconds[,moves]`; zero if it is none.
fn part(written: &str, index: usize) -> Duration {
    let time = written.split('/').nth(index).unwrap_or_default();
    let mut units = time.split(',').next().unwrap_or_default().split(':');
    let seconds = units.try_fold(0.0, |sum, unit| {
        Some(60.0 * sum + unit.trim().parse::<f64>().ok()?)
    });
    Duration::try_from_secs_f64(seconds.unwrap_or_default()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_its_time_less_what_its_moves_took() {
        for (ggf, seconds) in [
            (
                "(;TI[15:00//02:00]B[f5/1.0/20]W[d6//1:00.5];)",
                [Some(880.0), Some(839.5)],
            ),
            (
                "(; TB[1:00:00,N30/5] TW[10//30] B[f5//2] W[d6//12]B[c3];)",
                [Some(3608.0), Some(28.0)],
            ),
            ("(;TI[5]B[f5//9]W[d6//-1];)", [Some(0.0), Some(5.0)]),
            ("(;TI[0]PB[TI]B[f5//9];)", [None, None]),
            ("(;TB[soon]TW[1e999];)", [None, None]),
        ] {
            let left = Clocks::of(ggf).0.map(|it| Some(it?.left.as_secs_f64()));
            assert_eq!(left, seconds, "{ggf}");
        }
    }
}
