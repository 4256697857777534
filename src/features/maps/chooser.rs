//! Choosing the map for a new game.

use bevy::prelude::*;
use tabuleiro_phrases::why_no_map;
use tabuleiro_rules::disc::Map;
use tabuleiro_rules::{Game, Record, Setup};

use super::catalogue::Catalogue;
use super::on_map;
use super::workshop::{Begin, Workshop};
use crate::base::{Phrase, Words, phrase, t};
use crate::features::links::why_broken;
use crate::games::Diagram;
use crate::shell::new_game::{Choices, NEW_GAME};
use crate::ui::egui::{Align2, Rect, Stroke, StrokeKind, Vec2, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon, theme};

const MAPS: Page = Page::new("maps").with_width(600.0);
const DELETE: Page = Page::new("map-delete").with_width(360.0);

const REPLACE: Page = Page::new("map-replace").with_width(360.0);

pub(super) fn plugin(app: &mut App) {
    app.add_section(NEW_GAME, 25, chosen_map);
    app.add_section(MAPS, 0, gallery)
        .add_section(MAPS, -10, paste)
        .add_section(MAPS.footer(), 0, edit);
    app.add_section(DELETE, 0, confirm_deletion)
        .add_section(REPLACE, 0, confirm_replacement);
}

fn map_of(choices: &Choices) -> Option<Map> {
    choices.setup.as_disc()?.map().cloned()
}

fn chosen_map(
    InMut(ui): InMut<Ui>,
    choices: Res<Choices>,
    catalogue: Catalogue,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
) {
    let Some(map) = map_of(&choices) else { return };
    if Button::new(t!(words, "map-choose"))
        .icon(icon::MAP)
        .detail(catalogue.name_of(&map))
        .show(ui)
    {
        focus.open(MAPS);
    }
}

fn gallery(
    InMut(ui): InMut<Ui>,
    catalogue: Catalogue,
    words: Res<Words>,
    mut choices: ResMut<Choices>,
    mut focus: ResMut<Focus>,
) {
    let (chosen, across) = (
        map_of(&choices),
        ((ui.available_width() / 135.0) as usize).max(2),
    );
    for row in catalogue.all().chunks(across) {
        ui.columns(across, |columns| {
            for (ui, (name, map)) in columns.iter_mut().zip(row) {
                let setup = on_map(&choices.setup, map);
                if card(ui, name, &setup, chosen.as_ref() == Some(map)) {
                    choices.setup = setup;
                    focus.close();
                }
            }
        });
    }
    if chosen.is_some_and(|map| catalogue.own_name(&map).is_some())
        && Button::new(t!(words, DELETE.title))
            .icon(icon::TRASH_2)
            .show(ui)
    {
        focus.open(DELETE);
    }
}

fn card(ui: &mut Ui, name: &str, setup: &Setup, chosen: bool) -> bool {
    let width = ui.available_width();
    let response = widgets::allocate(ui, vec2(width, width + 22.0));
    let (rect, edge) = (
        response.rect,
        if chosen {
            theme::BRASS
        } else {
            theme::SUNKEN.of(ui)
        },
    );
    if ui.is_rect_visible(rect) {
        ui.painter().rect(
            rect,
            theme::RADIUS,
            widgets::lit(theme::SUNKEN.of(ui), &response),
            Stroke::new(2.0, edge),
            StrokeKind::Inside,
        );
        let picture = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(theme::GAP);
        Diagram::new(&Game::new(setup.clone())).paint(ui.painter(), picture);
        widgets::line(
            ui,
            rect.shrink(4.0).with_min_y(picture.bottom()),
            Align2::CENTER_CENTER,
            name,
            theme::strong(14.0),
            theme::TEXT,
        );
    }
    navigation::report(
        ui,
        &response,
        name,
        if chosen { Role::Preferred } else { Role::Plain },
    )
    .activated
}

/// Reads a map's rows, or a link to a game on one, which may name it.
fn read(text: &str) -> Result<(Map, Option<String>), Phrase> {
    if text.contains("game=") {
        let record = Record::from_link(text).map_err(|error| why_broken(&error))?;
        return record
            .game
            .setup()
            .as_disc()
            .and_then(|setup| Some((setup.map()?.clone(), record.details.event)))
            .ok_or_else(|| phrase!("map-not-in-link"));
    }
    // A field of one line has turned the ends of the rows into spaces, like any between the marks.
    let words: Vec<_> = text
        .trim()
        .trim_matches(['`', '"'])
        .split_whitespace()
        .collect();
    let rows = if text.contains('/') {
        words.concat()
    } else if words.iter().all(|word| word.len() == 1) {
        let rows: Vec<_> = words.chunks(Map::SIZE.into()).map(<[_]>::concat).collect();
        rows.join("/")
    } else {
        words.join("/")
    };
    Ok((rows.parse().map_err(why_no_map)?, None))
}

fn paste(
    InMut(ui): InMut<Ui>,
    (words, mut catalogue): (Res<Words>, Catalogue),
    mut text: Local<String>,
    mut choices: ResMut<Choices>,
    mut focus: ResMut<Focus>,
) {
    widgets::text_field(ui, &words, "map-paste", &mut text, 2000);
    match read(&text) {
        _ if text.trim().is_empty() => {}
        Err(problem) => drop(ui.colored_label(theme::DANGER, words.say(&problem))),
        Ok((map, name)) => {
            if Button::new(t!(words, "map-use"))
                .icon(icon::CHECK)
                .primary(true)
                .show(ui)
            {
                if !catalogue.has(&map) {
                    catalogue.save(
                        &name.unwrap_or_else(|| t!(words, "map-shared")),
                        map.clone(),
                    );
                }
                choices.setup = on_map(&choices.setup, &map);
                text.clear();
                focus.close();
            }
        }
    }
}

fn edit(
    InMut(ui): InMut<Ui>,
    choices: Res<Choices>,
    workshop: Res<Workshop>,
    (words, catalogue): (Res<Words>, Catalogue),
    (mut begin, mut focus): (MessageWriter<Begin>, ResMut<Focus>),
) {
    ui.columns_const(|[left, right]| {
        if Button::new(t!(words, "map-editor")).show(left) {
            begin.write(Begin(workshop.unfinished().clone()));
        }
        if Button::new(t!(words, "map-edit-chosen")).show(right)
            && let Some(map) = map_of(&choices)
        {
            let (old, new) = (workshop.unfinished(), map.to_draft());
            match [&new, &default()].contains(&old)
                || old.build().is_ok_and(|it| catalogue.has(&it))
            {
                true => _ = begin.write(Begin(new)),
                false => focus.open(REPLACE),
            }
        }
    });
}

fn confirm_replacement(
    InMut(ui): InMut<Ui>,
    (choices, workshop, words): (Res<Choices>, Res<Workshop>, Res<Words>),
    mut begin: MessageWriter<Begin>,
) {
    widgets::paragraph(ui, &t!(words, "map-replace-question"));
    let answer = widgets::confirm(
        ui,
        t!(words, "map-replace-yes"),
        t!(words, "map-replace-no"),
    );
    begin.write_batch(match answer {
        Some(true) => map_of(&choices).map(|map| Begin(map.to_draft())),
        Some(false) => Some(Begin(workshop.unfinished().clone())),
        None => None,
    });
}

fn confirm_deletion(
    InMut(ui): InMut<Ui>,
    choices: Res<Choices>,
    mut catalogue: Catalogue,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
) {
    let Some(map) = map_of(&choices) else {
        return focus.close();
    };
    widgets::paragraph(
        ui,
        &t!(words, "map-delete-question", name = catalogue.name_of(&map)),
    );
    if let Some(sure) =
        widgets::confirm(ui, t!(words, "map-delete-yes"), t!(words, "map-delete-no"))
    {
        if sure {
            catalogue.delete(&map);
        }
        focus.close();
    }
}

#[test]
fn a_map_is_read_however_it_was_sent() {
    let map = Map::named("octagon").unwrap();
    let rows = format!("{map:#}").replace('\n', " ");
    let spaced: String = rows.chars().flat_map(|mark| [mark, ' ']).collect();
    for text in [format!("`{map}`"), format!("``` {rows} ```"), spaced, rows] {
        assert_eq!(read(&text), Ok((map.clone(), None)), "{text}");
    }
    assert_eq!(read("#v=9&game=mapello"), Err(phrase!("link-newer")));
}
