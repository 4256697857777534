//! `review`.

use serde_json::json;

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
