//! Animation speed and reduced motion.

use bevy::prelude::*;
use tabuleiro_engine::Level;

use crate::base::{Command, Settings, Speed};
use crate::games::discs::pieces::OnBoard;
use crate::scene::Toss;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::tests::reversi::computer;
use crate::tests::squares::square;

/// The frames from a move until the pass that it forces, which waits for its flips and a pause.
fn frames_to_pass(driver: &mut Driver, speed: Speed) -> usize {
    driver.resource_mut::<Settings>().speed = speed;
    driver.start("reversi", &[], "d3 c3 b3 b2 f5 a3 a1");
    driver.settle();
    driver.play_square(Hand::Mouse, square("c1"));
    let passed = |_: &usize| {
        driver.frames(1);
        driver.moves().ends_with("pass")
    };
    (1..100).find(passed).unwrap()
}

#[test]
fn speed_shortens_animations_and_the_pauses_after_them() {
    let mut driver = Driver::new();
    let speeds = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Fastest];
    let frames = speeds.map(|speed| frames_to_pass(&mut driver, speed));
    assert!(
        frames.is_sorted_by(|slower, faster| slower > faster),
        "{frames:?}"
    );
}

#[test]
fn with_reduced_motion_no_piece_is_ever_seen_off_its_square_and_no_die_is_thrown() {
    let mut driver = Driver::new();
    driver.resource_mut::<Settings>().reduced_motion = Some(true);
    for game in ["reversi", "desdemona", "acoso", "backgammon"] {
        driver.start(game, &[computer(Level::Easy); 2], "");
        driver.until("some moves", |driver| {
            assert!(driver.all::<OnBoard>().iter().all(|(_, pose)| {
                pose.translation.y < 0.4
                    && pose.rotation == Quat::IDENTITY
                    && pose.scale == Vec3::ONE
            }));
            let world = driver.app.world_mut();
            assert_eq!(world.query::<&Toss>().iter(world).count(), 0);
            driver.session().game().ply() > 8 || driver.session().is_finished()
        });
    }
}

#[test]
fn with_reduced_motion_the_camera_cuts_to_its_new_place() {
    let mut driver = Driver::playing("reversi", &[], "");
    driver.resource_mut::<Settings>().reduced_motion = Some(true);
    driver.give(Hand::Keyboard, Command::TopView);
    let (_, pose) = driver.all::<Camera>()[0];
    assert!(pose.forward().distance(Vec3::NEG_Y) < 1e-4);
}
