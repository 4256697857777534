use tabuleiro_rules::disc::{Action, Bitboard};

use super::{position, random_boards, random_game, trained_player};
use crate::reversi::endgame::{Solver, stable_discs};
use crate::reversi::kernel::{Children, Choice, Kernel, Portable, with_best_kernel};
use crate::reversi::symmetry::image;
use crate::reversi::{Analysis, Player};
use crate::{Level, Search, Stop};

fn minimax(board: Bitboard) -> i32 {
    let values = Bitboard::indices(board.moves()).map(|square| -minimax(board.play(square)));
    values.max().unwrap_or_else(|| match board.pass().moves() {
        0 => board.final_margin(),
        _ => -minimax(board.pass()),
    })
}

/// Whether the mover can get `score` or more: minimax that stops at the first move that does.
fn reaches(board: Bitboard, score: i32) -> bool {
    match (board.moves(), board.pass().moves()) {
        (0, 0) => board.final_margin() >= score,
        (0, _) => !reaches(board.pass(), 1 - score),
        (moves, _) => {
            let mut children: Vec<_> = Bitboard::indices(moves).map(|at| board.play(at)).collect();
            children.sort_by_key(|child| child.moves().count_ones());
            children.into_iter().any(|child| !reaches(child, 1 - score))
        }
    }
}

fn after(board: Bitboard, action: Action) -> Bitboard {
    match action.target().and_then(Bitboard::index) {
        Some(square) => board.play(square),
        None => board.pass(),
    }
}

#[test]
fn every_kernel_agrees_with_the_portable_one() {
    for choice in Choice::all() {
        with_best_kernel!(kernel = choice => agrees_with_the_portable_one(kernel));
    }
}

fn children_in_order(kernel: impl Kernel, board: Bitboard) -> Vec<(Bitboard, u64)> {
    let mut children = Children::NONE;
    kernel.children(board, board.moves(), &mut children);
    let count = board.moves().count_ones();
    (0..count).map(|_| children.take_cheapest(kernel)).collect()
}

fn agrees_with_the_portable_one(kernel: impl Kernel) {
    for board in (0..300).flat_map(random_game) {
        if board.moves().count_ones() as usize <= Children::ROOM {
            assert_eq!(
                children_in_order(kernel, board),
                children_in_order(Portable, board)
            );
        }
        assert_eq!(kernel.moves(board), Portable.moves(board), "{board:?}");
        assert_eq!(kernel.moves_of_both(board), Portable.moves_of_both(board));
        let numbers = std::array::from_fn(|at| board.mover.rotate_left(3 * at as u32) as u16);
        assert_eq!(kernel.least(&numbers), Portable.least(&numbers));
        let four = [board, board.pass(), image(board, 1), image(board, 6).pass()];
        let (movers, opponents) = (four.map(|it| it.mover), four.map(|it| it.opponent));
        assert_eq!(
            kernel.outlook(movers, opponents),
            Portable.outlook(movers, opponents)
        );
        for square in Bitboard::indices(board.empty()) {
            assert_eq!(
                kernel.flips(board, square),
                Portable.flips(board, square),
                "{board:?}"
            );
        }
    }
}

#[test]
fn stable_discs_are_never_flipped() {
    let mut most = 0;
    for seed in 0..500 {
        let (mut own, mut other) = (0, 0);
        for board in random_game(seed) {
            assert_eq!((own & !board.mover, other & !board.opponent), (0, 0));
            (own, other) = (other, own | stable_discs(board.mover, board.opponent));
            most = most.max(other.count_ones());
        }
    }
    assert!(most > 40, "only {most} discs were ever found stable");
}

#[test]
fn every_window_gives_a_true_bound() {
    let mut solver = Solver::new(Portable);
    for board in (0..=8).flat_map(|empties| random_boards(empties).take(60)) {
        let value = minimax(board);
        for alpha in -65..=64 {
            let bound = solver.probe(board, alpha);
            let between = if value > alpha {
                alpha + 1..=value
            } else {
                value..=alpha
            };
            assert!(
                between.contains(&bound),
                "{board:?}: {bound} for {value} against {alpha}"
            );
        }
    }
}

#[test]
fn small_endings_agree_with_minimax() {
    let mut player = Player::new(1 << 20);
    for board in (0..=10).flat_map(|empties| random_boards(empties).take(25)) {
        let solution = player.solve(board, 1, &Stop::default()).unwrap();
        assert_eq!(solution.score, minimax(board), "{board:?}");
        if let Some(action) = solution.action {
            assert_eq!(-minimax(after(board, action)), solution.score, "{board:?}");
        }
    }
}

#[test]
fn large_endings_agree_with_minimax_on_one_thread_and_on_several() {
    let mut players = [trained_player(), Player::new(0)];
    for board in (13..=17).flat_map(|empties| random_boards(empties).take(5)) {
        let score = players[0].solve(board, 1, &Stop::default()).unwrap().score;
        assert!(
            reaches(board, score) && !reaches(board, score + 1),
            "{board:?}"
        );
        for (player, threads) in [(0, 2), (0, 4), (1, 1), (1, 3)] {
            let solution = players[player]
                .solve(board, threads, &Stop::default())
                .unwrap();
            assert_eq!(solution.score, score, "{board:?} on {threads} threads");
            assert!(!reaches(after(board, solution.action.unwrap()), 1 - score));
        }
    }
}

#[test]
fn a_ranked_ending_has_exact_values_and_lines_that_reach_them() {
    let mut player = Player::new(1 << 20);
    for board in random_boards(9).take(20) {
        let search = Search::new(Level::Hard, 0);
        let ranking = player
            .rank(&position(board), &search, &Stop::default())
            .unwrap();
        assert_eq!(ranking.len(), board.moves().count_ones().max(1) as usize);
        assert!(ranking.is_sorted_by(|better, worse| better.value >= worse.value));
        for ranked in ranking {
            let (mut board, mut value) = (board, ranked.value as i32);
            assert!(ranked.exact);
            for action in [ranked.action].into_iter().chain(ranked.line) {
                (board, value) = (after(board, action), -value);
                assert_eq!(minimax(board), value);
            }
        }
    }
}

#[test]
fn hard_is_perfect_from_twelve_empty_squares_and_master_from_twenty() {
    let (mut player, stop) = (trained_player(), Stop::default());
    for (level, empties, count) in [(Level::Hard, 12, 30), (Level::Master, 20, 2)] {
        for (board, seed) in random_boards(empties).zip(0..count) {
            let action = player.choose(&position(board), &Search::new(level, seed), &stop);
            let left = player
                .solve(after(board, action.unwrap()), 1, &stop)
                .unwrap();
            assert_eq!(-left.score, player.solve(board, 1, &stop).unwrap().score);
        }
    }
}

#[test]
fn an_analysis_values_as_many_of_the_best_moves_as_are_asked_for() {
    let mut player = trained_player();
    for board in random_boards(9).take(30) {
        let mut analysis = Analysis::new(9);
        analysis.moves = 2;
        let report = player
            .analyse(board, &analysis, &Stop::default(), |_| {})
            .unwrap();
        let mut values: Vec<_> = Bitboard::indices(board.moves())
            .map(|at| -minimax(board.play(at)))
            .collect();
        values.sort_by_key(|value| -value);
        assert_eq!(report.ranking.len(), values.len().clamp(1, 2));
        for (ranked, value) in report.ranking.iter().zip(values) {
            assert_eq!((ranked.value, ranked.exact), (value as f32, true));
        }
    }
}
