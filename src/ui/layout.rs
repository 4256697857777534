//! How the window is shared between the panels and the board.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::Layer;
use crate::base::Settings;

/// The window for which the panels are drawn at their natural size; a larger one scales them up.
const NATURAL: Vec2 = Vec2::new(1440.0, 900.0);
/// The smallest windows that the panels are made for, upright and on their side. Scaling stops there.
const SMALLEST: [Vec2; 2] = [Vec2::new(320.0, 480.0), Vec2::new(600.0, 320.0)];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout {
        window: egui::Rect::ZERO,
        free: egui::Rect::ZERO,
        panels: Vec::new(),
        notices: egui::Rect::ZERO,
        zoom: 1.0,
        capped: false,
    });
    app.add_systems(EguiPrimaryContextPass, measure.in_set(Layer::Prepare));
}

/// The kinds of window, each with its own arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A panel beside the board.
    Wide,
    /// The same without the move list: a phone on its side.
    Short,
    /// Panels above and below the board: a phone held upright.
    Upright,
}

impl Form {
    fn is_sideways(size: Vec2) -> bool {
        size.x >= 1.1 * size.y
    }
}

/// Areas of the window, in egui's points.
#[derive(Resource)]
pub(crate) struct Layout {
    pub window: egui::Rect,
    /// Where the board goes. Whatever draws the screen sets it.
    pub free: egui::Rect,
    /// What keeps the pointer from the table. Whatever draws a panel adds it.
    pub panels: Vec<egui::Rect>,
    /// Where a notice covers nothing that it may be about. They stack from here toward the middle.
    pub notices: egui::Rect,
    /// Logical pixels to a point.
    zoom: f32,
    capped: bool,
}

impl Layout {
    pub(crate) fn form(&self) -> Form {
        match self.window.size() {
            size if !Form::is_sideways(Vec2::new(size.x, size.y)) => Form::Upright,
            size if size.y < 600.0 => Form::Short,
            _ => Form::Wide,
        }
    }

    /// Whether the panels must be sparing, and keep the move list out of the way.
    pub(crate) fn is_compact(&self) -> bool {
        self.form() != Form::Wide
    }

    /// Whether it is a phone's screen, on which the board can spare nothing for its frame.
    pub(crate) fn is_small(&self) -> bool {
        self.window_pixels().min_element() < 520.0
    }

    /// Whether the window is too small for the size of interface that the player has chosen.
    pub(crate) fn is_scale_capped(&self) -> bool {
        self.capped
    }

    pub(crate) fn covers(&self, pixel: Vec2) -> bool {
        self.panels
            .iter()
            .any(|&panel| self.to_pixels(panel).contains(pixel))
    }

    pub(crate) fn free_pixels(&self) -> Rect {
        self.to_pixels(self.free)
    }

    pub(crate) fn window_pixels(&self) -> Vec2 {
        self.to_pixels(self.window).size().round()
    }

    pub(crate) fn to_pixels(&self, area: egui::Rect) -> Rect {
        Rect {
            min: Vec2::new(area.min.x, area.min.y) * self.zoom,
            max: Vec2::new(area.max.x, area.max.y) * self.zoom,
        }
    }
}

fn measure(
    mut contexts: EguiContexts,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // In steps, so that resizing does not draw the fonts anew in every frame.
    let fitting = |size: Vec2, steps: f32| {
        ((window.size() / size).min_element().max(1.0) * steps).floor() / steps
    };
    let wanted = fitting(NATURAL, 8.0) * settings.ui_factor();
    let most = fitting(
        SMALLEST[usize::from(Form::is_sideways(window.size()))],
        32.0,
    );
    context.set_zoom_factor(wanted.min(most));
    layout.capped = wanted > most;
    layout.zoom = context.zoom_factor();
    let size = window.size() / layout.zoom;
    layout.window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y));
    layout.notices = layout.window.shrink(4.0).with_max_y(48.0);
    layout.panels.clear();
    Ok(())
}

/// The run condition for [`Layout::is_compact`].
pub(crate) fn is_compact(layout: Res<Layout>) -> bool {
    layout.is_compact()
}
