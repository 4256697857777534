//! Wood, felt, tiles and printed cloth. All are pale, for a material to tint.

use noise_functions::{Noise, Perlin};

/// Square sRGB pixels, four bytes each: the mip levels in turn, the largest first.
pub struct Texture {
    /// The side of the largest level, a power of two.
    pub size: u32,
    /// How many mip levels there are.
    pub levels: u32,
    /// The pixels.
    pub data: Vec<u8>,
}

impl Texture {
    /// Paints a texture from its colour at each `(u, v)` in `0..1`, and averages its mip levels.
    pub fn paint(size: u32, colour: impl Fn(f32, f32) -> [f32; 4]) -> Texture {
        let mut data = level(size, colour);
        let (mut start, mut side) = (0, size as usize);
        while side > 1 {
            let end = data.len();
            for pixel in 0..side * side / 4 {
                let corner = start + 8 * (pixel / (side / 2) * side + pixel % (side / 2));
                for channel in corner..corner + 4 {
                    let sum: u16 = [0, 4, 4 * side, 4 * side + 4]
                        .iter()
                        .map(|step| u16::from(data[channel + step]))
                        .sum();
                    data.push(((sum + 2) / 4) as u8);
                }
            }
            (start, side) = (end, side / 2);
        }
        Texture {
            size,
            levels: size.ilog2() + 1,
            data,
        }
    }
}

fn level(size: u32, colour: impl Fn(f32, f32) -> [f32; 4]) -> Vec<u8> {
    let centre = |index: u32| (index as f32 + 0.5) / size as f32;
    (0..size * size)
        .flat_map(|pixel| colour(centre(pixel % size), centre(pixel / size)))
        .map(|channel| (channel * 255.0 + 0.5) as u8)
        .collect()
}

/// Noise that repeats over the unit square, with so many features across and down.
fn tile(seed: i32, across: f32, down: f32, u: f32, v: f32) -> f32 {
    Perlin
        .seed(seed)
        .tileable(across, down)
        .sample2([u * across, v * down])
}

/// Sawn timber that tiles, with its grain along `u`.
pub fn wood() -> Texture {
    Texture::paint(512, |u, v| {
        let warp = 2.4 * tile(1, 1.3, 3.5, u, v) + 0.35 * tile(2, 4.0, 19.0, u, v);
        let year = (v * 17.0 + warp).rem_euclid(1.0);
        // Late wood darkens slowly and ends abruptly.
        let ring = year.powi(3) * (1.0 - year.powi(14));
        let fibres = tile(3, 7.0, 210.0, u, v);
        let tone = 0.88 - 0.17 * ring + 0.13 * fibres + 0.035 * warp;
        [
            tone,
            tone * (0.8 + 0.2 * tone),
            tone * (0.6 + 0.4 * tone),
            1.0,
        ]
    })
}

/// Woollen cloth that tiles.
pub fn felt() -> Texture {
    Texture::paint(256, |u, v| {
        let tone = 0.88 + 0.13 * tile(4, 130.0, 130.0, u, v) + 0.035 * tile(5, 24.0, 24.0, u, v);
        [tone, tone, tone, 1.0]
    })
}

/// How much of a pixel of a pattern is inside an edge, from its distance beyond it.
fn inside(beyond: f32) -> f32 {
    (0.5 - beyond / 0.012).clamp(0.0, 1.0)
}

/// One glazed tile, painted in blue: a flower in the middle, and a quarter of a rosette in each corner.
pub fn azulejo() -> Texture {
    const GLAZE: [f32; 3] = [0.97, 0.96, 0.93];
    const COBALT: [f32; 3] = [0.4, 0.55, 0.78];
    Texture::paint(512, |u, v| {
        let (x, y) = ((2.0 * u - 1.0).abs(), (2.0 * v - 1.0).abs());
        let polar = |x: f32, y: f32| (x.hypot(y), y.atan2(x));
        let ((out, angle), (corner, turn)) = (polar(x, y), polar(1.0 - x, 1.0 - y));
        let outlined = |beyond: f32| 0.4 * inside(beyond) + 0.6 * inside(beyond.abs() - 0.012);
        let strokes = [
            outlined(out - 0.74 * (2.0 * angle).cos().abs().powf(2.2)) * inside(0.13 - out),
            0.8 * inside(out - 0.5 * (2.0 * angle).sin().abs().powi(9)) * inside(0.17 - out),
            inside(out - 0.08),
            inside((corner - 0.7).abs() - 0.022),
            0.7 * inside((corner - 0.62).abs() - 0.007),
            outlined(corner - 0.36 - 0.14 * (6.0 * turn).cos().abs()) * inside(0.2 - corner),
            0.9 * inside(corner - 0.13),
        ];
        let brush = 0.8 + 0.3 * tile(6, 11.0, 11.0, u, v);
        let paint = strokes.into_iter().fold(0.0, f32::max) * brush;
        let shade =
            (0.98 + 0.03 * tile(7, 3.0, 3.0, u, v)) * (1.0 - 0.24 * inside(0.987 - x.max(y)));
        let [red, green, blue] =
            [0, 1, 2].map(|it| shade * (GLAZE[it] + paint * (COBALT[it] - GLAZE[it])));
        [red, green, blue, 1.0]
    })
}

/// Cloth that tiles, printed with rows of overlapping waves.
pub fn waves() -> Texture {
    Texture::paint(512, |u, v| {
        // A wave is a circle of radius 1, and each row covers the lower part of the one behind it.
        let (x, y) = (4.0 * u, 4.0 * v);
        let from_wave = |back: u8| {
            let row = (2.0 * y).floor() + 2.0 - f32::from(back);
            ((x + row).rem_euclid(2.0) - 1.0).hypot(y - row / 2.0)
        };
        let out = (0..4).map(from_wave).find(|&out| out < 1.0).unwrap_or(1.0);
        let crest = inside((((4.0 * out).fract() - 0.86).abs() - 0.09) / 5.0);
        let weave = tile(8, 200.0, 30.0, u, v) + tile(9, 30.0, 200.0, u, v);
        let tone = 0.68 + 0.24 * crest * out + 0.06 * weave;
        [tone, tone, tone, 1.0]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mip_levels_average_the_pixels() {
        let texture = Texture::paint(4, |u, v| [f32::from(u < 0.5), f32::from(v < 0.5), 0.0, 1.0]);
        assert_eq!(texture.data.len(), 4 * (16 + 4 + 1));
        assert_eq!(texture.data[64..72], [255, 255, 0, 255, 0, 255, 0, 255]);
        assert_eq!(texture.data[80..], [128, 128, 0, 255]);
    }
}
