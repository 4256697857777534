//! Reversi's opening explorer: each move's name and value, and the games in which it was played.

mod bases;
mod games;
mod look_up;
mod panel;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use serde::{Deserialize, Serialize};
use tabuleiro_engine::reversi::name_of_position;
use tabuleiro_rules::disc::Bitboard;
use tabuleiro_rules::{Action, Game, Rules, Setup};

use super::coach::STUDY;
use super::coach::analysis::{Analysis, OFFERS};
use super::coach::puzzles::Books;
use super::game_list::Source;
use super::viewer::View;
use crate::base::{Phase, Tasks, Vault, Words, t};
use crate::play::{Note, Orders, Purpose, Session, starts};
use crate::shell::hud::tool;
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui, icon};
use bases::Bases;
use look_up::{Findings, Own, OwnGame};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explorer>();
    let follow = (
        take_up.run_if(starts),
        keep.run_if(in_state(Purpose::Analysis)),
        look_up,
    )
        .chain();
    app.add_systems(Update, follow.in_set(Phase::React));
    app.add_section(STUDY, 10, offer)
        .add_section(OFFERS, 10, switch);
    app.add_plugins((bases::plugin, games::plugin, panel::plugin));
}

#[derive(Resource, Default)]
struct Explorer {
    is_on: bool,
    /// Whether it is to open with the next game that comes on the table.
    is_asked_for: bool,
    /// The player's games, which are read again each time that it opens.
    reading: Option<(Source<Option<OwnGame>>, Vec<OwnGame>)>,
    own: Option<Arc<Own>>,
    /// The revisions of the session and of the bases, and the number of the player's games.
    asked: Option<(u64, u64, usize)>,
    task: Option<Task<Findings>>,
    shown: Option<(Arc<Findings>, Vec<Choice>)>,
}

/// A legal move.
struct Choice {
    action: Action,
    square: u32,
    name: Option<&'static str>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Exploring(bool);

impl Note for Exploring {
    const NAME: &'static str = "explorer";
}

/// The position on the table, if it is Reversi's.
fn board(session: &Session) -> Option<Bitboard> {
    session.position().as_disc()?.to_bitboard()
}

fn is_exploring(explorer: Res<Explorer>, analysis: Res<Analysis>, session: Res<Session>) -> bool {
    explorer.is_on && analysis.is_on && board(&session).is_some()
}

fn offer(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut explorer: ResMut<Explorer>,
    mut views: MessageWriter<View>,
) {
    if Button::new(t!(words, "openings-explorer"))
        .icon(icon::GIT_BRANCH)
        .detail(t!(words, "openings-about"))
        .show(ui)
    {
        explorer.is_asked_for = true;
        views.write(View::valued(Game::new(Setup::default())));
    }
}

fn switch(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    (mut explorer, mut focus): (ResMut<Explorer>, ResMut<Focus>),
) {
    if board(&session).is_some() && tool(&words, "openings", icon::GIT_BRANCH).show(ui) {
        explorer.is_on = true;
        focus.close_all();
    }
}

fn take_up(session: Res<Session>, mut explorer: ResMut<Explorer>) {
    let is_on = explorer.is_asked_for || session.notes.get() == Some(&Exploring(true));
    *explorer = Explorer { is_on, ..default() };
}

fn keep((session, explorer): (Res<Session>, Res<Explorer>), mut orders: ResMut<Orders>) {
    if explorer.is_on || session.notes.get::<Exploring>().is_some() {
        orders.keep(&session, Exploring(explorer.is_on));
    }
}

fn choices(session: &Session) -> Vec<Choice> {
    let choice = |action: Action| {
        let square = Bitboard::index(action.as_disc()?.target()?)?;
        Some(Choice {
            action,
            square,
            name: name_of_position(board(session)?.play(square)),
        })
    };
    session
        .position()
        .legal_actions()
        .into_iter()
        .filter_map(choice)
        .collect()
}

fn look_up(
    (session, vault, books, tasks): (Res<Session>, Res<Vault>, Res<Books>, Res<Tasks>),
    (explorer, mut bases): (ResMut<Explorer>, ResMut<Bases>),
) {
    let explorer = explorer.into_inner();
    let Some(board) = board(&session).filter(|_| explorer.is_on) else {
        return;
    };
    bases.is_wanted = true;
    if explorer.own.is_none() && !vault.is_busy() {
        let read = || Source::of(Own::read(vault.reader(), books.owner_id().to_owned()));
        let (source, games) = explorer.reading.get_or_insert_with(|| (read(), Vec::new()));
        games.extend(source.poll(&tasks).into_iter().flatten());
        explorer.own = source
            .is_done()
            .then(|| Arc::new(Own::new(std::mem::take(games))));
    }
    let own = explorer.own.clone().unwrap_or_default();
    let asked = Some((session.revision(), bases.revision, own.games.len()));
    if explorer
        .asked
        .is_none_or(|(revision, ..)| revision != session.revision())
    {
        (explorer.task, explorer.shown) = (None, None);
    }
    if explorer.asked != asked && explorer.task.is_none() {
        let bases = bases.all().collect();
        explorer.asked = asked;
        explorer.task = Some(
            AsyncComputeTaskPool::get().spawn(async move { Findings::new(board, own, bases) }),
        );
    }
    if let Some(findings) = explorer.task.as_mut().and_then(|task| tasks.poll(task)) {
        (explorer.task, explorer.shown) = (None, Some((Arc::new(findings), choices(&session))));
    }
}
