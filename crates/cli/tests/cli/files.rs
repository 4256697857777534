//! `replay` and `verify`.

use serde_json::{Value, json};
use tabuleiro_rules::backgammon::{Action, FairDice, Win};
use tabuleiro_rules::{Actor, Game, Record, Rules, Side};

use crate::run::run;

#[test]
fn replay_reports_a_faulty_game_and_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "e6f4e3f6g5d6e7f5c5\nf5 a1\ndesdemona f5\n").unwrap();
    let run = run(&["replay", file.path().to_str().unwrap(), "--json"], "");
    let games = run.json();
    assert_eq!(run.code, Some(1));
    assert_eq!(
        (&games[0]["score"], &games[0]["over"]),
        (&json!([13, 0]), &json!(true))
    );
    assert!(games[1]["error"].as_str().unwrap().contains("line 2"));
    assert_eq!(
        games[2],
        json!({"game": "desdemona", "moves": ["f5"], "score": [3, 1], "over": false})
    );
}

#[test]
fn replay_finds_the_names_of_a_wthor_base_in_any_case() {
    let padded = |bytes: &[u8], length| [bytes, &vec![0; length - bytes.len()]].concat();
    let header = padded(&[20, 26, 1, 2, 1, 0, 0, 0, 0, 0, 0xea, 0x07, 8], 16);
    let game = padded(&[0, 0, 0, 0, 1, 0, 32, 32, 56], 68);
    let names = [header.clone(), padded(b"Ana", 20), padded(b"Rui", 20)];
    let folder = tempfile::tempdir().unwrap();
    let base = folder.path().join("2026.wtb");
    std::fs::write(&base, [header, game].concat()).unwrap();
    std::fs::write(folder.path().join("Wthor.Jou"), names.concat()).unwrap();
    let run = run(&["replay", base.to_str().unwrap()], "");
    assert!(run.stdout.contains("Ana against Rui"), "{run:?}");
}

#[test]
fn replay_takes_a_link() {
    let run = run(&["replay", "v=1&game=reversi&moves=f5d6c3"], "");
    assert_eq!(run.stdout, "reversi, unfinished, 5-2: f5 d6 c3\n");
}

#[test]
fn replay_refuses_a_huge_or_missing_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    for (path, cause) in [
        (file.path().to_str().unwrap(), "larger than 64 MB"),
        ("missing.pgn", "cannot read missing.pgn"),
    ] {
        let run = run(&["replay", path], "");
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

/// Ten rolls of backgammon from `dice`, and then a resignation.
fn rolled_game(dice: &FairDice) -> Game {
    let mut game = Game::new("backgammon+no-cube".parse().unwrap());
    for number in 0..10 {
        while game.position().actor() != Some(Actor::Chance) {
            game.play(game.position().legal_actions()[0]).unwrap();
        }
        game.play(Action::Dice(dice.roll(number).unwrap()).into())
            .unwrap();
    }
    game.play(
        Action::Resign {
            side: Side::First,
            win: Win::Single,
        }
        .into(),
    )
    .unwrap();
    game.play(Action::Accept.into()).unwrap();
    game
}

fn verify(game: &Game, dice: Option<FairDice>, flags: &[&str]) -> (Option<i32>, Value) {
    let mut record = Record::from(game.clone());
    record.dice = dice;
    let run = run(
        &[&["verify", "-", "--json"], flags].concat(),
        serde_json::to_string(&record).unwrap(),
    );
    (run.code, run.json().remove(0))
}

#[test]
fn verify_confirms_honest_dice() {
    let dice = FairDice::new([7; 32]).with_phrase("boa sorte");
    let (code, answer) = verify(
        &rolled_game(&dice),
        Some(dice.clone()),
        &["--commitment", &dice.commitment()],
    );
    assert_eq!(code, Some(0));
    assert_eq!(
        answer,
        json!({"verified": true, "rolls": 10, "commitment": dice.commitment(), "seed": "07".repeat(32), "phrase": "boa sorte"})
    );
}

#[test]
fn verify_says_why_it_cannot_confirm() {
    let dice = FairDice::new([7; 32]);
    let game = rolled_game(&dice);
    for (dice, flags, cause) in [
        (
            Some(dice.clone().with_phrase("other")),
            &[][..],
            "but the seed gives",
        ),
        (Some(dice.public()), &[], "has not been revealed"),
        (
            Some(dice),
            &["--commitment", "00"],
            "not the one that was given",
        ),
        (None, &[], "has no seed"),
    ] {
        let (code, answer) = verify(&game, dice, flags);
        assert_eq!(code, Some(1));
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
}
