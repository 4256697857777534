//! Hides the scene while its shaders compile and it appears piece by piece.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, LayerId, Order};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{Layer, Layout, theme};
use crate::base::NAME;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Veil>();
    app.add_systems(EguiPrimaryContextPass, draw_veil.in_set(Layer::Top));
}

#[derive(Resource, Default)]
pub(crate) struct Veil {
    /// The scene sets this once it has compiled its first shaders.
    pub is_lifted: bool,
}

fn draw_veil(
    mut contexts: EguiContexts,
    veil: Res<Veil>,
    layout: Res<Layout>,
    mut lifted: Local<bool>,
) -> Result {
    if !veil.is_lifted {
        let painter = contexts
            .ctx_mut()?
            .layer_painter(LayerId::new(Order::Debug, Id::new("veil")));
        painter.rect_filled(layout.window, 0, theme::BACKGROUND);
        painter.text(
            layout.window.center(),
            Align2::CENTER_CENTER,
            NAME,
            theme::serif(48.0),
            theme::TEXT,
        );
    } else if !std::mem::replace(&mut *lifted, true) {
        tabuleiro_platform::page::ready();
    }
    Ok(())
}
