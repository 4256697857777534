//! Making sense of files that arrive together. This is the slow part, and runs off the frame.

use tabuleiro_platform::files::{Cause, FileError, MAX_BYTES, Opened};
use tabuleiro_rules::Record;
use tabuleiro_rules::formats::{GameFile, Problem, ReadError};

use super::reasons::why_no_game;
use crate::base::{Phrase, Stored, phrase};
use crate::features::dialogs::why_not_opened;
use crate::features::links;
use crate::features::profiles::{Import, is_profile};
use crate::play::Session;

/// The extensions of WTHOR's lists of players and of tournaments, which have no mark inside.
pub(crate) const NAME_LISTS: [&str; 2] = ["jou", "trn"];

/// What came of one dialog, drop, paste or command line.
#[derive(Default)]
pub(crate) struct Haul {
    /// The files that hold games, with their names. Pasted text has none.
    pub(super) files: Vec<(String, GameFile)>,
    /// The game, if there is just one and nothing is wrong with it.
    pub(super) only: Option<Record>,
    /// One of our own saves, if its game is unfinished.
    pub(super) save: Option<Session>,
    pub(super) profiles: Vec<Import>,
    pub(super) names: [Vec<u8>; 2],
    pub(super) problems: Vec<Phrase>,
}

impl Haul {
    /// What a page or the clipboard hands over. A browser reads it all within one frame, so the
    /// limit on size is for all of it together.
    pub(crate) fn of_picked(picked: Vec<Opened>) -> Haul {
        let (mut haul, mut room) = (Haul::default(), MAX_BYTES as usize);
        for opened in picked {
            haul.add(
                opened.and_then(|(name, bytes)| match room.checked_sub(bytes.len()) {
                    Some(left) => {
                        room = left;
                        Ok((name, bytes))
                    }
                    None => Err(FileError {
                        name,
                        cause: Cause::TooLarge,
                    }),
                }),
            );
        }
        haul.finished()
    }

    pub(crate) fn of_text(text: &str) -> Haul {
        let is_one_link = text.contains("#v=") && text.split_whitespace().nth(1).is_none();
        match is_one_link.then(|| Record::from_link(text)) {
            Some(Err(error)) => Haul {
                problems: vec![links::why_broken(&error)],
                ..Haul::default()
            },
            _ => Haul::of_picked(vec![Ok((String::new(), text.into()))]),
        }
    }

    /// Why there is nothing to open, if that is so.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn failure(&self) -> Option<&Phrase> {
        self.problems.first().filter(|_| self.files.is_empty())
    }

    pub(super) fn add(&mut self, opened: Opened) {
        let (name, bytes) = match opened {
            Ok(file) => file,
            Err(error) => return self.problems.push(why_not_opened(&error)),
        };
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if let Some(list) = NAME_LISTS
            .iter()
            .position(|list| list.eq_ignore_ascii_case(extension))
        {
            self.names[list] = bytes;
            return;
        }
        if is_profile(&bytes) {
            return self.profiles.push(Import { name, bytes });
        }
        match GameFile::open(&bytes) {
            Ok(file) => {
                if file.len() == 1 {
                    self.save = Session::from_bytes(&bytes)
                        .ok()
                        .filter(|save| !save.is_finished());
                }
                self.files.push((name, file));
            }
            Err(error) => self.fault(&name, &error),
        }
    }

    fn fault(&mut self, name: &str, error: &ReadError) {
        self.problems.push(match (name, &error.problem) {
            ("", Problem::UnknownFormat | Problem::NoGame) => phrase!("files-nothing-pasted"),
            ("", _) => phrase!("files-paste-failed", reason = why_no_game(error)),
            _ => phrase!(
                "files-open-failed",
                file = name,
                reason = why_no_game(error)
            ),
        });
    }

    pub(super) fn has_wthor(&self) -> bool {
        self.files.iter().any(|(_, file)| file.is_wthor())
    }

    pub(super) fn finished(mut self) -> Haul {
        let [players, events] = std::mem::take(&mut self.names);
        if !self.has_wthor() && players.len() + events.len() > 0 {
            self.problems.push(phrase!("files-names-alone"));
        }
        let named =
            |(name, file): (String, GameFile)| (name, file.with_wthor_names(&players, &events));
        self.files = self.files.into_iter().map(named).collect();
        match &self.files[..] {
            [(name, file)] if file.len() == 1 => match <[_; 1]>::try_from(file.read(0)) {
                Ok([Ok(record)]) => self.only = Some(record),
                Ok([Err(error)]) => {
                    self.fault(&name.clone(), &error);
                    self.files.clear();
                }
                // A match with faulty games in it is listed with them.
                Err(_) => {}
            },
            _ => self.save = None,
        }
        self
    }
}
