//! The choice of clocks for a new game.

use bevy::prelude::*;
use tabuleiro_referee::{Method, Stake, TimeControl};

use super::{Choices, NEW_GAME};
use crate::base::{Words, t};
use crate::ui::{AddSection, Ui, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 55, choose);
}

fn choose(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let named = |it: Method| (Some(it), t!(words, format!("clock-method-{}", it.name())));
    let off = (None, t!(words, "clock-off"));
    let methods: Vec<_> = [off].into_iter().chain(Method::ALL.map(named)).collect();
    let mut method = choices.clock.map(|control| control.method);
    if widgets::choice(ui, &t!(words, "clock"), &mut method, &methods) {
        choices.clock = method.map(|method| method.presets()[1]);
    }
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
        Stake::Money => "clock-stake-money",
        Stake::Game => "clock-stake-game",
    };
    let sentences = [
        t!(words, about, seconds = control.seconds),
        t!(words, stake),
    ];
    widgets::explain(ui, &sentences.join(" "));
}
