//! Whose game is on the table, and whether it counts.

use bevy::prelude::*;

use super::Profiles;
use crate::base::Phase;
use crate::games::family;
use crate::play::{Orders, Purpose, Session, Signature, Starts};

/// The longest dealt opening from which a game still counts, in plies.
const LONGEST_DEAL: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        sign.run_if(in_state(Purpose::Play)).in_set(Phase::React),
    );
}

/// The id of the profile that a game counts for, if it counts.
pub(crate) fn earner(session: &Session) -> Option<String> {
    let entry = session.notes.get::<Signature>()?;
    let is_usual = family(session.position()).has_usual_terms(session);
    (entry.from_start && !session.is_borrowed() && is_usual).then(|| entry.profile.clone())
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
    if !due || session.is_afar() || session.own_side().is_none() || session.is_finished() {
        return;
    }
    let signed: Signature = session.notes.get().cloned().unwrap_or_default();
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
        orders.note(&session, entry);
    }
}
