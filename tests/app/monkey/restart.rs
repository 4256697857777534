//! What is on the screen survives a restart: the same position, the same question, the same Continue.

use bevy::prelude::*;
use tabuleiro_rules::Game;

use super::Monkey;
use crate::base::{Screen, Words, t};
use crate::features::coach::analysis::Analysis;
use crate::features::coach::puzzles::Trainer;
use crate::features::coach::review::Reviewer;
use crate::features::coach::tutor::Tutor;
use crate::features::lessons::class::{Classroom, Stage};
use crate::games::backgammon::entry::Entry;
use crate::play::{Marks, Purpose, Shelf};
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

impl Driver {
    /// What a restart must keep, unless the table is about to move by itself. A lesson or a puzzle asks its question again.
    pub(crate) fn outlook(&self) -> Option<String> {
        let written = |game: &Game| format!("{}: {}", game.setup().name(), game.to_text());
        let waiting = self.resource::<Shelf>().unfinished();
        let waiting = waiting.map(|it| (it.id, written(it.game())));
        let (session, purpose) = (self.session(), self.purpose());
        let warning = self.resource::<Tutor>().warning().map(|it| it.ply);
        let is_waiting = session.is_browsing()
            || warning.is_some()
            || session.due().seat().is_some() && session.person_to_act().is_some();
        let shown = match (
            purpose,
            &self.resource::<Classroom>().0,
            &self.resource::<Trainer>().attempt,
        ) {
            _ if *self.resource::<State<Screen>>() == Screen::Title => String::new(),
            (Purpose::Lesson, Some(class), _) if !matches!(class.stage, Stage::LeadingIn) => {
                class.task().ask.clone()
            }
            (Purpose::Lesson, _, Some(attempt)) => written(&attempt.puzzle.record.game),
            (Purpose::Editor, ..) => format!("{:?}", self.resource::<Marks>().sketch),
            (Purpose::Play, ..) if is_waiting && session.is_open() => {
                let half_made = self.resource::<Entry>().draft().map(|it| it.moves());
                format!("{}, {half_made:?}, {warning:?}", written(session.game()))
            }
            (Purpose::Analysis, ..) if is_waiting => {
                let coach = (
                    self.resource::<Reviewer>().study().is_some(),
                    self.resource::<Analysis>().is_on,
                );
                format!("{}, {coach:?}", written(session.game()))
            }
            _ => return None,
        };
        Some(format!("{shown}; Continue: {waiting:?}"))
    }
}

impl Monkey {
    pub(super) fn restart(&mut self) {
        self.driver.await_saving();
        let Some(before) = self.driver.outlook() else {
            return;
        };
        let at_table = *self.driver.resource::<State<Screen>>() == Screen::Table;
        let purpose = self.driver.purpose();
        self.driver = Monkey::open(&self.store);
        if at_table && purpose == Purpose::Play {
            let label = t!(self.driver.resource::<Words>(), "continue");
            self.driver.choose(Hand::Mouse, &label);
        }
        let is_same = (0..60).any(|_| {
            self.driver.frames(1);
            self.driver.outlook().as_ref() == Some(&before)
        });
        assert!(is_same, "{before}\nbecame\n{:?}", self.driver.outlook());
        self.tour.note_restart(&if at_table {
            format!("{purpose:?}")
        } else {
            "Title".into()
        });
    }
}
