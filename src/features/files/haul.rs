//! Making sense of files that arrive together. A worker does the slow part.

use tabuleiro_platform::files::{Cause, FileError, MAX_BYTES, Opened};
use tabuleiro_rules::Record;
use tabuleiro_worker::{Cabinet, JobError};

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
    pub(super) cabinet: Cabinet,
    /// The name of each file in it, and its number of games. Pasted text has no name.
    pub(super) files: Vec<(String, usize)>,
    pub(super) has_wthor: bool,
    /// The game, if there is just one and nothing is wrong with it.
    pub(super) only: Option<Record>,
    /// One of our own saves, if its game is unfinished.
    pub(super) save: Option<Session>,
    pub(super) profiles: Vec<Import>,
    pub(super) names: [Vec<u8>; 2],
    pub(super) problems: Vec<Phrase>,
}

impl Haul {
    /// What a page or the clipboard hands over. It is all in memory at once, so the limit on size is for all of it together.
    pub(crate) async fn of_picked(picked: Vec<Opened>) -> Haul {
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
            )
            .await;
        }
        haul.finished().await
    }

    pub(crate) async fn of_text(text: String) -> Haul {
        let is_one_link = text.contains("#v=") && text.split_whitespace().nth(1).is_none();
        let mut haul = Haul::default();
        match is_one_link.then(|| Record::from_link(&text)) {
            Some(Ok(record)) => haul.only = Some(record),
            Some(Err(error)) => haul.problems.push(links::why_broken(&error)),
            None => return Haul::of_picked(vec![Ok((String::new(), text.into()))]).await,
        }
        haul
    }

    /// Why there is nothing to open, if that is so.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn failure(&self) -> Option<&Phrase> {
        self.problems
            .first()
            .filter(|_| self.games() == 0 && self.only.is_none())
    }

    pub(super) async fn add(&mut self, opened: Opened) {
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
        let contents = match self.cabinet.open(bytes).await {
            Ok(contents) => contents,
            Err(error) => return self.fail(&name, &error),
        };
        let own = contents.own.unwrap_or_default();
        self.has_wthor |= contents.is_wthor;
        match contents.games {
            // The game's own reader takes any JSON object for a game, if a faulty one.
            games if is_profile(&own) => {
                self.files.extend(games.map(|_| (String::new(), 0)));
                self.profiles.push(Import { name, text: own });
            }
            Ok(games) => {
                self.save = Session::from_json(&own).ok().filter(|it| !it.is_finished());
                self.files.push((name, games));
            }
            Err(reason) => self.fault(&name, reason),
        }
    }

    fn fail(&mut self, name: &str, error: &JobError) {
        self.fault(name, why_unread(error));
    }

    fn fault(&mut self, name: &str, reason: Phrase) {
        self.problems.push(match (name, reason.id.as_str()) {
            ("", "files-unknown-format" | "files-no-game") => phrase!("files-nothing-pasted"),
            ("", _) => phrase!("files-paste-failed", reason = reason),
            _ => phrase!("files-open-failed", file = name, reason = reason),
        });
    }

    pub(super) fn games(&self) -> usize {
        self.files.iter().map(|(_, games)| games).sum()
    }

    pub(super) async fn finished(mut self) -> Haul {
        let names = std::mem::take(&mut self.names);
        if self.has_wthor {
            // Without them the games still open.
            let _ = self.cabinet.name(names).await;
        } else if names.iter().any(|list| !list.is_empty()) {
            self.problems.push(phrase!("files-names-alone"));
        }
        let only = self.files.iter().position(|&(_, games)| games == 1);
        let Some(file) = only.filter(|_| self.games() == 1) else {
            return Haul { save: None, ..self };
        };
        let name = self.files[file].0.clone();
        match self.cabinet.read(file, 0).await.map(<[_; 1]>::try_from) {
            Ok(Ok([Ok(record)])) => self.only = Some(record),
            Ok(Ok([Err(fault)])) => self.fault(&name, fault.reason),
            // A match with faulty games in it is listed with them.
            Ok(Err(_)) => return self,
            Err(error) => self.fail(&name, &error),
        }
        self.files.clear();
        self
    }
}

pub(super) fn why_unread(error: &JobError) -> Phrase {
    phrase!("files-reader-failed", reason = error.to_string())
}
