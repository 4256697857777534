//! Choosing the game, and reading a position of it from a line.

use std::path::Path;

use clap::Args;
use tabuleiro_rules::disc::{Map, Obf, Variant};
use tabuleiro_rules::{Action, Game, Position, Setup, SetupError, backgammon, formats};

use crate::{Result, files, input};

/// The flags that say what is played.
#[derive(Args, Clone, Debug)]
pub(crate) struct GameArgs {
    /// The game with its options, such as dominio+by-face or backgammon+match-7.
    #[arg(long, default_value = "reversi")]
    game: Setup,
    /// A map: its ten rows joined by /, a file that holds them, or a built-in map's name.
    #[arg(long, allow_hyphen_values = true)]
    map: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{:?} is not a file, a map of ten rows, or one of the maps {}", .0, Map::names().collect::<Vec<_>>().join(", "))]
struct UnknownMap(String);

impl GameArgs {
    pub(crate) fn setup(&self) -> Result<Setup> {
        match (self.game.clone(), &self.map) {
            (setup, None) => Ok(setup),
            (Setup::Disc(setup), Some(map)) => Ok(setup.with_map(read_map(map)?)?.into()),
            (Setup::Backgammon(_), Some(_)) => Err(SetupError::NotForBackgammon.into()),
        }
    }
}

fn read_map(text: &str) -> Result<Map> {
    let path = Path::new(text);
    if let Some(map) = Map::named(text) {
        Ok(map)
    } else if path.exists() {
        let map = formats::decode(&files::read(path)?).parse();
        Ok(map.map_err(|error| format!("{}: {error}", path.display()))?)
    } else if text.trim_start().starts_with(['-', 'J']) || text.matches(['/', '\n']).count() >= 7 {
        Ok(text.parse()?)
    } else {
        Err(UnknownMap(text.to_owned()).into())
    }
}

/// A disc game's tokens, `start` or (in Reversi) an OBF position; or a backgammon ID.
pub(crate) fn read_position(setup: &Setup, line: &str) -> Result<Position> {
    let disc = match setup {
        Setup::Disc(disc) => disc,
        Setup::Backgammon(options) => return read_id(options, line),
    };
    if disc.variant() == Variant::Reversi && looks_like_obf(line) {
        let start: Obf = line.parse()?;
        return Ok(Setup::from(disc.clone().with_start(start)?).start());
    }
    let (first, rest) = input::first_word(line);
    let mut game = Game::new(setup.clone());
    game.play_text(if first.eq_ignore_ascii_case("start") {
        rest
    } else {
        line
    })?;
    Ok(game.position().clone())
}

/// No line of moves goes this far without a digit.
fn looks_like_obf(line: &str) -> bool {
    let marks = line.chars().filter(|mark| !mark.is_whitespace());
    marks
        .take_while(|&mark| "XOBWxobw*-.".contains(mark))
        .count()
        >= 32
}

/// The ID gives the score and the length of the match; the game's name may add options.
fn read_id(options: &backgammon::Setup, id: &str) -> Result<Position> {
    let setup = backgammon::Setup::from_id(id)?;
    let jacoby = setup.jacoby() || options.jacoby();
    let beavers = setup.beavers() || options.beavers();
    let setup = setup
        .with_cube(options.has_cube())
        .with_jacoby(jacoby)
        .with_beavers(beavers);
    let setup = match options.largest_cube() {
        largest if largest < setup.largest_cube() => setup.with_largest_cube(largest)?,
        _ => setup,
    };
    Ok(backgammon::Position::new(&setup).into())
}

/// An action as players write it: its token, or a checker play in the usual notation.
pub(crate) fn notation(position: &Position, action: &Action) -> String {
    let play = match (position, action) {
        (Position::Backgammon(position), Action::Backgammon(backgammon::Action::Play(play))) => {
            position.notation(play).ok().filter(|text| !text.is_empty())
        }
        _ => None,
    };
    play.unwrap_or_else(|| action.to_string())
}
