//! The page on which a game is set up. Each game adds its own options to it.

use bevy::prelude::*;
use tabuleiro_engine::Level;

use super::{Choices, Starter};
use crate::session::{Opponent, Orders, Shelf};
use crate::text::{Words, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Page, Ui};

pub const NEW_GAME: Page = Page::new("new-game");

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 50, opponent)
        .add_section(NEW_GAME.footer(), 0, start);
}

fn opponent(InMut(ui): InMut<Ui>, words: Res<Words>, mut choices: ResMut<Choices>) {
    let kinds = [
        (true, t!(words, "computer")),
        (false, t!(words, "two-people")),
    ];
    widgets::choice(
        ui,
        &t!(words, "opponent"),
        &mut choices.against_computer,
        &kinds,
    );
    if !choices.against_computer {
        widgets::caption(ui, &t!(words, "two-people-about"));
        return;
    }
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Master].map(Opponent::from);
    widgets::choice(
        ui,
        &t!(words, "level"),
        &mut choices.opponent,
        &levels.map(|level| (level, words.say(&level.name()))),
    );
    let starters = [
        (Starter::You, "you"),
        (Starter::Computer, "computer"),
        (Starter::Alternate, "alternate"),
    ];
    widgets::choice(
        ui,
        &t!(words, "who-starts"),
        &mut choices.starter,
        &starters.map(|(starter, id)| (starter, t!(words, id))),
    );
    widgets::caption(ui, &t!(words, "who-starts-about"));
}

fn start(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    choices: Res<Choices>,
    shelf: Res<Shelf>,
    mut orders: ResMut<Orders>,
) {
    if Button::new(t!(words, "start")).primary(true).show(ui) {
        orders.start(choices.session(choices.setup.clone(), &shelf));
    }
}
