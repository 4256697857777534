//! What the player does at the table.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tabuleiro_rules::backgammon::{Action, Phase, Position, Win};
use tabuleiro_rules::{Actor, Rules, Side};

use super::{money, player, start};
use crate::backgammon::{Player, Rollout};
use crate::{EngineError, Level, Ranked, Search, Stop, Weights};

const MASTER: Search = Search::new(Level::Master, 0);
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Master];

fn after(mut position: Position, tokens: &str) -> Position {
    for token in tokens.split(' ') {
        position.apply(&token.parse().unwrap()).unwrap();
    }
    position
}

fn choose(position: &Position, level: Level) -> Action {
    player()
        .choose(position, &Search::new(level, 0), &Stop::default())
        .unwrap()
}

fn rank(position: &Position, search: &Search) -> Vec<Ranked<Action>> {
    player().rank(position, search, &Stop::default()).unwrap()
}

fn assert_values(position: &Position, expected: &[(Action, f32)]) {
    let ranking = rank(position, &MASTER);
    assert_eq!(ranking.len(), expected.len());
    for (ranked, (action, value)) in ranking.iter().zip(expected) {
        assert!(
            ranked.action == *action && (ranked.value - value).abs() < 1e-4 && ranked.exact,
            "{ranking:?}"
        );
    }
}

#[test]
fn master_makes_the_points_that_everyone_makes() {
    for (dice, play) in [("31", "8/5,6/5"), ("42", "8/4,6/4"), ("61", "13/7,8/7")] {
        let position = after(start("backgammon"), &format!("dice:{dice}"));
        let chosen = choose(&position, Level::Master).to_string();
        assert_eq!(after(position.clone(), &chosen), after(position, play));
    }
}

#[test]
fn a_last_roll_is_doubled_with_a_bare_majority_at_every_level() {
    let position = money(&[5, 2], &[1]);
    assert_values(
        &position,
        &[(Action::Double, 4.0 / 36.0), (Action::Roll, 2.0 / 36.0)],
    );
    assert_values(
        &after(position.clone(), "double"),
        &[(Action::Take, -4.0 / 36.0), (Action::Drop, -1.0)],
    );
    for level in LEVELS {
        assert_eq!(choose(&position, level), Action::Double);
        assert_eq!(choose(&money(&[4, 3], &[1]), level), Action::Roll);
        assert_eq!(
            choose(&after(money(&[1; 4], &[1; 4]), "double"), level),
            Action::Drop
        );
    }
}

#[test]
fn a_sure_gammon_is_too_good_to_double_unless_jacoby_says_otherwise() {
    let position = money(&[1; 4], &[13; 15]);
    let ranking = rank(&position, &MASTER);
    assert_eq!((ranking[0].action, ranking[0].value), (Action::Roll, 2.0));
    assert_eq!(
        (ranking[1].value, &ranking[1].line[..]),
        (1.0, &[Action::Drop][..])
    );
    let jacoby = start(&format!("backgammon+jacoby+from-{}", position.gnu_id()));
    assert!(
        rank(&jacoby, &MASTER)
            .iter()
            .all(|ranked| ranked.value == 1.0)
    );
}

#[test]
fn an_underdogs_double_is_beavered() {
    let position = start(&format!(
        "backgammon+beavers+from-{}",
        money(&[6, 6], &[1]).gnu_id()
    ));
    assert_eq!(
        choose(&after(position, "double"), Level::Master),
        Action::Beaver
    );
}

#[test]
fn the_trailer_doubles_at_once_after_the_crawford_game() {
    let crawford = after(
        start("backgammon+match-4"),
        "resign:1:backgammon accept next",
    );
    let opened = "dice:13 8/5,6/5";
    assert_eq!(rank(&after(crawford.clone(), opened), &MASTER).len(), 1);
    let later = after(after(crawford, "resign:2:single accept next"), opened);
    assert_eq!(choose(&later, Level::Master), Action::Double);
    assert_eq!(choose(&after(later, "double"), Level::Master), Action::Take);
}

#[test]
fn it_resigns_what_is_certain_and_only_once() {
    let resign = |win| Action::Resign {
        side: Side::First,
        win,
    };
    let lost = money(&[6; 10], &[1, 1]);
    assert_eq!(choose(&lost, Level::Easy), resign(Win::Single));
    assert_eq!(
        choose(&after(lost, "resign:1:single refuse"), Level::Easy),
        Action::Roll
    );
    assert_eq!(
        choose(&money(&[13; 15], &[1, 1]), Level::Easy),
        resign(Win::Gammon)
    );
    assert_eq!(
        choose(&money(&[23; 15], &[1]), Level::Easy),
        resign(Win::Backgammon)
    );
    assert_eq!(
        choose(&money(&[6; 15], &[1, 1]), Level::Easy),
        Action::Roll,
        "the gammon may be saved"
    );
    assert_eq!(
        choose(&money(&[6; 4], &[1, 1]), Level::Easy),
        Action::Roll,
        "6-6 wins"
    );
}

#[test]
fn a_resignation_must_cover_what_is_at_stake_in_every_phase() {
    let answer =
        |position: &Position, offer| choose(&after(position.clone(), offer), Level::Medium);
    let gammon = money(&[1; 4], &[13; 15]);
    for position in [
        gammon.clone(),
        after(gammon.clone(), "roll"),
        after(gammon.clone(), "roll dice:21"),
    ] {
        assert_eq!(answer(&position, "resign:2:single"), Action::Refuse);
        assert_eq!(answer(&position, "resign:2:gammon"), Action::Accept);
        assert_eq!(answer(&position, "resign:1:single"), Action::Accept);
    }
    assert_eq!(
        answer(&after(gammon, "double"), "resign:2:single"),
        Action::Accept
    );
    assert_eq!(
        answer(&start("backgammon+match-3"), "resign:1:single"),
        Action::Accept
    );
}

#[test]
fn a_decided_game_is_still_played_naturally() {
    let position = after(money(&[6, 5, 4, 3, 2, 1], &[13; 14]), "roll dice:21");
    let chosen = choose(&position, Level::Easy).to_string();
    assert_eq!(after(position, &chosen).board().count(Side::First, 0), 11);
}

#[test]
fn every_level_finishes_every_format_with_legal_actions() {
    let (mut player, stop) = (player(), Stop::default());
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for name in [
        "backgammon+match-5",
        "backgammon+match-2+no-cube",
        "backgammon+money+jacoby+beavers+auto-doubles",
    ] {
        let mut position = start(name);
        while let Some(actor) = position.actor().filter(|_| position.game_number() < 8) {
            let legal = position.legal_actions();
            let search = Search::new(*Level::ALL[..4].choose(&mut rng).unwrap(), 1);
            let action = match actor {
                Actor::Chance => *legal.choose(&mut rng).unwrap(),
                Actor::Seat(_) => {
                    let ranking = player.rank(&position, &search, &stop).unwrap();
                    assert_eq!(ranking.len(), legal.len());
                    assert!(
                        ranking
                            .iter()
                            .all(|r| legal.contains(&r.action) && r.value.is_finite())
                    );
                    assert!(ranking.is_sorted_by(|a, b| a.value >= b.value));
                    player.choose(&position, &search, &stop).unwrap()
                }
            };
            assert!(position.phase() != Phase::BetweenGames || action == Action::NextGame);
            position.apply(&action).unwrap();
        }
        assert_ne!(position.points(), [0, 0]);
    }
}

#[test]
fn threads_and_an_expired_clock_leave_a_whole_answer() {
    let position = after(start("backgammon+match-7"), "dice:43");
    assert_eq!(
        rank(
            &position,
            &Search {
                threads: 3,
                ..MASTER
            }
        ),
        rank(&position, &MASTER)
    );
    let hurried = Search {
        time: Some(Duration::ZERO),
        ..MASTER
    };
    assert_eq!(
        rank(&position, &hurried),
        rank(&position, &Search::new(Level::Easy, 0))
    );
}

#[test]
fn what_cannot_be_answered_is_an_error() {
    let (position, stop) = (after(start("backgammon"), "dice:43"), Stop::default());
    let mut empty = Player::new(0);
    assert!(matches!(
        empty.load(b"nonsense"),
        Err(EngineError::BadWeights { .. })
    ));
    assert_eq!(empty.wants(&position, &MASTER), Some(Weights::Backgammon));
    assert_eq!(
        empty.choose(&position, &MASTER, &stop),
        Err(EngineError::MissingWeights(Weights::Backgammon))
    );
    assert_eq!(
        player().choose(&start("backgammon"), &MASTER, &stop),
        Err(EngineError::NobodyToMove)
    );
    stop.stop();
    assert_eq!(
        player().choose(&position, &MASTER, &stop),
        Err(EngineError::Stopped)
    );
}

#[test]
fn luck_averages_zero_and_favours_doubles_in_a_race() {
    let (mut player, shaken) = (player(), after(money(&[8; 10], &[8; 10]), "roll"));
    let rolls = shaken.legal_actions().into_iter();
    let lucks: Vec<f32> = rolls
        .map(|dice| {
            player
                .luck(&after(shaken.clone(), &dice.to_string()))
                .unwrap()
        })
        .collect();
    assert!(lucks.iter().sum::<f32>().abs() < 1e-4);
    assert!(lucks[35] > 0.3 && lucks[1] < -0.1, "{lucks:?}");
}

#[test]
fn a_rollout_finds_a_known_equity_however_it_is_split() {
    // Three rolls each: the roller wins 78.8% of the games, and owning the cube gains the taker nothing.
    let position = money(&[1; 6], &[1; 6]);
    let roll_out = |parts: &[(usize, usize)]| {
        let mut rollout = Rollout::new(&position, &Action::Double, 3).unwrap();
        for &(games, threads) in parts {
            player()
                .roll_out(&mut rollout, games, threads, &Stop::default())
                .unwrap();
        }
        rollout
    };
    let whole = roll_out(&[(2000, 1)]);
    assert_eq!(whole.equity(), roll_out(&[(500, 2), (1500, 1)]).equity());
    assert!((whole.chances().win() - 0.7878).abs() < 1e-3);
    let error = (whole.equity().mean() - 2.0 * (2.0 * 0.7878 - 1.0)).abs();
    assert!(
        error < 0.001 + whole.equity().margin(),
        "{:?}",
        whole.equity()
    );
    assert!(Rollout::new(&position, &Action::Take, 3).is_none());
}
