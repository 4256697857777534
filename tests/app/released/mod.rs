//! What a release has stored or shared opens whole in every later one.
//!
//! The files in `tests/released` are as the release that names their folder writes them. They are
//! never edited: a later release adds a folder of its own.

mod games;
mod players;
mod preferences;
mod shared;

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use serde_json::Value;
use tabuleiro_platform::Store;

use super::driver::Driver;
use super::hands::Hand;
use crate::base::{Language, Settings};

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released")
        .join(path)
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// The files that lie directly in a folder, in the order of their names.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}

/// A copy of a release's data folder.
fn copy_of(release: &str) -> Store {
    let (store, data) = (Store::in_memory(), released(release).join("data"));
    for folder in ["", "games/"] {
        for path in files_in(&data.join(folder)) {
            let key = format!("{folder}{}", path.file_name().unwrap().display());
            let text = fs::read_to_string(path).unwrap();
            store.write(&key, &text).unwrap();
        }
    }
    store
}

/// The game as it starts on those files, none of which it may set aside or complain of.
fn started_on(store: Store) -> Driver {
    let mut driver = Driver::with_store(store.clone());
    driver.await_saving();
    assert_eq!(driver.told(), [""; 0]);
    assert_eq!(store.keys("set-aside").unwrap(), [""; 0]);
    driver
}

/// The main menu over all that `ef379b3` stored, ready to be read.
fn opened() -> Driver {
    readable(started_on(copy_of("ef379b3")))
}

/// In English, and in a window so tall that no page scrolls.
fn readable(mut driver: Driver) -> Driver {
    *driver.resource_mut::<Settings>() = Settings {
        language: Some(Language::ENGLISH),
        ..default()
    };
    let read = read_screen
        .after(EguiPostUpdateSet::EndPass)
        .before(EguiPostUpdateSet::ProcessOutput);
    driver.app.init_resource::<OnScreen>();
    driver.app.add_systems(PostUpdate, read);
    driver.resize(1280.0, 1400.0);
    driver
}

/// Every text that the last frame drew, a line for each.
#[derive(Resource, Default)]
struct OnScreen(String);

fn read_screen(output: Single<&EguiFullOutput>, mut screen: ResMut<OnScreen>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let texts = shapes.filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some(format!("{}\n", text.galley.text())),
        _ => None,
    });
    screen.0 = texts.collect();
}

impl Driver {
    fn follow(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(Hand::Mouse, label);
        }
    }

    fn shows(&self, text: &str) -> bool {
        self.resource::<OnScreen>().0.contains(text)
    }

    #[track_caller]
    fn assert_shows(&mut self, texts: &[&str]) {
        self.frames(2);
        for text in texts {
            let screen = &self.resource::<OnScreen>().0;
            assert!(self.shows(text), "no {text:?} in {screen:?}");
        }
    }
}
