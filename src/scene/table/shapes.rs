//! Meshes made from profiles: turned on a lathe, or run around a rectangle like a moulding.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// The length and the width of wood that one tile of its texture covers.
const GRAIN: Vec2 = Vec2::new(9.0, 2.6);

/// A mesh in the making.
#[derive(Clone, Default)]
pub(crate) struct Shape {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    pub at: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub colour: LinearRgba,
}

impl Vertex {
    /// A white vertex.
    pub(crate) fn new(at: Vec3, normal: Vec3, uv: Vec2) -> Vertex {
        Vertex {
            at,
            normal,
            uv,
            colour: LinearRgba::WHITE,
        }
    }
}

/// Points on a circle from one angle to another, in quarter turns anticlockwise from `+x`.
pub(crate) fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).abs() * 5.0).ceil().max(1.0);
    (0..=steps as u32).map(move |step| {
        centre + radius * Vec2::from_angle(from.lerp(to, step as f32 / steps) * FRAC_PI_2)
    })
}

/// A profile through some points, with each corner rounded over this distance.
pub(crate) fn rounded(points: &[(f32, f32)], over: f32) -> Vec<Vec2> {
    let points: Vec<_> = points.iter().copied().map(Vec2::from).collect();
    let corners = points.windows(3).flat_map(|it| {
        let corner = it[1];
        let [from, to] = [it[0], it[2]]
            .map(|next| corner.move_towards(next, over.min(0.48 * corner.distance(next))));
        [from, (from + to) / 4.0 + corner / 2.0, to]
    });
    let (first, last) = (points.first().copied(), points.last().copied());
    first.into_iter().chain(corners).chain(last).collect()
}

/// The normals of a profile. Short segments count for more, so that flat faces stay flat up to
/// their bevels; a point given twice makes a crease. `crown` lights a flat face as if it took
/// that share of its bevels' curve.
fn normals(profile: &[Vec2], crown: f32) -> Vec<Vec2> {
    let across = |from: usize, to: usize| {
        let along = profile[to] - profile[from];
        -along.perp() / along.length_squared().max(1e-9)
    };
    let smooth = |point: usize| {
        let sides = [
            across(point.saturating_sub(1), point),
            across(point, (point + 1).min(profile.len() - 1)),
        ];
        let flat = sides.into_iter().find(|side| {
            *side != Vec2::ZERO && side.length() * 4.0 < sides[0].length().max(sides[1].length())
        });
        let between =
            (sides[0].normalize_or_zero() + sides[1].normalize_or_zero()).normalize_or(Vec2::Y);
        flat.map_or(between, |flat| {
            flat.normalize().lerp(between, crown).normalize()
        })
    };
    (0..profile.len()).map(smooth).collect()
}

impl Shape {
    /// A sheet of quads. Its front is the side from which rows turn anticlockwise to columns.
    pub(crate) fn sheet(
        rows: usize,
        columns: usize,
        vertex: impl Fn(usize, usize) -> Vertex,
    ) -> Shape {
        let vertices = (0..rows * columns)
            .map(|index| vertex(index / columns, index % columns))
            .collect();
        let corners = (0..rows - 1)
            .flat_map(|row| (0..columns - 1).map(move |column| row * columns + column));
        let indices = corners.flat_map(|at| {
            [
                at,
                at + columns,
                at + 1,
                at + 1,
                at + columns,
                at + columns + 1,
            ]
        });
        Shape {
            vertices,
            indices: indices.map(|index| index as u32).collect(),
        }
    }

    /// A level rectangle that faces up.
    pub(crate) fn slab(half: Vec2) -> Shape {
        Shape::sheet(2, 2, |row, column| {
            let corner = Vec2::new(column as f32, row as f32);
            let at = (2.0 * corner - 1.0) * half;
            Vertex::new(Vec3::new(at.x, 0.0, at.y), Vec3::Y, at / GRAIN)
        })
    }

    /// A level ring that faces up; with no hole, a round spot.
    pub(crate) fn ring(outer: f32, inner: f32) -> Shape {
        Shape::lathe(&[Vec2::new(outer, 0.0), Vec2::new(inner, 0.0)], 40)
    }

    /// Turns a profile of (radius, height) about the `y` axis. It runs up the outside and inwards.
    pub(crate) fn lathe(profile: &[Vec2], segments: usize) -> Shape {
        let mut normals = normals(profile, 0.0);
        for (normal, _) in normals.iter_mut().zip(profile).filter(|it| it.1.x == 0.0) {
            // On the axis, any other normal would pinch the highlight.
            *normal = Vec2::Y * normal.y.signum();
        }
        Shape::sheet(profile.len(), segments + 1, |row, column| {
            let out = Vec2::from_angle(column as f32 / segments as f32 * TAU);
            let lift = |flat: Vec2| Vec3::new(flat.x * out.x, flat.y, flat.x * out.y);
            Vertex::new(
                lift(profile[row]),
                lift(normals[row]),
                lift(profile[row]).xz() / GRAIN,
            )
        })
    }

    /// Runs a profile of (distance outward, height) around a rectangle, with mitred corners and
    /// the grain along each side. The profile runs up the outside and inwards.
    pub(crate) fn moulding(half: Vec2, profile: &[Vec2]) -> Shape {
        let normals = normals(profile, 0.9);
        let side = |(out, number): (Vec2, u8)| {
            let along = out.perp();
            Shape::sheet(profile.len(), 2, |row, end| {
                let reach = (half.dot(along.abs()) + profile[row].x) * (2.0 * end as f32 - 1.0);
                let flat = out * (half.dot(out.abs()) + profile[row].x) + along * reach;
                let girth: f32 = profile[..=row]
                    .windows(2)
                    .map(|pair| pair[0].distance(pair[1]))
                    .sum();
                let normal = out * normals[row].x;
                // Each side is cut from another part of the plank.
                let uv = Vec2::new(reach, girth) / GRAIN + 0.27 * f32::from(number);
                Vertex::new(
                    Vec3::new(flat.x, profile[row].y, flat.y),
                    Vec3::new(normal.x, normals[row].y, normal.y),
                    uv,
                )
            })
        };
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
            .into_iter()
            .zip(0..)
            .map(side)
            .collect()
    }

    /// A block that stands on the origin, with its upper edges rounded.
    pub(crate) fn block(half: Vec2, height: f32, bevel: f32) -> Shape {
        let profile = rounded(&[(bevel, 0.0), (bevel, height), (-bevel, height)], bevel);
        let top = Shape::slab(half - bevel).moved(Vec3::Y * height);
        Shape::from_iter([Shape::moulding(half - bevel, &profile[..4]), top])
    }

    /// Leaves out one of a sheet's quads.
    pub(crate) fn without(mut self, quad: usize) -> Shape {
        self.indices.drain(6 * quad..6 * (quad + 1));
        self
    }

    /// Lights what faces up as if it were this much curved around the origin, as no real face is quite
    /// flat: a reflection then passes over it instead of switching on and off.
    pub(crate) fn domed(mut self, curvature: f32) -> Shape {
        for Vertex { at, normal, .. } in &mut self.vertices {
            *normal = (*normal + at.with_y(0.0) * curvature * normal.y.max(0.0)).normalize();
        }
        self
    }

    /// Makes it metal of a colour, whatever its material.
    pub(crate) fn metal(self, colour: Srgba) -> Shape {
        self.tinted(colour.with_alpha(2.0))
    }

    /// Dims each vertex to a share of its colour, by where it is.
    pub(crate) fn shaded(mut self, share: impl Fn(Vec3) -> f32) -> Shape {
        for Vertex { at, colour, .. } in &mut self.vertices {
            *colour = (*colour * share(*at)).with_alpha(colour.alpha);
        }
        self
    }

    pub(crate) fn tinted(self, colour: impl Into<LinearRgba>) -> Shape {
        let colour = colour.into();
        self.painted(|_| colour)
    }

    /// Colours each vertex by where it is.
    pub(crate) fn painted(mut self, colour: impl Fn(Vec3) -> LinearRgba) -> Shape {
        self.vertices
            .iter_mut()
            .for_each(|vertex| vertex.colour = colour(vertex.at));
        self
    }

    /// Lays the texture on anew, by where each vertex is.
    pub(crate) fn mapped(mut self, uv: impl Fn(Vec3) -> Vec2) -> Shape {
        self.vertices
            .iter_mut()
            .for_each(|vertex| vertex.uv = uv(vertex.at));
        self
    }

    pub(crate) fn moved(self, by: Vec3) -> Shape {
        self.placed(Transform::from_translation(by))
    }

    pub(crate) fn placed(mut self, transform: Transform) -> Shape {
        for vertex in &mut self.vertices {
            vertex.at = transform * vertex.at;
            vertex.normal = transform.rotation * vertex.normal;
        }
        self
    }
}

/// Joins shapes into one.
impl FromIterator<Shape> for Shape {
    fn from_iter<Parts: IntoIterator<Item = Shape>>(parts: Parts) -> Shape {
        let mut whole = Shape::default();
        for part in parts {
            let first = whole.vertices.len() as u32;
            whole
                .indices
                .extend(part.indices.iter().map(|index| first + index));
            whole.vertices.extend(part.vertices);
        }
        whole
    }
}

impl From<Shape> for Mesh {
    fn from(shape: Shape) -> Mesh {
        let vertices = || shape.vertices.iter();
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            vertices().map(|vertex| vertex.at).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_NORMAL,
            vertices().map(|vertex| vertex.normal).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            vertices().map(|vertex| vertex.uv).collect::<Vec<_>>(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_COLOR,
            vertices()
                .map(|vertex| vertex.colour.to_f32_array())
                .collect::<Vec<_>>(),
        )
        .with_inserted_indices(Indices::U32(shape.indices))
    }
}
