//! What the evaluation looks at in a position.

use tabuleiro_rules::disc::bits::{self, Bits};
use tabuleiro_rules::disc::{
    BONUS_POINTS, Colour, Flanking, Goal, IDLE_TURN_LIMIT, Phase, Position, Square, Stock,
};
use tabuleiro_rules::{Rules, Seat};

use super::terrain::Terrain;

/// How many features describe one side.
const PER_SIDE: usize = 18;

/// The mover's features, the other side's, and four of the whole position.
pub(super) const COUNT: usize = 2 * PER_SIDE + 4;

pub(super) type Features = [f32; COUNT];

/// The features of an unfinished position, as the side to move sees it.
#[inline]
pub(super) fn of(position: &Position, terrain: &Terrain) -> Features {
    let mover = position.seat_to_move();
    let seats = [mover, later_seat(position, mover, 1)];
    let ([own, other], shared) = match position.ruleset().goal {
        Goal::King => siege(position, seats),
        _ => flanking(position, terrain, seats),
    };
    let mut features = [0.0; COUNT];
    features[..PER_SIDE].copy_from_slice(&own);
    features[PER_SIDE..2 * PER_SIDE].copy_from_slice(&other);
    features[2 * PER_SIDE..].copy_from_slice(&shared);
    features
}

type Parts = ([[f32; PER_SIDE]; 2], [f32; 4]);

/// For the games that count discs.
fn flanking(position: &Position, terrain: &Terrain, seats: [Seat; 2]) -> Parts {
    let (board, rules, empty) = (position.board(), position.ruleset(), position.empty());
    let (stable, nearly_stable) = if rules.flanking == Flanking::Colour {
        let colours = [Colour::Red, Colour::Blue].map(|colour| board.colours[colour.index()]);
        let [once, twice] = terrain.exposed_by_colour(colours, empty);
        (!once, once & !twice)
    } else {
        (
            terrain.stable(board.faces, empty) | board.immutable,
            terrain.edges,
        )
    };
    let [edge_traps, open_traps] = terrain.beside_corners(empty);
    let frontier = bits::neighbours(empty);
    let beside_bonuses = bits::neighbours(board.bonuses);
    let side_of = |seat: Seat| {
        let side = seat.side();
        let shown = board.faces[side.index()];
        let scoring = shown & position.scoring_discs(side);
        // In Dominio a player's lines hang on the colour that it places, whichever face shows.
        let held = match rules.goal {
            Goal::Discs if rules.coloured => board.colours[side.index() * Colour::Blue.index()],
            _ => shown,
        };
        let anchors = if rules.flanking == Flanking::Colour {
            held
        } else {
            shown
        };
        let moves = position.mobility(seat);
        [
            count(scoring),
            count(scoring & stable),
            count(scoring & nearly_stable),
            count(shown & held),
            count(anchors & stable),
            count(anchors & terrain.corners),
            count(held & (terrain.corners | terrain.edges)),
            count(anchors & edge_traps),
            count(anchors & open_traps),
            count(anchors & frontier),
            count(anchors).min(4.0),
            count(moves).sqrt(),
            count(moves & !edge_traps & !open_traps).sqrt(),
            flag(moves & terrain.corners != 0),
            count(moves & board.bonuses),
            count(shown & beside_bonuses) + count(shown & board.immutable & terrain.edges),
            f32::from(position.bonuses(side)) * BONUS_POINTS as f32,
            reserve(position, seat),
        ]
    };
    let odd = flag(empty.count_ones() % 2 == 1);
    let shared = [1.0, odd, count(board.grey), count(terrain.corners & empty)];
    (seats.map(side_of), shared)
}

/// The pieces in hand that are worth keeping: immutables, or discs of the colour that counts.
fn reserve(position: &Position, seat: Seat) -> f32 {
    let stock = position
        .chosen_colour()
        .map_or(Stock::Immutable, Stock::Colour);
    position.in_hand(seat, stock).into()
}

/// For Acoso, where only the squares around the kings count.
fn siege(position: &Position, seats: [Seat; 2]) -> Parts {
    let (board, empty) = (position.board(), position.empty());
    let idle = f32::from(position.idle_turns()) / f32::from(IDLE_TURN_LIMIT);
    let frontier = bits::neighbours(empty);
    let counted = match position.ruleset().orthogonal {
        true => bits::orthogonal_neighbours,
        false => bits::neighbours,
    };
    let side_of = |seat: Seat| {
        let side = seat.side();
        let (own, enemy) = (board.faces[side.index()], board.faces[side.other().index()]);
        let friendly = position.ruleset().area() & !enemy & !board.kings_of(side.other());
        // A king that is still in hand is in no danger, so it is never the worse off.
        let room_of = |seat| {
            position
                .king(seat)
                .map_or(8.0, |_| count(position.king_room(seat)))
        };
        let partner = later_seat(position, seat, 2);
        let [worse, better] = if room_of(partner) < room_of(seat) {
            [partner, seat]
        } else {
            [seat, partner]
        };
        let king = position.king(worse).map_or(0, Square::bit);
        let (room, around) = (room_of(worse), position.king_room(worse));
        let steps = bits::neighbours(king) & empty;
        let rooms = Square::all_in(steps).map(|to| count(counted(to.bit()) & friendly));
        let best_step = rooms.reduce(f32::max).unwrap_or(room);
        let near = bits::neighbours(bits::neighbours(king));
        let kings = board.kings_of(side);
        [
            room / 8.0,
            1.0 / room.max(1.0),
            flag(room <= 1.0),
            room * idle / 8.0,
            room_of(better) / 8.0,
            count(around & own) / 8.0,
            count(around & own & !frontier) / 8.0,
            count(counted(kings) & own) / 8.0,
            best_step / 8.0,
            1.0 / best_step.max(1.0),
            flag(steps == 0),
            flag(steps == 0) * room / 8.0,
            count(steps).sqrt() / 3.0,
            count(near & own) / 16.0,
            count(near & enemy) / 16.0,
            count(near & empty) / 16.0,
            count(near & !position.ruleset().area()) / 16.0,
            count(own) / 48.0,
        ]
    };
    let placing_kings = flag(position.phase() == Phase::PlaceKing);
    (seats.map(side_of), [1.0, idle, placing_kings, 0.0])
}

/// The seat that plays so many turns after another.
fn later_seat(position: &Position, seat: Seat, turns: usize) -> Seat {
    // The number of seats is a power of two.
    Seat::ALL[(seat.index() + turns) & (position.seats() - 1)]
}

#[inline(always)]
fn count(set: Bits) -> f32 {
    // Most sets are empty in most games, and a stock build has no instruction that counts bits.
    if set == 0 {
        0.0
    } else {
        set.count_ones() as f32
    }
}

fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}
