//! The choice of clocks for a new game.

use bevy::prelude::*;
use tabuleiro_referee::{Method, Stake, TimeControl};

use super::{Choices, NEW_GAME};
use crate::base::{Words, t};
use crate::ui::{AddSection, Ui, widgets};

const DAYS: [u8; 4] = [1, 3, 7, 14];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Off,
    Live(Method),
    Days,
}

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 55, choose);
}

fn choose(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let named = |it: Method| {
        (
            Kind::Live(it),
            t!(words, format!("clock-method-{}", it.name())),
        )
    };
    let mut kinds = vec![(Kind::Off, t!(words, "clock-off"))];
    kinds.extend(Method::ALL.map(named));
    kinds.extend(
        choices
            .online
            .then(|| (Kind::Days, t!(words, "clock-days"))),
    );
    let mut kind = match choices.clock {
        _ if choices.online && choices.days.is_some() => Kind::Days,
        clock => clock.map_or(Kind::Off, |it| Kind::Live(it.method)),
    };
    if widgets::choice(ui, &t!(words, "clock"), &mut kind, &kinds) {
        (choices.clock, choices.days) = match kind {
            Kind::Off => (None, None),
            Kind::Live(method) => (Some(method.presets()[1]), None),
            Kind::Days => (None, Some(DAYS[1])),
        };
    }
    if kind == Kind::Days {
        let days = DAYS.map(|it| (Some(it), t!(words, "clock-day-count", days = it)));
        widgets::choice(ui, &t!(words, "clock-days-time"), &mut choices.days, &days);
    }
    let online = choices.online;
    let Choices {
        clock: Some(control),
        setup,
        ..
    } = &mut *choices
    else {
        return;
    };
    let named = |it: TimeControl| {
        let minutes = it.minutes_for(setup);
        match it.method {
            Method::SuddenDeath => (it, t!(words, "clock-minutes", minutes = minutes)),
            _ => (
                it,
                t!(
                    words,
                    "clock-minutes-and-seconds",
                    minutes = minutes,
                    seconds = it.seconds
                ),
            ),
        }
    };
    let presets = control.method.presets().map(named);
    widgets::choice(ui, &t!(words, "clock-time"), control, &presets);
    let about = format!("clock-about-{}", control.method.name());
    let stake = match Stake::of(setup) {
        Stake::Match(_) => "clock-stake-match",
        Stake::Money if online => "clock-stake-session",
        Stake::Money => "clock-stake-money",
        Stake::Game => "clock-stake-game",
    };
    let sentences = [
        t!(words, about, seconds = control.seconds),
        t!(words, stake),
    ];
    widgets::explain(ui, &sentences.join(" "));
}
