//! Facts about a play or a cube decision in backgammon.

use tabuleiro_rules::backgammon::{Action, BAR, Board, Dice, OFF, Position};
use tabuleiro_rules::{Rules, Side};

use super::Fact;

/// The points that block or anchor, the most prized first.
const GOOD_POINTS: [u8; 10] = [5, 20, 4, 21, 7, 6, 18, 22, 3, 8];

/// How many more shots are worth a word.
const SHOT_GAP: u32 = 2;

/// How a side's legal action differs from the best, the weightiest first.
pub(super) fn compare(position: &Position, side: Side, played: Action, best: Action) -> Vec<Fact> {
    let before = position.board();
    if position.dice().is_none() {
        let [own, other] = [side, side.other()].map(|side| before.pips(side));
        return Vec::from_iter(before.is_race().then_some(Fact::Race { own, other }));
    }
    let boards = [played, best].map(|action| {
        let mut next = position.clone();
        next.apply(&action).map_or(*before, |_| *next.board())
    });
    let hit = |after: &Board| {
        let blots = |board: &Board, point| board.count(side.other(), BAR - point);
        (1..BAR).rfind(|&point| blots(after, point) < blots(before, point))
    };
    let holds = |board: &Board, point| board.count(side, point) >= 2;
    let made = |after: &Board| {
        GOOD_POINTS
            .into_iter()
            .find(|&p| holds(after, p) && !holds(before, p))
    };
    let only_best = |find: &dyn Fn(&Board) -> Option<u8>| {
        find(&boards[1]).filter(|_| find(&boards[0]).is_none())
    };
    let given_up = GOOD_POINTS
        .into_iter()
        .find(|&p| holds(before, p) && holds(&boards[1], p) && !holds(&boards[0], p));
    let contact = !before.is_race();
    let shots = boards.map(|board| shots(&board, side));
    let off = boards.map(|board| board.count(side, OFF) - before.count(side, OFF));
    let facts = [
        only_best(&hit).map(|point| Fact::MissesHit { point }),
        (shots[0] >= shots[1] + SHOT_GAP).then_some(Fact::Shots {
            played: shots[0],
            best: shots[1],
        }),
        only_best(&made)
            .filter(|_| contact)
            .map(|point| Fact::MissesPoint { point }),
        given_up
            .filter(|_| contact)
            .map(|point| Fact::GivesUpPoint { point }),
        (off[0] < off[1]).then_some(Fact::BearsOffFewer {
            played: off[0],
            best: off[1],
        }),
    ];
    facts.into_iter().flatten().collect()
}

/// How many of the opponent's 36 rolls can legally hit one of a side's blots.
fn shots(board: &Board, side: Side) -> u32 {
    let hits = |dice| {
        let plays = board.plays(side.other(), dice);
        plays
            .iter()
            .any(|(_, after)| after.count(side, BAR) > board.count(side, BAR))
    };
    Dice::distinct()
        .filter(|&(dice, _)| hits(dice))
        .map(|(_, odds)| odds)
        .sum()
}
