//! Classic Reversi in two machine words, for search and perft.

use super::Square;

/// A classic Reversi position as the side to move sees it. Bit 0 is `a1`, bit 7 `h1`, bit 63 `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard {
    /// The discs of the side to move.
    pub mover: u64,
    /// The other side's discs.
    pub opponent: u64,
}

/// A disc on the first or last column is never inside a line that crosses columns.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each square, the rays toward higher bits and then those toward lower bits.
static RAYS: [[[u64; 4]; 2]; 64] = {
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut rays = [[[0; 4]; 2]; 64];
    let mut i = 0;
    while i < 64 * 4 {
        let (index, axis) = (i / 4, i % 4);
        let (across, down) = steps[axis];
        rays[index][0][axis] = ray(index, across, down);
        rays[index][1][axis] = ray(index, -across, -down);
        i += 1;
    }
    rays
};

const fn ray(index: usize, across: i32, down: i32) -> u64 {
    let (mut col, mut row) = (index as i32 % 8 + across, index as i32 / 8 + down);
    let mut ray = 0;
    while 0 <= col && col < 8 && 0 <= row && row < 8 {
        ray |= 1 << (row * 8 + col);
        col += across;
        row += down;
    }
    ray
}

impl Bitboard {
    /// The square of a bit; `None` from 64 on.
    pub const fn square(index: u32) -> Option<Square> {
        if index < 64 {
            Square::new(index as u8 % 8, index as u8 / 8)
        } else {
            None
        }
    }

    /// The bit of a square; `None` beyond 8×8.
    pub const fn index(square: Square) -> Option<u32> {
        if square.col() < 8 && square.row() < 8 {
            Some((square.row() * 8 + square.col()) as u32)
        } else {
            None
        }
    }

    /// The indices of a word's set bits, lowest first.
    #[inline]
    pub fn indices(mut set: u64) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let first = (set != 0).then(|| set.trailing_zeros());
            set &= set.wrapping_sub(1);
            first
        })
    }

    /// The empty squares.
    #[inline]
    pub const fn empty(self) -> u64 {
        !(self.mover | self.opponent)
    }

    /// The squares on which the side to move may play.
    #[inline]
    pub const fn moves(self) -> u64 {
        let inner = self.opponent & INNER_COLUMNS;
        let ends = line_ends(self.mover, inner, 1)
            | line_ends(self.mover, inner, 7)
            | line_ends(self.mover, self.opponent, 8)
            | line_ends(self.mover, inner, 9);
        ends & self.empty()
    }

    /// The discs that a move on the empty square `index` (taken modulo 64) would flip.
    #[inline]
    pub fn flips(self, index: u32) -> u64 {
        let [rising, falling] = &RAYS[index as usize % 64];
        let mut flips = 0;
        for &ray in rising {
            let stops = ray & !self.opponent;
            let closer = stops & stops.wrapping_neg() & self.mover;
            flips |= ray & closer.saturating_sub(1);
        }
        for &ray in falling {
            // The extra bit spares a test for zero; it closes nothing unless it is on the ray.
            let stops = ray & !self.opponent;
            let closer = 1 << (stops | 1).ilog2() & self.mover & ray;
            flips |= ray & (closer << 1).wrapping_neg();
        }
        flips
    }

    /// The position after a legal move on the square `index` (taken modulo 64).
    #[inline]
    #[must_use]
    pub fn play(self, index: u32) -> Bitboard {
        self.play_flipping(index, self.flips(index))
    }

    /// As [`Bitboard::play`], when the move's [`flips`](Bitboard::flips) are already known.
    #[inline]
    #[must_use]
    pub const fn play_flipping(self, index: u32, flips: u64) -> Bitboard {
        Bitboard {
            mover: self.opponent ^ flips,
            opponent: self.mover | flips | 1 << (index % 64),
        }
    }

    /// The same discs with the other side to move.
    #[inline]
    #[must_use]
    pub const fn pass(self) -> Bitboard {
        Bitboard {
            mover: self.opponent,
            opponent: self.mover,
        }
    }

    /// The mover's lead if the game ended here, with the empty squares going to the winner.
    #[inline]
    pub const fn final_margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empty().count_ones() as i32
    }
}

/// The squares just past the runs of `over` that start beside `from`, both ways along one axis.
#[inline(always)]
const fn line_ends(from: u64, over: u64, step: u32) -> u64 {
    let (mut up, mut down) = (over & from << step, over & from >> step);
    up |= over & up << step;
    down |= over & down >> step;
    let (pairs_up, pairs_down) = (over & over << step, over & over >> step);
    up |= pairs_up & up << (2 * step);
    down |= pairs_down & down >> (2 * step);
    up |= pairs_up & up << (2 * step);
    down |= pairs_down & down >> (2 * step);
    up << step | down >> step
}
