//! Terms, players and refusals in words.

use tabuleiro_client::{Client, Follower, Foul, Status};
use tabuleiro_protocol::{Clock, Terms, Why, limits};
use tabuleiro_referee::{Method, Stake};

use crate::base::{Phrase, Words, phrase, t};

/// The clock, and whether it is rated.
pub(crate) fn pace(words: &Words, terms: &Terms) -> String {
    let clock = match terms.clock {
        Clock::None => t!(words, "online-no-clock"),
        Clock::Days(days) => t!(words, "online-days", days = days),
        Clock::Live(it) if it.method == Method::SuddenDeath => t!(
            words,
            "clock-minutes",
            minutes = it.minutes_for(&terms.setup)
        ),
        Clock::Live(it) => t!(
            words,
            "clock-minutes-and-seconds",
            minutes = it.minutes_for(&terms.setup),
            seconds = it.seconds
        ),
    };
    format!(
        "{} · {clock}",
        t!(
            words,
            if terms.rated {
                "online-rated"
            } else {
                "online-friendly"
            }
        )
    )
}

/// What a backgammon table, or a series, is played for.
pub(crate) fn stake(terms: &Terms) -> Option<Phrase> {
    match Stake::of(&terms.setup) {
        Stake::Match(points) => Some(phrase!("backgammon-match-to", points = points)),
        Stake::Money => Some(phrase!("backgammon-money")),
        Stake::Game if !terms.dealt.is_empty() => Some(phrase!("random-opening")),
        Stake::Game => terms.series.map(|_| phrase!("online-series")),
    }
}

/// Who has a chair.
pub(crate) fn name(follower: &Follower, chair: usize) -> Phrase {
    match follower.company().get(chair).and_then(Option::as_ref) {
        Some(it) if !it.person.name.is_empty() => {
            phrase!("verbatim", text = it.person.name.as_str())
        }
        _ => phrase!("profile-guest"),
    }
}

pub(crate) fn refusal(why: Why) -> Phrase {
    match why {
        Why::Version(_) | Why::Malformed | Why::TooLarge | Why::Name => {
            phrase!("online-why-version")
        }
        Why::Origin => phrase!("online-why-origin"),
        Why::Crowded | Why::TooFast | Why::Unavailable => phrase!("online-why-busy"),
        Why::TooManyGames => phrase!("online-why-games", most = limits::OPEN_GAMES),
        Why::NoSuchTable => phrase!("online-why-table"),
        Why::Terms | Why::CodeTaken => phrase!("online-why-terms"),
        Why::OutOfTime => phrase!("online-why-time"),
        Why::Talkative => phrase!("online-why-talk"),
        Why::Deleted => phrase!("online-deleted"),
        Why::NotSeated | Why::Stale | Why::NotNow | Why::Illegal => phrase!("online-why-late"),
    }
}

pub(crate) fn foul(foul: Foul) -> Phrase {
    phrase!(match foul {
        Foul::Unfair(_) => "online-foul-dice",
        Foul::Impossible(_) => "online-foul-rules",
        Foul::Rewritten => "online-foul-past",
    })
}

/// What stands between the player and a server, or a table on it.
pub(crate) fn trouble(client: &Client, follower: Option<&Follower>) -> Option<Phrase> {
    let at_table = follower.and_then(|it| it.foul().map(foul).or(it.refusal().map(refusal)));
    at_table.or(match client.status() {
        Status::Connecting | Status::Connected => None,
        Status::Lost(_) => Some(phrase!(
            "online-unreachable",
            server = client.server().to_string()
        )),
        Status::Refused(why) => Some(refusal(*why)),
    })
}
