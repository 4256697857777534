//! Saving text as a file of the player's choice, and saying how that went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use tabuleiro_platform::FileError;

use super::dialogs::Dialogs;
use super::reasons::why_not_saved;
use crate::schedule::Phase;
use crate::tasks::check_ready;
use crate::text::Phrase;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Underway>();
    app.add_systems(Update, report.in_set(Phase::React));
}

/// The dialog that is open, with what to say once the file is saved.
#[derive(Resource, Default)]
struct Underway(Option<(Task<Result<bool, FileError>>, Phrase)>);

#[derive(SystemParam)]
pub struct Saving<'w> {
    dialogs: Res<'w, Dialogs>,
    underway: ResMut<'w, Underway>,
}

impl Saving<'_> {
    pub fn begin(&mut self, name: &str, text: String, done: Phrase) {
        let task = IoTaskPool::get().spawn((self.dialogs.save)(name, text));
        self.underway.0 = Some((task, done));
    }

    pub fn is_busy(&self) -> bool {
        self.underway.0.is_some()
    }
}

fn report(mut underway: ResMut<Underway>, mut notices: MessageWriter<Notice>) {
    if let Some((task, done)) = &mut underway.0
        && let Some(result) = check_ready(task)
    {
        notices.write_batch(match result {
            Ok(saved) => saved.then(|| Notice::info(done.clone())),
            Err(error) => Some(Notice::warning(why_not_saved(&error))),
        });
        underway.0 = None;
    }
}
