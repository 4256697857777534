//! What 10,000 stored games cost. It prints the figures of `docs/guide/library.md`.

use std::fs;
use std::time::{Duration, Instant};

use tabuleiro_referee::Standing;

use super::*;
use crate::features::files::file_list::Place;
use crate::ui::Layout;

/// The time that something takes, less what this thread spent waiting for a core where Linux says so.
fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let queued = || {
        let counters = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
        Duration::from_nanos(
            counters
                .split(' ')
                .nth(1)
                .and_then(|time| time.parse().ok())
                .unwrap_or(0),
        )
    };
    let (start, before) = (Instant::now(), queued());
    let result = work();
    let waited = queued() - before;
    (start.elapsed().saturating_sub(waited), result)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "  {what}: median {:.1?}, longest {:.1?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

/// The frames until the list is complete, with a screen's pause between them.
fn frames_of_reading(driver: &mut Driver) -> Vec<Duration> {
    let mut times = Vec::new();
    while times.len() < 20 || driver.resource::<Listing<u64>>().is_reading() {
        times.push(timed(|| driver.frames(1)).0);
        std::thread::sleep(Duration::from_millis(16));
    }
    times
}

/// Presses a button without running the frames that follow.
fn press(driver: &mut Driver, label: &str) {
    let widget = driver
        .widgets()
        .0
        .into_iter()
        .find(|widget| widget.label == label)
        .unwrap();
    driver.move_mouse(driver.resource::<Layout>().to_pixels(widget.rect).center());
    driver.mouse_button(bevy::input::ButtonState::Pressed);
    driver.mouse_button(bevy::input::ButtonState::Released);
}

#[test]
#[ignore = "a benchmark"]
fn library_benchmark() {
    let texts = ["reversi", "backgammon"].map(|name| {
        let mut session = Session::from_record(playout(name, 1_000).into(), Vec::new());
        session.notes.set(Standing::of(session.game()));
        session.to_json()
    });
    for count in [10, 10_000] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        for id in 0..count {
            fs::write(
                folder.path().join(Session::key(id)),
                &texts[usize::from(id % 4 == 0)],
            )
            .unwrap();
        }
        println!("{count} games");
        report(
            "start",
            (0..3)
                .map(|_| timed(|| Driver::in_folder(folder.path())).0)
                .collect(),
        );
        let mut driver = Driver::in_folder(folder.path());
        driver.start("reversi", &[], WIPEOUT);
        let autosave = |_| {
            driver.await_saving();
            driver.tamper(|session| session.hints += 1);
            timed(|| driver.frames(1)).0
        };
        report("frame that autosaves", (0..20).map(autosave).collect());
        driver.choose_all(Hand::Mouse, &["Menu", "Main menu"]);
        for opening in ["first", "second"] {
            press(&mut driver, "Library");
            let start = Instant::now();
            report(
                &format!("frames of the {opening} opening"),
                frames_of_reading(&mut driver),
            );
            println!("  complete within {:.1?}", start.elapsed());
            assert_eq!(
                driver.resource::<Listing<u64>>().rows().len() as u64,
                count + 1
            );
            driver.choose(Hand::Mouse, "Close");
        }
        driver.open_library(Hand::Mouse);
        driver.choose(Hand::Mouse, "Filter");
        press(&mut driver, "Backgammon");
        report("frames of filtering", frames_of_reading(&mut driver));
    }
}

#[test]
#[ignore = "a benchmark"]
fn large_file_benchmark() {
    let (mut driver, file) = (Driver::new(), tempfile::NamedTempFile::new().unwrap());
    let line = playout("reversi", 1_000).to_text() + "\n";
    fs::write(file.path(), line.repeat(60_000_000 / line.len())).unwrap();
    let (window, path_buf) = (driver.window, file.path().to_owned());
    driver.send(FileDragAndDrop::DroppedFile { window, path_buf });
    let (start, mut times) = (Instant::now(), Vec::new());
    while driver.resource::<Listing<Place>>().rows().is_empty() {
        times.push(timed(|| driver.frames(1)).0);
        std::thread::sleep(Duration::from_millis(16));
    }
    println!("a file of 60 MB: first rows after {:.1?}", start.elapsed());
    report("frames meanwhile", times);
}
