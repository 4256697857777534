//! A row of buttons that several sections fill, and that wraps where it must.
//!
//! A button is placed before the rest are known, so the row is laid out for those of the last pass.

use bevy::prelude::World;
use bevy_egui::egui::{Id, Rect, Ui, UiBuilder, UiStackInfo, vec2};

use crate::ui::{Slot, fill, theme};

const TAG: &str = "bar";
const HEIGHT: f32 = 46.0;
const GAP: f32 = 2.0;

/// What a button needs of the row.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Need {
    pub width: f32,
    /// Its share of the spare width. A tool has none, unless it has only tools beside it.
    pub stretch: f32,
}

#[derive(Clone, Default)]
struct Filling {
    places: Vec<Rect>,
    needs: Vec<Need>,
}

/// Lays out the buttons that `fill` shows. With none, it takes no room.
pub(crate) fn bar(ui: &mut Ui, name: &str, fill: impl FnOnce(&mut Ui)) {
    let id = Id::new((TAG, name));
    let known: Vec<Need> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let places = lay_out(&known, ui.available_rect_before_wrap());
    let area = places.iter().copied().reduce(|all, it| all.union(it));
    ui.data_mut(|data| {
        data.insert_temp(
            Id::new(TAG),
            Filling {
                places,
                needs: Vec::new(),
            },
        )
    });
    let tagged = UiBuilder::new()
        .id(id)
        .ui_stack_info(UiStackInfo::default().with_tag(TAG));
    fill(&mut ui.new_child(tagged));
    let filled: Filling = ui
        .data_mut(|data| data.remove_temp(Id::new(TAG)))
        .unwrap_or_default();
    if let Some(area) = area {
        ui.advance_cursor_after_rect(area);
    }
    if filled.needs != known {
        ui.data_mut(|data| data.insert_temp(id, filled.needs));
        ui.ctx().request_discard("a bar has other buttons");
    }
}

/// Draws the buttons of some slots in one bar.
pub(crate) fn fill_bar(world: &mut World, slots: &[Slot], ui: &mut Ui) {
    bar(ui, &format!("{slots:?}"), |ui| {
        slots.iter().for_each(|&slot| fill(world, slot, ui))
    });
}

/// The next button's place, if it is in a bar.
pub(super) fn place(ui: &Ui, need: impl FnOnce() -> Need) -> Option<Rect> {
    let need = ui.stack().tags().contains(TAG).then(need)?;
    ui.data_mut(|data| {
        let Filling { places, needs } = data.get_temp_mut_or_default(Id::new(TAG));
        needs.push(need);
        let unknown = Rect::from_min_size(ui.max_rect().min, vec2(theme::TARGET, HEIGHT));
        Some(places.get(needs.len() - 1).copied().unwrap_or(unknown))
    })
}

fn lay_out(needs: &[Need], room: Rect) -> Vec<Rect> {
    let spare =
        |row: &[Need]| room.width() + GAP - row.iter().map(|it| it.width + GAP).sum::<f32>();
    // If one row is too few, the tools part from the rest, and each kind is shared out evenly.
    let kinds =
        needs.chunk_by(|a, b| spare(needs) >= 0.0 || (a.stretch == 0.0) == (b.stretch == 0.0));
    let rows = kinds.flat_map(|kind| {
        let mut lengths = (1..kind.len()).map(|rows| kind.len().div_ceil(rows));
        kind.chunks(
            lengths
                .find(|&it| kind.chunks(it).all(|row| spare(row) >= 0.0))
                .unwrap_or(1),
        )
    });
    let mut places = Vec::new();
    for (number, row) in rows.enumerate() {
        let total: f32 = row.iter().map(|it| it.stretch).sum();
        let mut pen = room.min + vec2(0.0, number as f32 * (HEIGHT + 2.0 * GAP));
        for need in row {
            let share = if total > 0.0 {
                need.stretch / total
            } else {
                1.0 / row.len() as f32
            };
            let width = need.width + share * spare(row);
            places.push(Rect::from_min_size(pen, vec2(width, HEIGHT)));
            pen.x += width + GAP;
        }
    }
    places
}
