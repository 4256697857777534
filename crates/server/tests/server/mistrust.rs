//! What no honest client sends.

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tabuleiro_protocol::{Code, Digest, Reply, Why, limits};

use crate::club::Club;
use crate::players::{Raw, all_see, gather, play_to, terms};

on_both!(
    only_the_mover_moves_and_only_once,
    whatever_is_sent_the_server_goes_on,
    a_player_has_only_so_many_tables
);

fn follow(club: &Club, number: u8, table: Code) -> Raw {
    let mut raw = Raw::of(club, number);
    raw.ask(json!({"follow": {"table": table, "from": 0, "sit": true}}));
    raw
}

fn only_the_mover_moves_and_only_once(club: &mut Club) {
    let (mut pair, table) = gather(club, 2, terms("reversi"));
    let [mut black, mut white, mut spectator] = [0, 1, 2].map(|it| follow(club, it, table));
    let act =
        |after: u32, deed: Value| json!({"act": {"table": table, "after": after, "deed": deed}});
    let play = |after, token: &str| act(after, json!({"play": token}));
    assert_eq!(spectator.refused(play(3, "f5")), Why::NotSeated);
    assert_eq!(spectator.refused(act(3, json!("abort"))), Why::NotSeated);
    assert_eq!(white.refused(play(3, "f5")), Why::NotNow);
    assert_eq!(white.refused(play(3, "resign:1")), Why::NotNow);
    assert_eq!(black.refused(play(3, "a1")), Why::Illegal);
    assert_eq!(black.refused(play(2, "f5")), Why::Stale);
    assert_eq!(black.refused(play(9, "f5")), Why::Stale);
    black.send(play(3, "f5"));
    assert_eq!(black.refused(play(3, "f5")), Why::Stale);
    all_see(&mut pair, |it| it.length() == 4);
    white.send(play(4, "d6"));
    all_see(&mut pair, |it| it.length() == 5);
    assert_eq!(black.refused(play(3, "c3")), Why::Stale);
    // A remark is not repeated either, and makes nobody's move stale.
    white.send(act(5, json!({"say": "oops"})));
    assert_eq!(white.refused(act(5, json!({"say": "oops"}))), Why::Stale);
    black.send(play(5, "c3"));
    all_see(&mut pair, |it| {
        it.game().to_text() == "f5 d6 c3" && it.length() == 7
    });
    assert_eq!(
        spectator.refused(json!({"open": {"table": table, "terms": terms("acoso")}})),
        Why::CodeTaken
    );
}

fn a_player_has_only_so_many_tables(club: &mut Club) {
    let open = |number: usize| json!({"open": {"table": Code::from(Digest::of(number)), "terms": terms("reversi")}});
    let mut raw = Raw::of(club, 0);
    (0..limits::OPEN_GAMES)
        .chain([0])
        .for_each(|it| raw.send(open(it)));
    raw.send(open(99));
    let mut replies = std::iter::from_fn(|| raw.receive());
    let refusal = replies.find_map(|it| {
        if let Reply::Refused { why, table, .. } = it {
            Some((why, table))
        } else {
            None
        }
    });
    assert_eq!(
        refusal,
        Some((Why::TooManyGames, Some(Digest::of(99).into())))
    );
}

/// Puts something odd in one place of a message.
fn mutate(value: &mut Value, rng: &mut ChaCha12Rng) {
    let odd = [
        json!(null),
        json!(-1),
        json!(0),
        json!(3),
        json!(255),
        json!(u32::MAX),
        json!(u64::MAX),
        json!(1e308),
        json!(true),
        json!(""),
        json!("\0"),
        json!("'; DROP TABLE games; --"),
        json!("é".repeat(300)),
        json!([[]]),
        json!({"days": 255}),
        json!("backgammon+match-25"),
        json!("mapello"),
        json!("award:1:65535"),
        json!("bar/off,0/99"),
    ];
    let inner: Vec<&mut Value> = match value {
        Value::Object(fields) if rng.random_bool(0.9) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => return *value = odd.choose(rng).unwrap().clone(),
    };
    let place = rng.random_range(0..inner.len().max(1));
    inner
        .into_iter()
        .nth(place)
        .into_iter()
        .for_each(|it| mutate(it, rng));
}

fn whatever_is_sent_the_server_goes_on(club: &mut Club) {
    let mut rng = ChaCha12Rng::seed_from_u64(1);
    let (mut pair, table) = gather(club, 2, terms("backgammon"));
    let digest = Digest::of("");
    let mut refusals = std::collections::BTreeSet::new();
    for round in 0..12 {
        let mut raw = follow(club, 2 + round, table);
        for _ in 0..90 {
            let own = Code::from(Digest::of(round));
            let deeds = [
                json!({"play": "8/5,6/5"}),
                json!({"roll": {"link": digest}}),
                json!({"set-up": "-"}),
                json!({"choose": "first"}),
                json!({"commit": {"nonce": digest, "commitment": digest}}),
                json!({"offer": "draw"}),
                json!("claim"),
            ];
            let terms = json!({
                "setup": {"game": "reversi"}, "clock": {"live": {"method": "delay", "minutes": 1, "seconds": 1}}, "dealt": ["f5"], "rated": false,
            });
            let mut message = [
                json!({"act": {"table": *[own, table].choose(&mut rng).unwrap(), "after": 2, "thought": 1, "deed": deeds.choose(&mut rng)}}),
                json!({"open": {"table": own, "terms": terms, "chair": 1}}),
                json!({"follow": {"table": table, "from": 1, "sit": true}}),
                json!({"ranking": "reversi"}),
            ]
            .choose(&mut rng).unwrap().clone();
            if rng.random_bool(0.8) {
                mutate(&mut message, &mut rng);
            }
            let mut text = message.to_string().into_bytes();
            if rng.random_bool(0.1) {
                let at = rng.random_range(0..text.len());
                text[at] = rng.random();
            }
            raw.send(String::from_utf8_lossy(&text));
            raw.send(json!("ping"));
            while let reply = raw.receive().expect("it hung up")
                && !matches!(reply, Reply::Pong(_))
            {
                if let Reply::Refused { why, .. } = reply {
                    refusals.insert(format!("{why:?}"));
                }
            }
            pair.iter_mut().for_each(|it| it.poll());
        }
    }
    assert!(
        refusals.len() >= 5 && !refusals.contains("Unavailable"),
        "{refusals:?}"
    );
    play_to(&mut pair, 12);
}

#[test]
fn a_stranger_is_told_why_and_let_go() {
    let club = Club::on_sqlite(&["--origin", "https://pages.example/tabuleiro/"]);
    let own = format!("http://127.0.0.1:{}", club.port(0));
    let hello = Raw::hello(Digest::of(""));
    let answer = |origin: &str, message: String| {
        let mut raw = Raw::with_headers(club.port(0), &[("origin", origin)]);
        match raw.ask(message) {
            Reply::Refused { why, .. } => Some((why, raw.receive().is_none())),
            _ => None,
        }
    };
    assert_eq!(answer(&own, hello.to_string()), None);
    assert_eq!(answer("https://pages.example", hello.to_string()), None);
    for origin in ["https://other.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(answer(origin, hello.to_string()), Some((Why::Origin, true)));
    }
    for (message, why) in [
        (
            json!({"hello": {"protocol": 2, "passport": []}}),
            Why::Version(1),
        ),
        (
            json!({"hello": {"protocol": 1, "token": Digest::of(""), "name": "n".repeat(21)}}),
            Why::Name,
        ),
        (json!("lobby"), Why::Malformed),
        (json!("x".repeat(limits::REQUEST_BYTES)), Why::TooLarge),
    ] {
        assert_eq!(answer(&own, message.to_string()), Some((why, true)));
    }
}

#[test]
fn connections_and_rates_have_limits() {
    let club = Club::on_sqlite(&["--proxy", "--connections", "3", "--per-address", "2"]);
    let mut kept = Vec::new();
    for (from, is_let_in) in [
        ("10.0.0.1", true),
        ("10.0.0.2, 10.0.0.1", true),
        ("10.0.0.1", false),
        ("10.0.0.2", true),
        ("10.0.0.3", false),
    ] {
        let mut raw = Raw::with_headers(club.port(0), &[("x-forwarded-for", from)]);
        match raw.ask(Raw::hello(Digest::of(from))) {
            Reply::Welcome(_) if is_let_in => kept.push(raw),
            reply => assert!(
                !is_let_in
                    && matches!(
                        reply,
                        Reply::Refused {
                            why: Why::Crowded,
                            ..
                        }
                    ),
                "{from}: {reply:?}"
            ),
        }
    }
    (0..60).for_each(|_| kept[0].send(json!("lobby")));
    assert_eq!(kept[0].refused(json!("lobby")), Why::TooFast);
    (0..5000).for_each(|_| kept[2].send(json!("ping")));
    assert!(std::iter::from_fn(|| kept[2].receive()).count() < 5000);
}
