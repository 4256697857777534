//! Finding the stored games. Nothing is read until the library is opened, and there is no index
//! to keep true, so the start and an autosave cost the same however many games there are.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use super::list::{Listing, Row, Summary};
use super::{LIBRARY, Standing};
use crate::schedule::Phase;
use crate::session::{Purpose, Session};
use crate::storage::{Reader, Vault};
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>();
    app.add_systems(Update, (note_play, refresh).chain().in_set(Phase::React));
}

/// How far the list can be trusted.
#[derive(Resource, Default)]
pub struct Catalogue {
    /// Whether the folder has been listed since the player last left the library's pages.
    listed: bool,
    /// The games that were played since they were read.
    played: HashSet<u64>,
}

impl Catalogue {
    pub fn is_listed(&self) -> bool {
        self.listed
    }
}

fn note_play(session: Res<Session>, mut catalogue: ResMut<Catalogue>) {
    if session.is_changed() && session.purpose == Purpose::Play {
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
    match Standing::read(reader, id) {
        Some((standing, session)) => Summary::of_session(&session, standing),
        None => Summary::of_unreadable(id),
    }
}
