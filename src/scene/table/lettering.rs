//! Text that lies on the board, such as its coordinates.

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::{Color32, FontId};
use tabuleiro_art::texture::Texture;

use super::textures::image;
use super::{Finish, Shape, Vertex};
use crate::ui::theme;

/// The characters that can be written.
const ALPHABET: &str = "0123456789abcdefghij+-.";
/// The size at which they are drawn, in pixels.
const EM: f32 = 64.0;
/// The atlas has this many cells a side, so many pixels each, which leaves room for mip levels.
const CELLS: usize = 6;
const CELL: usize = 85;
const ATLAS: u32 = 512;
/// How far down a cell the middle of a figure is, as a share of its height.
const MIDDLE: f32 = 0.46;

#[derive(Resource)]
pub(crate) struct Lettering {
    /// The material for what [`Lettering::write`] makes.
    pub ink: Handle<Finish>,
    /// The same in the theme's colour, for what is written on a frame.
    pub legend: Handle<Finish>,
    /// How far each character moves the pen, in ems.
    advances: Vec<f32>,
}

impl FromWorld for Lettering {
    fn from_world(world: &mut World) -> Lettering {
        let mut fonts = Fonts::new(
            TextOptions {
                max_texture_side: 1024,
                ..default()
            },
            crate::ui::fonts::definitions(&default()),
        );
        let font = FontId::new(EM, theme::strong(EM).family);
        let lay_out = |letter: char| {
            fonts.with_pixels_per_point(1.0).layout_no_wrap(
                letter.into(),
                font.clone(),
                Color32::WHITE,
            )
        };
        let galleys: Vec<_> = ALPHABET.chars().map(lay_out).collect();
        let glyphs: Vec<_> = galleys
            .iter()
            .filter_map(|galley| galley.rows.first()?.glyphs.first())
            .collect();
        let drawn = fonts.image();

        let coverage = |x: usize, y: usize| {
            let glyph = glyphs
                .get(y / CELL * CELLS + x / CELL)
                .filter(|_| x / CELL < CELLS)?;
            let (area, left) = (glyph.uv_rect, (CELL as f32 - glyph.advance_width) / 2.0);
            let across =
                (x % CELL).checked_sub((left + area.offset.x) as usize)? + usize::from(area.min[0]);
            let down = (y % CELL).checked_sub((glyph.pos.y + area.offset.y) as usize)?
                + usize::from(area.min[1]);
            (across < area.max[0].into() && down < area.max[1].into())
                .then(|| drawn[(across, down)].a())
        };
        let pixel = |at: f32| (at * ATLAS as f32) as usize;
        let atlas = Texture::paint(ATLAS, |u, v| {
            [
                1.0,
                1.0,
                1.0,
                f32::from(coverage(pixel(u), pixel(v)).unwrap_or(0)) / 255.0,
            ]
        });
        let atlas = world.add_asset(image(atlas, 1));
        let ink = Finish {
            base_color_texture: Some(atlas),
            alpha_mode: AlphaMode::Blend,
            unlit: true,
            ..default()
        };
        Lettering {
            legend: world.add_asset(ink.clone()),
            ink: world.add_asset(ink),
            advances: glyphs
                .iter()
                .map(|glyph| glyph.advance_width / EM)
                .collect(),
        }
    }
}

impl Lettering {
    /// Level text of this size, centred on the origin, for a reader at `+z`.
    pub(crate) fn write(&self, text: &str, size: f32) -> Shape {
        let letters: Vec<usize> = text
            .chars()
            .filter_map(|letter| ALPHABET.find(letter))
            .collect();
        let mut pen = -letters
            .iter()
            .map(|&letter| self.advances[letter])
            .sum::<f32>()
            / 2.0;
        let quad = |&letter: &usize| {
            let centre = pen + self.advances[letter] / 2.0;
            pen += self.advances[letter];
            let cell = Vec2::new((letter % CELLS) as f32, (letter / CELLS) as f32);
            Shape::sheet(2, 2, |row, column| {
                let corner = Vec2::new(column as f32, row as f32);
                let at = ((corner - Vec2::new(0.5, MIDDLE)) * CELL as f32 / EM + Vec2::X * centre)
                    * size;
                Vertex::new(
                    Vec3::new(at.x, 0.0, at.y),
                    Vec3::Y,
                    (cell + corner) * CELL as f32 / ATLAS as f32,
                )
            })
        };
        letters.iter().map(quad).collect()
    }
}
