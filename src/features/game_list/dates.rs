//! When a game was played.

use tabuleiro_rules::Day;

use crate::base::{Phrase, phrase};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// How long ago a time was. The player's time zone is unknown, so a date is given only where a
/// day more or less no longer matters.
pub(crate) fn ago(time: u64, now: u64) -> Phrase {
    let count = |unit: u64| (now.saturating_sub(time) / unit) as u32;
    match now.saturating_sub(time) {
        ..MINUTE => phrase!("library-just-now"),
        MINUTE..HOUR => phrase!("library-minutes-ago", count = count(MINUTE)),
        HOUR..DAY => phrase!("library-hours-ago", count = count(HOUR)),
        age if age < 30 * DAY => phrase!("library-days-ago", count = count(DAY)),
        _ => {
            let Day { year, month, day } = Day::at(time);
            phrase!("library-date", year = year as u32, month = month, day = day)
        }
    }
}
