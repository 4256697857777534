//! `replay`: plays through a file of games, and gives each one's result.

use std::fmt;

use clap::Args;
use serde::Serialize;
use tabuleiro_rules::{Details, Record, Rules};

use crate::files::FileArgs;
use crate::{Output, Result};

#[derive(Args)]
pub(crate) struct Replay {
    #[command(flatten)]
    file: FileArgs,
}

#[derive(Serialize)]
struct Answer {
    game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: Vec<String>,
    score: Option<[u32; 2]>,
    over: bool,
    #[serde(skip_serializing_if = "Details::is_empty")]
    details: Details,
}

impl Replay {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        self.file
            .for_each(out, |record, out| out.answer(&Answer::of(record)))
    }
}

impl Answer {
    fn of(Record { game, details, .. }: Record) -> Answer {
        let disc = game.setup().as_disc();
        Answer {
            game: game.setup().name(),
            map: disc.and_then(|setup| Some(setup.custom_map()?.to_string())),
            start: disc.and_then(|setup| Some(setup.custom_start()?.to_string())),
            moves: game.tokens(),
            score: game.position().score(),
            over: game.position().outcome().is_some(),
            details,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = if self.over { "finished" } else { "unfinished" };
        write!(f, "{}, {state}", self.game)?;
        if let [Some(first), Some(second)] = &self.details.players {
            f.write_str(&format!(", {first} against {second}").replace('\n', " "))?;
        }
        if let Some([first, second]) = self.score {
            write!(f, ", {first}-{second}")?;
        }
        match self.moves.join(" ") {
            moves if moves.is_empty() => f.write_str(": no moves"),
            moves => write!(f, ": {moves}"),
        }
    }
}
