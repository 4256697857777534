//! Master's opening book. A line of its file is a transcript and the replies that may be played.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tabuleiro_rules::disc::Bitboard;

use super::{entries, position_after, squares};
use crate::reversi::squares::canonical;

pub const BOOK: &str = include_str!("../../../../../assets/openings/book.txt");

/// Whether the book plays the move from `board` to `next`, in any orientation.
pub fn recommends(board: Bitboard, next: Bitboard) -> bool {
    static POSITIONS: LazyLock<BTreeMap<(u64, u64), (Bitboard, &str)>> = LazyLock::new(|| {
        let positions = entries(BOOK).map(|(moves, replies)| (position_after(moves), replies));
        positions.map(|entry| (canonical(entry.0), entry)).collect()
    });
    POSITIONS
        .get(&canonical(board))
        .is_some_and(|&(known, replies)| {
            let mut replies = replies.split(' ').flat_map(squares);
            replies.any(|square| canonical(known.play(square)) == canonical(next))
        })
}
