//! Which server is wanted now, with whose account, and which of its tables.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;
use tabuleiro_client::{Account, Client, Follower, Way};
use tabuleiro_protocol::{Address, Code, Secret};

use super::options::{Options, SiteServer};
use crate::base::{Chance, Phase, Screen};
use crate::features::profiles::{Key, Profiles};
use crate::play::{Connection, Session};
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wish>();
    app.add_systems(Update, dial.in_set(Phase::React));
}

/// What the pages ask of the connection. The table that is on show has it otherwise.
#[derive(Resource, Default)]
pub(crate) struct Wish {
    /// A table to go to.
    pub visit: Option<Visit>,
    /// Whether a page needs the player's own server. It holds until every page is closed.
    pub is_browsing: bool,
}

#[derive(Clone)]
pub(crate) struct Visit {
    pub server: Address,
    pub table: Code,
    pub way: Way,
    pub profile: String,
}

/// The player's own server.
#[derive(SystemParam)]
pub(crate) struct Home<'w> {
    pub options: ResMut<'w, Options>,
    site: Res<'w, SiteServer>,
}

impl Home<'_> {
    pub(crate) fn server(&self) -> Option<Address> {
        self.options.server(&self.site)
    }
}

/// The current profile's key, if it has one yet.
pub(crate) fn key_of(profiles: &Profiles) -> Option<Key> {
    profiles.roster().keys.get(&profiles.current().id).copied()
}

/// The secret is made when it is first needed.
fn account(profiles: &mut Profiles, chance: &mut Chance, profile: Option<&str>) -> Account {
    let known = profile
        .and_then(|it| profiles.roster().get(it))
        .map(|it| it.id.clone());
    let id = known.unwrap_or_else(|| profiles.current_stored().id.clone());
    let key = profiles.roster().keys.get(&id).copied().unwrap_or_else(|| {
        let new = Key {
            secret: Secret(chance.random()),
            is_used: false,
            is_kept: false,
        };
        profiles.edit(|roster| *roster.keys.entry(id.clone()).or_insert(new))
    });
    let name = profiles.roster().get(&id).map(|it| it.name.clone());
    Account {
        secret: key.secret,
        name: name.unwrap_or_default(),
        computer: false,
    }
}

fn dial(
    (session, screen, focus, home): (Res<Session>, Res<State<Screen>>, Res<Focus>, Home),
    (mut wish, mut connection): (ResMut<Wish>, ResMut<Connection>),
    (mut profiles, mut chance): (Profiles, ResMut<Chance>),
) {
    wish.is_browsing &= focus.has_page();
    let shown = session.afar().filter(|_| *screen == Screen::Table);
    let returning = shown.map(|it| Visit {
        server: it.server.clone(),
        table: it.table,
        way: Way::Return,
        profile: it.profile.clone(),
    });
    let visit = wish.visit.clone().or(returning);
    // The main menu says where it is the player's turn.
    let is_curious = wish.is_browsing
        || *screen == Screen::Title && key_of(&profiles).is_some_and(|it| it.is_used);
    let server = visit
        .as_ref()
        .map(|it| it.server.clone())
        .or_else(|| home.server().filter(|_| is_curious));
    let Some(server) = server.filter(connection.may_call) else {
        connection.client = None;
        return;
    };
    let account = account(
        &mut profiles,
        &mut chance,
        visit.as_ref().map(|it| it.profile.as_str()),
    );
    connection
        .client
        .take_if(|it| (it.server(), it.account()) != (&server, &account));
    let client = connection
        .client
        .get_or_insert_with(|| Client::new(server, account, chance.random()));
    match visit {
        None => client.leave(),
        Some(visit) if client.follower().map(Follower::code) == Some(visit.table) => {}
        Some(visit) => {
            let memory = session
                .afar()
                .filter(|it| it.table == visit.table)
                .map(|it| it.memory.clone());
            client.follow(visit.table, visit.way, memory.unwrap_or_default());
        }
    }
}
