//! Where the HUD's slots go, for each form of window.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Area, Context, Id, Order, Rect, ScrollArea, UiBuilder, pos2, vec2};

use super::BRIEF;
use super::{DETAILS, HEADER, PLAYERS, PROMPTS, STATUS, TOOLS};
use crate::base::{Device, Screen, Words};
use crate::play::Session;
use crate::shell::catalogue::game_name;
use crate::ui::{AddSection, Form, Layer, Layout, Ui, context, fill, nested, theme, widgets};

const MARGIN: f32 = 12.0;
const TOOLS_HEIGHT: f32 = 54.0;
const PROMPTS_HEIGHT: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_hud
            .run_if(in_state(Screen::Table))
            .in_set(Layer::Screen),
    );
    app.add_section(HEADER, 0, heading)
        .add_section(BRIEF, 0, nested(PLAYERS))
        .add_section(BRIEF, 1, nested(STATUS));
}

fn draw_hud(world: &mut World) {
    let context = context(world);
    let (window, form) = (
        world.resource::<Layout>().window,
        world.resource::<Layout>().form(),
    );
    let (mut free, panels) = match form {
        Form::Upright => above_and_below(world, &context, window),
        Form::Wide | Form::Short => beside(world, &context, window, form),
    };
    if form == Form::Wide || !world.resource::<Device>().points() {
        let strip = free.with_min_y(free.bottom() - PROMPTS_HEIGHT);
        let area = Area::new(Id::new("prompts"))
            .order(Order::Background)
            .interactable(false)
            .constrain(false);
        area.fixed_pos(strip.min + vec2(MARGIN, 4.0))
            .show(&context, |ui| {
                ui.set_width((strip.width() - MARGIN).max(0.0));
                ui.horizontal(|ui| fill(world, PROMPTS, ui));
            });
        free.max.y = strip.top();
    }
    let mut layout = world.resource_mut::<Layout>();
    layout.free = free.shrink(if form == Form::Wide {
        2.0 * MARGIN
    } else {
        6.0
    });
    layout.panels.extend(panels);
}

fn beside(world: &mut World, context: &Context, window: Rect, form: Form) -> (Rect, Vec<Rect>) {
    let (width, margin) = if form == Form::Wide {
        (344.0, MARGIN)
    } else {
        (304.0, 6.0)
    };
    let panel = window
        .shrink(margin)
        .with_min_x(window.right() - margin - width);
    Area::new(Id::new("side"))
        .order(Order::Middle)
        .constrain(false)
        .fixed_pos(panel.min)
        .show(context, |ui| {
            ui.set_clip_rect(window);
            ui.painter()
                .add(theme::panel().inner_margin(0).paint(panel));
            let inner = panel.shrink(margin.max(8.0));
            let tools = inner.with_min_y(inner.bottom() - TOOLS_HEIGHT);
            let rest = inner
                .with_max_y((tools.top() - theme::GAP).max(inner.top()))
                .expand(3.0);
            ui.scope_builder(UiBuilder::new().max_rect(rest), |ui| {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .content_margin(3)
                    .show(ui, |ui| {
                        let slots: &[_] = match form {
                            Form::Wide => &[HEADER, PLAYERS, STATUS, DETAILS],
                            _ => &[BRIEF],
                        };
                        slots.iter().for_each(|&slot| fill(world, slot, ui));
                    });
            });
            ui.scope_builder(UiBuilder::new().max_rect(tools), |ui| {
                fill(world, TOOLS, ui)
            });
            ui.expand_to_include_rect(panel);
        });
    (window.with_max_x(panel.left()), vec![panel])
}

fn above_and_below(world: &mut World, context: &Context, window: Rect) -> (Rect, Vec<Rect>) {
    let width = (window.width() - 34.0).clamp(120.0, 620.0);
    let mut bar =
        |name: &str, anchor: Align2, offset: f32, contents: &dyn Fn(&mut World, &mut Ui)| {
            let area = Area::new(Id::new(name))
                .order(Order::Middle)
                .anchor(anchor, vec2(0.0, offset));
            let shown = area.show(context, |ui| {
                theme::panel().inner_margin(8).show(ui, |ui| {
                    ui.set_width(width);
                    contents(world, ui);
                });
            });
            shown.response.rect
        };
    let top = bar("above", Align2::CENTER_TOP, 8.0, &|world, ui| {
        fill(world, PLAYERS, ui)
    });
    let bottom = bar("below", Align2::CENTER_BOTTOM, -8.0, &|world, ui| {
        let most = 0.36 * window.height();
        let status = ScrollArea::vertical()
            .max_height(most)
            .min_scrolled_height(most)
            .auto_shrink([false, true]);
        status
            .content_margin(3)
            .show(ui, |ui| fill(world, STATUS, ui));
        fill(world, TOOLS, ui);
    });
    (
        Rect::from_min_max(
            pos2(window.left(), top.bottom()),
            pos2(window.right(), bottom.top()),
        ),
        vec![top, bottom],
    )
}

fn heading(InMut(ui): InMut<Ui>, session: Res<Session>, words: Res<Words>) {
    let area = widgets::strip(ui, 36.0);
    let name = words.say(&game_name(session.game().setup()));
    widgets::line(
        ui,
        area,
        Align2::CENTER_CENTER,
        &name,
        theme::serif(25.0),
        theme::TEXT,
    );
}
