//! The small files of the reference data that once went wrong, and the real ones like them.

use tabuleiro_rules::backgammon::Phase;
use tabuleiro_rules::formats::Problem;

use super::{only, players, problem, score};

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(crate::shared_data().join(name)).expect(name)
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_each_file_has_its_stated_score() {
    for (name, expected) in [
        ("reported/gnubg-beaver.sgf", [4, 0]),
        ("reported/galaxy-resign-on-one-line.txt", [0, 1]),
        ("reported/xg-set-position.mat", [1, 0]),
        ("reported/othello-setup.sgf", [7, 2]),
        ("reported/othello-quest.json", [5, 2]),
        ("reported/zebra-dash-pass.txt", [6, 7]),
        ("reported/board-zebra.txt", [5, 2]),
        ("reported/board-eight-rows.txt", [5, 2]),
        ("public/reversi/zebra-moves.txt", [16, 48]),
        ("public/backgammon/gnubg-analysed-7pt.sgf", [9, 2]),
        ("public/backgammon/backgammonhub-7pt.sgf", [4, 8]),
    ] {
        assert_eq!(score(&only(bytes(name))), expected, "{name}");
    }
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_names_positions_and_variants_are_taken_as_stated() {
    assert_eq!(
        players(&only(bytes("reported/gnubg-names.gam"))),
        ["Ana", "Rui"]
    );
    assert_eq!(
        players(&only(bytes("reported/shift-jis.pgn"))),
        ["黒の代表", "白の代表"]
    );
    assert_eq!(
        players(&only(bytes("reported/windows-1251.mat"))),
        ["Первый игрок", "Второй игрок"]
    );
    assert_eq!(
        problem(bytes("reported/backgammon-plus-1.mat")),
        Problem::OtherGame("Backgammon +1".into())
    );
    assert_eq!(
        only(bytes("public/reversi/othello-quest.json"))
            .game
            .tokens()
            .concat(),
        "e6f6f5d6c3g4c6f4h4f3g5"
    );
    let position = |name| {
        only(bytes(name))
            .game
            .position()
            .as_backgammon()
            .unwrap()
            .clone()
    };
    assert_eq!(
        position("reported/bgblitz-ids.txt").gnu_id(),
        "sGfwATDgc/ABMA:cAngACAAAAAE"
    );
    assert_eq!(
        position("reported/xgid-opening-cube.txt").phase(),
        Phase::BeforeRoll
    );
}
