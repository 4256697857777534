//! Saving the map in the editor and copying it as text or as a link, and keeping one that was sent.

use bevy::prelude::*;
use tabuleiro_rules::{Game, Record};

use super::catalogue::{Catalogue, LONGEST_NAME};
use super::on_map;
use super::workshop::Workshop;
use crate::base::{Notice, Words, phrase, t};
use crate::features::links::link_from;
use crate::play::{Purpose, Session};
use crate::shell::hud;
use crate::shell::new_game::Choices;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, SendText, Ui, icon};

pub(crate) const SHARE: Page = Page::new("map-share");

pub(super) fn plugin(app: &mut App) {
    app.add_section(SHARE, 0, share);
    app.sections_if(in_state(Purpose::Analysis))
        .add(hud::STATUS, 59, keep);
}

fn share(
    InMut(ui): InMut<Ui>,
    (workshop, choices, words): (Res<Workshop>, Res<Choices>, Res<Words>),
    (mut catalogue, mut typed): (Catalogue, Local<String>),
    mut focus: ResMut<Focus>,
    (mut notices, mut sends): (MessageWriter<Notice>, MessageWriter<SendText>),
) {
    let Ok(map) = workshop.map() else {
        return focus.close();
    };
    let entered = widgets::text_field(ui, &words, "map-name", &mut typed, LONGEST_NAME).entered;
    let name = Some(typed.trim()).filter(|name| !name.is_empty());
    let name = name.or(catalogue.own_name(&map)).map(str::to_owned);
    if Button::new(t!(words, "map-save")).icon(icon::SAVE).show(ui) || entered {
        let name = name.clone().unwrap_or_else(|| t!(words, "map-unnamed"));
        let name = catalogue.save(&name, map.clone());
        notices.write(Notice::info(phrase!("map-saved", name = name)));
        typed.clear();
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
        let record = Record::new(Game::new(on_map(&choices.setup, &map)));
        link_from(
            &name
                .as_ref()
                .map_or_else(|| record.to_link(), |name| record.to_named_link(name)),
        )
    });
}

/// Offers to keep the map of a game that came from elsewhere.
fn keep(
    InMut(ui): InMut<Ui>,
    (session, words, mut catalogue): (Res<Session>, Res<Words>, Catalogue),
    mut notices: MessageWriter<Notice>,
) {
    let map = session
        .game()
        .setup()
        .as_disc()
        .and_then(|it| it.custom_map());
    let Some(map) = map.filter(|map| !catalogue.has(map)) else {
        return;
    };
    let name = session.record().details.event.clone();
    let name = name.unwrap_or_else(|| t!(words, "map-shared"));
    if Button::new(t!(words, "map-keep", name = name.clone())).show(ui) {
        let name = catalogue.save(&name, map.clone());
        notices.write(Notice::info(phrase!("map-saved", name = name)));
    }
}
