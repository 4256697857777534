//! The page of online play: the player's own games, and the free chairs.

use std::time::Duration;

use bevy::prelude::*;
use tabuleiro_client::{News, Status, Way};
use tabuleiro_protocol::{Listed, Request};

use super::account::{self, ACCOUNT};
use super::arrival::{Going, JOIN};
use super::dialling::key_of;
use super::options::{SERVER, ask_for_server};
use super::ranking::RANKING;
use super::wording;
use crate::base::{Phase, Screen, Words, phrase, t};
use crate::play::{Connection, Heard};
use crate::shell::catalogue::{game_name, option_names};
use crate::shell::hud;
use crate::shell::menus::STARTERS;
use crate::shell::new_game::{Choices, NEW_GAME};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

pub(crate) const ONLINE: Page = Page::new("online").with_width(480.0);

/// How often the lists are asked for: on their page, and in the main menu.
const REFRESH: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(30)];
/// How many finished games are shown.
const LATEST: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lists>();
    app.add_systems(Update, refresh.in_set(Phase::Decide));
    app.add_section(STARTERS, 10, open)
        .add_section(ONLINE, 0, ways)
        .add_section(ONLINE, 10, lists);
}

#[derive(Resource, Default)]
struct Lists {
    games: Vec<Listed>,
    lobby: Option<Vec<Listed>>,
}

fn refresh(
    (time, focus, screen): (Res<Time<Real>>, Res<Focus>, Res<State<Screen>>),
    (mut connection, mut lists): (ResMut<Connection>, ResMut<Lists>),
    mut heard: MessageReader<Heard>,
    mut asked: Local<Option<(Duration, bool)>>,
) {
    for Heard(news) in heard.read() {
        match news {
            News::Games(games) => lists.games.clone_from(games),
            News::Lobby(lobby) => lists.lobby = Some(lobby.clone()),
            _ => {}
        }
    }
    let is_open = focus.page() == Some(ONLINE);
    let client = connection
        .client
        .as_mut()
        .filter(|it| *it.status() == Status::Connected);
    let Some(client) = client.filter(|_| is_open || *screen == Screen::Title) else {
        (*asked, *lists) = default();
        return;
    };
    if asked.is_none_or(|(at, was_open)| {
        is_open && !was_open || time.elapsed() > at + REFRESH[usize::from(!is_open)]
    }) {
        *asked = Some((time.elapsed(), is_open));
        client.ask(&Request::Games);
        if is_open {
            client.ask(&Request::Lobby);
        }
    }
}

fn open(InMut(ui): InMut<Ui>, (words, lists): (Res<Words>, Res<Lists>), mut focus: ResMut<Focus>) {
    let turns = lists.games.iter().filter(|it| it.your_turn).count();
    let label = if turns > 0 {
        t!(words, "online-turns", count = turns)
    } else {
        t!(words, ONLINE.title)
    };
    if Button::new(label).icon(icon::GLOBE).lit(turns > 0).show(ui) {
        focus.open(ONLINE);
    }
}

fn ways(
    InMut(ui): InMut<Ui>,
    (words, connection): (Res<Words>, Res<Connection>),
    mut going: Going,
    mut choices: ResMut<Choices>,
) {
    going.wish.is_browsing = true;
    let join = Button::new(t!(words, JOIN.title));
    let Some(server) = going.home.server() else {
        ask_for_server(ui, &words, &mut going.focus);
        if join.icon(icon::LINK).show(ui) {
            going.focus.open(JOIN);
        }
        return;
    };
    ui.columns_const(|[left, right]| {
        if Button::new(t!(words, "online-new-table"))
            .primary(true)
            .show(left)
        {
            choices.online = true;
            going.focus.open(NEW_GAME);
        }
        if join.show(right) {
            going.focus.open(JOIN);
        }
    });
    let pages = [
        (RANKING, icon::TROPHY),
        (ACCOUNT, icon::USER),
        (SERVER, icon::SERVER),
    ];
    ui.columns(pages.len(), |columns| {
        for (ui, (page, icon)) in columns.iter_mut().zip(pages) {
            if hud::tool(&words, page.title, icon).show(ui) {
                going.focus.open(page);
            }
        }
    });
    let state = match connection.client.as_ref() {
        Some(client) if *client.status() == Status::Connected => {
            phrase!(
                "online-connected",
                server = client.server().to_string(),
                name = going.profiles.current().title()
            )
        }
        client => client
            .and_then(|it| wording::trouble(it, None))
            .unwrap_or(phrase!("online-connecting", server = server.to_string())),
    };
    widgets::caption(ui, &words.say(&state));
    account::remind(ui, &words, key_of(&going.profiles), &mut going.focus);
}

fn lists(
    InMut(ui): InMut<Ui>,
    (words, lists, connection): (Res<Words>, Res<Lists>, Res<Connection>),
    mut going: Going,
) {
    let (Some(lobby), Some(client)) = (&lists.lobby, &connection.client) else {
        return;
    };
    let (over, open): (Vec<_>, Vec<_>) = lists.games.iter().partition(|it| it.over);
    let parts = [
        ("online-your-games", open, Way::Return),
        ("online-lobby", lobby.iter().collect(), Way::Sit),
        (
            "online-finished",
            over.into_iter().take(LATEST).collect(),
            Way::Return,
        ),
    ];
    for (title, tables, way) in parts {
        let is_lobby = matches!(way, Way::Sit);
        if is_lobby || !tables.is_empty() {
            widgets::heading(ui, &t!(words, title));
        }
        if is_lobby && tables.is_empty() {
            widgets::caption(ui, &t!(words, "online-lobby-empty"));
        }
        for listed in tables {
            if row(&words, listed).show(ui) {
                going.to(client.server().clone(), listed.table, way.clone());
            }
        }
    }
}

fn row(
    words: &Words,
    Listed {
        terms,
        others,
        free,
        your_turn,
        over,
        ..
    }: &Listed,
) -> Button {
    let names: Vec<_> = others.iter().map(|it| hud::person(words, it)).collect();
    let title = [words.say(&game_name(&terms.setup)), names.join(", ")];
    let (state, icon) = match free {
        _ if *over => (None, icon::FLAG),
        _ if *your_turn => (Some(phrase!("online-your-turn")), icon::PLAY),
        0 => (None, icon::CLOCK),
        _ => (
            Some(phrase!("online-free-chairs", count = *free)),
            icon::USER,
        ),
    };
    let phrases = state
        .into_iter()
        .chain(wording::stake(terms))
        .chain(option_names(&terms.setup));
    let detail: Vec<_> = phrases
        .map(|it| words.say(&it))
        .chain([wording::pace(words, terms)])
        .collect();
    Button::new(title[..1 + usize::from(!names.is_empty())].join(" · "))
        .icon(icon)
        .detail(detail.join(" · "))
        .lit(*your_turn)
}
