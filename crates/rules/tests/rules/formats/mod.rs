//! Reading and writing game files.

mod fuzz;
mod limits;
mod lines;
mod mat;
mod public;
mod reported;
mod reversi;
mod sgf;
mod shapes;
mod writers;

use tabuleiro_rules::formats::{self, Problem};
use tabuleiro_rules::{Record, Rules};

/// The one game of a file.
#[track_caller]
fn only(bytes: impl AsRef<[u8]>) -> Record {
    let mut entries = formats::read(bytes.as_ref());
    let errors: Vec<_> = entries.iter().map(|entry| entry.as_ref().err()).collect();
    assert_eq!(
        errors,
        [None],
        "{}",
        String::from_utf8_lossy(bytes.as_ref())
    );
    entries.remove(0).unwrap()
}

/// What is wrong with the first entry of a file.
fn problem(bytes: impl AsRef<[u8]>) -> Problem {
    formats::read(bytes.as_ref()).remove(0).unwrap_err().problem
}

/// Each entry of a file as its score, or as its error.
fn summary(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let entries = formats::read(bytes.as_ref()).into_iter();
    let text = |record: Record| format!("{}-{}", score(&record)[0], score(&record)[1]);
    entries
        .map(|entry| entry.map_or_else(|error| error.to_string(), text))
        .collect()
}

fn score(record: &Record) -> [u32; 2] {
    record.game.position().score().unwrap_or_default()
}

fn players(record: &Record) -> [&str; 2] {
    (record.details.players.each_ref()).map(|name| name.as_deref().unwrap_or_default())
}

/// The same text as other systems and editors save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    vec![
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\n\n{}", text.replace('\n', " \n\n")).into(),
        format!(
            "Reversi and backgammon games, 2024\n{}\n\n{text}",
            "-".repeat(70)
        )
        .into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
    ]
}

/// A small file in each text format.
fn samples() -> Vec<&'static str> {
    let others = [
        reversi::PGN,
        reversi::GGF,
        mat::MATCH,
        mat::MONEY,
        sgf::MATCH,
        sgf::OTHELLO,
        shapes::ZEBRA,
        shapes::QUEST,
        crate::stored::DISCS,
        crate::stored::BACKGAMMON,
    ];
    [&others[..], &lines::SAMPLES, &crate::stored::LINKS].concat()
}

#[test]
fn encoding_line_ends_blank_lines_and_a_title_change_nothing() {
    let content = |bytes: &[u8]| -> Vec<_> {
        let records = formats::read(bytes).into_iter().map(Result::unwrap);
        records
            .map(|record| (record.game, record.details.players))
            .collect()
    };
    for sample in samples() {
        for bytes in resaved(sample) {
            assert_eq!(content(&bytes), content(sample.as_bytes()), "{sample}");
        }
    }
}
