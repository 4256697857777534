//! What a player sees on a board of discs: frontiers, walls, safe moves, edges and regions.

use tabuleiro_rules::disc::bits::{self, AXES, Bits};
use tabuleiro_rules::disc::{Action, Flanking, Position, Square};
use tabuleiro_rules::{Rules, Seat, Side};

use crate::Ranked;
use crate::discs::Terrain;

/// How many moves of an expected line a player can follow.
const HORIZON: usize = 8;

/// A move and the play that is expected after it.
pub(super) struct Course {
    pub mover: Seat,
    pub terrain: Terrain,
    /// The move first.
    pub actions: Vec<Action>,
    /// The position after each of them.
    pub positions: Vec<Position>,
}

impl Course {
    pub(super) fn new(start: &Position, ranked: &Ranked) -> Course {
        let (mut position, mut actions, mut positions) = (start.clone(), Vec::new(), Vec::new());
        let line = std::iter::once(&ranked.action).chain(&ranked.line);
        for action in line.map_while(|it| it.as_disc()).take(HORIZON + 1) {
            if position.apply(action).is_err() {
                break;
            }
            actions.push(*action);
            positions.push(position.clone());
        }
        Course {
            mover: start.seat_to_move(),
            terrain: Terrain::of(start),
            actions,
            positions,
        }
    }

    /// The square of the move, or of the one so many moves later.
    pub(super) fn square(&self, later: usize) -> Bits {
        self.actions
            .get(later)
            .and_then(|it| it.target())
            .map_or(0, Square::bit)
    }

    /// The mover's seat, and the one that answers it.
    pub(super) fn seats(&self) -> [Seat; 2] {
        [
            self.mover,
            Seat::ALL[(self.mover.index() + 1) % self.positions[0].seats()],
        ]
    }

    /// The squares that a seat may play without laying a corner open.
    pub(super) fn safe_moves(&self, position: &Position, seat: Seat) -> Bits {
        let [_, traps] = self.terrain.beside_corners(position.empty());
        position.mobility(seat) & !traps
    }

    /// The discs that score for a side and can never be flipped.
    pub(super) fn stable(&self, position: &Position, side: Side) -> Bits {
        let board = position.board();
        // Where lines go by colour, a disc turns over whichever face it shows.
        if position.ruleset().flanking == Flanking::Colour {
            return 0;
        }
        let stable = self.terrain.stable(board.faces, position.empty()) | board.immutable;
        stable & scoring(position, side)
    }
}

pub(super) fn discs(position: &Position, side: Side) -> Bits {
    position.board().faces[side.index()]
}

pub(super) fn scoring(position: &Position, side: Side) -> Bits {
    discs(position, side) & position.scoring_discs(side)
}

/// A side's discs that touch an empty square.
pub(super) fn frontier(position: &Position, side: Side) -> Bits {
    discs(position, side) & bits::neighbours(position.empty())
}

/// The part of a set that is joined to a square, side by side.
pub(super) fn region(set: Bits, mut from: Bits) -> Bits {
    loop {
        let wider = from | bits::orthogonal_neighbours(from) & set;
        if wider == from {
            return from;
        }
        from = wider;
    }
}

/// A side's longest unbroken stretch of frontier.
pub(super) fn wall(position: &Position, side: Side) -> Bits {
    let frontier = frontier(position, side);
    let stretches = Square::all_in(frontier).map(|it| region(frontier, it.bit()));
    stretches.max_by_key(|it| it.count_ones()).unwrap_or(0)
}

/// The squares on an edge that have a disc of a set on either side.
pub(super) fn between(terrain: &Terrain, set: Bits) -> Bits {
    let rim = set & (terrain.edges | terrain.corners);
    let along = |&step: &i32| bits::shift(rim, step) & bits::shift(rim, -step);
    AXES[..2].iter().map(along).fold(0, |all, it| all | it) & terrain.edges
}

/// Five discs of a side along an edge, with an empty corner at one end and two empty squares at the other.
pub(super) fn unbalanced(terrain: &Terrain, position: &Position, side: Side) -> Bits {
    let (own, empty) = (discs(position, side) & terrain.edges, position.empty());
    let mut found = 0;
    for corner in Square::all_in(terrain.corners & empty) {
        for step in AXES[..2].iter().flat_map(|&step| [step, -step]) {
            let at = |distance: i32| bits::shift(corner.bit(), distance * step);
            let five = (1..=5).map(at).fold(0, |all, it| all | it);
            if (five & own).count_ones() == 5 && ((at(6) | at(7)) & empty).count_ones() == 2 {
                found |= five;
            }
        }
    }
    found
}

/// The most squares of a region in which parity counts.
const SMALL_REGION: u32 = 7;

/// Whether an empty square is in a region that a seat cannot enter.
pub(super) fn is_reserved(position: &Position, square: Bits, seat: Seat) -> bool {
    square != 0 && region(position.empty(), square) & position.mobility(seat) == 0
}

/// The small regions of an odd size that a seat can enter, and so expect the last move in: how many, and their squares.
pub(super) fn odd_regions(position: &Position, seat: Seat) -> (u32, Bits) {
    let regions =
        Square::all_in(position.mobility(seat)).map(|it| region(position.empty(), it.bit()));
    let odd = regions.filter(|it| it.count_ones() % 2 == 1 && it.count_ones() <= SMALL_REGION);
    odd.fold((0, 0), |(count, all), it| {
        (count + u32::from(all & it == 0), all | it)
    })
}
