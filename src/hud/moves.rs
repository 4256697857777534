//! The move list, and stepping through it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, ScrollArea, Sense, vec2};
use tabuleiro_rules::Side;

use super::{DETAILS, STATUS};
use crate::session::{Order, Orders, Purpose, Session};
use crate::text::{Phrase, Words, t};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, fill, icon, theme};

/// The details, for a window that has no room for them beside the board.
pub const MOVES: Page = Page::new("moves").with_width(360.0);

const ROW: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveList>();
    app.add_section(MOVES, 0, |InMut(ui): InMut<Ui>, world: &mut World| {
        fill(world, DETAILS, ui)
    });
    app.add_section(DETAILS, 100, move_list)
        .add_section(STATUS, -10, browsing);
}

/// The moves of the current line. The game on the table keeps it up to date.
#[derive(Resource, Default)]
pub struct MoveList(pub Vec<ListedMove>);

pub struct ListedMove {
    /// The ply that it leads to.
    pub ply: usize,
    pub side: Side,
    pub text: Phrase,
}

impl MoveList {
    /// The moves in rows, with a column for each side.
    fn rows(&self) -> Vec<[Option<&ListedMove>; 2]> {
        let mut rows: Vec<[Option<&ListedMove>; 2]> = Vec::new();
        for listed in &self.0 {
            match rows.last_mut() {
                Some([_, second @ None]) if listed.side == Side::Second => *second = Some(listed),
                _ => rows.push(Side::BOTH.map(|side| (side == listed.side).then_some(listed))),
            }
        }
        rows
    }
}

fn move_list(
    InMut(ui): InMut<Ui>,
    (list, session, words, focus): (Res<MoveList>, Res<Session>, Res<Words>, Res<Focus>),
    mut followed: Local<(u64, bool)>,
    mut orders: ResMut<Orders>,
) {
    if !session.purpose.is_free_play() {
        return;
    }
    let room = if focus.page() == Some(MOVES) {
        7.0 * ROW
    } else {
        ui.clip_rect().bottom() - ui.cursor().top() - 72.0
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
    let (rows, ply) = (list.rows(), session.game().ply());
    let current = list
        .0
        .iter()
        .map(|listed| listed.ply)
        .rfind(|&after| after <= ply);

    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(area.shrink(5.0)));
    inside.spacing_mut().item_spacing.y = 0.0;
    let mut scroll = ScrollArea::vertical()
        .id_salt("moves")
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    if std::mem::replace(&mut *followed, (session.revision(), focus.has_page())) != *followed {
        let row = rows.iter().position(|row| {
            row.iter()
                .flatten()
                .any(|listed| Some(listed.ply) == current)
        });
        let furthest = (rows.len() as f32 * ROW - area.height() + 10.0).max(0.0);
        scroll = scroll.vertical_scroll_offset(
            (row.unwrap_or(0) as f32 * ROW - area.height() / 2.0).clamp(0.0, furthest),
        );
    }
    scroll.show_rows(&mut inside, ROW, rows.len(), |ui, shown| {
        for number in shown {
            if let Some(ply) = draw_row(ui, &words, number, rows[number], current) {
                orders.give(Order::Browse(ply));
            }
        }
    });
    steppers(ui, &session, &words, &mut orders);
}

/// Draws one row, and gives the ply of a move in it that was clicked.
fn draw_row(
    ui: &mut Ui,
    words: &Words,
    number: usize,
    row: [Option<&ListedMove>; 2],
    current: Option<usize>,
) -> Option<usize> {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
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
    for listed in row.into_iter().flatten() {
        let cell = Rect::from_min_size(
            gutter.right_top() + vec2(8.0 + size.x * listed.side.index() as f32, 0.0),
            size,
        );
        let response = ui.interact(cell, ui.id().with(listed.ply), Sense::CLICK);
        let (fill, ink) = match Some(listed.ply).cmp(&current) {
            std::cmp::Ordering::Less => (theme::SUNKEN, theme::TEXT),
            std::cmp::Ordering::Equal => (theme::RAISED, theme::BRASS),
            std::cmp::Ordering::Greater => (theme::SUNKEN, theme::MUTED.gamma_multiply(0.7)),
        };
        let text = words.say(&listed.text);
        ui.painter()
            .rect_filled(cell.shrink(1.0), 6, widgets::lit(fill, &response));
        widgets::line(
            ui,
            cell.shrink2(vec2(7.0, 0.0)),
            Align2::LEFT_CENTER,
            &text,
            theme::strong(14.0),
            ink,
        );
        if navigation::report(ui, &response, &text, Role::PointerOnly).activated {
            clicked = Some(listed.ply);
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
    list: Res<MoveList>,
    words: Res<Words>,
    mut orders: ResMut<Orders>,
) {
    if !session.is_browsing() || !session.purpose.is_free_play() {
        return;
    }
    let shown = list
        .0
        .iter()
        .filter(|listed| listed.ply <= session.game().ply())
        .count();
    super::status_line(
        ui,
        &t!(words, "moves-browsing", shown = shown, all = list.0.len()),
    );
    if session.purpose != Purpose::Play {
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
