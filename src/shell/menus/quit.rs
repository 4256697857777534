//! Quitting, which first tells what could not be saved.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::TITLE;
use crate::base::{Phase, Vault, Words, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

const UNSAVED: Page = Page::new("quit-unsaved").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quitting>();
    app.add_systems(Update, quit.in_set(Phase::React));
    app.add_section(TITLE, 100, button)
        .add_section(UNSAVED, 0, ask);
}

/// The player has asked to quit, and the last writes have yet to show whether they work.
#[derive(Resource, Default)]
struct Quitting(bool);

fn button(InMut(ui): InMut<Ui>, words: Res<Words>, mut quitting: ResMut<Quitting>) {
    quitting.0 |= Button::new(t!(words, "quit")).icon(icon::LOG_OUT).show(ui);
}

fn quit(
    mut closes: MessageReader<WindowCloseRequested>,
    (mut quitting, vault, mut focus): (ResMut<Quitting>, Res<Vault>, ResMut<Focus>),
    mut exit: MessageWriter<AppExit>,
) {
    let closed = closes.read().count() > 0;
    // Closing the window a second time is an answer too.
    let insists = closed && (quitting.0 || focus.page() == Some(UNSAVED));
    quitting.0 |= closed;
    if insists || quitting.0 && !vault.is_busy() {
        quitting.0 = false;
        match vault.unsaved().next() {
            Some(_) if !insists => focus.open(UNSAVED),
            _ => _ = exit.write(AppExit::Success),
        }
    }
}

fn ask(
    InMut(ui): InMut<Ui>,
    (vault, words): (Res<Vault>, Res<Words>),
    mut lost: Local<Vec<&'static str>>,
    mut focus: ResMut<Focus>,
    mut exit: MessageWriter<AppExit>,
) {
    // While another try is under way, the list stands.
    if !vault.is_busy() {
        let kind = |key: &str| match key {
            _ if key.starts_with("games/") || key == "latest.json" => "quit-games",
            "profiles.json" | "player.json" | "puzzles.json" => "quit-progress",
            "maps.json" | "map-draft.json" => "quit-maps",
            _ => "quit-settings",
        };
        *lost = vault.unsaved().map(kind).collect();
        lost.sort_unstable();
        lost.dedup();
    }
    if lost.is_empty() {
        return focus.close();
    }
    widgets::paragraph(ui, &t!(words, "quit-unsaved-about"));
    for &kind in lost.iter() {
        widgets::paragraph(ui, &format!("• {}", t!(words, kind)));
    }
    match widgets::confirm(ui, t!(words, "quit-anyway"), t!(words, "quit-stay")) {
        Some(true) => _ = exit.write(AppExit::Success),
        Some(false) => focus.close(),
        None => {}
    }
}
