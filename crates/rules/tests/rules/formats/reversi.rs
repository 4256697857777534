//! PGN, GGF and WTHOR.

use tabuleiro_rules::formats::{GameFile, Problem};

use super::{only, players, problem, score, summary};
use crate::played;

pub(crate) const PGN: &str = r#"[Event "Serão"]
[White "Brancas"]
[Black "The "Black" side"]
[Result "0-1"]

1. f5 {the usual} d6!? (1... f6 2. e6 (2. d3) f4) 2. C3 $1 d3 0-1
"#;

pub(crate) const GGF: &str = "1 (;GM[Othello]PC[GGS/os]DT[951868799]PB[Pretas]PW[Anões]TY[8]RE[+64.00:r]\
BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[F5/1.5/0.1]W[d6//2]B[c3];)\n";

/// A base that holds one game twice: a wipe-out in nine moves, between players 1 and 0.
pub(crate) fn wthor() -> Vec<u8> {
    let mut game = vec![0, 0, 1, 0, 0, 0, 64, 64, 65, 46, 35, 66, 57, 64, 75, 56, 53];
    game.resize(68, 0);
    [
        &[20, 24, 1, 31, 2, 0, 0, 0, 0, 0, 0xe8, 0x07, 8, 0, 22, 0],
        &game[..],
        &game,
    ]
    .concat()
}

#[test]
fn pgn_gives_its_tags_comments_and_side_lines() {
    let mut record = only(PGN);
    assert_eq!(record.game, played("reversi", "f5 d6 c3 d3"));
    assert_eq!(players(&record), ["The \"Black\" side", "Brancas"]);
    assert_eq!(record.details.event.as_deref(), Some("Serão"));
    assert_eq!(record.details.result.as_deref(), Some("0-1"));
    assert_eq!(record.details.comments, ["the usual"]);
    record.game.go_to(1);
    record.game.play_text("f6").unwrap();
    assert_eq!(
        (
            record.game.line().len(),
            record.game.continuations().count()
        ),
        (4, 2)
    );
}

#[test]
fn a_faulty_pgn_game_is_reported_and_the_others_load() {
    assert_eq!(
        summary([PGN, &PGN.replace("C3", "f5"), &PGN.replace('}', ""), PGN].concat()),
        [
            "4-4",
            "game 2, line 7: move 3 (f5) is illegal: that square is occupied",
            "game 3, line 13: the game's record is cut short",
            "4-4"
        ]
    );
}

#[test]
fn ggf_gives_its_properties_and_a_resignation() {
    let record = only(GGF);
    assert_eq!(record.game, played("reversi", "f5 d6 c3 resign:2"));
    assert_eq!(players(&record), ["Pretas", "Anões"]);
    assert_eq!(record.details.date.as_deref(), Some("2000.02.29"));
}

#[test]
fn ggf_refuses_other_boards_and_games() {
    assert_eq!(
        problem(GGF.replace("BO[8", "BO[10")),
        Problem::BoardSize(10)
    );
    assert_eq!(
        problem(GGF.replace("Othello", "Amazons")),
        Problem::OtherGame("Amazons".into())
    );
    assert!(matches!(
        problem(GGF.replace("TY[8", "TY[8a")),
        Problem::OtherGame(_)
    ));
    assert_eq!(problem(GGF.replace("W[d6", "B[d6")), Problem::OutOfTurn(2));
    assert_eq!(summary([&GGF[..80], "\n", GGF].concat())[1], "5-2");
    assert_eq!(problem(&GGF[..80]), Problem::CutShort);
}

#[test]
fn wthor_takes_its_names_from_two_other_files() {
    let table = |width, names: &[&[u8]]| {
        let padded = names
            .iter()
            .flat_map(|name| name.iter().copied().chain([0; 26]).take(width));
        [0; 16].into_iter().chain(padded).collect::<Vec<u8>>()
    };
    let file = GameFile::open(&wthor()).unwrap();
    assert!(file.is_wthor());
    assert_eq!(players(&file.read(0).remove(0).unwrap()), ["", ""]);
    let file = file.with_wthor_names(&table(20, &[b"Blanc", b"No\xebl"]), &table(26, &[b"Coupe"]));
    let record = file.read(1).remove(0).unwrap();
    assert_eq!(
        (players(&record), score(&record)),
        (["Noël", "Blanc"], [64, 0])
    );
    assert_eq!(
        [record.details.event.unwrap(), record.details.date.unwrap()],
        ["Coupe", "2024"]
    );
    assert!(file.read(2).is_empty());
}

#[test]
fn a_damaged_wthor_base_keeps_its_sound_games() {
    let mut bytes = wthor();
    assert_eq!(
        summary(&bytes[..100]),
        ["64-0", "game 2: the game's record is cut short"]
    );
    bytes[25] = 44;
    assert_eq!(
        summary(&bytes),
        [
            "game 1: move 2 (d4) is illegal: that square is occupied",
            "64-0"
        ]
    );
    bytes[12] = 10;
    assert_eq!(problem(&bytes), Problem::BoardSize(10));
}
