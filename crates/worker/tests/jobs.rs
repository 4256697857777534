//! Each job gives what the engine or the physics gives when called directly.

use std::collections::BTreeMap;

use pollster::block_on;
use tabuleiro_dice::{Arena, Throw, ThrowError, simulate};
use tabuleiro_engine::{Engine, EngineError, Level, Search, Stop};
use tabuleiro_rules::{Game, Rules, Setup, disc};
use tabuleiro_worker::{JobError, Worker};

fn engine() -> Engine {
    Engine::new(1 << 20)
}

#[test]
fn every_game_is_played_through_a_worker() {
    let worker = Worker::new();
    let discs = disc::Setup::all().into_iter().map(Setup::from);
    for setup in discs.chain(["backgammon".parse().unwrap()]) {
        worker.prepare(&setup, Level::Random);
        let mut game = Game::new(setup);
        for seed in 0..80 {
            let chances = game.position().chances();
            let action = if game.position().actor().is_none() {
                break;
            } else if chances.is_empty() {
                let search = Search::new(Level::Random, seed as u64);
                let direct = engine().choose(game.position(), &search, &Stop::default());
                let action = block_on(worker.choose(&game, search)).unwrap();
                assert_eq!(Ok(action), direct, "{}", game.to_text());
                action
            } else {
                chances[seed * 5 % chances.len()].0
            };
            game.play(action).unwrap();
        }
    }
}

#[test]
fn a_ranking_is_for_the_position_at_the_cursor() {
    let mut game = Game::new(Setup::default());
    game.play_text("f5 d6 c3").unwrap();
    game.go_to(1);
    let search = Search::new(Level::Easy, 1);
    let direct = engine().rank(game.position(), &search, &Stop::default());
    let ranking = block_on(Worker::new().analyse(&game, search))
        .unwrap()
        .ranking;
    assert_eq!(ranking.len(), 3);
    assert_eq!(Ok(ranking), direct);
}

/// `web/tests/jobs.test.js` expects the same of the kernel for wasm SIMD.
#[test]
fn every_kernel_gives_these_rankings() {
    #[derive(serde::Deserialize)]
    struct Case {
        moves: String,
        level: Level,
        values: BTreeMap<String, f32>,
    }
    for case in serde_json::from_str::<Vec<Case>>(include_str!("rankings.json")).unwrap() {
        let mut game = Game::new(Setup::default());
        game.play_text(&case.moves).unwrap();
        let ranking = block_on(Worker::new().analyse(&game, Search::new(case.level, 0)))
            .unwrap()
            .ranking;
        let values = ranking.iter().map(|it| (it.action.to_string(), it.value));
        assert_eq!(values.collect::<BTreeMap<_, _>>(), case.values);
    }
}

#[test]
fn the_engines_refusal_comes_back() {
    let before_the_roll = Game::new("backgammon".parse().unwrap());
    let answer = block_on(Worker::new().choose(&before_the_roll, Search::default()));
    assert_eq!(answer, Err(JobError::Engine(EngineError::NobodyToMove)));
}

#[test]
fn mapello_is_set_up_and_a_side_is_picked() {
    let worker = Worker::new();
    let map = block_on(worker.set_up_map(3)).unwrap();
    assert_eq!(map, engine().set_up_map(3));
    let setup: disc::Setup = "mapello".parse().unwrap();
    let setup = setup.with_map(map).unwrap();
    let search = Search::new(Level::Easy, 1);
    let direct = engine().pick_side(&setup, &search, &Stop::default());
    assert_eq!(block_on(worker.pick_side(&setup, search)).ok(), direct.ok());
}

#[test]
fn dice_are_thrown() {
    let mut throw = Throw {
        arena: Arena {
            min: [0.0, -5.5],
            max: [6.0, 5.5],
            wall_height: 0.5,
        },
        obstacles: Vec::new(),
        die_size: 0.55,
        faces: vec![6, 1],
        from: [5.0, 1.5, 2.0],
        toward: [0.0, 0.0],
        seed: u64::MAX,
    };
    let worker = Worker::new();
    let flight = block_on(worker.throw(throw.clone())).unwrap();
    assert_eq!(Ok(flight), simulate(&throw));
    throw.faces = vec![7];
    let refusal = Err(JobError::Throw(ThrowError::Face(7)));
    assert_eq!(block_on(worker.throw(throw)), refusal);
}

#[test]
fn the_coach_judges_any_ply_and_sets_puzzles() {
    let (worker, search) = (Worker::new(), Search::new(Level::Easy, 1));
    let mut game = Game::new(Setup::default());
    game.play_text("f5 d6 c3 d3 c4").unwrap();
    game.go_to(0);
    for ply in [0, 4, 5] {
        let direct = engine().review_decision(&game, ply, &search, &Stop::default());
        let verdict = block_on(worker.review_decision(&game, ply, search.clone())).unwrap();
        assert_eq!(verdict.is_some(), ply < 5);
        assert_eq!(Ok(verdict), direct);
    }
    let puzzle = block_on(worker.endgame_puzzle(1, 4)).unwrap();
    assert_eq!(Ok(puzzle), engine().endgame_puzzle(1, 4, &Stop::default()));
}
