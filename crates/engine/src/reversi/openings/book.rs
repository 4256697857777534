//! Master's opening book: positions, each with the values of its sensible replies.
//!
//! After a header, a line of its file is a transcript and the replies, best first, with their
//! values in discs: `e6f4 c3+0.6 d3+0.6 e3-0.2`.

use std::collections::BTreeMap;
use std::fmt;

use tabuleiro_rules::disc::{Action, Bitboard, Obf};

use crate::reversi::squares::{action, empties};
use crate::reversi::symmetry::{Upright, canonical, image, reflect};
use crate::{EngineError, Ranked};

const HEADER: &str = "# Tabuleiro's Reversi book, format 1";
/// No position in a book has fewer empty squares.
pub(in crate::reversi) const FEWEST_EMPTIES: u32 = 30;
/// A value's units in a disc.
pub(in crate::reversi) const TENTHS: f32 = 10.0;
/// Master plays any reply that is within so many tenths of a disc of the best.
const SLACK: i16 = 6;
/// Master's own search sees further than the book's did, so it plays a reply from the book only if
/// the book goes on for so many moves after it.
const BACKING: usize = 3;

#[derive(Clone, Copy)]
pub(in crate::reversi) struct Reply {
    pub square: u8,
    /// For the side that plays it, in [`TENTHS`].
    pub value: i16,
}

/// One position, in the orientation in which its transcript reaches it.
pub(in crate::reversi) struct Page {
    pub transcript: Vec<u8>,
    pub board: Bitboard,
    /// Best first, never empty, and with one of any that mirror each other.
    pub replies: Vec<Reply>,
}

/// It is the same in every orientation, and puts later positions before earlier ones.
pub(in crate::reversi) type Key = (u32, (u64, u64));

pub(in crate::reversi) fn key(board: Bitboard) -> Key {
    (empties(board), canonical(board))
}

#[derive(Default)]
pub(in crate::reversi) struct Book(pub BTreeMap<Key, Page>);

impl Book {
    pub(in crate::reversi) fn read(bytes: &[u8]) -> Result<Book, EngineError> {
        let text = String::from_utf8_lossy(bytes);
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        if lines.next() != Some(HEADER) {
            return Err(EngineError::BadBook { line: 1 });
        }
        let pages = lines.zip(2..).map(|(text, line)| {
            let page = Page::read(text).ok_or(EngineError::BadBook { line })?;
            Ok((key(page.board), page))
        });
        Ok(Book(pages.collect::<Result<_, _>>()?))
    }

    /// The replies in this orientation, best first; none if the position is not in the book.
    fn replies(&self, board: Bitboard) -> impl Iterator<Item = (u32, i16)> {
        self.0.get(&key(board)).into_iter().flat_map(move |page| {
            let way = (0..8).find(|&way| image(page.board, way) == board);
            let turn = move |square: u8| reflect(square.into(), way.unwrap_or_default());
            page.replies
                .iter()
                .map(move |it| (turn(it.square), it.value))
        })
    }

    /// The best play from a position, as far as the book goes.
    fn line(&self, mut board: Bitboard) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let (square, _) = self.replies(board).next()?;
            board = board.play(square);
            Some(square)
        })
    }

    /// The replies that it has values for, best first, each with its line.
    pub(in crate::reversi) fn ranking(&self, board: Bitboard) -> Vec<Ranked<Action>> {
        let ranked = |(square, value)| {
            let line = self.line(board.play(square)).map(action).collect();
            Ranked {
                booked: true,
                line,
                ..Ranked::new(action(square), f32::from(value) / TENTHS)
            }
        };
        self.replies(board).map(ranked).collect()
    }

    /// The squares that Master may play without a search.
    pub(in crate::reversi) fn recommended(&self, board: Bitboard) -> u64 {
        let upright = Upright::of(board);
        let is_backed = |square| self.line(upright.board.play(square)).count() >= BACKING;
        let mut replies = self.replies(upright.board).peekable();
        let Some(&(_, best)) = replies.peek().filter(|&&(square, _)| is_backed(square)) else {
            return 0;
        };
        replies
            .filter(|&(square, value)| value >= best - SLACK && is_backed(square))
            .fold(0, |set, (square, _)| set | upright.originals(square))
    }
}

impl Page {
    fn read(line: &str) -> Option<Page> {
        let legal = |board: Bitboard, name: &[u8]| {
            let &[col @ b'a'..=b'h', row @ b'1'..=b'8'] = name else {
                return None;
            };
            let square = (row - b'1') * 8 + (col - b'a');
            (board.moves() >> square & 1 == 1).then_some(square)
        };
        let (transcript, replies) = line.split_once(' ')?;
        let mut board = Obf::START.bitboard();
        let play = |name| legal(board, name).inspect(|&square| board = board.play(square.into()));
        let transcript = transcript
            .as_bytes()
            .chunks(2)
            .map(play)
            .collect::<Option<_>>()?;
        let reply = |word: &str| {
            let (name, value) = word.split_at_checked(2)?;
            let value = value.parse::<f32>().ok().filter(|it| it.abs() <= 64.0)?;
            Some(Reply {
                square: legal(board, name.as_bytes())?,
                value: (value * TENTHS).round() as i16,
            })
        };
        Some(Page {
            transcript,
            board,
            replies: replies.split(' ').map(reply).collect::<Option<_>>()?,
        })
    }
}

/// The file. Its lines are sorted, so that they compress well and a person can find one.
impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&square: &u8| action(square.into()).to_string();
        let reply =
            |it: &Reply| format!(" {}{:+.1}", name(&it.square), f32::from(it.value) / TENTHS);
        let line = |page: &Page| {
            let words = page.transcript.iter().map(name);
            words.chain(page.replies.iter().map(reply)).collect()
        };
        let mut lines: Vec<String> = self.0.values().map(line).collect();
        lines.sort();
        writeln!(f, "{HEADER}")?;
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
