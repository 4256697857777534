//! The desktop's command line, and what is said when no window can be opened.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use clap::Parser;
use tabuleiro_platform::Store;
use tabuleiro_rules::Setup;

use super::icon;
use super::{app, recording, screenshot};
use crate::base::{Language, Words};
use crate::features::files::Haul;
use crate::features::files::open::Opening;
use crate::shell::new_game::NewGame;

/// A 3D table for Reversi, its variants and backgammon.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A game file in any supported format, or a link, to open
    file: Option<PathBuf>,
    /// Start a new game of this kind, such as reversi or dominio+by-face
    #[arg(long, conflicts_with = "file")]
    game: Option<Setup>,
    /// Keep games and settings in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Save a picture of the window once the scene has settled, and exit
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Save the window 25 times for each second of play, as numbered PNG files, and exit
    #[arg(long, value_name = "DIR", conflicts_with = "screenshot")]
    record: Option<PathBuf>,
    /// How many seconds of play to record
    #[arg(long, requires = "record", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// The size of the window, such as 1280x800
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = parse_size)]
    window: Option<UVec2>,
}

pub(crate) fn run() -> AppExit {
    let arguments = Arguments::parse();
    let opened = match arguments.file.as_deref().map(open).transpose() {
        Ok(opened) => opened,
        Err(problem) => {
            eprintln!("tabuleiro: {problem}");
            return AppExit::error();
        }
    };
    explain_missing_hardware();
    let mut window = app::window();
    if let Some(size) = arguments.window {
        window.resolution = size.into();
    }
    let mut app = app::new(Store::open(arguments.data_dir), app::engine(window));
    let world = app.world_mut();
    if let Some(setup) = arguments.game {
        world.write_message(NewGame::Chosen(setup));
    }
    if let Some(haul) = opened {
        world.resource_mut::<Opening>().receive(haul);
    }
    if let Some(path) = arguments.screenshot {
        app.add_plugins(screenshot::plugin(path));
    }
    if let Some(folder) = arguments.record {
        app.add_plugins(recording::plugin(folder, arguments.seconds));
    }
    app.add_plugins(icon::plugin).run()
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (320..=8192).contains(side));
    let size = text
        .split_once(['x', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| "give a width and a height from 320 to 8192, such as 1280x800".to_owned())
}

/// Reads a file or a link before there is a window, so that a script sees a bad one fail.
fn open(path: &Path) -> Result<Haul, String> {
    let haul = match path.to_str() {
        Some(link) if link.contains("game=") && !path.exists() => Haul::of_text(link),
        _ => Haul::at_paths(&[path.to_owned()]),
    };
    match haul.failure() {
        Some(problem) => Err(Words::new(Language::En).say(problem)),
        None => Ok(haul),
    }
}

/// Bevy panics when it finds no display or no graphics driver, and offers no way to ask first.
fn explain_missing_hardware() {
    const CAUSES: [(&str, &str); 3] = [
        (
            "Failed to build event loop",
            "there is no display to open a window on; run it from a desktop, or use tabuleiro-cli",
        ),
        (
            "Unable to find a GPU",
            "no graphics driver was found; install one for Vulkan, Metal or DirectX 12",
        ),
        (
            "libxkbcommon-x11",
            "the system library libxkbcommon-x11 is missing; install it with your package manager",
        ),
    ];
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, sentence)) = CAUSES.iter().find(|(sign, _)| message.contains(sign)) else {
            return usual(panic);
        };
        eprintln!("tabuleiro: {sentence}.");
        std::process::exit(1);
    }));
}
