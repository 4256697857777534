use rand::SeedableRng;
use tabuleiro_protocol::{Dice, Release, Unfair, Why};
use tabuleiro_rules::{Game, Setup, disc};

use super::*;

fn played(game: &str, seed: u64, steps: usize) -> Room {
    let (mut room, mut rng) = (Room::full(terms(game)), ChaCha12Rng::seed_from_u64(seed));
    for _ in 0..steps {
        if room.table.ending().is_none() {
            room.step(&mut rng);
        }
    }
    room
}

#[test]
fn every_game_and_option_replays_from_its_log_and_its_rolls_verify() {
    let discs = disc::Setup::all()
        .into_iter()
        .map(|it| Setup::from(it).name());
    let options = [
        "",
        "+match-3",
        "+no-cube",
        "+jacoby+beavers+auto-doubles+max-cube-4",
    ];
    for game in discs.chain(options.map(|it| format!("backgammon{it}"))) {
        let room = played(&game, 1, 5000);
        assert!(room.table.ending().is_some(), "{game}");
        let log: Vec<Entry> =
            serde_json::from_str(&serde_json::to_string(&room.log).unwrap()).unwrap();
        let mut table = Table::open(code(), &log[0]).unwrap();
        log[1..].iter().for_each(|it| table.apply(it).unwrap());
        assert_eq!(
            (table.game(), table.ending()),
            (room.table.game(), room.table.ending())
        );
        let rolls = table
            .game()
            .line()
            .iter()
            .filter(|it| Kind::of(it.action()) == Kind::Roll)
            .count();
        assert_eq!(
            table.dice().map_or(Ok(0), |it| it.verify(table.game())),
            Ok(rolls),
            "{game}"
        );
        assert_eq!(table.dice().is_some(), rolls > 0, "{game}");
    }
}

#[test]
fn chains_are_renewed_in_a_long_match_and_the_faces_are_even() {
    let room = played("backgammon+match-25", 2, 2400);
    let (dice, game) = (room.table.dice().unwrap(), room.table.game());
    assert!(dice.released(0) > 512);
    let stored: Dice = serde_json::from_value(serde_json::json!(dice)).unwrap();
    assert_eq!(stored.verify(game), Ok(dice.rolls()));
    let text = game.to_text();
    let faces: String = text
        .split_whitespace()
        .filter_map(|it| it.strip_prefix("dice:"))
        .collect();
    let expected = faces.len() as f64 / 6.0;
    let chi: f64 = ('1'..='6')
        .map(|it| (faces.matches(it).count() as f64 - expected).powi(2) / expected)
        .sum();
    assert!(chi < 20.5, "{chi}");
}

#[test]
fn a_saved_game_with_another_roll_or_link_fails() {
    let room = played("backgammon", 3, 2);
    let (dice, first) = (
        room.table.dice().unwrap(),
        room.table.game().line()[0].action().to_string(),
    );
    let mut other = Game::new(terms("backgammon").setup);
    other
        .play_text(if first == "dice:65" {
            "dice:64"
        } else {
            "dice:65"
        })
        .unwrap();
    assert_eq!(dice.verify(&other), Err(Unfair::Roll(0)));
    let mut stored = serde_json::json!(dice);
    stored["seats"][1]["links"][0] = serde_json::json!(Digest::of("other"));
    let forged: Dice = serde_json::from_value(stored).unwrap();
    assert_eq!(forged.verify(room.table.game()), Err(Unfair::Link));
}

#[test]
fn a_link_is_taken_only_in_turn_from_its_chain_and_after_all_commitments() {
    let mut early = Room::open(terms("backgammon"));
    early.add(Event::Sat(1)).unwrap();
    early
        .act(
            0,
            Deed::Commit {
                nonce: Digest::of(""),
                commitment: chains(0).commitment(),
            },
        )
        .unwrap();
    assert_eq!(early.act(0, early.link(0)), Err(Why::NotNow.into()));

    let mut room = Room::full(terms("backgammon"));
    let stray = Deed::Roll(Release {
        link: Digest::of("stray"),
        renewal: None,
    });
    assert_eq!(room.act(0, stray), Err(Unfair::Link.into()));
    room.act(0, room.link(0)).unwrap();
    assert!(room.act(0, room.link(0)).is_err());
    let mut room = played("backgammon", 3, 0);
    while room
        .table
        .game()
        .line()
        .iter()
        .all(|it| Kind::of(it.action()) != Kind::Move)
    {
        room.step(&mut ChaCha12Rng::seed_from_u64(0));
    }
    let roller = room.table.waits_for()[0];
    assert_eq!(
        room.act(roller, Deed::Play("roll".into())),
        Err(Why::NotNow.into())
    );
    assert_eq!(
        room.act(1 - roller, room.link(1 - roller)),
        Err(Why::NotNow.into())
    );
    room.act(roller, room.link(roller)).unwrap();
    assert!(
        !room
            .table
            .may_offer(1 - roller, tabuleiro_protocol::Offer::TakeBack)
    );
}

#[test]
fn the_manuals_example_is_what_the_formula_gives() {
    let room = played("backgammon", 0, 2);
    let links = [9, 0, 1].map(|it| chains(it).release(0).link.to_string());
    let page = include_str!("../../../../docs/dice.md");
    let hash = Digest::of(format!("{}:0:{}", code(), links.join(":"))).to_string();
    for part in links.iter().chain([&hash, &room.table.game().to_text()]) {
        assert!(
            page.contains(part),
            "{part} of {links:?} {hash} {}",
            room.table.game().to_text()
        );
    }
}
