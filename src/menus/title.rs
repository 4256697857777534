//! The main menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Area, Id, Order, RichText, ScrollArea, vec2};

use crate::new_game::{NEW_GAME, game_name};
use crate::schedule::Screen;
use crate::session::{Orders, Session, Shelf};
use crate::text::{Words, t};
use crate::ui::widgets::Button;
use crate::ui::{self, AddSection, Focus, Form, Layer, Layout, Slot, Ui, fill, icon, theme};

/// The main menu's buttons.
pub const TITLE: Slot = Slot::Named("title");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_title
            .run_if(in_state(Screen::Title))
            .in_set(Layer::Screen),
    );
    app.add_section(TITLE, 0, play);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_section(TITLE, 100, quit);
}

fn draw_title(world: &mut World) {
    let context = ui::context(world);
    let (window, form) = (
        world.resource::<Layout>().window,
        world.resource::<Layout>().form(),
    );
    let (anchor, offset, width, height) = match form {
        Form::Wide => (
            Align2::LEFT_CENTER,
            vec2(0.05 * window.width(), 0.0),
            330.0,
            window.height() - 180.0,
        ),
        Form::Short => (
            Align2::LEFT_CENTER,
            vec2(20.0, 0.0),
            290.0,
            window.height() - 100.0,
        ),
        Form::Upright => (
            Align2::CENTER_BOTTOM,
            vec2(0.0, -16.0),
            (window.width() - 32.0).min(420.0),
            0.53 * window.height(),
        ),
    };
    let menu = Area::new(Id::new("title"))
        .order(Order::Middle)
        .anchor(anchor, offset)
        .show(&context, |ui| {
            ui.set_width(width.max(100.0));
            ui.with_layout(
                egui::Layout::top_down(if form == Form::Upright {
                    Align::Center
                } else {
                    Align::Min
                }),
                |ui| {
                    let size = if form == Form::Wide { 64.0 } else { 40.0 };
                    ui.label(RichText::new(crate::launch::NAME).font(theme::serif(size)));
                    ui.add_space(-12.0);
                    ui.label(
                        RichText::new(t!(world.resource::<Words>(), "tagline")).color(theme::MUTED),
                    );
                    ui.add_space(if form == Form::Wide { 20.0 } else { 0.0 });
                },
            );
            let buttons = ScrollArea::vertical()
                .max_height(height.max(60.0))
                .min_scrolled_height(height.max(60.0));
            buttons
                .auto_shrink([false, true])
                .content_margin(3)
                .show(ui, |ui| fill(world, TITLE, ui));
        });
    let menu = menu.response.rect;
    let mut layout = world.resource_mut::<Layout>();
    layout.panels.push(menu);
    layout.free = match form {
        Form::Upright => window.with_max_y(menu.top()).shrink(10.0),
        Form::Wide | Form::Short => window
            .with_min_x(menu.right())
            .shrink(0.05 * window.height()),
    };
}

fn play(
    InMut(ui): InMut<Ui>,
    shelf: Res<Shelf>,
    words: Res<Words>,
    mut orders: ResMut<Orders>,
    mut focus: ResMut<Focus>,
) {
    if let Some(saved) = shelf.unfinished() {
        let name = words.say(&game_name(saved.game().setup()));
        if Button::new(t!(words, "continue"))
            .icon(icon::PLAY)
            .detail(name)
            .primary(true)
            .show(ui)
        {
            orders.start(saved.clone());
        }
    }
    if Button::new(t!(words, NEW_GAME.title))
        .icon(icon::PLUS)
        .primary(shelf.latest().is_some_and(Session::is_finished))
        .show(ui)
    {
        focus.open(NEW_GAME);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn quit(InMut(ui): InMut<Ui>, words: Res<Words>, mut exit: MessageWriter<AppExit>) {
    if Button::new(t!(words, "quit")).icon(icon::LOG_OUT).show(ui) {
        exit.write(AppExit::Success);
    }
}
