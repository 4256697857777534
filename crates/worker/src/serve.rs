//! The far side of a [`Worker`](crate::Worker): a job in JSON comes in, and its answer goes out.
//!
//! This is public only for the web workers' programs. The game's own wasm calls none of it, which
//! keeps the search, the physics and the readers out of the first download.

use tabuleiro_engine::{Engine, EngineError, Search, Stop, Written};
use tabuleiro_rules::Position;

use crate::JobError;
pub use crate::files::Files;
use crate::wire::{EngineJob, decode, encode};

/// Runs a job for the engine.
pub fn engine(engine: &mut Engine, job: &str, stop: &Stop) -> Result<String, JobError> {
    match decode(job)? {
        EngineJob::Choose(line, search) => {
            let game = line.replay()?;
            check_files(engine, game.position(), &search)?;
            let action = engine.choose(game.position(), &search, stop)?;
            encode(&action.to_string())
        }
        EngineJob::Analyse(line, search) => {
            let game = line.replay()?;
            check_files(engine, game.position(), &search)?;
            encode(&Written::from(engine.analyse(
                game.position(),
                &search,
                stop,
            )?))
        }
        EngineJob::RollOut(line, seed, games) => {
            let game = line.replay()?;
            let (position, step) = (
                game.position_at(game.ply().saturating_sub(1)),
                game.line().last().ok_or(EngineError::NobodyToMove)?,
            );
            check_files(engine, position, &Search::default())?;
            encode(&engine.roll_out(position, step.action(), seed, games, stop)?)
        }
        EngineJob::OpeningPuzzle(number, reply) => {
            encode(&engine.opening_puzzle(number, reply, stop)?)
        }
        EngineJob::SetUpMap(seed) => encode(&engine.set_up_map(seed).to_string()),
        EngineJob::PickSide(setup, search) => {
            let setup = setup.as_disc().ok_or(EngineError::NobodyToMove)?;
            encode(&engine.pick_side(setup, &search, stop)?)
        }
        EngineJob::Review(line, ply, search) => {
            let game = line.replay()?;
            check_files(engine, game.position_at(ply), &search)?;
            encode(&engine.review_decision(&game, ply, &search, stop)?)
        }
        EngineJob::EndgamePuzzle(seed, empties) => {
            encode(&engine.endgame_puzzle(seed, empties, stop)?)
        }
        EngineJob::Prepare(setup, search) => encode(&check_files(engine, &setup.start(), &search)?),
    }
}

/// The engine could do without its book, but would then answer otherwise than on the desktop.
fn check_files(engine: &Engine, position: &Position, search: &Search) -> Result<(), JobError> {
    match engine.wants(position, search) {
        Some(weights) => Err(EngineError::MissingWeights(weights).into()),
        None if engine.wants_book(position, search) => Err(JobError::MissingBook),
        None => Ok(()),
    }
}

/// Runs a throw.
pub fn dice(job: &str) -> Result<String, JobError> {
    encode(&tabuleiro_dice::simulate(&decode(job)?)?)
}

/// An answer or an error as the one string that a web worker posts.
pub fn seal(reply: &Result<String, JobError>) -> String {
    encode(reply).unwrap_or_default()
}
