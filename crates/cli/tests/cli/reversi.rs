//! Reversi's `solve`, `train` and `book`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::run::run;

#[test]
fn solve_gives_moves_passes_and_final_scores_and_survives_bad_lines() {
    let rest = "X".repeat(61);
    let input = format!("XO-{rest} X; a comment\nXO-{rest} O\nXO\nXX-{rest} O\n");
    let done = run(&["solve", "--json"], input);
    let answers = done.json();
    let result = |line: usize| json!([answers[line]["move"], answers[line]["score"]]);
    assert_eq!(
        [0, 1, 3].map(result),
        [json!(["c1", 64]), json!(["pass", -64]), json!([null, -64])]
    );
    assert!(answers[0]["nodes"].as_u64() > Some(0) && answers[0]["seconds"].is_f64());
    assert!(answers[2]["error"].as_str().unwrap().contains("64 squares"));
    assert_eq!(done.code, Some(1));
}

#[test]
fn solve_says_when_its_time_runs_out() {
    let start = format!("{0}OX------XO{0} X", "-".repeat(27));
    let done = run(&["solve", "--time-ms", "50", "--threads", "2"], start);
    assert!(done.stderr.contains("time ran out"), "{done:?}");
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_ffo_endings_are_solved_exactly() {
    let folder = std::env::var("TABULEIRO_TEST_DATA").unwrap();
    for (file, count, threads) in [("1-19", 19, "1"), ("20-39", 14, "2"), ("40-59", 2, "3")] {
        let path = Path::new(&folder).join(format!("public/reversi/fforum-{file}.obf"));
        let text = fs::read_to_string(path).unwrap();
        let lines: Vec<_> = text.lines().take(count).collect();
        let answers = run(&["solve", "--json", "--threads", threads], lines.join("\n")).json();
        assert_eq!(answers.len(), count);
        for (line, answer) in lines.iter().zip(answers) {
            let score = format!(":{:+};", answer["score"].as_i64().unwrap());
            let square = answer["move"].as_str().unwrap().to_uppercase();
            assert_eq!(line.find(':'), line.find(&score), "{line}: {answer}");
            assert!(line.contains(&(square + &score)), "{line}: {answer}");
        }
    }
}

#[test]
fn training_repeats_from_its_seed_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let train = |name: &str, more: &[&str]| {
        let out = path(name);
        let args = ["train", "reversi", "--games", "40", "--out", &out];
        let done = run(&[&args, more].concat(), "");
        assert_eq!(done.code, Some(0), "{done:?}");
        fs::read(out).unwrap()
    };
    let checkpoints = ["--checkpoints", &path("checkpoints")];
    let weights = train("first", &checkpoints);
    assert!(weights == train("resumed", &checkpoints));
    assert!(weights == train("threaded", &["--threads", "3"]));
    assert!(weights != train("other", &["--seed", "2"]));
}

#[test]
fn book_writes_both_files_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let book = |more: &[&str]| {
        let args = ["book", "--out", out, "--balanced", "3", "--depth", "2"];
        run(&[&args, more].concat(), "")
    };
    book(&["--positions", "20"]);
    let whole = read("book.txt");
    assert_eq!(
        [whole.lines().count(), read("balanced.txt").lines().count()],
        [21, 3]
    );
    for positions in ["9", "20"] {
        book(&["--positions", positions, "--checkpoints", out]);
    }
    assert_eq!(read("book.txt"), whole);

    fs::write(folder.path().join("book-depth2.txt"), whole + "d3 a1+0.0\n").unwrap();
    let refused = book(&["--checkpoints", out]);
    assert!(
        refused.stderr.contains("book-depth2.txt: line 22"),
        "{refused:?}"
    );
}

#[test]
fn mirror_images_get_the_same_values() {
    let pair = "f5d6c3d3c4f4c5b3c2b4e3e6c6f6a5a4b5a6d7c7\nc4e3f6e6f5c5f4g6f7g5d6d3f3c3h4h5g4h3e2f2";
    let answers = run(&["best", "--all", "--level", "hard", "--json"], pair).json();
    let values = |line: usize| -> Vec<_> {
        let all = answers[line]["all"].as_array().unwrap();
        all.iter().map(|it| it["value"].as_f64().unwrap()).collect()
    };
    assert_eq!(values(0), values(1));
    let reviews = run(&["review", "-", "--json"], "f5\nd3\nc4\ne6\n").json();
    let losses: Vec<_> = reviews
        .iter()
        .map(|it| &it["decisions"][0]["loss"])
        .collect();
    assert_eq!(losses, [0.0; 4]);
}
