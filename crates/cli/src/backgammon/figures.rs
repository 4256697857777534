//! Chances and cube decisions, as every command prints them.

use tabuleiro_engine::backgammon::{CubeAction, Prospects, Verdict};

use crate::output::rounded;

fn round<const N: usize>(values: [&mut f32; N]) {
    for value in values {
        *value = rounded(*value) as f32;
    }
}

pub(crate) fn rounded_chances(mut it: Prospects) -> Prospects {
    round([&mut it.win, &mut it.win_gammon, &mut it.win_backgammon]);
    round([&mut it.lose, &mut it.lose_gammon, &mut it.lose_backgammon]);
    it
}

pub(crate) fn rounded_cube(mut it: CubeAction) -> CubeAction {
    round([&mut it.no_double, &mut it.double_take, &mut it.double_pass]);
    it
}

pub(crate) fn chances_text(it: &Prospects) -> String {
    let side = |chances: [f32; 3]| {
        let [any, gammon, backgammon] = chances.map(|chance| 100.0 * chance);
        format!("{any:.1}% (gammon {gammon:.1}, backgammon {backgammon:.1})")
    };
    let wins = side([it.win, it.win_gammon, it.win_backgammon]);
    let losses = side([it.lose, it.lose_gammon, it.lose_backgammon]);
    format!("wins {wins}, loses {losses}")
}

pub(crate) fn cube_text(it: &CubeAction) -> String {
    let verdict = match it.verdict {
        Verdict::NoDoubleBeaver => "no double, beaver",
        Verdict::DoubleTake => "double, take",
        Verdict::DoubleBeaver => "double, beaver",
        Verdict::DoublePass => "double, drop",
        Verdict::TooGoodTake => "too good to double, take",
        Verdict::TooGoodPass => "too good to double, drop",
        _ => "no double, take",
    };
    let (roll, take, drop) = (it.no_double, it.double_take, it.double_pass);
    format!(
        "{verdict}: the doubler has {roll:+.3} without a double, {take:+.3} if taken, {drop:+.3} if dropped"
    )
}
