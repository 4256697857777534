//! WTHOR, the binary base of tournament games that the Fédération Française d'Othello keeps.

use super::{Problem, encoding, reversi, tags};
use crate::disc::Square;
use crate::{Game, Record, Setup};

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

#[derive(Clone, Debug)]
pub(super) struct Wthor {
    year: u16,
    count: usize,
    games: Vec<u8>,
    players: Vec<u8>,
    tournaments: Vec<u8>,
}

impl Wthor {
    /// `None` unless the bytes have a WTHOR header.
    pub(crate) fn open(bytes: &[u8]) -> Option<Result<Wthor, Problem>> {
        let (header, games) = bytes.split_first_chunk::<HEADER>()?;
        let [
            century,
            _,
            month,
            day,
            a,
            b,
            c,
            d,
            _,
            _,
            year_low,
            year_high,
            size,
            solitaires,
            ..,
        ] = *header;
        let stated = u32::from_le_bytes([a, b, c, d]) as usize;
        // No text starts with these control characters, but some programs leave the date out.
        let is_dated = matches!(century, 19 | 20) && month <= 12 && day <= 31;
        let fits = stated > 0 && stated.checked_mul(GAME) == Some(games.len());
        if !(is_dated || fits) || solitaires != 0 {
            return None;
        }
        Some(match size {
            0 | 8 if stated == 0 => Err(Problem::NoGame),
            0 | 8 => Ok(Wthor {
                year: u16::from_le_bytes([year_low, year_high]),
                // One game past the bytes stands for all that are missing.
                count: stated.min(games.len() / GAME + 1),
                games: games.to_vec(),
                players: Vec::new(),
                tournaments: Vec::new(),
            }),
            size => Err(Problem::BoardSize(size.into())),
        })
    }

    pub(crate) fn set_names(&mut self, players: &[u8], tournaments: &[u8]) {
        // A game has sixteen bits to say which name is meant.
        let table = |file: &[u8], width: usize| {
            file.iter()
                .skip(HEADER)
                .take(width << 16)
                .copied()
                .collect()
        };
        self.players = table(players, PLAYER);
        self.tournaments = table(tournaments, TOURNAMENT);
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    pub(crate) fn read(&self, index: usize) -> Result<Record, Problem> {
        let bytes = self
            .games
            .as_chunks::<GAME>()
            .0
            .get(index)
            .ok_or(Problem::CutShort)?;
        let mut game = Game::new(Setup::default());
        game.play_tokens(bytes[8..].iter().take_while(|&&code| code != 0).map(token))?;
        let black = u32::from(bytes[6]);
        let mut record = Record::new(reversi::counted_as_stated(game, |score| {
            score == [black, 64u32.saturating_sub(black)]
        }));
        let name = |table: &[u8], width, at: usize| {
            let number = u16::from_le_bytes([bytes[at], bytes[at + 1]]);
            let padded = table.chunks_exact(width).nth(number.into())?;
            tags::known(&encoding::guessed(padded.split(|&byte| byte == 0).next()?))
        };
        record.details.event = name(&self.tournaments, TOURNAMENT, 0);
        record.details.players = [2, 4].map(|at| name(&self.players, PLAYER, at));
        record.details.date = (self.year != 0).then(|| self.year.to_string());
        record.details.result = 64u32
            .checked_sub(black)
            .map(|white| format!("{black}-{white}"));
        Ok(record)
    }
}

/// A move is ten times its row, plus its column.
fn token(&code: &u8) -> String {
    let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
    square.map_or_else(|| code.to_string(), |square| square.to_string())
}
