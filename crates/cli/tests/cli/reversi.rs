//! The commands that belong to Reversi alone.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::run::run;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tabuleiro-cli");
/// After these moves Black must pass, and White then has e3 and f6.
const BEFORE_A_PASS: [&str; 8] = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];
/// Black wipes White out.
const SHORTEST_GAME: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

/// The answers to some GTP commands, after those that play these moves.
fn gtp(moves: &[&str], commands: &str) -> Vec<String> {
    let plays = moves.iter().zip(["black", "W"].iter().cycle());
    let plays: String = plays
        .map(|(square, colour)| format!("play {colour} {square}\r\n"))
        .collect();
    let done = run(&["gtp", "--level", "medium"], plays + commands);
    assert_eq!(done.code, Some(0), "{done:?}");
    let mut answers: Vec<_> = done
        .stdout
        .split_terminator("\n\n")
        .map(|it| it.trim().to_owned())
        .collect();
    assert!(
        answers.drain(..moves.len()).all(|answer| answer == "="),
        "{done:?}"
    );
    answers
}

fn ggf(moves: &[&str]) -> String {
    let moves = moves.iter().zip(["B", "W"].iter().cycle());
    let moves: String = moves
        .map(|(square, colour)| format!("{colour}[{square}//0.1]"))
        .collect();
    let empty = "-".repeat(27);
    format!("(;GM[Othello]PC[NBoard]RE[?]TY[8]BO[8 {empty}O*------*O{empty} *]{moves};)")
}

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
fn gtp_answers_with_ids_and_refuses_by_name() {
    let commands = "7 protocol_version # comment\n\nknown_command genmove\nboardsize 19\nboardsize 8\n\
        komi 0\n8 play black a1\nplay white f5\nplay black pass\nplay black z9\nplay\nundo\ndance\n\
        genmove white\nfinal_score\ntime_settings -1 0 0\nquit\nname\n";
    let expected = [
        "=7 2",
        "= true",
        "? unacceptable size",
        "=",
        "=",
        "?8 illegal move",
        "? illegal move",
        "? illegal move",
        "? syntax error",
        "? syntax error",
        "? cannot undo",
        "? unknown command",
        "? it is not white's turn",
        "? cannot score",
        "? syntax error",
        "=",
    ];
    assert_eq!(gtp(&[], commands), expected);
}

#[test]
fn gtp_takes_a_pass_whether_or_not_it_is_told() {
    let commands = "genmove black\nundo\nplay black PASS\nplay white e3\nundo\nundo\nplay white e3\nundo\nreg_genmove b\n";
    let expected = ["= pass", "=", "=", "=", "=", "=", "=", "=", "= pass"];
    assert_eq!(gtp(&BEFORE_A_PASS, commands), expected);
    let reply = gtp(&BEFORE_A_PASS, "time_settings 0 1 1\ngenmove white\n");
    assert!(["= E3", "= F6"].contains(&reply[1].as_str()), "{reply:?}");
}

#[test]
fn gtp_scores_a_finished_game() {
    let answers = gtp(
        &SHORTEST_GAME,
        "genmove white\nplay black pass\nfinal_score\nshowboard\n",
    );
    assert_eq!(answers[..3], ["= pass", "=", "= B+64"]);
    assert_eq!(answers[3].matches('X').count(), 13);
}

#[test]
fn a_match_plays_an_outside_engine() {
    let outsider = format!("gtp:'{PROGRAM}' gtp --level random");
    let done = run(
        &["match", "medium", &outsider, "--games", "6", "--json"],
        "",
    );
    assert!(done.json()[0]["wins"].as_u64() >= Some(5), "{done:?}");
}

#[test]
fn a_match_says_what_is_wrong_with_an_outside_engine() {
    let quits = format!("gtp:'{PROGRAM}' --version");
    for (outsider, cause) in [
        ("gtp:", "write a program"),
        ("gtp:./no-such-engine", "cannot start ./no-such-engine"),
        (&quits, "ended when it was sent \"boardsize 8\""),
    ] {
        let done = run(&["match", "easy", outsider], "");
        assert!(
            done.code == Some(1) && done.stderr.contains(cause),
            "{done:?}"
        );
    }
}

#[test]
fn nboard_hints_plays_and_passes() {
    let game = ggf(&BEFORE_A_PASS);
    let input = format!(
        "nboard 2\nset depth 3\nset game {game}\ngo\nmove PA/0/1\nhint 5\nmove A8\nset contempt 0\ngo\nlearn\n"
    );
    let output = run(&["nboard"], input).stdout;
    let lines = |start| -> Vec<_> {
        output
            .lines()
            .filter_map(|line| line.strip_prefix(start))
            .collect()
    };
    assert!(output.starts_with("set myname Tabuleiro\n") && output.ends_with("learned\n"));
    let moves = lines("=== ");
    assert!(
        moves[0].starts_with("PA/") && ["E3/", "F6/"].contains(&&moves[1][..3]),
        "{output}"
    );
    assert!(
        !lines("search E3").is_empty() && !lines("search F6").is_empty(),
        "{output}"
    );
    assert!(lines("status ")[0].contains("illegal"), "{output}");
}

#[test]
fn nboard_analyses_a_game_and_a_ping_ends_a_search() {
    let game = ggf(&SHORTEST_GAME);
    let output = run(
        &["nboard"],
        format!("set depth 2\nset game {game}\nset game (;x\nanalyze\n"),
    )
    .stdout;
    assert!(
        output.contains("analysis 9 -64.00\nanalysis 8 64.00\n"),
        "{output}"
    );
    assert_eq!(output.matches("analysis ").count(), 10);
    let output = run(&["nboard"], "set depth 60\nhint 1\nping 4\n").stdout;
    assert!(
        output.starts_with("search ") && output.ends_with("pong 4\n"),
        "{output}"
    );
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
fn book_writes_both_files() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    run(
        &[
            "book",
            "--out",
            out,
            "--positions",
            "9",
            "--balanced",
            "3",
            "--depth",
            "2",
        ],
        "",
    );
    let lines = |name| {
        fs::read_to_string(folder.path().join(name))
            .unwrap()
            .lines()
            .count()
    };
    assert_eq!(lines("balanced.txt"), 3);
    assert!(lines("book.txt") > 1);
}
