//! Transcripts, positions, IDs and lines of JSON.

use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::Obf;
use tabuleiro_rules::formats::{self, Problem};

use super::{only, problem, score, summary};
use crate::played;

pub(crate) const SAMPLES: [&str; 5] = [
    "f5d6c3d3\n1. F5 F6\n2. E6 F4\ndesdemona f5\n",
    "---------------------------OX------XXX-------------------------- O; D6:+0;\n",
    "4HPwATDgc/ABMA:cIkFAAAAAAAA\nXGID=-b----E-C---eE---c-e----B-:0:0:1:31:2:4:0:7:10\n",
    "acoso d4:k g7:k die:k d4-c3\nbackgammon+money dice:31 8/5,6/5 double take\n",
    "{\"game\":\"reversi\",\"moves\":[\"f5\"]}\n{\"game\":\"dominio\",\"moves\":\"\"}\n",
];

#[test]
fn a_transcript_is_read_in_every_dialect() {
    let expected = played("reversi", "f5 d6 c3 d3 c4 f4");
    for text in [
        "f5d6c3d3c4f4",
        "F5d6C3d3C4f4",
        "f5 d6\tc3, d3; c4 f4",
        "1. f5 d6 2. c3 d3 3. c4 f4",
        "1.f5 2.d6 3.c3 4.d3 5.c4 6.f4 *",
        "1 f5 2 d6 3 c3 4 d3 5 c4 6 f4",
        "1) f5 d6\n2) c3 d3\n3) c4 f4",
        "f5\nd6\nc3\nd3\nc4\nf4",
        "f5d6c3\nd3c4f4",
        "Reversi\nf5d6c3d3c4f4",
        "Game 1: f5d6c3d3c4f4 # the Tiger",
        "A1 Open, round 3\n# a comment\n\"f5d6c3d3c4f4\"\nTotal: 1 game",
        "start f5 d6 c3 d3 c4 f4 0-1",
    ] {
        assert_eq!(only(text).game, expected, "{text}");
    }
}

#[test]
fn a_pass_is_written_in_any_way_or_left_out() {
    let expected = played("reversi", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
    for pass in ["", "pass", "PA", "ps", "--", " PASS "] {
        assert_eq!(
            only(format!("d3c3b3b2f5a3a1c1{pass}e3")).game,
            expected,
            "{pass}"
        );
    }
    assert_eq!(score(&only("e6f4e3f6g5d6e7f5c5 PA PA 13-0")), [13, 0]);
    assert_eq!(score(&only("e6f4e3f6g5d6e7f5c5 64-0")), [64, 0]);
}

#[test]
fn a_game_from_the_mirrored_start_keeps_its_squares() {
    let game = only("c5e6f3").game;
    assert_eq!(
        game.setup().as_disc().unwrap().custom_start(),
        Some(Obf::MIRRORED)
    );
    assert_eq!(
        (game.to_text().as_str(), game.position().score()),
        ("c5 e6 f3", Some([5, 2]))
    );
}

#[test]
fn a_faulty_game_is_reported_and_the_others_load() {
    assert_eq!(
        summary("Title\n\n1. f5d6c3\n2. f5d6c3d3a1\nf5d6c3dd3\nd3\n"),
        [
            "5-2",
            "game 2, line 4: move 5 (a1) is illegal: that square touches no disc that it could flip",
            "game 3, line 5: move 4: \"dd3\" is not a move: write one like f5, f5:i, f5:rp, d4:k, c4-c5, die:r or pass",
            "4-1",
        ]
    );
    let error = formats::read(b"f5\nf5 d6 d6").remove(1).unwrap_err();
    assert_eq!((error.game, error.move_number()), (Some(2), Some(3)));
}

#[test]
fn a_position_may_have_a_remark_or_moves() {
    assert_eq!(only(SAMPLES[1]).details.comments, ["D6:+0;"]);
    let start = Obf::START.to_string();
    assert_eq!(
        only(format!("{start} f5d6")).game,
        played("reversi", "f5 d6")
    );
    assert!(
        problem(&start[1..])
            .to_string()
            .contains("this has 64 marks")
    );
}

#[test]
fn an_id_is_found_in_what_backgammon_programs_copy() {
    let id = |text| only(text).game.position().as_backgammon().unwrap().gnu_id();
    let board = " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n    Match ID   : cIkFAAAAAAAA\n +13-14-15-16-17-18------19-20-21-22-23-24-+\n | X           O    |   | O              X |";
    assert_eq!(id(board), "4HPwATDgc/ABMA:cIkFAAAAAAAA");
    assert_eq!(id("GNUBGID 4HPwATDgc/ABMA:cIkFAAAAAAAA"), id(board));
    assert!(id("sGfwATDgc/ABMA").starts_with("sGfwATDgc/ABMA:"));
    let analysis = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:1:0:10\n\nX:Player 1   O:Player 2\n 1. Book  8/5 6/5  eq:+0.167";
    assert_eq!(id(analysis), id(board));
    assert!(
        problem("XGID=-b----F-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10")
            .to_string()
            .contains("16 checkers")
    );
}

#[test]
fn moves_may_follow_a_game_that_starts_from_an_id() {
    let id = "XGID=------A-----------------a-:0:0:1:00:0:0:0:0:10";
    let record = only(format!("backgammon+from-{id} roll dice:21 6/4,4/3"));
    assert_eq!(record.game.to_text(), "roll dice:21 6/4,4/3");
}

#[test]
fn json_is_read_alone_in_a_list_or_by_lines_and_past_damage() {
    let game = r#"{"game":"reversi","moves":"f5"}"#;
    assert_eq!(summary(format!("[{game},\n {game}]")), ["4-1", "4-1"]);
    for cut in 2..game.len() {
        let entries = summary(format!("{game}\n{}\n{game}\n{game}\n", &game[..cut]));
        assert_eq!(
            entries.iter().filter(|entry| *entry == "4-1").count(),
            3,
            "{entries:?}"
        );
        assert_eq!(entries[1], "game 2, line 2: the game's record is cut short");
    }
}

#[test]
fn moves_without_a_name_belong_to_the_default_game() {
    let record = formats::read_as(b"f5", &"desdemona".parse().unwrap())
        .remove(0)
        .unwrap();
    assert_eq!(score(&record), [3, 1]);
}

#[test]
fn a_file_without_games_says_so() {
    assert_eq!(problem(""), Problem::NoGame);
    assert_eq!(problem("# nothing yet\n"), Problem::NoGame);
    assert_eq!(
        problem("Dear reader,\nthis is a letter."),
        Problem::UnknownFormat
    );
    assert_eq!(
        problem(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0f5"),
        Problem::UnknownFormat
    );
}

#[test]
fn broken_json_is_reported_on_its_line_of_the_file() {
    let sound = r#"{"game": "reversi", "moves": "f5"}"#;
    let text = format!("{sound}\n{{\n \"game\": \"reversi\",\n}}\n{}", &sound[..20]);
    assert_eq!(
        summary(text),
        [
            "4-1",
            "game 2, line 4: the JSON is broken: trailing comma",
            "game 3, line 5: the game's record is cut short",
        ]
    );
}

#[test]
fn backgammon_options_are_read_in_any_case_like_the_others() {
    assert_eq!(
        only("Backgammon+Match-7+No-Cube dice:31")
            .game
            .setup()
            .name(),
        "backgammon+match-7+no-cube"
    );
}
