//! `moves`: what may be played in a position.

use std::fmt;

use clap::Args;
use serde::Serialize;
use tabuleiro_rules::{Position, Rules, backgammon, disc};

use crate::game::{GameArgs, read_position};
use crate::{Output, Result, input};

#[derive(Args)]
pub(crate) struct Moves {
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Disc {
        moves: Vec<String>,
        score: Option<[u32; 2]>,
        over: bool,
    },
    Backgammon {
        moves: Vec<String>,
        after: Vec<String>,
    },
}

#[derive(Debug, thiserror::Error)]
#[error("the position has no dice to play")]
struct NoDice;

impl Moves {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let setup = self.game.setup()?;
        input::answer_lines(out, |line| match read_position(&setup, line)? {
            Position::Disc(position) => Ok(disc_moves(&position)),
            Position::Backgammon(position) => checker_plays(&position),
        })
    }
}

fn disc_moves(position: &disc::Position) -> Answer {
    let mut moves: Vec<_> = position
        .legal_actions()
        .iter()
        .map(ToString::to_string)
        .collect();
    moves.sort();
    Answer::Disc {
        moves,
        score: position.score(),
        over: position.outcome().is_some(),
    }
}

fn checker_plays(position: &backgammon::Position) -> Result<Answer> {
    if !matches!(position.phase(), backgammon::Phase::Moving(_)) {
        return Err(NoDice.into());
    }
    let mut plays = Vec::new();
    for (play, board) in position.plays() {
        if !play.steps().is_empty() {
            plays.push((
                board.position_id(position.turn().other()),
                position.notation(&play)?,
            ));
        }
    }
    plays.sort();
    let (after, moves) = plays.into_iter().unzip();
    Ok(Answer::Backgammon { moves, after })
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Disc { moves, score, over } => {
                f.write_str(&if *over {
                    "game over".to_owned()
                } else {
                    moves.join(" ")
                })?;
                score.map_or(Ok(()), |[first, second]| {
                    write!(f, " (score {first}-{second})")
                })
            }
            Answer::Backgammon { moves, .. } if moves.is_empty() => f.write_str("no legal move"),
            Answer::Backgammon { moves, .. } => f.write_str(&moves.join(", ")),
        }
    }
}
