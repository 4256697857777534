//! What one step of a backgammon play is worth: as much as the best play that can still follow it.

use tabuleiro_rules::backgammon::{BAR, Board, Draft, Position};
use tabuleiro_rules::{Action, Rules};

/// A step that can be taken now, with the index in the ranking of the best play through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub from: u8,
    pub to: u8,
    pub best: usize,
}

pub(crate) fn prospects(position: &Position, draft: &Draft, ranking: &[Action]) -> Vec<Prospect> {
    let result = |action: &Action| {
        let mut after = position.clone();
        after.apply(action.as_backgammon()?).ok()?;
        Some(*after.board())
    };
    let results: Vec<_> = ranking.iter().map(result).collect();
    let prospect = |(from, to, next): (u8, u8, Draft)| {
        let follows = |result: &Option<Board>| result.is_some_and(|board| reaches(&next, &board));
        let best = results.iter().position(follows)?;
        Some(Prospect { from, to, best })
    };
    steps(draft, usize::MAX).filter_map(prospect).collect()
}

/// Each step by at most so many dice, with the draft that it leaves.
fn steps(draft: &Draft, dice: usize) -> impl Iterator<Item = (u8, u8, Draft)> {
    draft.sources().into_iter().flat_map(move |from| {
        let targets = draft
            .targets(from)
            .into_iter()
            .filter(move |it| it.route.len() <= dice);
        targets.filter_map(move |target| {
            let mut next = draft.clone();
            next.step(from, target.to).ok()?;
            Some((from, target.to, next))
        })
    })
}

/// Whether the dice that are left can be played so that they give a board.
fn reaches(draft: &Draft, goal: &Board) -> bool {
    if !is_on_the_way(draft, goal) {
        return false;
    }
    match draft.is_complete() {
        true => draft.board() == goal,
        false => steps(draft, 1).any(|(.., next)| reaches(&next, goal)),
    }
}

/// Checkers only go forward, and hits are not undone. This rules out nearly every goal at once.
fn is_on_the_way(draft: &Draft, goal: &Board) -> bool {
    let (side, board) = (draft.side(), draft.board());
    let mut spare = 0;
    let has_enough_behind = |place| {
        spare += i32::from(board.count(side, place)) - i32::from(goal.count(side, place));
        spare >= 0
    };
    (1..=BAR).rev().all(has_enough_behind)
        && (1..BAR).all(|point| board.count(side.other(), point) >= goal.count(side.other(), point))
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::Game;

    use super::*;

    /// Whatever the order of the ranking, each step is worth the first play that brute force finds.
    #[test]
    fn a_step_leads_to_the_best_play_through_it() {
        fn results(draft: &Draft) -> Vec<Board> {
            match draft.is_complete() {
                true => vec![*draft.board()],
                false => steps(draft, 1)
                    .flat_map(|(.., next)| results(&next))
                    .collect(),
            }
        }
        for id in [
            "XGID=-b----E-C---eE---c-e----B-:0:0:1:61:0:0:0:0:10",
            "XGID=-b----E-C---eE---c-e----B-:0:0:1:33:0:0:0:0:10",
            "XGID=-a--a-E-C--adE---c-da---B-:0:0:1:42:0:0:0:0:10",
        ] {
            let game = Game::new(
                tabuleiro_rules::backgammon::Setup::from_id(id)
                    .unwrap()
                    .into(),
            );
            let position = game.position().as_backgammon().unwrap();
            let ranking = game.position().legal_actions();
            let boards: Vec<_> = (position.legal_actions().iter())
                .map(|action| {
                    let mut after = position.clone();
                    after.apply(action).unwrap();
                    *after.board()
                })
                .collect();
            let draft = position.draft().unwrap();
            let expected: Vec<_> = steps(&draft, usize::MAX)
                .map(|(from, to, next)| {
                    let reached = results(&next);
                    let best = boards
                        .iter()
                        .position(|board| reached.contains(board))
                        .unwrap();
                    Prospect { from, to, best }
                })
                .collect();
            assert!(expected.len() > 5);
            assert_eq!(prospects(position, &draft, &ranking), expected, "{id}");
        }
    }
}
