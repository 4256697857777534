//! The main menu and the menu during a game. Features add their own entries to both.

mod controls;
mod pause;
mod title;

use bevy::prelude::*;

pub use pause::PAUSE;
pub use title::TITLE;

use crate::new_game::NEW_GAME;
use crate::session::Session;
use crate::settings::SETTINGS;
use crate::text::{Words, t};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Page, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((controls::plugin, pause::plugin, title::plugin));
    app.add_section(PAUSE, 10, entry(NEW_GAME, icon::PLUS));
    app.add_section(PAUSE, 70, entry(SETTINGS, icon::SETTINGS))
        .add_section(TITLE, 70, entry(SETTINGS, icon::SETTINGS));
}

/// A section with one button, which opens a page.
pub fn entry(
    page: Page,
    icon: char,
) -> impl Fn(InMut<Ui>, Res<Session>, Res<Words>, ResMut<Focus>) {
    entry_when(page, icon, |_| true)
}

/// The same, for a page that only some games have.
pub fn entry_when(
    page: Page,
    icon: char,
    is_offered: fn(&Session) -> bool,
) -> impl Fn(InMut<Ui>, Res<Session>, Res<Words>, ResMut<Focus>) {
    move |InMut(ui), session, words, mut focus| {
        if is_offered(&session) && Button::new(t!(words, page.title)).icon(icon).show(ui) {
            focus.open(page);
        }
    }
}
