//! A server that cheats, as a client meets it.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tabuleiro_client::{Foul, News, Status, Way};
use tabuleiro_protocol::{Digest, Unfair, Why};
use tabuleiro_referee::Due;

use crate::club::Club;
use crate::players::{Player, play_to, sit, terms, until};
use crate::relay::Relay;

/// Player 0 hears the server through the relay, at a game of backgammon that has got so far.
fn victim(plies: usize) -> (Club, Relay, Vec<Player>) {
    let club = Club::on_sqlite(&[]);
    let relay = Relay::to(club.port(0));
    let mut pair = vec![
        Player::at(relay.address.clone(), 0),
        Player::at(club.address(1), 1),
    ];
    sit(&mut pair, terms("backgammon"));
    play_to(&mut pair, plies);
    (club, relay, pair)
}

/// Changes every entry that the client hears, and gives all that the client says.
fn lie(relay: &Relay, change: impl Fn(&mut Value) + Send + 'static) -> Arc<Mutex<String>> {
    let said = Arc::new(Mutex::new(String::new()));
    let noted = said.clone();
    relay.meddle(move |mut message| {
        match message
            .pointer_mut("/log/entries")
            .and_then(Value::as_array_mut)
        {
            Some(entries) => entries.iter_mut().for_each(|it| change(&mut it["event"])),
            None => noted.lock().unwrap().push_str(&message.to_string()),
        }
        Some(vec![message])
    });
    said
}

/// Plays on until the client says that it has caught the server, and sees that it then does nothing.
fn caught(pair: &mut [Player]) -> Foul {
    until(pair, |all| {
        all.iter_mut().for_each(|it| _ = it.step());
        all[0].follower().foul().is_some()
    });
    let foul = pair[0].follower().foul().unwrap();
    assert!(pair[0].news.contains(&News::Caught(foul)));
    pair[0].step();
    assert!(!pair[0].follower().is_sending());
    foul
}

fn reload(player: &mut Player, remembers: bool) {
    let (code, memory) = (player.follower().code(), player.follower().memory().clone());
    *player = Player::at(player.client.server().clone(), 0);
    player.client.follow(
        code,
        Way::Return,
        if remembers {
            memory
        } else {
            Default::default()
        },
    );
}

#[test]
fn a_roll_or_a_link_that_is_not_the_true_one() {
    let (_club, relay, mut pair) = victim(6);
    let rolls = pair[0].table().dice().unwrap().rolls();
    lie(&relay, |event| {
        if let Some(roll) = event.pointer_mut("/rolled/roll") {
            *roll = json!(if roll == "dice:66" {
                "dice:55"
            } else {
                "dice:66"
            });
        }
    });
    assert_eq!(caught(&mut pair), Foul::Unfair(Unfair::Roll(rolls)));

    let (_club, relay, mut pair) = victim(6);
    lie(&relay, |event| {
        event
            .pointer_mut("/rolled/release/link")
            .into_iter()
            .for_each(|it| *it = json!(Digest::of("lucky")))
    });
    assert_eq!(caught(&mut pair), Foul::Unfair(Unfair::Link));
}

#[test]
fn a_swapped_commitment_even_on_a_device_that_never_saw_the_first() {
    for remembers in [true, false] {
        let club = Club::on_sqlite(&[]);
        let relay = Relay::to(club.port(0));
        let mut host = vec![Player::at(relay.address.clone(), 0)];
        sit(&mut host, terms("backgammon"));
        until(&mut host, |it| it[0].table().commitment_of(0).is_some());
        lie(&relay, |event| {
            event
                .pointer_mut("/opened/commitment")
                .into_iter()
                .for_each(|it| *it = json!(Digest::of("better")))
        });
        reload(&mut host[0], remembers);
        assert_eq!(caught(&mut host), Foul::Unfair(Unfair::Commitment));
    }
}

#[test]
fn no_forged_entry_draws_a_link_out_of_turn() {
    // The opponent's move arrives as the client's own picking up of the dice, or as nothing at all.
    for forged in [
        json!({"did": {"chair": 0, "deed": {"play": "roll"}, "lag": 0}}),
        json!("passed"),
    ] {
        let (_club, relay, mut pair) = victim(4);
        until(&mut pair, |all| {
            let is_moving = |it: &tabuleiro_protocol::Table| {
                let position = it.game().position();
                it.waits_for() == [1]
                    && position.as_backgammon().unwrap().dice().is_some()
                    && matches!(Due::of(position), Due::Choice(_))
            };
            all.iter_mut()
                .filter(|it| !it.sees(is_moving))
                .for_each(|it| _ = it.step());
            all.iter().all(|it| it.sees(is_moving))
        });
        let said = lie(&relay, move |event| *event = forged.clone());
        pair[0]
            .follower()
            .play(tabuleiro_rules::backgammon::Action::Roll.into());
        assert_eq!(caught(&mut pair), Foul::Impossible(Why::NotNow));
        assert!(!said.lock().unwrap().contains("link"));
    }
}

#[test]
fn a_log_that_has_gone_back() {
    let (mut club, _relay, mut pair) = victim(12);
    pair.pop();
    club.processes[0].child.kill().unwrap();
    until(&mut pair, |it| *it[0].client.status() != Status::Connected);
    club.sql(&format!(
        "DELETE FROM entries WHERE number >= {}",
        pair[0].table().length() - 4
    ));
    club.restart(0);
    assert_eq!(caught(&mut pair), Foul::Rewritten);
    reload(&mut pair[0], true);
    assert_eq!(caught(&mut pair), Foul::Unfair(Unfair::Commitment));
}
