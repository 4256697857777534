//! The real program in a real window, on a virtual display, with a real pointer.
#![cfg(target_os = "linux")]

mod screen_reader;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use image::RgbImage;
use tabuleiro_rules::disc::{Cell, Piece};
use tabuleiro_rules::{Game, Rules, Side, formats};

const GAME: &str = env!("CARGO_BIN_EXE_tabuleiro");
const SIZE: &str = "1000x640";

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn open() -> Display {
        let arguments = [
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &format!("{SIZE}x24"),
        ];
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn();
        let mut server = Running(server.expect("Xvfb is missing: run scripts/setup --tests"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Display {
            name: format!(":{}", number.trim()),
            _server: server,
        }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn game(&self, folder: &Path) -> Command {
        let mut game = self.command(GAME);
        game.args(["--window", SIZE, "--data-dir"]).arg(folder);
        game
    }

    fn picture(&self) -> RgbImage {
        let png = self
            .command("import")
            .args(["-silent", "-window", "root", "png:-"])
            .output()
            .unwrap()
            .stdout;
        image::load_from_memory(&png).unwrap().to_rgb8()
    }
}

/// Software drawing is slow, so this only gives up on a program that hangs.
#[track_caller]
fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(
            start.elapsed() < Duration::from_secs(180),
            "waited in vain for {what}"
        );
        std::thread::sleep(Duration::from_millis(500));
    }
}

fn is_felt([red, green, blue]: [u8; 3]) -> bool {
    u16::from(green) > u16::from(red) + 35 && u16::from(green) > u16::from(blue) + 15
}

/// The board as seen from above, found in a picture by its felt.
struct Board {
    corner: [f32; 2],
    square: f32,
}

impl Board {
    fn find(picture: &RgbImage) -> Option<Board> {
        let span = |length: u32, across: u32, pixel: &dyn Fn(u32, u32) -> [u8; 3]| {
            let felt_in = |line| (0..across).filter(|&at| is_felt(pixel(line, at))).count();
            let lines: Vec<_> = (0..length)
                .filter(|&line| felt_in(line) > picture.height() as usize / 3)
                .collect();
            // A tray's lining shows too, but only the board's felt is a broad band.
            let bands = lines.chunk_by(|line, next| next - line < 8);
            let band = bands.max_by_key(|band| band.len())?;
            Some((*band.first()? as f32, *band.last()? as f32))
        };
        let (left, right) = span(picture.width(), picture.height(), &|x, y| picture[(x, y)].0)?;
        let (top, bottom) = span(picture.height(), picture.width(), &|y, x| picture[(x, y)].0)?;
        (((right - left) / (bottom - top) - 1.0).abs() < 0.04).then_some(Board {
            corner: [left, top],
            square: (right - left) / 8.0,
        })
    }

    fn pixel(&self, column: f32, row: f32) -> (u32, u32) {
        (
            (self.corner[0] + column * self.square) as u32,
            (self.corner[1] + row * self.square) as u32,
        )
    }

    fn shows(&self, picture: &RgbImage, game: &Game) -> bool {
        let position = game.position().as_disc().unwrap();
        position.squares().all(|square| {
            // Off centre, where no marker is.
            let colour = picture[self.pixel(
                f32::from(square.col()) + 0.5,
                f32::from(square.row()) + 0.75,
            )]
            .0;
            match position.cell(square) {
                Cell::Piece(Piece::Disc(Side::First)) => {
                    colour.iter().all(|&channel| channel < 80) && !is_felt(colour)
                }
                Cell::Piece(Piece::Disc(Side::Second)) => {
                    colour.iter().all(|&channel| channel > 150)
                }
                _ => is_felt(colour),
            }
        })
    }
}

fn saved_game(folder: &Path) -> Option<Game> {
    let mut files = fs::read_dir(folder.join("games"))
        .ok()?
        .filter_map(Result::ok)
        .map(|file| file.path());
    let bytes = fs::read(files.find(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    })?)
    .ok()?;
    Some(formats::read(&bytes).swap_remove(0).ok()?.game)
}

#[test]
fn a_click_plays_the_computer_answers_and_the_discs_are_drawn_again_after_a_kill() {
    let (display, folder) = (Display::open(), tempfile::tempdir().unwrap());
    let settings = r#"{"format":"tabuleiro-settings","version":1,"top_view":true}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    let running = Running(
        display
            .game(folder.path())
            .args(["--game", "reversi"])
            .spawn()
            .unwrap(),
    );

    let start = Game::new(Default::default());
    let board = wait_for("the board", || {
        let picture = display.picture();
        Board::find(&picture).filter(|board| board.shows(&picture, &start))
    });
    let (x, y) = board.pixel(5.5, 4.5);
    let clicked = display
        .command("xdotool")
        .args(["mousemove", &x.to_string(), &y.to_string(), "click", "1"])
        .status();
    assert!(clicked.unwrap().success());

    let game = wait_for("the computer's answer", || {
        saved_game(folder.path()).filter(|game| game.ply() == 2)
    });
    assert_eq!(
        (game.tokens()[0].as_str(), game.position().score()),
        ("f5", Some([3, 3]))
    );
    wait_for("the discs to be drawn", || {
        board.shows(&display.picture(), &game).then_some(())
    });

    let cover = Running(
        display
            .command("display")
            .args(["-geometry", "+300+200", "-size", "300x200", "xc:white"])
            .spawn()
            .unwrap(),
    );
    let is_drawn = || board.shows(&display.picture(), &game);
    wait_for("the board to be covered", || (!is_drawn()).then_some(()));
    // Long enough for the game to come to rest.
    std::thread::sleep(Duration::from_secs(3));
    drop(cover);
    wait_for("the board to be painted again", || is_drawn().then_some(()));
    drop(running);

    let (file, png) = (
        fs::read_dir(folder.path().join("games"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path(),
        folder.path().join("shot.png"),
    );
    assert!(
        display
            .game(folder.path())
            .arg(file)
            .arg("--screenshot")
            .arg(&png)
            .status()
            .unwrap()
            .success()
    );
    assert!(board.shows(&image::open(png).unwrap().to_rgb8(), &game));
}

#[test]
fn graphics_that_keep_failing_are_tried_again_at_low_quality_and_then_explained() {
    let (display, folder) = (Display::open(), tempfile::tempdir().unwrap());
    // With these limits the window is wider than any texture may be.
    let mut game = display.command(GAME);
    game.env("WGPU_SETTINGS_PRIO", "webgl2")
        .env("LANGUAGE", "en");
    game.args(["--window", "2100x320", "--data-dir"])
        .arg(folder.path());
    let Output { status, stderr, .. } = game.output().unwrap();
    let said = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(3), "{said}");
    assert!(
        said.ends_with("A newer graphics driver may help.\n"),
        "{said}"
    );
    assert!(!said.contains("ALSA"), "{said}");
    let settings = fs::read_to_string(folder.path().join("settings.json")).unwrap();
    assert!(settings.contains(r#""quality":"low""#), "{settings}");
}

fn run_without_display(arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Command::new(GAME);
    game.env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    let Output { status, stderr, .. } = game
        .arg("--data-dir")
        .arg(folder.path())
        .args(arguments)
        .output()
        .unwrap();
    let said = String::from_utf8(stderr).unwrap();
    assert!(!status.success() && !said.contains("panicked"), "{said}");
    said
}

#[test]
fn with_no_display_it_says_so_in_a_sentence() {
    let said = run_without_display(&[]);
    assert!(
        said.contains("no display") && said.lines().count() == 1,
        "{said}"
    );
}

#[test]
fn bad_arguments_are_explained() {
    assert!(run_without_display(&["--game", "chess"]).contains("no game called"));
    assert!(run_without_display(&["missing.json"]).contains("missing.json"));
    assert!(run_without_display(&["--window", "1x1"]).contains("from 320"));
}
