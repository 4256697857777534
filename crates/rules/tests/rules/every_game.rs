//! What holds for every game and option.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::{Actor, Game, Record, Rules, Setup};

use crate::playout::{playout, setups};

#[test]
fn every_game_ends_undoes_and_round_trips() {
    for setup in setups() {
        let json = serde_json::to_string(&setup).unwrap();
        assert_eq!(serde_json::from_str::<Setup>(&json).unwrap(), setup);
        for seed in 0..4 {
            let mut game = playout(&setup, seed);
            assert_eq!(game.position().actor(), None);
            assert_eq!(game.position().legal_actions(), []);
            undo_restores_each_position(game.clone());
            round_trips(&game);

            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            for _ in 0..3 {
                game.go_to(rng.random_range(0..game.line().len()));
                round_trips(&game);
                let other = *game.position().legal_actions().choose(&mut rng).unwrap();
                game.play(other).unwrap();
            }
            round_trips(&game);
        }
    }
}

fn undo_restores_each_position(mut game: Game) {
    let mut position = game.setup().start();
    for (ply, step) in game.line().to_vec().iter().enumerate() {
        game.go_to(ply);
        assert_eq!(game.position(), &position);
        assert_eq!(position.actor(), Some(step.actor()));
        assert_eq!(position.chances().is_empty(), step.actor() != Actor::Chance);
        let token = step.action().to_string();
        assert_eq!(&position.parse_action(&token).unwrap(), step.action());
        assert_eq!(position.apply(step.action()).unwrap(), step.events());
    }
}

fn round_trips(game: &Game) {
    let record = Record::new(game.clone());
    let json = serde_json::to_string(&record).unwrap();
    let loaded = Record::from_json(&json).unwrap();
    assert_eq!(loaded, record);
    assert_eq!(serde_json::to_string(&loaded).unwrap(), json, "side lines");

    let linked = Record::from_link(&record.to_link()).unwrap().game;
    assert_eq!(
        (linked.position(), linked.tokens()),
        (game.position(), game.tokens())
    );

    let mut typed = Game::new(game.setup().clone());
    typed.play_text(&game.to_text()).unwrap();
    assert_eq!(typed, linked);
}

/// The list of legal actions and the check of a single one are separate code.
#[test]
fn an_action_of_a_disc_game_is_accepted_only_if_it_is_listed() {
    for setup in setups().iter().filter(|setup| setup.as_disc().is_some()) {
        let game = playout(setup, 9);
        let positions = || (0..game.line().len()).map(|ply| game.position_at(ply));
        let seen: std::collections::HashSet<_> =
            positions().flat_map(Rules::legal_actions).collect();
        for position in positions().step_by(5) {
            let legal = position.legal_actions();
            for action in &seen {
                let mut tried = position.clone();
                let is_accepted = tried.apply(action).is_ok();
                assert_eq!(
                    is_accepted,
                    legal.contains(action),
                    "{} {action}",
                    setup.name()
                );
                assert!(is_accepted || &tried == position);
            }
        }
    }
}
