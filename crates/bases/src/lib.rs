//! Many games of Reversi in little room, searched by position.
//!
//! There is no index to build or keep true. Which squares a game has filled needs no flips to tell, and
//! nearly every game fills a wrong one within a few moves, so only the games that are left are played.
//!
//! ```
//! use tabuleiro_bases::{Base, row_of};
//! use tabuleiro_rules::{Game, Setup};
//!
//! let mut game = Game::new(Setup::default());
//! game.play_text("f5 d6 c3")?;
//! let base = Base::from(row_of(&game.into()).unwrap());
//!
//! let mut turned = Game::new(Setup::default());
//! turned.play_text("c4 e3")?;
//! let board = turned.position().as_disc().and_then(|it| it.to_bitboard()).unwrap();
//! assert_eq!(base.find(board)[0].next, 1 << 45, "f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod row;
#[cfg(test)]
mod tests;

pub use row::{Row, row_of};
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::{Bitboard, Obf};

/// Some games.
#[derive(Debug, Default)]
pub struct Base {
    text: String,
    /// Where each row ends.
    ends: Vec<usize>,
}

/// A game that passes through a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its number in the base.
    pub game: usize,
    /// Whose turn it was there.
    pub mover: Side,
    /// The square of its next move on the board that was asked about, with any that mirror it.
    pub next: u64,
}

/// From rows that [`row_of`] gave.
impl From<String> for Base {
    fn from(text: String) -> Base {
        let ends = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        Base { text, ends }
    }
}

impl Base {
    /// How many games it has.
    pub fn games(&self) -> usize {
        self.ends.len()
    }

    /// One of them.
    pub fn row(&self, game: usize) -> Option<Row<'_>> {
        let end = *self.ends.get(game)?;
        Some(Row(
            &self.text[game.checked_sub(1).map_or(0, |it| self.ends[it])..end]
        ))
    }

    /// The games that reach a position, in any orientation and by any order of moves.
    pub fn find(&self, board: Bitboard) -> Vec<Found> {
        let moves = (!board.empty()).count_ones().saturating_sub(4) as usize;
        let images: [Bitboard; 8] = std::array::from_fn(|way| {
            let turn = |set| {
                Bitboard::indices(set)
                    .map(|it| 1u64 << reflect(it, way))
                    .sum()
            };
            Bitboard {
                mover: turn(board.mover),
                opponent: turn(board.opponent),
            }
        });
        // For each square, the images in which it is filled.
        let filled: [u8; 64] = std::array::from_fn(|square| {
            (0..8)
                .map(|way| u8::from(images[way].empty() >> square & 1 == 0) << way)
                .sum()
        });
        let visit = |game: usize| {
            let row = self.row(game)?;
            let mut squares = row.squares();
            let mut ways = u8::MAX;
            for _ in 0..moves {
                ways = Some(ways & filled[squares.next()? as usize]).filter(|&it| it != 0)?;
            }
            let (reached, mover) = play(row.squares().take(moves));
            let ways = (0..8).filter(|&way| images[way] == reached);
            let next = squares.next();
            let next = ways.map(|way| next.map_or(0, |it| 1 << reflect(it, undo(way))));
            Some(Found {
                game,
                mover,
                next: next.reduce(|all, it| all | it)?,
            })
        };
        (0..self.games()).filter_map(visit).collect()
    }
}

/// The position after some moves and any pass that follows, and whose turn it is.
fn play(squares: impl Iterator<Item = u32>) -> (Bitboard, Side) {
    squares.fold(
        (Obf::START.bitboard(), Side::First),
        |(board, mover), square| match board.play(square) {
            next if next.moves() == 0 => (next.pass(), mover),
            next => (next, mover.other()),
        },
    )
}

/// Where one of the board's eight symmetries takes a square.
fn reflect(square: u32, way: usize) -> u32 {
    let turned = if way & 4 == 0 {
        square
    } else {
        square % 8 * 8 + square / 8
    };
    turned ^ [0, 7, 56, 63][way & 3]
}

/// Only the two quarter turns do not undo themselves.
fn undo(way: usize) -> usize {
    [0, 1, 2, 3, 4, 6, 5, 7][way]
}
