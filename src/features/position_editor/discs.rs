//! Putting discs on Reversi's board, and telling whether a game could have led there.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::disc::{self, MapDraft, Mark, Obf, Symmetry};
use tabuleiro_rules::{Rules, Setup, Side};

use super::{Editor, Pieces, is_editing, sketch};
use crate::base::{Phase, Phrase, phrase};
use crate::games::discs::Picked;

/// The squares d4, e4, d5 and e5.
const CENTRE: u64 = 0x0000_0018_1800_0000;
/// The columns a and h.
const EDGES: [u64; 2] = [0x0101_0101_0101_0101, 0x8080_8080_8080_8080];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        place
            .run_if(is_editing)
            .before(sketch)
            .in_set(Phase::Follow),
    );
}

/// Each side's squares, with a1 as the lowest bit.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Discs([u64; 2]);

impl From<Obf> for Discs {
    fn from(obf: Obf) -> Discs {
        let mut discs = [obf.bitboard().mover, obf.bitboard().opponent];
        discs.rotate_left(obf.to_move().index());
        Discs(discs)
    }
}

impl Discs {
    pub(crate) const NONE: Discs = Discs([0; 2]);
    pub(crate) const START: Discs =
        Discs([Obf::START.bitboard().mover, Obf::START.bitboard().opponent]);

    pub(crate) fn counts(self) -> [u32; 2] {
        self.0.map(u64::count_ones)
    }

    fn owner(self, index: u32) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.0[side.index()] >> index & 1 == 1)
    }

    fn with(self, index: u32, owner: Option<Side>) -> Discs {
        Discs(Side::BOTH.map(|side| {
            self.0[side.index()] & !(1 << index) | u64::from(owner == Some(side)) << index
        }))
    }

    /// The discs that no chain of neighbours joins to the centre.
    fn strays(self) -> u64 {
        let all = self.0[0] | self.0[1];
        let spread = |joined: u64, _| {
            let row = joined | (joined & !EDGES[0]) >> 1 | (joined & !EDGES[1]) << 1;
            (row | row << 8 | row >> 8) & all
        };
        all & !(0..64).fold(CENTRE & all, spread)
    }

    pub(crate) fn setup(self, to_move: Side) -> Result<Setup, Phrase> {
        let first = |squares: u64| {
            let index = squares.trailing_zeros() as u8;
            disc::Square::new(index % 8, index / 8)
                .filter(|_| squares != 0)
                .map(|square| square.to_string())
        };
        if let Some(square) = first(CENTRE & !(self.0[0] | self.0[1])) {
            return Err(phrase!("position-empty-centre", square = square));
        }
        if let Some(square) = first(self.strays()) {
            return Err(phrase!("position-stray-disc", square = square));
        }
        let owners = (0..64)
            .map(|index| self.owner(index))
            .chain([Some(to_move)]);
        let text: String = owners
            .map(|owner| owner.map_or('-', |side| ['X', 'O'][side.index()]))
            .collect();
        let setup = text
            .parse()
            .ok()
            .and_then(|start| disc::Setup::default().with_start(start).ok());
        let playable = setup
            .map(Setup::from)
            .filter(|setup| setup.start().outcome().is_none());
        playable.ok_or_else(|| phrase!("position-nobody-moves"))
    }

    pub(crate) fn to_sketch(self) -> MapDraft {
        let mut sketch = MapDraft::blank();
        for index in 0..64 {
            let mark = self
                .owner(index.into())
                .map_or(Mark::Empty, |side| [Mark::Black, Mark::White][side.index()]);
            // A map counts its ring.
            let set = sketch.set(index % 8 + 1, index / 8 + 1, mark, Symmetry::None);
            debug_assert!(set.is_ok());
        }
        sketch
    }
}

fn place(mut picks: MessageReader<Picked>, mut editor: ResMut<Editor>) {
    for Picked(place) in picks.read() {
        if let (Pieces::Discs(discs), 0..8, 0..8) = (editor.draft.pieces, place.x, place.y) {
            let index = (8 * place.y + place.x) as u32;
            // The same disc again takes it away.
            let owner = editor.brush.filter(|_| editor.brush != discs.owner(index));
            editor.change(Pieces::Discs(discs.with(index, owner)));
        }
    }
}
