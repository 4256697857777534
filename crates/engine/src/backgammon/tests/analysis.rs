//! Chances, verdicts on the cube, and solved bear-offs.

use tabuleiro_rules::backgammon::{Action, Position};
use tabuleiro_rules::{Actor, Rules};

use super::{money, player, start};
use crate::backgammon::{Analysis, Verdict};
use crate::{Level, Search, Stop};

fn analyse(position: &Position) -> Analysis<Action> {
    let search = Search::new(Level::Master, 0);
    (player().analyse(position, &search, &Stop::default())).unwrap()
}

fn with(options: &str, position: &Position) -> Position {
    start(&format!("backgammon+{options}+from-{}", position.gnu_id()))
}

#[test]
fn both_sides_get_one_verdict_and_their_own_chances() {
    for (mut position, verdict, win) in [
        (money(&[4, 3], &[1]), Verdict::NoDoubleTake, 17.0),
        (
            with("beavers", &money(&[6, 6], &[1])),
            Verdict::NoDoubleBeaver,
            4.0,
        ),
        (money(&[5, 2], &[1]), Verdict::DoubleTake, 19.0),
        (money(&[1; 4], &[1; 4]), Verdict::DoublePass, 31.0),
        (money(&[1; 4], &[13; 15]), Verdict::TooGoodPass, 36.0),
    ] {
        let doubler = analyse(&position);
        position.apply(&Action::Double).unwrap();
        let taker = analyse(&position);
        assert_eq!(
            (doubler.cube.unwrap().verdict, doubler.cube),
            (verdict, taker.cube)
        );
        for chance in [doubler.prospects[0].win, taker.prospects[0].lose] {
            assert!((36.0 * chance - win).abs() < 1e-3, "{verdict:?}: {chance}");
        }
    }
}

/// The points that the first side can expect, by the rules alone.
fn minimax(position: &Position) -> f32 {
    let Some(actor) = position.actor() else {
        return position.points()[0] as f32 - position.points()[1] as f32;
    };
    let value = |action: Action| {
        let mut next = position.clone();
        next.apply(&action).unwrap();
        minimax(&next)
    };
    let values = position.legal_actions().into_iter().map(value);
    match actor {
        Actor::Chance => values.sum::<f32>() / 36.0,
        Actor::Seat(seat) if seat.side().index() == 0 => values.fold(f32::MIN, f32::max),
        Actor::Seat(_) => values.fold(f32::MAX, f32::min),
    }
}

#[test]
fn short_bear_offs_have_the_values_that_the_rules_give() {
    let redoubled = money(&[6, 1], &[6]);
    let mut rolled = money(&[5, 4], &[4]);
    for token in ["roll", "dice:21"] {
        rolled.apply(&token.parse().unwrap()).unwrap();
    }
    for position in [with("max-cube-2", &redoubled), redoubled, rolled] {
        for ranked in analyse(&position).ranking {
            let mut next = position.clone();
            next.apply(&ranked.action).unwrap();
            assert!(
                ranked.exact && (ranked.value - minimax(&next)).abs() < 1e-4,
                "{ranked:?}"
            );
        }
    }
}

#[test]
fn a_cube_that_cannot_come_back_is_worth_less_to_the_taker() {
    let race = money(&[8; 10], &[9; 10]);
    let taken = |position: &Position| analyse(position).cube.unwrap().double_take;
    assert!(taken(&with("max-cube-2", &race)) > taken(&race) + 0.03);
}
