//! A referee's clock, and how much of it one move may take.

use std::time::Duration;

/// Main time, and then periods in each of which some moves must be made.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    left: Duration,
    /// The moves to make in the time that is left; 0 in main time.
    moves_due: u32,
    period: Duration,
    moves_a_period: u32,
}

impl Clock {
    /// `None` for a period with no moves due, which is how the protocol says that there is no limit.
    pub(super) fn new(main: Duration, period: Duration, moves_a_period: u32) -> Option<Clock> {
        let unlimited = if period.is_zero() {
            main.is_zero()
        } else {
            moves_a_period == 0
        };
        let mut clock = Clock {
            left: main,
            moves_due: 0,
            period,
            moves_a_period,
        };
        clock.spend(Duration::ZERO);
        (!unlimited).then_some(clock)
    }

    /// The clock as the referee reads it, which may be the first that is heard of one.
    pub(super) fn corrected(known: Option<Clock>, left: Duration, moves_due: u32) -> Clock {
        let (period, moves_a_period) =
            known.map_or((left, moves_due), |it| (it.period, it.moves_a_period));
        Clock {
            left,
            moves_due,
            period,
            moves_a_period,
        }
    }

    /// The time for one move, with a fifth kept back for delays on the way.
    pub(super) fn allowance(&self, empties: u32) -> Duration {
        let share = match self.moves_due {
            // The last moves are solved in no time, so they need no share.
            0 => (self.left / (empties.saturating_sub(14) / 2 + 2)).max(
                self.period
                    .checked_div(self.moves_a_period)
                    .unwrap_or_default(),
            ),
            due => self.left / due,
        };
        share / 5 * 4
    }

    pub(super) fn spend(&mut self, taken: Duration) {
        self.left = self.left.saturating_sub(taken);
        if self.moves_due == 1 || self.moves_due == 0 && self.left.is_zero() {
            (self.left, self.moves_due) = (self.period, self.moves_a_period);
        } else {
            self.moves_due = self.moves_due.saturating_sub(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn main_time_lasts_the_game() {
        let mut clock = Clock::new(60 * SECOND, Duration::ZERO, 0).unwrap();
        for empties in (1..=60).rev().step_by(2) {
            assert!(clock.allowance(empties) > SECOND / 10);
            clock.spend(clock.allowance(empties));
        }
        assert!(!clock.left.is_zero());
    }

    #[test]
    fn a_period_is_shared_among_its_moves_and_then_renewed() {
        let mut clock = Clock::new(Duration::ZERO, 10 * SECOND, 2).unwrap();
        for seconds in [4.0, 4.8, 4.0] {
            assert_eq!(clock.allowance(40).as_secs_f32(), seconds);
            clock.spend(clock.allowance(40));
        }
        assert!(Clock::new(Duration::ZERO, SECOND, 0).is_none());
    }
}
