//! Throws as they are shown, and where their numbers come from.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use tabuleiro_dice::{Arena, Throw};
use tabuleiro_rules::backgammon::{Dice, FairDice, Setup};
use tabuleiro_rules::{Record, Side};

use super::player::top_face;
use crate::base::{Command, Play, Sound};
use crate::games::backgammon::Case;
use crate::games::backgammon::options::Options;
use crate::games::backgammon::scene::dice::Die;
use crate::play::{Purpose, Session};
use crate::scene::Toss;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::ui::Focus;

const OPENING: &str = "dice:31 8/5,6/5";

fn roll(driver: &mut Driver) -> Dice {
    driver.give(Hand::Keyboard, Command::Confirm);
    driver.until("the roll", |it| it.backgammon().dice().is_some());
    driver.backgammon().dice().unwrap()
}

fn is_tossing(driver: &mut Driver) -> Option<bool> {
    let mut tosses = driver.app.world_mut().query::<&Toss>();
    tosses
        .iter(driver.app.world())
        .next()
        .map(Toss::is_released)
}

#[test]
fn a_throw_frame_by_frame_tumbles_sounds_and_rests_in_the_rollers_half() {
    const RATE: usize = 30;
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], OPENING);
    let frame = Duration::from_secs(1) / RATE as u32;
    driver
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    let dice = roll(&mut driver);
    driver.until("the dice to leave the cup", |it| {
        is_tossing(it) == Some(true)
    });

    let mut heard = driver.resource::<Messages<Play>>().get_cursor();
    let (mut sounds, mut frames) = (Vec::new(), Vec::new());
    let poses = |driver: &mut Driver| {
        let mut thrown = driver.all::<Die>();
        thrown.retain(|(_, pose)| pose.scale == Vec3::ONE);
        thrown.sort_by_key(|(die, _)| die.index);
        [thrown[0].1, thrown[1].1]
    };
    while is_tossing(&mut driver).is_some() {
        driver.frames(1);
        frames.push(poses(&mut driver));
        sounds.extend(heard.read(driver.resource()).map(|play: &Play| play.sound));
    }
    assert!(
        (RATE / 2..=RATE * 3 / 2 + 1).contains(&frames.len()),
        "{}",
        frames.len()
    );
    assert!(
        sounds.contains(&Sound::Tumble) && sounds.len() > 3,
        "{sounds:?}"
    );
    let middle = driver.resource::<Case>().dice(Side::Second);
    for (die, face) in dice.faces().into_iter().enumerate() {
        let path: Vec<_> = frames.iter().map(|poses| poses[die]).collect();
        let steps = || path.windows(2).map(|pair| (pair[0], pair[1]));
        assert!(steps().all(|(a, b)| a.translation.distance(b.translation) < 1.0));
        assert!(
            steps()
                .map(|(a, b)| a.rotation.angle_between(b.rotation))
                .sum::<f32>()
                > 4.0
        );
        let rest = path[path.len() - 1];
        assert_eq!(top_face(rest), face);
        assert!(
            (rest.translation - middle)
                .abs()
                .cmplt(Vec3::new(3.0, 0.4, 5.6))
                .all()
        );
    }
}

#[test]
fn dice_still_land_when_no_throw_can_be_simulated() {
    let mut driver = Driver::new();
    let world = driver.app.world_mut();
    let die = world
        .spawn((Transform::default(), Visibility::default()))
        .id();
    let wall_less = Throw {
        arena: Arena {
            min: [0.0; 2],
            max: [4.0; 2],
            wall_height: 0.0,
        },
        obstacles: Vec::new(),
        die_size: 1.0,
        faces: vec![6],
        from: [1.0; 3],
        toward: [0.0; 2],
        seed: 0,
    };
    world
        .entity_mut(die)
        .insert(Toss::new(wall_less, vec![die]));
    driver.settle();
    let rest = *driver.app.world().get::<Transform>(die).unwrap();
    assert_eq!(
        (top_face(rest), rest.translation),
        (6, Vec3::new(2.0, 0.5, 2.0))
    );
}

#[test]
fn undo_does_not_roll_again_and_past_a_roll_marks_the_game() {
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], OPENING);
    let is_assisted = |driver: &Driver| driver.session().papers().dice.assisted;
    driver.choose(Hand::Mouse, "Undo");
    assert!(!is_assisted(&driver));
    driver.enter_play(Hand::Keyboard, "24/21,24/23");
    let first = roll(&mut driver);
    assert_eq!(Some(first), FairDice::new([7; 32]).roll(1));

    // In the middle of the throw.
    driver.choose(Hand::Mouse, "Undo");
    driver.settle();
    assert!(is_assisted(&driver));
    assert_eq!(driver.dice_shown(), [(3, false), (1, false)]);
    driver.enter_play(Hand::Keyboard, "13/10,10/9");
    assert_eq!(roll(&mut driver), first);
}

#[test]
fn a_phrase_is_added_after_the_hash_is_shown_and_the_seed_stays_hidden() {
    let mut driver = Driver::new();
    *driver.resource_mut::<Options>() = serde_json::from_str(r#"{"dice":"phrase"}"#).unwrap();
    driver.start_backgammon(Setup::default(), &[], "");
    assert!(driver.offers("Copy the seed’s hash") && !driver.offers("Copy the seed"));
    driver.fill_field("Your phrase", "olá");
    driver.choose(Hand::Mouse, "Back to the game");
    driver.frames(20);
    assert_eq!(driver.moves(), "");
    driver.choose(Hand::Mouse, "Roll");
    let expected = FairDice::new([7; 32]).with_phrase("olá").roll(0).unwrap();
    assert_eq!(driver.moves(), format!("dice:{expected}"));
    for label in ["Menu", "Check the dice"] {
        driver.choose(Hand::Mouse, label);
    }
    assert!(!driver.offers("Your phrase"));
}

#[test]
fn real_dice_are_entered_and_a_slip_is_undone() {
    let mut driver = Driver::new();
    *driver.resource_mut::<Options>() = serde_json::from_str(r#"{"dice":"real"}"#).unwrap();
    driver.start_backgammon(Setup::default(), &[], "");
    driver.frames(20);
    ["2", "6"]
        .into_iter()
        .for_each(|face| driver.choose(Hand::Gamepad, face));
    assert_eq!(
        (driver.moves().as_str(), driver.backgammon().turn()),
        ("dice:26", Side::Second)
    );
    assert!(
        !driver.resource::<Focus>().is_on_panel(),
        "the checkers come next"
    );
    driver.give(Hand::Gamepad, Command::Undo);
    ["3", "1"]
        .into_iter()
        .for_each(|face| driver.choose(Hand::Gamepad, face));
    driver.enter_play(Hand::Gamepad, "8/5,6/5");
    assert_eq!(driver.moves(), OPENING);
    assert!(driver.session().record().dice.is_none());
    assert!(!driver.session().papers().dice.assisted);
}

#[test]
fn a_shared_game_goes_on_with_new_dice_and_keeps_its_own_hash() {
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], OPENING);
    let mut record: Record = driver.session().record().clone();
    record.dice = record.dice.map(|dice| dice.public());
    let shared = Session::from_record(record.clone(), Vec::new());
    driver.show(shared, Purpose::Analysis);
    driver.settle();
    let rolled = roll(&mut driver);
    let sequel = driver.session().papers().dice.sequel.clone().unwrap();
    assert_eq!(sequel.roll(1), Some(rolled));
    assert_eq!(driver.session().record().dice, record.dice);
}
