//! Copying and pasting positions.

use tabuleiro_phrases::id_reason;
use tabuleiro_rules::backgammon::Setup;

use super::player::xgid;
use crate::base::Words;
use crate::play::Purpose;
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

const FIELD: &str = "GNU Backgammon ID or XGID";

fn open_page(driver: &mut Driver) {
    for label in ["Menu", "Position ID"] {
        driver.choose(Hand::Mouse, label);
    }
}

#[test]
fn both_kinds_of_id_are_copied_and_open_the_same_position() {
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], "dice:31 8/5,6/5 roll dice:62");
    let position = driver.backgammon().clone();
    for (label, id) in [
        ("Copy the GNU Backgammon ID", position.gnu_id()),
        ("Copy the XGID", position.xgid()),
    ] {
        open_page(&mut driver);
        driver.choose(Hand::Mouse, label);
        driver.assert_told("Copied");
        driver.fill_field(FIELD, &id);
        driver.choose(Hand::Mouse, "Open this position");
        driver.settle();
        assert_eq!(driver.purpose(), Purpose::Analysis);
        assert_eq!(driver.backgammon().gnu_id(), position.gnu_id());
        driver.assert_checkers(position.board());
        assert_eq!(driver.dice_shown(), [(6, false), (2, false)]);
    }
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], "dice:31");
    let id = xgid(&[(6, 9), (8, 9)], &[(6, 2)], "31");
    open_page(&mut driver);
    driver.fill_field(FIELD, &id);
    driver.choose(Hand::Mouse, "Open this position");
    assert_eq!(driver.moves(), "dice:31");
    let reason = id_reason(&Setup::from_id(&id).unwrap_err());
    assert!(
        driver
            .resource::<Words>()
            .say(&reason)
            .contains("has 18 checkers")
    );
}

#[test]
fn the_largest_cube_of_an_xgid_is_honoured() {
    let start = "XGID=-b----E-C---eE---c-e----B-:1:1:1:00:0:0:0:0";
    for (largest, moves) in [(1, ""), (2, "double")] {
        let mut driver = Driver::new();
        driver.start_at(&format!("{start}:{largest}"));
        driver.choose(Hand::Mouse, "Double");
        assert_eq!(driver.moves(), moves);
    }
}

#[test]
fn a_pasted_position_with_no_legal_move_waits() {
    let mut driver = Driver::new();
    driver.start_backgammon(Setup::default(), &[], "dice:31");
    open_page(&mut driver);
    driver.fill_field(FIELD, &xgid(&[(25, 1)], &[(6, 2), (5, 2)], "65"));
    driver.choose(Hand::Mouse, "Open this position");
    driver.frames(80);
    assert_eq!(
        (driver.purpose(), driver.moves()),
        (Purpose::Analysis, String::new())
    );
}
