//! What every other layer stands on. It draws nothing, and knows no game.

mod chance;
mod intent;
mod language;
mod notice;
mod schedule;
mod settings;
mod sound;
mod storage;
mod tasks;
mod words;

use bevy::prelude::*;

pub(crate) use chance::Chance;
pub(crate) use intent::{Command, Device, Intent};
pub(crate) use language::Language;
pub(crate) use notice::Notice;
pub(crate) use schedule::{Phase, Screen};
pub(crate) use settings::{Quality, Settings, Speed, Theme, UI_SCALES};
pub(crate) use sound::{Play, Sound};
pub(crate) use storage::{AddPreferences, Clashed, Reader, Stored, Unreadable, Vault};
pub(crate) use tasks::{Job, Tasks};
pub(crate) use words::{NAME, Words, t};

pub(crate) use tabuleiro_phrases::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chance>().init_resource::<Tasks>();
    app.add_message::<Intent>().add_message::<Notice>();
    app.add_plugins((
        schedule::plugin,
        storage::plugin,
        settings::plugin,
        sound::plugin,
    ));
}
