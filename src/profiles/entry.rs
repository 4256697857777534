//! Whose game is on the table, and whether it counts.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::Setup;

use super::Profiles;
use crate::backgammon::DiceNote;
use crate::library::Borrowed;
use crate::schedule::Phase;
use crate::session::{Note, Orders, Purpose, Session, Starts};

/// The longest dealt opening from which a game still counts, in plies.
const LONGEST_DEAL: usize = 10;
/// Walls can shut the centre in, so a game on a map of one's own counts only if it lasts so many plies.
const SHORTEST_ON_OWN_MAP: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sign.in_set(Phase::React));
}

/// The profile that plays a game against the computer.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    profile: String,
    /// Kept here too, so that a game can be listed and exported by itself.
    name: String,
    /// Whether the game was begun on this table, before anyone had moved.
    from_start: bool,
}

impl Note for Entry {
    const NAME: &'static str = "player";
}

/// The name of the player who faces the computer, unless that is a guest.
pub fn name_in(session: &Session) -> Option<String> {
    Some(session.note::<Entry>().name).filter(|name| !name.is_empty())
}

/// The id of the profile that a game counts for, if it counts.
pub fn earner(session: &Session) -> Option<String> {
    let entry = session.note::<Entry>();
    let fair = entry.from_start && !session.note::<Borrowed>().0 && has_fair_terms(session);
    (fair && is_against_computer(session)).then_some(entry.profile)
}

pub fn is_against_computer(session: &Session) -> bool {
    session.purpose == Purpose::Play && session.own_side().is_some()
}

fn has_fair_terms(session: &Session) -> bool {
    match session.game().setup() {
        Setup::Backgammon(setup) => setup.start_id().is_none() && !DiceNote::is_by_hand(session),
        Setup::Disc(setup) => {
            let own_map = setup.custom_map().filter(|map| map.name().is_none());
            let lasted = session.game().ply() >= SHORTEST_ON_OWN_MAP;
            setup.custom_start().is_none()
                && own_map.is_none_or(|map| lasted && map.check_limits().is_ok())
        }
    }
}

/// Gives a game to the current profile. It is theirs for good once they have made a move.
fn sign(
    mut starts: Starts,
    session: Res<Session>,
    mut profiles: Profiles,
    mut orders: ResMut<Orders>,
    mut has_started: Local<bool>,
) {
    let started = starts.any();
    // A saved game is left as it is until the player takes it up.
    *has_started |= started;
    let due = started || *has_started && profiles.is_changed();
    if !due || !is_against_computer(&session) || session.is_finished() {
        return;
    }
    let signed = session.note::<Entry>();
    let mut entry = signed.clone();
    if entry.profile.is_empty() {
        entry.from_start = session.game().line().len() <= session.dealt.min(LONGEST_DEAL);
    }
    let unplayed = session.undo_target().is_none() && session.undos == 0 && !session.is_browsing();
    if entry.profile.is_empty() || unplayed {
        entry.profile.clone_from(&profiles.current_stored().id);
    }
    if let Some(profile) = profiles.roster().get(&entry.profile) {
        entry.name.clone_from(&profile.name);
    }
    if entry != signed {
        let game = session.id;
        orders.amend(move |session| {
            if session.id == game {
                session.set_note(&entry);
            }
        });
    }
}
