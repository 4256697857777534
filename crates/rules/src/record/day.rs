//! Days of the calendar, for the dates of games.

use std::fmt;

/// A day in UTC. It prints as game files write it: `2025.01.30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// The year.
    pub year: u64,
    /// The month, from 1.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
}

impl Day {
    /// The day on which so many seconds since 1970 fall.
    pub fn at(seconds: u64) -> Day {
        // The calendar repeats every 400 years, which bounds the loop whatever a file says.
        const CYCLE: u64 = 146_097;
        let days = seconds / 86_400;
        let (mut days, mut year, mut month) = (days % CYCLE, 1970 + days / CYCLE * 400, 1);
        loop {
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = match month {
                2 => 28 + u64::from(is_leap),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if days < length {
                let day = days as u8 + 1;
                return Day { year, month, day };
            }
            (days, year, month) = (days - length, year + u64::from(month / 12), month % 12 + 1);
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}.{:02}", self.year, self.month, self.day)
    }
}

#[test]
fn days_follow_the_calendar() {
    let days = [0, 951_782_400, 1_798_761_599, 4_107_542_400].map(|at| Day::at(at).to_string());
    assert_eq!(
        days,
        ["1970.01.01", "2000.02.29", "2026.12.31", "2100.03.01"]
    );
}
