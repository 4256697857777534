//! Where the HUD's slots go, for each form of window. The board gets all that they can spare.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    self, Align2, Area, Context, Frame, Id, Margin, Order, Rect, ScrollArea, UiBuilder, pos2, vec2,
};

use super::{ACTIONS, DETAILS, HEADER, PLAYERS, PROMPTS, STATUS, TOOLS};
use crate::base::{Command, Device, Intent, Screen, Words, t};
use crate::play::Session;
use crate::scene::{Framing, Rig};
use crate::shell::catalogue::game_name;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Form, Layer, Layout, Ui, context, fill, fill_bar, icon, theme};

const MARGIN: f32 = 12.0;
const PROMPTS_HEIGHT: f32 = 34.0;
/// The gap between sections where room is short.
const TIGHT: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_hud
            .run_if(in_state(Screen::Table))
            .in_set(Layer::Screen),
    );
    app.add_section(HEADER, 0, heading);
}

/// What is left for the board, the panels, and the place for notices.
type Shares = (Rect, Vec<Rect>, Rect);

fn draw_hud(world: &mut World) {
    let context = context(world);
    let (window, form) = (
        world.resource::<Layout>().window,
        world.resource::<Layout>().form(),
    );
    let (mut free, mut panels, mut notices) = match form {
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
        if form == Form::Wide {
            notices = strip.shrink2(vec2(MARGIN, 0.0)).translate(vec2(0.0, -4.0));
        }
    }
    panels.extend(usual_view(world, &context, free));
    let mut layout = world.resource_mut::<Layout>();
    layout.free = free.shrink(if layout.is_small() { 0.0 } else { MARGIN });
    layout.panels.extend(panels);
    layout.notices = notices;
}

/// A button in a corner of the table, for as long as the view is not the usual one.
fn usual_view(world: &mut World, context: &Context, free: Rect) -> Option<Rect> {
    if world.resource::<Rig>().is_usual() {
        return None;
    }
    let button =
        Button::new(t!(world.resource::<Words>(), "tool-usual-view")).icon_only(icon::ROTATE_CCW);
    let area = Area::new(Id::new("usual view"))
        .order(Order::Middle)
        .pivot(Align2::RIGHT_TOP);
    let shown = area
        .fixed_pos(free.right_top() + vec2(-6.0, 6.0))
        .show(context, |ui| button.show(ui));
    if shown.inner {
        world.write_message(Intent::Command(Command::ResetView));
    }
    Some(shown.response.rect)
}

fn beside(world: &mut World, context: &Context, window: Rect, form: Form) -> Shares {
    let whole = world.resource::<Framing>().whole;
    let (width, margin, padding) = match form {
        Form::Wide => (344.0, MARGIN, MARGIN),
        _ => (
            (window.width() - window.height() * whole.x / whole.z).clamp(242.0, 380.0),
            0.0,
            5.0,
        ),
    };
    let panel = window
        .shrink(margin)
        .with_min_x(window.right() - margin - width);
    let area = Area::new(Id::new("side"))
        .order(Order::Middle)
        .constrain(false);
    area.fixed_pos(panel.min).show(context, |ui| {
        ui.set_clip_rect(window);
        let frame = if form == Form::Wide {
            theme::panel(ui)
        } else {
            Frame::new().fill(theme::PANEL.of(ui))
        };
        ui.painter().add(frame.inner_margin(0).paint(panel));
        let inner = panel.shrink(padding);
        // The bar grows upward, so its height is that of the last pass.
        let id = ui.id().with("bar's height");
        let bar =
            inner.with_min_y(inner.bottom() - ui.data(|data| data.get_temp(id)).unwrap_or(0.0));
        let rest = inner
            .with_max_y((bar.top() - theme::GAP).max(inner.top()))
            .expand(3.0);
        ui.scope_builder(UiBuilder::new().max_rect(rest), |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .content_margin(3)
                .show(ui, |ui| {
                    if form == Form::Wide {
                        [HEADER, PLAYERS, STATUS]
                            .into_iter()
                            .for_each(|slot| fill(world, slot, ui));
                        fill_bar(world, &[ACTIONS], ui);
                        fill(world, DETAILS, ui);
                    } else {
                        ui.spacing_mut().item_spacing.y = 2.0 * TIGHT;
                        [PLAYERS, STATUS]
                            .into_iter()
                            .for_each(|slot| fill(world, slot, ui));
                    }
                });
        });
        let slots: &[_] = if form == Form::Wide {
            &[TOOLS]
        } else {
            &[TOOLS, ACTIONS]
        };
        let drawn = ui.scope_builder(UiBuilder::new().max_rect(bar), |ui| {
            fill_bar(world, slots, ui)
        });
        ui.data_mut(|data| data.insert_temp(id, drawn.response.rect.height()));
        ui.expand_to_include_rect(panel);
    });
    let notices = panel.shrink(4.0).with_max_y(panel.top() + 48.0);
    (window.with_max_x(panel.left()), vec![panel], notices)
}

fn above_and_below(world: &mut World, context: &Context, window: Rect) -> Shares {
    let side = ((window.width() - 620.0) / 2.0).max(4.0);
    let mut band = |name: &str, anchor: Align2, contents: &dyn Fn(&mut World, &mut Ui)| {
        let area = Area::new(Id::new(name))
            .order(Order::Middle)
            .anchor(anchor, egui::Vec2::ZERO);
        let shown = area.show(context, |ui| {
            let frame = Frame::new()
                .fill(theme::PANEL.of(ui))
                .inner_margin(Margin::symmetric(0, TIGHT as i8));
            frame.show(ui, |ui| {
                ui.set_width(window.width());
                ui.spacing_mut().item_spacing.y = TIGHT;
                let column = ui.max_rect().shrink2(vec2(side, 0.0));
                ui.scope_builder(UiBuilder::new().max_rect(column), |ui| contents(world, ui));
            });
        });
        shown.response.rect
    };
    let top = band("above", Align2::CENTER_TOP, &|world, ui| {
        fill(world, PLAYERS, ui)
    });
    // However much there is to say, the squares stay large enough for a finger.
    let board = (0.63 * window.height() - 66.0).min(window.width());
    let most = (window.height() - board - top.height() - 56.0).max(60.0);
    let bottom = band("below", Align2::CENTER_BOTTOM, &|world, ui| {
        let status = ScrollArea::vertical()
            .max_height(most)
            .min_scrolled_height(most);
        status
            .auto_shrink([false, true])
            .show(ui, |ui| fill(world, STATUS, ui));
        fill_bar(world, &[TOOLS, ACTIONS], ui);
    });
    let free = Rect::from_min_max(
        pos2(window.left(), top.bottom()),
        pos2(window.right(), bottom.top()),
    );
    (free, vec![top, bottom], top.shrink2(vec2(side, 1.0)))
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
