//! Where the points, the bar and the trays are. One unit is the width of a point.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, OFF};

use crate::scene::Framing;

/// The heights of the felt and of the walls.
pub(crate) const FELT: f32 = 0.22;
pub(crate) const RIM: f32 = 0.62;
/// The thickness of a leaf's walls. Two of them make the bar.
pub(crate) const WALL: f32 = 0.5;
/// Distances from the hinge: to the end of the points, and to both sides of the trays.
pub(crate) const FIELD_END: f32 = WALL + 6.0;
pub(crate) const TRAY_START: f32 = FIELD_END + 0.2;
pub(crate) const TRAY_END: f32 = TRAY_START + 1.0;
pub(crate) const POINT_LENGTH: f32 = 4.6;
pub(crate) const CHECKER_RADIUS: f32 = 0.46;
pub(crate) const CHECKER_THICKNESS: f32 = 0.21;

const TRAY_MIDDLE: f32 = TRAY_START.midpoint(TRAY_END);

/// How the case stands. It exists only while backgammon is on the table.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Case {
    /// The side whose home board is at `+z`.
    pub near: Side,
    /// The side with the white checkers.
    pub white: Side,
    /// The sign of `x` in the home boards.
    pub home: f32,
    /// Whether it is seen from the end with the home boards, to suit a tall window.
    pub sideways: bool,
    /// Whether room is short. Its points then nearly meet, and the tray that is not used may be out of view.
    pub slim: bool,
}

impl Case {
    /// Half the inside of the case, from one player to the other.
    pub(crate) fn depth(self) -> f32 {
        if self.slim { 5.1 } else { 5.7 }
    }

    /// The sign of `z` at a side's own edge, and of `x` in the half on its right.
    pub(crate) fn sign(self, side: Side) -> f32 {
        if side == self.near { 1.0 } else { -1.0 }
    }

    /// The middle of a place's foot, on the floor, turned so that `-z` leads to its tip.
    pub(crate) fn foot(self, side: Side, place: u8) -> Transform {
        let own = self.sign(side);
        let (at, edge) = match place {
            OFF => (
                Vec3::new(self.home * TRAY_MIDDLE, FELT, own * self.depth()),
                own,
            ),
            BAR.. => (Vec3::new(0.0, RIM, -own * 0.5), own),
            _ => {
                let (edge, column) = match place {
                    ..=12 => (own, place - 1),
                    _ => (-own, 24 - place),
                };
                let out = 5.5 - f32::from(column);
                let x = self.home * (out + WALL.copysign(out));
                (Vec3::new(x, FELT, edge * self.depth()), edge)
            }
        };
        let turn = Quat::from_rotation_y(if edge > 0.0 { 0.0 } else { PI });
        Transform::from_translation(at).with_rotation(turn)
    }

    /// How the checker with this index lies in a side's place. A full row is built upon, with one
    /// checker fewer in each layer; in a tray they stand on edge, in fives.
    pub(crate) fn checker(self, side: Side, place: u8, index: u8) -> Transform {
        let foot = self.foot(side, place);
        if place == OFF {
            let along = (f32::from(index) + 0.6) * 0.225 + f32::from(index / 5) * 0.16;
            return foot
                * Transform::from_xyz(0.0, CHECKER_RADIUS - 0.1, -along)
                    .with_rotation(Quat::from_rotation_x(FRAC_PI_2));
        }
        let (mut index, mut row, mut layer) = (index, if place == BAR { 3 } else { 5 }, 0_u8);
        let widest = row;
        while index >= row {
            (index, row, layer) = (index - row, (row - 1).max(1), layer + 1);
        }
        let along = (f32::from(2 * index + widest - row) + 1.0) * CHECKER_RADIUS;
        let height = (f32::from(layer) + 0.5) * CHECKER_THICKNESS + 0.008;
        Transform::from_translation(foot * Vec3::new(0.0, height, -along))
    }

    /// The place at a point of the scene, in a side's numbering. Either tray by the home boards is
    /// [`OFF`].
    pub(crate) fn place_at(self, side: Side, at: Vec3) -> Option<u8> {
        let homeward = at.x * self.home;
        if at.z.abs() > self.depth() + WALL + 0.5 || homeward < -TRAY_START - 0.3 {
            return None;
        }
        if homeward.abs() < WALL {
            return Some(BAR);
        }
        if homeward > FIELD_END + 0.1 {
            return Some(OFF);
        }
        let column = (6.0 - (homeward - WALL.copysign(homeward))).clamp(0.0, 11.5) as u8;
        Some(if at.z * self.sign(side) > 0.0 {
            column + 1
        } else {
            24 - column
        })
    }

    /// How far a point of the scene is from the line on which a place's checkers lie.
    pub(crate) fn distance(self, side: Side, place: u8, at: Vec3) -> f32 {
        let local = self
            .foot(side, place)
            .compute_affine()
            .inverse()
            .transform_point3(at);
        let length = if place == BAR { 3.0 } else { POINT_LENGTH };
        let distance = local.xz().distance(Vec2::Y * local.z.clamp(-length, 1.0));
        if self.place_at(side, at) == Some(place) {
            distance.min(0.5)
        } else {
            distance
        }
    }

    /// The one among some places that lies most nearly along an axis of the table from another.
    pub(crate) fn neighbour(
        self,
        from: (Side, u8),
        among: impl IntoIterator<Item = (Side, u8)>,
        way: IVec2,
    ) -> Option<(Side, u8)> {
        let way = way.as_vec2();
        let spot = |(side, place)| self.checker(side, place, 0).translation.xz();
        let offset = |to| spot(to) - spot(from);
        let cost = |to| offset(to).dot(way) + 3.0 * offset(to).perp_dot(way).abs();
        (among.into_iter())
            .filter(|&to| offset(to).dot(way) > 0.5)
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    /// Where a side's dice lie, in the middle of the half on its right.
    pub(crate) fn dice(self, side: Side) -> Vec3 {
        Vec3::new(self.sign(side) * (WALL + 3.0), FELT, 0.0)
    }

    /// Where a side's cup stands, on the table behind the case.
    pub(crate) fn cup(self, side: Side) -> Vec3 {
        Vec3::new(
            self.sign(side) * (FIELD_END - 1.0),
            0.0,
            -self.depth() - WALL - 0.85,
        )
    }

    /// Where the doubling cube stands while this side owns it, or nobody does.
    pub(crate) fn cube(self, owner: Option<Side>) -> Vec3 {
        let along = owner.map_or(0.0, |side| self.sign(side) * (self.depth() - 0.6));
        match self.slim {
            true => Vec3::new(0.0, RIM + 0.07, along),
            false => Vec3::new(-self.home * TRAY_MIDDLE, FELT, along),
        }
    }

    /// Whether a point is between the two rows of points, give or take so much, or at a cup.
    pub(crate) fn is_at_dice(self, at: Vec3, slack: f32) -> bool {
        let between = at.z.abs() < self.depth() - POINT_LENGTH + slack
            && (WALL..FIELD_END).contains(&at.x.abs());
        let at_cup = |side| (at - self.cup(side)).xz().length() < 0.9;
        between || Side::BOTH.into_iter().any(at_cup)
    }

    /// Turns lettering to face the reader.
    pub(crate) fn facing(self) -> Quat {
        Quat::from_rotation_y(self.framing().yaw)
    }

    pub(crate) fn framing(self) -> Framing {
        let depth = self.depth();
        let (whole, middle) = match self.slim {
            true => (
                Vec3::new(
                    FIELD_END.midpoint(TRAY_END) + 0.15,
                    RIM,
                    depth + WALL - 0.05,
                ),
                Vec3::X * self.home * (TRAY_END - FIELD_END) / 2.0,
            ),
            // With room for the cups.
            false => (
                Vec3::new(TRAY_END + WALL, RIM, depth + WALL + 0.95),
                Vec3::NEG_Z * 0.95,
            ),
        };
        Framing {
            whole,
            middle,
            core: Vec3::new(TRAY_END, RIM, depth),
            yaw: f32::from(self.sideways) * self.home * FRAC_PI_2,
            pitch: 1.2,
        }
    }
}
