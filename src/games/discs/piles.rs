//! The piles that a game keeps off the board, and how large each is.

use tabuleiro_rules::disc::{Cell, Event, Phase, Piece, Position, Stock};
use tabuleiro_rules::{Game, Rules, Seat, Side};

use super::shown::Thing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pile {
    /// Ordinary discs, of which the rules never run out.
    Discs(Side),
    Hand(Seat, Stock),
    King(Seat),
    Bonuses(Side),
}

/// A game's piles with the most that each holds: side by side, and leaning discs first.
pub(crate) fn dealt(game: &Game) -> Vec<(Pile, usize)> {
    let Some(start) = game.position_at(0).as_disc() else {
        return Vec::new();
    };
    let mut piles = Vec::new();
    if !start.ruleset().coloured {
        piles.extend(Side::BOTH.map(Pile::Discs).into_iter().zip(shares(start)));
    }
    for seat in Seat::ALL.into_iter().take(start.seats()) {
        let hand = start.hand(seat).into_iter();
        piles.extend(hand.map(|(stock, size)| (Pile::Hand(seat, stock), size.into())));
        piles.extend((start.phase() == Phase::PlaceKing).then_some((Pile::King(seat), 1)));
    }
    let bonuses = start.squares().filter(|&at| start.cell(at) == Cell::Bonus);
    let bonuses = bonuses.count();
    piles.extend(Side::BOTH.map(|side| (Pile::Bonuses(side), bonuses)));
    piles.retain(|&(_, size)| size > 0);
    piles.sort_by_key(|&(pile, _)| (pile.side(), !pile.leans()));
    piles
}

/// Enough ordinary discs to fill the board, shared between the sides.
fn shares(start: &Position) -> [usize; 2] {
    let empty = start
        .squares()
        .filter(|&square| matches!(start.cell(square), Cell::Empty | Cell::Bonus))
        .count();
    [empty.div_ceil(2), empty / 2]
}

/// The ordinary discs that are left at the cursor. A side that runs out takes from the other's.
fn discs_left(game: &Game) -> [usize; 2] {
    let mut left = game.position_at(0).as_disc().map_or([0; 2], shares);
    let played = game.line()[..game.ply()].iter();
    for event in played.flat_map(|step| step.events()) {
        if let Some(&Event::Placed {
            piece: Piece::Disc(side),
            ..
        }) = event.as_disc()
        {
            let side = [side.other(), side][usize::from(left[side.index()] > 0)];
            left[side.index()] = left[side.index()].saturating_sub(1);
        }
    }
    left
}

impl Pile {
    pub(crate) fn side(self) -> Side {
        match self {
            Pile::Discs(side) | Pile::Bonuses(side) => side,
            Pile::Hand(seat, _) | Pile::King(seat) => seat.side(),
        }
    }

    /// Whether its pieces lean on each other in a row, or each has a place of its own.
    pub(crate) fn leans(self) -> bool {
        matches!(self, Pile::Discs(_) | Pile::Hand(_, Stock::Colour(_)))
    }

    /// What it is made of.
    pub(crate) fn thing(self) -> Thing {
        let side = self.side();
        Thing::Piece(match self {
            Pile::Discs(_) => Piece::Disc(side),
            Pile::Hand(_, Stock::Immutable) => Piece::Immutable(side),
            Pile::Hand(_, Stock::Colour(colour)) => Piece::Coloured { colour, face: side },
            Pile::King(seat) => Piece::King(seat),
            Pile::Bonuses(_) => return Thing::Bonus,
        })
    }

    /// Whether a thing belongs in it, whichever way up.
    pub(crate) fn takes(self, thing: Thing) -> bool {
        self.thing().is_same_body(thing)
    }

    /// How many it holds at the game's cursor.
    pub(crate) fn count(self, game: &Game) -> usize {
        let count = |position: &Position| match self {
            Pile::Discs(side) => discs_left(game)[side.index()],
            Pile::Hand(seat, stock) => position.in_hand(seat, stock).into(),
            Pile::King(seat) => position.king(seat).is_none().into(),
            Pile::Bonuses(side) => position.bonuses(side).into(),
        };
        game.position().as_disc().map_or(0, count)
    }
}
