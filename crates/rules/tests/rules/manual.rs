//! The examples in the manual are true.

use sha2::{Digest, Sha256};
use tabuleiro_rules::backgammon::FairDice;
use tabuleiro_rules::disc::Setup;
use tabuleiro_rules::formats;

#[test]
fn the_dice_example_is_what_the_program_rolls() {
    let page = include_str!("../../../../docs/dice.md");
    let dice = FairDice::new([7; 32]).with_phrase("good luck");
    let seed = dice.seed().unwrap();
    let hash = |n| Sha256::digest(format!("{seed}:{n}:good luck"));
    let row = |n| {
        let ([a, b], [first, second]) = ([hash(n)[0], hash(n)[1]], dice.roll(n).unwrap().faces());
        format!("| {n} | `{a:02x} {b:02x}` | {a}, {b} | {first} and {second} |")
    };
    for text in [
        seed.clone(),
        dice.commitment(),
        hex::encode(hash(2)),
        row(0),
        row(1),
        row(2),
    ] {
        assert!(page.contains(&text), "{text}");
    }
}

#[test]
fn every_example_of_a_format_loads() {
    let page = include_str!("../../../../docs/formats.md").replace('\r', "");
    let examples = &page[page.find("## Transcripts").unwrap()..page.find("## Tests").unwrap()];
    let blocks = examples.split("```").skip(1).step_by(2);
    let entries =
        blocks.flat_map(|block| formats::read(block.split_once('\n').unwrap().1.as_bytes()));
    let plies: Vec<usize> = entries.map(|entry| entry.unwrap().game.ply()).collect();
    assert_eq!(plies, [4, 4, 4, 4, 0, 2, 3, 7, 2, 2]);
}

#[test]
fn the_rules_name_every_disc_game_and_option() {
    let page = include_str!("../../../../docs/rules.md");
    for setup in Setup::all() {
        assert!(
            page.contains(&format!("`{}`", setup.variant().name())),
            "{}",
            setup.name()
        );
        for option in setup.options() {
            assert!(
                page.contains(&format!("`+{}`", option.name())),
                "{}",
                setup.name()
            );
        }
    }
}
