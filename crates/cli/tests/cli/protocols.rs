//! GTP, from both its ends, and NBoard.

use std::io::{BufRead, BufReader, Write};

use crate::run::{command, run};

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

/// NBoard's lines up to the first that starts with `last`, with the input kept open meanwhile.
fn nboard(commands: &str, last: &str) -> Vec<String> {
    let mut child = command(&["nboard"]).spawn().unwrap();
    let input = child.stdin.as_mut().unwrap();
    input.write_all(commands.as_bytes()).unwrap();
    let mut lines = Vec::<String>::new();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    while !lines.last().is_some_and(|line| line.starts_with(last)) {
        lines.push(output.next().unwrap().unwrap());
    }
    assert!(child.wait().unwrap().success());
    lines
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
        (r"gtp:C:\no\engine.exe", r"cannot start C:\no\engine.exe"),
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
        output.contains("analysis 9 64.00\nanalysis 8 64.00\n"),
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
fn nboard_analyses_from_blacks_side_across_a_pass() {
    let game = ggf(&[&BEFORE_A_PASS[..], &["PA", "e3"]].concat());
    let lines = nboard(
        &format!("set depth 4\nset game {game}\nanalyze\n"),
        "status",
    );
    // Black has taken a corner, and leads whoever is to move.
    for (line, ply) in lines.iter().zip([10, 9, 8, 7]) {
        let value = line.strip_prefix(&format!("analysis {ply} ")).unwrap();
        assert!(value.parse::<f32>().unwrap() > 0.0, "{lines:?}");
    }
}

#[test]
fn nboard_plays_within_the_movers_clock() {
    // Without the clock, none of these searches would ever end.
    for (clock, moves) in [
        ("TI[0:01]", ""),
        ("TB[99:00:00]TW[1]", "move F5\n"),
        ("TI[99:00:00]", "move F5//356399\nmove D6//1\n"),
    ] {
        let game = ggf(&[]).replace("TY[", &format!("{clock}TY["));
        let lines = nboard(
            &format!("set depth 60\nset game {game}\n{moves}go\n"),
            "===",
        );
        assert!(lines[0].starts_with("search "), "{lines:?}");
    }
}

#[test]
fn nboard_stops_searching_when_its_input_ends() {
    let game = ggf(&BEFORE_A_PASS);
    for (order, last) in [("go", "=== "), ("hint 2", "status"), ("analyze", "status")] {
        let done = run(
            &["nboard"],
            format!("set depth 60\nset game {game}\n{order}\n"),
        );
        assert!(
            done.stdout.lines().last().unwrap().starts_with(last),
            "{done:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_match_gives_up_on_an_engine_that_never_answers() {
    let stalls = "gtp:sh -c 'while read c rest; do [ $c = genmove ] || echo =; done'";
    for (outsider, command) in [("gtp:cat", "\"boardsize 8"), (stalls, "\"genmove")] {
        let done = run(&["match", "easy", outsider, "--gtp-timeout", "2"], "");
        let said = |words| done.stderr.contains(words);
        assert!(said("no GTP answer in 2s") && said(command), "{done:?}");
    }
}
