//! Rolling out backgammon's best plays, or a double and its lack, a few games at a time.

use bevy::prelude::*;
use tabuleiro_engine::backgammon::Rolled;
use tabuleiro_rules::backgammon::Action::Double;
use tabuleiro_rules::{Action, Game};

use super::{Analysis, Depth, MORE, OFFERS, VALUES};
use crate::base::{Job, Notice, Tasks, Words, t};
use crate::features::coach::Step;
use crate::features::position_editor::at_score;
use crate::play::{Brain, Session};
use crate::shell::hud::tool;
use crate::ui::{AddSection, Ui, icon, widgets};

/// The games after each choice, in all and in one job.
const GAMES: u64 = 1296;
const BATCH: usize = 4;

/// The most plays that are rolled out.
const PLAYS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rollouts>();
    app.add_systems(Update, run.after(super::collect).in_set(Step::Judge));
    app.add_section(OFFERS, 10, switch)
        .add_section(MORE, 20, progress)
        .add_section(VALUES, 15, progress);
}

#[derive(Resource, Default)]
pub(super) struct Rollouts {
    /// The analysis that they belong to.
    asked: Option<(u64, Depth)>,
    /// For each of the first rows, a game that ends with its choice.
    trials: Vec<(Game, Rolled)>,
    job: Option<(usize, Job<Option<Rolled>>)>,
    is_running: bool,
}

impl Rollouts {
    /// The games that every choice has had.
    fn games(&self) -> u64 {
        self.trials
            .iter()
            .map(|(_, it)| it.equity().count())
            .min()
            .unwrap_or(0)
    }

    pub(super) fn of(&self, row: usize) -> Option<&Rolled> {
        self.trials
            .get(row)
            .map(|(_, it)| it)
            .filter(|_| self.games() > 0)
    }

    pub(super) fn best(&self) -> f32 {
        self.trials
            .iter()
            .map(|(_, it)| it.equity().mean() as f32)
            .fold(f32::MIN, f32::max)
    }
}

fn trials(session: &Session, analysis: &Analysis) -> Option<Vec<(Game, Rolled)>> {
    let table = session.position().as_backgammon()?;
    let (start, choices): (Game, Vec<Action>) = match analysis.cube {
        // A double that is on the table is rolled out from before it was offered.
        Some(_) => (
            Game::new(at_score(table, None)?),
            vec![table.roll_or_pass().into(), Double.into()],
        ),
        None => (
            session.game().clone(),
            analysis
                .ranking
                .iter()
                .take(PLAYS)
                .map(|it| it.action)
                .collect(),
        ),
    };
    let trial = |action| {
        let mut game = start.clone();
        game.play(action).ok().map(|_| (game, Rolled::default()))
    };
    choices.into_iter().map(trial).collect()
}

fn switch(
    InMut(ui): InMut<Ui>,
    (session, analysis, words): (Res<Session>, Res<Analysis>, Res<Words>),
    mut rollouts: ResMut<Rollouts>,
) {
    let Some(table) = session.position().as_backgammon() else {
        return;
    };
    let (label, icon) = if rollouts.is_running {
        ("coach-cancel", icon::PAUSE)
    } else {
        ("coach-roll-out", icon::DICES)
    };
    let has_choice =
        analysis.cube.is_some() || table.dice().is_some() && !analysis.prospects.is_empty();
    if tool(&words, label, icon)
        .enabled(has_choice && rollouts.games() < GAMES)
        .show(ui)
    {
        (rollouts.is_running, rollouts.job) = (!rollouts.is_running, None);
        if rollouts.trials.is_empty() {
            rollouts.trials = trials(&session, &analysis).unwrap_or_default();
        }
    }
}

fn progress(InMut(ui): InMut<Ui>, (rollouts, words): (Res<Rollouts>, Res<Words>)) {
    if !rollouts.trials.is_empty() {
        let text = t!(
            words,
            "coach-rolled",
            games = rollouts.games() as u32,
            all = GAMES as u32
        );
        widgets::progress(ui, rollouts.games() as f32 / GAMES as f32, &text);
    }
}

fn run(
    (analysis, brain, tasks): (Res<Analysis>, Res<Brain>, Res<Tasks>),
    rollouts: ResMut<Rollouts>,
    mut notices: MessageWriter<Notice>,
) {
    let rollouts = rollouts.into_inner();
    if rollouts.asked != analysis.asked {
        *rollouts = Rollouts {
            asked: analysis.asked,
            ..default()
        };
    }
    if let Some((row, job)) = &mut rollouts.job {
        match job.poll(&tasks) {
            None => return,
            Some(Ok(Some(more))) => rollouts.trials[*row].1.merge(more),
            Some(failure) => {
                rollouts.is_running = false;
                notices.write_batch(failure.err().as_ref().map(Notice::from));
            }
        }
    }
    // Every choice meets the same dice, so that luck does not tell them apart.
    let games = rollouts.games();
    rollouts.is_running &= games < GAMES && !rollouts.trials.is_empty();
    let behind = rollouts
        .trials
        .iter()
        .position(|(_, it)| it.equity().count() == games);
    let ask = |row: usize| {
        (
            row,
            Job::new(brain.roll_out(&rollouts.trials[row].0, games, BATCH)),
        )
    };
    rollouts.job = behind.filter(|_| rollouts.is_running).map(ask);
}
