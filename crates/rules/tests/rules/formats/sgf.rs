//! SGF, for backgammon and for Othello.

use tabuleiro_rules::formats::{Format, Problem};
use tabuleiro_rules::{Game, Record, Rules};

use super::{only, players, problem, score, summary};

pub(super) const MATCH: &str =
    "(;FF[4]GM[6]MI[length:3][game:0][ws:0][bs:0]PW[Inês \\] R]PB[Caio]RU[Crawford]RE[W+2]
;W[61mghg]A[0][mghg E ver 3 0.5]
;B[double]
;W[take]
;B[21acab]
;W[double]
;B[drop])
(;FF[4]GM[6]MI[length:3][game:1][ws:2][bs:0]RU[Crawford:CrawfordGame]RE[B+2R]
;B[65aggl]
;PL[W]DI[43])
";

pub(super) const OTHELLO: &str = "(
;GM[2]FF[4]SZ[8]PB[Inês]PW[Caio]RE[B+Resign]
;B[fe](;W[df]C[the (usual) one; \\] too](;B[cc];W[dc])(;B[ce]))(;W[ff];B[ef]))
";

#[test]
fn a_match_is_read_with_its_cube_its_resignation_and_its_last_roll() {
    let text = MATCH;
    let record = only(text);
    assert_eq!(
        (players(&record), score(&record)),
        (["Inês ] R", "Caio"], [2, 2])
    );
    assert!(
        record
            .game
            .to_text()
            .ends_with("roll dice:43 resign:1:gammon accept"),
        "{}",
        record.game.to_text()
    );
    assert_eq!(summary(text.repeat(2)), ["2-2", "2-2"]);
    assert_eq!(
        summary(text.replace("21acab", "21adab"))[1],
        "game 1, line 5: move 2 (21adab) is illegal: no die is left to play"
    );
}

#[test]
fn a_set_up_position_is_written_and_read_with_its_cube_and_its_dice() {
    for id in [
        "XGID=-b--B-D-B---eE---c-e----B-:1:-1:1:21:2:1:0:5:10",
        "XGID=aa--B-D-B---eE---c-e----AA:0:0:-1:D:0:0:0:0:10",
        "XGID=-b----E-C---eE---c-e----B-:0:0:-1:66:4:1:1:5:10",
    ] {
        let game = only(id).game;
        let read = only(Format::Sgf.write(&Record::new(game.clone())).unwrap()).game;
        let id_of = |game: &Game| game.position().as_backgammon().unwrap().xgid();
        assert_eq!(id_of(&read), id_of(&game));
    }
}

#[test]
fn what_cannot_be_played_is_refused_by_name() {
    let other = |name: &str| Problem::OtherGame(name.into());
    assert_eq!(
        problem(MATCH.replace("RU[Crawford]", "RU[Crawford:Nackgammon]")),
        other("Nackgammon")
    );
    assert_eq!(problem("(;FF[4]GM[1]SZ[19];B[pd])"), other("Go"));
    assert_eq!(problem("(;FF[4]GM[2]SZ[10])"), Problem::BoardSize(10));
    assert_eq!(
        problem("(;FF[4]GM[2];B[f5];AB[a1];W[d6])"),
        Problem::LateSetUp
    );
    assert_eq!(problem(&OTHELLO[..OTHELLO.len() - 3]), Problem::CutShort);
    let edited = summary(MATCH.replace(";B[65aggl]", ";CV[2];B[65aggl]"));
    assert!(
        edited[1].starts_with("game 2, line 9: a position is set up"),
        "{edited:?}"
    );
    let raccoon = summary("(;FF[4]GM[6];W[61mghg];B[double];W[double];B[double];W[take])");
    assert!(raccoon[1].contains("raccoon"), "{raccoon:?}");
}

#[test]
fn othello_keeps_its_first_line_as_the_game_and_the_others_beside_it() {
    let mut record = only(OTHELLO);
    assert_eq!(players(&record), ["Inês", "Caio"]);
    assert_eq!(record.game.to_text(), "f5 d6 c3 d3 resign:2");
    assert_eq!(record.details.comments, ["the (usual) one; ] too"]);
    let branches = [1, 2, 3].map(|ply| {
        record.game.go_to(ply);
        record.game.continuations().count()
    });
    assert_eq!(branches, [2, 2, 1]);
}

#[test]
fn othello_starts_from_its_set_up() {
    let record = only("(;GM[2]AB[aa:ba]AW[h8]KM[2.5];W[f4])");
    assert_eq!(record.game.position().score(), Some([3, 5]));
    assert_eq!(record.details.comments, ["Komi: 2.5"]);
    assert!(
        only("(;GM[2];B[f5])")
            .game
            .setup()
            .as_disc()
            .unwrap()
            .custom_start()
            .is_none()
    );
}
