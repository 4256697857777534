//! One player's record.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;

use crate::base::{Chance, Phrase, phrase};
use crate::games::Feat;

/// The most characters in a name.
pub(crate) const LONGEST_NAME: usize = tabuleiro_protocol::limits::NAME;

/// A player, and all that they have done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// Tells the profile from every other, on any machine and under any name.
    pub id: String,
    /// Empty for a guest.
    pub name: String,
    /// When it was made or last named, in seconds since 1970.
    pub edited: u64,
    /// The steps that were solved, each as `lesson/step`.
    #[serde(default)]
    pub steps: BTreeSet<String>,
    /// Finished games, each under a key that all copies of that game share.
    #[serde(default)]
    pub games: BTreeMap<String, Finished>,
}

/// A game against the computer, as it first ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finished {
    /// The game's name, without options.
    pub game: String,
    /// When it ended, in seconds since 1970.
    pub at: u64,
    pub level: Level,
    pub result: Verdict,
    /// Undos and hints together.
    pub helps: u32,
    #[serde(default)]
    pub feats: BTreeMap<Feat, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Win,
    Draw,
    Loss,
    /// Lost by resigning, or by dropping a double.
    GaveUp,
}

/// A profile's standing in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins since the last game that was not one.
    pub streak: u32,
    pub best_streak: u32,
}

impl Profile {
    pub(crate) fn new(name: String) -> Profile {
        Profile {
            id: format!("{:016x}", Chance::default().random::<u64>()),
            name,
            edited: tabuleiro_platform::unix_time(),
            steps: BTreeSet::new(),
            games: BTreeMap::new(),
        }
    }

    /// What to call the player.
    pub(crate) fn title(&self) -> Phrase {
        match self.name.as_str() {
            "" => phrase!("profile-guest"),
            name => phrase!("verbatim", text = name),
        }
    }

    pub(crate) fn rename(&mut self, name: String) {
        self.name = name;
        self.edited = now_after(self.edited);
    }

    /// Records a game as the latest, unless it has been recorded before.
    pub(crate) fn record(&mut self, key: String, finished: Finished) {
        let latest = self.games.values().map(|game| game.at).max();
        let at = now_after(latest.unwrap_or_default());
        self.games.entry(key).or_insert(Finished { at, ..finished });
    }

    /// Adds what another copy of this profile has done. Of two endings of a game, the first stands.
    pub(crate) fn absorb(&mut self, other: Profile) {
        self.steps.extend(other.steps);
        for (key, theirs) in other.games {
            if self.games.get(&key).is_none_or(|ours| theirs.at < ours.at) {
                self.games.insert(key, theirs);
            }
        }
    }

    pub(crate) fn games_of<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Finished> {
        self.games
            .values()
            .filter(move |played| played.game == game)
    }

    /// The points of all games together.
    pub(crate) fn points(&self) -> u32 {
        self.games.values().map(Finished::points).sum()
    }

    pub(crate) fn tally(&self, game: &str) -> Tally {
        let mut games: Vec<_> = self.games_of(game).collect();
        games.sort_by_key(|played| played.at);
        let mut tally = Tally::default();
        for played in games {
            tally.points += played.points();
            match played.result {
                Verdict::Win => tally.wins += 1,
                Verdict::Draw => tally.draws += 1,
                Verdict::Loss | Verdict::GaveUp => tally.losses += 1,
            }
            tally.streak = (tally.streak + 1) * u32::from(played.result == Verdict::Win);
            tally.best_streak = tally.best_streak.max(tally.streak);
        }
        tally
    }
}

/// The time, made later than an earlier one whatever the clock says, so that events keep their order.
pub(crate) fn now_after(earlier: u64) -> u64 {
    tabuleiro_platform::unix_time().max(earlier.saturating_add(1))
}
