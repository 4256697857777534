//! The analysis mode: the value of every legal move in the position on the table.

mod list;
mod prospects;
mod tags;

use bevy::prelude::*;
use tabuleiro_engine::Ranked;
use tabuleiro_engine::review::{self, Grade};
use tabuleiro_rules::{Action, Position, backgammon};

use super::Step;
use crate::computer::{Brain, Job, seat_to_choose};
use crate::schedule::Screen;
use crate::session::{Purpose, Session};
use crate::ui::Notice;

#[cfg(test)]
pub use tags::Tag;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(Update, (ask, collect).chain().in_set(Step::Judge));
    app.add_plugins((list::plugin, tags::plugin));
}

#[derive(Resource, Default)]
pub struct Analysis {
    /// Whether values are shown. They never are in a game that is being played.
    pub is_on: bool,
    /// The revision of the session that is being valued.
    revision: Option<u64>,
    job: Option<Job<Vec<Ranked>>>,
    /// The legal moves, best first.
    ranking: Vec<Ranked>,
    /// The one whose row has the pointer or the focus.
    pointed: Option<usize>,
}

impl Analysis {
    pub fn ranking(&self) -> &[Ranked] {
        &self.ranking
    }

    pub(super) fn pointed(&self) -> Option<Action> {
        Some(self.ranking.get(self.pointed?)?.action)
    }

    pub(super) fn best(&self) -> Option<Action> {
        Some(self.ranking.first()?.action)
    }

    fn is_shown(&self, session: &Session) -> bool {
        self.is_on && session.purpose == Purpose::Analysis
    }

    fn grade(&self, session: &Session, ranked: &Ranked) -> Grade {
        let best = self.ranking.first().map_or(ranked.value, |best| best.value);
        Grade::of(best - ranked.value, session.game().setup())
    }
}

fn has_choice(session: &Session) -> bool {
    let only_rolls =
        |it: &backgammon::Position| it.phase() == backgammon::Phase::BeforeRoll && !it.may_double();
    seat_to_choose(session).is_some()
        && !matches!(session.position(), Position::Backgammon(it) if only_rolls(it))
}

fn ask(
    (session, screen, brain): (Res<Session>, Res<State<Screen>>, Res<Brain>),
    mut analysis: ResMut<Analysis>,
) {
    let is_on = analysis.is_shown(&session);
    let revision = (is_on && *screen.get() == Screen::Table).then(|| session.revision());
    if revision == analysis.revision && is_on == analysis.is_on {
        return;
    }
    // The old search goes first, or the new one would queue behind it.
    *analysis = Analysis {
        is_on,
        revision,
        ..default()
    };
    if revision.is_some() && has_choice(&session) {
        let game = session.game();
        analysis.job = Some(Job::new(brain.rank(game, review::search(game.setup()))));
    }
}

fn collect(mut analysis: ResMut<Analysis>, mut notices: MessageWriter<Notice>) {
    let Some(answer) = analysis.job.as_mut().and_then(Job::poll) else {
        return;
    };
    analysis.job = None;
    match answer {
        Ok(ranking) => analysis.ranking = ranking,
        Err(error) => _ = notices.write(Notice::from(&error)),
    }
}
