//! What is kept of each player's puzzles: their own mistakes, and their record in the endgames.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabuleiro_engine::review::{Decision, Puzzle};
use tabuleiro_rules::{Actor, Game, Rules};

use crate::base::{Clashed, Stored, Vault};
use crate::features::coach::{Step, reasons};
use crate::features::profiles::Profiles;

const FILE: &str = "puzzles.json";
/// The most puzzles that one game gives, and the most that a player keeps. The oldest give way.
const FROM_A_GAME: usize = 5;
const KEPT: usize = 100;

/// The topics of what is drilled and was no mistake: a move of a marked line, and an opening roll.
pub(super) const LINE: &str = "line";
pub(super) const OPENING: &str = "opening";
/// The seconds for which a mistake rests after each solution in a row. One more retires it.
const RESTS: [u64; 2] = [20 * 3600, 6 * 24 * 3600];

pub(super) fn plugin(app: &mut App) {
    let stored = app.world_mut().resource_mut::<Vault>().load(FILE);
    app.insert_resource(Books {
        all: stored.unwrap_or_default(),
        ..default()
    });
    app.add_systems(Update, keep.in_set(Step::Show));
}

#[derive(Default, Serialize, Deserialize)]
struct File {
    /// By the id of the profile.
    players: BTreeMap<String, Book>,
}

impl Stored for File {
    const FORMAT: &'static str = "tabuleiro-puzzles";
    const VERSION: u64 = 2;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Book {
    pub mistakes: Vec<Mistake>,
    /// How many empty squares the player wants in an endgame.
    pub empties: u8,
    /// The endgames that were solved at the first try: in all, lately in a row, and at most in a row.
    pub solved: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// How many opening rolls have been set, and how many replies.
    pub openings: [u32; 2],
}

impl Default for Book {
    fn default() -> Book {
        Book {
            mistakes: Vec::new(),
            empties: 6,
            solved: 0,
            streak: 0,
            best_streak: 0,
            openings: [0; 2],
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// A [`Puzzle`]. Reading one replays its game, so that waits until it is set.
    puzzle: Value,
    /// The token of what the player did.
    pub played: String,
    /// The kind of mistake, or of drill.
    #[serde(default)]
    pub topic: String,
    /// How often in a row it was solved when it was due.
    streak: usize,
    /// When it is due, and when it was last set, in seconds since 1970.
    due: u64,
    seen: u64,
}

impl Mistake {
    pub(super) fn new(puzzle: &Puzzle, played: &str, topic: &str) -> Mistake {
        Mistake {
            puzzle: serde_json::json!(puzzle),
            played: played.to_owned(),
            topic: topic.to_owned(),
            streak: 0,
            due: 0,
            seen: 0,
        }
    }

    fn is_drill(&self) -> bool {
        [LINE, OPENING].contains(&self.topic.as_str())
    }

    /// Its puzzle, unless the file has been edited into one that cannot be solved.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = Puzzle::deserialize(&self.puzzle).ok()?;
        let solution = puzzle
            .position()
            .parse_action(puzzle.solutions.first()?)
            .ok()?;
        let is_set = matches!(puzzle.position().actor(), Some(Actor::Seat(_)));
        (is_set && puzzle.is_solved_by(&solution)).then_some(puzzle)
    }

    fn is_same(&self, other: &Mistake) -> bool {
        self.puzzle["record"] == other.puzzle["record"]
            && (self.topic == LINE) == (other.topic == LINE)
    }
}

impl Book {
    pub(crate) fn due(&self, now: u64) -> usize {
        self.mistakes.iter().filter(|it| it.due <= now).count()
    }

    /// The mistakes in the order in which to set them: those that are due, then the longest unseen.
    pub(crate) fn queue(&self, now: u64) -> Vec<&Mistake> {
        let mut queue: Vec<_> = self.mistakes.iter().collect();
        queue.sort_by_key(|it| (it.due > now, it.seen));
        queue
    }

    pub(super) fn add(&mut self, mistakes: Vec<Mistake>) {
        for mistake in mistakes {
            match self
                .mistakes
                .iter_mut()
                .find(|other| other.is_same(&mistake))
            {
                Some(known) => known.topic = mistake.topic,
                None => self.mistakes.push(mistake),
            }
        }
        let surplus = self
            .mistakes
            .iter()
            .filter(|it| !it.is_drill())
            .count()
            .saturating_sub(KEPT);
        let oldest = self.mistakes.extract_if(.., |it| !it.is_drill());
        oldest.take(surplus).for_each(drop);
    }

    /// Whether every move of a line is being drilled.
    pub(super) fn has_line(&self, line: &[Mistake]) -> bool {
        line.iter().all(|one| {
            self.mistakes
                .iter()
                .any(|it| it.topic == LINE && it.puzzle == one.puzzle)
        })
    }

    /// Marks a line in place of any other move in its positions, or unmarks it.
    pub(super) fn mark_line(&mut self, line: Vec<Mistake>, is_on: bool) {
        self.mistakes.retain(|it| {
            line.iter()
                .all(|one| !one.is_same(it) || is_on && it.puzzle == one.puzzle)
        });
        if is_on {
            self.add(line);
        }
    }

    /// Sends a mistake to the back of the queue.
    pub(crate) fn note_set(&mut self, mistake: &Mistake, now: u64) {
        let latest = self
            .mistakes
            .iter()
            .map(|it| it.seen)
            .max()
            .unwrap_or_default();
        if let Some(kept) = self.mistakes.iter_mut().find(|it| it.is_same(mistake)) {
            kept.seen = now.max(latest.saturating_add(1));
        }
    }

    /// Notes the first try at a mistake. Solving it ahead of its time proves nothing.
    pub(crate) fn note_try(&mut self, mistake: &Mistake, solved: bool, now: u64) {
        let Some(index) = self.mistakes.iter().position(|it| it.is_same(mistake)) else {
            return;
        };
        let kept = &mut self.mistakes[index];
        match RESTS.get(kept.streak) {
            _ if !solved => (kept.streak, kept.due) = (0, now),
            _ if kept.due > now => {}
            Some(rest) => (kept.streak, kept.due) = (kept.streak + 1, now + rest),
            None => _ = self.mistakes.remove(index),
        }
    }

    pub(crate) fn note_endgame(&mut self, solved: bool) {
        self.solved = self.solved.saturating_add(solved.into());
        self.streak = if solved {
            self.streak.saturating_add(1)
        } else {
            0
        };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

/// Every player's book. Changes are made to the file as it is then, so two windows can share it.
#[derive(Resource, Default)]
pub(crate) struct Books {
    all: File,
    blank: Book,
    /// The id and the name of the profile that is playing.
    owner: (String, String),
    edits: Vec<Box<dyn FnOnce(&mut Book) + Send + Sync>>,
}

impl Books {
    pub(crate) fn current(&self) -> &Book {
        self.all.players.get(&self.owner.0).unwrap_or(&self.blank)
    }

    pub(crate) fn owner_name(&self) -> &str {
        &self.owner.1
    }

    pub(super) fn is_settled(&self) -> bool {
        self.edits.is_empty()
    }

    pub(crate) fn owner_id(&self) -> &str {
        &self.owner.0
    }

    /// Changes the current player's book, by the next frame.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Book) + Send + Sync + 'static) {
        self.edits.push(Box::new(change));
    }

    /// Keeps the worst errors among some decisions of a game, and tells how many those are.
    pub(crate) fn collect<'a>(
        &mut self,
        game: &Game,
        decisions: impl IntoIterator<Item = &'a Decision>,
    ) -> usize {
        let mut decisions: Vec<_> = decisions.into_iter().collect();
        decisions.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let mistake = |decision: &Decision| {
            Some(Mistake::new(
                &Puzzle::from_error(game, decision)?,
                &decision.played,
                reasons::topic(decision),
            ))
        };
        let mistakes: Vec<_> = decisions
            .into_iter()
            .filter_map(mistake)
            .take(FROM_A_GAME)
            .collect();
        let count = mistakes.len();
        if count > 0 {
            self.edit(|book| book.add(mistakes));
        }
        count
    }
}

fn keep(
    mut clashes: MessageReader<Clashed>,
    mut books: ResMut<Books>,
    mut stores: ParamSet<(Profiles, ResMut<Vault>)>,
) {
    let (books, mut profiles) = (&mut *books, stores.p0());
    let owner = match books.edits.is_empty() {
        true => profiles.current(),
        false => profiles.current_stored(),
    };
    if (&owner.id, &owner.name) != (&books.owner.0, &books.owner.1) {
        books.owner = (owner.id.clone(), owner.name.clone());
    }
    if clashes.read().filter(|clash| clash.key == FILE).count() > 0 {
        let unsaved = books.current().mistakes.clone();
        books.edit(|book| book.add(unsaved));
    }
    if books.edits.is_empty() {
        return;
    }
    let mut vault = stores.p1();
    if let Some(stored) = vault.load(FILE) {
        books.all = stored;
    }
    let book = books.all.players.entry(books.owner.0.clone()).or_default();
    books.edits.drain(..).for_each(|edit| edit(book));
    vault.save(FILE, &books.all);
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const DAY: u64 = 24 * 3600;

    fn mistake(number: usize) -> Mistake {
        Mistake {
            puzzle: json!({ "record": number }),
            played: String::new(),
            topic: String::new(),
            streak: 0,
            due: 0,
            seen: 0,
        }
    }

    #[test]
    fn a_mistake_comes_back_until_it_is_solved_three_times_on_different_days() {
        let (mut book, it) = (Book::default(), mistake(0));
        book.add(vec![it.clone(), it.clone()]);
        let mut try_on = |day: u64, solved| {
            book.note_try(&it, solved, day * DAY);
            (
                book.mistakes.len(),
                book.due(day * DAY),
                book.due((day + 1) * DAY),
            )
        };
        assert_eq!(try_on(1, true), (1, 0, 1));
        assert_eq!(try_on(1, true), (1, 0, 1), "twice in a day counts once");
        assert_eq!(try_on(2, false), (1, 1, 1));
        assert_eq!(try_on(2, true), (1, 0, 1));
        assert_eq!(try_on(3, true), (1, 0, 0));
        assert_eq!(try_on(10, true), (0, 0, 0));
    }

    #[test]
    fn the_queue_goes_round_and_the_oldest_give_way() {
        let mut book = Book::default();
        book.add((0..=KEPT).map(mistake).collect());
        for expected in (1..=KEPT).chain([1]) {
            let next = book.queue(5)[0].clone();
            assert!(next.is_same(&mistake(expected)));
            assert!(next.puzzle().is_none());
            book.note_set(&next, 5);
        }
    }
}
