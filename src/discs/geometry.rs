//! Where the squares and the trays are.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Square;

use crate::table::Framing;

/// The height of the felt.
pub const FELT: f32 = 0.3;
pub const FRAME_WIDTH: f32 = 0.66;
pub const FRAME_HEIGHT: f32 = 0.44;
pub const DISC_RADIUS: f32 = 0.42;
pub const DISC_THICKNESS: f32 = 0.15;
/// Half the width and the length of a tray's inside, and the thickness of its walls.
pub const TRAY: Vec2 = Vec2::new(0.48, 3.86);
pub const TRAY_WALL: f32 = 0.17;
pub const TRAY_FLOOR: f32 = 0.07;
/// How many discs a tray holds.
pub const TRAY_SLOTS: usize = 30;
/// How far the discs in a tray lean back from lying flat, in radians.
const LEAN: f32 = 0.7;

/// The shape of the board on the table. It exists only while a disc game is there.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// Squares along a side.
    pub size: u8,
    /// Whether the trays lie before and behind the board, to suit a tall window, or beside it.
    pub upright: bool,
}

impl Geometry {
    /// Half the side of the felt.
    pub fn half(self) -> f32 {
        f32::from(self.size) / 2.0
    }

    /// The middle of a square, on the felt.
    pub fn centre(self, square: Square) -> Vec3 {
        let along = |index: u8| f32::from(index) + 0.5 - self.half();
        Vec3::new(along(square.col()), FELT, along(square.row()))
    }

    pub fn square_at(self, point: Vec3) -> Option<Square> {
        self.square((point.xz() + self.half()).floor().as_ivec2())
    }

    /// The square at a column and a row, if that is on the board.
    pub fn square(self, at: IVec2) -> Option<Square> {
        let index = |index: i32| u8::try_from(index).ok().filter(|&index| index < self.size);
        Square::new(index(at.x)?, index(at.y)?)
    }

    /// How a disc lies on a square.
    pub fn resting(self, square: Square) -> Transform {
        Transform::from_translation(self.centre(square) + Vec3::Y * DISC_THICKNESS / 2.0)
    }

    pub fn tray(self, side: Side) -> Transform {
        let out =
            (self.half() + FRAME_WIDTH + 0.3 + TRAY_WALL + TRAY.x) * [-1.0, 1.0][side.index()];
        let turn = Quat::from_rotation_y(if self.upright { FRAC_PI_2 } else { 0.0 });
        Transform::from_translation(turn * Vec3::X * out).with_rotation(turn)
    }

    /// How a disc leans in a tray. The last slot is on top of the others.
    pub fn slot(self, side: Side, index: usize) -> Transform {
        let along = (index.min(TRAY_SLOTS - 1) as f32 - (TRAY_SLOTS - 1) as f32 / 2.0)
            * DISC_THICKNESS
            / LEAN.sin();
        let height = TRAY_FLOOR + DISC_RADIUS * LEAN.sin() + 0.03;
        self.tray(side)
            * Transform::from_xyz(0.0, height, along).with_rotation(Quat::from_rotation_x(LEAN))
    }

    pub fn framing(self) -> Framing {
        let frame = Vec3::new(
            self.half() + FRAME_WIDTH,
            FRAME_HEIGHT,
            self.half() + FRAME_WIDTH,
        );
        let trays = self.tray(Side::Second).translation.abs() + TRAY.x + TRAY_WALL;
        let core = Vec3::new(self.half() + 0.05, FRAME_HEIGHT, self.half() + 0.05);
        Framing {
            whole: frame.max(trays.with_y(0.0)),
            core,
            yaw: 0.0,
        }
    }
}
