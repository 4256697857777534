//! What must hold whatever the monkey has done.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{self, Board, Phase};
use tabuleiro_rules::{Actor, Position, Rules, Side};

use super::{Monkey, PROMPT};
use crate::base::{Command, Screen, Stored, Tasks, Words, t};
use crate::features::coach::tutor::Tutor;
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::scene::checkers::Checker;
use crate::games::backgammon::scene::cube::DoublingCube;
use crate::games::backgammon::scene::dice::Die;
use crate::play::{Hold, Marks, Player, Purpose, Sketch};
use crate::tests::backgammon::player::top_face;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::ui::Focus;

/// Half a minute of the game's time, which is longer than any animation or pause.
const MOST_FRAMES: usize = 300;

impl Monkey {
    pub(super) fn check(&mut self) {
        self.driver.app.insert_resource(Tasks(PROMPT));
        let hand = self.pick(&[Hand::Keyboard, Hand::Gamepad]);
        let driver = &mut self.driver;
        // The last input may have asked for a page that has yet to open.
        driver.frames(2);
        close_pages(driver, hand);
        await_automatic_action(driver);
        await_rest(driver);
        assert!(!driver.widgets().0.is_empty(), "nothing can be pressed");
        let compared = compare_scene_with_rules(driver);
        self.tour.note_check(compared);
    }
}

#[track_caller]
fn within_frames(driver: &mut Driver, what: &str, mut done: impl FnMut(&mut Driver) -> bool) {
    let succeeded = (0..MOST_FRAMES).any(|_| {
        driver.frames(1);
        done(driver)
    });
    assert!(
        succeeded,
        "stuck, waiting for {what}: {}",
        situation(driver)
    );
}

fn situation(driver: &mut Driver) -> String {
    let (settled, held) = (driver.is_settled(), driver.resource::<Hold>().0);
    let labels: Vec<_> = driver.widgets().0.into_iter().map(|it| it.label).collect();
    let game = driver.session().to_json();
    format!("settled {settled}, held {held}, offering {labels:?}, in {game}")
}

fn close_pages(driver: &mut Driver, hand: Hand) {
    within_frames(driver, "Back to close every page", |driver| {
        let open = driver.resource::<Focus>().has_page();
        if open {
            driver.give(hand, Command::Back);
        }
        !open
    });
}

/// If it is the turn of the computer or of the dice, they take it once the tutor has been answered.
fn await_automatic_action(driver: &mut Driver) {
    let revision = driver.session().revision();
    within_frames(driver, "the computer or the dice", |driver| {
        let at_table = *driver.resource::<State<Screen>>() == Screen::Table;
        if at_table && driver.resource::<Tutor>().warning().is_some() {
            let answer = t!(driver.resource::<Words>(), "coach-play-on");
            driver.choose(Hand::Mouse, &answer);
        }
        let session = driver.session();
        let live = at_table && driver.purpose() == Purpose::Play && !session.is_browsing();
        let between_games = (session.position().as_backgammon())
            .is_some_and(|position| position.phase() == Phase::BetweenGames);
        let due = match session.position().actor() {
            Some(Actor::Seat(seat)) => session.player(seat) != Player::Person && !between_games,
            // The players may have asked to roll for themselves.
            Some(Actor::Chance) => session.papers().dice.source == default(),
            None => false,
        };
        !live || !due || session.revision() != revision
    });
}

/// Waits until one position has stood for two frames with nothing moving.
fn await_rest(driver: &mut Driver) {
    let mut before = None;
    within_frames(driver, "the pieces to come to rest", |driver| {
        let now = driver.is_settled().then(|| driver.session().revision());
        std::mem::replace(&mut before, now) == now && now.is_some()
    });
}

/// Tells what it has compared. An editor shows its own sketch, and no position.
fn compare_scene_with_rules(driver: &mut Driver) -> &'static str {
    let session = driver.session().clone();
    match session.position() {
        _ if driver.purpose() == Purpose::Editor => "an editor",
        Position::Disc(_) => {
            driver.assert_discs_match_rules_now();
            "discs"
        }
        Position::Backgammon(position) => {
            let sketched = match driver.resource::<Marks>().sketch {
                Some(Sketch::Checkers(board, _)) => Some(board),
                _ => None,
            };
            let draft = driver.resource::<Entry>().draft().map(|it| *it.board());
            let board = sketched.or(draft);
            compare_checkers(driver, &board.unwrap_or(*position.board()));
            if driver.purpose().is_free_play() {
                compare_dice_and_cube(driver, position);
            }
            "checkers"
        }
    }
}

fn compare_checkers(driver: &mut Driver, board: &Board) {
    if driver.resource::<Entry>().selected().is_none() {
        return driver.assert_checkers(board);
    }
    // One is picked up, and so not at rest in its place.
    let mut counts = [[0; 26]; 2];
    for (checker, _) in driver.all::<Checker>() {
        counts[checker.side.index()][usize::from(checker.place)] += 1;
    }
    assert_eq!(counts, Side::BOTH.map(|side| *board.counts(side)));
}

fn compare_dice_and_cube(driver: &mut Driver, position: &backgammon::Position) {
    if let Phase::Moving(roll) = position.phase() {
        let dice = driver.all::<Die>().into_iter();
        let mut faces: Vec<_> = dice.map(|(_, pose)| top_face(pose)).collect();
        faces.sort_unstable();
        assert_eq!(
            (faces.first(), faces.last()),
            (Some(&roll.low()), Some(&roll.high()))
        );
    }
    for (cube, _) in driver.all::<DoublingCube>() {
        let offered = (position.phase() == Phase::Doubled).then(|| 2 * position.cube().value);
        assert_eq!(cube.face, offered.unwrap_or(position.cube().face()));
    }
}
