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
use crate::ui::{AddSection, Focus, Page, SendText, Ui, icon};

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
    (mut notices, mut sends): (MessageWriter<Notice>, MessageWriter<SendText>),
) {
    let Ok(map) = workshop.map() else {
        return focus.close();
    };
    widgets::text_field(ui, &t!(words, "map-name"), &mut name, 32);
    if Button::new(t!(words, "map-save")).icon(icon::SAVE).show(ui) {
        let given = std::mem::take(&mut *name).trim().to_owned();
        let name = if given.is_empty() {
            catalogue
                .own_name(&map)
                .map_or_else(|| t!(words, "map-unnamed"), str::to_owned)
        } else {
            given
        };
        let name = catalogue.save(&name, map.clone());
        notices.write(Notice::info(phrase!("map-saved", name = name)));
        focus.close();
    }
    let mut offer = |label: &str, icon, text: &dyn Fn() -> String| {
        if Button::new(t!(words, label)).icon(icon).show(ui) {
            sends.write(SendText::copy_saying(text(), phrase!("map-copied")));
            focus.close();
        }
    };
    offer("map-copy-text", icon::COPY, &|| format!("{map:#}"));
    offer("map-copy-link", icon::LINK, &|| {
        link_to(&Record::new(Game::new(on_map(&choices.setup, &map))))
    });
}
