//! The choices for a new disc game. Its options are drawn from what its rules say that it has.

use bevy::prelude::*;
use tabuleiro_rules::disc::{GameOption, Position, Setup};

use super::names::side_name;
use crate::base::{Words, phrase, t};
use crate::shell::catalogue::Entry;
use crate::shell::new_game::{Choices, NEW_GAME, Starter, choose_seats};
use crate::ui::widgets::{self, explain};
use crate::ui::{AddSection, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 15, rival_options)
        .add_section(NEW_GAME, 16, switches(false))
        .add_section(NEW_GAME, 51, seats_or_starter)
        // Few want classic Reversi's options, so they come after the choice of players.
        .add_section(NEW_GAME, 60, switches(true))
        .add_section(NEW_GAME, 61, random_opening);
}

/// Whether an option excludes another of the game's.
fn has_rival(setup: &Setup, option: GameOption) -> bool {
    let mut all = setup.variant().options().iter();
    all.any(|other| other.conflicts_with(option))
}

/// The game with one option changed for another, or for none.
fn swapped(setup: &Setup, out: Option<GameOption>, option: Option<GameOption>) -> Setup {
    let kept = setup
        .options()
        .iter()
        .copied()
        .filter(|&it| Some(it) != out);
    let options: Vec<_> = kept.chain(option).collect();
    Setup::new(setup.variant(), &options).unwrap_or_else(|_| setup.clone())
}

/// The options of which a game can have only one, beside the game without any of them.
fn rival_options(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let Some(setup) = choices.setup.as_disc() else {
        return;
    };
    let game = setup.variant().name();
    let rivals = setup.variant().options().iter().copied();
    let rivals: Vec<_> = rivals.filter(|&it| has_rival(setup, it)).collect();
    if rivals.is_empty() {
        return;
    }
    let name = |option: Option<GameOption>| option.map_or(game, GameOption::name);
    let named = [None].into_iter().chain(rivals.iter().copied().map(Some));
    let named: Vec<_> = named
        .map(|option| (option, t!(words, format!("option-{}", name(option)))))
        .collect();
    let before = rivals.into_iter().find(|&option| setup.has(option));
    let mut chosen = before;
    let changed = widgets::choice(
        ui,
        &t!(words, format!("options-{game}")),
        &mut chosen,
        &named,
    );
    explain(ui, &t!(words, format!("explain-{}", name(chosen))));
    if changed {
        choices.setup = swapped(setup, before, chosen).into();
    }
}

/// The options that are simply on or off, for classic Reversi or for the other games.
fn switches(classic: bool) -> impl Fn(InMut<Ui>, Res<Words>, ResMut<Choices>) {
    move |InMut(ui), words, mut choices| {
        let setup = choices.setup.as_disc().cloned();
        let Some(setup) = setup.filter(|_| Entry::of(&choices.setup).is_classic == classic) else {
            return;
        };
        let options = setup.variant().options().iter().copied();
        for option in options.filter(|&option| !has_rival(&setup, option)) {
            let (name, mut on) = (option.name(), setup.has(option));
            if widgets::toggle(ui, &t!(words, format!("option-{name}")), &mut on) {
                choices.setup = swapped(&setup, Some(option), on.then_some(option)).into();
            }
            explain(ui, &t!(words, format!("explain-{name}")));
        }
    }
}

fn random_opening(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    if Entry::of(&choices.setup).is_classic {
        widgets::toggle(
            ui,
            &t!(words, "random-opening"),
            &mut choices.random_opening,
        );
        explain(ui, &t!(words, "random-opening-about"));
    }
}

fn seats_or_starter(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let Some(start) = choices.setup.as_disc().map(Position::new) else {
        return;
    };
    choose_seats(ui, &words, &mut choices, |seat| {
        let side = side_name(&start, seat.side());
        phrase!("seat-of-side", number = seat.index() + 1, side = side)
    });
    if choices.online || choices.seat_by_seat || !choices.against_computer {
        return;
    }
    let starters = [
        (Starter::You, "you"),
        (Starter::Computer, "computer"),
        (Starter::Alternate, "alternate"),
    ];
    let starters = starters.map(|(starter, id)| (starter, t!(words, id)));
    widgets::choice(
        ui,
        &t!(words, "who-starts"),
        &mut choices.starter,
        &starters,
    );
    let about = match start.ruleset().coloured {
        true => t!(words, format!("who-starts-{}", start.variant().name())),
        false => t!(words, "who-starts-about"),
    };
    explain(ui, &about);
}
