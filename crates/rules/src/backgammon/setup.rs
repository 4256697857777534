//! What is agreed before play, and its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use super::{Board, Cube, IdError, Phase};
use crate::Side;
use crate::text::excerpt;

/// How long play lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One game.
    #[default]
    Single,
    /// Games until the players stop.
    Money,
    /// Games until a side has this many points.
    Match(u8),
}

/// The format, the options and the starting position. It prints and is stored as its name, such
/// as `backgammon+match-7`. The default is a single game with the cube.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Setup {
    format: Format,
    no_cube: bool,
    jacoby: bool,
    beavers: bool,
    automatic_doubles: bool,
    /// A limit below [`Cube::MAX`].
    largest_cube: Option<u32>,
    start: Option<Snapshot>,
}

/// Why a name is not a backgammon set-up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// It names another game.
    #[error("the name does not begin with `backgammon`")]
    NotBackgammon,
    /// It holds an option that does not exist.
    #[error(
        "backgammon has no option `{0}`; it has money, match-N, no-cube, jacoby, beavers, auto-doubles, max-cube-N and from-ID"
    )]
    UnknownOption(String),
    /// The match is too short or too long.
    #[error("a match is played to between 1 and 25 points")]
    MatchLength,
    /// It names two formats, or one that its starting position contradicts.
    #[error("choose one format: a single game, money, or a match of one length")]
    TwoFormats,
    /// It has a money option in a match, or without the cube.
    #[error("jacoby, beavers and auto-doubles need the cube, and are not for matches")]
    MoneyOption,
    /// It has no cube, but the starting position has used one.
    #[error("the starting position uses the cube")]
    CubeInUse,
    /// The starting position is refused.
    #[error(transparent)]
    Start(#[from] IdError),
    /// Its limit is no value of the cube, or one that the starting position has passed.
    #[error("max-cube needs the cube, and a power of two from 2 to 4096 that it has not passed")]
    LargestCube,
}

impl Setup {
    /// The most points that a match may be played to.
    pub const LONGEST_MATCH: u8 = 25;

    /// Play in this format, with the cube and no other option.
    ///
    /// # Errors
    ///
    /// A match is not to between 1 and 25 points.
    pub fn new(format: Format) -> Result<Setup, SetupError> {
        match format {
            Format::Match(length) if !(1..=Setup::LONGEST_MATCH).contains(&length) => {
                Err(SetupError::MatchLength)
            }
            _ => Ok(Setup {
                format,
                ..Setup::default()
            }),
        }
    }

    /// Play from a GNU Backgammon ID or an XGID: the rest of its match, or one money game.
    ///
    /// # Errors
    ///
    /// The text is no ID, or its position is impossible or finished.
    pub fn from_id(id: &str) -> Result<Setup, IdError> {
        let mut start = Snapshot::parse(id)?;
        let setup = Setup {
            format: start.length.map_or(Format::Single, Format::Match),
            ..Setup::default()
        };
        // The options live in the set-up alone, so that equal names mean equal set-ups.
        let mut setup = setup
            .with_jacoby(std::mem::take(&mut start.jacoby))
            .with_beavers(std::mem::take(&mut start.beavers));
        setup.largest_cube = start.largest_cube.take().filter(|&it| it < Cube::MAX);
        setup.start = Some(start);
        Ok(setup)
    }

    /// The same play, from the opening roll of a game at this score.
    pub(crate) fn at_score(mut self, score: [u32; 2], crawford: bool) -> Result<Setup, IdError> {
        let start = Snapshot {
            score,
            crawford,
            length: self.match_length(),
            ..Snapshot::START
        };
        if score.iter().any(|&points| points > Snapshot::MAX_SCORE) {
            return Err(IdError::Field("score"));
        }
        start.check()?;
        self.start = Some(start);
        Ok(self)
    }

    /// The same play at the same score, from a side's turn in this position.
    pub(crate) fn at_position(
        mut self,
        board: Board,
        cube: Cube,
        turn: Side,
    ) -> Result<Setup, IdError> {
        let start = Snapshot {
            board,
            cube,
            turn,
            phase: Phase::BeforeRoll,
            length: self.match_length(),
            ..self.start.unwrap_or(Snapshot::START)
        };
        start.check()?;
        self.start = Some(start);
        Ok(self)
    }

    /// Turns the cube on or off. The money options go with it. It stays on if the starting
    /// position has used it.
    #[must_use]
    pub fn with_cube(mut self, on: bool) -> Setup {
        self.no_cube = !on && !self.start.is_some_and(|start| start.uses_cube());
        if self.no_cube {
            (self.jacoby, self.beavers, self.automatic_doubles) = (false, false, false);
            self.largest_cube = None;
        }
        self
    }

    /// Turns the Jacoby rule on or off, where [money options](Setup::allows_money_options) apply.
    #[must_use]
    pub fn with_jacoby(mut self, on: bool) -> Setup {
        self.jacoby = on && self.allows_money_options();
        self
    }

    /// Turns beavers on or off, where [money options](Setup::allows_money_options) apply.
    #[must_use]
    pub fn with_beavers(mut self, on: bool) -> Setup {
        self.beavers = on && self.allows_money_options();
        self
    }

    /// Turns automatic doubles on or off, where [money options](Setup::allows_money_options) apply.
    #[must_use]
    pub fn with_automatic_doubles(mut self, on: bool) -> Setup {
        self.automatic_doubles = on && self.allows_money_options();
        self
    }

    /// Limits the cube to a power of two from 2 to [`Cube::MAX`].
    ///
    /// # Errors
    ///
    /// It is another number, there is no cube, or the starting position has passed it.
    pub fn with_largest_cube(mut self, largest: u32) -> Result<Setup, SetupError> {
        let least = self.start.map_or(2, |start| start.stake().max(2));
        if self.no_cube || !largest.is_power_of_two() || !(least..=Cube::MAX).contains(&largest) {
            return Err(SetupError::LargestCube);
        }
        self.largest_cube = Some(largest).filter(|&it| it < Cube::MAX);
        Ok(self)
    }

    /// The value that the cube may not pass.
    pub fn largest_cube(&self) -> u32 {
        self.largest_cube.unwrap_or(Cube::MAX)
    }

    /// Whether Jacoby, beavers and automatic doubles can be chosen: with the cube, outside a match.
    pub fn allows_money_options(&self) -> bool {
        self.has_cube() && self.match_length().is_none()
    }

    /// How long play lasts.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The points that win the match, if this is one.
    pub fn match_length(&self) -> Option<u8> {
        match self.format {
            Format::Match(length) => Some(length),
            Format::Single | Format::Money => None,
        }
    }

    /// Whether the doubling cube is used.
    pub fn has_cube(&self) -> bool {
        !self.no_cube
    }

    /// Whether gammons count single while the cube is centred.
    pub fn jacoby(&self) -> bool {
        self.jacoby
    }

    /// Whether a taker may redouble at once and keep the cube.
    pub fn beavers(&self) -> bool {
        self.beavers
    }

    /// Whether a tied opening roll doubles the stake.
    pub fn automatic_doubles(&self) -> bool {
        self.automatic_doubles
    }

    /// The GNU Backgammon ID of the starting position, unless it is the usual one.
    pub fn start_id(&self) -> Option<String> {
        self.start.map(|start| start.gnu_id())
    }

    /// The name, which parses back to this set-up.
    pub fn name(&self) -> String {
        self.to_string()
    }

    pub(super) fn start(&self) -> Option<Snapshot> {
        self.start
    }

    fn set_format(&mut self, format: Format) -> Result<(), SetupError> {
        if ![Format::Single, format].contains(&self.format) {
            return Err(SetupError::TwoFormats);
        }
        self.format = Setup::new(format)?.format;
        Ok(())
    }

    fn set_option(&mut self, option: &str) -> Result<(), SetupError> {
        match option {
            "money" => self.set_format(Format::Money)?,
            "no-cube" => self.no_cube = true,
            "jacoby" => self.jacoby = true,
            "beavers" => self.beavers = true,
            "auto-doubles" => self.automatic_doubles = true,
            _ if let Some(largest) = option.strip_prefix("max-cube-") => {
                *self = self
                    .clone()
                    .with_largest_cube(largest.parse().unwrap_or(0))?;
            }
            _ => {
                let unknown = || SetupError::UnknownOption(excerpt(option));
                let length = option.strip_prefix("match-").ok_or_else(unknown)?;
                let length = length.parse().map_err(|_| SetupError::MatchLength)?;
                self.set_format(Format::Match(length))?;
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<(), SetupError> {
        if (self.jacoby || self.beavers || self.automatic_doubles) && !self.allows_money_options() {
            return Err(SetupError::MoneyOption);
        }
        if self.no_cube && self.largest_cube.is_some() {
            return Err(SetupError::LargestCube);
        }
        match self.start {
            Some(start) if start.length != self.match_length() => Err(SetupError::TwoFormats),
            Some(start) if start.uses_cube() && self.no_cube => Err(SetupError::CubeInUse),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("backgammon")?;
        if let Some(length) = self.match_length() {
            write!(f, "+match-{length}")?;
        }
        let options = [
            (self.format == Format::Money, "money"),
            (self.no_cube, "no-cube"),
            (self.jacoby, "jacoby"),
            (self.beavers, "beavers"),
            (self.automatic_doubles, "auto-doubles"),
        ];
        for (_, option) in options.iter().filter(|(on, _)| *on) {
            write!(f, "+{option}")?;
        }
        if let Some(largest) = self.largest_cube {
            write!(f, "+max-cube-{largest}")?;
        }
        self.start_id().map_or(Ok(()), |id| write!(f, "+from-{id}"))
    }
}

impl FromStr for Setup {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Setup, SetupError> {
        // An ID may hold `+`, so it comes last and is cut off first.
        let (name, mut setup) = match name.split_once("+from-") {
            Some((name, id)) => {
                let setup = Setup::from_id(id)?;
                (name, setup.with_jacoby(false).with_beavers(false))
            }
            None => (name, Setup::default()),
        };
        let name = name.to_lowercase();
        let mut words = name.split('+').map(str::trim);
        if words.next() != Some("backgammon") {
            return Err(SetupError::NotBackgammon);
        }
        words.try_for_each(|option| setup.set_option(option))?;
        setup.check()?;
        Ok(setup)
    }
}

impl From<Setup> for String {
    fn from(setup: Setup) -> String {
        setup.name()
    }
}

impl TryFrom<String> for Setup {
    type Error = SetupError;

    fn try_from(name: String) -> Result<Setup, SetupError> {
        name.parse()
    }
}
