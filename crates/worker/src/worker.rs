//! The jobs that the game can ask for.

use serde::Serialize;
use tabuleiro_dice::{Flight, Throw};
use tabuleiro_engine::review::{Decision, Puzzle};
use tabuleiro_engine::{Level, Ranked, Search};
use tabuleiro_rules::{Action, Game, Setup, Side, disc};

use crate::host::{self, Queue};
use crate::wire::{EngineJob, Line, Program, RankedText, decode, encode, read_action};
use crate::{JobError, Pending};

/// Runs jobs one after another, away from the frame. Make one for each thing that must not wait
/// for the others. Jobs that are queued when it is dropped still finish.
#[derive(Debug, Default)]
pub struct Worker(Queue);

impl Worker {
    /// A worker that starts with its first job.
    pub fn new() -> Worker {
        Worker::default()
    }

    /// The computer's action in the position at the game's cursor.
    pub fn choose(&self, game: &Game, search: Search) -> Pending<Action> {
        let position = game.position().clone();
        let job = EngineJob::Choose(Line::of(game), search);
        self.ask(Program::Engine, &job, move |answer| {
            read_action(&position, &decode::<String>(answer)?)
        })
    }

    /// Every legal action in the position at the game's cursor, best first.
    pub fn rank(&self, game: &Game, search: Search) -> Pending<Vec<Ranked>> {
        let position = game.position().clone();
        let job = EngineJob::Rank(Line::of(game), search);
        self.ask(Program::Engine, &job, move |answer| {
            let ranking: Vec<RankedText> = decode(answer)?;
            ranking.iter().map(|it| it.read(&position)).collect()
        })
    }

    /// The coach's verdict on the action at `ply` of the game's current line, wherever its cursor
    /// is, or `None` if there is nothing to judge there.
    pub fn review_decision(
        &self,
        game: &Game,
        ply: usize,
        search: Search,
    ) -> Pending<Option<Decision>> {
        let line = Line::up_to(game, ply.saturating_add(1));
        let job = EngineJob::Review(line, ply, search);
        self.ask(Program::Engine, &job, decode)
    }

    /// A Reversi ending with so many empty squares and one winning move.
    pub fn endgame_puzzle(&self, seed: u64, empties: u8) -> Pending<Puzzle> {
        self.ask(
            Program::Engine,
            &EngineJob::EndgamePuzzle(seed, empties),
            decode,
        )
    }

    /// The flight of a throw.
    pub fn throw(&self, throw: Throw) -> Pending<Flight> {
        self.ask(Program::Dice, &throw, decode)
    }

    /// The map that the computer lays out as Mapello's setter.
    pub fn set_up_map(&self, seed: u64) -> Pending<disc::Map> {
        self.ask(Program::Engine, &EngineJob::SetUpMap(seed), |answer| {
            decode::<String>(answer)?.parse().map_err(JobError::garbled)
        })
    }

    /// The side that the computer takes as Mapello's chooser.
    pub fn pick_side(&self, setup: &disc::Setup, search: Search) -> Pending<Side> {
        let job = EngineJob::PickSide(setup.clone().into(), search);
        self.ask(Program::Engine, &job, decode)
    }

    /// Starts the worker, and fetches any weights that this opponent will need. A failure shows
    /// only when a later job meets it again.
    pub fn prepare(&self, setup: &Setup, level: Level) {
        if let Ok(job) = encode(&EngineJob::Prepare(setup.clone(), Search::new(level, 0))) {
            self.0.prepare(job);
        }
    }

    fn ask<T>(
        &self,
        program: Program,
        job: &impl Serialize,
        read: impl FnOnce(&str) -> Result<T, JobError> + Send + Sync + 'static,
    ) -> Pending<T> {
        Pending::new(
            encode(job).and_then(|job| self.0.push(program, job, Vec::new())),
            read,
        )
    }
}

/// How many threads a search can keep busy on this platform.
pub fn cores() -> usize {
    host::cores()
}
