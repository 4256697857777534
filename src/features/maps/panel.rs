//! The editor's tools in the HUD.

use bevy::prelude::*;
use tabuleiro_rules::Game;
use tabuleiro_rules::disc::{MapDraft, Mark, MarkCounts, Symmetry};

use super::on_map;
use super::sharing::SHARE;
use super::workshop::{Task, Workshop, is_editing};
use crate::base::{Chance, Command, Notice, Words, t};
use crate::features::viewer::View;
use crate::play::Brain;
use crate::shell::hud::{self, Prompter};
use crate::shell::menus::PAUSE;
use crate::shell::new_game::{Choices, NEW_GAME};
use crate::ui::egui::Align2;
use crate::ui::is_compact;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Form, Layout, Page, Ui, icon, theme};

const SYMMETRY: Page = Page::new("symmetry").aside();

pub(super) fn plugin(app: &mut App) {
    app.sections_if(|workshop: Res<Workshop>| workshop.task != Task::None)
        .add(hud::PLAYERS, 0, counts)
        .add(hud::ACTIONS, 20, finish);
    app.sections_if(is_editing)
        .add(hud::PROMPTS, 0, prompts)
        .add(hud::STATUS, 10, brushes)
        .add(hud::TOOLS, 0, tools)
        .add(hud::DETAILS, 0, symmetry)
        .add(SYMMETRY, 0, symmetry);
    // A phone's bar has no room for it.
    let is_free = |workshop: Res<Workshop>| workshop.task == Task::Free;
    app.sections_if(is_free.and_then(not(is_compact)))
        .add(hud::TOOLS, 10, analyse);
    app.sections_if(is_free.and_then(is_compact))
        .add(PAUSE, 15, analyse);
}

fn counts(InMut(ui): InMut<Ui>, workshop: Res<Workshop>, words: Res<Words>, layout: Res<Layout>) {
    let counts = workshop.drafts().now.counts();
    let counts = [
        ("map-walls", counts.walls),
        ("map-bonuses", counts.bonuses),
        ("map-jokers", counts.jokers),
    ];
    ui.columns(counts.len(), |columns| {
        for (ui, (name, count)) in columns.iter_mut().zip(counts) {
            let rect = widgets::strip(ui, if layout.is_compact() { 30.0 } else { 54.0 });
            let figure = if workshop.task == Task::SetUp {
                format!("{count} / {}", MarkCounts::LIMIT)
            } else {
                count.to_string()
            };
            ui.painter()
                .rect_filled(rect, theme::RADIUS, theme::SUNKEN.of(ui));
            if layout.is_compact() {
                let text = format!("{} {figure}", t!(words, name));
                widgets::line(
                    ui,
                    rect.shrink(2.0),
                    Align2::CENTER_CENTER,
                    &text,
                    theme::strong(14.0),
                    theme::TEXT,
                );
                continue;
            }
            widgets::line(
                ui,
                rect.shrink(4.0),
                Align2::CENTER_TOP,
                &figure,
                theme::serif(20.0),
                theme::TEXT,
            );
            widgets::line(
                ui,
                rect.shrink(6.0),
                Align2::CENTER_BOTTOM,
                &t!(words, name),
                theme::body(13.0),
                theme::MUTED,
            );
        }
    });
}

fn brushes(
    InMut(ui): InMut<Ui>,
    mut workshop: ResMut<Workshop>,
    (words, layout): (Res<Words>, Res<Layout>),
) {
    let name = |mark: Mark| match mark {
        Mark::Wall => "brush-wall",
        Mark::Bonus => "brush-bonus",
        Mark::Wild => "brush-yin-yang",
        Mark::Black => "black",
        Mark::White => "white",
        Mark::Empty => "brush-erase",
    };
    let brushes: Vec<_> = workshop
        .brushes()
        .iter()
        .map(|&mark| (mark, t!(words, name(mark))))
        .collect();
    let choice = if layout.form() == Form::Upright {
        widgets::choice_row
    } else {
        widgets::choice
    };
    choice(ui, &t!(words, "brush-about"), &mut workshop.brush, &brushes);
}

fn tools(
    InMut(ui): InMut<Ui>,
    (mut workshop, mut focus): (ResMut<Workshop>, ResMut<Focus>),
    (brain, mut chance): (Res<Brain>, ResMut<Chance>),
    (words, layout): (Res<Words>, Res<Layout>),
) {
    if hud::tool(&words, "undo", icon::UNDO_2)
        .enabled(workshop.drafts().can_undo())
        .repeating()
        .show(ui)
    {
        workshop.drafts_mut().undo();
    }
    if hud::tool(&words, "map-random", icon::SHUFFLE).show(ui) {
        workshop.ask_for_random_map(&brain, &mut chance);
    }
    if hud::tool(&words, "map-clear", icon::ERASER).show(ui) {
        workshop.drafts_mut().replace(MapDraft::default());
    }
    let symmetry = hud::tool(&words, SYMMETRY.title, icon::ARROW_LEFT_RIGHT)
        .lit(workshop.symmetry != Symmetry::None);
    if layout.is_compact() && symmetry.show(ui) {
        focus.open(SYMMETRY);
    }
}

fn symmetry(InMut(ui): InMut<Ui>, mut workshop: ResMut<Workshop>, words: Res<Words>) {
    let kinds = [
        (Symmetry::None, "symmetry-none"),
        (Symmetry::Mirror, "symmetry-mirror"),
        (Symmetry::MirrorBoth, "symmetry-two-mirrors"),
        (Symmetry::Rotate180, "symmetry-half-turn"),
        (Symmetry::Rotate90, "symmetry-quarter-turn"),
    ];
    let kinds = kinds.map(|(kind, name)| (kind, t!(words, name)));
    widgets::choice(ui, &t!(words, "symmetry"), &mut workshop.symmetry, &kinds);
}

fn finish(
    InMut(ui): InMut<Ui>,
    (workshop, words): (Res<Workshop>, Res<Words>),
    mut choices: ResMut<Choices>,
    mut focus: ResMut<Focus>,
    mut notices: MessageWriter<Notice>,
) {
    if workshop.task != Task::Free {
        return;
    }
    let share = Button::new(t!(words, SHARE.title))
        .show(ui)
        .then_some(SHARE);
    let play = Button::new(t!(words, "map-play")).primary(true).show(ui);
    let Some(page) = play.then_some(NEW_GAME).or(share) else {
        return;
    };
    match workshop.map() {
        Ok(map) => {
            choices.setup = on_map(&choices.setup, &map);
            focus.open(page);
        }
        Err(problem) => {
            notices.write(Notice::info(problem));
        }
    }
}

fn analyse(
    InMut(ui): InMut<Ui>,
    (workshop, choices, words, layout): (Res<Workshop>, Res<Choices>, Res<Words>, Res<Layout>),
    (mut views, mut notices): (MessageWriter<View>, MessageWriter<Notice>),
) {
    let tool = hud::tool(&words, "coach-analyse", icon::MICROSCOPE);
    if if layout.is_compact() {
        tool.icon(icon::MICROSCOPE)
    } else {
        tool
    }
    .show(ui)
    {
        match workshop.map() {
            Ok(map) => _ = views.write(View::valued(Game::new(on_map(&choices.setup, &map)))),
            Err(problem) => _ = notices.write(Notice::info(problem)),
        }
    }
}

fn prompts(InMut(ui): InMut<Ui>, prompter: Prompter) {
    prompter.on_table(ui, &[Command::Confirm], "prompt-place");
    prompter.on_table(ui, &[Command::Alternate], "prompt-next-brush");
    prompter.on_table(ui, &[Command::Undo], "undo");
}
