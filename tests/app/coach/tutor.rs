//! The tutor's warning, and both answers to it.

use super::*;
use crate::features::coach::puzzles::Books;
use crate::features::coach::tutor::Tutor;

const SWITCH: &str = "Tutor: warn me of blunders";

impl Driver {
    fn hire_tutor(&mut self, hand: Hand) {
        self.ask_coach(hand, SWITCH);
        self.resource_mut::<ui::Focus>().close_all();
        self.frames(2);
    }

    /// Waits until the tutor has made up its mind, and tells whether it warns.
    fn await_tutor(&mut self) -> bool {
        self.frames(1);
        self.until("the tutor", |driver| {
            let tutor = driver.resource::<Tutor>();
            !tutor.is_busy() || tutor.warning().is_some()
        });
        self.frames(40);
        self.resource::<Tutor>().warning().is_some()
    }
}

#[test]
fn a_blunder_stops_play_until_it_is_taken_back_or_stands() {
    let (before, blunder) = CORNER_GIVEN.rsplit_once(' ').unwrap();
    for hand in HANDS {
        let mut driver = Driver::playing("reversi", &as_second(), before);
        driver.hire_tutor(hand);
        driver.play_square(hand, blunder.parse().unwrap());
        assert!(driver.await_tutor());
        assert_eq!(driver.moves(), CORNER_GIVEN, "the computer waits");
        assert_eq!(driver.lit(Highlight::Look), ["a1"]);
        assert!(driver.lit(Highlight::Good).is_empty());

        driver.choose(hand, "Take it back");
        assert_eq!(
            (driver.moves().as_str(), driver.session().undos),
            (before, 1)
        );
        driver.settle();
        driver.play_square(hand, blunder.parse().unwrap());
        assert!(driver.await_tutor());
        driver.choose(hand, "Play on");
        driver.await_turn();
        assert_eq!(driver.session().game().ply(), 9);
        assert_eq!(driver.resource::<Books>().current().mistakes.len(), 1);
    }
}

#[test]
fn a_screen_reader_hears_the_warning_once_and_nothing_after_it() {
    let (before, blunder) = CORNER_GIVEN.rsplit_once(' ').unwrap();
    let mut driver = Driver::playing("reversi", &as_second(), before);
    driver.hire_tutor(Hand::Mouse);
    driver.play_square(Hand::Mouse, blunder.parse().unwrap());
    assert!(driver.await_tutor());
    let heard = &driver.resource::<Heard>().0;
    let first = heard.iter().position(|it| it.starts_with("Are you sure?"));
    assert_eq!(first, Some(heard.len() - 1), "{heard:?}");
    assert!(heard.last().unwrap().contains("the corner a1"), "{heard:?}");
}

#[test]
fn it_is_off_until_asked_for_and_silent_on_a_sound_move() {
    let (before, blunder) = CORNER_GIVEN.rsplit_once(' ').unwrap();
    let mut driver = Driver::playing("reversi", &as_second(), before);
    driver.play_square(Hand::Mouse, blunder.parse().unwrap());
    assert!(!driver.await_tutor());

    driver.hire_tutor(Hand::Mouse);
    driver.start("reversi", &as_second(), "f5");
    driver.play_square(Hand::Mouse, "d6".parse().unwrap());
    assert!(!driver.await_tutor());
    driver.await_turn();
    assert_eq!(driver.session().game().ply(), 3);
}

#[test]
fn a_missed_double_is_caught_before_the_dice_show() {
    let mut driver = Driver::new();
    driver.start_backgammon(last_roll(), &as_second(), "");
    driver.hire_tutor(Hand::Mouse);
    driver.choose(Hand::Mouse, "Roll");
    assert!(driver.await_tutor());
    assert_eq!(driver.moves(), "roll");
    driver.choose(Hand::Mouse, "Take it back");
    assert!(driver.backgammon().may_double());
    assert!(!driver.session().papers().dice.assisted);
}

#[test]
fn a_warning_is_given_again_after_a_restart_until_it_is_answered() {
    let (before, blunder) = CORNER_GIVEN.rsplit_once(' ').unwrap();
    let store = tabuleiro_platform::Store::in_memory();
    let mut driver = Driver::with_store(store.clone());
    driver.start("reversi", &[], before);
    driver.hire_tutor(Hand::Mouse);
    driver.play_square(Hand::Mouse, blunder.parse().unwrap());
    assert!(driver.await_tutor());
    let mut driver = driver.restarted(&store);
    assert!(driver.await_tutor());
    driver.choose(Hand::Mouse, "Play on");
    assert!(!driver.restarted(&store).await_tutor());
}

#[test]
fn a_wrong_drop_is_booked_only_if_it_stands() {
    use crate::features::profiles::roster::Roster;

    let mut driver = Driver::new();
    driver.start("reversi", &[], "");
    driver.hire_tutor(Hand::Mouse);
    driver.challenge("backgammon", Level::Easy, "dice:31 8/5,6/5 double");
    let booked = |driver: &Driver| driver.resource::<Roster>().profiles[0].games.len();
    for (answer, games) in [("Take it back", 0), ("Play on", 1)] {
        driver.feed("drop");
        assert!(driver.await_tutor());
        assert_eq!(booked(&driver), 0);
        driver.choose(Hand::Mouse, answer);
        assert_eq!(booked(&driver), games);
    }
}
