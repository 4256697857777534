//! Where a die carries its numbers, and how to turn one to the top.

use rapier3d::math::{Rotation, Vector};

/// The outward normal of each face in the die's own space: number `n` is at index `n - 1`.
///
/// 1 is on +Y, 2 on +Z, 3 on +X, 4 on −X, 5 on −Z and 6 on −Y. Opposite faces sum to 7, and
/// 1, 2, 3 run anticlockwise around their corner, as on Western dice.
pub const FACE_NORMALS: [[f32; 3]; 6] = [
    [0.0, 1.0, 0.0],
    [0.0, 0.0, 1.0],
    [1.0, 0.0, 0.0],
    [-1.0, 0.0, 0.0],
    [0.0, 0.0, -1.0],
    [0.0, -1.0, 0.0],
];

fn normal(face: u8) -> Vector {
    Vector::from_array(FACE_NORMALS[usize::from(face - 1)])
}

/// The number on the face that points most nearly up.
pub(crate) fn top_face(rotation: Rotation) -> u8 {
    let height = |face: &u8| (rotation * normal(*face)).y;
    (1..=6)
        .max_by(|a, b| height(a).total_cmp(&height(b)))
        .unwrap_or(1)
}

/// Where the top face points; exactly up for a die that lies flat.
pub(crate) fn top_normal(rotation: Rotation) -> Vector {
    rotation * normal(top_face(rotation))
}

/// A turn in the die's own space that brings `face` to where the top face of `rest` is. It maps
/// the cube onto itself, so it changes the markings and not the shape.
pub(crate) fn turn_to_top(face: u8, rest: Rotation) -> Rotation {
    Rotation::from_rotation_arc(normal(face), normal(top_face(rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_faces_sum_to_seven() {
        for face in 1..=6 {
            assert_eq!(normal(face), -normal(7 - face));
        }
    }

    #[test]
    fn every_turn_shows_its_face_and_keeps_the_cube() {
        for landed in 1..=6 {
            let rest = Rotation::from_rotation_arc(normal(landed), Vector::Y);
            for face in 1..=6 {
                let turn = turn_to_top(face, rest);
                assert_eq!(top_face(rest * turn), face);
                for other in 1..=6 {
                    assert!((turn * normal(other)).abs().max_element() > 0.9999);
                }
            }
        }
    }
}
