//! Seeded throws on the tables that the games use.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tabuleiro_dice::{Arena, Obstacle, Throw};

/// Two dice in half a backgammon board that holds up to 30 checkers.
pub(crate) fn half_board(seed: u64) -> Throw {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut points = [0_u8; 12];
    let points_in_use = rng.random_range(2..=12);
    let first = rng.random_range(0..12);
    for _ in 0..rng.random_range(0..=30) {
        points[(first + rng.random_range(0..points_in_use)) % 12] += 1;
    }
    let side = if rng.random() { 1.0 } else { -1.0 };
    Throw {
        arena: Arena {
            min: [0.0, -5.5],
            max: [6.0, 5.5],
            wall_height: 0.45,
        },
        obstacles: (0..12)
            .flat_map(|point| checkers(point, points[point]))
            .collect(),
        die_size: 0.55,
        faces: vec![rng.random_range(1..=6), rng.random_range(1..=6)],
        from: [
            rng.random_range(4.5..6.5),
            rng.random_range(1.0..2.0),
            side * rng.random_range(0.0..3.0),
        ],
        toward: [0.0, -side * rng.random_range(0.0..1.5)],
        seed,
    }
}

/// A row of five from the edge; further checkers lie on top of those.
fn checkers(point: usize, count: u8) -> impl Iterator<Item = Obstacle> {
    let edge = if point < 6 { 1.0 } else { -1.0 };
    (0..count.min(5)).map(move |place| Obstacle::Cylinder {
        center: [
            0.5 + (point % 6) as f32,
            edge * (5.05 - 0.9 * f32::from(place)),
        ],
        radius: 0.45,
        height: 0.2 * f32::from((count - place).div_ceil(5)),
    })
}

/// One die in a small empty tray.
pub(crate) fn tray(seed: u64) -> Throw {
    Throw {
        arena: Arena {
            min: [-1.5, -2.0],
            max: [1.5, 2.0],
            wall_height: 0.35,
        },
        obstacles: Vec::new(),
        die_size: 0.55,
        faces: vec![(seed % 6) as u8 + 1],
        from: [0.3, 1.3, 1.8],
        toward: [0.0, -2.0],
        seed,
    }
}
