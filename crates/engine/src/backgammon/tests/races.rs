//! The bear-off database, and what is certain in a race.

use proptest::prelude::*;
use tabuleiro_rules::Side;

use super::{boards, cases, layout};
use crate::backgammon::bear_off::BEAR_OFF;
use crate::backgammon::endings::possible_endings;
use crate::backgammon::evaluator::known_chances;
use crate::backgammon::layout::Layout;
use crate::backgammon::plays::{ROLLS, Turn, likelihood};

fn win(roller: &[u8], waiter: &[u8]) -> f32 {
    known_chances(layout(roller, waiter)).unwrap().win()
}

#[test]
fn last_rolls_have_their_counted_chances() {
    for (checkers, rolls) in [
        (&[6][..], 27.0),
        (&[5, 2], 19.0),
        (&[6, 6], 4.0),
        (&[1; 4], 6.0),
        (&[1; 2], 36.0),
    ] {
        assert!(
            (36.0 * win(checkers, &[1]) - rolls).abs() < 1e-4,
            "{checkers:?}"
        );
    }
    assert!((win(&[1; 4], &[1; 4]) - 31.0 / 36.0).abs() < 1e-6);
}

#[test]
fn a_gammon_is_saved_by_the_rolls_that_bear_a_checker_off() {
    let chances = known_chances(layout(&[6; 15], &[1])).unwrap();
    assert!((36.0 * chances.lose_gammon() - 19.0).abs() < 1e-4);
    assert_eq!(chances.win(), 0.0);
}

#[test]
fn finished_games_are_scored_by_the_losers_checkers() {
    let equity = |loser: &[u8]| known_chances(layout(loser, &[])).unwrap().equity();
    assert_eq!(
        [equity(&[24; 14]), equity(&[18; 15]), equity(&[19; 15])],
        [-1.0, -2.0, -3.0]
    );
}

fn results(layout: Layout, roll: (u32, u32)) -> Vec<Layout> {
    let mut results = Vec::new();
    Turn::new(layout).results(roll, &mut results);
    results
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn each_mean_is_one_roll_more_than_the_best_plays_leave(checkers in prop::collection::vec(1..=6u8, 1..=15)) {
        let layout = layout(&checkers, &[1]);
        let best = |roll| results(layout, roll).iter().map(|after| BEAR_OFF.mean_rolls(after.waiter)).fold(f32::MAX, f32::min);
        let expected: f32 = ROLLS.iter().map(|&roll| likelihood(roll) * (1.0 + best(roll))).sum();
        prop_assert!((BEAR_OFF.mean_rolls(layout.roller) - expected).abs() < 1e-4);
    }

    #[test]
    fn the_luckiest_dice_cannot_win_a_race_that_is_called_lost(board in boards()) {
        let mut layout = Layout::new(&board, Side::First);
        let possible = possible_endings(layout);
        prop_assert!(possible.contains(&true));
        if !possible[..3].contains(&true) {
            for roll in [(6, 6), (2, 1)].into_iter().cycle() {
                let most_off = |after: &Layout| (after.waiter.pips() + 15 - after.waiter.off(), after.waiter.rearmost());
                layout = results(layout, roll).into_iter().min_by_key(most_off).unwrap();
                if layout.is_over() {
                    prop_assert_eq!(roll, (2, 1));
                    break;
                }
            }
        }
    }
}
