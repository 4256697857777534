//! Whole games one after another, of every kind in turn, leave nothing behind.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use tabuleiro_engine::Level;
use tabuleiro_rules::disc::Variant;
use tabuleiro_rules::{Action, Actor, Record, Rules, Setup, backgammon};

use super::driver::{Driver, new_session};
use super::reversi::computer;
use crate::base::Vault;
use crate::play::{Move, Order, Orders, Player, Session};
use crate::scene::{Finish, Stage};

/// The games in one round: every disc game, and backgammon.
pub(crate) const ROUND: usize = Variant::ALL.len() + 1;
/// Actions in a frame. Each cuts short the animation of the one before.
const STRIDE: u64 = 3;
/// Still frames before a count: time for sounds to end, and for unused assets to go.
const REST: u32 = 16;

/// A legal action, unless play is over. Backgammon has the record's own rolls, and no early end.
pub(crate) fn random_action(record: &Record, rng: &mut ChaCha8Rng) -> Option<Action> {
    let is_roll = |it: &Action| matches!(it, Action::Backgammon(backgammon::Action::Dice(_)));
    let (game, position) = (&record.game, record.game.position());
    if let (Some(Actor::Chance), Some(dice)) = (position.actor(), &record.dice) {
        let rolls = game.line()[..game.ply()]
            .iter()
            .filter(|it| is_roll(it.action()));
        return Some(backgammon::Action::Dice(dice.roll(rolls.count() as u64)?).into());
    }
    let mut actions = position.legal_actions();
    actions.retain(|action| *action != backgammon::Action::Double.into());
    actions.choose(rng).copied()
}

/// What the app holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Census {
    pub entities: usize,
    pub meshes: usize,
    pub materials: usize,
    pub images: usize,
}

impl Census {
    pub(crate) fn of(world: &mut World) -> Census {
        Census {
            entities: world.query::<Entity>().iter(world).count(),
            meshes: world.resource::<Assets<Mesh>>().len(),
            materials: world.resource::<Assets<Finish>>().len(),
            images: world.resource::<Assets<Image>>().len(),
        }
    }
}

/// Plays for both sides, a step in each frame.
pub(crate) struct Marathon {
    rng: ChaCha8Rng,
    finished: usize,
    leg: Leg,
    still_frames: u32,
}

#[derive(Clone, Copy)]
enum Leg {
    Starting,
    Resting,
    Playing,
}

/// A moment at which nothing moves.
#[derive(PartialEq)]
pub(crate) enum Milestone {
    /// A game's last position is on the table.
    Result,
    /// After so many games, a new round's first is on the table: the same scene each time.
    Round(usize),
}

impl Marathon {
    pub(crate) fn new() -> Marathon {
        Marathon {
            rng: ChaCha8Rng::seed_from_u64(1),
            finished: 0,
            leg: Leg::Starting,
            still_frames: 0,
        }
    }

    pub(crate) fn step(&mut self, world: &mut World) -> Option<Milestone> {
        let still = world
            .run_system_once(|stage: Stage| stage.is_settled())
            .unwrap()
            && !world.resource::<Vault>().is_busy();
        self.still_frames = if still { self.still_frames + 1 } else { 0 };
        match self.leg {
            Leg::Starting => self.start(world),
            Leg::Resting if !self.finished.is_multiple_of(ROUND) => self.leg = Leg::Playing,
            Leg::Resting if self.still_frames > REST => {
                self.leg = Leg::Playing;
                return Some(Milestone::Round(self.finished));
            }
            Leg::Playing if !world.resource::<Session>().is_finished() => self.play(world),
            Leg::Playing if self.still_frames > 1 => {
                (self.finished, self.leg) = (self.finished + 1, Leg::Starting);
                return Some(Milestone::Result);
            }
            Leg::Resting | Leg::Playing => {}
        }
        None
    }

    fn start(&mut self, world: &mut World) {
        let variant = Variant::ALL.get(self.finished % ROUND);
        let name = variant.map_or("backgammon", |variant| variant.name());
        let setup: Setup = name.parse().unwrap();
        let session = new_session(setup, vec![Player::Person, computer(Level::Easy)]);
        world.resource_mut::<Orders>().start(session);
        (self.leg, self.still_frames) = (Leg::Resting, 0);
    }

    fn play(&mut self, world: &mut World) {
        let session = world.resource::<Session>();
        let (mut record, first) = (session.record().clone(), session.revision());
        for revision in first..first + STRIDE {
            if let Some(action) = random_action(&record, &mut self.rng) {
                record.game.play(action).unwrap();
                world
                    .resource_mut::<Orders>()
                    .give(Order::Play(Move::Script(action), revision));
            }
        }
        self.still_frames = 0;
    }
}

/// `scripts/benchmark` plays 200 games in a window, and weighs the memory too.
#[test]
fn rounds_of_every_game_leave_no_entities_or_assets_behind() {
    let (mut driver, mut marathon, mut counts) = (Driver::new(), Marathon::new(), Vec::new());
    for _ in 0..50_000 {
        let world = driver.app.world_mut();
        if let Some(Milestone::Round(_)) = marathon.step(world) {
            counts.push(Census::of(world));
            // The same games again: a kind of piece gets its mesh when it first comes on the table.
            marathon.rng = Marathon::new().rng;
        }
        if let [_, first, second] = counts[..] {
            return assert_eq!(first, second);
        }
        driver.frames(1);
    }
    panic!("the games did not end");
}
