//! What things are made of, as the colour at each `(u, v)` of a square that tiles.
//!
//! All are pale, for a material to tint. Alpha is the polish: a pore or a crease reflects nothing.

use noise_functions::{Noise, Perlin};

/// Noise that repeats over the unit square, with so many features across and down.
fn tile(seed: i32, across: f32, down: f32, u: f32, v: f32) -> f32 {
    Perlin
        .seed(seed)
        .tileable(across, down)
        .sample2([u * across, v * down])
}

/// Rises from 0 to 1 between two values.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// Sawn timber with open pores. Its grain runs along `u`.
pub fn wood(u: f32, v: f32) -> [f32; 4] {
    let drift = tile(1, 1.3, 3.5, u, v);
    let warp = 3.2 * drift + 0.45 * tile(2, 4.0, 23.0, u, v);
    let year = (v * 23.0 + warp).rem_euclid(1.0);
    // Late wood darkens slowly and ends abruptly. The pores are in the early wood.
    let ring = year.powi(3) * (1.0 - year.powi(14));
    let pore = ramp(0.2 + 0.25 * year, 0.6, tile(10, 75.0, 330.0, u, v));
    let fibres = tile(3, 6.0, 170.0, u, v);
    let tone = (0.88 - 0.19 * ring + 0.11 * fibres + 0.13 * drift) * (1.0 - 0.3 * pore);
    [
        tone,
        tone * (0.78 + 0.22 * tone),
        tone * (0.56 + 0.44 * tone),
        1.0 - 0.7 * pore,
    ]
}

/// Woollen cloth: fibres that lie every way, in faint clouds.
pub fn felt(u: f32, v: f32) -> [f32; 4] {
    let fibres = |seed, u, v| ramp(0.1, 0.6, tile(seed, 22.0, 130.0, u, v));
    let hairs = fibres(11, u + v, u - v).max(fibres(12, u - v, u + v));
    let tone = 0.85
        + 0.11 * hairs
        + 0.15 * tile(4, 190.0, 190.0, u, v)
        + 0.035 * tile(5, 31.0, 31.0, u, v);
    [tone, tone, tone, 1.0]
}

/// Pebbled hide.
pub fn leather(u: f32, v: f32) -> [f32; 4] {
    let crease = |seed| ramp(0.16, 0.0, tile(seed, 34.0, 34.0, u, v).abs());
    let crease = crease(13).max(crease(14));
    let tone = 0.92 - 0.12 * crease + 0.09 * tile(15, 4.0, 4.0, u, v);
    [tone, tone, tone, 1.0 - 0.65 * crease]
}

/// Honed limestone, with clouds, specks and a few faint veins.
pub fn stone(u: f32, v: f32) -> [f32; 4] {
    let (cloud, mottle) = (tile(6, 3.0, 5.0, u, v), tile(7, 19.0, 23.0, u, v));
    let vein = ramp(0.035, 0.0, (cloud + 0.13 * mottle).abs());
    let speck = tile(16, 190.0, 190.0, u, v);
    let pit = ramp(0.45, 0.7, speck);
    let tone = 0.92 + 0.05 * cloud + 0.035 * mottle + 0.06 * speck - 0.045 * vein - 0.17 * pit;
    [tone, tone, tone * (0.8 + 0.2 * tone), 1.0 - pit]
}

/// Cloth that is printed with rows of overlapping waves.
pub fn waves(u: f32, v: f32) -> [f32; 4] {
    // A wave is a circle of radius 1, and each row covers the lower part of the one behind it.
    let (x, y) = (4.0 * u, 4.0 * v);
    let from_wave = |back: u8| {
        let row = (2.0 * y).floor() + 2.0 - f32::from(back);
        ((x + row).rem_euclid(2.0) - 1.0).hypot(y - row / 2.0)
    };
    let out = (0..4).map(from_wave).find(|&out| out < 1.0).unwrap_or(1.0);
    let crest = ramp(0.11, 0.06, ((4.0 * out).fract() - 0.86).abs());
    let weave = tile(8, 380.0, 40.0, u, v) + tile(9, 40.0, 380.0, u, v);
    let tone = 0.7 + 0.15 * crest * out + 0.08 * weave;
    [tone, tone, tone, 1.0]
}

/// A room that is far out of focus, from just above the horizon down to the floor. It is given the
/// colours of its wall, its floor and its lights, and tiles only along `u`.
pub fn room([wall, floor, lights]: [[f32; 3]; 3], u: f32, v: f32) -> [f32; 4] {
    const LIGHTS: u8 = 17;
    // Steps of irrational sizes scatter them evenly.
    let light = |index: u8| {
        let [across, down, size] =
            [0.755, 0.57, 0.382].map(|step| (f32::from(index) * step).fract());
        let (x, y) = ((u - across + 1.5).fract() - 0.5, v - 0.12 - 0.42 * down);
        let radius = 0.022 + 0.022 * size;
        (0.3 - 0.2 * size)
            * (1.0 - 0.7 * down)
            * ramp(radius + 0.007, radius - 0.007, (x * x + y * y).sqrt())
    };
    let (shapes, depth) = (tile(17, 4.0, 2.0, u, v), ramp(0.95, 0.25, v));
    let glow = (0..LIGHTS).map(light).sum::<f32>();
    let [red, green, blue] = [0, 1, 2].map(|it| {
        let ground = floor[it] + (wall[it] - floor[it]) * depth * (0.75 + 0.8 * shapes);
        ground + (lights[it] - ground) * glow
    });
    [red, green, blue, 1.0]
}
