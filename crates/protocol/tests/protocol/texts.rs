use tabuleiro_protocol::{Address, BadSecret, Invitation, Secret, tidy_name};

use super::*;

#[test]
fn every_way_of_typing_an_address_gives_the_same_token() {
    for (typed, read) in [
        (" HTTPS://Club.Example:443/ ", "https://club.example"),
        ("club.example", "https://club.example"),
        (
            "club.example/games/index.html?x#table=1",
            "https://club.example/games",
        ),
        ("192.168.1.20:7878", "http://192.168.1.20:7878"),
        ("ws://localhost:80", "http://localhost"),
        ("[::1]:7878", "http://[::1]:7878"),
        ("table.local", "http://table.local"),
    ] {
        assert_eq!(typed.parse::<Address>().unwrap().to_string(), read);
    }
    for bad in [
        "",
        "ftp://club.example",
        "a b",
        "ana@club.example",
        "club.example:99999",
        "https://",
        "x/<b>",
    ] {
        assert!(bad.parse::<Address>().is_err(), "{bad}");
    }
    let token = |address: &str| Secret([1; 16]).token(&address.parse().unwrap());
    assert_eq!(token("club.example"), token("https://CLUB.example/"));
    assert_ne!(token("club.example"), token("other.example"));
    assert_eq!(
        "club.example/games".parse::<Address>().unwrap().socket(),
        "wss://club.example/games/socket"
    );
}

#[test]
fn an_invitation_is_read_however_it_was_passed_on() {
    let server: Address = "https://club.example".parse().unwrap();
    let [own, elsewhere] = ["https://club.example/", "https://pages.example/t/"]
        .map(|it| Invitation::link(&server, code(), Some(it)));
    assert_eq!(own, "https://club.example/#table=K7QM-2XWD");
    for text in [
        format!("Come and play: {own}."),
        format!("<{elsewhere}>"),
        format!("{elsewhere}!\n"),
        format!("対局しよう：{own}。来てね"),
        format!("Ссылка: «{elsewhere}»;"),
        format!("Link:{own},komm!"),
        format!("`{own}`"),
        format!("[Tabuleiro]({own})"),
        elsewhere.replace('&', "&amp;"),
    ] {
        assert_eq!(
            text.parse(),
            Ok(Invitation {
                server: Some(server.clone()),
                table: code()
            })
        );
    }
    for text in ["k7qm 2xwd", "“K7QM–2XWD”", "K7QM2XWD\r\n"] {
        assert_eq!(
            text.parse(),
            Ok(Invitation {
                server: None,
                table: code()
            })
        );
    }
    for cut in [&own[..own.len() - 1], &elsewhere[..elsewhere.len() - 12]] {
        assert!(cut.parse::<Invitation>().is_err(), "{cut}");
    }
    assert_eq!("O1IL-0000".parse::<Code>(), "0111-0000".parse());
    assert!(
        ["K7QM-2XW", "K7QM-2XWDD", "K7QM-2XWÉ", ""]
            .iter()
            .all(|it| it.parse::<Code>().is_err())
    );
}

#[test]
fn a_slip_in_an_accounts_code_is_caught() {
    let secret = Secret([7; 16]);
    let code = secret.to_string();
    assert_eq!(code.to_lowercase().replace('-', " ").parse(), Ok(secret));
    assert_eq!(code[1..].parse::<Secret>(), Err(BadSecret::Shape));
    for (at, letter) in code.char_indices().filter(|it| it.1 != '-') {
        let slipped = format!(
            "{}{}{}",
            &code[..at],
            if letter == 'A' { 'B' } else { 'A' },
            &code[at + 1..]
        );
        assert_eq!(slipped.parse::<Secret>(), Err(BadSecret::Mistyped));
    }
}

#[test]
fn a_name_has_nothing_unseen() {
    assert_eq!(tidy_name(" Ana\u{202e}\0 \n Sá\u{200b}"), "Ana Sá");
}
