//! Colours, type and spacing.

use bevy::prelude::*;

use bevy_egui::egui::{self, Color32, FontFamily, FontId, Frame, Shadow, Stroke, TextStyle};
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use crate::base::Settings;

pub(crate) const BACKGROUND: Color32 = Color32::from_rgb(23, 18, 14);
pub(crate) const PANEL: Tone = Tone(1.0);
pub(crate) const SUNKEN: Tone = Tone(0.69);
pub(crate) const RAISED: Tone = Tone(1.63);
pub(crate) const LINE: Tone = Tone(2.3);
pub(crate) const TEXT: Color32 = Color32::from_rgb(243, 233, 216);
pub(crate) const MUTED: Color32 = Color32::from_rgb(181, 166, 143);
pub(crate) const BRASS: Color32 = Color32::from_rgb(217, 169, 78);
pub(crate) const DANGER: Color32 = Color32::from_rgb(232, 122, 98);

/// The height of anything that a finger must hit.
pub(crate) const TARGET: f32 = 44.0;
pub(crate) const GAP: f32 = 8.0;
pub(crate) const RADIUS: u8 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (dress, calm)
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// A multiple of the panels' colour, which the table's theme sets.
#[derive(Clone, Copy)]
pub(crate) struct Tone(f32);

impl Tone {
    pub(crate) fn of(self, context: &egui::Context) -> Color32 {
        let panel = context.global_style().visuals.panel_fill;
        let [red, green, blue] =
            [panel.r(), panel.g(), panel.b()].map(|it| (f32::from(it) * self.0) as u8);
        Color32::from_rgb(red, green, blue)
    }
}

pub(crate) fn set_panel(context: &egui::Context, colour: Color32) {
    context.global_style_mut(|style| style.visuals.panel_fill = colour);
    let (sunken, line) = (SUNKEN.of(context), LINE.of(context));
    context.global_style_mut(|style| {
        style.visuals.extreme_bg_color = sunken;
        style.visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, line);
    });
}

/// A colour of the scene, for egui.
pub(crate) fn ink(colour: Srgba) -> Color32 {
    let [red, green, blue] = colour.to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub(crate) fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub(crate) fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

/// What panels and pages are drawn on.
pub(crate) fn panel(context: &egui::Context) -> Frame {
    let shadow = Shadow {
        offset: [0, 6],
        blur: 24,
        spread: 0,
        color: Color32::from_black_alpha(110),
    };
    Frame::new()
        .fill(PANEL.of(context))
        .stroke(Stroke::new(1.0, LINE.of(context)))
        .corner_radius(14)
        .inner_margin(14)
        .shadow(shadow)
}

fn dress(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let context = context.get_mut();

        context.set_theme(egui::Theme::Dark);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // Otherwise a slow hand, or one slow frame, loses the click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        context.global_style_mut(|style| {
            style.text_styles.insert(TextStyle::Body, body(15.0));
            style.spacing.item_spacing = egui::Vec2::splat(GAP);
            style.spacing.scroll = egui::style::ScrollStyle {
                dormant_handle_opacity: 0.35,
                ..egui::style::ScrollStyle::floating()
            };
            style.interaction.selectable_labels = false;
            let visuals = &mut style.visuals;
            visuals.override_text_color = Some(TEXT);

            visuals.selection.bg_fill = BRASS.gamma_multiply(0.4);
            visuals.selection.stroke = Stroke::new(1.0, BRASS);
            visuals.text_cursor.stroke = Stroke::new(2.0, BRASS);
            visuals.text_cursor.blink = false;
        });
    }
}

/// With reduced motion, switches do not slide, pages do not fade in and lists do not glide.
fn calm(settings: Res<Settings>, mut context: Single<&mut EguiContext>, mut was: Local<bool>) {
    let reduced = settings.reduces_motion();
    if std::mem::replace(&mut *was, reduced) != reduced {
        let usual = egui::Style::default();
        context.get_mut().global_style_mut(|style| {
            (style.animation_time, style.scroll_animation) = match reduced {
                true => (0.0, egui::style::ScrollAnimation::none()),
                false => (usual.animation_time, usual.scroll_animation),
            };
        });
    }
}
