//! Where the rolls come from.

use std::time::Duration;

use tabuleiro_referee::{Referee, Refusal, Source};
use tabuleiro_rules::backgammon::FairDice;

use crate::{SECRET, submit, table};

const NOW: Duration = Duration::ZERO;

fn roll(referee: &mut Referee) -> String {
    referee.proceed(NOW).unwrap();
    referee.game().line()[referee.game().ply() - 1]
        .action()
        .to_string()
}

fn foretold(dice: &FairDice, number: u64) -> String {
    format!("dice:{}", dice.roll(number).unwrap())
}

#[test]
fn another_play_meets_the_same_roll_and_marks_the_game() {
    let mut referee = table("backgammon", "dice:31 8/5,6/5 roll");
    let first = roll(&mut referee);
    assert_eq!(first, foretold(&FairDice::new(SECRET), 1));
    referee.look_at(1, NOW);
    assert!(!referee.papers().dice.assisted);
    submit(&mut referee, 1, "13/10,10/9", 0).unwrap();
    submit(&mut referee, 2, "roll", 0).unwrap();
    assert_eq!(roll(&mut referee), first);
    assert!(referee.papers().dice.assisted);
}

#[test]
fn the_colour_die_follows_its_seed_and_shows_the_king_twice_as_often() {
    let first = |seed, moves| {
        let mut referee = table("acoso", moves);
        referee.set_seed(seed);
        roll(&mut referee)
    };
    let rolls: Vec<_> = (0..600).map(|seed| first(seed, "d4:k g7:k")).collect();
    assert!((0..20).all(|seed| first(seed, "d5:k g7:k") == rolls[seed as usize]));
    for (face, expected) in [("k", 200), ("r", 100), ("g", 100), ("b", 100), ("y", 100)] {
        let count = rolls
            .iter()
            .filter(|it| **it == format!("die:{face}"))
            .count();
        assert!(count.abs_diff(expected) < 35, "{face}: {count}");
    }
}

#[test]
fn a_phrase_counts_only_before_the_first_roll() {
    let mut referee = table("backgammon", "");
    referee.roll_by(Source::Phrase);
    referee.add_phrase("olá".into());
    let expected = FairDice::new(SECRET).with_phrase("olá");
    assert_eq!(roll(&mut referee), foretold(&expected, 0));
    referee.add_phrase("too late".into());
    referee.roll_by(Source::Real);
    assert_eq!(referee.papers().record.dice, Some(expected));
}

#[test]
fn players_submit_a_roll_only_with_real_dice() {
    let mut referee = table("backgammon", "");
    assert_eq!(
        submit(&mut referee, 1, "dice:65", 0),
        Err(Refusal::NotForPlayers)
    );
    referee.roll_by(Source::Real);
    assert!(referee.proceed(NOW).is_none() && !referee.needs_secret());
    assert_eq!(submit(&mut referee, 1, "dice:65", 0), Ok(()));
}

#[test]
fn a_game_without_its_seed_goes_on_with_another_and_keeps_its_hash() {
    let record = table("backgammon", "dice:31 8/5,6/5 roll").public_record();
    let mut referee = Referee::new(record.clone());
    assert!(referee.needs_secret() && referee.proceed(NOW).is_none());
    referee.give_secret([9; 32]);
    assert_eq!(roll(&mut referee), foretold(&FairDice::new([9; 32]), 1));
    assert_eq!(referee.papers().record.dice, record.dice);
}
