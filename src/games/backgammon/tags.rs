//! Where the values of plays stand on the case.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Move, OFF};

use super::Case;
use super::entry::Entry;
use super::prospects::{Prospect, prospects};
use crate::base::Phase;
use crate::games::tags::{Tag, show_tags};
use crate::play::{Marks, Purpose, Session};

pub(super) fn plugin(app: &mut App) {
    let tags = on_checkers
        .pipe(show_tags)
        .run_if(resource_exists::<Case>.and_then(in_state(Purpose::Analysis)));
    app.add_systems(Update, tags.after(Phase::React).before(Phase::Animate));
}

/// On each checker that can move, or on each target of the one in hand, the best play from there.
fn on_checkers(
    (marks, session): (Res<Marks>, Res<Session>),
    (entry, case): (Res<Entry>, Res<Case>),
    mut known: Local<Option<((u64, Vec<Move>), Vec<Prospect>)>>,
) -> Vec<Tag> {
    let mut tags = Vec::new();
    let position = (session.position().as_backgammon()).filter(|_| !marks.values.is_empty());
    let (Some(position), Some(draft)) = (position, entry.draft()) else {
        return tags;
    };
    let moment = (session.revision(), draft.moves().to_vec());
    known.take_if(|(was, _)| *was != moment);
    let (_, prospects) = known.get_or_insert_with(|| {
        let ranking: Vec<_> = marks.values.iter().map(|worth| worth.action).collect();
        let mut prospects = prospects(position, draft, &ranking);
        prospects.sort_by_key(|prospect| prospect.best);
        (moment, prospects)
    });
    let (side, count) = (draft.side(), |place| {
        draft.board().count(draft.side(), place)
    });
    for prospect in prospects.iter() {
        let (place, index) = match entry.selected() {
            None => (prospect.from, count(prospect.from).saturating_sub(1)),
            Some(from) if from == prospect.from => (prospect.to, count(prospect.to)),
            Some(_) => continue,
        };
        // Clear of the coach's arrows, and of the checkers that stand in a tray.
        let at = case.checker(side, place, index).translation;
        let at = at.with_y(at.y.max(0.62) + if place == OFF { 0.5 } else { 0.26 });
        let pose = Transform::from_translation(at).with_rotation(case.facing());
        if let Some(worth) = marks.values.get(prospect.best) {
            Tag::add(&mut tags, worth, pose);
        }
    }
    tags
}
