//! The groups of squares that the evaluation looks up, each read as a number in base three.

use tabuleiro_rules::disc::Bitboard;

use crate::reversi::symmetry::reflect;

/// Each shape at the `a1` corner. A square's two octal digits are its row and its column.
pub(crate) const SHAPES: [&[u32]; 11] = [
    // The corner: three by three, two by five, and a triangle.
    &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o22],
    &[0o00, 0o01, 0o02, 0o03, 0o04, 0o10, 0o11, 0o12, 0o13, 0o14],
    &[0o00, 0o01, 0o02, 0o03, 0o10, 0o11, 0o12, 0o20, 0o21, 0o30],
    // An edge with its X-squares, and the three rows inside it.
    &[0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o11, 0o16],
    &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17],
    &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27],
    &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37],
    // The diagonals of five squares and more.
    &[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77],
    &[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67],
    &[0o02, 0o13, 0o24, 0o35, 0o46, 0o57],
    &[0o03, 0o14, 0o25, 0o36, 0o47],
];

/// How many places on the board the shapes have between them.
const PATTERNS: usize = 46;
/// The patterns, and then each side's number of moves. It fills whole vectors.
pub(crate) const LANES: usize = PATTERNS + 2;
/// Numbers of moves from here on share a weight.
const MOST_MOVES: u32 = 31;

struct Layout {
    /// Where each lane's weights begin in a stage's table.
    starts: [usize; LANES],
    /// Each pattern's number when the opponent has all its squares.
    full: Features,
    /// What each square's digit is worth in each pattern.
    places: [Features; 64],
}

const LAYOUT: Layout = {
    let mut layout = Layout {
        starts: [0; LANES],
        full: Features([0; LANES]),
        places: [Features([0; LANES]); 64],
    };
    let mut sets = [0; LANES];
    let (mut lane, mut start, mut i) = (0, 0, 0);
    while i < SHAPES.len() * 8 {
        let (shape, symmetry) = (SHAPES[i / 8], i as u32 % 8);
        sets[lane] = set_of(shape, symmetry);
        let mut first = 0;
        while sets[first] != sets[lane] {
            first += 1;
        }
        if first == lane {
            let mut digit = 0;
            while digit < shape.len() {
                let place = 3u16.pow(digit as u32);
                layout.places[reflect(shape[digit], symmetry) as usize].0[lane] = place;
                layout.full.0[lane] += 2 * place;
                digit += 1;
            }
            layout.starts[lane] = start;
            lane += 1;
        }
        if symmetry == 7 {
            start += 3usize.pow(shape.len() as u32);
        }
        i += 1;
    }
    assert!(lane == PATTERNS);
    layout.starts[PATTERNS] = start;
    layout.starts[PATTERNS + 1] = start + MOST_MOVES as usize + 1;
    layout
};

static PLACES: [Features; 64] = LAYOUT.places;

/// How many weights a stage's table holds.
pub(crate) const ENTRIES: usize = LAYOUT.starts[LANES - 1] + MOST_MOVES as usize + 1;

/// A stage's weights, padded so that no 16-bit feature needs a bounds check.
pub(crate) type Stage = [i16; ENTRIES + (1 << 16)];

const fn set_of(shape: &[u32], symmetry: u32) -> u64 {
    let (mut set, mut i) = (0, 0);
    while i < shape.len() {
        set |= 1 << reflect(shape[i], symmetry);
        i += 1;
    }
    set
}

/// Every pattern's number. A digit is 0 for the mover's disc, 1 for none, 2 for the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Features([u16; LANES]);

impl Features {
    #[inline(always)]
    pub(crate) fn of(board: Bitboard) -> Features {
        let mut features = Features([0; LANES]);
        features.add(board.opponent, 2);
        features.add(board.empty(), 1);
        features
    }

    #[inline(always)]
    fn add(&mut self, set: u64, digit: u16) {
        for square in Bitboard::indices(set) {
            let places = &PLACES[square as usize % 64].0;
            for (number, place) in self.0.iter_mut().zip(places) {
                *number = number.wrapping_add(place.wrapping_mul(digit));
            }
        }
    }

    /// The features after a move, as the other side sees them.
    #[inline(always)]
    pub(crate) fn play(&self, square: u32, flips: u64) -> Features {
        let mut next = self.pass();
        next.add(1 << (square % 64), 1);
        next.add(flips, 2);
        next
    }

    /// The features as the other side sees them.
    #[inline(always)]
    pub(crate) fn pass(&self) -> Features {
        let mut next = LAYOUT.full;
        for (number, own) in next.0.iter_mut().zip(&self.0) {
            *number = number.wrapping_sub(*own);
        }
        next
    }

    /// Calls `visit` with the place in a stage's table of each weight that applies.
    #[inline(always)]
    pub(crate) fn for_each_entry(&self, moves: [u64; 2], mut visit: impl FnMut(usize)) {
        // The compiler leaves a loop this long rolled, with a bounds check at every turn.
        macro_rules! unrolled {
            ($($high:literal)*) => { $(unrolled!($high: 0 1 2 3 4 5 6 7);)* };
            ($high:literal: $($low:literal)*) => {$({
                const LANE: usize = 8 * $high + $low;
                let number = match LANE.checked_sub(PATTERNS) {
                    None => self.0[LANE].into(),
                    Some(side) => moves[side].count_ones().min(MOST_MOVES) as usize,
                };
                visit(const { LAYOUT.starts[LANE] } + number);
            })*};
        }
        const { assert!(LANES == 6 * 8) };
        unrolled!(0 1 2 3 4 5);
    }
}

/// Numbers the entries of a stage's table so that mirror images share a number, and counts these.
pub(crate) fn classes() -> (Vec<u32>, usize) {
    let mut classes = Vec::with_capacity(ENTRIES);
    let mut count = 0;
    for shape in SHAPES {
        let mirror = mirror_places(shape);
        let start = classes.len();
        for number in 0..3usize.pow(shape.len() as u32) {
            let (image, _) = mirror.iter().fold((0, number), |(image, rest), place| {
                (image + rest % 3 * place, rest / 3)
            });
            if image < number {
                classes.push(classes[start + image]);
            } else {
                classes.push(count);
                count += 1;
            }
        }
    }
    let rest = (ENTRIES - classes.len()) as u32;
    classes.extend(count..count + rest);
    (classes, (count + rest) as usize)
}

/// What each digit of a shape is worth in its mirror image, or in itself if it has none.
fn mirror_places(shape: &[u32]) -> Vec<usize> {
    let symmetry = (1..8)
        .filter(|&symmetry| set_of(shape, symmetry) == set_of(shape, 0))
        .find(|&symmetry| shape.iter().any(|&at| reflect(at, symmetry) != at))
        .unwrap_or(0);
    shape
        .iter()
        .filter_map(|&at| shape.iter().position(|&to| to == reflect(at, symmetry)))
        .map(|digit| 3usize.pow(digit as u32))
        .collect()
}
