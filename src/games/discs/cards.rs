//! What each side's card says: its score, and what that is made of.

use bevy::prelude::*;
use tabuleiro_phrases::colour_name;
use tabuleiro_rules::disc::{BONUS_POINTS, Cell, Colour, Goal, Piece, Position, Stock};
use tabuleiro_rules::{Rules, Seat, Side};

use super::names::side_name;
use super::tally::Tally;
use super::{is_played, paint_piece};
use crate::base::{Phrase, Words, phrase};
use crate::play::Session;
use crate::shell::catalogue::option_names;
use crate::shell::hud::{self, Card, Cards};
use crate::ui::{AddSection, Ui};

pub(super) fn plugin(app: &mut App) {
    app.sections_if(is_played)
        .add(hud::PLAYERS, 0, players)
        .add(hud::PLAYERS, 1, terms);
}

fn players(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    (words, tally): (Res<Words>, Res<Tally>),
    table: Cards,
) {
    let Some(position) = session.position().as_disc() else {
        return;
    };
    let card = |side: Side| Card {
        name: words.say(&side_name(position, side)),
        score: tally
            .0
            .map(|score| score[side.index()].to_string())
            .unwrap_or_default(),
        detail: detail(position, side).map(|detail| words.say(&detail)),
        active: position.outcome().is_none() && position.seat_to_move().side() == side,
    };
    hud::player_cards(
        ui,
        &table,
        Side::BOTH.map(card),
        |painter, side, centre, radius| {
            paint_piece(painter, centre, radius, emblem(position, side))
        },
    );
}

fn terms(InMut(ui): InMut<Ui>, session: Res<Session>, words: Res<Words>) {
    let options: Vec<_> = option_names(session.game().setup())
        .iter()
        .map(|it| words.say(it))
        .collect();
    if !options.is_empty() {
        hud::terms_line(ui, &options.join(" · "));
    }
}

/// The colour of a seat's first pile.
fn colour_held(position: &Position, seat: Seat) -> Option<Colour> {
    match position.hand(seat).first() {
        Some(&(Stock::Colour(colour), _)) => Some(colour),
        _ => None,
    }
}

/// The piece that stands for a side: its king, or a disc that it scores.
fn emblem(position: &Position, side: Side) -> Piece {
    let colour = position.chosen_colour();
    match colour.or(colour_held(position, side.seat())) {
        _ if position.ruleset().goal == Goal::King => Piece::King(side.seat()),
        Some(colour) => Piece::Coloured { colour, face: side },
        None => Piece::Disc(side),
    }
}

fn detail(position: &Position, side: Side) -> Option<Phrase> {
    let (seat, rules) = (side.seat(), position.ruleset());
    let score = position.score().map(|score| score[side.index()]);
    let has_bonuses = Side::BOTH.iter().any(|&side| position.bonuses(side) > 0)
        || position
            .squares()
            .any(|at| position.cell(at) == Cell::Bonus);
    Some(match (rules.goal, position.hand(seat).first()) {
        (Goal::King, _) => match score {
            Some(free) => phrase!(
                "card-king",
                free = free,
                all = if rules.orthogonal { 4 } else { 8 }
            ),
            None => phrase!("card-kings-unplaced"),
        },
        (Goal::Colour(colour), _) => phrase!("card-colour", colour = colour_name(colour)),
        (Goal::OwnColours, _) => {
            let partner = Seat::ALL[seat.index() + 2];
            phrase!(
                "card-colours",
                first = colour_name(colour_held(position, seat)?),
                second = colour_name(colour_held(position, partner)?)
            )
        }
        (Goal::Discs, Some(&(Stock::Immutable, left))) => phrase!("card-immutables", left = left),
        (Goal::Discs, Some(&(Stock::Colour(colour), left))) => {
            phrase!("card-hand", colour = colour_name(colour), left = left)
        }
        (Goal::Discs, None) if has_bonuses => {
            let bonuses = u32::from(position.bonuses(side));
            let discs = score? - BONUS_POINTS * bonuses;
            phrase!("card-bonuses", discs = discs, bonuses = bonuses)
        }
        (Goal::Discs, None) => return None,
    })
}
