//! Days of the calendar, for the dates of games.

use std::fmt;

use time::UtcDateTime;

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
    /// The day on which so many seconds since 1970 fall, or the last of the year 9999.
    pub fn at(seconds: u64) -> Day {
        let moment = i64::try_from(seconds)
            .ok()
            .and_then(|seconds| UtcDateTime::from_unix_timestamp(seconds).ok());
        let (year, month, day) = moment.unwrap_or(UtcDateTime::MAX).to_calendar_date();
        Day {
            year: year.unsigned_abs().into(),
            month: month.into(),
            day,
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
    assert_eq!(Day::at(u64::MAX).to_string(), "9999.12.31");
}
