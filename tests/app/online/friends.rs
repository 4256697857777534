use tabuleiro_protocol::Stage;
use tabuleiro_rules::{Rules, Side};

use super::*;
use crate::base::{Command, Vault};
use crate::features::links::Invited;
use crate::play::{Hint, Purpose, Session};
use crate::ui::node::Kind;

const HAND: Hand = Hand::Gamepad;

fn play(all: &mut [Driver], who: usize, square: &str) {
    together(all, |it| {
        it[who].session().person_to_act().is_some() && it[who].is_settled()
    });
    all[who].play_square(HAND, square.parse().unwrap());
    assert!(
        all[who].moves().ends_with(square),
        "it shows at once: {:?}",
        all[who].told()
    );
    together(all, |all| all.iter().all(|it| it.moves().ends_with(square)));
}

fn await_button(all: &mut [Driver], who: usize, label: &str) {
    together(all, |it| {
        let mut widgets = it[who].widgets().0.into_iter();
        widgets.any(|it| it.label == label && it.kind != Kind::Disabled)
    });
}

/// Presses a button as soon as it can be pressed.
fn press(all: &mut [Driver], who: usize, label: &str) {
    await_button(all, who, label);
    all[who].choose(HAND, label);
}

fn gather(
    server: &Server,
    folder: Option<&Path>,
    game: &str,
    choices: &[&str],
    count: usize,
) -> Vec<Driver> {
    let mut all = vec![server.player(folder)];
    let link = all[0].host(HAND, game, choices);
    for at in 1..count {
        // A friend has no server set, and needs none.
        all.push(Driver::new());
        all[at].join(&link);
    }
    together(&mut all, |it| !it[0].offers("Copy a link"));
    all
}

#[test]
fn two_friends_offer_talk_and_play_again_while_a_third_watches() {
    let server = Server::new();
    let mut all = gather(&server, None, "reversi", &["Increment"], 3);
    for (who, square) in [(0, "f5"), (1, "d6"), (0, "c3")] {
        play(&mut all, who, square);
    }
    all[2].play_square(HAND, "d3".parse().unwrap());
    all[2].assert_told("not your turn");
    all[1].give(HAND, Command::Hint);
    assert!(
        !all[1].resource::<Hint>().is_busy() && !all[1].offers("Hint") && !all[1].offers("Analyse")
    );
    all[1].open_menu(HAND);
    all[1].frames(3);
    assert!(!all[1].offers("Coach") && !all[1].offers("Share"));
    all[1].choose(HAND, "Rename");
    all[1].fill_field("Name", "Rui");
    all[1].choose_all(HAND, &["Save", "Back to the game"]);
    together(&mut all, |it| it[0].has_heard("Waiting for Rui"));

    all[0].give(HAND, Command::Undo);
    press(&mut all, 1, "Accept");
    together(&mut all, |all| {
        all.iter()
            .all(|it| it.moves() == "f5 d6" && it.session().game().line().len() == 2)
    });
    all[0].choose_all(HAND, &["Say", "Oops!"]);
    together(&mut all, |it| {
        it[1].has_heard("Guest: Oops!") && it[2].has_heard("Guest: Oops!")
    });
    all[1].resource_mut::<Options>().muted = true;
    all[0].choose_all(HAND, &["Say", "Thank you!"]);
    for answer in ["Decline", "Accept"] {
        all[0].open_menu(HAND);
        press(&mut all, 0, "Offer a draw");
        press(&mut all, 1, answer);
        if answer == "Decline" {
            together(&mut all, |it| it[0].has_heard("Rui declines."));
            play(&mut all, 0, "c5");
        }
    }
    together(&mut all, |all| {
        all.iter().all(|it| it.has_heard("By agreement"))
    });
    assert!(!all[1].has_heard("Thank you!"));
    all.iter_mut().for_each(Driver::await_saving);
    let stored = |it: &Driver| Session::stored_ids(&it.resource::<Vault>().reader()).len();
    assert_eq!(all.iter().map(stored).collect::<Vec<_>>(), [1, 1, 0]);

    press(&mut all, 1, "Rematch");
    press(&mut all, 0, "Play again");
    together(&mut all, |all| {
        all.iter().all(|it| it.moves().is_empty())
            && all[1].session().own_side() == Some(Side::First)
    });
    play(&mut all, 1, "e6");
    all[0].open_menu(HAND);
    press(&mut all, 0, "Call off");
    together(&mut all, |all| {
        all.iter().all(|it| it.has_heard("Called off"))
    });
    all.iter_mut().for_each(Driver::await_saving);
    assert_eq!(all.iter().map(stored).collect::<Vec<_>>(), [1, 1, 0]);
}

#[test]
fn a_move_made_while_the_server_is_down_survives_a_restart_of_both() {
    let (mut server, folder) = (Server::new(), TempDir::new().unwrap());
    let mut all = gather(&server, Some(folder.path()), "reversi", &[], 2);
    play(&mut all, 0, "f5");
    play(&mut all, 1, "d6");
    server.process = None;
    all[0].settle();
    all[0].play_square(HAND, "c3".parse().unwrap());
    together(&mut all, |it| {
        it[0].has_heard("Your move will be sent") && it[1].has_heard("No connection")
    });
    all[0].await_saving();
    all[0] = Driver::in_folder(folder.path());
    together(&mut all, |it| {
        it[0].session().is_afar() && it[0].moves() == "f5 d6 c3"
    });
    server.start("club.sqlite");
    play(&mut all, 1, "d3");

    // A second window is the same player, with the same file.
    all[0].await_saving();
    all.push(Driver::in_folder(folder.path()));
    for (who, square) in [(2, "c4"), (1, "f4"), (0, "f6")] {
        play(&mut all, who, square);
    }
    all.iter_mut().for_each(Driver::await_saving);
    assert_eq!(folder.path().join("games").read_dir().unwrap().count(), 1);
    all.truncate(2);
    all.remove(0);
    together(&mut all, |it| it[0].has_heard("Guest is away"));
}

#[test]
fn a_win_is_claimed_from_a_friend_who_has_left() {
    let server = Server::new();
    let mut all = gather(&server, None, "reversi", &["Increment"], 2);
    for (who, square) in [(0, "f5"), (1, "d6"), (0, "c3")] {
        play(&mut all, who, square);
    }
    all.pop();
    together(&mut all, |it| it[0].has_heard("can soon claim the win"));
    assert!(!all[0].offers("Claim the win"));
    together(&mut all, |it| {
        std::thread::sleep(Duration::from_millis(200));
        it[0].offers("Claim the win")
    });
    press(&mut all, 0, "Claim the win");
    together(&mut all, |it| {
        it[0].has_heard("You win") && it[0].has_heard("left the game")
    });
}

#[test]
fn a_money_session_has_a_beaver_a_resignation_and_an_end() {
    let server = Server::new();
    let mut all = gather(&server, None, "backgammon+money+beavers", &[], 2);
    let opening = |it: &mut Driver| {
        let first = *it.session().position().legal_actions().first()?;
        let is_ready = it.session().person_to_act().is_some() && it.is_settled();
        Some(first.to_string()).filter(|token| is_ready && token.contains('/'))
    };
    together(&mut all, |all| {
        all.iter_mut().any(|it| opening(it).is_some())
    });
    let (first, token) = (0..2)
        .find_map(|who| Some((who, opening(&mut all[who])?)))
        .unwrap();
    let second = 1 - first;
    all[first].enter_play(HAND, &token);
    press(&mut all, second, "Double");
    press(&mut all, first, "Beaver");
    await_button(&mut all, second, "Roll");
    all[second].open_menu(HAND);
    all[second].choose_all(HAND, &["Resign", "Offer a gammon: 8 points"]);
    press(&mut all, first, "Accept");
    await_button(&mut all, second, "Next game");
    press(&mut all, first, "End the session");
    together(&mut all, |it| {
        it[first].has_heard("You win") && it[second].has_heard("You lose")
    });
    let outcome = all[second].session().position().outcome().unwrap();
    assert_eq!(outcome.score.into_iter().max(), Some(8));
}

#[test]
fn a_series_has_a_map_a_choice_and_a_next_game() {
    let server = Server::new();
    let mut all = gather(&server, None, "mapello", &["A series"], 2);
    together(&mut all, |all| {
        all.iter().all(|it| it.purpose() == Purpose::Editor)
    });
    all[0].frames(5);
    all[0].pick_place(HAND, bevy::math::IVec2::ZERO);
    press(&mut all, 0, "The map is ready");
    press(&mut all, 1, "Black, and move first");
    for who in [1, 0] {
        together(&mut all, |it| {
            it[who].purpose() == Purpose::Play && it[who].session().person_to_act().is_some()
        });
        let square = all[who].discs().legal_actions()[0].to_string();
        play(&mut all, who, &square);
    }
    assert_eq!(
        all[1].discs().cell("a1".parse().unwrap()),
        tabuleiro_rules::disc::Cell::Wall
    );
    all[0].open_menu(HAND);
    all[0].choose_all(HAND, &["Resign", "Give up"]);
    press(&mut all, 0, "Next game of the series");
    press(&mut all, 1, "Play again");
    together(&mut all, |it| {
        it[1].offers("The map is ready") && it[0].has_heard("Guest is setting up the map")
    });
    assert_eq!(all[0].table().unwrap().stage(), Stage::SettingUp(1));
}

#[test]
fn a_server_that_changes_the_past_is_refused_in_words() {
    let mut server = Server::new();
    let mut all = gather(&server, None, "reversi", &[], 2);
    play(&mut all, 0, "f5");
    assert!(
        program("tabuleiro-server")
            .args(["backup", "old.sqlite", "--database=club.sqlite"])
            .current_dir(&server.folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    play(&mut all, 1, "d6");
    together(&mut all, |it| it[0].table().unwrap().game().ply() == 2);
    server.start("old.sqlite");
    together(&mut all, |it| {
        it[0].has_heard("has changed moves that were already made")
    });
    all[0].frames(3);
    assert_eq!(
        (all[0].session().person_to_act(), all[0].moves().as_str()),
        (None, "f5 d6")
    );
}

#[test]
fn no_label_is_cut_at_a_table_on_the_smallest_phone() {
    let server = Server::new();
    let mut all = gather(&server, None, "reversi", &["Increment", "Rated"], 2);
    all[1].resize(375.0, 553.0);
    play(&mut all, 0, "f5");
    play(&mut all, 1, "d6");
    let mut cut = all[1].cut_labels();
    for (offer, answer) in [("Ask to take back", "Decline"), ("Offer a draw", "Accept")] {
        all[0].open_menu(HAND);
        press(&mut all, 0, offer);
        together(&mut all, |it| it[1].offers(answer));
        cut.extend(all[1].cut_labels());
        press(&mut all, 1, answer);
    }
    press(&mut all, 0, "Rematch");
    together(&mut all, |it| it[1].offers("Play again"));
    cut.extend(all[1].cut_labels());
    all[1].leave(HAND);
    press(&mut all, 1, "Play online");
    together(&mut all, |it| it[1].offers("Reversi · Guest 1500?"));
    cut.extend(all[1].cut_labels());
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_link_that_starts_the_game_wins_over_the_table_that_was_left_open() {
    let (server, folder) = (Server::new(), TempDir::new().unwrap());
    let mut first = server.player(Some(folder.path()));
    first.host(HAND, "reversi", &[]);
    first.await_saving();
    drop(first);
    let link = server.player(None).host(HAND, "desdemona", &[]);
    let mut again = Driver::launched(Store::open(Some(folder.path().into())), |app| {
        _ = app.world_mut().write_message(Invited(link))
    });
    again.until("the other table", |it| {
        it.session().game().setup().name() == "desdemona"
    });
}
