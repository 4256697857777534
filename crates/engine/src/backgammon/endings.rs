//! Which endings a game can still have, whatever the dice.

use super::bear_off::BEAR_OFF;
use super::layout::{Checkers, Layout};

/// The dice that it takes at least to bring every checker to `place` or below.
#[inline(always)]
fn fewest_dice(checkers: Checkers, place: u32) -> u32 {
    checkers.total(|from| from.saturating_sub(place).div_ceil(6))
}

/// The rolls that it takes at most to bear off.
#[inline(always)]
fn most_rolls(checkers: Checkers) -> u32 {
    if checkers.is_home() {
        BEAR_OFF.most_rolls(checkers)
    } else {
        // Every roll gains three pips, or else bears two checkers off the 1-point.
        checkers.total(|from| 2 * from + 1).div_ceil(6)
    }
}

/// Whether `winner` can win a single game, a gammon and a backgammon in a race. The loser has
/// `handicap` rolls fewer: 1 if the winner is on roll.
#[inline(always)]
fn race_wins(winner: Checkers, loser: Checkers, handicap: u32) -> [bool; 3] {
    let fewest_turns = fewest_dice(winner, 0).div_ceil(4).saturating_sub(handicap);
    if most_rolls(loser) <= fewest_turns {
        return [false; 3];
    }
    if loser.off() > 0 {
        return [true, false, false];
    }
    let most_dice = 4 * most_rolls(winner).saturating_sub(handicap);
    let may_save_gammon = fewest_dice(loser, 6) < most_dice;
    let may_run = fewest_dice(loser, 18) <= most_dice;
    // Any die gains a pip, and any roll three, though one of the two may fall short at the end.
    let may_stay = loser.total(|from| from.saturating_sub(18)) > 2 * fewest_turns;
    [may_save_gammon, may_run, may_stay]
}

/// For the side on roll, in the order of [`Chances`](super::Chances).
#[inline(always)]
pub(super) fn possible_endings(layout: Layout) -> [bool; 6] {
    let Layout { roller, waiter } = layout;
    let (wins, losses) = if layout.is_race() {
        (race_wins(roller, waiter, 1), race_wins(waiter, roller, 0))
    } else {
        let wins = |loser: Checkers| [true, loser.off() == 0, loser.off() == 0];
        (wins(waiter), wins(roller))
    };
    [wins[2], wins[1], wins[0], losses[0], losses[1], losses[2]]
}
