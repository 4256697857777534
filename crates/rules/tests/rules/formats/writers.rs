//! What is written reads back as the same game.

use tabuleiro_rules::backgammon::Board;
use tabuleiro_rules::formats::{Format, WriteError};
use tabuleiro_rules::{Game, Record, Rules};

use super::{only, players, score};
use crate::played;
use crate::playout::{BACKGAMMON, playout, setups};

fn assert_reads_back(format: Format, game: &Game) {
    let text = format.write(&Record::new(game.clone())).unwrap();
    let read = only(&text);
    match format {
        Format::Obf => {
            let obf = |game: &Game| game.position().as_disc().unwrap().to_obf();
            assert_eq!(obf(&read.game), obf(game));
        }
        // The format leaves out tied opening rolls and refused resignations.
        Format::Mat => {
            assert_eq!(score(&read), game.position().score().unwrap(), "{text}");
            let rows = |text: &str| {
                text.lines()
                    .filter(|line| line.contains(')') || line.contains("Wins"))
                    .collect::<String>()
            };
            assert_eq!(rows(&format.write(&read).unwrap()), rows(&text));
        }
        Format::Sgf => {
            assert_eq!(score(&read), game.position().score().unwrap(), "{text}");
            let boards = |game: &Game| {
                let positions = game
                    .line()
                    .iter()
                    .filter_map(|step| step.after().as_backgammon());
                let mut boards = vec![Board::START];
                boards.extend(positions.map(|position| *position.board()));
                boards.dedup();
                boards
            };
            assert_eq!(boards(&read.game), boards(game), "{text}");
        }
        Format::Ggf => assert_eq!(
            (read.game.tokens(), read.game.position().score()),
            (game.tokens(), game.position().score())
        ),
        _ => assert_eq!(&read.game, game, "{text}"),
    }
}

#[test]
fn every_game_reads_back_from_each_format_that_suits_it() {
    for setup in setups() {
        let games = (0..3).map(|seed| playout(&setup, seed));
        for game in games.chain([Game::new(setup.clone())]) {
            for &format in Format::EVERY {
                if format.suits(&game) {
                    assert_reads_back(format, &game);
                } else {
                    assert_eq!(
                        format.write(&game.clone().into()),
                        Err(WriteError::Unsuited(format))
                    );
                }
            }
        }
    }
    for format in [Format::Transcript, Format::Ggf, Format::Pgn] {
        assert_reads_back(format, &played("reversi", "f5 d6 resign:1"));
    }
}

#[test]
fn matches_read_back_wherever_they_stop() {
    for (name, seed) in BACKGAMMON.into_iter().cycle().zip(0..120) {
        let whole = playout(&name.parse().unwrap(), seed);
        let tokens = whole.tokens();
        let part = played(name, &tokens[..tokens.len() * 2 / 3].join(" "));
        for format in [Format::Mat, Format::Sgf] {
            assert_reads_back(format, &whole);
            assert_reads_back(format, &part);
        }
    }
}

#[test]
fn a_copy_gives_the_line_on_the_board_and_pgn_every_line() {
    let mut game = played("reversi", "f5 d6 c3 d3");
    game.go_to(1);
    game.play_text("f6 e6 f4").unwrap();
    game.go_to(3);
    let record = Record::new(game);
    assert_eq!(Format::Transcript.write(&record).unwrap(), "f5f6e6\n");
    let pgn = Format::Pgn.write(&record).unwrap();
    assert!(
        pgn.ends_with("\n1. f5 f6 (1... d6 2. c3 d3) 2. e6 f4 *\n"),
        "{pgn}"
    );
    assert_eq!(Format::Pgn.write(&only(&pgn)).unwrap(), pgn);
}

#[test]
fn names_and_comments_stay_text() {
    let hostile = [
        "a\"] [Result \"1-0\"]\\",
        "]B[d3];)(;GM[Othello]",
        "x\n\n7 point match\n Game 9\r 1) 31: 8/5 6/5",
        "} d3 {",
        "; a : 4  b",
        "Wins 3 points",
        "1) 66: 24/18",
        "[Jacoby \"On\"]",
    ];
    let backgammon = played("backgammon+money", "dice:31 8/5,6/5 double drop end");
    let reversi = played("reversi", "f5 d6");
    for (format, game) in [
        (Format::Pgn, &reversi),
        (Format::Ggf, &reversi),
        (Format::Json, &reversi),
        (Format::Mat, &backgammon),
    ] {
        for text in hostile.into_iter().chain(["Conceição"]) {
            let mut record = Record::new(game.clone());
            record.details.players = [Some(text.into()), Some("Second".into())];
            record.details.event = Some(text.into());
            record.details.date = Some(text.into());
            record.details.comments = vec![text.into()];
            let read = only(format.write(&record).unwrap());
            assert_eq!(
                (&read.game, players(&read)[1]),
                (game, "Second"),
                "{format:?} {text}"
            );
            assert_eq!(read.details.comments.len(), 1);
            assert!(text != "Conceição" || players(&read)[0] == text);
        }
    }
}

/// Every game's score is compared, as GNU Backgammon corrects a match from the scores in the file.
#[test]
#[ignore = "needs GNU Backgammon, named by TABULEIRO_GNUBG"]
fn gnu_backgammon_imports_what_we_write_with_the_same_score() {
    let program = std::env::var("TABULEIRO_GNUBG").expect("TABULEIRO_GNUBG names the program");
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (mut commands, mut expected) = ("set confirm new off\n".to_owned(), Vec::new());
    for (name, seed) in BACKGAMMON.into_iter().cycle().zip(0..120) {
        let whole = playout(&name.parse().unwrap(), seed);
        let tokens = whole.tokens();
        let ends = (1..=tokens.len())
            .filter(|&ply| whole.position_at(ply).score() != whole.position_at(ply - 1).score());
        for ply in ends {
            let mut record = Record::new(played(name, &tokens[..ply].join(" ")));
            record.details.players = [Some("Left".into()), Some("Right".into())];
            for (format, command) in [(Format::Mat, "import mat"), (Format::Sgf, "load match")] {
                let path = folder.join(format!("{seed}-{ply}.{}", format.extension()));
                std::fs::write(&path, format.write(&record).unwrap()).unwrap();
                commands += &format!("{command} \"{}\"\nshow score\n", path.display());
                let [left, right] = score(&record);
                expected.push((path, format!("Left {left}, Right {right}")));
            }
        }
    }
    let script = folder.join("import.txt");
    std::fs::write(&script, commands).unwrap();
    let output = std::process::Command::new(program)
        .args(["-t", "-q", "-r", "-c"])
        .arg(script)
        .output()
        .unwrap();
    let output = String::from_utf8_lossy(&output.stdout);
    let scores: Vec<&str> = output
        .lines()
        .filter(|line| line.starts_with("The score"))
        .collect();
    assert_eq!(scores.len(), expected.len());
    let differs = |((_, expected), found): &(&(_, String), &&str)| {
        !found
            .split([':', '('])
            .any(|part| part.trim().trim_end_matches('.') == expected)
    };
    let wrong: Vec<_> = expected.iter().zip(&scores).filter(differs).collect();
    assert!(
        wrong.is_empty(),
        "{} of {}: {wrong:#?}",
        wrong.len(),
        scores.len()
    );
}
