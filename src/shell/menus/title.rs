//! The main menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Align2, Area, Id, Order, RichText, ScrollArea, pos2, vec2};

use crate::base::{NAME, Screen, Words, t};
use crate::play::{Orders, Shelf, name_in};
use crate::shell::catalogue::game_name;
use crate::shell::new_game::NEW_GAME;
use crate::ui::abreast;
use crate::ui::widgets::Button;
use crate::ui::{
    AddSection, Focus, Form, Layer, Layout, Slot, Ui, context, fill_with_tiles, icon, theme,
};

/// The main menu's buttons. From [`FIRST_TILE`] on, a section is one button, drawn as a tile.
pub(crate) const TITLE: Slot = Slot::Named("title");
/// The row of New game.
pub(crate) const STARTERS: Slot = Slot::Named("title-starters");
const FIRST_TILE: i32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_title
            .run_if(in_state(Screen::Title))
            .in_set(Layer::Screen),
    );

    app.add_section(TITLE, 0, resume)
        .add_section(TITLE, 1, abreast(STARTERS))
        .add_section(STARTERS, 0, new_game);
}

fn draw_title(world: &mut World) {
    let context = context(world);
    let (window, form) = (
        world.resource::<Layout>().window,
        world.resource::<Layout>().form(),
    );
    let (anchor, offset, width, height) = match form {
        Form::Wide => (
            Align2::LEFT_CENTER,
            vec2(0.05 * window.width(), 0.0),
            380.0,
            window.height() - 180.0,
        ),
        Form::Short => (
            Align2::LEFT_CENTER,
            vec2(20.0, 0.0),
            (0.5 * window.width()).min(360.0),
            window.height() - 56.0,
        ),
        Form::Upright => (
            Align2::CENTER_BOTTOM,
            vec2(0.0, -16.0),
            (window.width() - 32.0).min(420.0),
            (window.height() - 260.0).max(0.53 * window.height()),
        ),
    };
    let menu = Area::new(Id::new("title"))
        .order(Order::Middle)
        .anchor(anchor, offset)
        .show(&context, |ui| {
            ui.set_width(width.max(100.0));
            // Such a page dims nothing, and the menu would stick out from behind it.
            if world
                .resource::<Focus>()
                .page()
                .is_some_and(|page| page.aside)
            {
                ui.set_opacity(0.0);
            }
            ui.with_layout(
                egui::Layout::top_down(if form == Form::Upright {
                    Align::Center
                } else {
                    Align::Min
                }),
                |ui| {
                    let size = if form == Form::Wide { 64.0 } else { 40.0 };
                    ui.label(RichText::new(NAME).font(theme::serif(size)));
                    ui.add_space(-12.0);
                    if form != Form::Short {
                        ui.label(
                            RichText::new(t!(world.resource::<Words>(), "tagline"))
                                .color(theme::MUTED),
                        );
                    }
                    ui.add_space(if form == Form::Wide { 20.0 } else { 0.0 });
                },
            );
            let buttons = ScrollArea::vertical()
                .max_height(height.max(60.0))
                .min_scrolled_height(height.max(60.0));
            buttons
                .auto_shrink([false, true])
                .content_margin(3)
                .show(ui, |ui| fill_with_tiles(world, TITLE, ui, FIRST_TILE));
        });
    let menu = menu.response.rect;
    shade_behind(&context, window, menu, form);
    let mut layout = world.resource_mut::<Layout>();
    layout.panels.push(menu);
    layout.free = match form {
        Form::Upright => window.with_max_y(menu.top()).shrink(10.0),
        Form::Wide | Form::Short => window
            .with_min_x(menu.right())
            .shrink(0.05 * window.height()),
    };
}

/// Darkens the menu's side of the table, which in a light theme would swallow the name.
fn shade_behind(context: &egui::Context, window: egui::Rect, menu: egui::Rect, form: Form) {
    const STEPS: u32 = 12;
    // Where it is darkest, where it begins to fade, and where it has gone.
    let [edge, from, to] = match form {
        Form::Upright => [window.bottom(), menu.top() + 60.0, menu.top() - 70.0],
        Form::Wide | Form::Short => [window.left(), menu.right() - 150.0, menu.right() + 190.0],
    };
    let fade = (0..=STEPS).map(|step| step as f32 / STEPS as f32);
    let fade = fade.map(|share| (from.lerp(to, share), share));
    let mut mesh = egui::Mesh::default();
    for (along, share) in [(edge, 0.0)].into_iter().chain(fade) {
        let ends = match form {
            Form::Upright => [pos2(window.left(), along), pos2(window.right(), along)],
            Form::Wide | Form::Short => [pos2(along, window.top()), pos2(along, window.bottom())],
        };
        let opacity = 0.95 * (1.0 - EaseFunction::SmoothStep.sample_clamped(share));
        for end in ends {
            mesh.colored_vertex(end, theme::SUNKEN.of(context).gamma_multiply(opacity));
        }
    }
    (0..2 * STEPS + 2).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    context.layer_painter(egui::LayerId::background()).add(mesh);
}

fn resume(InMut(ui): InMut<Ui>, shelf: Res<Shelf>, words: Res<Words>, mut orders: ResMut<Orders>) {
    if let Some(saved) = shelf.unfinished() {
        let game = words.say(&game_name(saved.game().setup()));
        let name = name_in(saved).map_or(game.clone(), |player| format!("{game} · {player}"));
        if Button::new(t!(words, "continue"))
            .icon(icon::PLAY)
            .detail(name)
            .primary(true)
            .show(ui)
        {
            orders.start(saved.clone());
        }
    }
}

fn new_game(InMut(ui): InMut<Ui>, shelf: Res<Shelf>, words: Res<Words>, mut focus: ResMut<Focus>) {
    if Button::new(t!(words, NEW_GAME.title))
        .icon(icon::PLUS)
        .primary(shelf.latest().is_some() && shelf.unfinished().is_none())
        .show(ui)
    {
        focus.open(NEW_GAME);
    }
}
