//! The games with their pictures: the chosen one on the page for a new game, and all of them on another.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::base::{Words, t};
use crate::games::Diagram;
use crate::shell::catalogue::{CATALOGUE, Entry};
use crate::shell::new_game::{Choices, NEW_GAME};
use crate::ui::egui::{Response, Sense, Stroke, StrokeKind, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, egui, icon, theme};

const GAMES: Page = Page::new("choose-a-game").with_width(800.0);

/// The side of a picture, and the margin around it.
const PICTURE: f32 = 88.0;
const MARGIN: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    app.add_section(NEW_GAME, 10, chosen_game)
        .add_section(GAMES, 0, all_games);
}

/// Each game's picture, made when it is first needed.
#[derive(Resource, Default)]
pub(crate) struct Pictures(HashMap<&'static str, Diagram>);

fn chosen_game(
    InMut(ui): InMut<Ui>,
    (words, choices): (Res<Words>, Res<Choices>),
    mut pictures: ResMut<Pictures>,
    mut focus: ResMut<Focus>,
) {
    let entry = Entry::of(&choices.setup);
    let clicked =
        card(ui, &words, &mut pictures, entry, false).clicked() && !navigation::is_echo(ui.ctx());
    ui.columns_const(|[left, right]| {
        let change = Button::new(t!(words, "change-game")).icon(icon::GRID_3X3);
        if change.show(left) || clicked {
            focus.open(GAMES);
        }
        if Button::new(t!(words, "rules"))
            .icon(icon::BOOK_OPEN)
            .show(right)
        {
            focus.open(entry.rules_page());
        }
    });
}

fn all_games(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut pictures, mut choices, mut focus): (ResMut<Pictures>, ResMut<Choices>, ResMut<Focus>),
) {
    let current = Entry::of(&choices.setup);
    if let Some(entry) = list_games(ui, &words, &mut pictures, Some(current)) {
        choices.pick(entry);
        focus.close();
    }
}

/// Draws a card for each game, and gives the one that was pressed.
pub(crate) fn list_games(
    ui: &mut Ui,
    words: &Words,
    pictures: &mut Pictures,
    current: Option<Entry>,
) -> Option<Entry> {
    let across = if ui.available_width() > 620.0 { 2 } else { 1 };
    let mut pressed = None;
    for row in CATALOGUE.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &entry) in columns.iter_mut().zip(row) {
                let marked = current == Some(entry);
                let response = card(ui, words, pictures, entry, marked);
                let role = if marked { Role::Preferred } else { Role::Plain };
                if navigation::report(ui, &response, &t!(words, entry.title), role).activated {
                    pressed = Some(entry);
                }
            }
        });
    }
    pressed
}

fn card(
    ui: &mut Ui,
    words: &Words,
    pictures: &mut Pictures,
    entry: Entry,
    marked: bool,
) -> Response {
    let indent = PICTURE + 2.5 * MARGIN;
    let width = (ui.available_width() - indent - MARGIN).max(1.0);
    let lines = [
        (t!(words, entry.title), theme::serif(21.0), theme::TEXT),
        (words.say(&entry.about()), theme::body(13.0), theme::TEXT),
        (
            words.say(&entry.inventor()),
            theme::body(12.0),
            theme::MUTED,
        ),
    ];
    let lines = lines.map(|(text, font, ink)| ui.painter().layout(text, font, ink, width));
    let height: f32 = lines.iter().map(|line| line.size().y).sum();
    let size = vec2(ui.available_width(), height.max(PICTURE) + 2.0 * MARGIN);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let edge = Stroke::new(
        1.5,
        if marked {
            theme::BRASS
        } else {
            theme::SUNKEN.of(ui)
        },
    );
    let fill = widgets::lit(theme::SUNKEN.of(ui), &response);
    ui.painter()
        .rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);

    let centre = rect.left_center() + vec2(MARGIN + PICTURE / 2.0, 0.0);
    let picture = pictures.0.entry(entry.title);
    picture
        .or_insert_with(|| Diagram::new(&entry.sample()))
        .paint(
            ui.painter(),
            egui::Rect::from_center_size(centre, egui::Vec2::splat(PICTURE)),
        );
    let mut pen = rect.left_center() + vec2(indent, -height / 2.0);
    for line in lines {
        let below = pen + vec2(0.0, line.size().y);
        ui.painter().galley(pen, line, theme::TEXT);
        pen = below;
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
