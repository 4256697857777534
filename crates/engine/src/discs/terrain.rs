//! What a board's walls, edges and jokers make of its squares.

use tabuleiro_rules::disc::Position;
use tabuleiro_rules::disc::bits::{self, AXES, Bits, shift};

/// The parts of a board that matter to strategy. They are found, not assumed: a wall can make a
/// corner in mid-board, and a joker can undo one.
#[derive(Clone, Copy, Debug)]
pub struct Terrain {
    /// For each axis, the squares that no line along it can run through.
    sheltered: [Bits; 4],
    /// The squares that a line can run over: all but walls and the empty ring.
    open: Bits,
    /// The squares on which a disc can never be flipped.
    pub corners: Bits,
    /// The squares on which a disc can be flipped along one axis only.
    pub edges: Bits,
}

impl Terrain {
    pub fn of(position: &Position) -> Terrain {
        let board = position.board();
        let playable = position.ruleset().area() & !board.walls & !board.wild;
        let open = playable | board.wild;
        let sheltered = AXES.map(|step| playable & !(shift(open, step) & shift(open, -step)));
        let [a, b, c, d] = sheltered;
        let corners = a & b & c & d;
        let edges = (a & b & (c | d) | c & d & (a | b)) & !corners;
        Terrain {
            sheltered,
            open,
            corners,
            edges,
        }
    }

    /// The squares from which a disc lays an empty corner open: along an edge, and in the open.
    #[inline]
    pub fn beside_corners(&self, empty: Bits) -> [Bits; 2] {
        let corners = self.corners & empty;
        let mut exposed = 0;
        for (step, sheltered) in AXES.into_iter().zip(self.sheltered) {
            exposed |= both_ways(corners, step) & !sheltered;
        }
        [exposed & self.edges, exposed & !self.edges]
    }

    /// Discs that can never be flipped, though not all of them. Discs of one group are never
    /// flipped apart: where a line holds one, it holds its neighbour too.
    #[inline]
    pub fn stable(&self, groups: [Bits; 2], empty: Bits) -> Bits {
        // Without a corner there are hardly any, and looking for them is the dearest part of an evaluation.
        if self.corners & !empty == 0 {
            return 0;
        }
        let [a, b, c, d] = AXES;
        let safe = [
            self.sheltered[0] | !self.in_line_with(empty, a),
            self.sheltered[1] | !self.in_line_with(empty, b),
            self.sheltered[2] | !self.in_line_with(empty, c),
            self.sheltered[3] | !self.in_line_with(empty, d),
        ];
        let grow = |group: Bits| {
            let mut stable = 0;
            loop {
                let next = group
                    & (safe[0] | both_ways(stable, a))
                    & (safe[1] | both_ways(stable, b))
                    & (safe[2] | both_ways(stable, c))
                    & (safe[3] | both_ways(stable, d));
                if next == stable {
                    return stable;
                }
                stable = next;
            }
        };
        grow(groups[0]) | grow(groups[1])
    }

    /// The squares that an unwalled line along an axis joins to any of a set.
    #[inline(always)]
    fn in_line_with(&self, set: Bits, step: i32) -> Bits {
        let (mut up, mut down, mut over_up, mut over_down) = (set, set, self.open, self.open);
        for reach in [step, 2 * step, 4 * step, 8 * step] {
            up |= over_up & shift(up, reach);
            down |= over_down & shift(down, -reach);
            over_up &= shift(over_up, reach);
            over_down &= shift(over_down, -reach);
        }
        up | down
    }
}

#[inline(always)]
fn both_ways(set: Bits, step: i32) -> Bits {
    bits::shift(set, step) | bits::shift(set, -step)
}
