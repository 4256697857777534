//! Facts about a move in a game with kings.

use tabuleiro_rules::disc::{Action, DieFace, Phase, Position, Square};
use tabuleiro_rules::{Rules, Seat, Side};

use super::balance::Reason;
use super::{Fact, Place};
use crate::discs::after;

pub(super) fn winner(position: &Position) -> Option<Side> {
    position.outcome()?.winner
}

/// How the position after a move differs from that after a better one.
pub(super) fn compare(side: Side, results: [&Position; 2]) -> Vec<Reason> {
    let mut facts = Vec::new();
    let room = |of: Side, position: &Position| -> Vec<Place> {
        let seats = Seat::ALL
            .into_iter()
            .take(position.seats())
            .filter(|it| it.side() == of);
        seats
            .flat_map(|it| Square::all_in(position.king_room(it)))
            .map(Place::Square)
            .collect()
    };
    // A restless king has yet to step, so the risk is not known.
    if results.iter().all(|next| next.phase() == Phase::Roll) {
        let [played, best] = results.map(winning_faces);
        facts.extend(
            (played > best).then(|| (Fact::CaptureRisk { played, best }, room(side, results[0]))),
        );
    }
    if let [Some(played), Some(best)] = results.map(Rules::score) {
        let [(own, best_own), (other, best_other)] =
            [side, side.other()].map(|it| (played[it.index()], best[it.index()]));
        // Room that is bought with as much of the enemy's is no reason.
        if own + best_other < best_own + other {
            facts.extend((own < best_own).then(|| {
                (
                    Fact::OwnKingRoom {
                        played: own,
                        best: best_own,
                    },
                    room(side, results[0]),
                )
            }));
            facts.extend((other > best_other).then(|| {
                (
                    Fact::EnemyKingRoom {
                        played: other,
                        best: best_other,
                    },
                    room(side.other(), results[0]),
                )
            }));
        }
    }
    facts
}

/// How many of the die's faces give the player on roll a move that wins.
fn winning_faces(position: &Position) -> u32 {
    let side = position.seat_to_move().side();
    let wins = |face| {
        let rolled = after(position, Action::Die(face));
        rolled
            .legal_actions()
            .into_iter()
            .any(|action| winner(&after(&rolled, action)) == Some(side))
    };
    DieFace::ODDS
        .into_iter()
        .filter(|&(face, _)| wins(face))
        .map(|(_, odds)| odds)
        .sum()
}
