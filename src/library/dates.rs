//! When a game was played.

use crate::text::{Phrase, phrase};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// How long ago a time was. The player's time zone is unknown, so a date is given only where a
/// day more or less no longer matters.
pub fn ago(time: u64, now: u64) -> Phrase {
    let count = |unit: u64| (now.saturating_sub(time) / unit) as u32;
    match now.saturating_sub(time) {
        ..MINUTE => phrase!("library-just-now"),
        MINUTE..HOUR => phrase!("library-minutes-ago", count = count(MINUTE)),
        HOUR..DAY => phrase!("library-hours-ago", count = count(HOUR)),
        age if age < 30 * DAY => phrase!("library-days-ago", count = count(DAY)),
        _ => {
            let [year, month, day] = calendar(time).map(|part| part as u32);
            phrase!("library-date", year = year, month = month, day = day)
        }
    }
}

/// The day in UTC, as game files write it.
pub fn dotted(time: u64) -> String {
    let [year, month, day] = calendar(time);
    format!("{year}.{month:02}.{day:02}")
}

/// The year, month and day in UTC.
fn calendar(time: u64) -> [u64; 3] {
    // The calendar repeats every 400 years, which bounds the loop whatever a file says.
    const CYCLE: u64 = 146_097;
    let mut days = time / DAY % CYCLE;
    let (mut year, mut month) = (1970 + time / DAY / CYCLE * 400, 1);
    loop {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            return [year, month, days + 1];
        }
        (days, year, month) = (days - length, year + month / 12, month % 12 + 1);
    }
}

#[test]
fn dates_follow_the_calendar() {
    let dates = [0, 951_782_400, 1_798_761_599, 4_107_542_400].map(dotted);
    assert_eq!(
        dates,
        ["1970.01.01", "2000.02.29", "2026.12.31", "2100.03.01"]
    );
}
