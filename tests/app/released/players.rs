//! Profiles, with their results, lessons and puzzles.

use super::*;
use crate::features::coach::puzzles::{Books, Trainer};
use crate::features::profiles::roster::Roster;

/// Checks all that Inês had done, from the main menu.
pub(super) fn assert_record_of_ines(driver: &mut Driver) {
    driver.follow(&["Players"]);
    driver.assert_shows(&["Inês\n190 points · 3 games"]);
    driver.follow(&["Medals"]);
    driver.assert_shows(&["Inês: 4 of"]);
    driver.follow(&["Close", "Close", "Lessons"]);
    driver.assert_shows(&["1 of 6 steps done"]);
}

#[test]
fn profiles_keep_their_points_medals_and_lessons() {
    let mut driver = opened();
    assert_eq!(driver.profile_names(), ["", "Rui", "Inês"]);
    assert_record_of_ines(&mut driver);
}

#[test]
fn a_deleted_profile_is_still_known_to_be_gone() {
    let stored = read_json(&released("ef379b3/data/profiles.json"));
    let roster = serde_json::json!(opened().resource::<Roster>());
    assert_eq!(stored["deleted"].as_object().unwrap().len(), 1);
    assert_eq!(roster["deleted"], stored["deleted"]);
}

#[test]
fn puzzles_keep_their_mistakes_their_rests_and_the_record() {
    let mut driver = opened();
    let book = driver.resource::<Books>().current();
    // The one that was solved rests; the others have been due all along.
    assert_eq!((book.due(0), book.mistakes.len()), (2, 3));
    for mistake in &book.mistakes {
        assert!(mistake.puzzle().is_some(), "{mistake:?}");
    }
    driver.follow(&["Puzzles"]);
    driver.assert_shows(&["2 solved · best run 2"]);
    driver.follow(&["Find the better move"]);
    driver.until("a puzzle", |it| it.resource::<Trainer>().attempt.is_some());
    driver.until("its question", |it| it.shows("The game went wrong here"));
}
