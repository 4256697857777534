//! Deadlines, absence and downtime. The tests move the server's clock, and do not wait for it.

use tabuleiro_client::{Memory, News, Status, Way};
use tabuleiro_protocol::{Deed, Ending, Request, Terms, Why};
use tabuleiro_rules::Side;

use crate::club::Club;
use crate::players::{Player, all_see, gather, play_to, rated, terms, until};

on_both!(
    a_flag_falls_with_nobody_there,
    a_lobby_game_without_a_move_is_called_off_and_an_invitation_waits,
    a_win_is_claimed_only_from_one_who_has_been_gone_long_enough,
    downtime_is_charged_to_nobody,
);

fn a_flag_falls_with_nobody_there(club: &mut Club) {
    let (mut pair, code) = gather(club, 2, rated("reversi"));
    play_to(&mut pair, 5);
    pair.iter_mut().for_each(|it| it.client.leave());
    club.skip(21 * 60_000);
    until(&mut pair, |it| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        matches!(it[0].ask(&Request::Ranking("reversi".into())), News::Ranking(_, rows) if rows.len() == 2)
    });
    pair[0].client.follow(code, Way::Return, Memory::default());
    all_see(&mut pair[..1], |it| {
        it.ending() == Some(Ending::Time(Side::Second))
    });
}

fn a_lobby_game_without_a_move_is_called_off_and_an_invitation_waits(club: &mut Club) {
    let (mut invited, _) = gather(club, 2, rated("reversi"));
    let (mut posted, _) = gather(
        club,
        2,
        Terms {
            lobby: true,
            ..terms("reversi")
        },
    );
    club.skip(32_000);
    all_see(&mut posted, |it| it.ending() == Some(Ending::Aborted));
    play_to(&mut invited, 2);
    assert_eq!(invited[0].table().ending(), None);
}

fn a_win_is_claimed_only_from_one_who_has_been_gone_long_enough(club: &mut Club) {
    let is_refused = |players: &mut [Player]| {
        players[0].news.clear();
        players[0].follower().act(Deed::Claim);
        until(players, |it| !it[0].follower().is_sending());
        players[0].news.contains(&News::Refused(Why::NotNow))
    };
    let skip = |players: &mut [Player], milliseconds| {
        let later = players[0].client.now() + milliseconds;
        club.skip(milliseconds);
        until(players, |it| it[0].client.now() >= later);
    };
    let (mut all, _) = gather(club, 2, rated("reversi"));
    play_to(&mut all, 3);
    skip(&mut all, 60_000);
    assert!(is_refused(&mut all));
    all.pop();
    until(&mut all, |it| {
        it[0].follower().company()[1]
            .as_ref()
            .unwrap()
            .left
            .is_some()
    });
    assert!(is_refused(&mut all));
    skip(&mut all, 40_000);
    assert!(!is_refused(&mut all));
    assert_eq!(
        (all[0].table().ending(), all[0].table().winner()),
        (Some(Ending::Left(Side::Second)), Some(Side::First))
    );
}

fn downtime_is_charged_to_nobody(club: &mut Club) {
    let (mut pair, _) = gather(club, 2, rated("reversi"));
    play_to(&mut pair, 4);
    club.processes
        .iter_mut()
        .for_each(|it| _ = (it.child.kill(), it.child.wait()));
    until(&mut pair, |it| *it[0].client.status() != Status::Connected);
    // As if its last heartbeat had been an hour ago.
    club.sql("UPDATE clock SET alive = alive - 3600000, down = down - 3600000");
    (0..club.processes.len()).for_each(|it| club.restart(it));
    play_to(&mut pair, 6);
    assert_eq!(pair[0].table().ending(), None);
    assert!(pair[0].table().reading(0).unwrap().left(Side::First) > 15 * 60_000);
}
