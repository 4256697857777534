//! Finding the stored games. Nothing is read until the library is opened, and there is no index
//! to keep true, so the start and an autosave cost the same however many games there are.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabuleiro_referee::Standing;

use super::page::LIBRARY;
use crate::base::{Phase, Reader, Stored, Vault};
use crate::features::game_list::{Listing, Row, Summary};
use crate::play::{Note, Purpose, Session};
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>();
    app.add_systems(
        Update,
        (note_play.run_if(in_state(Purpose::Play)), refresh)
            .chain()
            .in_set(Phase::React),
    );
}

/// How far the list can be trusted.
#[derive(Resource, Default)]
pub(crate) struct Catalogue {
    /// Whether the folder has been listed since the player last left the library's pages.
    listed: bool,
    /// The games that were played since they were read.
    played: HashSet<u64>,
}

impl Catalogue {
    pub(crate) fn is_listed(&self) -> bool {
        self.listed
    }
}

fn note_play(session: Res<Session>, mut catalogue: ResMut<Catalogue>) {
    if session.is_changed() {
        catalogue.played.insert(session.id);
    }
}

fn refresh(
    focus: Res<Focus>,
    vault: Res<Vault>,
    mut catalogue: ResMut<Catalogue>,
    mut listing: ResMut<Listing<u64>>,
) {
    catalogue.listed &= focus.has_page();
    if focus.page() == Some(LIBRARY) && !catalogue.listed && !vault.is_busy() {
        catalogue.listed = true;
        let (reader, played) = (vault.reader(), std::mem::take(&mut catalogue.played));
        listing.refill(move |earlier| rows(reader, earlier, &played));
    }
}

/// A row for each stored game, the newest first. Only those that are new or were played are read.
fn rows(
    reader: Reader,
    earlier: Vec<Row<u64>>,
    played: &HashSet<u64>,
) -> impl Iterator<Item = Row<u64>> + use<> {
    let sound = |row: &Row<u64>| !played.contains(&row.key) && row.summary.fault().is_none();
    let mut known: HashMap<_, _> = earlier
        .into_iter()
        .filter(sound)
        .map(|row| (row.key, row.summary))
        .collect();
    Session::stored_ids(&reader).into_iter().map(move |id| {
        let summary = known.remove(&id).unwrap_or_else(|| summarise(&reader, id));
        Row { key: id, summary }
    })
}

fn summarise(reader: &Reader, id: u64) -> Summary {
    match read(reader, id) {
        Some((standing, session)) => Summary::of_session(&session, standing),
        None => Summary::of_unreadable(id),
    }
}

/// A stored game's standing, with a session that may lack the moves.
fn read(reader: &Reader, id: u64) -> Option<(Standing, Session)> {
    let Unplayed(mut file) = reader.read(&Session::key(id))?;
    let noted = Standing::deserialize(&file["notes"][Standing::NAME]).ok();
    if noted.is_some() {
        let record = file.get_mut("record")?.as_object_mut()?;
        record.retain(|field, _| field != "branches" && field != "ply");
        record.insert("moves".to_owned(), Value::Array(Vec::new()));
    }
    let session = Session::deserialize(file).ok()?;
    Some((
        noted.unwrap_or_else(|| Standing::of(session.game())),
        session,
    ))
}

/// A save whose moves have not been checked.
#[derive(Serialize, Deserialize)]
struct Unplayed(Value);

impl Stored for Unplayed {
    const FORMAT: &'static str = Session::FORMAT;
    const VERSION: u64 = Session::VERSION;
}
