//! The desktop's command line.

use std::path::{Path, PathBuf};
use std::process::Command;

use bevy::prelude::*;
use bevy::tasks::block_on;
use clap::Parser;
use tabuleiro_platform::Store;
use tabuleiro_protocol::Invitation;
use tabuleiro_rules::Setup;

use super::{app, failure, icon, recording, screenshot};
use crate::base::{Language, Words};
use crate::features::files::Haul;
use crate::features::files::open::Opening;
use crate::features::links::Invited;
use crate::shell::new_game::NewGame;

/// A 3D table for Reversi, its variants and backgammon.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A game file in any supported format, or a link to a game or a table, to open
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
    /// How many runs in a row have just lost their graphics
    #[arg(long, hide = true, default_value_t = 0)]
    failures: u8,
}

pub(crate) fn run() -> AppExit {
    // A program without a console of its own prints nothing until it joins that of its caller.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    let arguments = Arguments::parse();
    let exit = play(&arguments);
    let is_watched = arguments.screenshot.is_none() && arguments.record.is_none();
    if exit != failure::GRAPHICS_FAILED || arguments.failures > 0 || !is_watched {
        return exit;
    }
    failure::start_again(|failures| {
        let mut again = Command::new(std::env::current_exe()?);
        again.arg(format!("--failures={failures}"));
        if let Some(folder) = &arguments.data_dir {
            again.arg("--data-dir").arg(folder);
        }
        again.args(
            arguments
                .window
                .map(|it| format!("--window={}x{}", it.x, it.y)),
        );
        Ok(again)
    })
}

fn play(arguments: &Arguments) -> AppExit {
    let file = arguments.file.as_deref();
    let invitation = file
        .and_then(Path::to_str)
        .filter(|it| Invitation::is_in(it));
    let opened = match file.filter(|_| invitation.is_none()).map(open).transpose() {
        Ok(opened) => opened,
        Err(problem) => {
            eprintln!("tabuleiro: {problem}");
            return AppExit::error();
        }
    };
    failure::watch_panics();
    #[cfg(target_os = "linux")]
    super::linux::hush_alsa();
    let mut window = app::window();
    if let Some(size) = arguments.window {
        window.resolution = size.into();
    }
    let mut app = app::new(Store::open(arguments.data_dir.clone()), app::engine(window));
    let world = app.world_mut();
    if let Some(setup) = arguments.game.clone() {
        world.write_message(NewGame::Chosen(setup));
    }
    world.write_message_batch(invitation.map(|it| Invited(it.to_owned())));
    if let Some(haul) = opened {
        world.resource_mut::<Opening>().receive(haul);
    }
    if let Some(path) = arguments.screenshot.clone() {
        app.add_plugins(screenshot::plugin(path));
    }
    if let Some(folder) = arguments.record.clone() {
        app.add_plugins(recording::plugin(folder, arguments.seconds));
    }
    #[cfg(target_os = "linux")]
    app.add_plugins(super::linux::plugin);
    app.add_plugins(icon::plugin);
    failure::run(app, arguments.failures)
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
        Some(link) if link.contains("game=") && !path.exists() => {
            block_on(Haul::of_text(link.into()))
        }
        _ => block_on(Haul::at_paths(vec![path.to_owned()])),
    };
    match haul.failure() {
        Some(problem) => Err(Words::new(Language::ENGLISH).say(problem)),
        None => Ok(haul),
    }
}
