//! The list of lessons, and the offers of one at a first launch and after a loss.

use bevy::prelude::*;
use tabuleiro_rules::Setup;

use super::class::{Class, Classroom};
use crate::base::{Words, t};
use crate::features::curriculum::{Course, Lesson, lessons};
use crate::features::profiles::{Award, Profile, Profiles};
use crate::play::{Orders, Purpose, Shelf};
use crate::shell::hud;
use crate::shell::menus::{PAUSE, TITLE};
use crate::shell::new_game::NewGame;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, entry, icon};

pub(crate) const LESSONS: Page = Page::new("learn-lessons");

pub(super) fn plugin(app: &mut App) {
    app.add_section(TITLE, -10, welcome)
        .add_section(TITLE, 20, entry(LESSONS, icon::GRADUATION_CAP))
        .add_section(PAUSE, 5, in_a_lesson)
        .add_section(LESSONS, 0, list);
    app.sections_if(in_state(Purpose::Play).and_then(not(hud::is_pending)))
        .add(hud::STATUS, 31, after_a_setback);
}

impl Classroom {
    /// Starts a lesson where the learner left it, or anew if they have finished it.
    pub(crate) fn open(&mut self, lesson: &'static Lesson, learner: &Profile, orders: &mut Orders) {
        let step = lesson.next_for(&learner.steps).unwrap_or(0);
        self.0 = Some(Class::begin(lesson, step, orders));
    }
}

fn welcome(
    InMut(ui): InMut<Ui>,
    (words, shelf, profiles): (Res<Words>, Res<Shelf>, Profiles),
    (mut classroom, mut orders): (ResMut<Classroom>, ResMut<Orders>),
    mut requests: MessageWriter<NewGame>,
) {
    if shelf.latest().is_some() {
        return;
    }
    let first = &lessons()[0];
    let unlearnt = first.next_for(&profiles.current().steps).is_some();
    let learn = Button::new(t!(words, "learn-to-play"))
        .icon(icon::HAND)
        .detail(t!(words, &first.title));
    if unlearnt && learn.primary(true).show(ui) {
        classroom.open(first, profiles.current(), &mut orders);
    }
    let play = Button::new(t!(words, "learn-quick-game"))
        .icon(icon::ZAP)
        .detail(t!(words, "learn-quick-game-about"));
    if play.primary(!unlearnt).show(ui) {
        requests.write(NewGame::Quick(Setup::default()));
    }
}

/// The next step is a lesson in that game, or once they are all done, the review.
fn after_a_setback(
    InMut(ui): InMut<Ui>,
    (words, award, profiles): (Res<Words>, Res<Award>, Profiles),
    (mut classroom, mut orders): (ResMut<Classroom>, ResMut<Orders>),
) {
    let Award::Setback(game) = &*award else {
        return;
    };
    let learner = profiles.current();
    let is_due =
        |lesson: &&Lesson| lesson.game == *game && lesson.next_for(&learner.steps).is_some();
    let Some(lesson) = lessons().iter().find(is_due) else {
        return widgets::caption(ui, &t!(words, "learn-from-review"));
    };
    let label = t!(words, "learn-next-step", lesson = t!(words, &lesson.title));
    if Button::new(label).icon(icon::GRADUATION_CAP).show(ui) {
        classroom.open(lesson, learner, &mut orders);
    }
}

fn in_a_lesson(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut classroom, mut orders, mut focus): (ResMut<Classroom>, ResMut<Orders>, ResMut<Focus>),
) {
    let Some(class) = &mut classroom.0 else {
        return;
    };
    let back = Button::new(t!(words, "learn-previous")).icon(icon::ARROW_LEFT);
    if class.step > 0 && back.show(ui) {
        *class = Class::begin(class.lesson, class.step - 1, &mut orders);
    }
    if Button::new(t!(words, LESSONS.title))
        .icon(icon::GRADUATION_CAP)
        .show(ui)
    {
        focus.open(LESSONS);
    }
}

fn list(
    InMut(ui): InMut<Ui>,
    (words, profiles): (Res<Words>, Profiles),
    (mut classroom, mut orders): (ResMut<Classroom>, ResMut<Orders>),
) {
    let learner = profiles.current();
    let due = lessons()
        .iter()
        .find(|lesson| lesson.next_for(&learner.steps).is_some());
    for course in Course::ALL {
        widgets::heading(ui, &words.say(&course.name()));
        for lesson in lessons().iter().filter(|lesson| lesson.course() == course) {
            let (solved, all) = (lesson.solved_by(&learner.steps), lesson.steps.len());
            let (icon, detail) = match solved {
                0 => (icon::BOOK_OPEN, t!(words, &lesson.about)),
                _ if solved == all => (icon::CIRCLE_CHECK, t!(words, &lesson.about)),
                _ => (
                    icon::PLAY,
                    t!(words, "learn-progress", solved = solved, all = all),
                ),
            };
            let button = Button::new(t!(words, &lesson.title))
                .icon(icon)
                .detail(detail);
            if button
                .primary(due.is_some_and(|due| due.id == lesson.id))
                .show(ui)
            {
                classroom.open(lesson, learner, &mut orders);
            }
        }
    }
}
