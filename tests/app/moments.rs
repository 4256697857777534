//! The end of a game: the score and the result keep step with the table, and flourishes can be skipped.

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use tabuleiro_engine::Level;
use tabuleiro_rules::disc::Piece;
use tabuleiro_rules::{Ending, Game, Rules, Side};

use super::driver::Driver;
use super::hands::Hand;
use super::reversi::computer;
use crate::base::{Command, Settings, Words};
use crate::games::discs::finale::Finale;
use crate::games::discs::markers::Marker;
use crate::games::discs::pieces::OnBoard;
use crate::games::discs::shown::Thing;
use crate::games::discs::tally::Tally;
use crate::play::Purpose;
use crate::shell::hud::banner::Banners;

/// The shortest game of Reversi, which Black wins 13 to 0.
const WIN: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

impl Driver {
    pub(crate) fn banner(&self) -> Option<String> {
        let shown = self.resource::<Banners>().shown();
        shown.map(|title| self.resource::<Words>().say(title))
    }

    /// The banners from now until the table has been quiet for a second.
    pub(crate) fn banners(&mut self) -> Vec<String> {
        let (mut all, mut quiet) = (Vec::new(), 0);
        while quiet < 10 {
            self.frames(1);
            all.extend(self.banner());
            quiet = (quiet + 1) * usize::from(self.banner().is_none() && self.is_settled());
        }
        all.dedup();
        all
    }

    fn is_in_finale(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Finale>().iter(world).next().is_some()
    }
}

/// Two people have just made the last move of a random game that ends in this way.
fn just_ended(name: &str, ending: Ending) -> Driver {
    let random_game = |seed| {
        let (mut game, mut rng) = (
            Game::new(name.parse().unwrap()),
            ChaCha12Rng::seed_from_u64(seed),
        );
        while let Some(&action) = game.position().legal_actions().choose(&mut rng) {
            game.play(action).unwrap();
        }
        game
    };
    let ends_so = |game: &Game| {
        game.position()
            .outcome()
            .is_some_and(|it| it.ending == ending)
    };
    let text = (0..200).map(random_game).find(ends_so).unwrap().to_text();
    let (most, last) = text.rsplit_once(' ').unwrap();
    let mut driver = Driver::playing(name, &[], most);
    driver.settle();
    driver.feed(last);
    driver
}

#[test]
fn the_score_follows_the_flips() {
    let mut driver = Driver::playing("reversi", &[], "e6 f4 e3 f6 g5 d6 e7 f5");
    driver.settle();
    driver.feed("c5");
    let mut scores = Vec::new();
    while scores.last() != Some(&[13, 0]) {
        assert!(!driver.offers("Rematch"));
        scores.extend(driver.resource::<Tally>().0);
        driver.frames(1);
    }
    scores.dedup();
    assert_eq!(
        scores[..2],
        [[7, 5], [8, 5]],
        "the disc lands before any turns"
    );
    assert!(scores.len() > 3, "{scores:?}");
}

#[test]
fn the_discs_are_counted_out_side_against_side_and_put_back() {
    let mut driver = just_ended("reversi", Ending::Finished);
    let usual = driver.all::<Camera>()[0].1;
    let (mut was_sorted, mut has_turned, mut least) = (false, false, u32::MAX);
    while driver.is_in_finale() {
        assert!(!driver.offers("Rematch") && driver.banner().is_none());
        let mut discs = driver.all::<OnBoard>();
        discs.sort_by_key(|(_, pose)| {
            [pose.translation.z, pose.translation.x].map(|it| it.floor() as i32)
        });
        was_sorted |=
            discs.is_sorted_by_key(|it| it.0.thing == Thing::Piece(Piece::Disc(Side::Second)));
        has_turned |= driver.all::<Camera>()[0]
            .1
            .rotation
            .angle_between(usual.rotation)
            > 0.2;
        least = least.min(driver.resource::<Tally>().0.unwrap().iter().sum());
        driver.frames(1);
    }
    assert!(was_sorted && has_turned && least < 6);
    assert_eq!(driver.banners().len(), 1);
    driver.assert_discs_match_rules();
    assert_eq!(driver.resource::<Tally>().0, driver.discs().score());
    assert!(driver.offers("Rematch") && driver.all::<Marker>().is_empty());
}

#[test]
fn any_press_or_an_undo_cuts_the_count_short() {
    for hand in [Hand::Mouse, Hand::Touch, Hand::Keyboard, Hand::Gamepad] {
        let mut driver = just_ended("reversi", Ending::Finished);
        driver.frames(20);
        assert!(driver.is_in_finale());
        match hand {
            Hand::Mouse | Hand::Touch => driver.click(hand, Vec2::splat(400.0)),
            Hand::Keyboard => driver.give(hand, Command::Undo),
            Hand::Gamepad => driver.give(hand, Command::Confirm),
        }
        assert!(!driver.is_in_finale() && driver.banners().is_empty());
        driver.assert_discs_match_rules();
        assert_eq!(driver.offers("Rematch"), hand != Hand::Keyboard);
        assert!(driver.told().iter().all(|it| !it.contains("is over")));
    }
}

#[test]
fn a_captured_king_falls() {
    let mut driver = just_ended("acoso", Ending::Captured);
    driver.until("the king to fall", |driver| {
        let is_down = |(on, pose): &(OnBoard, Transform)| {
            matches!(on.thing, Thing::Piece(Piece::King(_))) && pose.up().y < 0.2
        };
        assert!(driver.is_in_finale());
        driver.all::<OnBoard>().iter().any(is_down)
    });
    assert_eq!(driver.banners().len(), 1);
    driver.assert_discs_match_rules();
}

#[test]
fn a_gammon_a_match_and_a_medal_have_banners_in_turn() {
    let mut driver = Driver::new();
    let gammon = "dice:31 8/5,6/5 resign:2:gammon";
    driver.challenge("backgammon+match-3", Level::Easy, gammon);
    driver.settle();
    driver.feed("accept");
    let banners = driver.banners();
    assert!(
        matches!(&banners[..], [first, medal] if first == "Gammon!" && medal.contains("medal")),
        "{banners:?}"
    );
    driver.feed(&format!("next {gammon} accept"));
    assert_eq!(driver.banners()[0], "Game and match");
}

#[test]
fn reduced_motion_leaves_the_flourishes_out_but_not_the_news() {
    let mut driver = Driver::new();
    driver.resource_mut::<Settings>().reduced_motion = Some(true);
    driver.challenge("reversi", Level::Easy, WIN);
    assert!(!driver.is_in_finale() && driver.banners().is_empty());
    driver.assert_told("New medal");
    assert!(driver.offers("Rematch"));
}

#[test]
fn a_beginner_who_loses_is_offered_a_lesson_and_no_sums() {
    let mut driver = Driver::new();
    let session = super::driver::new_session(default(), vec![computer(Level::Easy)]);
    driver.show(session, Purpose::Play);
    driver.feed(WIN);
    driver.settle();
    let labels: Vec<_> = driver.widgets().0.into_iter().map(|it| it.label).collect();
    assert!(labels.iter().all(|it| !it.contains("points")), "{labels:?}");
    driver.choose(Hand::Mouse, "Lesson: Reversi in six steps");
    driver.frames(2);
    assert_eq!(driver.purpose(), Purpose::Lesson);
}
