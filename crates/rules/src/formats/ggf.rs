//! GGF, the format of the Generic Game Server and of NBoard: `(;GM[Othello]…B[f5]W[d6];)`.

use super::file::{Reader, between, single};
use super::{Problem, reversi, tags};
use crate::disc::{self, Obf};
use crate::text::excerpt;
use crate::{Actor, Day, Details, Ending, Game, Record, Rules, Setup, Side};

pub(super) static READER: Reader = Reader {
    // The server puts the number of games on a line in front of them.
    claims: |line, _| {
        line.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace())
            .starts_with("(;")
    },
    split: |text, _| {
        let starts = text.match_indices("(;").map(|(at, _)| at);
        let opens_game = |&at: &usize| {
            text[at + 2..]
                .trim_start()
                .starts_with(|c: char| c.is_ascii_uppercase())
        };
        between(starts.filter(opens_game), text.len())
    },
    read: |text, _| single(read(text)),
};

fn properties(text: &str) -> Result<Vec<(&str, &str)>, Problem> {
    let (mut properties, mut rest) = (Vec::new(), &text[2..]);
    loop {
        rest = rest.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        if rest.starts_with(')') {
            return Ok(properties);
        }
        let (key, after) = rest.split_once('[').ok_or(Problem::CutShort)?;
        let (value, after) = after.split_once(']').ok_or(Problem::CutShort)?;
        properties.push((key.trim(), value.trim()));
        rest = after;
    }
}

fn read(text: &str) -> Result<Record, Problem> {
    let (mut setup, mut details, mut moves) = (Setup::default(), Details::default(), Vec::new());
    for (key, value) in properties(text)? {
        match key {
            "GM" if !["othello", "reversi", "2"].contains(&&*value.to_lowercase()) => {
                return Err(Problem::OtherGame(excerpt(value)));
            }
            "TY" if value.contains('a') => return Err(Problem::OtherGame("anti-Reversi".into())),
            "BO" => setup = board(value)?,
            "B" => moves.push((Side::First, value)),
            "W" => moves.push((Side::Second, value)),
            "PB" => details.players[0] = tags::known(value),
            "PW" => details.players[1] = tags::known(value),
            "PC" => details.site = tags::known(value),
            "DT" => details.date = date(value),
            "KM" => details.comments.extend(reversi::komi(value)),
            "RE" => details.result = tags::known(value),
            "C" | "CO" => details.comments.extend(tags::known(value)),
            _ => {}
        }
    }
    let mut game = Game::new(setup);
    for ((side, written), number) in moves.into_iter().zip(1..) {
        reversi::play_for(&mut game, side, number, written)?;
    }
    let game = with_result(game, details.result.as_deref().unwrap_or_default());
    Ok(Record {
        details,
        ..Record::new(game)
    })
}

fn board(value: &str) -> Result<Setup, Problem> {
    let marks = value.trim_start_matches(|c: char| c.is_ascii_digit());
    match value[..value.len() - marks.len()].parse() {
        // The server calls its octagonal board 88; it lies within 10×10.
        Ok(88) => Err(Problem::BoardSize(10)),
        Ok(size) if size != 8 => Err(Problem::BoardSize(size)),
        _ => Ok(reversi::starting_at(&Setup::default(), marks)?),
    }
}

/// A result is Black's lead, with `:r` after a resignation.
fn with_result(mut game: Game, result: &str) -> Game {
    let (lead, ending) = result.split_once(':').unwrap_or((result, ""));
    let Ok(lead) = lead.parse::<f64>() else {
        return game;
    };
    if ending == "r" && lead != 0.0 {
        reversi::resign(
            &mut game,
            if lead < 0.0 {
                Side::First
            } else {
                Side::Second
            },
        );
    }
    reversi::counted_as_stated(game, |[black, white]| {
        f64::from(black) - f64::from(white) == lead
    })
}

/// The day of `2003.12.15_12:33:18.MST`, or of the seconds since 1970 that older games give.
fn date(value: &str) -> Option<String> {
    match value.parse::<u32>().ok().filter(|_| value.len() > 8) {
        Some(seconds) => Some(Day::at(seconds.into()).to_string()),
        None => tags::known(value.split('_').next()?),
    }
}

pub(super) fn write(record: &Record) -> String {
    let Record { game, details, .. } = record;
    let result = result(game).or_else(|| {
        details
            .result
            .clone()
            .filter(|stated| stated.starts_with(['+', '-']))
    });
    let texts = [
        ("PC", &details.site),
        ("DT", &details.date),
        ("PB", &details.players[0]),
        ("PW", &details.players[1]),
        ("RE", &result),
    ];
    let mut text = "(;GM[Othello]".to_owned();
    for (key, value) in texts {
        text += &format!("{key}[{}]", value.as_deref().map_or("?".into(), plain));
    }
    if !details.comments.is_empty() {
        text += &format!("CO[{}]", plain(&details.comments.join(" ")));
    }
    let start = reversi::classic(game).and_then(disc::Setup::custom_start);
    let marks = start.unwrap_or(Obf::START).to_string().replace('X', "*");
    let rows: Vec<&str> = (0..8).map(|row| &marks[row * 8..][..8]).collect();
    text += &format!("TY[8]BO[8 {}{}]", rows.join(" "), &marks[64..]);
    for step in game.line() {
        let key = if step.actor() == Actor::Seat(Side::First.seat()) {
            "B"
        } else {
            "W"
        };
        match step.action().as_disc() {
            Some(disc::Action::Pass) => text += &format!("{key}[PA]"),
            Some(disc::Action::Place { square, .. }) => {
                text += &format!("{key}[{square}]").to_uppercase()
            }
            _ => {}
        }
    }
    text + ";)\n"
}

fn result(game: &Game) -> Option<String> {
    let outcome = game.position_at(usize::MAX).outcome()?;
    let [black, white] = outcome.score.map(i64::from);
    Some(match (outcome.ending, outcome.winner) {
        (Ending::Resigned, Some(Side::First)) => "+64.00:r".to_owned(),
        (Ending::Resigned, _) => "-64.00:r".to_owned(),
        _ => format!("{:+}.00", black - white),
    })
}

/// GGF has no escapes, so the marks that would end a value or a game are replaced.
fn plain(text: &str) -> String {
    let text = tags::one_line(text).replace('[', "(").replace(']', ")");
    text.replace("(;", "( ;").replace(";)", "; )")
}
