//! Saving the map in the editor, and copying it as text or as a link.

use bevy::prelude::*;
use tabuleiro_rules::{Game, Record};

use super::catalogue::Catalogue;
use super::on_map;
use super::workshop::Workshop;
use crate::base::{Notice, Words, phrase, t};
use crate::features::links::link_to;
use crate::shell::new_game::Choices;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

pub(crate) const SHARE: Page = Page::new("map-share");

pub(super) fn plugin(app: &mut App) {
    app.add_section(SHARE, 0, share);
}

fn share(
    InMut(ui): InMut<Ui>,
    (workshop, choices, words): (Res<Workshop>, Res<Choices>, Res<Words>),
    mut catalogue: Catalogue,
    mut name: Local<String>,
    mut focus: ResMut<Focus>,
    mut notices: MessageWriter<Notice>,
) {
    let Ok(map) = workshop.map() else {
        return focus.close();
    };
    let mut done = None;
    widgets::text_field(ui, &t!(words, "map-name"), &mut name, 32);
    if Button::new(t!(words, "map-save")).icon(icon::SAVE).show(ui) {
        let given = std::mem::take(&mut *name).trim().to_owned();
        let name = if given.is_empty() {
            t!(words, "map-unnamed")
        } else {
            given
        };
        done = Some(phrase!(
            "map-saved",
            name = catalogue.save(&name, map.clone())
        ));
    }
    if Button::new(t!(words, "map-copy-text"))
        .icon(icon::COPY)
        .show(ui)
    {
        ui.copy_text(format!("{map:#}"));
        done = Some(phrase!("map-copied"));
    }
    if Button::new(t!(words, "map-copy-link"))
        .icon(icon::LINK)
        .show(ui)
    {
        let game = Game::new(on_map(&choices.setup, &map));
        ui.copy_text(link_to(&Record::new(game)));
        done = Some(phrase!("map-copied"));
    }
    if let Some(done) = done {
        notices.write(Notice::info(done));
        focus.close();
    }
}
