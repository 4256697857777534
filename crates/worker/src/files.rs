//! Files that are open in a worker. A browser fetches the readers only when it opens one.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tabuleiro_phrases::{Phrase, why_no_game};
use tabuleiro_referee::Standing;
use tabuleiro_rules::formats::{self, Entry, GameFile, ReadError};
use tabuleiro_rules::{Details, Record, Setup};

use crate::host::Queue;
use crate::wire::{Program, decode, encode};
use crate::{JobError, Pending};

/// Keeps some files open, with the names for the WTHOR bases among them. Await each answer: in a
/// browser, to cancel a job closes the files.
#[derive(Debug, Default)]
pub struct Cabinet(Queue);

/// What a file turned out to be.
#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    /// How many games it holds. If it has any, it stays open under the next number from 0.
    pub games: Result<usize, Phrase>,
    /// Whether it is a WTHOR base, whose names are in two other files.
    pub is_wthor: bool,
    /// Its text, if it may be one of the game's own files.
    pub own: Option<String>,
}

/// What a list shows of a game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outline {
    /// What is played.
    pub setup: Setup,
    /// Who played, and when.
    pub details: Details,
    /// How it ended.
    pub standing: Standing,
}

/// Why a game of a file cannot be read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    /// The game, from 1.
    pub game: Option<usize>,
    /// The line of a text file, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub reason: Phrase,
}

/// A game or its fault. A match is followed by an entry for each faulty game in it.
pub type Entries<T> = Vec<Result<T, Fault>>;

#[derive(Debug, Serialize, Deserialize)]
enum Job {
    Open,
    /// The bytes hold both lists, and the first is so long.
    Name(usize),
    Outline(usize, Range<usize>),
    Read(usize, usize),
    Rows(usize, Range<usize>),
}

impl Cabinet {
    /// Recognises a file, and finds its games.
    pub fn open(&self, bytes: Vec<u8>) -> Pending<Contents> {
        self.ask(&Job::Open, bytes)
    }

    /// Gives the open WTHOR bases the content of `WTHOR.JOU` and of `WTHOR.TRN`.
    pub fn name(&self, lists: [Vec<u8>; 2]) -> Pending<()> {
        self.ask(&Job::Name(lists[0].len()), lists.concat())
    }

    /// Plays some of a file's games through.
    pub fn outline(&self, file: usize, games: Range<usize>) -> Pending<Vec<Entries<Outline>>> {
        self.ask(&Job::Outline(file, games), Vec::new())
    }

    /// Those among some of a file's games that a base can hold, as its rows.
    pub fn rows(&self, file: usize, games: Range<usize>) -> Pending<String> {
        self.ask(&Job::Rows(file, games), Vec::new())
    }

    /// One of a file's games.
    pub fn read(&self, file: usize, game: usize) -> Pending<Entries<Record>> {
        self.ask(&Job::Read(file, game), Vec::new())
    }

    fn ask<T: serde::de::DeserializeOwned + 'static>(
        &self,
        job: &Job,
        bytes: Vec<u8>,
    ) -> Pending<T> {
        let started = encode(job).and_then(|job| self.0.push(Program::Files, job, bytes));
        Pending::new(started, decode)
    }
}

/// The far side of a [`Cabinet`].
#[derive(Debug, Default)]
pub struct Files(Vec<GameFile>);

impl Files {
    /// Runs a job.
    pub fn run(&mut self, job: &str, bytes: Vec<u8>) -> Result<String, JobError> {
        let file = |number: usize| {
            let closed = || JobError::Worker("the file is no longer open".to_owned());
            self.0.get(number).ok_or_else(closed)
        };
        match decode(job)? {
            Job::Open => encode(&self.open(&bytes)),
            Job::Name(length) => {
                let (players, events) = bytes.split_at(length.min(bytes.len()));
                let files = self.0.drain(..);
                self.0 = files
                    .map(|it| it.with_wthor_names(players, events))
                    .collect();
                encode(&())
            }
            Job::Outline(number, games) => {
                let file = file(number)?;
                let outlines = games.map(|game| entries(file.read(game), Outline::from));
                encode(&outlines.collect::<Vec<_>>())
            }
            Job::Rows(number, games) => {
                let file = file(number)?;
                let records = games.flat_map(|game| file.read(game)).flatten();
                encode(
                    &records
                        .filter_map(|it| tabuleiro_bases::row_of(&it))
                        .collect::<String>(),
                )
            }
            Job::Read(number, game) => encode(&entries(file(number)?.read(game), |it| it)),
        }
    }

    fn open(&mut self, bytes: &[u8]) -> Contents {
        let file = GameFile::open(bytes);
        // The brace keeps a large base from being decoded twice.
        let is_object = bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
        let text = is_object.then(|| formats::decode(bytes));
        let contents = Contents {
            games: file.as_ref().map(GameFile::len).map_err(why_no_game),
            is_wthor: file.as_ref().is_ok_and(GameFile::is_wthor),
            own: text.filter(|text| text.contains("\"tabuleiro-")),
        };
        self.0.extend(file);
        contents
    }
}

fn entries<T>(read: Vec<Entry>, keep: fn(Record) -> T) -> Entries<T> {
    let fault = |error: ReadError| Fault {
        game: error.game,
        line: error.line,
        reason: why_no_game(&error),
    };
    let entries = read.into_iter();
    entries.map(|it| it.map(keep).map_err(fault)).collect()
}

impl From<Record> for Outline {
    fn from(mut record: Record) -> Outline {
        record.details.comments.clear();
        Outline {
            setup: record.game.setup().clone(),
            standing: Standing::of(&record.game),
            details: record.details,
        }
    }
}
