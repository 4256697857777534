//! The page on which the player picks a kind of puzzle.

use bevy::prelude::*;
use tabuleiro_engine::review::Puzzle;
use tabuleiro_platform::unix_time;

use super::{Books, Kind, Trainer};
use crate::base::{Words, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Page, Ui, icon};

pub(crate) const PUZZLES: Page = Page::new("puzzles");

pub(super) fn plugin(app: &mut App) {
    app.add_section(PUZZLES, 0, mistakes)
        .add_section(PUZZLES, 10, endgames)
        .add_section(PUZZLES, 20, openings);
}

fn mistakes(
    InMut(ui): InMut<Ui>,
    books: Res<Books>,
    words: Res<Words>,
    mut trainer: ResMut<Trainer>,
) {
    let book = books.current();
    widgets::heading(ui, &t!(words, "puzzles-mistakes"));
    if book.mistakes.is_empty() {
        return widgets::paragraph(ui, &t!(words, "puzzles-no-mistakes"));
    }
    let due = book.due(unix_time());
    let button = Button::new(t!(words, "puzzles-practise")).icon(icon::TARGET);
    let detail = t!(words, "puzzles-due", due = due, all = book.mistakes.len());
    if button.detail(detail).primary(due > 0).show(ui) {
        trainer.wanted = Some(Kind::Mistake);
    }
    widgets::caption(ui, &t!(words, "puzzles-mistakes-about"));
}

fn endgames(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut books, mut trainer): (ResMut<Books>, ResMut<Trainer>),
) {
    let book = books.current();
    widgets::heading(ui, &t!(words, "puzzles-endgames"));
    let detail = match book.solved {
        _ if trainer.is_searching() => t!(words, "puzzles-searching"),
        0 => t!(words, "puzzles-endgames-about"),
        solved => t!(
            words,
            "puzzles-record",
            solved = solved,
            best = book.best_streak
        ),
    };
    let button = Button::new(t!(words, "puzzles-solve"))
        .icon(icon::PUZZLE)
        .detail(detail);
    if button.primary(book.due(unix_time()) == 0).show(ui) && !trainer.is_searching() {
        trainer.wanted = Some(Kind::Endgame);
    }
    let (label, mut empties) = (t!(words, "puzzles-empties"), book.empties);
    if widgets::slider(ui, &label, &mut empties, Puzzle::EMPTIES, 1, |it| {
        it.to_string()
    }) {
        books.edit(move |book| book.empties = empties);
    }
}

fn openings(InMut(ui): InMut<Ui>, words: Res<Words>, mut trainer: ResMut<Trainer>) {
    widgets::heading(ui, &t!(words, "puzzles-openings"));
    for (reply, label) in [(false, "puzzles-opening-rolls"), (true, "puzzles-replies")] {
        if Button::new(t!(words, label)).icon(icon::DICES).show(ui) && !trainer.is_searching() {
            trainer.wanted = Some(Kind::Opening { reply });
        }
    }
    widgets::caption(ui, &t!(words, "puzzles-openings-about"));
}
