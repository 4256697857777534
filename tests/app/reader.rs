//! The game as a screen reader has it: by kinds and names alone.

use std::collections::BTreeSet;
use tabuleiro_rules::Rules;

use super::driver::{Driver, Heard};
use super::monkey::pages_in_source;
use super::phones::DEPENDENT;
use crate::base::Settings;
use crate::play::Player;
use crate::ui::node::{Deed, Kind, Node};
use crate::ui::reader::Outline;
use crate::ui::{Focus, Page};

impl Driver {
    fn read_aloud(mut self) -> Driver {
        self.resource_mut::<Outline>().is_read = true;
        self.frames(3);
        self
    }

    fn nodes(&self) -> Vec<&Node> {
        self.resource::<Outline>().root.all()
    }

    fn reads(&self, part: &str) -> bool {
        self.nodes()
            .iter()
            .any(|it| it.name.contains(part) || it.detail.contains(part))
    }

    #[track_caller]
    fn act_on(&mut self, name: &str, deed: Deed) {
        let is_it = |it: &&Node| {
            it.name == name && !matches!(it.kind, Kind::Text | Kind::Heading | Kind::Dialog)
        };
        let key = self
            .nodes()
            .into_iter()
            .rfind(is_it)
            .unwrap_or_else(|| panic!("no {name} in {:?}", self.nodes()[0]))
            .key;
        self.resource_mut::<Outline>().deeds.push_back((key, deed));
        self.frames(6);
    }

    /// Types into the field, and gives the last notice.
    fn ask(&mut self, text: &str) -> String {
        self.act_on("Move or question", Deed::Set(text.into()));
        self.told().last().cloned().unwrap_or_default()
    }
}

#[test]
fn every_page_has_all_its_controls_and_its_text_even_out_of_view() {
    let mut driver = Driver::playing("backgammon", &[], "dice:31").read_aloud();
    driver.resize(375.0, 553.0);
    for title in pages_in_source()
        .into_iter()
        .filter(|it| !DEPENDENT.contains(&it.as_str()))
    {
        driver.resource_mut::<Focus>().close_all();
        driver
            .resource_mut::<Focus>()
            .open(Page::new(title.clone().leak()));
        driver.frames(4);
        let (widgets, nodes) = (driver.widgets().0, driver.nodes());
        let keys: BTreeSet<_> = nodes.iter().map(|it| it.key).collect();
        assert_eq!(keys.len(), nodes.len(), "{title}");
        assert!(
            widgets
                .iter()
                .all(|widget| nodes.iter().any(|it| it.name == widget.label)),
            "{title}"
        );
        assert!(
            nodes
                .iter()
                .all(|it| it.kind != Kind::Choice || !it.children.is_empty()),
            "{title}"
        );
    }
    driver
        .resource_mut::<Focus>()
        .open(crate::shell::catalogue::CATALOGUE[1].rules_page());
    driver.frames(4);
    assert!(driver.reads("Crawford"), "{:?}", driver.nodes()[0]);
}

#[test]
fn settings_are_changed_and_say_their_values() {
    let mut driver = Driver::new().read_aloud();
    driver.act_on("Settings", Deed::Press);
    driver.act_on("Volume", Deed::Set("30".into()));
    driver.act_on("Volume", Deed::Step(1));
    let switch = driver
        .nodes()
        .into_iter()
        .find(|it| it.kind == Kind::Switch(true))
        .unwrap()
        .name
        .clone();
    driver.act_on(&switch, Deed::Press);
    assert!(
        driver
            .nodes()
            .iter()
            .any(|it| it.name == switch && it.kind == Kind::Switch(false))
    );
    assert!(
        driver
            .nodes()
            .iter()
            .any(|it| it.kind == Kind::Slider([40, 0, 100, 10]))
    );
    driver.act_on("Deutsch", Deed::Press);
    assert!(
        driver
            .nodes()
            .iter()
            .any(|it| it.name == "Deutsch" && it.kind == Kind::Option(true))
    );
    let settings = driver.resource::<Settings>();
    assert_eq!((settings.volume, settings.show_legal_moves), (40, false));
}

#[test]
fn a_lesson_is_taken_and_a_review_is_heard() {
    let mut driver = Driver::new().read_aloud();
    driver.act_on("Learn to play", Deed::Press);
    driver.await_turn();
    let before = driver.moves();
    driver.ask(&driver.discs().legal_actions()[0].to_string());
    assert_ne!(driver.moves(), before);

    driver.paste_game("f5d6c3d3c4f4f6g5");
    driver.frames(5);
    driver.ask("review");
    driver.until("the review", |it| it.reads("Summary"));
    if !driver.reads("Discs lost") {
        driver.ask("summary");
    }
    assert!(driver.reads("Discs lost, "), "{:?}", driver.nodes()[0]);
}

#[test]
fn reversi_is_walked_asked_about_and_played() {
    let mut driver = Driver::playing("reversi", &[Player::Person; 2], "").read_aloud();
    assert!(
        driver.reads("Black, Player 1, 2"),
        "{:?}",
        driver.nodes()[0]
    );
    driver.act_on("f5: empty, playable", Deed::Press);
    driver.settle();
    assert_eq!(driver.ask("ＬＡＳＴ"), "Black: f5");
    assert_eq!(driver.ask("score"), "Black 4, White 1");
    assert_eq!(driver.ask("moves"), "Legal moves: f4, d6, f6");
    assert!(
        driver
            .ask("row 5")
            .starts_with("a5: empty; b5: empty; c5: empty; d5: Black")
    );
    assert_eq!(driver.ask("D4"), "d4: White");
    assert_eq!(
        [driver.ask("row 9"), driver.ask("clock")],
        ["The board has no such row.", "This game has no clock."]
    );
    assert!(driver.ask("hullo").contains("neither"));
    driver.ask("d6");
    assert_eq!(driver.moves(), "f5 d6");
    driver.ask("undo");
    assert_eq!(driver.moves(), "f5");
}

#[test]
fn backgammon_takes_whole_plays_and_tells_what_was_played() {
    let mut driver = Driver::playing("backgammon", &[Player::Person; 2], "dice:31").read_aloud();
    driver.settle();
    assert_eq!(
        [driver.ask("dice"), driver.ask("6")],
        ["The dice show 3-1.", "Point 6: White: 5, playable"]
    );
    driver.ask("24/18");
    assert_eq!(driver.moves(), "dice:31");
    driver.ask("8/5 6/5");
    driver.settle();
    assert!(
        driver
            .resource::<Heard>()
            .0
            .iter()
            .any(|it| it.contains("White: 31: 8/5 6/5"))
    );
    driver.ask("roll");
    assert!(driver.moves().contains("roll"));
}
