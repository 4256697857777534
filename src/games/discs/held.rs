//! What the player is about to play: a piece from the hand, or one that is to move on the board.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Action, Colour, Illegal, Phase, Placed, Position, Square, Stock};
use tabuleiro_rules::{Rules, Seat, Side};

use super::Scene;
use super::geometry::Geometry;
use crate::play::{HalfMove, Hint, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>();
    app.add_systems(Update, (new_turn, take_hint).chain().in_set(Scene::Board));
    app.add_systems(Last, tell.run_if(resource_exists::<Geometry>));
}

#[derive(Resource, Default)]
pub(crate) struct Held {
    /// The piece that would be placed.
    pub piece: Option<Placed>,
    /// The square of the piece that would move.
    pub from: Option<Square>,
    legal: Vec<Action>,
    /// The colour that each seat chose last, which it holds again on its next turn.
    colours: [Option<Colour>; 4],
}

/// Every disc that a seat could ever choose between, its own face first.
pub(crate) fn choices(position: &Position, seat: Seat) -> Vec<Placed> {
    let (rules, side) = (position.ruleset(), seat.side());
    let faces = [side, side.other()].into_iter();
    let in_hand = |face: Side| {
        let hand = position.hand(seat).into_iter();
        hand.map(move |(stock, _)| match stock {
            Stock::Immutable => Placed::Immutable,
            Stock::Colour(colour) => Placed::Coloured { colour, face },
        })
    };
    let ordinary = (!rules.coloured).then_some(Placed::Disc);
    ordinary
        .into_iter()
        .chain(
            faces
                .take(1 + usize::from(rules.either_face))
                .flat_map(in_hand),
        )
        .collect()
}

fn placed_by(action: &Action) -> Option<Placed> {
    match *action {
        Action::Place { placed, .. } => Some(placed),
        _ => None,
    }
}

fn sorted(squares: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut squares: Vec<_> = squares.collect();
    squares.sort();
    squares.dedup();
    squares
}

impl Held {
    /// Whether a piece has a legal square.
    pub(crate) fn can_play(&self, piece: Placed) -> bool {
        self.legal
            .iter()
            .filter_map(placed_by)
            .any(|it| it == piece)
    }

    pub(crate) fn choose(&mut self, seat: Seat, piece: Placed) {
        self.piece = Some(piece);
        if let Placed::Coloured { colour, .. } = piece {
            self.colours[seat.index()] = Some(colour);
        }
    }

    /// Takes the next piece that can be played.
    pub(crate) fn alternate(&mut self, position: &Position) {
        let seat = position.seat_to_move();
        let mut playable = choices(position, seat);
        playable.retain(|&piece| self.can_play(piece));
        if let Some(at) = playable.iter().position(|&it| Some(it) == self.piece) {
            self.choose(seat, playable[(at + 1) % playable.len()]);
        }
    }

    /// Whether a piece has been picked up on the board, and another could be instead.
    pub(crate) fn can_put_down(&self) -> bool {
        self.from.is_some() && self.sources().len() > 1
    }

    /// The squares of the pieces that can move, in reading order.
    pub(crate) fn sources(&self) -> Vec<Square> {
        sorted(self.legal.iter().filter_map(|action| match *action {
            Action::Move { from, .. } => Some(from),
            _ => None,
        }))
    }

    /// Where what is held can go, in reading order.
    pub(crate) fn targets(&self) -> Vec<Square> {
        sorted(self.legal.iter().filter_map(|action| match *action {
            Action::Place { square, placed } if Some(placed) == self.piece => Some(square),
            Action::Move { from, to } if Some(from) == self.from => Some(to),
            _ => None,
        }))
    }

    /// Where some piece can be placed, in reading order.
    pub(crate) fn targets_of_any_piece(&self) -> Vec<Square> {
        let placements = self.legal.iter().filter(|it| placed_by(it).is_some());
        sorted(placements.filter_map(|action| action.target()))
    }

    /// What playing on a square would be, legal or not.
    ///
    /// # Errors
    ///
    /// Nothing is held, for this reason.
    pub(crate) fn action_on(&self, position: &Position, square: Square) -> Result<Action, Illegal> {
        let mut arrivals = self.legal.iter().filter(|it| it.target() == Some(square));
        match (self.piece, self.from, position.phase()) {
            (Some(placed), ..) => Ok(Action::Place { square, placed }),
            (_, Some(from), _) => Ok(Action::Move { from, to: square }),
            // A square that only one disc can reach needs no more saying.
            (.., Phase::Slide(colour)) => match (arrivals.next(), arrivals.next()) {
                (Some(&only), None) => Ok(only),
                _ => Err(Illegal::MustSlide(colour)),
            },
            (.., Phase::Roll) => Err(Illegal::MustRoll),
            (.., Phase::Over) => Err(Illegal::GameOver),
            _ => Err(Illegal::MustPass),
        }
    }
}

/// A turn starts with the player's own face up and the immutables in the tray.
fn new_turn(session: Res<Session>, mut held: ResMut<Held>, mut seen: Local<Option<u64>>) {
    if seen.replace(session.revision()) == Some(session.revision()) {
        return;
    }
    let Some(position) = session.position().as_disc() else {
        held.from = None;
        return;
    };
    let seat = position.seat_to_move();
    let liked = held.colours[seat.index()].or(position.chosen_colour());
    let oddness = |piece: &Placed| match *piece {
        Placed::Coloured { colour, face } => (face != seat.side(), Some(colour) != liked),
        other => (other == Placed::Immutable, false),
    };
    held.legal = position.legal_actions();
    held.piece = held.legal.iter().filter_map(placed_by).min_by_key(oddness);
    held.from = match held.sources()[..] {
        [only] => Some(only),
        _ => None,
    };
}

/// A hint puts its piece in the player's hand.
fn take_hint(hint: Res<Hint>, mut held: ResMut<Held>, mut seen: Local<Option<Action>>) {
    let action = hint.action().and_then(|action| action.as_disc().copied());
    match action.filter(|_| *seen != action) {
        Some(Action::Place { placed, .. }) => held.piece = Some(placed),
        Some(Action::Move { from, .. }) => held.from = Some(from),
        _ => {}
    }
    *seen = action;
}

fn tell(held: Res<Held>, mut half_move: ResMut<HalfMove>) {
    (half_move.holds_piece, half_move.has_step) = (held.can_put_down(), false);
}
