//! What a disc game tells the features.

use tabuleiro_rules::Illegal;
use tabuleiro_rules::disc::{self, Cell, Piece, Position, Square, Variant};
use tabuleiro_rules::{Action, Ending, Rules, Side};

use super::names::{action_name, piece_name};
use crate::base::{Phrase, Words, t};
use crate::games::Feat;
use crate::games::answers::{Ended, Family};
use crate::play::{Session, Spot};

/// Walls can shut the centre in, so a game on a map of one's own counts only if it lasts so many plies.
const SHORTEST_ON_OWN_MAP: usize = 30;

impl Family for Position {
    fn action_name(&self, action: Action) -> Option<Phrase> {
        Some(action_name(self.seat_to_move(), *action.as_disc()?))
    }

    fn instruction(&self, action: Action, words: &Words) -> Option<String> {
        let action = *action.as_disc()?;
        let square = action.target().map_or(String::new(), |it| it.to_string());
        Some(match action {
            disc::Action::Place { placed, .. } if placed.stock().is_some() => {
                t!(
                    words,
                    "learn-show-piece",
                    square = square,
                    piece = piece_name(placed)
                )
            }
            _ => t!(words, "learn-show-square", square = square),
        })
    }

    fn read_move(&self, text: &str) -> Option<Result<Action, Illegal>> {
        let action = text.replace([' ', '→'], "-").parse::<disc::Action>().ok();
        action
            .filter(|it| it.target().is_some())
            .map(|it| Ok(it.into()))
    }

    fn spots(&self, action: Action) -> Vec<Spot> {
        Vec::from_iter(
            action
                .as_disc()
                .and_then(|it| it.target())
                .map(Spot::Square),
        )
    }

    fn ended(&self, own: Side) -> Option<Ended> {
        let outcome = self.outcome()?;
        let is_own = |&square: &Square| self.cell(square) == Cell::Piece(Piece::Disc(own));
        let is_corner = |at: &Square| at.col().is_multiple_of(7) && at.row().is_multiple_of(7);
        let held = || self.squares().filter(is_own);
        let mut feats = vec![
            (Feat::Discs, held().count() as u32),
            (Feat::Corners, held().filter(is_corner).count() as u32),
        ];
        feats.retain(|_| self.variant() == Variant::Reversi);
        Some(Ended {
            number: 1,
            winner: outcome.winner,
            given_up: outcome.ending == Ending::Resigned,
            feats,
        })
    }

    fn has_usual_terms(&self, session: &Session) -> bool {
        let lasted = session.game().ply() >= SHORTEST_ON_OWN_MAP;
        session.game().setup().as_disc().is_some_and(|setup| {
            let own_map = setup.custom_map().filter(|map| map.name().is_none());
            setup.custom_start().is_none()
                && own_map.is_none_or(|map| lasted && map.check_limits().is_ok())
        })
    }
}
