//! Move generation and flipping, in the fastest form that the processor has.

#[cfg(target_arch = "x86_64")]
mod avx2;

use tabuleiro_rules::disc::Bitboard;

/// The two operations on which a search spends most of its time.
pub(super) trait Kernel: Copy + Send + Sync {
    /// The squares on which the side to move may play.
    fn moves(self, board: Bitboard) -> u64;

    /// The discs that a move on an empty square would flip.
    fn flips(self, board: Bitboard, square: u32) -> u64;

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

/// The best kernel for this processor.
pub(super) enum Choice {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable(Portable),
}

impl Choice {
    pub fn detect() -> Choice {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = avx2::Avx2::detect() {
            return Choice::Avx2(kernel);
        }
        Choice::Portable(Portable)
    }
}

/// Evaluates an expression with a name bound to the best kernel for this processor.
macro_rules! with_best_kernel {
    ($kernel:ident => $body:expr) => {
        match $crate::reversi::kernel::Choice::detect() {
            #[cfg(target_arch = "x86_64")]
            $crate::reversi::kernel::Choice::Avx2($kernel) => $body,
            $crate::reversi::kernel::Choice::Portable($kernel) => $body,
        }
    };
}
pub(super) use with_best_kernel;
