//! The jobs that the game can ask for.

use serde::Serialize;
use tabuleiro_dice::{Flight, Throw};
use tabuleiro_engine::backgammon::{Analysis, Rolled};
use tabuleiro_engine::review::{Decision, Puzzle};
use tabuleiro_engine::{Level, Search, Written};
use tabuleiro_rules::{Action, Game, Setup, Side, disc};

use crate::host::{self, Queue};
use crate::wire::{EngineJob, Line, Program, decode, encode, read_action};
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

    /// Every legal action in the position at the game's cursor, best first, with backgammon's chances.
    pub fn analyse(&self, game: &Game, search: Search) -> Pending<Analysis> {
        let position = game.position().clone();
        self.ask(
            Program::Engine,
            &EngineJob::Analyse(Line::of(game), search),
            move |answer| {
                decode::<Written>(answer)?
                    .read(&position)
                    .ok_or_else(|| JobError::garbled("it is about another game"))
            },
        )
    }

    /// So many games of backgammon, played out from the last action before the game's cursor.
    pub fn roll_out(&self, game: &Game, seed: u64, games: usize) -> Pending<Option<Rolled>> {
        self.ask(
            Program::Engine,
            &EngineJob::RollOut(Line::of(game), seed, games),
            decode,
        )
    }

    /// One of backgammon's opening rolls, or of the replies to them.
    pub fn opening_puzzle(&self, number: u32, reply: bool) -> Pending<Puzzle> {
        self.ask(
            Program::Engine,
            &EngineJob::OpeningPuzzle(number, reply),
            decode,
        )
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
