//! The game in a real window: its start, its rest, and its memory.

use super::row;
use crate::scene::Easel;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::{Duration, Instant};

use bevy::diagnostic::FrameCount;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use tabuleiro_engine::Level;
use tabuleiro_platform::Store;

use super::frames::OPENING;
use super::process::{self, Memory};
use super::remote::Remote;
use super::table;
use crate::base::{Quality, Settings};
use crate::games::discs::cursor::Cursor;
use crate::launch::app;
use crate::play::{Orders, Player};
use crate::scene::Drawing;
use crate::tests::driver::enter;
use crate::tests::driver::new_session;
use crate::tests::marathon::{Census, Marathon, Milestone, ROUND};
use crate::tests::reversi::computer;
use crate::ui::Veil;

const GAMES: usize = 200;
const FRAMES: u32 = 30;
const WATCH: Duration = Duration::from_secs(8);

/// The frames that the renderer has drawn, and the process's age when it had drawn the first.
static DRAWN: AtomicU32 = AtomicU32::new(0);
static FIRST_DRAWN: OnceLock<Duration> = OnceLock::new();

/// Keeps a frame from being rasterised. The renderer still takes in its meshes and its entities.
#[derive(Resource, Default)]
struct Unseen(bool);

#[test]
#[ignore = "a benchmark"]
fn in_a_window() {
    watch_window(|game| {
        starting(game);
        resting(game);
        playing(game);
    });
}

#[test]
#[ignore = "a benchmark"]
fn each_quality() {
    watch_window(|game| {
        starting(game);
        drawing(game);
    });
}

fn watch_window(script: fn(&Remote)) {
    let folder = tempfile::tempdir().unwrap();
    // The window opens from a test's thread.
    let engine = app::engine(app::window()).set(WinitPlugin {
        run_on_any_thread: true,
    });
    let mut app = app::new(Store::open(Some(folder.path().to_owned())), engine);
    app.init_resource::<Unseen>();
    app.world_mut().resource_mut::<Settings>().quality = Some(Quality::Medium);
    app.add_systems(
        Last,
        |unseen: Res<Unseen>, mut camera: Single<&mut Camera>| {
            if unseen.0 {
                camera.is_active = false;
            }
        },
    );
    let count = |_: If<Single<&ExtractedCamera>>| {
        DRAWN.fetch_add(1, Relaxed);
        FIRST_DRAWN.get_or_init(process::age);
    };
    let after_drawing = count
        .after(RenderSystems::Render)
        .before(RenderSystems::Cleanup);
    app.sub_app_mut(RenderApp)
        .add_systems(Render, after_drawing);

    let game = Remote::attach(&mut app);
    let script = std::thread::spawn(move || script(&game));
    assert!(app.run().is_success());
    script.join().unwrap();
}

fn starting(game: &Remote) {
    game.until(|world| world.resource::<Veil>().is_lifted.then_some(()));
    let shown = DRAWN.load(Relaxed) + 2;
    let menu = game.until(move |_| (DRAWN.load(Relaxed) >= shown).then(process::age));
    table(&["From the start of the process", "Seconds"]);
    row!(
        "| The first frame is drawn, while the shaders compile | {:.2} |",
        FIRST_DRAWN.get().unwrap().as_secs_f32()
    );
    row!(
        "| The menu is on the screen, with the shaders compiled and every frame drawn in software | {:.2} |",
        menu.as_secs_f32()
    );
}

fn start(game: &Remote, name: &'static str, players: Vec<Player>) {
    let session = new_session(name.parse().unwrap(), players);
    game.once(|world| world.resource_mut::<Orders>().start(session));
}

/// Waits until nothing has been drawn for a while.
fn await_rest(game: &Remote) {
    let mut busy = Instant::now();
    game.until(move |world| {
        if !world.resource::<Drawing>().is_idle() || world.resource::<Easel>().is_busy() {
            busy = Instant::now();
        }
        (busy.elapsed() > Duration::from_secs(4)).then_some(())
    });
}

fn watch(game: &Remote, what: &str) {
    await_rest(game);
    let read = || {
        let updates = game.once(|world| world.resource::<FrameCount>().0);
        (
            Instant::now(),
            process::process_time(),
            updates,
            DRAWN.load(Relaxed),
        )
    };
    let before = read();
    sleep(WATCH);
    let after = read();
    let seconds = (after.0 - before.0).as_secs_f64();
    row!(
        "| {what} | {} | {:.0} | {:.1}% |",
        after.3 - before.3,
        f64::from(after.2 - before.2) / seconds,
        100.0 * (after.1 - before.1).as_secs_f64() / seconds
    );
}

/// The mean time from one frame to the next, and the process's time on all cores for each.
fn frame_cost(game: &Remote) -> String {
    let draw = |frames: u32| {
        let last = DRAWN.load(Relaxed) + frames;
        game.until(move |world| {
            world.resource_mut::<Drawing>().wake();
            (DRAWN.load(Relaxed) >= last).then(|| (Instant::now(), process::process_time()))
        })
    };
    let (before, after) = (draw(3), draw(FRAMES));
    let [wall, cores] =
        [after.0 - before.0, after.1 - before.1].map(|time| (time / FRAMES).as_secs_f64() * 1e3);
    format!("{wall:.1} ({cores:.0})")
}

fn drawing(game: &Remote) {
    table(&[
        "Milliseconds a frame (and on all cores)",
        "Reversi",
        "Backgammon",
    ]);
    for quality in Quality::ALL {
        game.once(move |world| world.resource_mut::<Settings>().quality = Some(quality));
        let costs = [("reversi", OPENING), ("backgammon", "dice:31")].map(|(name, moves)| {
            let mut session = new_session(name.parse().unwrap(), Vec::new());
            enter(&mut session, moves);
            game.once(|world| world.resource_mut::<Orders>().start(session));
            await_rest(game);
            frame_cost(game)
        });
        row!("| {quality:?} | {} |", costs.join(" | "));
    }
}

fn resting(game: &Remote) {
    start(game, "reversi", Vec::new());
    table(&[
        "An idle table, for 8 s",
        "Frames drawn",
        "Updates a second",
        "Of one core",
    ]);
    watch(game, "No gamepad");
    let pad = game.once(|world| {
        let pad = world.spawn_empty().id();
        let (name, vendor_id, product_id) = ("Pad".into(), None, None);
        let event = GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Connected {
                name,
                vendor_id,
                product_id,
            },
        );
        world.write_message(RawGamepadEvent::from(event.clone()));
        world.write_message(event);
        pad
    });
    watch(game, "A gamepad is plugged in");

    let before = game.once(|world| world.resource::<Cursor>().place);
    // Just after an update is the worst moment to press.
    let (pressed, drawn) = (Instant::now(), DRAWN.load(Relaxed));
    let heard = game.once(move |world| {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, GamepadButton::DPadRight, value);
            world.write_message(RawGamepadEvent::from(event));
        }
        pressed.elapsed()
    });
    let after = game.once(|world| world.resource::<Cursor>().place);
    game.until(move |_| (DRAWN.load(Relaxed) > drawn).then_some(()));
    assert_ne!(before, after, "the gamepad was not heard");
    row!("");
    row!(
        "A button that is pressed just after an update moves the cursor {} ms later.",
        heard.as_millis()
    );
}

fn playing(game: &Remote) {
    let step = TimeUpdateStrategy::ManualDuration(Duration::from_millis(250));
    game.once(|world| world.insert_resource(step));
    table(&[
        "Games in a row",
        "Heap, MB",
        "Program, MB",
        "Whole process, MB",
        "Entities",
        "Meshes",
        "Materials",
        "Images",
    ]);
    let report = |what: &str,
                  memory: Memory,
                  Census {
                      entities,
                      meshes,
                      materials,
                      images,
                  }| {
        let Memory {
            heap,
            program,
            whole,
        } = memory;
        row!(
            "| {what} | {heap:.1} | {program:.0} | {whole:.0} | {entities} | {meshes} | {materials} | {images} |"
        );
    };
    let mut marathon = Marathon::new();
    game.until(move |world| {
        let milestone = marathon.step(world);
        world.resource_mut::<Unseen>().0 = milestone != Some(Milestone::Result);
        world.resource_mut::<Drawing>().wake();
        let Some(Milestone::Round(games)) = milestone else {
            return None;
        };
        if games % 50 == 0 || games == ROUND {
            report(
                &format!("After {games} games"),
                Memory::now(),
                Census::of(world),
            );
        }
        (games >= GAMES).then_some(())
    });

    for name in ["backgammon", "dominio", "reversi"] {
        start(game, name, vec![computer(Level::Master); 2]);
        let mut since = None;
        game.until(move |_| {
            (since.get_or_insert_with(Instant::now).elapsed() > WATCH).then_some(())
        });
    }
    game.once(move |world| {
        report(
            "Then Master plays three kinds of game; with its tables",
            Memory::now(),
            Census::of(world),
        )
    });
}
