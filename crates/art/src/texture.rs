//! Wood, felt and the room that glossy things reflect. All are pale, for a material to tint.

use noise_functions::{Noise, Perlin};

/// Square sRGB pixels, four bytes each: every layer in turn, each with all its mip levels.
pub struct Texture {
    /// The side of the largest level, a power of two.
    pub size: u32,
    /// How many mip levels each layer has.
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

/// A dim room with a lamp and two windows, as the six faces of a cube map.
///
/// Each mip level is as blurred as a rougher surface sees it; `blur` is that of the first.
pub fn room(size: u32, blur: f32) -> Texture {
    let levels = size.ilog2() + 1;
    let mut data = Vec::new();
    for face in 0..6 {
        for mip in 0..levels {
            let blur = blur + (mip as f32 / levels as f32).powi(2) * 1.2;
            data.extend(level(size >> mip, |u, v| {
                let (a, b) = (2.0 * u - 1.0, 2.0 * v - 1.0);
                let towards = [
                    [1.0, -b, -a],
                    [-1.0, -b, a],
                    [a, 1.0, b],
                    [a, -1.0, -b],
                    [a, -b, 1.0],
                    [-a, -b, -1.0],
                ];
                let light = room_light(unit(towards[face]), blur).powf(1.0 / 2.2);
                [light, light * 0.985, light * 0.96, 1.0]
            }));
        }
    }
    Texture { size, levels, data }
}

fn room_light(towards: [f32; 3], blur: f32) -> f32 {
    /// Each light's direction, its radius in radians, and its brightness.
    const LIGHTS: [([f32; 3], f32, f32); 3] = [
        ([-0.62, 0.72, 0.5], 0.3, 0.95),
        ([0.8, 0.55, 0.45], 0.24, 0.6),
        ([0.3, 0.62, -0.75], 0.3, 0.8),
    ];
    let glow = |&(at, radius, brightness): &([f32; 3], f32, f32)| {
        let cosine: f32 = unit(at).iter().zip(towards).map(|(a, b)| a * b).sum();
        let edge =
            ((radius + blur - cosine.clamp(-1.0, 1.0).acos()) / (2.0 * blur)).clamp(0.0, 1.0);
        // Blurring spreads the same light over more of the sky.
        brightness * edge * edge * (3.0 - 2.0 * edge) * radius * radius
            / (radius * radius + 0.3 * blur * blur)
    };
    0.012 + 0.03 * (towards[1] + 0.25).max(0.0) + LIGHTS.iter().map(glow).sum::<f32>()
}

fn unit(vector: [f32; 3]) -> [f32; 3] {
    let length = vector.iter().map(|part| part * part).sum::<f32>().sqrt();
    vector.map(|part| part / length)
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
