//! The page with every choice and the depth, and the ways on from a position that is being analysed.

use bevy::prelude::*;

use super::Depth;
use super::rows::Rows;
use crate::base::{Words, t};
use crate::features::position_editor::{Edit, can_edit};
use crate::play::Session;
use crate::shell::hud::tool;
use crate::ui::{AddSection, Focus, Page, Slot, Ui, fill_bar, icon, widgets};

pub(crate) const MORE: Page = Page::new("coach-analysis").with_width(420.0);

/// The tools that are on the page, and in a wide window beside the board too.
pub(crate) const OFFERS: Slot = Slot::Named("coach-offers");

pub(super) fn plugin(app: &mut App) {
    app.add_section(MORE, 0, |InMut(ui): InMut<Ui>, world: &mut World| {
        fill_bar(world, &[OFFERS], ui)
    })
    .add_section(MORE, 10, depth)
    .add_section(MORE, 30, all_moves)
    .add_section(OFFERS, 50, edit);
}

fn edit(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut edits: MessageWriter<Edit>,
) {
    if can_edit(session.position()) && tool(&words, "coach-edit", icon::PENCIL).show(ui) {
        edits.write(Edit::Position);
    }
    if session.position().as_backgammon().is_some()
        && tool(&words, "coach-score", icon::TROPHY).show(ui)
    {
        edits.write(Edit::Stakes);
    }
}

fn depth(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut depth: ResMut<Depth>,
) {
    let depths = [0, 1, 2, 3].map(|depth| match session.position().as_backgammon() {
        Some(_) => (depth, t!(words, "coach-plies", plies = depth)),
        None => (depth, t!(words, "coach-effort", step = depth)),
    });
    widgets::choice_row(ui, &t!(words, "coach-depth"), &mut depth.0, &depths);
}

fn all_moves(InMut(ui): InMut<Ui>, mut rows: Rows, mut focus: ResMut<Focus>) {
    if rows.analysis.job.is_some() {
        return widgets::paragraph(ui, &t!(rows.words, "coach-valuing"));
    }
    if let Some(verdict) = rows.verdict() {
        widgets::paragraph(ui, &verdict);
    }
    widgets::caption(
        ui,
        &rows
            .legend()
            .unwrap_or_else(|| t!(rows.words, "coach-all-moves-about")),
    );
    ui.spacing_mut().item_spacing.y = 3.0;
    for index in 0..rows.count() {
        if rows.show(ui, index) {
            focus.close();
        }
    }
}
