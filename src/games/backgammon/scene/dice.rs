//! The dice of the latest roll: thrown into the roller's half, then lined up between the points.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use tabuleiro_dice::{Arena, Obstacle, Throw};
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, Dice, Event, Phase as Moment};

use super::case::is_open;
use super::cups::{Cup, POURED, Shake};
use super::looks::{AMBER, EBONY, IVORY};
use super::{Furniture, Layer};
use crate::base::{Phase, Play, Settings, Sound};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::geometry::{CHECKER_RADIUS, CHECKER_THICKNESS, FELT, RIM};
use crate::games::backgammon::options::Options;
use crate::games::backgammon::{Case, events, played, position};
use crate::play::{Happened, Player, Session};
use crate::scene::shade::Contact;
use crate::scene::{Materials, Motion, Toss, showing, spotted_die};

const SIZE: f32 = 0.74;
/// How much faster the cup and the dice move with quick dice.
const QUICK: (f32, f32) = (3.0, 2.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_roll.run_if(is_open).in_set(Layer::Pieces));
    // In the frame in which a toss ends, so that the table never seems to be at rest between.
    app.add_systems(Update, line_up.run_if(is_open).after(Phase::Animate));
}

/// A roll that lies on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Roll {
    /// The ply that it led to.
    ply: usize,
    dice: Dice,
    /// Who threw each die.
    throwers: [Side; 2],
    /// Who plays it; nobody plays a tied opening roll.
    pub player: Option<Side>,
}

/// One die of a roll. A double has two more, which are not thrown.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Die {
    roll: Roll,
    pub index: usize,
    pub face: u8,
    /// The point of the line-up that it was sent to, and whether it was dimmed as used.
    pub lined_up: Option<(Vec3, bool)>,
}

/// The latest roll of the game on the board. It stays until the next.
pub(crate) fn last_roll(session: &Session) -> Option<Roll> {
    let game = session.game();
    let roll = |ply, dice, throwers, player| Roll {
        ply,
        dice,
        throwers,
        player,
    };
    for ply in (1..=game.ply()).rev() {
        match events(game.line()[ply - 1].events()).next() {
            Some(Event::Rolled { side, dice }) => {
                return Some(roll(ply, dice, [side; 2], Some(side)));
            }
            Some(Event::OpeningRolled { dice, starter }) => {
                return Some(roll(ply, dice, Side::BOTH, starter));
            }
            Some(Event::NewGame { .. }) => return None,
            _ => {}
        }
    }
    let start = game.position_at(0).as_backgammon()?;
    Some(roll(
        0,
        start.dice()?,
        [start.turn(); 2],
        Some(start.turn()),
    ))
}

fn follow_roll(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (session, case, options): (Res<Session>, Res<Case>, Res<Options>),
    (shown, cups): (Query<(Entity, &Die, &Transform)>, Query<(Entity, &Cup)>),
    (materials, settings): (Res<Materials>, Res<Settings>),
    mut made: Local<HashMap<bool, Handle<Mesh>>>,
    (mut meshes, mut sounds): (ResMut<Assets<Mesh>>, MessageWriter<Play>),
) {
    let is_roll =
        |event: &Event| matches!(event, Event::Rolled { .. } | Event::OpeningRolled { .. });
    let just_rolled = happened.read().flat_map(played).filter(is_roll).count() > 0;
    let wanted = last_roll(&session);
    if wanted == shown.iter().next().map(|(_, die, _)| die.roll) {
        return;
    }
    for (entity, _, pose) in &shown {
        let gone = Motion::to(pose.with_scale(Vec3::splat(0.01)), 0.15).vanishing();
        commands.entity(entity).remove::<(Die, Toss)>().insert(gone);
    }
    let Some(roll) = wanted else { return };
    let count = if roll.dice.is_double() && roll.player.is_some() {
        4
    } else {
        2
    };
    let spawn = |index: usize| {
        let (face, thrower) = (roll.dice.faces()[index % 2], roll.throwers[index % 2]);
        let is_white = thrower == case.white;
        let mesh = made
            .entry(is_white)
            .or_insert_with(|| {
                meshes.add(spotted_die(
                    SIZE,
                    if is_white { IVORY } else { AMBER },
                    EBONY,
                ))
            })
            .clone();
        let die = Die {
            roll,
            index,
            face,
            lined_up: None,
        };
        let speck = Transform::from_translation(case.dice(thrower) + Vec3::Y * SIZE / 2.0)
            .with_rotation(showing(face))
            .with_scale(Vec3::splat(0.01));
        let look = (Mesh3d(mesh), MeshMaterial3d(materials.satin.clone()));
        commands
            .spawn((
                Furniture,
                die,
                look,
                speck,
                Contact::of_die(SIZE, FELT + 0.004),
            ))
            .id()
    };
    let dice: Vec<_> = (0..count).map(spawn).collect();
    if !just_rolled || session.has_real_dice() {
        return;
    }
    if settings.reduces_motion() {
        sounds.write(Sound::Knock.into());
        return;
    }
    let (cup_speed, speed) = if options.quick_dice {
        QUICK
    } else {
        (1.0, 1.0)
    };
    for (cup, &Cup(side)) in &cups {
        let own = (0..2).filter(|&index| roll.throwers[index] == side);
        let (faces, dice): (Vec<_>, Vec<_>) = own
            .map(|index| (roll.dice.faces()[index], dice[index]))
            .unzip();
        let Some(&first) = dice.first() else { continue };
        let throw = plan_throw(&session, *case, side, faces);
        let [x, z] = throw.toward;
        let shake = Shake::new(
            Vec3::from(throw.from) + Vec3::Y * FELT,
            Vec3::new(x, 0.0, z),
            cup_speed,
        );
        let toss = Toss::new(throw, dice).on(Transform::from_xyz(0.0, FELT + 0.007, 0.0));
        commands.entity(cup).remove::<Motion>().insert(shake);
        commands
            .entity(first)
            .insert(toss.timed(POURED / cup_speed, speed));
    }
}

/// A throw from the outer end of a side's half toward the bar, among the checkers that stand there.
fn plan_throw(session: &Session, case: Case, side: Side, faces: Vec<u8>) -> Throw {
    let (middle, sign) = (case.dice(side), case.sign(side));
    let stack = |(owner, point): (Side, u8)| {
        let count = position(session).map_or(0, |it| it.board().count(owner, point));
        (0..count).map(move |index| case.checker(owner, point, index).translation)
    };
    let points = Side::BOTH
        .into_iter()
        .flat_map(|side| (1..BAR).map(move |point| (side, point)));
    let obstacles = points.flat_map(stack).filter(|at| at.x * sign > 0.0);
    let obstacles = obstacles.map(|at| Obstacle::Cylinder {
        center: at.xz().into(),
        radius: CHECKER_RADIUS,
        height: at.y + CHECKER_THICKNESS / 2.0 - FELT,
    });
    Throw {
        arena: Arena {
            min: [middle.x - 3.0, -case.depth()],
            max: [middle.x + 3.0, case.depth()],
            wall_height: RIM - FELT,
        },
        obstacles: obstacles.collect(),
        die_size: SIZE,
        faces,
        from: [middle.x + 2.6 * sign, 1.45, 0.9 * sign],
        toward: [middle.x - 3.0 * sign, -0.5 * sign],
        seed: session.seed_here() ^ (side.index() as u64) << 31,
    }
}

/// Dice that stayed where they fell would be in the way of the checkers, and would have no order.
fn line_up(
    mut commands: Commands,
    (session, case, entry): (Res<Session>, Res<Case>, Res<Entry>),
    materials: Res<Materials>,
    tosses: Query<(), With<Toss>>,
    mut dice: Query<(Entity, &mut Die, &Transform)>,
) {
    let count = dice.iter().count();
    for (entity, mut die, pose) in dice.iter_mut().filter(|_| tosses.is_empty()) {
        let (rank, used) = standing(&die, &session, &entry);
        let at = match die.roll.player {
            Some(side) => case.dice(side) + place_in_line(*case, rank, count),
            None => case.dice(die.roll.throwers[die.index]),
        };
        let before = die.lined_up.replace((at, used));
        if before == die.lined_up {
            continue;
        }
        let scale = if used { 0.8 } else { 1.0 };
        let square =
            |turns: u8| Quat::from_rotation_y(f32::from(turns) * FRAC_PI_2) * showing(die.face);
        let nearest = |a: &Quat, b: &Quat| {
            a.dot(pose.rotation)
                .abs()
                .total_cmp(&b.dot(pose.rotation).abs())
        };
        let goal = Transform {
            translation: at + Vec3::Y * scale * SIZE / 2.0,
            rotation: (0..4).map(square).max_by(nearest).unwrap_or_default(),
            scale: Vec3::splat(scale),
        };
        let thrown = before.is_none() && pose.scale.x > 0.5;
        let far = pose.translation.distance(goal.translation) > 0.5;
        let motion = Motion::to(goal, 0.26)
            .after(f32::from(thrown) * 0.2)
            .lifted(f32::from(far) * (0.3 + 0.7 * f32::from(rank == 0)));
        let material = if used {
            &materials.spent
        } else {
            &materials.satin
        };
        let look = (MeshMaterial3d(material.clone()), Visibility::Inherited);
        commands.entity(entity).insert((motion, look));
    }
}

/// Where one of so many dice lies from their middle. They read from the left, or from the top.
fn place_in_line(case: Case, rank: usize, count: usize) -> Vec3 {
    let way = if case.sideways { case.home } else { 1.0 };
    Vec3::X * way * 1.5 * SIZE * (rank as f32 - (count - 1) as f32 / 2.0)
}

/// A die's place in the order of play, and whether it is of no more use.
fn standing(die: &Die, session: &Session, entry: &Entry) -> (usize, bool) {
    let [first, second] = die.roll.dice.faces();
    if let Some(draft) = entry.draft() {
        let order = draft.dice();
        let by_face = order.iter().position(|other| other.face == die.face);
        let rank = by_face.filter(|_| first != second).unwrap_or(die.index);
        let used = order.get(rank).is_some_and(|other| other.used);
        return (rank, used || entry.sources().count() == 0);
    }
    let pending =
        position(session).is_some_and(|it| it.dice().is_some() || it.phase() == Moment::Opening);
    // The computer's roll stays bright, to be read along with its play.
    let by_person =
        (die.roll.player).is_some_and(|side| session.player(side.seat()) == Player::Person);
    let rank = if first < second {
        1 - die.index
    } else {
        die.index
    };
    (rank, by_person && !pending)
}
