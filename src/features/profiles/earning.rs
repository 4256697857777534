//! Counting a game when it ends, and showing what it earned.

use bevy::prelude::*;

use super::entry::earner;
use super::medals::Medal;
use super::pages::{POINTS, medal_row};
use super::points::level_of;
use super::profile::{Finished, Verdict};
use super::{Profile, Profiles};
use crate::base::{Phase, Words, t};
use crate::games::family;
use crate::play::{Happened, Hold, Player, Purpose, Session};
use crate::shell::catalogue::Entry;
use crate::shell::hud;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Layout, Ui, icon};

/// A player is a beginner at a game until so many wins.
const BEGINNER: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Award>();
    let playing = in_state(Purpose::Play);
    app.add_systems(Update, count.run_if(playing.clone()).in_set(Phase::React));
    app.sections_if(playing.and_then(not(hud::is_pending)))
        .add(hud::STATUS, 30, show_award);
}

/// What the game that has ended on the table is worth.
#[derive(Resource, Default)]
pub(crate) enum Award {
    #[default]
    None,
    New(Finished, Vec<&'static Medal>),
    /// It had ended before.
    Old(Finished),
    /// A beginner lost this kind of game, and needs no sums.
    Setback(String),
    /// It is a game that does not count.
    Practice,
}

/// The game that has ended at the cursor, with all of its session's undos and hints, and its number.
fn ending(session: &Session) -> Option<(Finished, u32)> {
    let own = session.own_side()?;
    let Player::Computer(opponent) = session.player(own.other().seat()) else {
        return None;
    };
    let mut ended = family(session.position()).ended(own)?;
    let result = match ended.winner {
        None => Verdict::Draw,
        Some(winner) if winner == own => Verdict::Win,
        Some(_) if ended.given_up && session.ran_out(session.game().ply()).is_none() => {
            Verdict::GaveUp
        }
        Some(_) => Verdict::Loss,
    };
    ended
        .feats
        .retain(|&(_, value)| value > 0 && result == Verdict::Win);
    let finished = Finished {
        game: Entry::of(session.game().setup()).name().to_owned(),
        at: 0,
        level: level_of(opponent),
        result,
        helps: session.undos.saturating_add(session.hints),
        feats: ended.feats.into_iter().collect(),
    };
    Some((finished, ended.number))
}

/// The key of a session's game, which no copy, reload or undo changes. A match has several games.
fn key(session: &Session, number: u32) -> String {
    format!("{}-{}-{number}", session.started, session.papers().seed)
}

/// The undos and hints that the earlier games of a match have paid for.
fn helps_before(profile: &Profile, session: &Session, number: u32) -> u32 {
    let earlier = (1..number).filter_map(|number| profile.games.get(&key(session, number)));
    earlier.fold(0, |sum, game| sum.saturating_add(game.helps))
}

fn count(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut profiles: Profiles,
    mut award: ResMut<Award>,
    (hold, mut was_held): (Res<Hold>, Local<bool>),
) {
    // A last move counts only once the tutor has let it stand.
    let is_released = std::mem::replace(&mut *was_held, hold.0) && !hold.0;
    let (mut moved, mut played) = (is_released, is_released);
    for what in happened.read() {
        played =
            matches!(what, Happened::Played(_)) || played && !matches!(what, Happened::Started);
        moved |= !matches!(what, Happened::Amended);
    }
    if !moved {
        return;
    }
    *award = Award::None;
    let Some((mut finished, number)) = ending(&session).filter(|_| !hold.0) else {
        return;
    };
    // Another window may have counted this game already.
    profiles.refresh();
    let Some(profile) = earner(&session).and_then(|id| profiles.roster().get(&id)) else {
        *award = Award::Practice;
        return;
    };

    let key = key(&session, number);
    let is_beginner = profile.tally(&finished.game).wins < BEGINNER;
    if let Some(first) = profile.games.get(&key) {
        *award = Award::Old(first.clone());
    } else if played {
        let (id, paid) = (profile.id.clone(), helps_before(profile, &session, number));
        finished.helps = finished.helps.saturating_sub(paid);
        let medals = profiles.achieve(&id, |profile| profile.record(key, finished.clone()));
        *award = Award::New(finished, medals);
    }
    if let Award::New(finished, _) | Award::Old(finished) = &*award
        && is_beginner
        && finished.result == Verdict::Loss
    {
        *award = Award::Setback(finished.game.clone());
    }
}

fn show_award(
    InMut(ui): InMut<Ui>,
    award: Res<Award>,
    (words, layout): (Res<Words>, Res<Layout>),
    mut focus: ResMut<Focus>,
) {
    let (finished, message, medals) = match &*award {
        Award::None => return,
        Award::Setback(_) => return widgets::caption(ui, &t!(words, "points-setback")),
        Award::Practice => return widgets::caption(ui, &t!(words, "points-practice")),
        Award::New(finished, medals) => (finished, "points-earned", medals.as_slice()),
        Award::Old(finished) => (finished, "points-counted", [].as_slice()),
    };
    let button = Button::new(t!(words, message, points = finished.points()))
        .icon(icon::SPARKLES)
        .detail(words.say(&finished.working()));
    if button.show(ui) {
        focus.open(POINTS);
    }
    // Where room is short, the banner has shown them.
    for medal in medals.iter().filter(|_| !layout.is_compact()) {
        medal_row(ui, &words, medal, None);
    }
}
