//! The commands that belong to backgammon alone.

use std::fs;

use serde_json::{Value, json};

use crate::run::run;

/// Checkers on the 5-point and the 2-point against one on the 1-point: 19 rolls win.
const LAST_ROLL: &str = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10";
const OPENING_31: &str = "4HPwATDgc/ABMA:cIkFAAAAAAAA";

fn benchmark(args: &[&str], input: &str) -> Vec<Value> {
    run(&[&["--json", "backgammon-benchmark"], args].concat(), input).json()
}

fn error(answer: &Value) -> &str {
    answer["error"]
        .as_str()
        .unwrap_or_else(|| panic!("no error in {answer}"))
}

#[test]
fn rollout_values_a_cube_decision_and_plays_and_goes_on_after_a_bad_line() {
    let args = ["rollout", "--json", "--games", "12", "--plays", "2"];
    let run = run(&args, format!("{LAST_ROLL}\nnonsense\n{OPENING_31}\n"));
    let [cube, bad, plays] = &run.json()[..] else {
        panic!("{run:?}")
    };
    let choices = cube["choices"].as_array().unwrap().iter();
    let equities: Vec<_> = choices
        .map(|choice| [&choice["move"], &choice["equity"]])
        .collect();
    assert_eq!(
        json!(equities),
        json!([
            ["roll", 0.0556],
            ["double, take", 0.1111],
            ["double, drop", 1.0]
        ])
    );
    assert_eq!(cube["choices"][0]["win"], 0.5278);
    assert!(error(bad).starts_with("line 2"));
    assert_eq!(plays["choices"].as_array().unwrap().len(), 2);
    assert!(plays["choices"][0]["interval"].as_f64().unwrap() > 0.0);
    assert_eq!(run.code, Some(1));
}

#[test]
fn best_gives_the_chances_and_the_verdict_on_the_cube() {
    let args = ["best", "--game", "backgammon", "--all"];
    let answer = &run(&[&args[..], &["--json"]].concat(), LAST_ROLL).json()[0];
    assert_eq!(
        answer["cube"],
        json!({"no_double": 0.0556, "double_take": 0.1111, "double_pass": 1.0, "verdict": "double-take"})
    );
    assert_eq!(
        answer["all"][0]["chances"],
        json!({"win": 0.5278, "win_gammon": 0.0, "win_backgammon": 0.0,
               "lose": 0.4722, "lose_gammon": 0.0, "lose_backgammon": 0.0})
    );
    let text = run(&args, "XGID=-D-----------o------------:0:0:1:00:0:0:0:0:10").stdout;
    assert!(
        text.contains("wins 100.0% (gammon 100.0, backgammon 0.0)"),
        "{text}"
    );
    assert!(
        text.contains("too good to double, drop: the doubler has +2.000"),
        "{text}"
    );
}

#[test]
fn the_match_equity_table_has_a_row_for_each_score() {
    let rows = run(&["match-equity", "--length", "3", "--json"], "").json();
    assert_eq!(rows.len(), 3);
    assert_eq!(
        (&rows[2]["away"], &rows[2]["chances"][2]),
        (&json!(3), &json!(0.5))
    );
}

#[test]
fn training_resumes_and_writes_weights_that_load() {
    let dir = tempfile::tempdir().unwrap();
    let folder = dir.path().to_str().unwrap();
    let train = |games| {
        let args = ["--dir", folder, "--games", games, "--checkpoint-every", "8"];
        run(
            &[&["--json", "train", "backgammon"], &args[..]].concat(),
            "",
        )
        .json()
    };
    assert_eq!(train("8")[0]["games"], 8);
    let resumed = train("16");
    assert_eq!((resumed.len(), &resumed[0]["games"]), (1, &json!(16)));
    assert!(error(&train("16")[0]).contains("16 games already"));

    let table = format!("id\tplayed_at_0_ply\tlosses\n{OPENING_31}\tx\tx=0.5\n");
    let weights = resumed[0]["weights"].as_str().unwrap();
    assert_eq!(
        benchmark(&["plays", "-", "--weights", weights], &table)[0]["rows"],
        1
    );

    let further = dir.path().join("further");
    let args = [
        "--dir",
        further.to_str().unwrap(),
        "--games",
        "8",
        "--from",
        weights,
    ];
    let begun = run(
        &[&["--json", "train", "backgammon"], &args[..]].concat(),
        "",
    )
    .json();
    // Eight games are too few examples for a step, so little but rounding can differ.
    let [old, new] =
        [weights, begun[0]["weights"].as_str().unwrap()].map(|it| fs::read(it).unwrap());
    assert_eq!(old[12..600], new[12..600]);

    let checkpoint = dir.path().join("backgammon.checkpoint");
    fs::write(&checkpoint, "notes").unwrap();
    assert!(error(&train("24")[0]).contains("some other kind of file"));
    assert_eq!(fs::read(checkpoint).unwrap(), b"notes");
}

#[test]
fn tables_are_graded_by_their_losses() {
    let plays =
        format!("id\tplayed_at_0_ply\tlosses\n{OPENING_31}\tunlisted\tsGfwATDgc/ABMA=0.25 x=0.5\n");
    let grade = &benchmark(&["plays", "-"], &plays)[0];
    assert_eq!(
        (&grade["mean_loss"], &grade["gnubg_0_ply_loss"]),
        (&json!(0.25), &json!(0.5))
    );

    let judged = plays.replace("0_ply", "2_ply");
    assert_eq!(
        benchmark(&["plays", "-"], &judged)[0]["gnubg_2_ply_loss"],
        0.5
    );

    let header = "id\tno_double\tdouble_take\tdouble_pass\tdoubles_at_0_ply\ttakes_at_0_ply";
    let grade = &benchmark(
        &["cube", "-"],
        &format!("{header}\n{LAST_ROLL}\t0.3\t0.2\t1\t0\t0\n"),
    )[0];
    assert_eq!(
        (&grade["mean_loss"], &grade["gnubg_0_ply_loss"]),
        (&json!(0.1), &json!(0.8))
    );

    assert!(
        error(&benchmark(&["cube", "-"], &plays)[0])
            .contains("line 2: it has no column `no_double`")
    );
    assert!(error(&benchmark(&["plays", "-"], "")[0]).contains("no rows"));
}

#[test]
fn a_missing_peer_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let absent = dir.path().join("gnubg");
    let answer = benchmark(&["speed", "--gnubg", absent.to_str().unwrap()], "");
    assert!(error(&answer[0]).contains("install GNU Backgammon"));
}

#[test]
#[ignore = "needs TABULEIRO_GNUBG"]
fn gnu_backgammon_agrees_with_every_play_and_result() {
    let gnubg = std::env::var("TABULEIRO_GNUBG").unwrap();
    let tally = &benchmark(&["games", "--games", "30", "--gnubg", &gnubg], "")[0];
    assert!(tally["plays_checked"].as_u64() > Some(500), "{tally}");
}
