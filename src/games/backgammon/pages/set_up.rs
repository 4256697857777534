//! The choices for a new game, and backgammon's page of the settings.

use bevy::prelude::*;
use tabuleiro_referee::Source;
use tabuleiro_rules::Seat;
use tabuleiro_rules::backgammon::{Format, Setup};

use crate::base::{Words, phrase, t};
use crate::games::backgammon::options::Options;
use crate::shell::new_game::{Choices, NEW_GAME, choose_seats};
use crate::shell::settings::SETTINGS;
use crate::ui::{AddSection, Page, Ui, entry, icon, widgets};

const OPTIONS: Page = Page::new("backgammon-options");
const USUAL_MATCH: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 20, stakes)
        .add_section(NEW_GAME, 51, seats)
        .add_section(NEW_GAME, 60, seating_and_dice);
    app.add_section(SETTINGS, 7, entry(OPTIONS, icon::DICES))
        .add_section(OPTIONS, 0, options);
}

fn stakes(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let Some(setup) = choices.setup.as_backgammon() else {
        return;
    };
    let mut format = setup.format();
    let formats = [
        (Format::Single, "backgammon-single"),
        (
            Format::Match(setup.match_length().unwrap_or(USUAL_MATCH)),
            "backgammon-match",
        ),
        (Format::Money, "backgammon-money"),
    ];
    let formats = formats.map(|(format, message)| (format, t!(words, message)));
    let mut changed = widgets::choice(ui, &t!(words, "backgammon-format"), &mut format, &formats);
    if let Format::Match(length) = &mut format {
        let (label, range) = (t!(words, "backgammon-length"), 1..=Setup::LONGEST_MATCH);
        changed |= widgets::slider(ui, &label, length, range, 1, |points| points.to_string());
    }
    let mut toggle = |message: &str, mut on: bool, offered: bool| {
        changed |= offered && widgets::toggle(ui, &t!(words, message), &mut on);
        on
    };
    let money = setup.allows_money_options() && format == Format::Money;
    let chosen = (Setup::new(format).unwrap_or_default())
        .with_cube(toggle("backgammon-use-cube", setup.has_cube(), true))
        .with_jacoby(toggle("backgammon-use-jacoby", setup.jacoby(), money) && money)
        .with_beavers(toggle("backgammon-use-beavers", setup.beavers(), money) && money)
        .with_automatic_doubles(
            toggle("backgammon-use-automatic", setup.automatic_doubles(), money) && money,
        );
    if changed {
        choices.setup = chosen.into();
    }
}

fn seats(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    if choices.setup.as_backgammon().is_some() {
        let name = |seat: Seat| phrase!("player-number", number = seat.index() + 1);
        choose_seats(ui, &words, &mut choices, name);
    }
}

fn seating(ui: &mut Ui, words: &Words, options: &mut Options) {
    let colours = [(false, t!(words, "white")), (true, t!(words, "black"))];
    widgets::choice(
        ui,
        &t!(words, "backgammon-colour"),
        &mut options.play_black,
        &colours,
    );
    let ways = [
        (false, "backgammon-anticlockwise"),
        (true, "backgammon-clockwise"),
    ];
    let ways = ways.map(|(clockwise, message)| (clockwise, t!(words, message)));
    widgets::choice(
        ui,
        &t!(words, "backgammon-direction"),
        &mut options.clockwise,
        &ways,
    );
}

fn seating_and_dice(
    InMut(ui): InMut<Ui>,
    (words, choices): (Res<Words>, Res<Choices>),
    mut options: ResMut<Options>,
) {
    if choices.setup.as_backgammon().is_none() {
        return;
    }
    seating(ui, &words, &mut options);
    if choices.online {
        return;
    }
    let sources = [
        (Source::Seed, "backgammon-source-seed"),
        (Source::Phrase, "backgammon-source-phrase"),
        (Source::Real, "backgammon-source-real"),
    ];
    let sources = sources.map(|(source, message)| (source, t!(words, message)));
    widgets::choice(
        ui,
        &t!(words, "backgammon-source"),
        &mut options.dice,
        &sources,
    );
    let about = match options.dice {
        Source::Seed => "backgammon-source-seed-about",
        Source::Phrase => "backgammon-source-phrase-about",
        Source::Real => "backgammon-source-real-about",
    };
    widgets::caption(ui, &t!(words, about));
}

fn options(InMut(ui): InMut<Ui>, words: Res<Words>, mut options: ResMut<Options>) {
    seating(ui, &words, &mut options);
    widgets::toggle(
        ui,
        &t!(words, "backgammon-two-steps"),
        &mut options.two_steps,
    );
    widgets::heading(ui, &t!(words, "backgammon-faster"));
    let options = &mut *options;
    for (message, on) in [
        ("backgammon-automatic-rolls", &mut options.automatic_rolls),
        ("backgammon-quick-dice", &mut options.quick_dice),
        ("backgammon-forced-moves", &mut options.forced_moves),
        (
            "backgammon-automatic-bear-off",
            &mut options.automatic_bear_off,
        ),
    ] {
        widgets::toggle(ui, &t!(words, message), on);
    }
}
