//! Draws the open page over the screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Area, Color32, Id, Order, ScrollArea, Sense, vec2};

use super::sections::Sections;
use super::widgets::{self, Button};
use super::{
    Bindings, Focus, Form, Layer, Layout, Page, Ui, context, fill, icon, navigation, theme,
};
use crate::base::{Command, Device, Words, t};

/// Room for the focus ring between the widgets and the edge of what scrolls.
const RING_ROOM: i8 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_page.in_set(Layer::Pages));
}

fn draw_page(world: &mut World) {
    let Some(page) = world.resource::<Focus>().page() else {
        return;
    };
    let context = context(world);
    let layout = world.resource::<Layout>();
    let window = layout.window;
    let (anchor, offset, darkness) = match layout.form() {
        _ if !page.aside => (Align2::CENTER_CENTER, vec2(0.0, 0.0), 150),
        Form::Upright => (Align2::CENTER_BOTTOM, vec2(0.0, -8.0), 0),
        // It covers the main menu or the panel.
        _ if layout.free.center().x > window.center().x => {
            (Align2::LEFT_CENTER, vec2(12.0, 0.0), 0)
        }
        _ => (Align2::RIGHT_CENTER, vec2(-8.0, 0.0), 0),
    };
    let scroll = navigation::enter_page(&context);

    let shade = Area::new(Id::new("shade"))
        .order(Order::Middle)
        .fixed_pos(window.min)
        .show(&context, |ui| {
            ui.painter()
                .rect_filled(window, 0, Color32::from_black_alpha(darkness));
            ui.allocate_rect(window, Sense::CLICK).clicked()
        });
    context.move_to_top(shade.response.layer_id);

    let room = (window.size() - egui::Vec2::splat(48.0)).max(egui::Vec2::splat(120.0));
    let area = Area::new(Id::new(page.title))
        .order(Order::Foreground)
        .anchor(anchor, offset);
    area.show(&context, |ui| {
        theme::panel(ui).show(ui, |ui| {
            ui.set_width(page.width.min(room.x));
            contents(world, page, ui, room.y, scroll);
        });
    });
    if shade.inner && !navigation::is_echo(&context) {
        world.resource_mut::<Focus>().close();
    }
}

fn contents(world: &mut World, page: Page, ui: &mut Ui, height: f32, scroll: f32) {
    let closed = header(world.resource::<Words>(), page, ui);
    let has_footer = world.resource::<Sections>().has(page.footer());
    let has_prompts = page.prompts && !world.resource::<Device>().points();
    let below =
        f32::from(has_footer) * (theme::TARGET + 2.0 * theme::GAP) + f32::from(has_prompts) * 32.0;
    let height = (height - ui.min_rect().height() - below).max(theme::TARGET);

    let body = ScrollArea::vertical()
        .id_salt(page.title)
        .max_height(height)
        .min_scrolled_height(height);
    body.auto_shrink([false, true])
        .content_margin(RING_ROOM)
        .show(ui, |ui| {
            if scroll != 0.0 {
                ui.scroll_with_delta(vec2(0.0, -scroll));
            }
            fill(world, page.into(), ui);
        });
    if has_footer {
        egui::Frame::new()
            .inner_margin(RING_ROOM)
            .show(ui, |ui| fill(world, page.footer(), ui));
    }
    if has_prompts {
        let (words, bindings, device) = (
            world.resource::<Words>(),
            world.resource::<Bindings>(),
            *world.resource::<Device>(),
        );
        ui.horizontal(|ui| {
            for (command, text) in [
                (Command::Confirm, t!(words, "prompt-choose")),
                (Command::Back, t!(words, "prompt-back")),
            ] {
                widgets::prompt(ui, bindings.label(command, device).as_slice(), &text);
            }
        });
    }
    if closed {
        world.resource_mut::<Focus>().close();
    }
}

/// A section with one button, which opens a page.
pub(crate) fn entry(page: Page, icon: char) -> impl Fn(InMut<Ui>, Res<Words>, ResMut<Focus>) {
    move |InMut(ui), words, mut focus| {
        if Button::new(t!(words, page.title)).icon(icon).show(ui) {
            focus.open(page);
        }
    }
}

/// Draws the title, and tells whether the cross beside it was pressed.
fn header(words: &Words, page: Page, ui: &mut Ui) -> bool {
    let size = vec2(ui.available_width(), theme::TARGET);
    let row = ui.allocate_ui_with_layout(size, egui::Layout::right_to_left(Align::Center), |ui| {
        let closed = Button::new(t!(words, "close"))
            .icon_only(icon::X)
            .quiet()
            .pointer_only()
            .show(ui);
        let room = ui.available_rect_before_wrap();
        let area = room.with_min_x(room.left() + f32::from(RING_ROOM));
        let title = t!(words, page.title);
        widgets::line(
            ui,
            area,
            Align2::LEFT_CENTER,
            &title,
            theme::serif(25.0),
            theme::TEXT,
        );
        ui.expand_to_include_rect(room);
        closed
    });
    row.inner
}
