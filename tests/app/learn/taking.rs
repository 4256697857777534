//! Taking lessons in the real app.

use tabuleiro_platform::Store;
use tabuleiro_rules::{Action, Side, backgammon};

use crate::base::{Command, Words};
use crate::features::curriculum::lessons;
use crate::features::lessons::class::{Class, Classroom, Remark, Stage};
use crate::features::profiles::roster::Roster;
use crate::play::{Highlight, Marks, Orders, Purpose, Shelf, Spot};
use crate::tests::driver::Driver;
use crate::tests::driver::Heard;
use crate::tests::hands::Hand;
use crate::tests::squares::square;

impl Driver {
    fn class(&self) -> &Class {
        self.resource::<Classroom>().0.as_ref().unwrap()
    }

    /// Runs until the teacher waits for the learner.
    #[track_caller]
    fn await_teacher(&mut self) {
        self.frames(2);
        self.until("the teacher", |driver| {
            !matches!(driver.class().stage, Stage::LeadingIn | Stage::Replying(_))
        });
        self.frames(3);
    }

    fn open_lesson(&mut self, id: &str, step: usize) {
        let lesson = lessons().iter().find(|lesson| lesson.id == id).unwrap();
        let class = Class::begin(lesson, step, &mut self.resource_mut::<Orders>());
        self.resource_mut::<Classroom>().0 = Some(class);
        self.await_teacher();
    }

    /// Presses the panel's button: a gamepad must have been led to it.
    #[track_caller]
    fn go_on(&mut self, hand: Hand, label: &str) {
        if hand.points() {
            self.choose(hand, label);
        } else {
            let (widgets, focused) = self.widgets();
            assert_eq!(
                focused.map(|index| widgets[index].label.as_str()),
                Some(label)
            );
            self.give(hand, Command::Confirm);
        }
        self.await_teacher();
    }

    /// Makes the right move.
    #[track_caller]
    fn solve_task(&mut self, hand: Hand) {
        let (task, ply) = (self.class().task(), self.session().game().ply());
        match task.solution(self.session().position()).unwrap() {
            Action::Disc(action) => self.play_action(hand, action),
            Action::Backgammon(backgammon::Action::Double) => self.choose(hand, "Double"),
            Action::Backgammon(backgammon::Action::Take) => self.choose(hand, "Take"),
            Action::Backgammon(backgammon::Action::Drop) => self.choose(hand, "Drop"),
            Action::Backgammon(play) => self.enter_play(hand, &play.to_string()),
        }
        self.await_teacher();
        assert!(
            self.session().game().ply() > ply,
            "{} took no move",
            task.ask
        );
    }

    /// Solves steps until that one is on the table, or the lesson is over.
    #[track_caller]
    fn learn_until(&mut self, hand: Hand, step: usize) {
        self.await_teacher();
        while self.class().step < step {
            match self.class().stage {
                Stage::Finished => return,
                Stage::Asking => self.solve_task(hand),
                _ => self.go_on(hand, "Next"),
            }
        }
    }

    #[track_caller]
    fn assert_teacher_says(&self, part: &str) {
        let Some(Remark::Explanation { text, .. }) = &self.class().remark else {
            panic!("the teacher says nothing");
        };
        let text = self.resource::<Words>().say(text);
        assert!(text.contains(part), "{text}");
    }

    fn is_lit(&self, name: &str, highlight: Highlight) -> bool {
        let lit = &self.resource::<Marks>().spots;
        lit.contains(&(Spot::Square(square(name)), highlight))
    }
}

#[test]
fn a_first_launch_leads_through_the_first_lesson_which_survives_a_restart() {
    let store = Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    assert!(driver.offers("New game") && driver.offers("Quick game"));
    driver.choose(Hand::Mouse, "Learn to play");
    driver.learn_until(Hand::Mouse, 3);
    driver.await_saving();

    let mut driver = Driver::with_store(store);
    driver.give(Hand::Gamepad, Command::Confirm);
    assert_eq!(driver.class().step, 3);
    driver.learn_until(Hand::Gamepad, usize::MAX);
    let heard = &driver.resource::<Heard>().0;
    assert!(
        heard.iter().any(|it| it.contains("New medal: First steps")),
        "{heard:?}"
    );
    assert!(driver.resource::<Shelf>().latest().is_none());
    driver.go_on(Hand::Gamepad, "Next lesson");
    assert_eq!(driver.class().lesson.id, "strategy");
}

#[test]
fn a_quick_game_is_one_click_away_and_waits_on_the_shelf_during_a_lesson() {
    let mut driver = Driver::new();
    driver.choose(Hand::Touch, "Quick game");
    driver.await_turn();
    driver.play_square(Hand::Touch, square("f5"));
    driver.await_turn();
    let moves = driver.moves();
    assert_eq!(
        (driver.purpose(), driver.session().game().ply()),
        (Purpose::Play, 2)
    );
    for label in ["Menu", "Main menu", "Lessons", "Black Hole"] {
        driver.choose(Hand::Touch, label);
    }
    driver.await_teacher();
    assert!(driver.is_lit("f4", Highlight::Look));
    for label in ["Menu", "Main menu", "Continue"] {
        assert!(!driver.offers("Quick game"));
        driver.choose(Hand::Touch, label);
    }
    assert_eq!(driver.moves(), moves);
    assert!(
        driver.resource::<Classroom>().0.is_none() && driver.resource::<Marks>().spots.is_empty()
    );
}

#[test]
fn each_wrong_try_is_explained_and_can_be_tried_again() {
    let mut driver = Driver::new();
    driver.open_lesson("reversi", 1);
    for (name, reason) in [("f2", "gap on c2"), ("e4", "open end"), ("c7", "is taken")] {
        driver.play_square(Hand::Mouse, square(name));
        driver.assert_teacher_says(reason);
        assert!(driver.is_lit(name, Highlight::Bad));
    }
    driver.choose(Hand::Mouse, "Show me");
    assert!(driver.is_lit("f7", Highlight::Good));

    driver.open_lesson("strategy", 0);
    driver.play_square(Hand::Gamepad, square("g2"));
    driver.await_teacher();
    driver.assert_teacher_says("straight to h1");
    // Neither the board nor the keys for the history change what is being explained.
    driver.play_square(Hand::Mouse, square("h3"));
    for command in [Command::Undo, Command::Earlier, Command::Hint] {
        driver.give(Hand::Keyboard, command);
    }
    assert_eq!(driver.moves(), "g2 h1");
    driver.go_on(Hand::Mouse, "Try again");
    assert_eq!(driver.moves(), "");
    driver.assert_discs_match_rules();
    assert!(driver.resource::<Roster>().profiles[0].steps.is_empty());

    driver.resize(390.0, 780.0);
    driver.open_lesson("backgammon-contact", 0);
    driver.choose(Hand::Touch, "Show me");
    let lit = &driver.resource::<Marks>().spots;
    let points = [16, 21, 24].map(|point| Spot::Point(Side::First, point));
    assert!(lit.iter().map(|(spot, _)| *spot).eq(points));
    driver.move_checker(Hand::Mouse, 24, 19);
    driver.assert_teacher_says("play the 3 first");
    driver.settle();
    driver.enter_play(Hand::Mouse, "13/8,13/10");
    driver.await_teacher();
    driver.assert_teacher_says("did not get to 16");
    driver.go_on(Hand::Mouse, "Try again");
    driver.solve_task(Hand::Mouse);
    driver.assert_teacher_says("jump over");
}

/// Takes every other lesson after the first, on a phone by touch or on a desktop by gamepad.
fn take_lessons(hand: Hand, first: usize) {
    let mut driver = Driver::new();
    if hand == Hand::Touch {
        driver.resize(390.0, 780.0);
    }
    for lesson in lessons().iter().skip(first).step_by(2) {
        driver.open_lesson(&lesson.id, 0);
        driver.learn_until(hand, usize::MAX);
        assert_eq!(
            lesson.next_for(&driver.resource::<Roster>().profiles[0].steps),
            None
        );
    }
    driver.choose(hand, "Play a game");
    assert_eq!(driver.purpose(), Purpose::Play);
}

#[test]
fn lessons_can_be_taken_by_touch() {
    take_lessons(Hand::Touch, 1);
}

#[test]
fn lessons_can_be_taken_by_gamepad() {
    take_lessons(Hand::Gamepad, 2);
}
