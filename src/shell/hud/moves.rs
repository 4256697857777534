//! The move list, and stepping through it.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, ScrollArea, Sense, vec2};
use tabuleiro_rules::Side;

use super::{DETAILS, HEADLINE, status_line};
use crate::base::{Phrase, Words, t};
use crate::play::{Order, Orders, Purpose, Session, in_free_play};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon, nested, theme};

/// The details, for a window that has no room for them beside the board.
pub(crate) const MOVES: Page = Page::new("moves").with_width(360.0);

const ROW: f32 = 28.0;
/// The height that the buttons below the list take.
const STEPPERS: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveList>()
        .init_resource::<Annotations>();
    app.add_section(MOVES, 0, nested(DETAILS));
    app.sections_if(in_free_play)
        .add(DETAILS, 100, move_list)
        .add(HEADLINE, -10, browsing);
}

/// The moves of the current line. The game on the table keeps it up to date.
#[derive(Resource, Default)]
pub(crate) struct MoveList(pub Vec<ListedMove>);

pub(crate) struct ListedMove {
    /// The ply that it leads to.
    pub ply: usize,
    pub side: Side,
    pub text: Phrase,
}

/// A review's errors. While there is a review, the list points at the move that is about to be
/// played, and not at the last one.
#[derive(Resource, Default)]
pub(crate) struct Annotations(pub Option<Vec<Annotation>>);

pub(crate) struct Annotation {
    /// The ply at which the error was made.
    pub ply: usize,
    pub sign: &'static str,
    pub colour: Color32,
}

/// A move as it is drawn.
#[derive(Clone, Copy)]
struct Cell<'a> {
    listed: &'a ListedMove,
    /// Whether it comes before the move that the list points at, is that move, or comes after it.
    order: Ordering,
    annotation: Option<&'a Annotation>,
    /// Where a click on it leads.
    target: usize,
}

impl MoveList {
    /// The moves in rows, with a column for each side.
    fn rows<'a>(&'a self, ply: usize, annotations: &'a Annotations) -> Vec<[Option<Cell<'a>>; 2]> {
        let errors = annotations.0.as_deref();
        let played = self.0.partition_point(|listed| listed.ply <= ply);
        let current = errors.map_or(played.checked_sub(1), |_| Some(played));
        let (mut rows, mut since) = (Vec::<[Option<Cell>; 2]>::new(), 0);
        for (index, listed) in self.0.iter().enumerate() {
            // A missed double is not listed, so it marks the roll that was made instead.
            let turn = std::mem::replace(&mut since, listed.ply)..listed.ply;
            let annotation = errors
                .into_iter()
                .flatten()
                .find(|it| turn.contains(&it.ply));
            let before = listed.ply.saturating_sub(errors.is_some().into());
            let cell = Cell {
                listed,
                order: Some(index).cmp(&current),
                annotation,
                target: annotation.map_or(before, |it| it.ply),
            };
            match rows.last_mut() {
                Some([_, second @ None]) if listed.side == Side::Second => *second = Some(cell),
                _ => rows.push(Side::BOTH.map(|side| (side == listed.side).then_some(cell))),
            }
        }
        rows
    }
}

fn move_list(
    InMut(ui): InMut<Ui>,
    (list, session, words, focus): (Res<MoveList>, Res<Session>, Res<Words>, Res<Focus>),
    (annotations, purpose): (Res<Annotations>, Res<State<Purpose>>),
    mut followed: Local<(u64, f32)>,
    mut orders: ResMut<Orders>,
) {
    let height = ui.clip_rect().bottom() - ui.cursor().top();
    // A review and a game that is looked through have buttons of their own.
    let is_cramped = *purpose == Purpose::Analysis && height < 3.0 * ROW + STEPPERS;
    let has_steppers = (annotations.0.is_none() && !is_cramped) || focus.page() == Some(MOVES);
    let room = if focus.page() == Some(MOVES) {
        7.0 * ROW
    } else {
        height - if has_steppers { STEPPERS } else { 8.0 }
    };
    let (area, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), room.max(3.0 * ROW)),
        Sense::hover(),
    );
    ui.painter().rect_filled(area, theme::RADIUS, theme::SUNKEN);
    if list.0.is_empty() {
        widgets::line(
            ui,
            area,
            Align2::CENTER_CENTER,
            &t!(words, "moves-none"),
            theme::body(14.0),
            theme::MUTED,
        );
    }
    let rows = list.rows(session.game().ply(), &annotations);

    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(area.shrink(5.0)));
    inside.spacing_mut().item_spacing.y = 0.0;
    let mut scroll = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    if std::mem::replace(&mut *followed, (session.revision(), area.height())) != *followed {
        let row = rows
            .iter()
            .rposition(|row| row.iter().flatten().any(|cell| cell.order.is_le()));
        let furthest = (rows.len() as f32 * ROW - area.height() + 10.0).max(0.0);
        scroll = scroll.vertical_scroll_offset(
            (row.unwrap_or(0) as f32 * ROW - area.height() / 2.0).clamp(0.0, furthest),
        );
    }
    scroll.show_rows(&mut inside, ROW, rows.len(), |ui, shown| {
        for number in shown {
            if let Some(ply) = draw_row(ui, &words, number, rows[number]) {
                orders.give(Order::Browse(ply));
            }
        }
    });
    if has_steppers {
        steppers(ui, &session, &words, &mut orders);
    }
}

/// Draws one row, and gives the ply to which a click in it leads.
fn draw_row(ui: &mut Ui, words: &Words, number: usize, row: [Option<Cell>; 2]) -> Option<usize> {
    let rect = widgets::strip(ui, ROW);
    let gutter = rect.with_max_x(rect.left() + 26.0);
    widgets::line(
        ui,
        gutter,
        Align2::RIGHT_CENTER,
        &(number + 1).to_string(),
        theme::body(12.5),
        theme::MUTED,
    );
    let size = vec2((rect.width() - 42.0) / 2.0, ROW);
    let mut clicked = None;
    for Cell {
        listed,
        order,
        annotation,
        target,
    } in row.into_iter().flatten()
    {
        let cell = Rect::from_min_size(
            gutter.right_top() + vec2(8.0 + size.x * listed.side.index() as f32, 0.0),
            size,
        );
        let response = ui.interact(cell, ui.id().with((number, listed.side)), Sense::CLICK);
        let (fill, ink) = match order {
            Ordering::Less => (theme::SUNKEN, theme::TEXT),
            Ordering::Equal => (theme::RAISED, theme::BRASS),
            Ordering::Greater => (theme::SUNKEN, theme::MUTED.gamma_multiply(0.7)),
        };
        let text = words.say(&listed.text);
        ui.painter()
            .rect_filled(cell.shrink(1.0), 6, widgets::lit(fill, &response));
        let mut area = cell.shrink2(vec2(7.0, 0.0));
        if let Some(Annotation { sign, colour, .. }) = annotation {
            // Right after the move, where it cannot be taken for the other side's.
            let lay_out = |text: &str| {
                ui.painter()
                    .layout_no_wrap(text.to_owned(), theme::strong(14.0), *colour)
            };
            let sign = lay_out(sign);
            area.max.x =
                (area.left() + lay_out(&text).size().x + 1.0).min(area.right() - sign.size().x);
            let at = area.right_center() + vec2(3.0, -sign.size().y / 2.0);
            ui.painter().galley(at, sign, *colour);
        }
        widgets::line(
            ui,
            area,
            Align2::LEFT_CENTER,
            &text,
            theme::strong(14.0),
            ink,
        );
        if navigation::report(ui, &response, &text, Role::PointerOnly).activated {
            clicked = Some(target);
        }
    }
    clicked
}

fn steppers(ui: &mut Ui, session: &Session, words: &Words, orders: &mut Orders) {
    let (earlier, later) = (session.earlier_move(), session.later_move());
    let steps = [
        ("moves-first", icon::CHEVRON_FIRST, earlier.map(|_| 0)),
        ("moves-earlier", icon::CHEVRON_LEFT, earlier),
        ("moves-later", icon::CHEVRON_RIGHT, later),
        ("moves-last", icon::CHEVRON_LAST, later.map(|_| usize::MAX)),
    ];
    ui.columns(steps.len(), |columns| {
        for (ui, (label, icon, target)) in columns.iter_mut().zip(steps) {
            let pressed = Button::new(t!(words, label))
                .icon_only(icon)
                .stretched()
                .enabled(target.is_some())
                .show(ui);
            if let Some(ply) = target.filter(|_| pressed) {
                orders.give(Order::Browse(ply));
            }
        }
    });
}

fn browsing(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    (list, purpose): (Res<MoveList>, Res<State<Purpose>>),
    words: Res<Words>,
    mut orders: ResMut<Orders>,
) {
    if !session.is_browsing() {
        return;
    }
    let shown = list
        .0
        .iter()
        .filter(|listed| listed.ply <= session.game().ply())
        .count();
    status_line(
        ui,
        &t!(words, "moves-browsing", shown = shown, all = list.0.len()),
    );
    if *purpose != Purpose::Play {
        return;
    }
    ui.columns_const(|[left, right]| {
        if Button::new(t!(words, "moves-play-from-here")).show(left) {
            orders.give(Order::Resume);
        }
        if Button::new(t!(words, "moves-to-the-end")).show(right) {
            orders.give(Order::Browse(usize::MAX));
        }
    });
}
