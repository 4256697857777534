//! The analysis mode: the value of every legal move in the position on the table.

mod list;
mod page;
mod rollout;
mod rows;
mod scores;

use std::sync::Arc;

use bevy::prelude::*;
use tabuleiro_engine::backgammon::{self, CubeAction, Prospects};
use tabuleiro_engine::review::{self, Grade, Unit};
use tabuleiro_engine::{Level, Ranked, Search};
use tabuleiro_referee::Due;
use tabuleiro_rules::{Action, Setup};

use super::{Step, card, wording};
use crate::base::{Job, Notice, Screen, Tasks};
use crate::play::{Brain, Purpose, Session, Worth};

pub(crate) use list::{BAR, VALUES};
pub(crate) use page::{MORE, OFFERS};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().insert_resource(Depth(2));
    app.add_systems(Update, (ask, collect).chain().in_set(Step::Judge));
    app.add_plugins((list::plugin, page::plugin, rollout::plugin, scores::plugin));
}

/// How far to look, from 0 to 3. In backgammon that is the plies, and 2 is as far as a review looks.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Depth(u8);

impl Depth {
    fn search(self, setup: &Setup) -> Search {
        let (level, effort) = match (self.0, setup.as_backgammon()) {
            (0, Some(_)) => (Level::Medium, 1.0),
            (1, Some(_)) => (Level::Hard, 1.0),
            (0, None) => (Level::Master, 0.002),
            (1, None) => (Level::Master, 0.03),
            (2, _) => return review::search(setup),
            (_, Some(_)) => (Level::Master, 1.0),
            (_, None) => (Level::Master, 4.0),
        };
        let mut search = Search::new(level, 0);
        search.effort = effort;
        search
    }
}

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// Whether values are shown. They never are in a game that is being played.
    pub is_on: bool,
    /// The revision of the session that is being valued, and how deeply.
    asked: Option<(u64, Depth)>,
    job: Option<Job<backgammon::Analysis>>,
    /// The legal moves, best first.
    pub ranking: Vec<Ranked>,
    /// In backgammon, the chances after each, and the verdict on the cube.
    prospects: Vec<Prospects>,
    cube: Option<CubeAction>,
    /// The moves as the board shows them.
    pub(super) values: Arc<[Worth]>,
    /// The one whose row has the pointer or the focus.
    pub pointed: Option<Action>,
}

impl Analysis {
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
    (purpose, depth, mut analysis): (Res<State<Purpose>>, Res<Depth>, ResMut<Analysis>),
) {
    let is_on = analysis.is_on && *purpose == Purpose::Analysis;
    let asked = (is_on && *screen.get() == Screen::Table).then(|| (session.revision(), *depth));
    if asked == analysis.asked && is_on == analysis.is_on {
        return;
    }
    // The old search goes first, or the new one would queue behind it.
    *analysis = Analysis {
        is_on,
        asked,
        ..default()
    };
    let due = session.due();
    if asked.is_some() && due.seat().is_some() && !matches!(due, Due::PickUp(_)) {
        let game = session.game();
        analysis.job = Some(Job::new(brain.analyse(game, depth.search(game.setup()))));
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
        Ok(found) => {
            (analysis.ranking, analysis.prospects, analysis.cube) =
                (found.ranking, found.prospects, found.cube)
        }
        Err(error) => _ = notices.write(Notice::from(&error)),
    }
    let worth = |ranked| analysis.worth(&session, ranked);
    analysis.values = analysis.ranking.iter().map(worth).collect();
}
