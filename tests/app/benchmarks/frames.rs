//! What a frame costs the main thread, at 60 frames a second, with Master on every core.

use super::row;
use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiPrimaryContextPass;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tabuleiro_engine::Level;

use super::process::{Memory, thread_time};
use super::table;
use crate::launch::app;
use crate::play::{Orders, Thinking};
use crate::scene::Toss;
use crate::tests::driver::Driver;
use crate::tests::marathon::random_action;
use crate::tests::reversi::computer;
use crate::ui::Layer;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
pub(super) const OPENING: &str = "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4 b3 g5 c3 b5 a5";
const THROWN_FRAMES: usize = 600;

/// Adds up the time in the schedules that hold the game's systems.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Duration,
    sum: Duration,
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Watch {
    Start(u8),
    Stop(u8),
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = thread_time();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = thread_time() - watch.started;
    watch.sum += lap;
}

struct Cost {
    own: Duration,
    whole: Duration,
}

fn timed_app(folder: &std::path::Path) -> Driver {
    let mut driver = Driver::in_folder(folder);
    let app = &mut driver.app;
    app.init_resource::<Stopwatch>();
    for (number, schedule) in (0..).zip([Update.intern(), Last.intern()]) {
        app.add_systems(Watch::Start(number), start);
        app.add_systems(Watch::Stop(number), stop);
        let labels = &mut app
            .world_mut()
            .resource_mut::<MainScheduleOrder>()
            .into_inner()
            .labels;
        let place = labels.iter().position(|&label| label == schedule).unwrap();
        labels.insert(place + 1, Watch::Stop(number).intern());
        labels.insert(place, Watch::Start(number).intern());
    }
    app.add_systems(
        EguiPrimaryContextPass,
        (start.before(Layer::Prepare), stop.after(Layer::Top)),
    );
    app::run_systems_in_turn(app.world_mut());
    driver
}

/// Runs a frame, and sleeps through the rest of its time.
fn frame(driver: &mut Driver) -> Cost {
    driver
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    driver.resource_mut::<Stopwatch>().sum = Duration::ZERO;
    let (due, before) = (Instant::now() + FRAME, thread_time());
    driver.frames(1);
    let (whole, own) = (thread_time() - before, driver.resource::<Stopwatch>().sum);
    std::thread::sleep(due.saturating_duration_since(Instant::now()));
    Cost { own, whole }
}

fn report(what: &str, costs: &[Cost]) {
    let spread = |part: fn(&Cost) -> Duration| {
        let mut times: Vec<_> = costs.iter().map(part).collect();
        times.sort();
        let at =
            |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
        format!("{:.2} | {:.2} | {:.2}", at(50), at(99), at(100))
    };
    row!(
        "| {what}: the game's systems | {} | {} |",
        costs.len(),
        spread(|it| it.own)
    );
    row!(
        "| The same frames, with Bevy's and egui's | {} | {} |",
        costs.len(),
        spread(|it| it.whole)
    );
}

/// A move is played for Master whenever the discs come to rest, so some are always turning.
fn flipping(driver: &mut Driver) -> Vec<Cost> {
    let (mut rng, mut costs) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    driver.start("reversi", &[computer(Level::Master); 2], OPENING);
    while !driver.session().is_finished() {
        if driver.is_settled() {
            let session = driver.session().clone();
            let action = random_action(session.record(), &mut rng).unwrap();
            driver.resource_mut::<Orders>().play(&session, action);
        }
        let cost = frame(driver);
        if driver.resource::<Thinking>().is_busy() {
            costs.push(cost);
        }
    }
    costs
}

/// Master plays itself. The frames between the throws do not count.
fn throwing(driver: &mut Driver) -> Vec<Cost> {
    let mut costs = Vec::new();
    let is_throwing = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        world.query::<&Toss>().iter(world).next().is_some()
    };
    driver.start("backgammon+match-7", &[computer(Level::Master); 2], "");
    while costs.len() < THROWN_FRAMES {
        let cost = frame(driver);
        if is_throwing(driver) {
            costs.push(cost);
        }
    }
    costs
}

#[test]
#[ignore = "a benchmark"]
fn frame_times() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = timed_app(folder.path());
    let (flips, throws) = (flipping(&mut driver), throwing(&mut driver));
    table(&[
        "Milliseconds a frame",
        "Frames",
        "Median",
        "99th percentile",
        "Longest",
    ]);
    report("Master thinks and discs flip", &flips);
    report("Backgammon's dice are thrown", &throws);
    row!("");
    row!(
        "With no renderer, and with Master's tables, that process then has {:.0} MB resident.",
        Memory::now().whole
    );
}
