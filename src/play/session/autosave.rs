//! Saving the game in play after every change, and finding it again.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_protocol::Ending;

use super::{Change, Happened, Orders, Purpose, Session};
use crate::base::{AddPreferences, Clashed, Notice, Phase, Reader, Stored, Vault, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Latest>("latest.json");
    let latest = app.world().resource::<Latest>().game;
    let saved = latest.and_then(|id| {
        app.world_mut()
            .resource_mut::<Vault>()
            .load::<Session>(&Session::key(id))
    });
    if let Some(saved) = saved.as_ref().filter(|saved| saved.is_open()) {
        app.insert_resource(saved.clone())
            .insert_state(Purpose::Play);
    }
    app.insert_resource(Shelf(saved));
    let save = save.run_if(on_message::<Happened>.and_then(in_state(Purpose::Play)));
    app.add_systems(
        Update,
        (save, fork_on_clash, report_notes).in_set(Phase::React),
    );
}

/// Which file holds the game that was played last.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Latest {
    game: Option<u64>,
}

impl Stored for Latest {
    const FORMAT: &'static str = "tabuleiro-latest";
}

/// The game that was played last. It waits here while anything else is on the table.
#[derive(Resource)]
pub(crate) struct Shelf(Option<Session>);

impl Shelf {
    pub(crate) fn latest(&self) -> Option<&Session> {
        self.0.as_ref()
    }

    /// The game that Continue resumes.
    pub(crate) fn unfinished(&self) -> Option<&Session> {
        self.0.as_ref().filter(|session| session.is_open())
    }

    /// Lets go of a game that has been deleted.
    pub(crate) fn forget(&mut self, id: u64) {
        self.0.take_if(|session| session.id == id);
    }
}

impl Session {
    /// Where the game with this id is stored.
    pub(crate) fn key(id: u64) -> String {
        format!("games/{id}.json")
    }

    /// This game as it is stored now, read through the vault, which changes only what it has read.
    pub(crate) fn reloaded(&self, vault: &mut Vault) -> Session {
        let stored = vault.load(&Session::key(self.id));
        Session {
            id: self.id,
            ..stored.unwrap_or_else(|| self.clone())
        }
    }

    /// The id of every stored game, the newest first.
    pub(crate) fn stored_ids(reader: &Reader) -> Vec<u64> {
        let id = |key: &String| {
            key.strip_prefix("games/")?
                .strip_suffix(".json")?
                .parse()
                .ok()
        };
        let mut ids: Vec<u64> = reader.keys("games").iter().filter_map(id).collect();
        ids.sort_unstable();
        ids.reverse();
        ids
    }
}

fn save(
    session: Res<Session>,
    mut shelf: ResMut<Shelf>,
    mut latest: ResMut<Latest>,
    mut vault: ResMut<Vault>,
) {
    // A server's game joins the library with its first move, and only for its players.
    if session.is_afar()
        && (session.people().count() == 0 || session.game().line().len() <= session.dealt)
    {
        return;
    }
    if session.called_off() == Some(Ending::Aborted) {
        shelf.forget(session.id);
        let stored = session.reloaded(&mut vault);
        return vault.remove(&Session::key(stored.id));
    }
    let mut saved = session.clone();
    saved.notes.set(session.standing());
    vault.save(&Session::key(session.id), &saved);
    let earlier = shelf.0.replace(saved);

    latest.game = Some(session.id);
    // A position that was set up is worth keeping even without a move.
    let is_blank = |game: &Session| game.game().line().is_empty() && !game.is_borrowed();
    if let Some(unplayed) = earlier.filter(|earlier| earlier.id != session.id && is_blank(earlier))
    {
        vault.remove(&Session::key(unplayed.id));
    }
}

/// When another window has gone on with this game, both versions are kept.
fn fork_on_clash(
    mut clashes: MessageReader<Clashed>,
    session: Res<Session>,
    (mut orders, mut vault): (ResMut<Orders>, ResMut<Vault>),
    mut notices: MessageWriter<Notice>,
) {
    let clashed = clashes
        .read()
        .filter(|clash| clash.key == Session::key(session.id))
        .count()
        > 0;
    if clashed && session.is_afar() {
        // Both windows have it from the server. Any change has it saved again.
        session.reloaded(&mut vault);
        orders.change(&session, Change::Notes(default()));
    } else if clashed {
        orders.change(&session, Change::Fork);
        notices.write(Notice::warning(phrase!("storage-forked")));
    }
}

fn report_notes(
    session: Res<Session>,
    mut told: Local<HashSet<(u64, String)>>,
    mut notices: MessageWriter<Notice>,
) {
    for name in session.notes.unreadable() {
        if told.insert((session.id, name.to_owned())) {
            notices.write(Notice::warning(phrase!("storage-note", note = name)));
        }
    }
}
