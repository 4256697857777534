//! The lessons as data, from `assets/lessons`. Every text is the id of a message.

mod judging;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Deserialize;
use tabuleiro_rules::{Game, Setup};

use crate::base::{Phrase, phrase};

pub(crate) use judging::script;

macro_rules! files {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../../assets/lessons/", $name, ".json"))),*]
    };
}

/// Every lesson, in the order in which they are taken.
pub(crate) fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let files = files![
            "reversi",
            "strategy",
            "backgammon-moving",
            "backgammon-contact",
            "backgammon-winning",
            "yin-yang",
            "desdemona",
            "immutables",
            "mapello",
            "black-hole",
            "campana",
            "dominio",
            "acoso"
        ];
        let read = |text| serde_json::from_str(text).expect("a test reads every lesson");
        files.map(read).into()
    });
    &LESSONS
}

/// A group of games, with its lessons and medals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Course {
    #[default]
    Reversi,
    Backgammon,
    Variants,
}

impl Course {
    pub(crate) const ALL: [Course; 3] = [Course::Reversi, Course::Backgammon, Course::Variants];

    pub(crate) fn of(game: &str) -> Course {
        match game {
            "reversi" => Course::Reversi,
            "backgammon" => Course::Backgammon,
            _ => Course::Variants,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        phrase!(match self {
            Course::Reversi => "game-reversi",
            Course::Backgammon => "game-backgammon",
            Course::Variants => "learn-variants",
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// Profiles store this, so it never changes.
    pub id: String,
    /// The name of the game that it teaches.
    pub game: String,
    pub title: String,
    pub about: String,
    pub steps: Vec<Step>,
}

/// One idea.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    /// Profiles store this, so it never changes.
    pub id: String,
    pub title: String,
    pub tasks: Vec<Task>,
}

/// One move for the learner, who has the first seat.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Task {
    /// The board. Without one, play goes on from the task before.
    setup: Option<Setup>,
    /// What has been played on it.
    #[serde(default)]
    moves: String,
    /// What the learner then watches being played, such as a roll.
    #[serde(default)]
    pub lead_in: String,
    pub ask: String,
    /// The squares or points to look at.
    #[serde(default)]
    pub marks: String,
    /// The first that fits a try is taken.
    pub answers: Vec<Answer>,
}

/// What comes of a try.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Answer {
    pub verdict: Verdict,
    /// The tries that it is for; all, if empty. `*` stands for any square or any piece.
    #[serde(default)]
    pub moves: String,
    /// For an illegal try, the broken rules that it is for; all, if empty.
    #[serde(default)]
    pub rules: String,
    /// What is played next, to show why.
    #[serde(default)]
    pub reply: String,
    /// The explanation. A right answer without one leads straight on to the next task.
    pub say: Option<String>,
    #[serde(default)]
    pub marks: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Right,
    /// Legal, but not what was asked for.
    Wrong,
    /// Refused by the rules.
    Illegal,
}

impl Lesson {
    pub(crate) fn course(&self) -> Course {
        Course::of(&self.game)
    }

    /// What a profile stores for a step that is solved.
    pub(crate) fn key(&self, step: &Step) -> String {
        format!("{}/{}", self.id, step.id)
    }

    /// How many of its steps are among those that a profile has solved.
    pub(crate) fn solved_by(&self, steps: &BTreeSet<String>) -> usize {
        let solved = |step: &&Step| steps.contains(&self.key(step));
        self.steps.iter().filter(solved).count()
    }

    /// The first step that a profile has yet to solve.
    pub(crate) fn next_for(&self, steps: &BTreeSet<String>) -> Option<usize> {
        let open = |step| !steps.contains(&self.key(step));
        self.steps.iter().position(open)
    }
}

impl Task {
    /// The game on which it starts, if it has one of its own.
    pub(crate) fn board(&self) -> Option<Game> {
        let mut game = Game::new(self.setup.clone()?);
        game.play_text(&self.moves)
            .expect("a test plays every lesson");
        Some(game)
    }
}
