use super::*;
use crate::features::profiles::roster::Roster;
use crate::features::profiles::transfer::export;

const HAND: Hand = Hand::Mouse;

#[test]
fn with_no_server_the_page_says_so_and_takes_an_address() {
    let (server, mut driver) = (Server::new(), Driver::new());
    driver.choose(HAND, "Play online");
    assert!(!driver.offers("New table") && driver.resource::<Connection>().client.is_none());
    driver.choose(HAND, "Enter a server’s address");
    driver.fill_field("Address", &server.address.origin().replace("http://", " "));
    driver.choose_all(HAND, &["Use this server", "Join by code"]);
    driver.fill_field("Code or link", "k7qm 2xwd");
    driver.choose(HAND, "Go to the table");
    driver.until("the refusal", |it| {
        it.has_heard("No table on this server has that code")
    });
}

#[test]
fn a_code_pairs_another_device_and_deleting_ends_the_account() {
    let server = Server::new();
    let mut first = server.player(None);
    first.choose_all(HAND, &["Play online", "Account", "Rename"]);
    first.fill_field("Name", "Ana");
    first.choose_all(HAND, &["Save", "Close", "Close"]);
    first.host(HAND, "reversi", &[]);
    first.choose_all(
        HAND,
        &["Keep your account’s code", "Copy the code", "Close"],
    );
    assert!(!first.offers("Keep your account’s code"));
    let code = first.resource::<Copied>().0.clone();
    assert!(
        !export(&first.resource::<Roster>().profiles[0])
            .1
            .contains(&code)
    );

    let mut second = server.player(None);
    second.choose_all(HAND, &["Play online", "Account", "Pair or recover"]);
    second.fill_field("Account’s code", &code.to_lowercase());
    second.choose_all(HAND, &["Use this account", "Close"]);
    second.until("her table", |it| it.offers("Reversi"));
    assert_eq!(second.resource::<Roster>().profiles[0].name, "Ana");
    second.choose_all(
        HAND,
        &["Account", "Delete the account", "Delete the account"],
    );
    second.until("the deletion", |it| {
        it.has_heard("The account has been deleted")
    });
    first.until("her table's end", |it| it.session().called_off().is_some());
}
