//! Games, lists and accounts, as honest players use them.

use tabuleiro_client::{Memory, News, Status, Way};
use tabuleiro_protocol::{Clock, Deed, Ending, Offer, Rating, Remark, Request, Stage, Terms, Why};
use tabuleiro_rules::{Side, disc};

use crate::club::Club;
use crate::players::{Player, act, all_see, gather, play_to, rated, sit, terms, until};

on_both!(
    games_end_the_same_for_players_and_a_spectator,
    a_rated_game_counts_once_and_leads_to_a_rematch,
    the_lists_have_free_chairs_and_whose_turn_it_is,
    a_second_tab_plays_on_with_the_same_dice,
    two_who_race_for_a_chair_get_a_chair_and_a_view,
    a_deleted_account_leaves_no_name,
);

fn for_four() -> Terms {
    disc::Setup::all()
        .iter()
        .map(|it| terms(&it.name()))
        .find(|it| it.chairs() == 4)
        .unwrap()
}

fn games_end_the_same_for_players_and_a_spectator(club: &mut Club) {
    for terms in [
        terms("reversi"),
        terms("acoso"),
        terms("backgammon"),
        for_four(),
    ] {
        let (mut all, _) = gather(club, terms.chairs() as u8 + 1, terms.clone());
        play_to(&mut all, usize::MAX);
        for (at, player) in all.iter().enumerate() {
            assert_eq!(player.table().game(), all[0].table().game());
            assert_eq!(player.table().ending(), Some(Ending::Played));
            assert_eq!(
                player.client.follower().unwrap().chair(),
                Some(at).filter(|&it| it < terms.chairs())
            );
        }
    }
}

fn a_rated_game_counts_once_and_leads_to_a_rematch(club: &mut Club) {
    let (mut pair, _) = gather(club, 2, rated("reversi"));
    play_to(&mut pair, 4);
    act(&mut pair, 1, Deed::Forfeit);
    act(&mut pair, 0, Deed::Say(Remark::GoodGame));
    until(&mut pair, |it| {
        it[1].follower().company()[0]
            .as_ref()
            .unwrap()
            .change
            .is_some()
    });
    act(&mut pair, 0, Deed::Offer(Offer::Rematch));
    act(&mut pair, 1, Deed::Offer(Offer::Rematch));
    let News::Ranking(_, rows) = pair[1].ask(&Request::Ranking("reversi".into())) else {
        panic!()
    };
    let rows: Vec<_> = rows
        .iter()
        .map(|it| {
            (
                it.person.name.as_str(),
                it.person.rating.unwrap(),
                it.games,
                it.you,
            )
        })
        .collect();
    // Glickman's formulas give 1500 ± 242.3 for two players at 1500 ± 500.
    let [won, lost] = [1742, 1258].map(|value| Rating {
        value,
        provisional: true,
    });
    assert_eq!(
        rows,
        [("Player 0", won, 1, false), ("Player 1", lost, 1, true)]
    );
    for player in &mut pair {
        let next = player.table().rematch().unwrap();
        player.client.follow(next, Way::Return, Memory::default());
    }
    all_see(&mut pair, |it| it.stage() == Stage::Playing);
    assert_eq!(pair[0].follower().chair(), Some(1));
}

fn the_lists_have_free_chairs_and_whose_turn_it_is(club: &mut Club) {
    let lobby = |player: &mut Player| match player.ask(&Request::Lobby) {
        News::Lobby(tables) => tables
            .iter()
            .map(|it| (it.table, it.free, it.others[0].name.clone()))
            .collect::<Vec<_>>(),
        _ => panic!(),
    };
    let (mut all, live) = gather(
        club,
        1,
        Terms {
            lobby: true,
            ..for_four()
        },
    );
    all.push(Player::at(club.address(1), 1));
    assert_eq!(lobby(&mut all[1]), [(live, 3, "Player 0".into())]);
    assert_eq!(lobby(&mut all[0]), []);
    all[1].client.follow(live, Way::Sit, Memory::default());
    all_see(&mut all, |it| it.is_taken(1));
    act(&mut all, 1, Deed::Abort);
    assert_eq!(lobby(&mut all[1]), [(live, 3, "Player 0".into())]);

    // A host who has gone to another table no longer waits, unless there are days for a move.
    let slow = sit(
        &mut all[..1],
        Terms {
            lobby: true,
            clock: Clock::Days(3),
            ..terms("reversi")
        },
    );
    all[0].client.leave();
    all[0].ask(&Request::Games);
    assert_eq!(lobby(&mut all[1]), [(slow, 1, "Player 0".into())]);
    all[1].client.follow(slow, Way::Sit, Memory::default());
    until(&mut all, |it| it[1].sees(|it| it.stage() == Stage::Playing));
    let News::Games(games) = all[0].ask(&Request::Games) else {
        panic!()
    };
    assert_eq!(
        games
            .iter()
            .map(|it| (it.table, it.your_turn))
            .collect::<Vec<_>>(),
        [(slow, true), (live, false)]
    );
}

fn a_second_tab_plays_on_with_the_same_dice(club: &mut Club) {
    let (mut all, code) = gather(club, 2, terms("backgammon"));
    play_to(&mut all, 10);
    all.push(Player::at(club.address(0), 0));
    all[2].client.follow(code, Way::Sit, Memory::default());
    play_to(&mut all, 40);
    all.remove(0);
    play_to(&mut all, 70);
    assert_eq!(
        (all[1].follower().chair(), all[1].follower().foul()),
        (Some(0), None)
    );
    assert!(
        all[0]
            .follower()
            .company()
            .iter()
            .flatten()
            .all(|it| it.left.is_none())
    );
}

fn two_who_race_for_a_chair_get_a_chair_and_a_view(club: &mut Club) {
    let (mut all, code) = gather(club, 1, terms("reversi"));
    all.extend((1..7).map(|it| Player::at(club.address(it), it)));
    until(&mut all, |all| {
        all.iter()
            .all(|it| *it.client.status() == Status::Connected)
    });
    all[1..]
        .iter_mut()
        .for_each(|it| it.client.follow(code, Way::Sit, Memory::default()));
    all_see(&mut all, |it| it.stage() == Stage::Playing);
    assert_eq!(
        all.iter_mut()
            .filter_map(|it| it.follower().chair())
            .collect::<Vec<_>>(),
        [0, 1]
    );
}

fn a_deleted_account_leaves_no_name(club: &mut Club) {
    let (mut pair, _) = gather(club, 2, rated("reversi"));
    play_to(&mut pair, 4);
    pair[1].client.ask(&Request::Delete);
    until(&mut pair, |it| {
        *it[1].client.status() == Status::Refused(Why::Deleted)
    });
    until(&mut pair, |it| {
        it[0].follower().company()[1]
            .as_ref()
            .unwrap()
            .person
            .name
            .is_empty()
    });
    assert_eq!(
        pair[0].table().ending(),
        Some(Ending::Forfeit(Side::Second))
    );
    let News::Ranking(_, rows) = pair[0].ask(&Request::Ranking("reversi".into())) else {
        panic!()
    };
    assert_eq!(rows.len(), 1);
    assert_eq!(
        Player::at(club.address(1), 1).ask(&Request::Games),
        News::Games(Vec::new())
    );
}
