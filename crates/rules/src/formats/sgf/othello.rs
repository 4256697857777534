//! A game of Othello, with its set-up and its side lines.

use super::note;
use super::tokens::{Property, Token, tokens};
use crate::disc::Obf;
use crate::formats::json::malformed;
use crate::formats::{Problem, reversi, tags};
use crate::text::excerpt;
use crate::{Action, Details, Game, Record, Setup, Side};

/// The column and the row of `f5`, or of `fe` as most of SGF has it.
fn point(text: &str) -> Option<(u8, u8)> {
    match *text.to_ascii_lowercase().as_bytes() {
        [col @ b'a'..=b'h', row @ b'1'..=b'8'] => Some((col - b'a', row - b'1')),
        [col @ b'a'..=b'h', row @ b'a'..=b'h'] => Some((col - b'a', row - b'a')),
        _ => None,
    }
}

fn side(key: &str) -> Option<Side> {
    ["B", "W"]
        .iter()
        .zip(Side::BOTH)
        .find_map(|(name, side)| key.eq_ignore_ascii_case(name).then_some(side))
}

/// The start, as far as it has been read: the usual one, with what the file adds or takes away.
struct Start {
    marks: Vec<u8>,
    mover: Option<Side>,
}

impl Start {
    fn change(&mut self, property: Property, mark: u8) -> Result<(), Problem> {
        for area in property.values() {
            let (from, to) = area.split_once(':').unwrap_or((area, area));
            let unreadable = || malformed(format!("{:?} is no square", excerpt(area)));
            let ((left, top), (right, bottom)) =
                point(from).zip(point(to)).ok_or_else(unreadable)?;
            for row in top..=bottom {
                (left..=right).for_each(|col| self.marks[usize::from(8 * row + col)] = mark);
            }
        }
        Ok(())
    }

    fn game(&self, first: Option<Side>) -> Result<Game, Problem> {
        let mover = ["X", "O"][self.mover.or(first).map_or(0, Side::index)];
        let start = format!("{} {mover}", String::from_utf8_lossy(&self.marks));
        Ok(Game::new(reversi::starting_at(&Setup::default(), &start)?))
    }
}

pub(super) fn read(text: &str) -> Result<Record, Problem> {
    let mut start = Start {
        marks: Obf::START.to_string().as_bytes()[..64].to_vec(),
        mover: None,
    };
    let (mut details, mut game) = (Details::default(), None::<Game>);
    // The first line to end is the game itself. Each open side line has its ply and its move's number.
    let (mut main, mut forks, mut number) = (None::<Vec<Action>>, Vec::new(), 0);
    for (_, token) in tokens(text) {
        match (token, &mut game) {
            (Token::CutShort, _) => return Err(Problem::CutShort),
            (Token::Open { .. }, game) => forks.push((game.as_ref().map_or(0, Game::ply), number)),
            (Token::Close, game) => {
                let (ply, resumed) = forks.pop().unwrap_or_default();
                number = resumed;
                if let Some(game) = game {
                    main.get_or_insert_with(|| {
                        game.line().iter().map(|step| *step.action()).collect()
                    });
                    game.go_to(ply);
                }
            }
            (Token::Node, _) => {}
            (Token::Property(it), game) => match it.key {
                "AB" | "AW" | "AE" if game.is_some() => return Err(Problem::LateSetUp),
                "AB" => start.change(it, b'X')?,
                "AW" => start.change(it, b'O')?,
                "AE" => start.change(it, b'-')?,
                "PL" => start.mover = side(&it.text()),
                "SZ" if it.text() != "8" => {
                    let size = it
                        .text()
                        .split(':')
                        .filter_map(|side| side.parse().ok())
                        .find(|&side| side != 8);
                    size.map_or(Ok(()), |size| Err(Problem::BoardSize(size)))?;
                }
                "RU" if it.text().to_lowercase().contains("anti") => {
                    return Err(Problem::OtherGame("anti-Reversi".into()));
                }
                "KM" => details.comments.extend(reversi::komi(&it.text())),
                "RE" => details.result = tags::known(&it.text()),
                key if let Some(side) = side(key) => {
                    let game = match game {
                        Some(game) => game,
                        None => game.insert(start.game(Some(side))?),
                    };
                    let token = match it.text() {
                        text if let Some((col, row)) = point(&text) => {
                            format!("{}{}", char::from(b'a' + col), row + 1)
                        }
                        text if matches!(&*text, "" | "tt") => "pass".to_owned(),
                        text => text,
                    };
                    number += 1;
                    reversi::play_for(game, side, number, &token)?;
                }
                _ => note(&mut details, &it, ["PB", "PW"]),
            },
        }
    }
    let mut game = game.map_or_else(|| start.game(None), Ok)?;
    for (action, number) in main.into_iter().flatten().zip(1..) {
        game.play_numbered(number, &action.to_string(), action)?;
    }
    // `B+R`, or `W+10`.
    if let Some((winner, by)) = details.result.as_deref().and_then(|it| it.split_once('+'))
        && let Some(winner) = side(winner)
    {
        if by.starts_with('R') {
            reversi::resign(&mut game, winner.other());
        }
        let lead = |score: [u32; 2]| {
            f64::from(score[winner.index()]) - f64::from(score[winner.other().index()])
        };
        game = reversi::counted_as_stated(game, |score| by.parse() == Ok(lead(score)));
    }
    Ok(Record {
        details,
        ..Record::new(game)
    })
}
