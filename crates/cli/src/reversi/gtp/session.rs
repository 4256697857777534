//! Our side of a conversation: the commands, and the game that they act on.

use std::cmp::Ordering;
use std::str::FromStr;
use std::time::{Duration, Instant};

use tabuleiro_engine::{Engine, EngineError, Search, Stop};
use tabuleiro_rules::disc::{Action, Bitboard, Obf, Position, Setup};
use tabuleiro_rules::{Rules, Side};

use super::COLOURS;
use crate::args::MEMORY_BYTES;
use crate::reversi::clock::Clock;

const COMMANDS: [&str; 19] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "known_command",
    "komi",
    "list_commands",
    "list_games",
    "name",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];

/// Why a command failed. Referees match most of these words exactly.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("unknown command")]
    Unknown,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    Size,
    #[error("unsupported game")]
    Game,
    #[error("illegal move")]
    Illegal,
    #[error("it is not {0}'s turn")]
    OutOfTurn(&'static str),
    #[error("cannot undo")]
    NothingToUndo,
    #[error("cannot score")]
    NotOver,
    #[error(transparent)]
    Engine(#[from] EngineError),
}

pub(super) struct Session {
    engine: Engine,
    search: Search,
    position: Position,
    /// The position before each `play` and `genmove`.
    history: Vec<Position>,
    /// The clock with which each game starts, and then each side's.
    full_clock: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

impl Session {
    pub(super) fn new(search: Search) -> Session {
        Session {
            engine: Engine::new(MEMORY_BYTES),
            search,
            position: Position::new(&Setup::default()),
            history: Vec::new(),
            full_clock: None,
            clocks: [None; 2],
        }
    }

    /// Carries out a command, given as words in lower case. A refused one changes nothing.
    pub(super) fn answer(&mut self, command: &[&str]) -> Result<String, Refusal> {
        match *command {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Tabuleiro".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello\nReversi".into()),
            ["showboard"] => return Ok(self.diagram()),
            ["final_score"] => return self.final_score(),
            ["reg_genmove", colour] => return Ok(vertex(self.choose(side(colour)?)?)),
            ["genmove", colour] => return self.generate(side(colour)?).map(vertex),
            ["play", colour, vertex] => self.play(side(colour)?, parse(vertex)?)?,
            ["undo"] => self.position = self.history.pop().ok_or(Refusal::NothingToUndo)?,
            ["boardsize", size] if parse::<u32>(size)? != 8 => return Err(Refusal::Size),
            ["boardsize", _] | ["clear_board"] => self.restart(),
            // The best move makes the most discs, whatever the handicap.
            ["komi", komi] => _ = parse::<f32>(komi)?,
            ["set_game", "othello" | "reversi"] | ["quit"] => {}
            ["set_game", _, ..] => return Err(Refusal::Game),
            ["time_settings", main, period, moves] => {
                self.full_clock = Clock::new(seconds(main)?, seconds(period)?, parse(moves)?);
                self.clocks = [self.full_clock; 2];
            }
            ["time_left", colour, left, moves] => {
                let clock = &mut self.clocks[side(colour)?.index()];
                *clock = Some(Clock::corrected(*clock, seconds(left)?, parse(moves)?));
            }
            [name, ..] if COMMANDS.contains(&name) => return Err(Refusal::Syntax),
            _ => return Err(Refusal::Unknown),
        }
        Ok(String::new())
    }

    fn restart(&mut self) {
        if !self.history.is_empty() {
            self.search.seed = self.search.seed.wrapping_add(1);
        }
        self.position = Position::new(&Setup::default());
        self.history.clear();
        self.clocks = [self.full_clock; 2];
    }

    /// The position in which this side is to move. Referees differ on whether they tell of passes.
    fn turn_of(&self, side: Side) -> Option<Position> {
        let mut position = self.position.clone();
        if position.actor().is_some() && position.seat_to_move().side() != side {
            position.apply(&Action::Pass).ok()?;
        }
        Some(position)
    }

    fn play(&mut self, side: Side, action: Action) -> Result<(), Refusal> {
        let mut next = self.turn_of(side).ok_or(Refusal::Illegal)?;
        match action {
            // Some referees end a game only when both sides have passed.
            Action::Pass if next.actor().is_none() => {}
            Action::Pass | Action::Place { .. } => {
                _ = next.apply(&action).map_err(|_| Refusal::Illegal)?
            }
            _ => return Err(Refusal::Syntax),
        }
        self.history
            .push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn choose(&mut self, side: Side) -> Result<Action, Refusal> {
        let position = self
            .turn_of(side)
            .ok_or(Refusal::OutOfTurn(COLOURS[side.index()]))?;
        if position.actor().is_none() {
            return Ok(Action::Pass);
        }
        let mut search = self.search.clone();
        let empties = self.obf().bitboard().empty().count_ones();
        let allowance = self.clocks[side.index()].map(|clock| clock.allowance(empties));
        search.time = search.time.into_iter().chain(allowance).min();
        let action = self
            .engine
            .choose(&position.into(), &search, &Stop::default())?;
        Ok(action.as_disc().copied().unwrap_or(Action::Pass))
    }

    fn generate(&mut self, side: Side) -> Result<Action, Refusal> {
        let started = Instant::now();
        let action = self.choose(side)?;
        if let Some(clock) = &mut self.clocks[side.index()] {
            clock.spend(started.elapsed());
        }
        self.play(side, action)?;
        Ok(action)
    }

    fn obf(&self) -> Obf {
        self.position.to_obf().expect("the game is classic Reversi")
    }

    fn final_score(&self) -> Result<String, Refusal> {
        if self.position.actor().is_some() {
            return Err(Refusal::NotOver);
        }
        let board: Bitboard = self.obf().bitboard();
        let lead = match self.obf().to_move() {
            Side::First => board.final_margin(),
            Side::Second => -board.final_margin(),
        };
        Ok(match lead.cmp(&0) {
            Ordering::Greater => format!("B+{lead}"),
            Ordering::Less => format!("W+{}", -lead),
            Ordering::Equal => "0".into(),
        })
    }

    fn diagram(&self) -> String {
        let mut text = match self.position.actor() {
            Some(_) => format!("{} to move", COLOURS[self.obf().to_move().index()]),
            None => "game over".into(),
        };
        text += "\n  a b c d e f g h";
        for (square, mark) in self.obf().to_string().chars().take(64).enumerate() {
            if square % 8 == 0 {
                text += &format!("\n{}", square / 8 + 1);
            }
            text.extend([' ', mark]);
        }
        text
    }
}

fn parse<T: FromStr>(word: &str) -> Result<T, Refusal> {
    word.parse().map_err(|_| Refusal::Syntax)
}

fn seconds(word: &str) -> Result<Duration, Refusal> {
    Duration::try_from_secs_f64(parse(word)?).map_err(|_| Refusal::Syntax)
}

fn side(word: &str) -> Result<Side, Refusal> {
    match word {
        "b" | "black" => Ok(Side::First),
        "w" | "white" => Ok(Side::Second),
        _ => Err(Refusal::Syntax),
    }
}

fn vertex(action: Action) -> String {
    match action {
        Action::Pass => action.to_string(),
        _ => action.to_string().to_uppercase(),
    }
}
