//! Games and boards in the shapes that other programs and people give them.

use tabuleiro_rules::formats::Problem;

use super::{only, players, problem, score, summary};

/// After f5 d6 c3.
pub(super) const ZEBRA: &str = "         a b c d e f g h

      1                       Black    Zebra         1. f5  d6
      2                                              2. c3
      3      *                         5 discs
      4        * *
      5        O * *          White    Player
      6        O
      7                        (O)     2 discs
      8
";

const EDAX: &str = "  A B C D E F G H
1 - - - - - - - - 1
2 - - - - - - - - 2 O to move
3 - - * . - - - - 3
4 - - - * * . - - 4 *: discs =  5    moves =  5
5 - - - O * * . - 5 O: discs =  2    moves =  4
6 - - - O - - - - 6  empties = 57      ply =  4
7 - - - - - - - - 7
8 - - - - - - - - 8
  A B C D E F G H
";

const EGAROUCID: &str = "  a b c d e f g h
1 . . . . . . . .
2 . . . . . . . .   WHITE to move
3 . . X . . . . .   ply 4 57 empties
4 . . . X X . . .   BLACK: 5 WHITE: 2
5 . . . O X X . .
6 . . . O . . . .
7 . . . . . . . .
8 . . . . . . . .
";

pub(super) const QUEST: &str = r#"{"gtype":"reversi","players":[{"name":"Inês"},{"name":"Caio"}],
"position":{"startPos":"f5d6","moves":[{"t":1,"m":"c3"},{"t":9,"s":"LOSE:TIMEUP"}]},"created":"2026-03-04T05:06:07Z"}
"#;

#[test]
fn a_board_is_read_as_each_program_prints_it() {
    let obf = |text: &str| {
        only(text)
            .game
            .position()
            .as_disc()
            .unwrap()
            .to_obf()
            .unwrap()
    };
    let expected = obf("f5d6c3");
    let marks = &expected.to_string()[..64];
    let rows: String = (0..8)
        .map(|row| format!("{}\n", &marks[8 * row..][..8]))
        .collect();
    for text in [
        ZEBRA,
        EDAX,
        EGAROUCID,
        &format!("{marks}\nWhite to move\n% a remark"),
        &format!("{rows}O"),
    ] {
        assert_eq!(obf(text), expected, "{text}");
    }
    assert_eq!(summary(EDAX.repeat(2)), ["5-2", "5-2"]);
    assert!(summary(&rows)[0].contains("side to move"));
    assert_eq!(
        only(format!("f5d6c3\n{EDAX}")).game.ply(),
        3,
        "beside moves it is only a picture"
    );
}

#[test]
fn othello_quest_gives_its_dealt_opening_its_players_and_its_ending() {
    let record = only(QUEST);
    assert_eq!(
        (record.game.to_text(), players(&record)),
        ("f5 d6 c3".into(), ["Inês", "Caio"])
    );
    assert_eq!(record.details.date.as_deref(), Some("2026.03.04"));
    assert_eq!(record.details.result.as_deref(), Some("LOSE:TIMEUP"));
    assert_eq!(
        problem(QUEST.replace("reversi", "go9")),
        Problem::OtherGame("go9".into())
    );
}

#[test]
fn dashes_and_a_sentences_end_are_no_part_of_a_game() {
    for text in [
        "F5-D6-C3",
        "f5 - d6 - c3",
        "https://a.example/#v=1&game=reversi&moves=f5d6c3.",
        "(see #v=1&game=reversi&moves=f5d6c3).",
    ] {
        assert_eq!(only(text).game.to_text(), "f5 d6 c3", "{text}");
    }
    assert_eq!(
        score(&only("1. d3 c3\n2. b3 b2\n3. f5 a3\n4. a1 c1\n5.  - e3")),
        [6, 7]
    );
}

#[test]
fn a_closed_format_says_what_to_export() {
    assert_eq!(
        problem(b"RGMH\x01\0\0\0"),
        Problem::ClosedFormat("eXtreme Gammon")
    );
    let bgf = summary(b"{\"format\":\"BGF\",\"version\":\"1.0\"}\n\x1f\x8b");
    assert!(
        bgf[0].contains("BGBlitz") && bgf[0].contains(".mat"),
        "{bgf:?}"
    );
}

fn game(header: &str, rows: &str) -> String {
    format!(
        "{header}\n 5 point match\n Game 1\n Inês : 0                        Caio : 0\n{rows}\n"
    )
}

const FIRST_ROW: &str = "  1) 61: 13/7 8/7                53: 8/3 6/3\n";

#[test]
fn no_way_of_giving_up_is_an_illegal_move() {
    for ending in [
        "  2) 43: 24/20 13/10        2)  Losses 1 point                         Wins 1 point",
        "  2) 43: 24/20 13/10 Resigns      Wins 1 point",
        "  2) 43: 24/20                    Wins 1 point",
        "  2) 44: 24/20(2)\n  3)  Resigned                    Wins 1 point",
    ] {
        assert_eq!(
            summary(game("", &format!("{FIRST_ROW}{ending}"))),
            ["0-1"],
            "{ending}"
        );
    }
    assert!(summary(game("", &format!("{FIRST_ROW}  2) 43: 24/20")))[1].contains("both dice"));
}

#[test]
fn a_stated_position_variant_or_limit_is_honoured_or_refused() {
    let set = "; Set Pos=-BB---------------------a-/0\n";
    assert_eq!(
        summary(game("", &format!("{set}  1) 22: 2/0 2/0 1/0 1/0"))),
        ["1-0"]
    );
    assert!(summary(game("", &format!("{FIRST_ROW}{set}")))[1].contains("set up after"));
    assert!(summary(game("", &set.replace("/0", "/1")))[0].contains("cube at 1"));
    assert_eq!(
        problem(game(";Game type: Tapa", FIRST_ROW)),
        Problem::OtherGame("Tapa".into())
    );
    let limited = only(game("; [CubeLimit \"8\"]", FIRST_ROW));
    assert_eq!(limited.game.setup().name(), "backgammon+match-5+max-cube-8");
}

#[test]
fn two_names_over_the_columns_are_the_players() {
    let record = only(format!(
        " Inês Reis                       Caio\n{FIRST_ROW}"
    ));
    assert_eq!(
        (players(&record), record.details.comments.len()),
        (["Inês Reis", "Caio"], 0)
    );
}
