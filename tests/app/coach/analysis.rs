//! Each legal move's value.

use tabuleiro_engine::review::Grade;
use tabuleiro_rules::Rules;

use super::*;
use crate::base::Command;
use crate::features::coach::analysis::Analysis;
use crate::features::coach::card::colour;
use crate::games::backgammon::options::Options;
use crate::games::discs::geometry::Geometry;
use crate::games::discs::held::Held;
use crate::games::tags::Tag;
use crate::play::Purpose;

impl Driver {
    #[track_caller]
    pub(super) fn await_tags(&mut self) -> Vec<(Tag, Transform)> {
        self.frames(2);
        self.until("the values", |driver| {
            !driver.resource::<Analysis>().ranking.is_empty()
        });
        self.settle();
        self.all::<Tag>()
    }
}

#[test]
fn each_legal_square_bears_its_value_and_a_game_in_play_never_does() {
    let mut driver = Driver::playing("reversi", &[], "f5 d6 c3");
    driver.ask_coach(Hand::Keyboard, "Analyse this position");
    let tags = driver.await_tags();
    let (geometry, ranking) = (
        *driver.resource::<Geometry>(),
        driver.resource::<Analysis>().ranking.to_vec(),
    );
    assert_eq!(tags.len(), driver.discs().legal_actions().len());
    for (tag, pose) in &tags {
        let square = geometry.square(geometry.place_at(pose.translation).unwrap());
        let ranked = ranking
            .iter()
            .find(|it| it.action.as_disc().unwrap().target() == square)
            .unwrap();
        assert!((tag.worth.text.parse::<f32>().unwrap() - ranked.value).abs() < 0.051);
        assert_eq!(
            tag.worth.colour == colour(Grade::Best),
            ranked.value == ranking[0].value
        );
    }

    let best = ranking[0].action.to_string();
    driver.choose(Hand::Keyboard, &best);
    assert_eq!(driver.moves(), format!("f5 d6 c3 {best}"));
    assert_eq!(
        driver.await_tags().len(),
        driver.discs().legal_actions().len()
    );

    driver.open_menu(Hand::Mouse);
    driver.choose(Hand::Mouse, "Back to your game");
    driver.settle();
    assert_eq!(
        (driver.purpose(), driver.moves().as_str()),
        (Purpose::Play, "f5 d6 c3")
    );
    assert!(driver.all::<Tag>().is_empty());
}

#[test]
fn the_values_are_those_of_the_piece_in_hand() {
    let mut driver = Driver::playing("immutables", &[], "f5 d6");
    driver.ask_coach(Hand::Mouse, "Analyse this position");
    let ordinary = driver.await_tags();
    driver.give(Hand::Gamepad, Command::Alternate);
    let immutable = driver.await_tags();
    assert_eq!(immutable.len(), driver.resource::<Held>().targets().len());
    assert!(immutable.iter().any(|tag| !ordinary.contains(tag)));
    driver.choose(Hand::Mouse, "Values");
    assert!(driver.all::<Tag>().is_empty());
}

#[test]
fn in_backgammon_the_values_lead_step_by_step_to_the_best_play() {
    let mut driver = Driver::new();
    driver.resource_mut::<Options>().two_steps = true;
    driver.start_backgammon(three_one(), &[], "");
    driver.ask_coach(Hand::Touch, "Analyse this position");
    let best_of = |tags: Vec<(Tag, Transform)>| {
        (
            tags.len(),
            tags.iter()
                .filter(|(tag, _)| tag.worth.colour == colour(Grade::Best))
                .count(),
        )
    };
    assert_eq!(
        best_of(driver.await_tags()),
        (4, 2),
        "the 8 and the 6, of four points"
    );
    driver.choose_place(Hand::Touch, 8);
    assert_eq!(best_of(driver.await_tags()), (3, 1), "the 5, of 7, 5 and 4");
    driver.choose_place(Hand::Touch, 7);
    assert_eq!(
        best_of(driver.await_tags()).1,
        0,
        "8/7 leaves no way to the best play"
    );

    driver.choose(Hand::Touch, "More");
    driver.choose(Hand::Touch, "24/23 13/10");
    assert_eq!(driver.session().game().ply(), 1);
}
