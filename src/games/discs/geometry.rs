//! Where the squares and the trays are.
//!
//! A *place* is a column and a row, from (0, 0) for `a1`. It may also lie in a map's ring, at -1 or 8.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Square;

use crate::scene::Framing;

/// The height of the felt.
pub(crate) const FELT: f32 = 0.3;
pub(crate) const FRAME_HEIGHT: f32 = 0.44;
pub(crate) const DISC_RADIUS: f32 = 0.42;
pub(crate) const DISC_THICKNESS: f32 = 0.17;
pub(crate) const DIE_SIZE: f32 = 0.72;
pub(crate) const TRAY_WALL: f32 = 0.17;
pub(crate) const TRAY_FLOOR: f32 = 0.07;
/// Half the width of a tray's inside.
const TRAY_WIDTH: f32 = 0.48;

/// The shape of the board on the table. It exists only while a disc game is there.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    /// Squares along a side, not counting the ring.
    pub size: u8,
    /// Whether a map's ring surrounds the squares.
    pub ring: bool,
    /// Whether the discs are coloured, and so need a darker felt to stand out from.
    pub coloured: bool,
    /// Whether the trays lie before and behind the board, or beside it.
    pub upright: bool,
    /// Whether the frame is slim, to leave a phone's width to the squares.
    pub slim: bool,
    /// Whether the trays are out of view, since only a sliver of them would show.
    pub stowed: bool,
    /// Whether the game has a die, which must stay in view where the trays do not.
    pub has_die: bool,
    /// 1, or -1 when the board is seen from the other side.
    pub way: i32,
}

pub(crate) fn place_of(square: Square) -> IVec2 {
    IVec2::new(square.col().into(), square.row().into())
}

impl Geometry {
    /// Half the side of the squares that are played on.
    pub(crate) fn inner_half(self) -> f32 {
        f32::from(self.size) / 2.0
    }

    /// Half the side of the felt.
    pub(crate) fn half(self) -> f32 {
        self.inner_half() + f32::from(self.ring)
    }

    pub(crate) fn frame_width(self) -> f32 {
        if self.slim { 0.26 } else { 0.66 }
    }

    /// The middle of a place, on the felt.
    pub(crate) fn centre_of(self, place: IVec2) -> Vec3 {
        let flat = (place.as_vec2() + 0.5 - self.inner_half()) * self.way as f32;
        Vec3::new(flat.x, FELT, flat.y)
    }

    /// The place under a point, if that is on the felt.
    pub(crate) fn place_at(self, point: Vec3) -> Option<IVec2> {
        let place = (point.xz() * self.way as f32 + self.inner_half())
            .floor()
            .as_ivec2();
        self.holds(place).then_some(place)
    }

    /// Whether a place is on the felt.
    pub(crate) fn holds(self, place: IVec2) -> bool {
        let ring = i32::from(self.ring);
        place.min_element() >= -ring && place.max_element() < i32::from(self.size) + ring
    }

    /// The square at a place, unless that is in the ring or beyond.
    pub(crate) fn square(self, place: IVec2) -> Option<Square> {
        let index = |index: i32| u8::try_from(index).ok().filter(|&index| index < self.size);
        Square::new(index(place.x)?, index(place.y)?)
    }

    /// How a thing lies on a place.
    pub(crate) fn resting(self, place: IVec2) -> Transform {
        Transform::from_translation(self.centre_of(place) + Vec3::Y * DISC_THICKNESS / 2.0)
    }

    /// Half the width and the length of a tray's inside.
    pub(crate) fn tray_half(self) -> Vec2 {
        Vec2::new(TRAY_WIDTH, self.half() + if self.slim { -0.1 } else { 0.3 })
    }

    fn turn(self) -> Quat {
        Quat::from_rotation_y(if self.upright { FRAC_PI_2 } else { 0.0 })
    }

    /// The room for a die between a slim frame and a tray.
    fn gap(self) -> f32 {
        if self.slim && self.has_die {
            DIE_SIZE + 0.06
        } else {
            0.0
        }
    }

    /// Where the die is set down, on the table, if not in a tray.
    pub(crate) fn die_place(self) -> Option<Vec3> {
        let out = self.half() + self.frame_width() + self.gap() / 2.0;
        (self.gap() > 0.0).then(|| self.turn() * Vec3::NEG_X * out)
    }

    pub(crate) fn tray(self, side: Side) -> Transform {
        let sign = [-1.0, 1.0][side.index()] * self.way as f32;
        let apart = match self.slim {
            true if self.stowed => 2.6,
            true => 0.1 + self.gap() * f32::from(sign < 0.0),
            false => 0.3,
        };
        let out = self.half() + self.frame_width() + apart + TRAY_WALL + TRAY_WIDTH;
        Transform::from_translation(self.turn() * Vec3::X * out * sign).with_rotation(self.turn())
    }

    pub(crate) fn framing(self) -> Framing {
        let edge = self.half() + self.frame_width();
        let frame = Vec3::new(edge, FRAME_HEIGHT, edge);
        let trays = self.tray(Side::Second).translation.abs() + TRAY_WIDTH + TRAY_WALL;
        let middle = self.turn() * Vec3::NEG_X * self.gap() / 2.0;
        Framing {
            whole: if self.slim {
                frame + middle.abs()
            } else {
                frame.max(trays.with_y(0.0))
            },
            middle,
            core: Vec3::new(self.half() + 0.05, FRAME_HEIGHT, self.half() + 0.05),
            yaw: 0.0,
            pitch: 1.13,
        }
    }
}
