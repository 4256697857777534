//! The cube model and the match equity table, against what theory says.

use tabuleiro_rules::Side;

use super::start;
use crate::backgammon::match_equity::Score;
use crate::backgammon::stakes::Stakes;
use crate::backgammon::{Chances, match_equity};

fn gammonless(win: f32) -> Chances {
    Chances([0.0, 0.0, win, 1.0 - win, 0.0, 0.0])
}

#[test]
fn the_take_point_is_a_quarter_with_a_dead_cube_and_a_fifth_with_a_live_one() {
    let taker = Stakes::new(&start("backgammon"), Side::First)
        .taken()
        .flipped();
    assert!((taker.cubeful(&gammonless(0.25), 0.0) + 1.0).abs() < 1e-5);
    assert!((taker.cubeful(&gammonless(0.20), 1.0) + 1.0).abs() < 1e-5);
}

#[test]
fn a_long_match_is_played_much_as_for_money() {
    let chances = Chances([0.01, 0.2, 0.45, 0.26, 0.08, 0.0]);
    let [money, long] = ["backgammon", "backgammon+match-25"].map(|name| {
        let stakes = Stakes::new(&start(name), Side::First);
        stakes.normalised(stakes.taken().cubeful(&chances, 0.68))
    });
    assert!((money - long).abs() < 0.03, "{money} {long}");
}

#[test]
fn gammons_count_only_where_they_matter() {
    let gammon = |name| {
        let stakes = Stakes::new(&start(name), Side::First);
        [stakes, stakes.taken()].map(|stakes| stakes.normalised(stakes.worth(2)))
    };
    assert_eq!(gammon("backgammon+money"), [2.0, 2.0]);
    assert_eq!(gammon("backgammon+money+jacoby"), [1.0, 2.0]);
    assert_eq!(gammon("backgammon+match-1"), [1.0, 1.0]);
}

#[test]
fn the_table_is_even_handed_and_rises_with_the_lead() {
    for (own, other) in (1..=25).flat_map(|own| (1..=25).map(move |other| (own, other))) {
        let chance = match_equity(own, other).unwrap();
        assert!((chance + match_equity(other, own).unwrap() - 1.0).abs() < 1e-6);
        assert!(
            match_equity(own + 1, other).is_none_or(|worse| worse < chance),
            "{own} {other}"
        );
    }
    assert_eq!([match_equity(0, 3), match_equity(3, 26)], [None, None]);
}

#[test]
fn the_table_is_close_to_kazaross_rollouts() {
    for (own, other, published) in [
        (1, 2, 0.677),
        (1, 3, 0.751),
        (1, 4, 0.814),
        (2, 3, 0.599),
        (2, 4, 0.669),
        (3, 5, 0.648),
        (4, 7, 0.700),
    ] {
        let chance = match_equity(own, other).unwrap();
        assert!((chance - published).abs() < 0.01, "{own} {other}: {chance}");
    }
}

#[test]
fn after_the_crawford_game_an_odd_point_is_worth_little() {
    let after_winning_one = |away| Score::new([away, 1], true).worth(1);
    assert_eq!(after_winning_one(2), 0.0);
    assert!((-0.04..0.0).contains(&after_winning_one(3)));
    assert!(after_winning_one(4) < -0.3);
}
