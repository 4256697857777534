//! The page that lists the keys and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, vec2};

use super::entry;
use crate::input::Command::{self, *};
use crate::input::{Bindings, Device};
use crate::settings::SETTINGS;
use crate::text::{Words, t};
use crate::ui::{AddSection, Page, Ui, icon, theme, widgets};

const CONTROLS: Page = Page::new("controls").with_width(560.0);

const ROWS: [(&str, &[Command]); 14] = [
    ("control-cursor", &[Left, Up, Down, Right]),
    ("control-confirm", &[Confirm]),
    ("control-back", &[Back]),
    ("control-jump", &[Previous, Next]),
    ("control-alternate", &[Alternate]),
    ("control-undo", &[Undo, Redo]),
    ("control-step", &[Earlier, Later]),
    ("hint", &[Hint]),
    ("control-panel", &[Panel]),
    ("menu", &[Menu]),
    (
        "control-orbit",
        &[OrbitUp, OrbitLeft, OrbitDown, OrbitRight],
    ),
    ("prompt-zoom", &[ZoomIn, ZoomOut, ZoomStep]),
    ("settings-top-view", &[TopView]),
    ("control-reset-view", &[ResetView]),
];

pub(super) fn plugin(app: &mut App) {
    app.add_section(SETTINGS, 5, entry(CONTROLS, icon::GAMEPAD_2))
        .add_section(CONTROLS, 0, controls);
}

fn controls(InMut(ui): InMut<Ui>, bindings: Res<Bindings>, words: Res<Words>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let row = |ui: &mut Ui, cells: [String; 3], fill, ink| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
        ui.painter().rect_filled(rect, 6, fill);
        let inner = rect.shrink2(vec2(10.0, 0.0));
        let columns = [
            (0.0..=0.52, theme::body(14.5)),
            (0.54..=0.76, theme::strong(13.5)),
            (0.78..=1.0, theme::strong(13.5)),
        ];
        for (text, (span, font)) in cells.iter().zip(columns) {
            let [left, right] =
                [span.start(), span.end()].map(|share| inner.left() + share * inner.width());
            widgets::line(
                ui,
                inner.with_min_x(left).with_max_x(right),
                Align2::LEFT_CENTER,
                text,
                font,
                ink,
            );
        }
    };
    row(
        ui,
        [String::new(), t!(words, "keyboard"), t!(words, "gamepad")],
        theme::PANEL,
        theme::BRASS,
    );
    for (message, commands) in ROWS {
        let keys = |device| {
            commands
                .iter()
                .filter_map(|&command| bindings.label(command, device))
                .collect::<Vec<_>>()
                .join("  ")
        };
        let pad = if commands.contains(&OrbitUp) {
            t!(words, "right-stick")
        } else {
            keys(Device::Gamepad)
        };
        row(
            ui,
            [t!(words, message), keys(Device::Keyboard), pad],
            theme::SUNKEN,
            theme::TEXT,
        );
    }
    ui.add_space(theme::GAP);
    widgets::caption(ui, &t!(words, "controls-pointer"));
}
