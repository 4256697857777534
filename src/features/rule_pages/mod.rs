//! Each game's rules, illustrated.

mod content;

use bevy::prelude::*;

use super::picker::{Pictures, list_games};
use crate::base::{Words, t};
use crate::games::Diagram;
use crate::play::Session;
use crate::shell::catalogue::{CATALOGUE, Entry};
use crate::shell::menus::{PAUSE, TITLE};
use crate::ui::egui::{Align2, Frame, RichText, Stroke, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, egui, entry, icon, theme};
use content::{Block, QUESTIONS, content};

const RULES: Page = Page::new("rules").with_width(800.0);

pub(super) fn plugin(app: &mut App) {
    app.add_section(TITLE, 50, entry(RULES, icon::BOOK_OPEN))
        .add_section(PAUSE, 50, rules_of_this_game)
        .add_section(RULES, 0, index);
    for game in CATALOGUE {
        app.add_section(game.rules_page(), 0, rules(game));
    }
}

fn rules_of_this_game(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut focus: ResMut<Focus>,
) {
    if Button::new(t!(words, RULES.title))
        .icon(icon::BOOK_OPEN)
        .show(ui)
    {
        focus.open(Entry::of(session.game().setup()).rules_page());
    }
}

fn index(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut pictures: ResMut<Pictures>,
    mut focus: ResMut<Focus>,
) {
    if let Some(game) = list_games(ui, &words, &mut pictures, None) {
        focus.open(game.rules_page());
    }
}

/// A block of a page, with the diagrams of its example.
type Illustrated = (Block, Vec<Diagram>);

fn rules(game: Entry) -> impl Fn(InMut<Ui>, Res<Words>, Local<Vec<Illustrated>>) {
    move |InMut(ui), words, mut blocks| {
        let content = content(game);
        debug_assert!(!content.blocks.is_empty(), "{game:?} has no rule page");
        if blocks.is_empty() {
            blocks.extend(content.blocks.iter().map(|&it| (it, it.diagrams(game))));
        }
        widgets::caption(ui, &words.say(&game.inventor()));
        for (block, diagrams) in blocks.iter() {
            match *block {
                Block::Text(id) => widgets::paragraph(ui, &t!(words, id)),
                Block::House(id) => house_ruling(ui, &words, id),
                Block::Position(id, _) | Block::Move(id, _) => figure(ui, diagrams, &t!(words, id)),
            }
        }
        let setup = game.setup();
        let options = setup.as_disc().map_or(&[][..], |it| it.variant().options());
        let options = options
            .iter()
            .filter(|it| !content.plain_options.contains(it));
        for (index, option) in options.map(|it| it.name()).enumerate() {
            if index == 0 {
                widgets::heading(ui, &t!(words, "rules-options"));
            }
            let [name, text] = [format!("option-{option}"), format!("explain-{option}")];
            item(ui, &t!(words, name), &t!(words, text));
        }
        widgets::heading(ui, &t!(words, "rules-questions"));
        for (question, answer) in QUESTIONS.into_iter().zip(content.answers) {
            item(ui, &t!(words, question), &t!(words, answer));
        }
    }
}

fn item(ui: &mut Ui, title: &str, text: &str) {
    widgets::label(ui, RichText::new(title).font(theme::strong(15.0)));
    ui.add_space(-theme::GAP);
    widgets::paragraph(ui, text);
}

/// A ruling of ours, made where the inventor's description is silent.
fn house_ruling(ui: &mut Ui, words: &Words, id: &str) {
    let frame = Frame::new()
        .fill(theme::SUNKEN.of(ui))
        .stroke(Stroke::new(1.0, theme::LINE.of(ui)));
    frame
        .corner_radius(theme::RADIUS)
        .inner_margin(10)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            let title = RichText::new(t!(words, "house-ruling")).font(theme::strong(13.0));
            widgets::label(ui, title.color(theme::BRASS));
            ui.add_space(-6.0);
            widgets::paragraph(ui, &t!(words, id));
        });
}

/// One diagram, or two with an arrow between them, over a caption.
fn figure(ui: &mut Ui, diagrams: &[Diagram], caption: &str) {
    const ARROW: f32 = 28.0;
    let count = diagrams.len() as f32;
    let most = if diagrams.len() == 1 { 240.0 } else { 210.0 };
    let side = ((ui.available_width() - ARROW * (count - 1.0)) / count).clamp(1.0, most);
    let row = widgets::strip(ui, side);
    if ui.is_rect_visible(row) {
        for (index, diagram) in diagrams.iter().enumerate() {
            let centre =
                row.center() + vec2((index as f32 - (count - 1.0) / 2.0) * (side + ARROW), 0.0);
            diagram.paint(
                ui.painter(),
                egui::Rect::from_center_size(centre, egui::Vec2::splat(side)),
            );
        }
        if diagrams.len() == 2 {
            let (arrow, font) = (icon::ARROW_RIGHT, theme::icons(18.0));
            ui.painter().text(
                row.center(),
                Align2::CENTER_CENTER,
                arrow,
                font,
                theme::BRASS,
            );
        }
    }
    ui.vertical_centered(|ui| widgets::caption(ui, caption));
}
