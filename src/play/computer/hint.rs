//! The move that the computer would play in a person's place.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::Level;
use tabuleiro_rules::Action;

use super::Brain;
use crate::base::{Command, Intent, Job, Notice, Phase, Play, Sound, Tasks};
use crate::play::{Change, Note, Orders, Session, in_free_play};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>();
    app.add_systems(
        Update,
        (ask.run_if(in_free_play), collect_answer)
            .chain()
            .in_set(Phase::Decide),
    );
    app.add_systems(Update, forget.in_set(Phase::Follow));
}

/// The hint for the position on the table. Each game's table shows it in its own way.
#[derive(Resource, Default)]
pub(crate) struct Hint {
    revision: u64,
    job: Option<Job<Action>>,
    action: Option<Action>,
}

impl Hint {
    pub(crate) fn action(&self) -> Option<Action> {
        self.action
    }

    /// Whether a person has a choice to make, and no hint for it yet.
    pub(crate) fn can_be_asked(&self, session: &Session) -> bool {
        let chooser = session.due().seat().and(session.person_to_act());
        chooser.is_some() && session.allows_help() && !self.is_busy() && self.action.is_none()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

/// The places of a game at which a hint has been paid for, each as a checksum of the moves to it.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Hinted(Vec<u32>);

impl Note for Hinted {
    const NAME: &'static str = "hinted";
}

fn ask(
    mut intents: MessageReader<Intent>,
    session: Res<Session>,
    brain: Res<Brain>,
    mut hint: ResMut<Hint>,
) {
    let asked = intents
        .read()
        .filter(|intent| intent.command() == Some(Command::Hint))
        .count()
        > 0;
    if asked && hint.can_be_asked(&session) {
        hint.job = Some(Job::new(brain.choose(
            session.game(),
            brain.search(Level::Hard.into(), session.seed_here()),
        )));
    }
}

fn collect_answer(
    (session, tasks): (Res<Session>, Res<Tasks>),
    mut hint: ResMut<Hint>,
    mut orders: ResMut<Orders>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Play>,
) {
    let Some(answer) = hint.job.as_mut().and_then(|job| job.poll(&tasks)) else {
        return;
    };
    hint.job = None;
    match answer {
        Ok(action) => {
            hint.action = Some(action);
            let Hinted(mut paid) = session.notes.get().cloned().unwrap_or_default();
            let place = crc32fast::hash(session.game().to_text().as_bytes());
            if !paid.contains(&place) {
                paid.push(place);
                orders.note(&session, Hinted(paid));
                orders.change(&session, Change::CountHint);
            }
            sounds.write(Sound::Chime.into());
        }
        Err(error) => {
            notices.write(Notice::from(&error));
        }
    }
}

fn forget(session: Res<Session>, mut hint: ResMut<Hint>) {
    if hint.revision != session.revision() {
        *hint = Hint {
            revision: session.revision(),
            ..default()
        };
    }
}
