//! Entering a play, the reasons for a refusal, and the written notation.

use super::*;

fn draft(first: &[(u8, u8)], second: &[(u8, u8)], dice: &str) -> Draft {
    let dice = Dice::from_digits(dice).unwrap();
    Draft::new(board(first, second), Side::First, dice)
}

#[test]
fn a_refused_step_names_its_rule() {
    let mut opening = after("backgammon", "dice:53").draft().unwrap();
    assert_eq!(opening.step(24, 19), Err(Illegal::Blocked { point: 19 }));
    assert_eq!(opening.step(8, 13), Err(Illegal::WrongDirection));
    assert_eq!(opening.step(7, 4), Err(Illegal::NoChecker { point: 7 }));
    assert_eq!(opening.step(8, 4), Err(Illegal::NoSuchDie { distance: 4 }));
    assert_eq!(opening.step(6, OFF), Err(Illegal::NotAllHome));
    opening.step(13, 5).unwrap();
    assert_eq!(opening.step(8, 5), Err(Illegal::NoDiceLeft));

    let mut on_bar = draft(&[(BAR, 2), (8, 1)], &[(6, 2)], "53");
    assert_eq!(on_bar.step(8, 5), Err(Illegal::BarFirst));
    assert_eq!(on_bar.step(BAR, 17), Err(Illegal::BarFirst));

    let mut walled = draft(&[(24, 1), (8, 2)], &[(6, 2), (4, 2)], "53");
    assert_eq!(walled.step(24, 16), Err(Illegal::Blocked { point: 19 }));

    let mut home = draft(&[(5, 3), (3, 1)], &[(6, 2)], "61");
    assert_eq!(home.step(3, OFF), Err(Illegal::HigherPointFirst));
}

#[test]
fn both_dice_must_be_played_or_else_the_higher() {
    // The only 6 is the back checker's, and a 1 with that checker blocks it.
    let mut both = draft(&[(24, 1), (3, 2)], &[(8, 2)], "61");
    assert_eq!(both.step(24, 23), Err(Illegal::MustPlayBothDice));
    assert!(both.step(3, 2).is_ok());

    let mut higher = draft(&[(24, 1)], &[(8, 2)], "61");
    assert_eq!(higher.step(24, 23), Err(Illegal::MustPlayHigherDie));
    assert!(higher.is_forced());
    higher.swap_dice();
    assert_eq!(higher.step_by_first_die(24).unwrap().to, 18);
    assert_eq!(higher.action().unwrap().to_string(), "24/18");
}

#[test]
fn the_order_of_the_dice_chooses_the_hit_on_the_way() {
    let mut draft = draft(&[(13, 1)], &[(15, 1)], "53");
    let hits = |route: Vec<Move>| route.iter().filter(|made| made.hit).count();
    assert_eq!(hits(draft.step(13, 5).unwrap()), 0);
    assert_eq!(draft.take_back().len(), 2);
    draft.swap_dice();
    assert_eq!(hits(draft.step(13, 5).unwrap()), 1);
    assert_eq!(Move::notation(draft.moves()), "13/10*/5");
    draft.take_back();
    assert_eq!(draft.board().count(Side::Second, 15), 1);
    assert_eq!(draft.step_by_higher_die(13).unwrap().to, 8);
    let used: Vec<_> = draft.dice().iter().map(|d| (d.face, d.used)).collect();
    assert_eq!(used, [(3, false), (5, true)]);
}

#[test]
fn a_play_is_accepted_in_any_order_but_not_in_part() {
    let forwards = after("backgammon", "dice:31 8/5,6/5");
    assert_eq!(forwards, after("backgammon", "dice:31 6/5,8/5"));
    let rolled = after("backgammon", "dice:31");
    assert_eq!(refusal(&rolled, "8/5"), Illegal::MustPlayBothDice);
    assert_eq!(refusal(&rolled, "pass"), Illegal::MustPlayBothDice);
}

#[test]
fn notation_is_read_in_its_dialects_and_written_in_one() {
    let mut position = before_roll("backgammon", board(&[(BAR, 1), (13, 2)], &[(15, 1)]));
    play(&mut position, "roll dice:33");
    let rewritten = |text| position.notation(&position.parse_play(text)?);
    for text in ["25/22 22/19 13/10 13/10", "13/10*(2) Bar/19"] {
        assert_eq!(rewritten(text).unwrap(), "bar/19 13/10*(2)");
    }
    assert_eq!(rewritten("bar/22 13/4").unwrap(), "bar/22 13/10*/4");
    assert_eq!(rewritten("13/7(2)"), Err(Illegal::BarFirst));
    assert_eq!(rewritten("13-7"), Err(Illegal::Unreadable));
}

#[test]
fn automatic_bear_off_takes_checkers_off_and_only_in_a_race() {
    for (enemy, expected) in [(6, Some("6/off,1/off")), (23, None)] {
        let mut position = before_roll("backgammon", board(&[(6, 3), (1, 1)], &[(enemy, 2)]));
        play(&mut position, "roll dice:61");
        let chosen = position.automatic_bear_off().map(|a| a.to_string());
        assert_eq!(chosen.as_deref(), expected);
    }
}
