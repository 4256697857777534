//! Random symmetric maps.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::{Map, MapDraft, Mark, MarkCounts, Symmetry, is_centre, places};

/// One of Black's four first moves, kept clear of walls and wilds so that every map can be started.
const FIRST_MOVE: (u8, u8) = (4, 3);

impl Map {
    /// A map with Reversi's centre discs and marks scattered with a symmetry; the same for the same seed.
    ///
    /// It has as many of each mark as the symmetry and the room allow, up to the `counts`.
    pub fn random(seed: u64, counts: MarkCounts, symmetry: Symmetry) -> Map {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut draft = MapDraft::default();
        let wanted = [
            (Mark::Wall, false, counts.walls),
            (Mark::Wild, false, counts.yin_yangs),
            (Mark::Bonus, false, counts.bonuses),
            (Mark::Wild, true, counts.jokers),
        ];
        for (mark, in_ring, count) in wanted {
            let mut spots: Vec<_> = places()
                .filter(|&(col, row)| Map::is_ring(col, row) == in_ring && !is_centre(col, row))
                .collect();
            spots.shuffle(&mut rng);
            scatter(&mut draft, mark, count.into(), &spots, symmetry);
        }
        Map(draft)
    }
}

fn scatter(
    draft: &mut MapDraft,
    mark: Mark,
    mut left: usize,
    spots: &[(u8, u8)],
    symmetry: Symmetry,
) {
    for &(col, row) in spots {
        let images = symmetry.images(col, row);
        let blocks_start = mark != Mark::Bonus && images.contains(&FIRST_MOVE);
        let fits = images.len() <= left && draft.mark(col, row) == Mark::Empty && !blocks_start;
        if fits && draft.set(col, row, mark, symmetry).is_ok() {
            left -= images.len();
        }
    }
}
