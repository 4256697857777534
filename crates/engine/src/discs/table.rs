//! The transposition table.

use tabuleiro_rules::disc::bits::Bits;
use tabuleiro_rules::disc::{Action, Colour, Goal, Position, Stock};

/// A position's value lies in `lower..=upper` when searched to `depth`.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    pub best: Action,
}

impl Entry {
    /// The depth of a value that rests on no estimate.
    pub(super) const PROVEN: u8 = u8::MAX;

    const EMPTY: Entry = Entry {
        key: 0,
        lower: i16::MIN,
        upper: i16::MAX,
        depth: 0,
        best: Action::Pass,
    };
}

/// Each search has its own table, so its answer does not depend on earlier ones.
pub(super) struct Table(Vec<Entry>);

impl Table {
    /// A table for so many nodes, of which most are leaves and are never stored.
    pub(super) fn new(nodes: u64, memory_bytes: usize) -> Table {
        let wanted = usize::try_from(nodes / 4).unwrap_or(usize::MAX);
        Table(vec![
            Entry::EMPTY;
            wanted.min(memory_bytes / size_of::<Entry>()).max(64)
        ])
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub(super) fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (((key >> 32) * (self.0.len() as u64 & 0xffff_ffff)) >> 32) as usize
    }
}

/// A hash of all that can differ between the positions of one search.
#[inline]
pub(super) fn key(position: &Position) -> u64 {
    let (board, seat) = (position.board(), position.seat_to_move());
    let mut key = mix(seat.index() as u64 + 1, board.faces[0]);
    key = mix(key, board.faces[1]);
    if !position.ruleset().coloured {
        // Immutables on the board tell what is left in hand; one side's bonuses tell the other's.
        let bonuses = Bits::from(position.bonuses(seat.side()));
        return mix(mix(key, board.grey | board.immutable), bonuses);
    }
    match position.ruleset().goal {
        // The colours that do not count are interchangeable.
        Goal::Colour(colour) => {
            let in_hand = |colour| Bits::from(position.in_hand(seat, Stock::Colour(colour)));
            let whole_hand: Bits = Colour::ALL.into_iter().map(in_hand).sum();
            mix(
                mix(key, board.colours[colour.index()]),
                in_hand(colour) << 8 | whole_hand,
            )
        }
        _ => Colour::ALL
            .iter()
            .fold(key, |key, colour| mix(key, board.colours[colour.index()])),
    }
}

#[inline(always)]
fn mix(key: u64, set: Bits) -> u64 {
    let stir = |key: u64, word: u64| {
        let product = (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product ^ product >> 32)
            .wrapping_mul(0xd6e8_feb8_6659_fd93)
            .rotate_left(29)
    };
    stir(stir(key, set as u64), (set >> 64) as u64)
}
