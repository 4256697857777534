//! The rigid-body world of one attempt. Lengths are in die sizes, and a die's mass is 1.

use rapier3d::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, PhysicsWorld, RigidBodyBuilder,
    RigidBodyHandle, SharedShape, Vector,
};

use crate::launch::Launch;
use crate::{Arena, Contact, FRAME_RATE, Obstacle, Pose, Surface, Throw};

/// The radius of a die's rounded edges, as a share of its size. Draw dice to match.
pub const EDGE_RADIUS: f32 = 0.1;

/// About a seventh of what a 16 mm die feels: at full gravity a throw is over too soon to follow.
const GRAVITY: f32 = 85.0;
/// Short steps keep a fast die from sinking visibly into what it strikes.
const STEPS_PER_FRAME: u32 = 4;
const STEP_SECONDS: f32 = 1.0 / (FRAME_RATE * STEPS_PER_FRAME as f32);
const WALL_THICKNESS: f32 = 1.0;

/// Impulses below this are a die's own weight, or too soft to hear.
const SOFTEST_BLOW: f32 = 1.2;
const HARDEST_BLOW: f32 = 20.0;
/// Blows on one surface that follow each other sooner than this are heard as one.
const BLOW_SECONDS: f32 = 0.04;

pub(crate) struct World {
    physics: PhysicsWorld,
    dice: Vec<(RigidBodyHandle, ColliderHandle)>,
    scenery: Vec<(ColliderHandle, Surface)>,
    time: f32,
    pub contacts: Vec<Contact>,
}

impl World {
    pub(crate) fn new(throw: &Throw, launches: &[Launch]) -> Self {
        let mut physics = PhysicsWorld::new();
        physics.gravity = Vector::NEG_Y * GRAVITY;
        physics.integration_parameters.dt = STEP_SECONDS;
        physics.integration_parameters.num_solver_iterations = 2;
        // A tumbling die changes its contact points at every step.
        physics.integration_parameters.contact_recycling = false;
        let scenery = scenery(throw)
            .map(|(collider, surface)| (physics.insert_collider(collider, None), surface))
            .collect();
        let dice = launches
            .iter()
            .map(|launch| physics.insert(die_body(launch), die_collider()))
            .collect();
        Self {
            physics,
            dice,
            scenery,
            time: 0.0,
            contacts: Vec::new(),
        }
    }

    pub(crate) fn advance_frame(&mut self) {
        for _ in 0..STEPS_PER_FRAME {
            self.physics.step();
            self.time += STEP_SECONDS;
            for blow in self.blows() {
                self.record(blow);
            }
        }
    }

    pub(crate) fn poses(&self) -> impl Iterator<Item = Pose> {
        self.dice.iter().map(|&(handle, _)| {
            let body = &self.physics.bodies[handle];
            Pose::new(body.translation(), *body.rotation())
        })
    }

    pub(crate) fn is_still(&self) -> bool {
        self.dice.iter().all(|&(handle, _)| {
            let body = &self.physics.bodies[handle];
            body.linvel().length() < 0.1 && body.angvel().length() < 0.2
        })
    }

    fn blows(&self) -> Vec<Contact> {
        let pairs = self.physics.contact_pairs();
        pairs
            .filter_map(|pair| {
                let impulse = pair.total_impulse_magnitude();
                if impulse < SOFTEST_BLOW || !pair.has_any_active_contact() {
                    return None;
                }
                let touches = |handle| handle == pair.collider1 || handle == pair.collider2;
                let fixed = self.scenery.iter().find(|&&(handle, _)| touches(handle));
                Some(Contact {
                    time: self.time,
                    die: self.dice.iter().position(|&(_, handle)| touches(handle))?,
                    strength: (impulse / HARDEST_BLOW).min(1.0),
                    surface: fixed.map_or(Surface::Die, |&(_, surface)| surface),
                })
            })
            .collect()
    }

    fn record(&mut self, blow: Contact) {
        let same = self.contacts.iter_mut().rev().find(|earlier| {
            (earlier.die, earlier.surface) == (blow.die, blow.surface)
                && blow.time - earlier.time < BLOW_SECONDS
        });
        match same {
            Some(earlier) => earlier.strength = earlier.strength.max(blow.strength),
            None => self.contacts.push(blow),
        }
    }
}

fn die_body(launch: &Launch) -> RigidBodyBuilder {
    RigidBodyBuilder::dynamic()
        .translation(launch.position)
        .rotation(launch.rotation.to_scaled_axis())
        .linvel(launch.velocity)
        .angvel(launch.spin)
        // Stands in for the felt's rolling resistance.
        .angular_damping(0.8)
        .can_sleep(false)
}

fn die_collider() -> ColliderBuilder {
    let half = 0.5 - EDGE_RADIUS;
    ColliderBuilder::round_cuboid(half, half, half, EDGE_RADIUS)
        .mass(1.0)
        .friction(0.2)
        .restitution(0.4)
        // The surface decides: felt grips, and wood does not.
        .friction_combine_rule(CoefficientCombineRule::Max)
        .restitution_combine_rule(CoefficientCombineRule::Max)
}

fn scenery(throw: &Throw) -> impl Iterator<Item = (ColliderBuilder, Surface)> {
    let floor = ColliderBuilder::new(SharedShape::halfspace(Vector::Y)).friction(0.6);
    let hard = |collider: ColliderBuilder| collider.friction(0.2).restitution(0.6);
    let walls = walls(&throw.arena).map(|wall| (hard(wall), Surface::Wall));
    let obstacles = throw
        .obstacles
        .iter()
        .map(move |it| (hard(obstacle(it)), Surface::Obstacle));
    [(floor, Surface::Floor)]
        .into_iter()
        .chain(walls)
        .chain(obstacles)
}

fn walls(arena: &Arena) -> [ColliderBuilder; 4] {
    let ([left, back], [right, front]) = (arena.min, arena.max);
    let min = arena.min.map(|inner| inner - WALL_THICKNESS);
    let max = arena.max.map(|inner| inner + WALL_THICKNESS);
    [
        (min, [left, max[1]]),
        (min, [max[0], back]),
        ([right, min[1]], max),
        ([min[0], front], max),
    ]
    .map(|(min, max)| block(min, max, arena.wall_height))
}

/// Obstacles and walls reach as far below the floor as above it, so that a die that sinks into a
/// thin one is never pushed out downward.
fn obstacle(obstacle: &Obstacle) -> ColliderBuilder {
    let Obstacle::Cylinder {
        center: [x, z],
        radius,
        height,
    } = *obstacle;
    ColliderBuilder::cylinder(height, radius).translation(Vector::new(x, 0.0, z))
}

fn block(min: [f32; 2], max: [f32; 2], height: f32) -> ColliderBuilder {
    let [x, z] = [0, 1].map(|axis| (max[axis] - min[axis]) / 2.0);
    ColliderBuilder::cuboid(x, height, z).translation(Vector::new(min[0] + x, 0.0, min[1] + z))
}
