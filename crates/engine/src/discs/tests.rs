use std::time::Duration;

use tabuleiro_rules::disc::bits::Bits;
use tabuleiro_rules::disc::{DieFace, Flanking, Phase, Square};
use tabuleiro_rules::{Actor, Side};

use super::*;

const PLAYER: Player = Player {
    memory_bytes: 1 << 20,
};

fn light(level: Level, seed: u64) -> Search {
    let mut search = Search::new(level, seed);
    search.effort = if level >= Level::Hard { 0.01 } else { 1.0 };
    search
}

/// Every position of a game of random moves.
fn random_game(setup: &Setup, seed: u64) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let next =
        |position: &Position| Some(after(position, *position.legal_actions().choose(&mut rng)?));
    std::iter::successors(Some(Position::new(setup)), next).collect()
}

fn names(set: Bits) -> String {
    Vec::from_iter(Square::all_in(set).map(|square| square.to_string())).join(" ")
}

/// The final margin for the side to move, with perfect play.
fn minimax(position: &Position) -> f32 {
    let side = position.seat_to_move().side();
    match position.outcome() {
        Some(end) => end.score[side.index()] as f32 - end.score[side.other().index()] as f32,
        None => position
            .legal_actions()
            .into_iter()
            .map(|action| -minimax(&after(position, action)))
            .fold(f32::MIN, f32::max),
    }
}

#[test]
fn every_game_has_its_weights() {
    for setup in Setup::all()
        .iter()
        .filter(|setup| setup.variant() != Variant::Reversi)
    {
        let model = evaluation::fitted_model(Position::new(setup).ruleset());
        assert!(
            model
                .iter()
                .all(|stage| stage.iter().any(|&weight| weight != 0.0)),
            "{}",
            setup.name()
        );
    }
}

#[test]
fn corners_follow_walls_and_jokers() {
    let corners = |map: &str| {
        let setup = Setup::from(Variant::Mapello)
            .with_map(map.parse().unwrap())
            .unwrap();
        names(Terrain::of(&Position::new(&setup)).corners)
    };
    let map = |top: &str, first: &str| {
        format!(
            "{top}/{first}/-........-/-........-/-...WB...-/-...BW...-/-........-/-........-/-........-/----------"
        )
    };
    assert_eq!(corners(&map("----------", "-........-")), "a1 h1 a8 h8");
    assert_eq!(
        corners(&map("----------", "-...#....-")),
        "a1 c1 e1 h1 a8 h8"
    );
    assert_eq!(corners(&map("J---------", "-........-")), "h1 a8 h8");
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let mut checked = 0;
    for setup in Setup::all()
        .iter()
        .filter(|setup| setup.variant() != Variant::Acoso)
    {
        for seed in 0..8 {
            let game = random_game(setup, seed);
            let terrain = Terrain::of(&game[0]);
            for (ply, position) in game.iter().enumerate() {
                let board = position.board();
                let (empty, [red, _, blue, _]) = (position.empty(), board.colours);
                let stable = match position.ruleset().flanking {
                    Flanking::Colour => {
                        board.discs() & !terrain.exposed_by_colour([red, blue], empty)[0]
                    }
                    _ => terrain.stable(board.faces, empty),
                };
                checked += stable.count_ones();
                for later in &game[ply..] {
                    let faces =
                        |position: &Position| position.board().faces.map(|face| face & stable);
                    assert_eq!(faces(later), faces(position), "{} {seed}", setup.name());
                }
            }
        }
    }
    assert!(checked > 10_000);
}

#[test]
fn endings_are_solved_as_plain_minimax_solves_them() {
    let mut solved = 0;
    for setup in Setup::all()
        .iter()
        .filter(|setup| setup.variant() != Variant::Acoso)
    {
        let empties = if setup.variant() == Variant::Campana {
            4
        } else {
            6
        };
        for seed in 0..3 {
            let is_ending = |position: &Position| {
                position.empty().count_ones() <= empties && position.actor().is_some()
            };
            let Some(position) = random_game(setup, seed).into_iter().find(is_ending) else {
                continue;
            };
            let search = Search::new(Level::Hard, seed);
            for ranked in PLAYER.rank(&position, &search, &Stop::default()).unwrap() {
                assert_eq!(
                    (ranked.value, ranked.exact),
                    (-minimax(&after(&position, ranked.action)), true),
                    "{}",
                    setup.name()
                );
            }
            let chosen = PLAYER.choose(&position, &search, &Stop::default()).unwrap();
            assert_eq!(-minimax(&after(&position, chosen)), minimax(&position));
            solved += 1;
        }
    }
    assert!(solved >= 20, "{solved}");
}

#[test]
fn every_level_plays_legally_and_ranks_every_move() {
    for setup in Setup::all() {
        let game = random_game(&setup, 1);
        let choices = game
            .iter()
            .filter(|position| matches!(position.actor(), Some(Actor::Seat(_))));
        for (position, level) in choices.step_by(7).zip(Level::ALL[..4].iter().cycle()) {
            let (legal, search) = (position.legal_actions(), light(*level, 3));
            assert!(legal.contains(&PLAYER.choose(position, &search, &Stop::default()).unwrap()));
            let ranking = PLAYER.rank(position, &search, &Stop::default()).unwrap();
            assert_eq!(ranking.len(), legal.len());
            assert!(ranking.is_sorted_by(|one, other| one.value >= other.value));
        }
    }
}

#[test]
fn a_chance_node_is_the_mean_of_the_six_faces() {
    let game = random_game(&Variant::Acoso.into(), 2);
    let position = game
        .iter()
        .rfind(|position| position.phase() == Phase::StepKing)
        .unwrap();
    let (evaluator, side) = (Evaluator::new(position), position.seat_to_move().side());
    let (search, stop) = (Search::new(Level::Hard, 0), Stop::default());
    let mut candidates = first_look(position, &evaluator);
    let mut lookahead = Expectimax::new(&evaluator, Meter::new(u64::MAX, &search, &stop));
    root::deepen(&mut lookahead, position, &mut candidates, 2, Purpose::Rank);
    let candidate = candidates
        .iter()
        .find(|candidate| !candidate.verdict.exact)
        .unwrap();
    let worst_reply = |face| {
        let rolled = after(&after(position, candidate.action), Action::Die(face));
        let values = rolled
            .legal_actions()
            .into_iter()
            .map(|reply| evaluator.value_for(&after(&rolled, reply), side));
        values.fold(f32::MAX, f32::min)
    };
    let faces = tabuleiro_rules::disc::Colour::ALL
        .map(DieFace::Colour)
        .into_iter()
        .chain([DieFace::King; 2]);
    assert!((candidate.verdict.value - faces.map(worst_reply).sum::<f32>() / 6.0).abs() < 1e-5);
}

#[test]
fn medium_beats_random_at_each_games_own_goal() {
    for name in [
        "mapello",
        "desdemona",
        "campana+blue",
        "campana+pairs",
        "dominio",
        "acoso+pairs",
    ] {
        let wins = (0..10).filter(|&seed| {
            let (mut position, side) = (
                Position::new(&name.parse().unwrap()),
                Side::BOTH[seed as usize % 2],
            );
            let mut dice = ChaCha8Rng::seed_from_u64(seed);
            while let Some(actor) = position.actor() {
                let level = if position.seat_to_move().side() == side {
                    Level::Medium
                } else {
                    Level::Random
                };
                position.play_unchecked(match actor {
                    Actor::Chance => {
                        position
                            .chances()
                            .choose_weighted(&mut dice, |roll| roll.1)
                            .unwrap()
                            .0
                    }
                    Actor::Seat(_) => PLAYER
                        .choose(&position, &light(level, seed), &Stop::default())
                        .unwrap(),
                });
            }
            position.outcome().unwrap().winner == Some(side)
        });
        assert!(wins.count() >= 8, "{name}");
    }
}

#[test]
fn a_seed_repeats_and_seeds_differ() {
    let start = Position::new(&Variant::Immutables.into());
    let choose = |seed| {
        PLAYER
            .choose(&start, &light(Level::Hard, seed), &Stop::default())
            .unwrap()
    };
    assert!((0..8).all(|seed| choose(seed) == choose(seed)));
    assert!((1..8).any(|seed| choose(seed) != choose(0)));
}

#[test]
fn a_search_without_limit_ends_on_its_cap_or_its_stop() {
    for variant in [Variant::Campana, Variant::Acoso] {
        let start = Position::new(&variant.into());
        let mut search = Search::new(Level::Master, 0);
        (search.effort, search.time) = (f32::MAX, Some(Duration::from_millis(5)));
        assert!(
            start
                .legal_actions()
                .contains(&PLAYER.choose(&start, &search, &Stop::default()).unwrap())
        );
        let stop = Stop::default();
        stop.stop();
        search.time = None;
        assert_eq!(
            PLAYER.choose(&start, &search, &stop),
            Err(EngineError::Stopped)
        );
    }
}

#[test]
fn the_setter_keeps_to_the_limits_and_the_chooser_takes_the_better_side() {
    assert!((0..4).all(|seed| PLAYER.set_up_map(seed).check_limits().is_ok()));
    assert_ne!(PLAYER.set_up_map(0), PLAYER.set_up_map(1));
    for (bottom, side) in [("-BBBBBBBB-", Side::First), ("-WWWWWWWW-", Side::Second)] {
        let map = format!(
            "----------/-........-/-........-/-........-/-...WB...-/-...BW...-/-........-/-........-/{bottom}/----------"
        );
        let setup = Setup::from(Variant::Mapello)
            .with_map(map.parse().unwrap())
            .unwrap();
        let picked =
            crate::Engine::new(1 << 20).pick_side(&setup, &light(Level::Hard, 0), &Stop::default());
        assert_eq!(picked, Ok(side));
    }
}

#[test]
fn training_repeats_from_its_seed_and_finds_that_stable_discs_count() {
    let training = VariantTraining {
        seed: 1,
        rounds: 3,
        games: 40,
    };
    let setup = Setup::from(Variant::BlackHole);
    let weights = training.fit(&setup);
    assert_eq!(weights, training.fit(&setup));
    let late: Vec<f32> = weights
        .lines()
        .nth(1)
        .unwrap()
        .split(' ')
        .skip(1)
        .map(|text| text.parse().unwrap())
        .collect();
    assert!(
        late[1] > 0.0 && late[features::COUNT / 2 - 1] < 0.0,
        "{late:?}"
    );
}
