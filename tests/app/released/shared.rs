//! Links and files that have left the data folder.

use super::games::assert_is_recorded;
use super::players::assert_record_of_ines;
use super::*;
use crate::ui::clipboard::Pasted;

/// Opens a file on a machine that has nothing stored.
fn dropped(name: &str) -> Driver {
    let mut driver = readable(Driver::new());
    let (window, path_buf) = (driver.window, released("ef379b3/shared").join(name));
    driver.send(FileDragAndDrop::DroppedFile { window, path_buf });
    driver
}

/// `links.json` has each link, beside what it means in the fields of a record.
#[test]
fn every_link_opens_its_game() {
    let links = read_json(&released("ef379b3/shared/links.json"));
    let mut driver = Driver::new();
    for case in links.as_array().unwrap() {
        let before = driver.session().id;
        let link = format!("https://example.org/{}", case["link"].as_str().unwrap());
        driver.app.world_mut().write_message(Pasted(link.clone()));
        driver.until(&link, |driver| driver.session().id != before);
        assert_is_recorded(driver.session().game(), case);
        if let Some(expected) = case.get("dice") {
            let dice = driver.session().record().dice.as_ref().unwrap();
            let seed = dice.seed();
            assert_eq!(
                [
                    Some(dice.commitment().as_str()),
                    seed.as_deref(),
                    Some(dice.phrase())
                ],
                ["commitment", "seed", "phrase"].map(|field| expected[field].as_str())
            );
        }
    }
    assert!(driver.told().iter().all(|text| !text.contains("link")));
}

#[test]
fn exported_games_open_with_their_details() {
    for (name, rival) in [
        ("reversi.json", "Computer (Hard)"),
        ("backgammon.json", "Computer (Medium)"),
    ] {
        let file = read_json(&released("ef379b3/shared").join(name));
        let mut driver = dropped(name);
        driver.until("the game", |driver| driver.offers("Menu"));
        assert_is_recorded(driver.session().game(), &file);
        let dice = driver.session().record().dice.as_ref();
        let seed = dice.and_then(|dice| dice.seed());
        assert_eq!(seed.as_deref(), file["dice"]["seed"].as_str());
        driver.follow(&["Menu", "Details"]);
        driver.assert_shows(&["Inês", rival, file["details"]["date"].as_str().unwrap()]);
    }
}

#[test]
fn an_exported_profile_is_imported_whole() {
    let mut driver = dropped("profile.json");
    driver.until("the import", |it| it.profile_names().contains(&"Inês"));
    assert_record_of_ines(&mut driver);
}
