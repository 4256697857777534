//! Opening a table, from the page for a new game.

use bevy::prelude::*;
use rand::RngExt;
use tabuleiro_client::Way;
use tabuleiro_engine::reversi::balanced_opening;
use tabuleiro_protocol::{Clock, Digest, Terms};
use tabuleiro_rules::disc::Variant;

use super::arrival::Going;
use super::dialling::Home;
use super::options::{Options, ask_for_server};
use crate::base::{Chance, Words, t};
use crate::shell::catalogue::{Entry, has_openings};
use crate::shell::new_game::{Choices, NEW_GAME};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Ui};

pub(super) fn plugin(app: &mut App) {
    let is_online = |choices: Res<Choices>| choices.online;
    app.sections_if(is_online)
        .add(NEW_GAME, 52, company)
        .add(NEW_GAME, 56, rating);
    let footer = app.claim(NEW_GAME.footer(), is_online);
    app.add_section(footer, 0, open);
}

fn is_mapello(choices: &Choices) -> bool {
    choices
        .setup
        .as_disc()
        .is_some_and(|it| it.variant() == Variant::Mapello)
}

fn terms(choices: &Choices, options: &Options, seed: u64) -> Terms {
    let mut terms = Terms::from(choices.setup.clone());
    terms.clock = choices
        .days
        .map(Clock::Days)
        .or(choices.clock.map(Clock::Live))
        .unwrap_or_default();
    terms.series = (options.series && is_mapello(choices)).then(default);
    if choices.random_opening && has_openings(&choices.setup) {
        terms.dealt = balanced_opening(seed)
            .iter()
            .map(ToString::to_string)
            .collect();
    }
    (terms.lobby, terms.rated) = (options.lobby, options.rated && terms.can_be_rated());
    terms
}

fn company(
    InMut(ui): InMut<Ui>,
    (words, choices): (Res<Words>, Res<Choices>),
    mut home: Home,
    mut focus: ResMut<Focus>,
) {
    if home.server().is_none() {
        return ask_for_server(ui, &words, &mut focus);
    }
    let options = &mut *home.options;
    let guests = [
        (false, t!(words, "online-by-invitation")),
        (true, t!(words, "online-in-the-lobby")),
    ];
    widgets::choice(
        ui,
        &t!(words, "online-who-sits"),
        &mut options.lobby,
        &guests,
    );
    if is_mapello(&choices) {
        widgets::toggle(ui, &t!(words, "online-series"), &mut options.series);
        widgets::explain(ui, &t!(words, "opening-offer-about"));
    }
    if Entry::of(&choices.setup).has_starter {
        let chairs = [
            (None, "online-by-lot"),
            (Some(0), "you"),
            (Some(1), "online-the-other"),
        ];
        widgets::choice(
            ui,
            &t!(words, "who-starts"),
            &mut options.chair,
            &chairs.map(|(chair, id)| (chair, t!(words, id))),
        );
    }
}

fn rating(
    InMut(ui): InMut<Ui>,
    (words, choices): (Res<Words>, Res<Choices>),
    mut options: ResMut<Options>,
) {
    if terms(&choices, &options, 0).can_be_rated() {
        widgets::toggle(ui, &t!(words, "online-rated"), &mut options.rated);
    } else {
        widgets::caption(ui, &t!(words, "online-not-rated"));
    }
}

fn open(
    InMut(ui): InMut<Ui>,
    (words, choices): (Res<Words>, Res<Choices>),
    mut going: Going,
    mut chance: ResMut<Chance>,
) {
    let server = going.home.server();
    let button = Button::new(t!(words, "online-open-table"))
        .primary(true)
        .enabled(server.is_some());
    if let (true, Some(server)) = (button.show(ui), server) {
        let options = &going.home.options;
        let chair = options
            .chair
            .filter(|_| Entry::of(&choices.setup).has_starter);
        let way = Way::Open(terms(&choices, options, chance.random()).into(), chair);
        going.to(server, Digest(chance.random()).into(), way);
    }
}
