//! The page that sums a review up: each side's totals, the turning points, and what to practise.

use bevy::prelude::*;
use tabuleiro_engine::review::{Grade, Tally, Unit};
use tabuleiro_rules::Side;

use super::{Reviewer, Study};
use crate::base::{Words, t};
use crate::features::coach::puzzles::{Books, PUZZLES};
use crate::features::coach::{card, wording};
use crate::games::family;
use crate::play::{Orders, Session, SideNames};
use crate::shell::hud::MoveList;
use crate::ui::egui::{Align2, Color32, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon, theme};

pub(crate) const SUMMARY: Page = Page::new("coach-summary").with_width(460.0);

pub(super) fn plugin(app: &mut App) {
    app.add_section(SUMMARY, 0, unfinished)
        .add_section(SUMMARY, 10, totals)
        .add_section(SUMMARY, 20, turning_points)
        .add_section(SUMMARY, 30, practice)
        .add_section(SUMMARY.footer(), 0, go_through);
}

fn unfinished(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut reviewer, mut focus): (ResMut<Reviewer>, ResMut<Focus>),
) {
    let Some(study) = reviewer.0.as_mut().filter(|study| !study.is_complete()) else {
        return;
    };
    widgets::paragraph(ui, &t!(words, "coach-partial", percent = study.percent()));
    if Button::new(t!(words, "coach-review-rest"))
        .icon(icon::PLAY)
        .show(ui)
    {
        study.is_running = true;
        focus.close();
    }
}

/// A row of the table: its message, its colour, and a cell for each side.
type Row = (&'static str, Color32, [String; 2]);

fn rows(words: &Words, study: &Study) -> Vec<Row> {
    let (unit, sides) = (study.review.unit, study.review.sides.each_ref());
    let count = |label, grade, of: fn(&Tally) -> usize| {
        (
            label,
            card::colour(grade),
            sides.map(|side| of(side).to_string()),
        )
    };
    // A row that is empty for both sides is not for this game.
    let optional = |label, of: &dyn Fn(&Tally) -> Option<String>| {
        let cells = sides.map(of);
        let is_used = cells.iter().any(Option::is_some);
        is_used.then(|| {
            (
                label,
                theme::TEXT,
                cells.map(|it| it.unwrap_or("–".to_owned())),
            )
        })
    };
    let lost = if unit == Unit::Discs {
        "coach-discs-lost"
    } else {
        "coach-equity-lost"
    };
    let has_cube = family(study.game.position()).has_cube() == Some(true);
    let decimals = wording::decimals(unit, false);
    [
        optional("coach-rating", &|side| Some(words.figure(side.rating?, 1))),
        optional(lost, &|side| Some(words.figure(side.loss, decimals))),
        optional("coach-luck", &|side| {
            Some(wording::signed(words, unit, side.luck?, false))
        }),
        optional("coach-decisions", &|side| Some(side.decisions.to_string())),
        Some(count("coach-inaccuracies", Grade::Inaccuracy, |side| {
            side.inaccuracies
        })),
        Some(count("coach-mistakes", Grade::Mistake, |side| {
            side.mistakes
        })),
        Some(count("coach-blunders", Grade::Blunder, |side| {
            side.blunders
        })),
        optional("coach-missed-doubles", &|side| {
            has_cube.then(|| side.missed_doubles.to_string())
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn draw_row(ui: &mut Ui, label: &str, colour: Color32, cells: &[String; 2], shaded: bool) {
    let row = widgets::strip(ui, 27.0);
    if shaded {
        ui.painter().rect_filled(row, 6, theme::SUNKEN.of(ui));
    }
    let (name, figures) = row
        .shrink2(vec2(10.0, 0.0))
        .split_left_right_at_fraction(0.42);
    widgets::line(
        ui,
        name,
        Align2::LEFT_CENTER,
        label,
        theme::body(14.5),
        colour,
    );
    let (first, second) = figures.split_left_right_at_fraction(0.5);
    for (area, cell) in [first, second].into_iter().zip(cells) {
        widgets::line(
            ui,
            area.with_min_x(area.left() + 12.0),
            Align2::RIGHT_CENTER,
            cell,
            theme::strong(15.0),
            colour,
        );
    }
}

fn totals(
    InMut(ui): InMut<Ui>,
    (reviewer, session): (Res<Reviewer>, Res<Session>),
    (names, words): (Res<SideNames>, Res<Words>),
) {
    let Some(study) = reviewer.study() else {
        return;
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        draw_row(
            ui,
            "",
            theme::BRASS,
            &names.0.each_ref().map(|name| words.say(name)),
            false,
        );
        if let [Some(first), Some(second)] = &session.record().details.players {
            draw_row(
                ui,
                "",
                theme::MUTED,
                &[first.clone(), second.clone()],
                false,
            );
        }
        for (index, (label, colour, cells)) in rows(&words, study).into_iter().enumerate() {
            draw_row(ui, &t!(words, label), colour, &cells, index % 2 == 0);
        }
    });
    let legend = match study.review.unit {
        Unit::Discs => "coach-legend-discs",
        _ if family(study.game.position()).has_cube().is_some() => "coach-legend-rating",
        _ => "coach-legend-equity",
    };
    widgets::caption(ui, &t!(words, legend));
}

fn turning_points(
    InMut(ui): InMut<Ui>,
    (reviewer, names, words): (Res<Reviewer>, Res<SideNames>, Res<Words>),
    moves: Res<MoveList>,
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    let Some(study) = reviewer
        .study()
        .filter(|it| !it.review.turning_points.is_empty())
    else {
        return;
    };
    widgets::heading(ui, &t!(words, "coach-turning-points"));
    for decision in study
        .review
        .turning_points
        .iter()
        .filter_map(|&ply| study.decision_at(ply))
    {
        let loss = wording::loss(&words, study.review.unit, decision);
        let grade = words.say(&wording::grade_name(decision));
        let detail = match (
            moves.turn_at(decision.ply),
            study.game.position_at(decision.ply).as_backgammon(),
        ) {
            (Some(turn), Some(table)) => format!(
                "{} {grade}. {loss}",
                t!(words, "coach-turn", game = table.game_number(), turn = turn)
            ),
            _ => format!("{grade}. {loss}"),
        };
        let button = Button::new(study.title(&words, &names, decision)).icon(icon::ZAP);
        if button.detail(detail).show(ui) {
            orders.give(study.go_to(decision.ply));
            focus.close();
        }
    }
}

/// Leads to the puzzles. In a game from elsewhere the player says which side was theirs.
fn practice(
    InMut(ui): InMut<Ui>,
    (names, words): (Res<SideNames>, Res<Words>),
    (mut reviewer, mut books, mut focus): (ResMut<Reviewer>, ResMut<Books>, ResMut<Focus>),
) {
    let Some(study) = &mut reviewer.0 else {
        return;
    };
    let erred = |side: &Side| {
        let tally = &study.review.sides[side.index()];
        let is_theirs = study
            .source
            .player
            .as_ref()
            .is_none_or(|(own, _)| own == side);
        is_theirs && tally.mistakes + tally.blunders > 0
    };
    let sides: Vec<_> = Side::BOTH.into_iter().filter(erred).collect();
    if !sides.is_empty() {
        widgets::heading(ui, &t!(words, PUZZLES.title));
    }
    for side in sides {
        let label = match study.source.player {
            Some(_) if study.collected > 0 => t!(words, "coach-collected", count = study.collected),
            _ => t!(words, "coach-practise-side", side = names.of(side)),
        };
        if Button::new(label).icon(icon::PUZZLE).show(ui) {
            study.keep_mistakes(side, &mut books);
            focus.open(PUZZLES);
        }
    }
}

fn go_through(
    InMut(ui): InMut<Ui>,
    (reviewer, words): (Res<Reviewer>, Res<Words>),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    if Button::new(t!(words, "coach-go-through"))
        .primary(true)
        .show(ui)
    {
        if let Some(study) = reviewer.study() {
            orders.give(study.go_to(study.review.decisions.first().map_or(0, |it| it.ply)));
        }
        focus.close();
    }
}
