//! The pages of settings. Features add their own sections to them.

mod appearance;
mod controls;
mod full_screen;

use bevy::prelude::*;

use crate::base::{Language, Settings, Words, t};
use crate::ui::{AddSection, Page, Ui, widgets};

pub(crate) use appearance::APPEARANCE;

pub(crate) const SETTINGS: Page = Page::new("settings");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((appearance::plugin, controls::plugin, full_screen::plugin));
    app.add_section(SETTINGS, 0, general)
        .add_section(SETTINGS, 10, markers);
}

fn general(InMut(ui): InMut<Ui>, words: Res<Words>, mut settings: ResMut<Settings>) {
    let mut language = settings.language.unwrap_or(words.language());
    let names: Vec<_> = Language::ALL
        .iter()
        .map(|&it| (it, it.name.to_owned()))
        .collect();
    if widgets::choice(ui, &t!(words, "settings-language"), &mut language, &names) {
        settings.language = Some(language);
    }
    if language != words.language() {
        widgets::caption(ui, &t!(words, "settings-language-coming"));
    }
    widgets::slider(
        ui,
        &t!(words, "settings-volume"),
        &mut settings.volume,
        0..=100,
        10,
        |volume| words.percent(volume),
    );
}

fn markers(InMut(ui): InMut<Ui>, words: Res<Words>, mut settings: ResMut<Settings>) {
    widgets::heading(ui, &t!(words, "settings-board"));
    let settings = &mut *settings;
    for (label, on) in [
        ("settings-legal-moves", &mut settings.show_legal_moves),
        ("settings-last-move", &mut settings.show_last_move),
        ("settings-flip-preview", &mut settings.show_flip_preview),
        ("settings-move-numbers", &mut settings.show_move_numbers),
        ("settings-confirm-taps", &mut settings.confirm_taps),
        ("settings-top-view", &mut settings.top_view),
    ] {
        widgets::toggle(ui, &t!(words, label), on);
    }
}
