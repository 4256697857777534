use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Bitboard};

use super::{booked_player, position, random_boards, random_game, trained_player};
use crate::reversi::Analysis;
use crate::reversi::openings::position_after;
use crate::reversi::symmetry::{canonical, image, reflect};
use crate::{Level, Ranked, Search, Stop};

#[test]
fn a_board_is_reflected_as_its_squares_are() {
    for (square, symmetry) in (0..512).map(|both| (both / 8, both % 8)) {
        let alone = |square: u32| Bitboard {
            mover: 1 << square,
            opponent: !(1 << square),
        };
        assert_eq!(
            image(alone(square), symmetry),
            alone(reflect(square, symmetry))
        );
    }
}

/// Each value with the position that its line ends in, which must be legal all the way.
fn outcomes(board: Bitboard, ranking: &[Ranked<Action>]) -> Vec<(f32, (u64, u64))> {
    let outcome = |ranked: &Ranked<Action>| {
        let mut end = position(board);
        for action in [&ranked.action].into_iter().chain(&ranked.line) {
            end.apply(action).unwrap();
        }
        (ranked.value, canonical(end.to_bitboard().unwrap()))
    };
    ranking.iter().map(outcome).collect()
}

#[test]
fn every_orientation_has_the_same_values_and_lines() {
    let (mut player, stop) = (booked_player(), Stop::default());
    let mut analysis = Analysis::new(6);
    analysis.moves = 3;
    let reported = position_after("f5d6c3d3c4f4c5b3c2b4e3e6c6f6a5a4b5a6d7c7");
    let boards = random_game(1).take(58).step_by(7);
    for board in boards.chain([position_after("f5f6"), reported]) {
        let mut judge = |board| {
            let rankings = [Level::Hard, Level::Master].map(|level| {
                let mut search = Search::new(level, 0);
                search.effort = 0.003;
                let ranking = player.rank(&position(board), &search, &stop).unwrap();
                assert_eq!(ranking.len(), position(board).legal_actions().len());
                outcomes(board, &ranking)
            });
            let report = player.analyse(board, &analysis, &stop, |_| {}).unwrap();
            (rankings, outcomes(board, &report.ranking))
        };
        let expected = judge(board);
        for symmetry in 1..8 {
            assert_eq!(judge(image(board, symmetry)), expected, "{board:?}");
        }
    }
}

#[test]
fn moves_that_mirror_each_other_have_one_value() {
    let mut search = Search::new(Level::Master, 0);
    search.effort = 0.01;
    let start = position(position_after(""));
    let ranking = trained_player()
        .rank(&start, &search, &Stop::default())
        .unwrap();
    let values: Vec<_> = ranking.iter().map(|ranked| ranked.value).collect();
    assert_eq!(values, [values[0]; 4]);
}

#[test]
fn an_odd_depth_does_not_flatter_the_mover() {
    let mut player = trained_player();
    let gain = |board| {
        let [even, odd] = [6, 7].map(|depth| {
            let report = player.analyse(board, &Analysis::new(depth), &Stop::default(), |_| {});
            report.unwrap().ranking[0].value
        });
        odd - even
    };
    let mean = random_boards(36).take(60).map(gain).sum::<f32>() / 60.0;
    assert!(mean.abs() < 0.7, "{mean}");
}

#[test]
fn a_search_that_runs_out_compares_its_moves_at_one_depth() {
    let (mut player, stop) = (trained_player(), Stop::default());
    let position = position(random_boards(40).next().unwrap());
    // The budgets grow slowly, so that several end within each round.
    let mut rankings: Vec<_> = (0..12)
        .map(|step| {
            let mut search = Search::new(Level::Master, 0);
            search.effort = 0.002 + 0.0003 * step as f32;
            let ranking = player.rank(&position, &search, &stop).unwrap();
            ranking.iter().map(|it| it.value).collect::<Vec<_>>()
        })
        .collect();
    rankings.dedup();
    assert!((2..=4).contains(&rankings.len()), "{rankings:?}");
}
