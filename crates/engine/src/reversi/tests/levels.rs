use std::collections::HashSet;
use std::time::Duration;

use tabuleiro_rules::Rules;

use super::{booked_player, position, random_boards, random_game, trained_player};
use crate::reversi::Player;
use crate::{EngineError, Level, Search, Stop, Weights};

/// The first player's share of the points, in games from random openings with colours changing.
fn share(searches: [Search; 2], games: usize) -> f32 {
    let mut player = trained_player();
    let mut points = 0.0;
    for game in 0..games {
        let mut position = position(random_game(game as u64 / 2).nth(4).unwrap());
        while position.actor().is_some() {
            let mut search = searches[(position.seat_to_move().side().index() + game) % 2].clone();
            search.seed = game as u64;
            let action = player.choose(&position, &search, &Stop::default()).unwrap();
            position.apply(&action).unwrap();
        }
        let winner = position.outcome().unwrap().winner;
        points += winner.map_or(0.5, |side| f32::from(side.index() == game % 2));
    }
    points / games as f32
}

fn level(level: Level) -> Search {
    Search::new(level, 0)
}

fn strength(strength: u8) -> Search {
    let mut search = level(Level::Easy);
    search.strength = Some(strength);
    search
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(share([Level::Easy, Level::Random].map(level), 200) >= 0.6);
    assert!(share([Level::Medium, Level::Easy].map(level), 100) >= 0.8);
    let [mut master, mut hard, medium] = [Level::Master, Level::Hard, Level::Medium].map(level);
    (master.effort, hard.effort) = (0.003, 0.03);
    assert!(share([hard.clone(), medium], 20) >= 0.8);
    assert!(share([master, hard], 10) >= 0.8);
}

#[test]
fn the_slider_starts_at_easy_and_rises() {
    let start = share([strength(0), level(Level::Easy)], 200);
    assert!((0.35..=0.7).contains(&start), "{start}");
    for weaker in [0, 20, 40] {
        let share = share([weaker + 20, weaker].map(strength), 100);
        assert!(share >= 0.65, "{share} against {weaker}");
    }
}

#[test]
fn play_varies_with_the_seed_and_repeats_from_it() {
    let mut player = booked_player();
    for mut search in [
        level(Level::Easy),
        level(Level::Medium),
        level(Level::Hard),
        level(Level::Master),
    ] {
        search.effort = 0.002;
        let mut opening = |seed| {
            search.seed = seed;
            let mut position = position(random_game(0).nth(1).unwrap());
            for _ in 0..12 {
                let action = player.choose(&position, &search, &Stop::default()).unwrap();
                position.apply(&action).unwrap();
            }
            position.to_bitboard().unwrap()
        };
        let games: Vec<_> = (0..8).map(&mut opening).collect();
        assert_eq!(games[3], opening(3));
        assert!(
            games.iter().collect::<HashSet<_>>().len() >= 3,
            "{}",
            search.level
        );
    }
}

#[test]
fn only_master_and_the_slider_need_weights() {
    let (mut player, position) = (
        Player::new(1 << 20),
        position(random_boards(30).next().unwrap()),
    );
    assert_eq!(player.wants(&position, &level(Level::Hard)), None);
    for search in [level(Level::Master), strength(30)] {
        assert_eq!(player.wants(&position, &search), Some(Weights::Reversi));
        let answer = player.choose(&position, &search, &Stop::default());
        assert_eq!(answer, Err(EngineError::MissingWeights(Weights::Reversi)));
    }
}

#[test]
fn a_stop_ends_a_search_that_would_never_finish() {
    let (mut player, board) = (trained_player(), random_boards(50).next().unwrap());
    for threads in [1, 3] {
        let stop = Stop::default();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| player.solve(board, threads, &stop));
            std::thread::sleep(Duration::from_millis(60));
            stop.stop();
            assert_eq!(search.join().unwrap(), Err(EngineError::Stopped));
        });
    }
}

#[test]
fn any_limits_give_a_legal_move() {
    let mut player = trained_player();
    let efforts = [0.0, -1.0, f32::NAN, f32::INFINITY].into_iter().cycle();
    for (board, effort) in random_game(3).zip(efforts) {
        let (position, mut search) = (position(board), strength(u8::MAX));
        (search.effort, search.time, search.threads) = (effort, Some(Duration::ZERO), 0);
        let legal = position.legal_actions();
        match player.choose(&position, &search, &Stop::default()) {
            Ok(action) => assert!(legal.contains(&action)),
            Err(error) => assert_eq!((error, legal.len()), (EngineError::NobodyToMove, 0)),
        }
        let ranking = player.rank(&position, &search, &Stop::default());
        assert_eq!(ranking.unwrap_or_default().len(), legal.len());
    }
}
