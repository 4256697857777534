//! Seeded damage to a file of every format. Set `TABULEIRO_FUZZ_CASES` for a longer run.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::formats::{self, Format};
use tabuleiro_rules::{Record, Rules};

use crate::playout::playout;

const PIECES: [&str; 28] = [
    "\n",
    " ",
    "\t",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "\\",
    ":",
    ";",
    "/",
    "*",
    "--",
    "é",
    "\u{a0}",
    "𝄞",
    "0",
    "4294967295",
    "99999999999999999999",
    "(;",
    " Wins 2 points",
    " Doubles => 4 ",
    " Takes ",
    "\n Game 2\n",
    "66: ",
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], rng: &mut ChaCha8Rng) {
    let mut span = |bytes: &[u8]| {
        let start = rng.random_range(0..=bytes.len());
        let longest = if rng.random() { 3 } else { 80 };
        start..bytes.len().min(start + rng.random_range(0..longest))
    };
    let (target, source, copy) = (span(bytes), span(donor), span(bytes));
    let patch = match rng.random_range(0..6) {
        0 => Vec::new(),
        1 => target.clone().map(|_| rng.random()).collect(),
        2 => donor[source].to_vec(),
        3 => bytes[copy].to_vec(),
        4 => bytes[target.clone()]
            .iter()
            .map(|&byte| {
                if byte.is_ascii_digit() {
                    rng.random_range(b'0'..=b'9')
                } else {
                    byte
                }
            })
            .collect(),
        _ => PIECES.choose(rng).unwrap().as_bytes().to_vec(),
    };
    bytes.splice(target, patch);
}

/// Whatever loads is a legal game, which can be saved and exported and then loads again.
fn check(bytes: &[u8]) {
    let entries = formats::read(bytes);
    assert!(!entries.is_empty());
    for mut record in entries.into_iter().flatten() {
        let saved = serde_json::to_string(&record).unwrap();
        assert_eq!(Record::from_json(&saved).unwrap(), record);
        record.game.go_to(usize::MAX);
        for text in Format::EVERY
            .iter()
            .copied()
            .filter_map(|format| format.write(&record).ok())
        {
            let read = formats::read(text.as_bytes()).remove(0).expect(&text);
            let is_position = text.ends_with(";\n");
            assert!(
                is_position || read.game.position().score() == record.game.position().score(),
                "{text}"
            );
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_sound_games() {
    let mut files: Vec<Vec<u8>> = super::samples().into_iter().map(Vec::from).collect();
    files.push(super::reversi::wthor());
    for name in [
        "reversi",
        "backgammon+match-3",
        "backgammon+money+auto-doubles",
    ] {
        let record = Record::new(playout(&name.parse().unwrap(), 1));
        files.extend(
            Format::EVERY
                .iter()
                .copied()
                .filter_map(|format| Some(format.write(&record).ok()?.into())),
        );
    }
    let cases = std::env::var("TABULEIRO_FUZZ_CASES").map_or(8000, |cases| cases.parse().unwrap());
    for (file, seed) in files.iter().cycle().zip(0..cases) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut bytes = file.clone();
        for _ in 0..rng.random_range(1..4) {
            mutate(&mut bytes, files.choose(&mut rng).unwrap(), &mut rng);
        }
        let survived = std::panic::catch_unwind(|| check(&bytes)).is_ok();
        assert!(
            survived,
            "case {seed}:\n{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}
