//! How every command treats its input, its output and its exit code.

use std::io::{BufRead, BufReader, Write};

use crate::run::{command, run};

#[test]
fn a_bad_line_is_reported_and_the_next_is_read() {
    let long = "f5".repeat(1 << 20);
    let input = [b"f5 f5\n\xff\xf0\n", long.as_bytes(), b"\nf5\n"].concat();
    let run = run(&["moves", "--json"], input);
    let answers = run.json();
    assert_eq!(run.code, Some(1));
    assert_eq!(
        answers[0]["error"],
        "line 1: move 2 (f5) is illegal: that square is occupied"
    );
    assert_eq!(answers[1]["error"], "line 2: the line is not UTF-8 text");
    assert_eq!(answers[2]["error"], "line 3: the line is longer than 1 MB");
    assert_eq!(answers[3]["moves"][0], "d6");
}

#[test]
fn lines_from_windows_read_the_same() {
    let plain = run(&["moves"], "start\nf5 d6\n");
    let windows = run(&["moves"], "\u{feff}START\r\n\r\n F5D6 ");
    assert_eq!(
        plain.stdout,
        "c4 d3 e6 f5 (score 2-2)\nc3 c4 c5 c6 c7 (score 3-3)\n"
    );
    assert_eq!((windows.code, windows.stdout), (Some(0), plain.stdout));
}

#[test]
fn every_kind_of_line_end_counts_once() {
    let answers = run(&["moves", "--json"], "f5\rd3\r\nc4\na1\rf\x005\x00").json();
    assert_eq!(answers[1]["moves"][0], "c3");
    assert!(
        answers[3]["error"]
            .as_str()
            .unwrap()
            .starts_with("line 4: move 1")
    );
    assert_eq!(answers[4]["error"], "line 5: the line is not UTF-8 text");
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_pipe_ends_quietly() {
    let mut child = command(&["moves"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    writeln!(stdin, "start").unwrap();
    let mut answer = String::new();
    stdout.read_line(&mut answer).unwrap();
    assert_eq!(answer, "c4 d3 e6 f5 (score 2-2)\n");

    drop(stdout);
    writeln!(stdin, "f5").unwrap();
    drop(stdin);
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr), (Some(0), vec![]));
}

#[test]
fn a_wrong_name_lists_the_right_ones() {
    for (args, hint) in [
        (["best", "--game", "chess"], "desdemona"),
        (["best", "--level", "expert"], "master"),
    ] {
        let run = run(&args, "");
        assert_eq!(run.code, Some(2));
        assert!(run.stderr.contains(hint), "{run:?}");
    }
}
