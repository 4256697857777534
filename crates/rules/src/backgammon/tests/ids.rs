//! GNU Backgammon IDs and XGIDs.

use super::*;

const START: &str = "-b----E-C---eE---c-e----B-";

#[test]
fn a_match_id_gives_its_fields() {
    let position = Position::from_id("4HPwATDgc/ABMA:QYkqASAAIAAA").unwrap();
    assert_eq!(position.board(), &Board::START);
    assert_eq!(position.pips(), [167, 167]);
    assert_eq!(position.setup().match_length(), Some(9));
    assert_eq!(position.points(), [2, 4]);
    assert_eq!(position.dice(), Dice::new(5, 2));
    assert_eq!(
        position.xgid(),
        format!("XGID={START}:1:-1:1:52:4:2:0:9:12")
    );
}

#[test]
fn labels_and_either_order_are_accepted() {
    let plain = Position::from_id("4HPwATDgc/ABMA:cIkFAAAAAAAA").unwrap();
    for text in [
        " cIkFAAAAAAAA:4HPwATDgc/ABMA\r\n",
        "Position ID: 4HPwATDgc/ABMA\nMatch ID   : cIkFAAAAAAAA",
        &format!("XGID={START}:0:0:1:31:0:0:1:0:10"),
        &format!("{START}:0:0:1:31:0:0:1:0:10"),
    ] {
        assert_eq!(Position::from_id(text).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_reason() {
    let crowded = IdError::TooManyCheckers { count: 16 };
    let cases = [
        ("-b----F-C---eE---c-e----B-", "0:0:1:31:0:0:0:0", crowded),
        (
            "-b------------------------",
            "0:0:1:31:0:0:0:0",
            IdError::GameOver,
        ),
        (
            "aBBBBBB------------bbbbbbA",
            "0:0:1:31:0:0:0:0",
            IdError::BothClosedOut,
        ),
        (START, "13:1:1:31:0:0:0:0", IdError::CubeTooHigh),
        (START, "0:0:1:71:0:0:0:0", IdError::Field("dice")),
        (START, "0:0:1:31:5:0:0:5", IdError::MatchOver),
        (START, "0:0:1:31:1:0:1:5", IdError::Crawford),
        (START, "0:0:1:31:0:0:0:26", IdError::MatchTooLong(26)),
        (START, "1:-1:1:D:0:0:0:0", IdError::Double),
    ];
    for (board, fields, reason) in cases {
        let id = format!("XGID={board}:{fields}:10");
        assert_eq!(Position::from_id(&id), Err(reason), "{id}");
    }
    assert_eq!(Position::from_id("hello"), Err(IdError::Unrecognised));
    let mut counts = [[0; 26]; 2];
    (counts[0][5], counts[1][20]) = (1, 1);
    assert_eq!(Board::new(counts), Err(IdError::SharedPoint { point: 5 }));
}

#[test]
fn an_xgid_limits_the_cube() {
    let read = |cube: &str, largest: &str| {
        Position::from_id(&format!("XGID={START}:{cube}:1:1:00:0:0:2:0:{largest}")).unwrap()
    };
    for (cube, field, largest) in [
        ("2", "2", 4),
        ("2", "3.", 8),
        ("10", "10", 1024),
        // No limit is stated, or the cube has passed it.
        ("2", "10", 4096),
        ("2", "0", 4096),
        ("2", "", 4096),
        ("2", "13", 4096),
        ("2", "1", 4096),
    ] {
        let position = read(cube, field);
        let setup = position.setup();
        assert_eq!(setup.largest_cube(), largest, "{cube} {field}");
        assert_eq!(position.may_double(), position.cube().value < largest);
        assert_eq!(setup.name().parse().as_ref(), Ok(setup));
        assert_eq!(Position::from_id(&position.xgid()).as_ref(), Ok(&position));
    }
    let mut doubled = read("2", "3");
    doubled.apply(&Action::Double).unwrap();
    assert_eq!(doubled.apply(&Action::Beaver), Err(Illegal::CubeAtLimit));
}

#[test]
fn a_largest_cube_is_one_that_the_game_can_reach() {
    let passed = format!("max-cube-2+from-XGID={START}:2:1:1:00:0:0:0:0:10");
    for options in [
        "max-cube-1",
        "max-cube-6",
        "max-cube-x",
        "max-cube-4+no-cube",
        &passed,
    ] {
        let setup = format!("backgammon+{options}").parse::<Setup>();
        assert_eq!(setup, Err(SetupError::LargestCube), "{options}");
    }
    let tied = after("backgammon+auto-doubles+max-cube-2", "dice:11 dice:22");
    assert_eq!(tied.cube().value, 2);
}
