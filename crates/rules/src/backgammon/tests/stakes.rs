//! The cube, the score and the order of a turn.

use super::*;
use crate::Actor;

const OPENED: &str = "dice:31 8/5,6/5";

#[test]
fn wins_count_single_gammon_or_backgammon_unless_jacoby_holds() {
    let cases = [
        ("backgammon", (6, 14), 1),
        ("backgammon", (18, 15), 2),
        ("backgammon", (19, 15), 3),
        ("backgammon+jacoby", (19, 15), 1),
    ];
    for (name, loser, points) in cases {
        let mut position = before_roll(name, board(&[(1, 1)], &[loser]));
        play(&mut position, "roll dice:21 1/off");
        assert_eq!(position.outcome().unwrap().score, [points, 0]);
    }
    let mut turned = before_roll("backgammon+jacoby", board(&[(1, 1)], &[(18, 15)]));
    play(&mut turned, "double take roll dice:21 1/off");
    assert_eq!(turned.points(), [4, 0]);
}

#[test]
fn the_cube_passes_to_the_taker() {
    let mut position = after("backgammon+beavers+auto-doubles", "dice:22");
    assert_eq!((position.cube().value, position.cube().owner), (2, None));
    assert_eq!(
        refusal(&position, "double"),
        Illegal::NotNow(Phase::Opening)
    );
    play(&mut position, &format!("{OPENED} double beaver"));
    assert_eq!(position.cube().value, 8);
    assert_eq!(position.cube().owner, Some(Side::First));
    assert_eq!(refusal(&position, "double"), Illegal::NotCubeOwner);
    play(&mut position, "roll dice:31 8/5,6/5 double drop");
    assert_eq!(position.points(), [8, 0]);

    let no_cube = after("backgammon+no-cube", OPENED);
    assert_eq!(no_cube.legal_actions(), [Action::Roll]);
    assert_eq!(refusal(&no_cube, "double"), Illegal::NoCube);
    let doubled = after("backgammon", &format!("{OPENED} double"));
    assert_eq!(refusal(&doubled, "beaver"), Illegal::NoBeavers);
}

#[test]
fn the_crawford_game_comes_once_and_a_dead_cube_is_not_offered() {
    let mut position = after("backgammon+match-3", "resign:2:gammon accept next");
    play(&mut position, OPENED);
    assert_eq!(refusal(&position, "double"), Illegal::Crawford);
    play(
        &mut position,
        &format!("resign:1:single accept next {OPENED}"),
    );
    assert!(position.may_double());
    play(&mut position, "roll dice:31 8/5,6/5");
    assert_eq!(position.legal_actions(), [Action::Roll]);
    play(&mut position, "double drop");
    assert_eq!(position.outcome().unwrap().score, [3, 1]);
}

#[test]
fn a_resignation_is_answered_out_of_turn_and_a_session_ends_between_games() {
    let mut position = after("backgammon+money", "dice:31 resign:1:single");
    assert_eq!(position.actor(), Some(Actor::Seat(Side::Second.seat())));
    play(&mut position, "refuse 8/5,6/5");
    let played = *position.board();
    play(&mut position, "resign:1:backgammon accept");
    assert_eq!((position.points(), *position.board()), ([0, 3], played));
    play(&mut position, "end");
    assert_eq!(position.outcome().unwrap().winner, Some(Side::Second));

    let unfinished = after("backgammon+match-5", "resign:1:single accept");
    assert_eq!(refusal(&unfinished, "end"), Illegal::MatchUnfinished);
}

#[test]
fn a_closed_out_player_may_double_but_never_rolls() {
    let closed = [(1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2), (20, 1)];
    let closed = board(&closed, &[(BAR, 1)]);
    let turn = "roll dice:21 20/18,18/17";

    let mut no_cube = before_roll("backgammon+no-cube", closed);
    assert!(play(&mut no_cube, turn).contains(&Event::ClosedOut(Side::Second)));
    assert_eq!(no_cube.turn(), Side::First);

    let mut position = before_roll("backgammon", closed);
    play(&mut position, turn);
    assert_eq!(position.legal_actions(), [Action::pass(), Action::Double]);
    assert_eq!(refusal(&position, "roll"), Illegal::ClosedOut);
}

#[test]
fn unplayable_dice_are_announced_and_passed() {
    let mut position = before_roll("backgammon", board(&[(BAR, 1)], &[(6, 2)]));
    assert!(play(&mut position, "roll dice:66").contains(&Event::NoLegalMove(Side::First)));
    assert_eq!(position.forced_play(), Some(Action::pass()));
    assert_eq!(play(&mut position, "pass"), [Event::Passed(Side::First)]);
}

#[test]
fn names_round_trip_and_contradictions_are_refused() {
    for name in [
        "backgammon+match-25+no-cube",
        "backgammon+money+jacoby+beavers+auto-doubles",
        "backgammon+money+jacoby+from-2+0IwAC2bWIGAA:cAkKAAAAAAAE",
    ] {
        let setup: Setup = name.parse().unwrap();
        assert_eq!(serde_json::to_value(&setup).unwrap(), name);
    }
    let refused = |name: &str| name.parse::<Setup>().unwrap_err();
    assert_eq!(refused("backgammon+match-26"), SetupError::MatchLength);
    assert_eq!(refused("backgammon+match-0"), SetupError::MatchLength);
    assert_eq!(refused("backgammon+money+match-3"), SetupError::TwoFormats);
    assert_eq!(
        refused("backgammon+jacoby+match-3"),
        SetupError::MoneyOption
    );
}
