//! Every roll so far, numbered as the formula of the fair dice numbers them.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Action, Dice};

use super::DICE;
use crate::base::{Words, t};
use crate::play::Session;
use crate::ui::egui::Align2;
use crate::ui::{AddSection, Ui, announce, theme, widgets};

const COLUMN: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    app.add_section(DICE, 20, list);
}

fn list(InMut(ui): InMut<Ui>, (session, words): (Res<Session>, Res<Words>)) {
    let rolls =
        session
            .game()
            .line()
            .iter()
            .filter_map(|step| match step.action().as_backgammon() {
                Some(Action::Dice(dice)) => Some(dice),
                _ => None,
            });
    let written = |(number, dice): (usize, &Dice)| {
        let [first, second] = dice.faces();
        format!("{number}: {first}-{second}")
    };
    let rolls: Vec<_> = rolls.enumerate().map(written).collect();
    if rolls.is_empty() {
        return;
    }
    widgets::heading(ui, &t!(words, "backgammon-rolls"));
    widgets::caption(ui, &t!(words, "backgammon-rolls-about"));
    announce(ui, &rolls.join(", "));
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in rolls.chunks(((ui.available_width() / COLUMN) as usize).max(1)) {
        let mut area = widgets::strip(ui, 24.0);
        if ui.is_rect_visible(area) {
            for roll in row {
                widgets::line(
                    ui,
                    area,
                    Align2::LEFT_CENTER,
                    roll,
                    theme::body(14.0),
                    theme::TEXT,
                );
                area.min.x += COLUMN;
            }
        }
    }
}
