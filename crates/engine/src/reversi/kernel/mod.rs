//! Move generation and flipping, in the fastest form that the processor has.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod children;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
mod lanes;
#[cfg(target_feature = "simd128")]
mod simd128;

use tabuleiro_rules::disc::Bitboard;

pub(super) use self::children::{Children, freedom};
use super::squares::{lone, neighbours};

/// What the movers of four boards can look forward to.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Outlook {
    pub moves: [u64; 4],
    /// The empty squares beside the opponent's discs, which may become moves.
    pub frontier: [u64; 4],
    /// The moves that touch no empty square.
    pub lone: [u64; 4],
}

/// The operations on which a search spends most of its time.
pub(super) trait Kernel: Copy + Send + Sync {
    /// The squares on which the side to move may play.
    fn moves(self, board: Bitboard) -> u64;

    /// The discs that a move on an empty square would flip.
    fn flips(self, board: Bitboard, square: u32) -> u64;

    /// The moves of the side to move, and those that the other would have.
    #[inline(always)]
    fn moves_of_both(self, board: Bitboard) -> [u64; 2] {
        [self.moves(board), self.moves(board.pass())]
    }

    /// For four boards at once, each given by its mover's and its opponent's discs.
    #[inline(always)]
    fn outlook(self, movers: [u64; 4], opponents: [u64; 4]) -> Outlook {
        let boards: [_; 4] = std::array::from_fn(|at| Bitboard {
            mover: movers[at],
            opponent: opponents[at],
        });
        Outlook {
            moves: boards.map(|it| self.moves(it)),
            frontier: boards.map(|it| neighbours(it.opponent) & it.empty()),
            lone: boards.map(|it| self.moves(it) & lone(it.empty())),
        }
    }

    /// Makes every one of at most [`Children::ROOM`] moves.
    #[inline(always)]
    fn children(self, board: Bitboard, moves: u64, children: &mut Children) {
        children.fill(self, board, moves);
    }

    /// The least of some numbers.
    #[inline(always)]
    fn least(self, numbers: &[u16; 16]) -> u16 {
        numbers.iter().copied().fold(u16::MAX, u16::min)
    }

    /// Starts to fetch memory that will soon be read, where the processor can.
    fn prefetch<T>(self, _memory: &T) {}

    /// Runs `body` as a function of its own, compiled for this kernel's instructions.
    ///
    /// Only what is inlined into it benefits, hence the many `#[inline(always)]` in the search.
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R;
}

/// The kernel for any processor: the rules' own bitboard code.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, board: Bitboard) -> u64 {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Bitboard, square: u32) -> u64 {
        board.flips(square)
    }

    #[inline(never)]
    fn compiled<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// One of the kernels.
pub(super) enum Choice {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Baseline(Baseline),
}

/// The kernel that needs no detection.
#[cfg(not(target_feature = "simd128"))]
use self::Portable as Baseline;
#[cfg(target_feature = "simd128")]
use self::simd128::Simd128 as Baseline;

impl Choice {
    /// Every kernel that this processor can run, the fastest first.
    pub(super) fn all() -> impl Iterator<Item = Choice> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Choice::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Choice::Avx2),
            Some(Choice::Baseline(Baseline)),
        ];
        kernels.into_iter().flatten()
    }

    pub(super) fn best() -> Choice {
        Choice::all().next().unwrap_or(Choice::Baseline(Baseline))
    }
}

/// Evaluates an expression with a name bound to the best kernel for this processor, or to a [`Choice`].
macro_rules! with_best_kernel {
    ($kernel:ident => $body:expr) => {
        with_best_kernel!($kernel = $crate::reversi::kernel::Choice::best() => $body)
    };
    ($kernel:ident = $choice:expr => $body:expr) => {
        match $choice {
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::kernel::Choice::Avx512($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::kernel::Choice::Avx2($kernel) => $body,
            $crate::reversi::kernel::Choice::Baseline($kernel) => $body,
        }
    };
}
pub(super) use with_best_kernel;
