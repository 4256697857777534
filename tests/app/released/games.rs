//! Stored games, and what each feature kept with them.

use tabuleiro_engine::Level;
use tabuleiro_rules::Game;

use super::*;
use crate::base::Command;
use crate::play::Player;
use crate::tests::squares::square;

/// Each game's two lines in the library, oldest first.
const LISTED: [[&str; 2]; 19] = [
    ["Inês – Computer (Hard)", "Reversi · Won 13–0"],
    ["Inês – Computer (Medium)", "Backgammon · Won 4–0"],
    ["Computer (Easy) – Inês", "Reversi · Unfinished"],
    ["Inês – Computer (Easy)", "Backgammon · Unfinished"],
    ["Player 1 – Player 2", "Backgammon · Unfinished"],
    ["Player 1 – Player 2", "Backgammon · Unfinished"],
    ["Player 1 – Player 2", "Backgammon · Unfinished"],
    ["Computer (Easy) – Inês", "Reversi · Unfinished"],
    ["Computer (Easy) – Inês", "Mapello · Lost"],
    ["Computer (Easy) – Inês", "Mapello · Unfinished"],
    ["Player 1 – Player 2", "Yin-Yang · Unfinished"],
    ["Player 1 – Player 2", "Desdemona · Unfinished"],
    ["Player 1 – Player 2", "Immutables · Unfinished"],
    ["Inês – Computer (Easy)", "Black Hole · Unfinished"],
    ["Player 1 – Player 2", "Dominio · Unfinished"],
    ["Inês – Computer (Easy)", "Campaña · Unfinished"],
    ["Player 1 – Player 2", "Acoso · Player 1 won"],
    ["Rui – Computer (Medium)", "Reversi · Unfinished"],
    ["Rui – Computer (Strength 65)", "Reversi · Unfinished"],
];

// The places in that list of the games that have more to them than moves.
const WITH_A_SIDE_LINE: usize = 0;
const FINISHED_MATCH: usize = 1;
const MONEY_SESSION: usize = 4;
const REAL_DICE: usize = 5;
const FROM_A_LINK: usize = 6;
const SECOND_OF_A_SERIES: usize = 9;
const BROWSED: usize = 11;
const BORROWED: usize = 13;
const PAIRS: usize = 15;
const NEARLY_WON: usize = 17;
const LATEST: usize = 18;

fn file_of(place: usize) -> Value {
    read_json(&files_in(&released("ef379b3/data/games"))[place])
}

/// Finds a game in a library that holds no other, and continues or replays it.
fn take_up(place: usize) -> (Driver, Value) {
    let (store, file) = (copy_of("ef379b3"), file_of(place));
    let mut others = store.keys("games").unwrap();
    others.remove(place);
    others.iter().for_each(|key| store.remove(key).unwrap());
    let mut driver = readable(started_on(store));
    driver.follow(&["Library"]);
    driver.until("the list", |driver| driver.shows(" – "));
    driver.assert_shows(&LISTED[place]);
    driver.follow(&[LISTED[place][0]]);
    let is_over = file["notes"]["standing"]["over"] == true;
    driver.follow(&[if is_over { "Replay" } else { "Continue" }]);
    (driver, file)
}

/// Checks a game against a record's JSON. The computer or the dice may have gone on since.
#[track_caller]
pub(super) fn assert_is_recorded(game: &Game, record: &Value) {
    let disc = game.setup().as_disc();
    let map = disc.and_then(|it| it.custom_map()).map(|it| it.to_string());
    let start = disc.and_then(|it| it.custom_start());
    assert_eq!(
        [
            Some(game.setup().name()),
            map,
            start.map(|it| it.to_string())
        ],
        ["game", "map", "start"].map(|field| record[field].as_str().map(str::to_owned))
    );
    let moves: Vec<String> = serde_json::from_value(record["moves"].clone()).unwrap();
    let line = game.line().iter().take(moves.len());
    assert_eq!(
        Vec::from_iter(line.map(|it| it.action().to_string())),
        moves
    );
}

/// Checks that both clocks show a stored reading, but for the moment that it took to look.
#[track_caller]
fn assert_clocks(driver: &mut Driver, reading: &Value) {
    driver.frames(1);
    for side in 0..2 {
        let seconds = reading[0][side].as_u64().unwrap().div_ceil(1000);
        let shown = |left: u64| driver.shows(&format!("{}:{:02}\n", left / 60, left % 60));
        assert!(shown(seconds) || shown(seconds - 1), "{reading}");
    }
}

/// The first of the groups in which the page of the dice shows a hash or a seed.
fn first_group(digits: &Value) -> &str {
    &digits.as_str().unwrap()[..8]
}

#[test]
fn the_library_lists_every_game() {
    let mut driver = opened();
    driver.follow(&["Library"]);
    let count = format!("{} games\n", LISTED.len());
    driver.until("the list", |driver| driver.shows(&count));
    driver.assert_shows(&LISTED[LATEST]);
    driver.follow(&["Last page"]);
    driver.assert_shows(&LISTED[0]);
}

#[test]
fn every_game_opens_with_its_moves_its_help_and_its_dice() {
    for place in 0..LISTED.len() {
        let (driver, file) = take_up(place);
        let session = driver.session();
        assert_is_recorded(session.game(), &file["record"]);
        let dice = session.record().dice.as_ref();
        let seed = dice.and_then(|dice| dice.seed());
        assert_eq!(seed.as_deref(), file["record"]["dice"]["seed"].as_str());
        if file["notes"]["standing"]["over"] == false {
            let small = [session.papers().seed, session.undos, session.hints].map(u64::from);
            assert_eq!(
                [session.started, small[0], small[1], small[2]],
                ["started", "seed", "undos", "hints"].map(|field| file[field].as_u64().unwrap())
            );
        }
    }
}

#[test]
fn continue_resumes_the_latest_with_its_clocks_and_its_dealt_opening() {
    let (mut driver, file) = (opened(), file_of(LATEST));
    driver.follow(&["Continue"]);
    assert_is_recorded(driver.session().game(), &file["record"]);
    assert_eq!(driver.session().hints, 1);
    assert_clocks(&mut driver, &file["notes"]["clocks"]["now"]);

    for _ in 0..3 {
        driver.give(Hand::Keyboard, Command::Undo);
    }
    assert_eq!(driver.session().game().ply(), 8, "undo stops at the deal");
    assert_clocks(&mut driver, &file["notes"]["clocks"]["arrivals"][8]);
    driver.follow(&["Menu", "Resign", "Resign", "Rematch"]);
    driver.assert_shows(&["5:00"]);
}

#[test]
fn a_game_still_counts_for_the_player_who_began_it() {
    let (mut driver, _) = take_up(NEARLY_WON);
    driver.settle();
    driver.play_square(Hand::Mouse, square("c5"));
    driver.until("the points", |it| it.offers("Reasoning points: +50"));
    driver.follow(&["Menu", "Main menu", "Players"]);
    driver.assert_shows(&["Rui\n50 points · 1 game"]);
}

#[test]
fn a_side_line_is_kept() {
    let (mut driver, _) = take_up(WITH_A_SIDE_LINE);
    driver.follow(&["Menu", "Details", "Move 3: d3", "Side line: d3", "Next"]);
    assert_eq!(driver.moves(), "e6 f4 d3 c6");
}

#[test]
fn a_game_that_was_left_at_an_earlier_move_waits_there() {
    let (mut driver, _) = take_up(BROWSED);
    driver.assert_shows(&["Move 3 of 6"]);
}

#[test]
fn four_seats_keep_their_players() {
    let (driver, _) = take_up(PAIRS);
    let computers = [Level::Easy, Level::Medium, Level::Hard];
    let [easy, medium, hard] = computers.map(|level| Player::Computer(level.into()));
    let players = &driver.session().players;
    assert_eq!(*players, [Player::Person, easy, medium, hard]);
}

#[test]
fn a_series_keeps_its_score() {
    let (mut driver, _) = take_up(SECOND_OF_A_SERIES);
    driver.assert_shows(&[
        "You (White): won 0, points 1",
        "Computer (Black): won 1, points 6",
    ]);
}

#[test]
fn a_finished_match_shows_its_seed_and_phrase() {
    let (mut driver, file) = take_up(FINISHED_MATCH);
    driver.follow(&["Menu", "Check the dice"]);
    let seed = first_group(&file["record"]["dice"]["seed"]);
    driver.assert_shows(&[seed, "Phrase: olá, sorte!"]);
}

#[test]
fn a_money_session_keeps_its_cube_clocks_phrase_and_mark() {
    let (mut driver, file) = take_up(MONEY_SESSION);
    assert_clocks(&mut driver, &file["notes"]["clocks"]["now"]);
    driver.assert_shows(&["Jacoby", "Cube at 2", "Assisted"]);
    driver.follow(&["Menu", "Check the dice"]);
    let hash = first_group(&file["record"]["dice"]["commitment"]);
    driver.assert_shows(&[hash, "Phrase: boa sorte"]);
}

#[test]
fn real_dice_stay_real() {
    let (mut driver, _) = take_up(REAL_DICE);
    driver.follow(&["Menu", "Check the dice"]);
    driver.assert_shows(&["The players roll real dice"]);
}

#[test]
fn a_game_from_a_link_keeps_the_dice_that_it_went_on_with() {
    let (mut driver, file) = take_up(FROM_A_LINK);
    driver.follow(&["Menu", "Check the dice"]);
    let sequel = &file["notes"]["dice"]["sequel"];
    driver.assert_shows(&["from a new seed", first_group(&sequel["commitment"])]);
}

#[test]
fn a_borrowed_game_still_earns_nothing() {
    let (mut driver, _) = take_up(BORROWED);
    driver.follow(&["Menu", "Resign", "Resign"]);
    driver.until("the result", |driver| driver.offers("Rematch"));
    driver.assert_shows(&["A practice game"]);
}
