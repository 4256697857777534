//! The analysis mode: the value of every legal move in the position on the table.

mod list;

use std::sync::Arc;

use bevy::prelude::*;
use tabuleiro_engine::Ranked;
use tabuleiro_engine::review::{self, Grade, Unit};
use tabuleiro_referee::Due;
use tabuleiro_rules::Action;

use super::{Step, card, wording};
use crate::base::{Job, Notice, Screen, Tasks};
use crate::play::{Brain, Purpose, Session, Worth};

pub(crate) use list::VALUES;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(Update, (ask, collect).chain().in_set(Step::Judge));
    app.add_plugins(list::plugin);
}

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// Whether values are shown. They never are in a game that is being played.
    pub is_on: bool,
    /// The revision of the session that is being valued.
    revision: Option<u64>,
    job: Option<Job<Vec<Ranked>>>,
    /// The legal moves, best first.
    pub ranking: Vec<Ranked>,
    /// The same, as the board shows them.
    pub(super) values: Arc<[Worth]>,
    /// The one whose row has the pointer or the focus.
    pointed: Option<usize>,
}

impl Analysis {
    pub(super) fn pointed(&self) -> Option<Action> {
        Some(self.ranking.get(self.pointed?)?.action)
    }

    pub(super) fn best(&self) -> Option<Action> {
        Some(self.ranking.first()?.action)
    }

    /// A value in the few characters that fit on a square.
    fn worth(&self, session: &Session, ranked: &Ranked) -> Worth {
        let unit = Unit::of(session.game().setup());
        let decimals = wording::decimals(unit, ranked.exact).min(2);
        let text = match format!("{:+.decimals$}", ranked.value) {
            zero if zero.parse() == Ok(0.0) => zero[1..].to_owned(),
            small if unit == Unit::Equity => {
                small.replacen("0.", ".", usize::from(ranked.value.abs() < 1.0))
            }
            signed => signed,
        };
        let (action, colour) = (ranked.action, card::colour(self.grade(session, ranked)));
        Worth {
            action,
            text,
            colour,
        }
    }

    fn grade(&self, session: &Session, ranked: &Ranked) -> Grade {
        let best = self.ranking.first().map_or(ranked.value, |best| best.value);
        Grade::of(best - ranked.value, session.game().setup())
    }
}

fn ask(
    (session, screen, brain): (Res<Session>, Res<State<Screen>>, Res<Brain>),
    (purpose, mut analysis): (Res<State<Purpose>>, ResMut<Analysis>),
) {
    let is_on = analysis.is_on && *purpose == Purpose::Analysis;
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
    let due = session.due();
    if revision.is_some() && due.seat().is_some() && !matches!(due, Due::PickUp(_)) {
        let game = session.game();
        analysis.job = Some(Job::new(brain.rank(game, review::search(game.setup()))));
    }
}

fn collect(
    (session, tasks): (Res<Session>, Res<Tasks>),
    mut analysis: ResMut<Analysis>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(answer) = analysis.job.as_mut().and_then(|job| job.poll(&tasks)) else {
        return;
    };
    analysis.job = None;
    match answer {
        Ok(ranking) => analysis.ranking = ranking,
        Err(error) => _ = notices.write(Notice::from(&error)),
    }
    let worth = |ranked| analysis.worth(&session, ranked);
    analysis.values = analysis.ranking.iter().map(worth).collect();
}
