//! Wood and felt. Both are pale, for a material to tint.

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
