//! The system's file dialogs: asking for files, and saving one and saying how that went.

use std::pin::Pin;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use tabuleiro_platform::files::{self, Cause, FileError};

use crate::base::{Notice, Phase, Phrase, Tasks, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Underway>()
        .init_resource::<SaveDialog>()
        .add_message::<AskForFiles>();
    app.add_systems(Update, report.in_set(Phase::React));
}

/// Shows the dialog for opening files, unless it is already up.
#[derive(Message)]
pub(crate) struct AskForFiles;

pub(crate) type Reply<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Saves a file under a suggested name, and tells whether the player went through with it.
#[derive(Resource)]
pub(crate) struct SaveDialog(
    pub Box<dyn Fn(&str, Vec<u8>) -> Reply<Result<bool, FileError>> + Send + Sync>,
);

impl Default for SaveDialog {
    fn default() -> Self {
        SaveDialog(Box::new(|name, bytes| Box::pin(files::save(name, bytes))))
    }
}

/// The dialog that is open, with what to say once the file is saved.
#[derive(Resource, Default)]
struct Underway(Option<(Task<Result<bool, FileError>>, Phrase)>);

#[derive(SystemParam)]
pub(crate) struct Saving<'w> {
    dialog: Res<'w, SaveDialog>,
    underway: ResMut<'w, Underway>,
}

impl Saving<'_> {
    pub(crate) fn begin(&mut self, name: &str, content: impl Into<Vec<u8>>, done: Phrase) {
        let task = IoTaskPool::get().spawn(self.dialog.0(name, content.into()));
        self.underway.0 = Some((task, done));
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.underway.0.is_some()
    }
}

fn report(tasks: Res<Tasks>, mut underway: ResMut<Underway>, mut notices: MessageWriter<Notice>) {
    if let Some((task, done)) = &mut underway.0
        && let Some(result) = tasks.poll(task)
    {
        notices.write_batch(match result {
            Ok(saved) => saved.then(|| Notice::info(done.clone())),
            Err(error) => Some(Notice::warning(why_not_saved(&error))),
        });
        underway.0 = None;
    }
}

pub(crate) fn why_not_opened(FileError { name, cause }: &FileError) -> Phrase {
    match cause {
        Cause::NoDialog => why(cause),
        _ if name.is_empty() => phrase!("files-paste-failed", reason = why(cause)),
        _ => phrase!(
            "files-open-failed",
            file = name.as_str(),
            reason = why(cause)
        ),
    }
}

fn why_not_saved(FileError { name, cause }: &FileError) -> Phrase {
    match cause {
        Cause::NoDialog => why(cause),
        _ => phrase!(
            "files-save-failed",
            file = name.as_str(),
            reason = why(cause)
        ),
    }
}

fn why(cause: &Cause) -> Phrase {
    match cause {
        Cause::TooLarge => phrase!("files-too-large"),
        Cause::Missing => phrase!("files-missing"),
        Cause::Folder => phrase!("files-folder"),
        Cause::Forbidden => phrase!("files-forbidden"),
        Cause::Full => phrase!("files-disk-full"),
        Cause::NoDialog if cfg!(target_arch = "wasm32") => phrase!("files-no-dialog"),
        Cause::NoDialog => phrase!("files-no-portal"),
        Cause::Other(reason) => phrase!("files-system-says", reason = reason.as_str()),
    }
}
