//! `match`.

use serde_json::Value;

use crate::run::run;

/// The summary of a match, and its games as `replay` gives them.
fn play(args: &[&str]) -> (Value, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("games.jsonl");
    let record = record.to_str().unwrap();
    let played = run(
        &[&["match", "--json", "--record", record], args].concat(),
        "",
    );
    assert_eq!(played.code, Some(0), "{played:?}");
    (
        played.json().remove(0),
        run(&["replay", "--json", record], "").json(),
    )
}

fn moves(game: &Value) -> Vec<&str> {
    game["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|token| token.as_str().unwrap())
        .collect()
}

#[test]
fn a_match_repeats_from_its_seed() {
    let with_seed = |seed| {
        play(&[
            "--game",
            "acoso+pairs",
            "easy",
            "random",
            "--games",
            "3",
            "--seed",
            seed,
        ])
    };
    assert_eq!(with_seed("5"), with_seed("5"));
    assert_ne!(with_seed("5").1, with_seed("6").1);
}

#[test]
fn the_result_is_the_first_players_with_the_sides_swapped_in_each_pair() {
    let (summary, games) = play(&["random", "random", "--games", "7"]);
    let points = |player: usize| {
        let score =
            move |(game, index): (&Value, usize)| game["score"][index % 2].as_u64().unwrap();
        games.iter().zip(player..).map(score)
    };
    assert_eq!(games.len(), 7);
    assert_eq!(
        summary["wins"],
        points(0)
            .zip(points(1))
            .filter(|(own, other)| own > other)
            .count()
    );
    assert_eq!(
        summary["losses"],
        points(0)
            .zip(points(1))
            .filter(|(own, other)| own < other)
            .count()
    );
    assert_eq!(summary["points"][0], points(0).sum::<u64>());
    assert_eq!(moves(&games[0])[..4], moves(&games[1])[..4]);
    assert_ne!(moves(&games[0])[..4], moves(&games[2])[..4]);
}

#[test]
fn a_backgammon_pair_shares_its_dice_in_every_format() {
    for game in [
        "backgammon+no-cube",
        "backgammon+money",
        "backgammon+match-3",
    ] {
        let (summary, games) = play(&["--game", game, "random", "random", "--games", "2"]);
        let rolls = |game| {
            moves(game)
                .into_iter()
                .filter(|token| token.starts_with("dice:"))
        };
        assert!(
            rolls(&games[0])
                .zip(rolls(&games[1]))
                .all(|(one, other)| one == other)
        );
        assert!(games.iter().all(|game| game["over"] == true));
        assert_eq!(summary["draws"], 0);
    }
}

#[test]
fn openings_come_from_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, "f5d6c3d3c4\n").unwrap();
    let (_, games) = play(&["random", "random", "--games", "3", "--openings", path]);
    assert!(
        games
            .iter()
            .all(|game| moves(game).starts_with(&["f5", "d6", "c3", "d3", "c4"]))
    );

    std::fs::write(path, "f5\nf5a1\n").unwrap();
    let refused = run(&["match", "random", "random", "--openings", path], "");
    assert_eq!(refused.code, Some(1));
    assert!(refused.stderr.contains("line 2"), "{refused:?}");
}

#[test]
fn a_record_never_overwrites_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "precious").unwrap();
    let run = run(
        &[
            "match",
            "random",
            "random",
            "--record",
            file.path().to_str().unwrap(),
        ],
        "",
    );
    assert_eq!(run.code, Some(1));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "precious");
}

#[test]
fn a_random_opening_does_not_decide_the_game() {
    let (_, games) = play(&[
        "--game", "dominio", "medium", "medium", "--games", "24", "--seed", "1",
    ]);
    assert!(games.iter().all(|game| moves(game).len() > 7));
}
