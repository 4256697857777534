//! Choosing a game, its options and its players, and reading its rules.

use tabuleiro_engine::Level;
use tabuleiro_rules::disc::{self, Variant};
use tabuleiro_rules::{Rules, Setup};

use crate::base::{Command, Language, Stored, Words, phrase};
use crate::games::discs::opening::{opening_of, opening_phrase};
use crate::play::Player;
use crate::shell::catalogue::{CATALOGUE, Entry};
use crate::shell::hud::MoveList;
use crate::shell::new_game::{Choices, Starter};
use crate::tests::driver::{Driver, strict_words};
use crate::tests::hands::Hand;
use crate::tests::reversi::{PEOPLE, computer};
use crate::ui::Focus;

fn choose_all(driver: &mut Driver, hand: Hand, labels: &[&str]) {
    labels.iter().for_each(|label| driver.choose(hand, label));
}

fn name(driver: &Driver, game: Entry) -> String {
    driver.resource::<Words>().say(&phrase!(game.title))
}

#[test]
fn every_game_is_on_offer_with_a_picture_of_it_under_way() {
    for variant in Variant::ALL {
        let setup = tabuleiro_rules::disc::Setup::from(variant).into();
        let entry = Entry::of(&setup);
        assert_eq!(entry.setup(), setup);
        assert!(entry.sample().position().outcome().is_none(), "{variant:?}");
    }
}

#[test]
fn every_game_can_be_picked_and_its_rules_read() {
    let mut driver = Driver::new();
    driver.choose(Hand::Mouse, "New game");
    for game in CATALOGUE {
        let name = name(&driver, game);
        choose_all(&mut driver, Hand::Mouse, &["Change game", &name]);
        assert_eq!(driver.resource::<Choices>().setup, game.setup());
        assert_eq!(driver.offers("Who starts"), name != "Backgammon");
        // Drawing a page plays its examples and says all of its messages, or fails.
        driver.choose(Hand::Mouse, "Rules");
        assert_eq!(driver.resource::<Focus>().page().unwrap().title, game.title);
        driver.choose(Hand::Mouse, "Close");
    }
}

#[test]
fn options_and_seats_are_chosen_by_gamepad_and_remembered() {
    let mut driver = Driver::new();
    #[rustfmt::skip]
    let labels = [
        "New game", "Change game", "Campaña", "Blue", "Either face", "Pairs",
        "Change game", "Dominio", "Colour", "Change game", "Campaña",
        "Each seat", "Medium", "Start",
    ];
    choose_all(&mut driver, Hand::Gamepad, &labels);
    let session = driver.session();
    assert_eq!(session.game().setup().name(), "campana+either-face+pairs");
    let [easy, medium] = [Level::Easy, Level::Medium].map(computer);
    assert_eq!(
        session.players,
        [Player::Person, easy, Player::Person, medium]
    );
}

#[test]
fn rules_open_from_both_menus() {
    let mut driver = Driver::new();
    let acoso = Entry::of(&"acoso".parse().unwrap()).rules_page();
    choose_all(&mut driver, Hand::Keyboard, &["Rules", "Acoso"]);
    assert_eq!(driver.resource::<Focus>().page(), Some(acoso));
    driver.start("acoso+restless", PEOPLE, "");
    choose_all(&mut driver, Hand::Mouse, &["Menu", "Rules"]);
    assert_eq!(driver.resource::<Focus>().page(), Some(acoso));
}

#[test]
fn the_strength_slider_is_for_classic_reversi_alone() {
    let mut driver = Driver::new();
    choose_all(&mut driver, Hand::Keyboard, &["New game", "Custom"]);
    for command in [Command::Down, Command::Right, Command::Right] {
        driver.give(Hand::Keyboard, command);
        driver.frames(2);
    }
    let strength = |driver: &Driver| match driver.session().players[1] {
        Player::Computer(opponent) => (opponent.level, opponent.strength),
        _ => panic!("the second seat is the computer's"),
    };
    driver.choose(Hand::Keyboard, "Start");
    assert_eq!(strength(&driver), (Level::Medium, Some(60)));
    let labels = ["Menu", "New game", "Change game", "Desdemona", "Start"];
    choose_all(&mut driver, Hand::Mouse, &labels);
    assert_eq!(strength(&driver), (Level::Medium, None));
}

#[test]
fn a_random_opening_is_dealt_and_cannot_be_undone() {
    let mut driver = Driver::new();
    choose_all(
        &mut driver,
        Hand::Mouse,
        &["New game", "Random opening", "Start"],
    );
    let opening = driver.moves();
    assert_eq!(driver.session().game().ply(), 8);
    driver.await_turn();
    driver.play_action(Hand::Keyboard, driver.discs().legal_actions()[0]);
    assert_ne!(driver.moves(), opening);
    (0..3).for_each(|_| driver.give(Hand::Keyboard, Command::Undo));
    assert_eq!(driver.moves(), opening);
}

#[test]
fn the_opening_is_named_up_to_the_cursor() {
    let mut driver = Driver::playing("reversi", PEOPLE, "c4 e3 f6 e6 f5");
    assert_eq!(opening_of(driver.session()), Some("Tiger"));
    driver.give(Hand::Keyboard, Command::Undo);
    assert_eq!(opening_of(driver.session()), Some("Perpendicular"));
}

#[test]
fn an_opening_is_translated_unless_it_is_named_after_a_person() {
    let said = |language, name| strict_words(language).say(&opening_phrase(name));
    assert_eq!(
        said(Language::of("pt").unwrap(), "Lightning Bolt"),
        "Relâmpago"
    );
    assert_eq!(
        said(Language::of("es").unwrap(), "Leader's Tiger"),
        "Tigre de Leader"
    );
    assert_eq!(said(Language::of("es").unwrap(), "Rose-Bill"), "Rose-Bill");
}

#[test]
fn the_move_list_names_pieces_in_words() {
    let mut driver = Driver::new();
    for (ending, piece) in [
        (":i", "Immutable"),
        (":rp", "Red"),
        (":rm", "Red, ringed"),
        (":k", "King"),
    ] {
        let opens_so = |setup: &disc::Setup| {
            let actions = Setup::from(setup.clone()).start().legal_actions();
            let token = actions
                .iter()
                .map(|it| it.to_string())
                .find(|it| it.ends_with(ending));
            Some((setup.name(), token?))
        };
        let (game, token) = disc::Setup::all().iter().find_map(opens_so).unwrap();
        driver.start(&game, PEOPLE, &token);
        let listed = driver
            .resource::<Words>()
            .say(&driver.resource::<MoveList>().0[0].text);
        assert_eq!(listed, token.replace(ending, &format!(" {piece}")));
    }
}

#[test]
fn choices_stored_with_only_the_first_fields_still_open() {
    let stored = r#"{"format": "tabuleiro-new-game", "version": 1, "setup": {"game": "reversi"},
        "against_computer": true, "opponent": {"level": "hard"}, "starter": "alternate"}"#;
    let choices = Choices::from_json(stored).unwrap();
    assert_eq!(
        (
            choices.opponent.level,
            choices.starter,
            choices.seat_by_seat
        ),
        (Level::Hard, Starter::Alternate, false)
    );
}
