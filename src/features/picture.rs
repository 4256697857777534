//! Saving the position as a picture: the board as it is on the screen, over a line that says what it cannot show.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use tabuleiro_rules::{Actor, Rules};

use super::dialogs::Saving;
use super::share::{SHARE, file_stem, is_of_table};
use crate::base::{Notice, Words, phrase, t};
use crate::games::family;
use crate::play::{Session, SideNames};
use crate::scene::{Drawing, Stage, Watched};
use crate::shell::catalogue::{game_name, option_names};
use crate::ui::egui::{self, Align2, Area, Order, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Layer, Layout, Ui, icon, theme};

const CAPTION: f32 = 32.0;

/// The frames that it takes for the menu to be gone and the caption to be there.
const POSING: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.sections_if(is_of_table.and_then(resource_exists::<Watched>))
        .add(SHARE, 5, offer);
    app.add_systems(
        EguiPrimaryContextPass,
        pose.run_if(resource_exists::<Posing>).in_set(Layer::Top),
    );
}

#[derive(Resource, Default)]
struct Posing {
    frames: u8,
    /// What is kept of the window, as shares of its size.
    crop: Rect,
}

fn offer(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    saving: Saving,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if Button::new(t!(words, "share-picture"))
        .icon(icon::IMAGE)
        .enabled(!saving.is_busy())
        .show(ui)
    {
        focus.close_all();
        // That takes the cursor off the board.
        focus.enter_panel();
        commands.init_resource::<Posing>();
    }
}

fn caption(session: &Session, names: &SideNames, words: &Words) -> String {
    let (setup, position) = (session.game().setup(), session.position());
    let turn = match position.actor() {
        Some(Actor::Seat(seat)) => Some(t!(
            words,
            "status-side-to-move",
            side = names.of(seat.side())
        )),
        _ => None,
    };
    let score = position.score().map(|[first, second]| {
        let [one, other] = names.0.each_ref().map(|it| words.say(it));
        format!("{one} {first}–{second} {other}")
    });
    let game = [game_name(setup)]
        .into_iter()
        .chain(option_names(setup))
        .map(|it| words.say(&it));
    game.chain(score)
        .chain(turn)
        .chain(family(position).roll())
        .collect::<Vec<_>>()
        .join(" · ")
}

fn pose(
    mut contexts: EguiContexts,
    (session, names, words): (Res<Session>, Res<SideNames>, Res<Words>),
    (layout, stage): (Res<Layout>, Stage),
    (mut posing, mut drawing, mut commands): (ResMut<Posing>, ResMut<Drawing>, Commands),
) -> Result {
    let whole = layout
        .free
        .with_max_y(layout.free.bottom() + CAPTION)
        .intersect(layout.window);
    let strip = whole.with_min_y(whole.bottom() - CAPTION);
    let area = Area::new(egui::Id::new("caption"))
        .order(Order::Tooltip)
        .fade_in(false)
        .fixed_pos(strip.min);
    area.show(contexts.ctx_mut()?, |ui| {
        ui.allocate_space(strip.size());
        ui.painter()
            .rect_filled(strip, 0, theme::SUNKEN.of(ui).to_opaque());
        let text = caption(&session, &names, &words);
        widgets::line(
            ui,
            strip.shrink2(vec2(8.0, 0.0)),
            Align2::CENTER_CENTER,
            &text,
            theme::strong(14.0),
            theme::TEXT,
        );
    });
    drawing.wake();
    if posing.frames < POSING && stage.is_settled() {
        let (Rect { min, max }, size) = (layout.to_pixels(whole), layout.window_pixels());
        *posing = Posing {
            frames: posing.frames + 1,
            crop: Rect::from_corners(min / size, max / size),
        };
        if posing.frames == POSING {
            commands.spawn(Screenshot::primary_window()).observe(save);
        }
    }
    Ok(())
}

fn save(
    captured: On<ScreenshotCaptured>,
    (posing, session): (Res<Posing>, Res<Session>),
    (mut saving, mut notices, mut commands): (Saving, MessageWriter<Notice>, Commands),
) {
    commands.remove_resource::<Posing>();
    match png_of(&captured.image, posing.crop) {
        Some(png) => saving.begin(
            &format!("{}.png", file_stem(session.record())),
            png,
            phrase!("share-picture-saved"),
        ),
        None => _ = notices.write(Notice::warning(phrase!("share-picture-failed"))),
    }
}

fn png_of(image: &Image, crop: Rect) -> Option<Vec<u8>> {
    let channels = match image.texture_descriptor.format.remove_srgb_suffix() {
        TextureFormat::Rgba8Unorm => [0, 1, 2],
        TextureFormat::Bgra8Unorm => [2, 1, 0],
        _ => return None,
    };
    let [min, max] =
        [crop.min, crop.max].map(|it| (it * image.size_f32()).round().as_uvec2().min(image.size()));
    let rows = image
        .data
        .as_ref()?
        .as_chunks::<4>()
        .0
        .chunks(image.width() as usize);
    let pixels = rows
        .take(max.y as usize)
        .skip(min.y as usize)
        .flat_map(|row| &row[min.x as usize..max.x as usize]);
    let bytes: Vec<u8> = pixels
        .flat_map(|pixel| channels.map(|it| pixel[it]))
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, max.x - min.x, max.y - min.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().ok()?.write_image_data(&bytes).ok()?;
    Some(file)
}

#[cfg(test)]
mod tests {
    use bevy::render::render_resource::{Extent3d, TextureDimension};

    use super::*;

    #[test]
    fn a_picture_is_cropped_and_keeps_its_colours() {
        let size = Extent3d {
            width: 2,
            height: 2,
            depth_or_array_layers: 1,
        };
        let window = Image::new(
            size,
            TextureDimension::D2,
            (0..16).collect(),
            TextureFormat::Bgra8UnormSrgb,
            default(),
        );
        let file = png_of(&window, Rect::new(0.5, 0.0, 1.0, 1.0)).unwrap();
        assert_eq!(
            image::load_from_memory(&file).unwrap().to_rgb8().into_raw(),
            [6, 5, 4, 14, 13, 12]
        );
    }
}
