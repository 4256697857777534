//! The transposition table, which all threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tabuleiro_rules::disc::Bitboard;

use super::Draft;
use crate::Stop;
use crate::reversi::eval::WIPEOUT;
use crate::reversi::kernel::Kernel;

/// A position's hash: one word finds its bucket and the other tells it from its neighbours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key {
    place: u32,
    pub check: u64,
}

impl Key {
    #[inline(always)]
    pub(crate) fn of(board: Bitboard) -> Key {
        let mix = |word: u64, factor: u64| {
            let product = (word ^ word >> 32).wrapping_mul(factor);
            (product ^ product >> 29).wrapping_mul(factor)
        };
        let mover = mix(board.mover, 0x9e37_79b9_7f4a_7c15);
        let opponent = mix(board.opponent, 0xd6e8_feb8_6659_fd93);
        Key {
            place: (mover.wrapping_add(opponent) >> 32) as u32,
            check: mover ^ opponent.rotate_left(32),
        }
    }
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub draft: Draft,
    pub best: u32,
}

impl Entry {
    /// The value, or a bound outside the window, if that was found with at least this draft.
    #[inline(always)]
    pub(crate) fn settles(&self, draft: Draft, alpha: i32, beta: i32) -> Option<i32> {
        if self.draft < draft {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// The age and the draft are the high bits, so the least valuable word is the smallest.
    #[inline(always)]
    fn pack(self, age: u16) -> u64 {
        u64::from(age) << 48
            | u64::from(self.draft.depth) << 42
            | u64::from(self.draft.certainty) << 39
            | u64::from(self.best) << 32
            | u64::from(self.upper as u16) << 16
            | u64::from(self.lower as u16)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Entry {
        Entry {
            lower: (word as i16).into(),
            upper: ((word >> 16) as i16).into(),
            best: (word >> 32) as u32 & 127,
            draft: Draft {
                depth: (word >> 42) as u32 & 63,
                certainty: (word >> 39) as u32 & 7,
            },
        }
    }
}

/// An entry, and its key's check mixed with it: two writes that interleave match no position.
#[derive(Default)]
struct Slot {
    word: AtomicU64,
    seal: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

#[derive(Default)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    /// How many buckets the present search uses.
    used: usize,
    age: u16,
}

impl Table {
    /// Starts a search with an empty table of so many bytes, or fewer if it is stopped meanwhile.
    ///
    /// Entries of earlier searches count as free, so that a search depends on its seed alone.
    pub(crate) fn renew(&mut self, bytes: usize, stop: &Stop) {
        const BETWEEN_LOOKS: usize = 1 << 14;
        self.age = self.age.checked_add(1).unwrap_or_else(|| {
            self.buckets.clear();
            1
        });
        let wanted = (bytes / size_of::<Bucket>()).max(1);
        if self.buckets.capacity() < wanted {
            self.buckets = Vec::with_capacity(wanted);
        }
        while self.buckets.len() < wanted && (self.buckets.is_empty() || !stop.is_stopped()) {
            let length = wanted.min(self.buckets.len() + BETWEEN_LOOKS);
            self.buckets.resize_with(length, Bucket::default);
        }
        self.used = wanted.min(self.buckets.len());
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u64::from(key.place) * self.used as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(self.bucket(key));
    }

    #[inline(always)]
    fn find(&self, key: Key) -> Option<(&Slot, Entry)> {
        for slot in &self.bucket(key).0 {
            let word = slot.word.load(Relaxed);
            if slot.seal.load(Relaxed) ^ word == key.check && (word >> 48) as u16 == self.age {
                return Some((slot, Entry::unpack(word)));
            }
        }
        None
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: Key) -> Option<Entry> {
        self.find(key).map(|(_, entry)| entry)
    }

    /// Records the result of a search with a window, unless a deeper one is known.
    #[inline(always)]
    pub(crate) fn put(
        &self,
        key: Key,
        draft: Draft,
        (alpha, beta): (i32, i32),
        value: i32,
        best: u32,
    ) {
        let mut entry = Entry {
            lower: if value > alpha { value } else { -WIPEOUT },
            upper: if value < beta { value } else { WIPEOUT },
            draft,
            best,
        };
        let slot = match self.find(key) {
            Some((_, old)) if old.draft > draft => return,
            Some((slot, old)) => {
                if old.draft == draft && old.lower <= entry.upper && entry.lower <= old.upper {
                    entry.lower = entry.lower.max(old.lower);
                    entry.upper = entry.upper.min(old.upper);
                }
                if value <= alpha {
                    entry.best = old.best;
                }
                slot
            }
            None => self.least_valuable(key),
        };
        let word = entry.pack(self.age);
        slot.word.store(word, Relaxed);
        slot.seal.store(word ^ key.check, Relaxed);
    }

    #[inline(always)]
    fn least_valuable(&self, key: Key) -> &Slot {
        let worth =
            |slot: &Slot| (slot.word.load(Relaxed) >> 39).saturating_sub(u64::from(self.age) << 9);
        let [first, rest @ ..] = &self.bucket(key).0;
        rest.iter().fold(first, |least, slot| {
            if worth(slot) < worth(least) {
                slot
            } else {
                least
            }
        })
    }
}
