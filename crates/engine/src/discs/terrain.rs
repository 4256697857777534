//! What a board's walls, edges and jokers make of its squares.

use tabuleiro_rules::disc::Position;
use tabuleiro_rules::disc::bits::{self, AXES, Bits, shift};

/// The parts of a board that matter to strategy. They are found, not assumed: a wall can make a
/// corner in mid-board, and a joker can undo one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terrain {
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
    pub(crate) fn of(position: &Position) -> Terrain {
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
    pub(crate) fn beside_corners(&self, empty: Bits) -> [Bits; 2] {
        let corners = self.corners & empty;
        let mut exposed = 0;
        for (step, sheltered) in AXES.into_iter().zip(self.sheltered) {
            exposed |= both_ways(corners, step) & !sheltered;
        }
        [exposed & self.edges, exposed & !self.edges]
    }

    /// Discs that can never be flipped, though not all of them. Where lines go by face, a line
    /// that holds a disc holds its neighbours of the same face too.
    #[inline]
    pub(crate) fn stable(&self, faces: [Bits; 2], empty: Bits) -> Bits {
        // Without a corner there are hardly any, and looking for them is the dearest part of an evaluation.
        if self.corners & !empty == 0 {
            return 0;
        }
        let [a, b, c, d] = AXES;
        let safe = [
            self.sheltered[0] | !joined(empty, self.open, a),
            self.sheltered[1] | !joined(empty, self.open, b),
            self.sheltered[2] | !joined(empty, self.open, c),
            self.sheltered[3] | !joined(empty, self.open, d),
        ];
        let grow = |face: Bits| {
            let mut stable = 0;
            loop {
                let next = face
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
        grow(faces[0]) | grow(faces[1])
    }

    /// Where lines go by colour, which never changes: the discs that can still be turned along
    /// at least one axis, and along at least two. That takes a run of one colour that touches an
    /// empty square, and no edge.
    #[inline]
    pub(crate) fn exposed_by_colour(&self, colours: [Bits; 2], empty: Bits) -> [Bits; 2] {
        let along = |step: i32, sheltered: Bits| {
            let exposed = |colour: Bits| {
                joined(empty, colour, step) & colour & !joined(sheltered & colour, colour, step)
            };
            exposed(colours[0]) | exposed(colours[1])
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(|axis| along(AXES[axis], self.sheltered[axis]));
        [a | b | c | d, a & b | c & d | (a | b) & (c | d)]
    }
}

/// A set, and all that it reaches along an axis over the squares of `over`.
#[inline(always)]
fn joined(set: Bits, over: Bits, step: i32) -> Bits {
    let (mut up, mut down, mut over_up, mut over_down) = (set, set, over, over);
    for reach in [step, 2 * step, 4 * step, 8 * step] {
        up |= over_up & shift(up, reach);
        down |= over_down & shift(down, -reach);
        over_up &= shift(over_up, reach);
        over_down &= shift(over_down, -reach);
    }
    up | down
}

#[inline(always)]
fn both_ways(set: Bits, step: i32) -> Bits {
    bits::shift(set, step) | bits::shift(set, -step)
}
