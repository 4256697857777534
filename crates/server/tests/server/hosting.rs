//! What its host does with it.

use tabuleiro_client::{Memory, News, Way};
use tabuleiro_protocol::{Deed, Request, Secret};

use crate::club::Club;
use crate::players::{Player, act, all_see, gather, play_to, rated, until};

on_both!(
    a_backup_of_a_running_server_restores_everything,
    a_removed_name_stays_removed,
    a_newer_database_is_left_alone
);

fn succeeds(club: &Club, arguments: &[&str]) -> bool {
    club.run(arguments).status.success()
}

fn a_backup_of_a_running_server_restores_everything(club: &mut Club) {
    let (mut over, _) = gather(club, 2, rated("reversi"));
    play_to(&mut over, 4);
    act(&mut over, 0, Deed::Forfeit);
    let (mut pair, code) = gather(club, 2, rated("backgammon"));
    play_to(&mut pair, 9);
    let ranking = pair[0].ask(&Request::Ranking("reversi".into()));
    assert!(succeeds(club, &["backup", "copy.sqlite"]));
    assert!(
        !succeeds(club, &["backup", "copy.sqlite"]) && !succeeds(club, &["restore", "copy.sqlite"])
    );
    let copy =
        String::from_utf8_lossy(&std::fs::read(club.folder.path().join("copy.sqlite")).unwrap())
            .into_owned();
    let token = Secret([0; 16]).token(&club.address(0)).to_string();
    assert!(
        copy.contains(&code.to_string()) && !copy.contains(&token) && !club.log().contains(&token)
    );

    club.lose_database();
    assert!(succeeds(club, &["restore", "copy.sqlite"]));
    (0..club.processes.len()).for_each(|it| club.restart(it));
    play_to(&mut pair, 20);
    assert_eq!(pair[0].ask(&Request::Ranking("reversi".into())), ranking);
}

fn a_removed_name_stays_removed(club: &mut Club) {
    let (_, code) = gather(club, 2, rated("reversi"));
    assert!(succeeds(club, &["remove-name", "PLAYER  1"]));
    let mut back = [Player::at(club.address(1), 1)];
    back[0].client.follow(code, Way::Return, Memory::default());
    all_see(&mut back, |_| true);
    let names: Vec<_> = back[0]
        .follower()
        .company()
        .iter()
        .flatten()
        .map(|it| it.person.name.clone())
        .collect();
    assert_eq!(names, ["Player 0", ""]);
}

fn a_newer_database_is_left_alone(club: &mut Club) {
    club.sql("INSERT INTO _sqlx_migrations SELECT 999, description, installed_on, success, checksum, execution_time FROM _sqlx_migrations LIMIT 1");
    let output = club.run(&["--listen=127.0.0.1:0"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("only a newer server"));
}

#[test]
fn it_serves_the_site_its_health_and_its_figures() {
    let site = tempfile::tempdir().unwrap();
    std::fs::create_dir(site.path().join("build-1")).unwrap();
    std::fs::write(site.path().join("index.html"), "<html><head></head></html>").unwrap();
    std::fs::write(site.path().join("build-1/game.js"), "game").unwrap();
    let club = Club::on_sqlite(&["--site", site.path().to_str().unwrap()]);
    let (mut pair, _) = gather(&club, 2, rated("reversi"));
    play_to(&mut pair, 2);
    for (path, parts) in [
        ("/", ["name=\"tabuleiro-server\"", "no-cache"]),
        ("/build-1/game.js", ["text/javascript", "immutable"]),
        ("/build-1/../../log", ["404", "no-cache"]),
        ("/health", ["200", "ok"]),
        (
            "/metrics",
            ["tabuleiro_connections 2", "tabuleiro_entries_total 3"],
        ),
    ] {
        let response = club.get(path);
        assert!(parts.iter().all(|it| response.contains(it)), "{response}");
    }
}

#[test]
fn no_message_quotes_a_databases_password() {
    let club = Club::on_sqlite(&[]);
    let address = format!("postgres://ana:hunter2@127.0.0.1:{}/club", club.port(0));
    for database in [
        address.as_str(),
        "mysql://ana:hunter2@127.0.0.1/club",
        "no/such/folder/club.sqlite",
    ] {
        let output = club.run(&["--listen=127.0.0.1:0", "--database", database]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            said.starts_with("error: ") && !said.contains("hunter2"),
            "{said}"
        );
    }
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_when_asked() {
    let mut club = Club::on_sqlite(&[]);
    let (mut pair, _) = gather(&club, 2, rated("reversi"));
    play_to(&mut pair, 3);
    let child = &mut club.processes[0].child;
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", child.id())])
        .status()
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert!(!std::path::Path::new(&format!("{}-wal", club.database)).exists());
    pair.truncate(1);
    pair[0].news.clear();
    club.restart(0);
    until(&mut pair, |it| {
        it[0].follower().company()[1]
            .as_ref()
            .unwrap()
            .left
            .is_some()
    });
    assert!(matches!(pair[0].news[0], News::Connected(Some(_))));
}
