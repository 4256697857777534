//! Several boards at once, one to each lane of a vector.

use crate::reversi::squares::INNER_COLUMNS;

/// Sets of squares side by side.
pub(super) trait Lanes: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Keeps the same squares of every lane.
    fn within(self, set: u64) -> Self;
    /// Toward higher bits.
    fn up(self, by: u32) -> Self;
    /// Toward lower bits.
    fn down(self, by: u32) -> Self;
}

/// The squares on which the mover of each lane may play.
#[inline(always)]
pub(super) fn moves<L: Lanes>(mover: L, opponent: L) -> L {
    let inner = opponent.within(INNER_COLUMNS);
    let ends = line_ends(mover, inner, 1)
        .or(line_ends(mover, inner, 7))
        .or(line_ends(mover, opponent, 8))
        .or(line_ends(mover, inner, 9));
    ends.without(mover.or(opponent))
}

/// The runs of `over` that start beside `from`, up and down one axis.
#[inline(always)]
pub(super) fn runs<L: Lanes>(from: L, over: L, step: u32) -> (L, L) {
    let rising = over.and(over.up(step));
    let falling = rising.down(step);
    let (mut up, mut down) = (over.and(from.up(step)), over.and(from.down(step)));
    up = up.or(over.and(up.up(step)));
    down = down.or(over.and(down.down(step)));
    for _ in 0..2 {
        up = up.or(rising.and(up.up(2 * step)));
        down = down.or(falling.and(down.down(2 * step)));
    }
    (up, down)
}

/// The squares just past those runs.
#[inline(always)]
fn line_ends<L: Lanes>(from: L, over: L, step: u32) -> L {
    let (up, down) = runs(from, over, step);
    up.up(step).or(down.down(step))
}

/// Every square that touches one of a set.
#[inline(always)]
fn neighbours<L: Lanes>(set: L) -> L {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let beside = set
        .within(!COLUMN)
        .down(1)
        .or(set.within(!(COLUMN << 7)).up(1));
    beside.or(set.or(beside).up(8)).or(set.or(beside).down(8))
}

/// What [`Outlook`](super::Outlook) holds, in its order.
#[inline(always)]
pub(super) fn outlook<L: Lanes>(mover: L, opponent: L, empty: L) -> [L; 3] {
    let moves = moves(mover, opponent);
    [
        moves,
        neighbours(opponent).and(empty),
        moves.without(neighbours(empty)),
    ]
}
