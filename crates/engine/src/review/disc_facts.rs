//! Facts about a move in a disc game.

use tabuleiro_rules::disc::bits::{self, Bits};
use tabuleiro_rules::disc::{Action, DieFace, Goal, Phase, Position, Square};
use tabuleiro_rules::{Rules, Seat, Side};

use super::Fact;
use crate::discs::{Terrain, after};

/// How much worse the balance of moves must be to be worth a word.
const MOBILITY_GAP: i64 = 3;

/// How a legal move differs from the best, the weightiest first.
pub(super) fn compare(position: &Position, played: Action, best: Action) -> Vec<Fact> {
    let side = position.seat_to_move().side();
    let results = [played, best].map(|action| after(position, action));
    let winners = results.each_ref().map(winner);
    if winners[0] == Some(side.other()) && winners[1] != winners[0] {
        return vec![Fact::LosesAtOnce];
    }
    if winners[1] == Some(side) && winners[0] != winners[1] {
        return vec![Fact::MissesWin];
    }
    match position.ruleset().goal {
        Goal::King => about_kings(side, &results),
        _ => about_squares(position, [played, best], &results),
    }
}

fn winner(position: &Position) -> Option<Side> {
    position.outcome()?.winner
}

fn about_squares(position: &Position, actions: [Action; 2], results: &[Position; 2]) -> Vec<Fact> {
    let (terrain, mover) = (Terrain::of(position), position.seat_to_move());
    let [played, best] = actions.map(|action| action.target().map_or(0, Square::bit));
    let replies = results
        .each_ref()
        .map(|next| next.mobility(next.seat_to_move()));
    let first = |set: Bits| Square::all_in(set).next();
    // A square that the best move takes for itself is told as missed, not as given.
    let given = |prizes: Bits| first(prizes & replies[0] & !replies[1] & !best);
    let missed = |prizes: Bits| first(prizes & best).filter(|_| prizes & played == 0);
    let bonuses = position.board().bonuses;
    let [_, traps] = terrain.beside_corners(position.empty());
    let endangered = first(bits::neighbours(played) & terrain.corners & position.empty())
        .filter(|_| traps & played != 0 && traps & best == 0 && given(terrain.corners).is_none());
    let forces_pass = replies[0] != 0 && replies[1] == 0 && results[1].phase() != Phase::Over;
    let facts = [
        given(terrain.corners).map(|square| Fact::GivesCorner { square }),
        missed(terrain.corners).map(|square| Fact::MissesCorner { square }),
        missed(bonuses).map(|square| Fact::MissesBonus { square }),
        given(bonuses).map(|square| Fact::GivesBonus { square }),
        endangered.map(|square| Fact::BesideEmptyCorner { square }),
        forces_pass.then_some(Fact::MissesForcedPass),
        mobility(mover, results),
    ];
    facts.into_iter().flatten().collect()
}

fn mobility(mover: Seat, results: &[Position; 2]) -> Option<Fact> {
    let counts =
        |next: &Position| [mover, next.seat_to_move()].map(|seat| next.mobility(seat).count_ones());
    let [played, best] = results.each_ref().map(counts);
    let lead = |[own, other]: [u32; 2]| i64::from(own) - i64::from(other);
    (lead(played) < 0 && lead(best) - lead(played) >= MOBILITY_GAP)
        .then_some(Fact::Mobility { played, best })
}

fn about_kings(side: Side, results: &[Position; 2]) -> Vec<Fact> {
    let mut facts = Vec::new();
    // A restless king has yet to step, so the risk is not known.
    if results.iter().all(|next| next.phase() == Phase::Roll) {
        let [played, best] = results.each_ref().map(winning_faces);
        facts.extend((played > best).then_some(Fact::CaptureRisk { played, best }));
    }
    if let [Some(played), Some(best)] = results.each_ref().map(Rules::score) {
        let room = |side: Side| (played[side.index()], best[side.index()]);
        let (played, best) = room(side);
        facts.extend((played < best).then_some(Fact::OwnKingRoom { played, best }));
        let (played, best) = room(side.other());
        facts.extend((played > best).then_some(Fact::EnemyKingRoom { played, best }));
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
