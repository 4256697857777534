//! `moves`, `best` and `perft`.

use serde_json::{Value, json};
use tabuleiro_rules::disc::Setup;

use crate::run::run;

const OPENING_31: &str = "4HPwATDgc/ABMA:cIkFAAAAAAAA";
const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
const MAP: &str = "----------/-........-/-........-/-...#....-/-...WB...-/-...BW...-/-........-/-........-/-........-/----------";

fn answer(args: &[&str], line: &str) -> Value {
    let run = run(&[args, &["--json"]].concat(), line);
    assert_eq!(run.code, Some(0), "{run:?}");
    run.json().remove(0)
}

#[test]
fn moves_gives_the_fields_in_order() {
    let run = run(&["moves", "--json"], "start\n");
    assert_eq!(
        run.stdout,
        "{\"moves\":[\"c4\",\"d3\",\"e6\",\"f5\"],\"score\":[2,2],\"over\":false}\n"
    );
}

#[test]
fn a_finished_game_has_a_score_and_no_best_move() {
    assert_eq!(
        answer(&["moves"], WIPEOUT),
        json!({"moves": [], "score": [13, 0], "over": true})
    );
    let run = run(&["best"], WIPEOUT);
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("the game is over"), "{run:?}");
}

#[test]
fn an_obf_position_is_read_like_its_moves() {
    let obf = "---------------------------OX------XXX-------------------------- O;";
    let by_rows = "........ ........ ........ ...WB... ...BBB.. ........ ........ ........ W";
    for obf in [obf, by_rows] {
        assert_eq!(answer(&["moves"], obf), answer(&["moves"], "f5"));
    }
}

#[test]
fn acoso_has_no_score_until_the_kings_stand_and_then_lists_the_die() {
    let args = ["moves", "--game", "acoso"];
    assert_eq!(answer(&args, "d4:k")["score"], Value::Null);
    assert_eq!(
        answer(&args, "d4:k g7:k")["moves"],
        json!(["die:b", "die:g", "die:k", "die:r", "die:y"])
    );
}

#[test]
fn best_plays_a_legal_move_in_every_disc_game() {
    for name in Setup::all().iter().map(Setup::name) {
        let legal = answer(&["moves", "--game", &name], "start");
        let best = answer(
            &["best", "--game", &name, "--level", "medium", "--all"],
            "start",
        );
        let legal = legal["moves"].as_array().unwrap();
        assert!(legal.contains(&best["move"]), "{name}: {best}");
        assert_eq!(best["all"].as_array().unwrap().len(), legal.len(), "{name}");
    }
}

#[test]
fn backgammon_plays_come_with_their_results() {
    let plays = answer(&["moves", "--game", "backgammon"], OPENING_31);
    let (moves, after) = (
        plays["moves"].as_array().unwrap(),
        plays["after"].as_array().unwrap(),
    );
    assert_eq!((moves.len(), after.len()), (16, 16));
    let index = moves.iter().position(|play| play == "8/5 6/5").unwrap();
    assert_eq!(after[index], "sGfwATDgc/ABMA");

    let best = answer(
        &["best", "--game", "backgammon", "--level", "random"],
        OPENING_31,
    );
    let index = moves.iter().position(|play| *play == best["move"]).unwrap();
    assert_eq!(after[index], best["after"]);
}

#[test]
fn a_blocked_player_has_no_plays() {
    let blocked = "XGID=-----N-------------b---m-A:0:0:1:66:0:0:0:0:10";
    let plays = answer(&["moves", "--game", "backgammon"], blocked);
    assert_eq!(plays, json!({"moves": [], "after": []}));
    assert_eq!(
        answer(
            &["best", "--game", "backgammon", "--level", "easy"],
            blocked
        )["move"],
        ""
    );
}

#[test]
fn before_the_roll_best_answers_for_both_sides_of_the_cube() {
    let start = "XGID=-b---BD-B---eE---c-e----B-:0:0:1:00:0:0:0:0:10";
    let cube = answer(
        &["best", "--game", "backgammon+no-cube", "--level", "easy"],
        start,
    );
    assert_eq!(cube, json!({"double": false, "take": true}));
    assert!(
        run(&["moves", "--game", "backgammon"], start)
            .stderr
            .contains("no dice")
    );
}

#[test]
fn perft_counts_plies_and_die_faces() {
    assert_eq!(
        answer(&["perft", "--depth", "7"], ""),
        json!({"nodes": 55092})
    );
    assert_eq!(
        answer(&["perft", "--game", "acoso", "--depth", "3"], ""),
        json!({"nodes": 12 * 11 * 5})
    );
    assert_eq!(
        run(&["perft", "--game", "backgammon", "--depth", "1"], "").code,
        Some(1)
    );
}

#[test]
fn a_map_is_text_or_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("\u{feff}{}\r\n", MAP.replace('/', "\r\n"))).unwrap();
    for map in [MAP, file.path().to_str().unwrap()] {
        let legal = answer(&["moves", "--game", "mapello", "--map", map], "start");
        assert_eq!(legal["moves"], json!(["c4", "e6", "f5"]));
    }
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    for (game, map, cause) in [
        ("mapello", &*MAP.replace('#', "?"), "row 4"),
        ("mapello", "maps/missing.txt", "is not a file"),
        ("reversi", MAP, "takes no map"),
    ] {
        let run = run(&["moves", "--game", game, "--map", map], "start");
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}
