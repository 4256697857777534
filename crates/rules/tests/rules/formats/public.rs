//! Real files from players, sites and programs, against the results that come with them.

use tabuleiro_rules::formats::{self, Format, GameFile, Problem};
use tabuleiro_rules::{Record, Rules, Side};

use super::{only, players, score, summary};

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(crate::shared_data().join("public").join(name)).expect(name)
}

fn games(name: &str) -> Vec<Record> {
    formats::read(&bytes(name))
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

/// Black's wins, White's wins and the draws, of games that are all over.
fn tally(games: &[Record]) -> [usize; 3] {
    let winners = || {
        games
            .iter()
            .map(|record| record.game.position().outcome().unwrap().winner)
    };
    [Some(Side::First), Some(Side::Second), None]
        .map(|side| winners().filter(|&winner| winner == side).count())
}

fn with_a_pass(games: &[Record]) -> usize {
    games
        .iter()
        .filter(|record| record.game.to_text().contains("pass"))
        .count()
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_wthor_base_and_its_pgn_agree() {
    let file = GameFile::open(&bytes("reversi/WTH_1980.wtb")).unwrap();
    let file = file.with_wthor_names(&bytes("reversi/WTHOR.JOU"), &bytes("reversi/WTHOR.TRN"));
    let base: Vec<Record> = file.entries().map(Result::unwrap).collect();
    assert_eq!((tally(&base), with_a_pass(&base)), ([62, 95, 3], 99));
    assert_eq!(
        base.iter().map(|record| score(record)[0]).sum::<u32>(),
        4742
    );
    assert_eq!(
        (players(&base[0]), score(&base[0])),
        (["Cerf Jonathan", "Mimura Takuya"], [21, 43])
    );
    let converted = games("reversi/WTH_1980.pgn");
    assert!(
        base.iter()
            .map(|record| &record.game)
            .eq(converted.iter().map(|record| &record.game))
    );
}

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_reversi_files_give_their_results() {
    assert_eq!(summary(bytes("reversi/playok.pgn")), ["47-17"]);
    let stopped = only(bytes("reversi/flyordie.pgn"));
    assert_eq!(
        (stopped.game.ply(), score(&stopped), players(&stopped)),
        (54, [22, 36], ["ozi28", "LK16"])
    );
    assert!(stopped.game.position().outcome().is_none());

    let mut scores = ["32-32"; 12];
    scores[6] = "33-31";
    assert_eq!(summary(bytes("reversi/ggs-2003.ggf")), scores);
    assert_eq!(
        summary(bytes("reversi/ggs-mixed.ggf"))[1..],
        ["19-45", "32-32"]
    );
    assert_eq!(
        super::problem(bytes("reversi/ggs-mixed.ggf")),
        Problem::BoardSize(4)
    );

    let transcripts = games("reversi/transcripts.txt");
    assert_eq!(
        (tally(&transcripts), with_a_pass(&transcripts)),
        ([532, 436, 34], 631)
    );
    assert_eq!(score(&transcripts[0]), [33, 31]);
    let openings = games("reversi/xot-first-1000.txt");
    assert!(openings.len() == 1000 && openings.iter().all(|record| record.game.ply() == 8));
    let problems =
        ["1-19", "20-39", "40-59"].map(|part| games(&format!("reversi/fforum-{part}.obf")).len());
    assert_eq!(problems, [19, 20, 20]);
}

/// Each file with its games, its score and the game and row of each fault.
const MATCHES: [(&str, u32, [u32; 2], &[(usize, usize)]); 14] = [
    ("gnubg-7pt.mat", 4, [9, 2], &[]),
    ("xg-7pt-bom.txt", 4, [1, 7], &[]),
    ("xg-mobile-money.txt", 23, [34, 18], &[]),
    ("gammonsite-money.mat", 1, [0, 6], &[]),
    ("ppnards-money-settled.mat", 1, [0, 6], &[]),
    ("galaxy-resigned.txt", 5, [5, 3], &[]),
    ("studio-3pt.txt", 2, [3, 0], &[]),
    ("dueller-gnubg-bgblitz-3pt.mat", 1, [4, 0], &[]),
    ("kifu-editor-resign-3pt.txt", 2, [4, 1], &[]),
    ("snowie-illegal-play-11pt.txt", 10, [11, 9], &[(10, 4)]),
    // Its game 13 is left out, and is awarded from the score above game 14.
    ("latin1-19pt.mat", 14, [19, 7], &[]),
    ("ratings-unfinished.txt", 4, [3, 2], &[]),
    ("hardy-resigns-17pt.txt", 9, [4, 18], &[]),
    (
        "hardy-chained-19pt.txt",
        21,
        [18, 19],
        &[(1, 27), (10, 6), (16, 7)],
    ),
];

#[test]
#[ignore = "needs TABULEIRO_TEST_DATA"]
fn shared_data_match_files_give_their_results_and_are_written_back() {
    for (name, count, points, faults) in MATCHES {
        let mut entries = formats::read(&bytes(&format!("backgammon/{name}")));
        let record = entries.remove(0).expect(name);
        let errors: Vec<_> = entries.into_iter().map(Result::unwrap_err).collect();
        let found: Vec<_> = errors
            .iter()
            .map(|error| (error.game.unwrap(), error.move_number().unwrap_or(0)))
            .collect();
        assert_eq!(found, faults, "{name}: {errors:?}");
        let position = record.game.position().as_backgammon().unwrap();
        assert_eq!(
            (position.game_number(), position.points()),
            (count, points),
            "{name}"
        );
        assert_eq!(
            position.outcome().is_none(),
            name == "ratings-unfinished.txt"
        );
        let copy = only(Format::Mat.write(&record).unwrap());
        assert_eq!((score(&copy), players(&copy)), (points, players(&record)));
    }
    assert_eq!(
        players(&only(bytes("backgammon/latin1-19pt.mat")))[1],
        "Asbjørn Arntzen"
    );
    assert_eq!(
        players(&only(bytes("backgammon/ratings-unfinished.txt"))),
        ["py199", "nori"]
    );
}
