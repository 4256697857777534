//! Seeded random games, for the tests that hold for every game.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::backgammon::{Action, Win};
use tabuleiro_rules::disc::{self, Map, MarkCounts, Obf, Symmetry, Variant};
use tabuleiro_rules::{Game, Rules, Setup, Side};

pub(crate) const BACKGAMMON: [&str; 6] = [
    "backgammon",
    "backgammon+no-cube",
    "backgammon+match-1",
    "backgammon+match-7",
    "backgammon+money",
    "backgammon+money+jacoby+beavers+auto-doubles",
];

/// Every game with every option, and a sample of maps and starting positions.
pub(crate) fn setups() -> Vec<Setup> {
    let map = Map::random(1, MarkCounts::new(8, 8, 8), Symmetry::Rotate90);
    let custom = [
        disc::Setup::from(Variant::Mapello).with_map(map).unwrap(),
        disc::Setup::default().with_start(Obf::MIRRORED).unwrap(),
    ];
    let discs = disc::Setup::all()
        .into_iter()
        .chain(custom)
        .map(Setup::from);
    let from_id = "backgammon+match-9+from-4HPwATDgc/ABMA:QYkqASAAIAAA";
    let backgammon = BACKGAMMON.into_iter().chain([from_id]);
    discs
        .chain(backgammon.map(|name| name.parse().unwrap()))
        .collect()
}

/// Plays to the end, and fails if there is none.
pub(crate) fn playout(setup: &Setup, seed: u64) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(setup.clone());
    while game.position().outcome().is_none() {
        assert!(game.ply() < 20_000, "{} does not end", setup.name());
        let may_resign = (game.position().as_backgammon()).is_some_and(|it| it.may_resign());
        let legal = game.position().legal_actions();
        let action = match *legal.choose(&mut rng).unwrap() {
            _ if may_resign && rng.random_ratio(1, 400) => Action::Resign {
                side: *Side::BOTH.choose(&mut rng).unwrap(),
                win: *Win::ALL.choose(&mut rng).unwrap(),
            }
            .into(),
            // Doubling at every other turn would leave no game to be borne off.
            double if double == Action::Double.into() && !rng.random_ratio(1, 20) => legal[0],
            action => action,
        };
        game.play(action).unwrap();
    }
    game
}
