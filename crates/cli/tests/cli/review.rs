//! `review`.

use serde_json::{Value, json};

use crate::run::run;

/// Black could have taken every disc with c5.
const MISSED_WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 g4";

#[test]
fn review_gives_each_decision_with_its_loss_and_reason() {
    let run = run(
        &["review", "-", "--level", "medium", "--json"],
        MISSED_WIPEOUT,
    );
    assert_eq!(run.code, Some(0), "{run:?}");
    let review = run.json().remove(0);
    let last = &review["decisions"][8];
    assert_eq!((&last["move"], &last["best"]), (&json!("g4"), &json!("c5")));
    assert!(last["loss"].as_f64().unwrap() > 0.0);
    assert_eq!(review["unit"], "discs");
}

#[test]
fn review_speaks_to_people() {
    let run = run(
        &["review", "-", "--level", "medium"],
        "immutables f5 f6 e6 f4 g7",
    );
    assert!(
        run.stdout.starts_with("immutables, 5-4\n   1. first "),
        "{run:?}"
    );
    assert!(run.stdout.contains("it gives up the corner h8"), "{run:?}");
}

#[test]
fn backgammon_tells_a_missed_double_apart_from_bad_luck() {
    // One checker bears off from the 6-point with 27 rolls in 36: 0.5 without the cube, and 1 with it.
    let game = "backgammon+from-AQAAgAAAAAAAAA:cAkAAAAAAAAE roll dice:21 6/4,4/3";
    let run = run(&["review", "-", "--json"], game);
    let review = run.json().remove(0);
    let (cube, play) = (&review["decisions"][0], &review["decisions"][1]);
    assert_eq!(
        (&cube["move"], &cube["best"]),
        (&json!("roll"), &json!("double")),
        "{run:?}"
    );
    assert_eq!(
        (&play["move"], &play["grade"]),
        (&json!("6/3"), &json!("forced"))
    );
    let is_near = |value: &Value, wanted: f64| (value.as_f64().unwrap() - wanted).abs() < 0.02;
    assert!(
        is_near(&cube["loss"], 0.5) && is_near(&play["luck"], -1.5),
        "{review}"
    );
    assert_eq!(
        (
            &cube["cube"]["no_double"],
            &cube["chances"]["win"],
            &play["chances"]["lose"]
        ),
        (&json!(0.5), &json!(0.75), &json!(1.0))
    );
    let side = &review["sides"][usize::from(cube["side"] == "second")];
    assert_eq!(
        (&side["missed_doubles"], &side["decisions"]),
        (&json!(1), &json!(1))
    );
    assert!((side["rating"].as_f64().unwrap() - 250.0).abs() < 10.0);
}

#[test]
fn reasons_are_measured_and_kept_searches_give_the_same_answer() {
    let folder = tempfile::tempdir().unwrap();
    let searches = folder.path().join("searches");
    let args = [
        "reasons",
        "-",
        "--json",
        "--searches",
        searches.to_str().unwrap(),
    ];
    let measure = || run(&args, "backgammon dice:31 6/3,3/2").json().remove(0);
    let first = measure();
    assert_eq!(
        (&first["moves"], &first["cubes"]),
        (&json!([1, 1]), &json!([0, 0]))
    );
    assert_eq!(first["facts"]["misses-point"], json!([7, 7]));
    assert_eq!(measure(), first);
    assert_eq!(
        std::fs::read_to_string(&searches).unwrap().lines().count(),
        1
    );
}
