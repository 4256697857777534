//! The doubling cube: in the middle of its tray, on offer in the field, or with its owner.

use std::f32::consts::FRAC_PI_2;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Cube, Phase as Moment, Position};

use super::case::is_open;
use super::looks::IVORY;
use super::{Furniture, Layer};
use crate::base::Sound;
use crate::games::backgammon::{Case, position};
use crate::play::{Marks, Session, Sketch};
use crate::scene::shade::Contact;
use crate::scene::{Lettering, Materials, Motion, Shape, die_shape, showing};
use crate::ui::Surface;

const SIZE: f32 = 0.86;
const INK: Srgba = Srgba::rgb(0.16, 0.02, 0.02);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_cube.run_if(is_open).in_set(Layer::Pieces));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct DoublingCube {
    /// The number on top.
    pub face: u32,
    /// The point of the floor on which it stands.
    pub at: Vec3,
}

impl DoublingCube {
    /// The Crawford game is played without it.
    fn of(position: &Position, sketched: Option<Cube>, case: Case) -> Option<DoublingCube> {
        let cube = sketched.unwrap_or(position.cube());
        let (face, at) = match position.phase() {
            Moment::Doubled => (2 * cube.value, case.dice(position.turn())),
            _ => (cube.face(), case.cube(cube.owner)),
        };
        let in_use = position.setup().has_cube() && !position.is_crawford();
        (in_use || sketched.is_some()).then_some(DoublingCube { face, at })
    }

    /// The powers of two from the top face on, starting again after 64.
    fn figures(self, lettering: &Lettering) -> Shape {
        let figure = |side: u8| {
            let power = (self.face.ilog2() + u32::from(side) + 4) % 6 + 1;
            let text = if side == 1 { self.face } else { 1 << power }.to_string();
            let size = (1.14 / text.len() as f32).min(0.56);
            let turn = Transform::from_rotation(showing(side).inverse());
            (lettering
                .write(&text, size)
                .moved(Vec3::Y * (SIZE / 2.0 + 0.004)))
            .placed(turn)
        };
        (1..=6).map(figure).collect::<Shape>().tinted(INK)
    }
}

fn follow_cube(
    mut commands: Commands,
    (session, case, marks): (Res<Session>, Res<Case>, Res<Marks>),
    (materials, lettering): (Res<Materials>, Res<Lettering>),
    shown: Query<(Entity, &DoublingCube, &Transform)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let sketched = match marks.sketch {
        Some(Sketch::Checkers(_, cube)) => Some(cube),
        _ => None,
    };
    let wanted = position(&session).and_then(|it| DoublingCube::of(it, sketched, *case));
    let shown = shown.single().ok();
    if wanted.as_ref() == shown.map(|(_, cube, _)| cube) {
        return;
    }
    if let Some((entity, ..)) = shown {
        commands.entity(entity).despawn();
    }
    let Some(cube) = wanted else { return };
    let rest =
        Transform::from_translation(cube.at + Vec3::Y * SIZE / 2.0).with_rotation(case.facing());
    let travel = Motion::to(rest, 0.6).lifted(2.2).sounding(Sound::Knock);
    let (from, motion) = match shown {
        Some((_, old, &from)) if old.face == cube.face => (from, travel),
        // The new number starts on the side, and is turned up on the way.
        Some((_, _, &from)) => (from, travel.turning(case.facing() * Vec3::X, -FRAC_PI_2)),
        None => (rest.with_scale(Vec3::splat(0.01)), Motion::to(rest, 0.25)),
    };
    let body = (
        Mesh3d(meshes.add(die_shape(SIZE, IVORY, |_| Shape::default()))),
        MeshMaterial3d(materials.satin.clone()),
    );
    let figures = (
        Mesh3d(meshes.add(cube.figures(&lettering))),
        MeshMaterial3d(lettering.ink.clone()),
        NotShadowCaster,
    );
    commands
        .spawn((Furniture, Surface, cube, body, from, motion))
        .insert(Contact::of_die(SIZE, cube.at.y + 0.004))
        .with_child(figures);
}
