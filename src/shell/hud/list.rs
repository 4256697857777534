//! The move list.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, ScrollArea, Sense, vec2};
use tabuleiro_rules::Side;

use crate::base::{Phrase, Words, t};
use crate::play::{Order, Orders, Session};
use crate::ui::navigation::{self, Role};
use crate::ui::{Form, Layout, Ui, theme, widgets};

const ROW: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveList>()
        .init_resource::<Annotations>();
}

/// The moves of the current line. The game on the table keeps it up to date.
#[derive(Resource, Default)]
pub(crate) struct MoveList(pub Vec<ListedMove>);

pub(crate) struct ListedMove {
    /// The ply that it leads to.
    pub ply: usize,
    pub side: Side,
    pub text: Phrase,
    /// In a game that numbers each move and not each turn; a pass has none.
    pub number: Option<usize>,
    /// What stands above it, such as the start of a game of a match.
    pub heading: Option<Phrase>,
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
    /// What to list for an error that has no move, such as a missed double.
    pub unlisted: Option<ListedMove>,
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

#[derive(Clone, Copy)]
enum Row<'a> {
    Heading(&'a Phrase),
    /// A cell for each side, and the turn's number unless the moves have their own.
    Moves([Option<Cell<'a>>; 2], Option<usize>),
}

impl MoveList {
    fn is_numbered(&self) -> bool {
        self.0.iter().any(|it| it.number.is_some())
    }

    /// How many moves have been made by a ply.
    pub(crate) fn count_to(&self, ply: usize) -> usize {
        let (played, numbered) = (self.0.iter().filter(|it| it.ply <= ply), self.is_numbered());
        played.filter(|it| it.number.is_some() || !numbered).count()
    }

    /// The number of the turn that is being taken at a ply, in a game that numbers its turns.
    pub(crate) fn turn_at(&self, ply: usize) -> Option<usize> {
        self.rows(0, &Annotations(None))
            .into_iter()
            .find_map(|row| match row {
                Row::Moves(cells, turn) if cells.iter().flatten().any(|it| it.listed.ply > ply) => {
                    turn
                }
                _ => None,
            })
    }

    fn rows<'a>(&'a self, ply: usize, annotations: &'a Annotations) -> Vec<Row<'a>> {
        let errors = annotations.0.as_deref();
        let played = self.0.partition_point(|listed| listed.ply <= ply);
        let current = errors.map_or(played.checked_sub(1), |_| Some(played));
        let (mut rows, mut since, mut mover) = (Vec::new(), 0, None);
        let mut turns = (!self.is_numbered()).then_some(0);
        for (index, listed) in self.0.iter().enumerate() {
            let turn = std::mem::replace(&mut since, listed.ply)..listed.ply;
            let mut errors_here = errors
                .into_iter()
                .flatten()
                .filter(|it| turn.contains(&it.ply));
            let annotation = errors_here.clone().find(|it| it.unlisted.is_none());
            let before = listed.ply.saturating_sub(errors.is_some().into());
            let mut cell = Cell {
                listed,
                order: Some(index).cmp(&current),
                annotation,
                target: annotation.map_or(before, |it| it.ply),
            };
            if let Some(heading) = &listed.heading {
                rows.push(Row::Heading(heading));
                (turns, mover) = (turns.map(|_| 0), None);
            }
            let answers =
                mover.replace(listed.side) == Some(Side::First) && listed.side == Side::Second;
            turns = turns.map(|it| it + usize::from(!answers));
            let alone = |cell: Cell<'a>| {
                Row::Moves(
                    Side::BOTH.map(|side| (side == cell.listed.side).then_some(cell)),
                    turns,
                )
            };
            if let Some((error, listed)) =
                errors_here.find_map(|it| Some((it, it.unlisted.as_ref()?)))
            {
                rows.push(alone(Cell {
                    listed,
                    order: error.ply.cmp(&ply),
                    annotation: Some(error),
                    target: error.ply,
                }));
                cell.order = if error.ply == ply {
                    Ordering::Greater
                } else {
                    cell.order
                };
            }
            match rows.last_mut() {
                Some(Row::Moves([_, second @ None], _)) if answers => *second = Some(cell),
                _ => rows.push(alone(cell)),
            }
        }
        rows
    }
}

pub(super) fn move_list(
    InMut(ui): InMut<Ui>,
    (list, session, words): (Res<MoveList>, Res<Session>, Res<Words>),
    (annotations, layout): (Res<Annotations>, Res<Layout>),
    mut followed: Local<(u64, f32)>,
    mut orders: ResMut<Orders>,
) {
    let rest = ui.clip_rect().bottom() - ui.cursor().top() - 6.0;
    let (row, height) = match layout.form() {
        // A review has its own steppers, and else they stand below.
        Form::Wide => (
            ROW,
            (rest - f32::from(annotations.0.is_none()) * 54.0).max(3.0 * ROW),
        ),
        Form::Short => (theme::TARGET, rest.max(2.0 * theme::TARGET)),
        Form::Upright => (theme::TARGET, 2.9 * theme::TARGET),
    };
    let area = widgets::strip(ui, height);
    ui.painter()
        .rect_filled(area, theme::RADIUS, theme::SUNKEN.of(ui));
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
        let is_played = |it: &Row| matches!(it, Row::Moves(cells, _) if cells.iter().flatten().any(|cell| cell.order.is_le()));
        let current = rows.iter().rposition(is_played).unwrap_or(0) as f32 + 0.5;
        let furthest = (rows.len() as f32 * row - height + 10.0).max(0.0);
        scroll = scroll.vertical_scroll_offset((current * row - height / 2.0).clamp(0.0, furthest));
    }
    scroll.show_rows(&mut inside, row, rows.len(), |ui, shown| {
        for index in shown {
            let rect = widgets::strip(ui, row);
            match rows[index] {
                Row::Heading(text) => {
                    let text = words.say(text);
                    widgets::line(
                        ui,
                        rect,
                        Align2::CENTER_CENTER,
                        &text,
                        theme::strong(13.0),
                        theme::BRASS,
                    );
                }
                Row::Moves(cells, turn) => {
                    if let Some(ply) = draw_row(ui, &words, rect, turn, cells) {
                        orders.give(Order::Browse(ply));
                    }
                }
            }
        }
    });
}

/// Draws one row, and gives the ply to which a click in it leads.
fn draw_row(
    ui: &mut Ui,
    words: &Words,
    rect: Rect,
    turn: Option<usize>,
    row: [Option<Cell>; 2],
) -> Option<usize> {
    // Writes a number at the left of an area, and gives what remains.
    let numbered = |ui: &Ui, area: Rect, number: Option<usize>| {
        let (gutter, text) = (
            area.with_max_x(area.left() + 20.0),
            number.map_or(String::new(), |it| it.to_string()),
        );
        widgets::line(
            ui,
            gutter,
            Align2::RIGHT_CENTER,
            &text,
            theme::body(12.5),
            theme::MUTED,
        );
        area.with_min_x(gutter.right() + 6.0)
    };
    let rect = turn.map_or(rect, |_| numbered(ui, rect, turn));
    let size = vec2((rect.width() - 6.0) / 2.0, rect.height());
    let mut clicked = None;
    for Cell {
        listed,
        order,
        annotation,
        target,
    } in row.into_iter().flatten()
    {
        let cell = Rect::from_min_size(
            rect.min + vec2(size.x * listed.side.index() as f32, 0.0),
            size,
        );
        let response = ui.interact(
            cell,
            ui.id().with((listed.ply, listed.side, &listed.text.id)),
            Sense::CLICK,
        );
        let (fill, ink) = match order {
            Ordering::Less => (theme::SUNKEN.of(ui), theme::TEXT),
            Ordering::Equal => (theme::RAISED.of(ui), theme::BRASS),
            Ordering::Greater => (theme::SUNKEN.of(ui), theme::MUTED.gamma_multiply(0.7)),
        };
        let text = words.say(&listed.text);
        ui.painter()
            .rect_filled(cell.shrink(1.0), 6, widgets::lit(fill, &response));
        let mut area = cell.shrink2(vec2(5.0, 0.0));
        if turn.is_none() {
            area = numbered(ui, area, listed.number);
        }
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
