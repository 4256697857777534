//! The ways in which files and text arrive, and what each then opens as.

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tabuleiro_platform::files;
use tabuleiro_protocol::Invitation;

use super::Haul;
use super::file_list::FileList;
use crate::base::{Notice, Phase, Screen, Tasks, phrase};
use crate::features::dialogs::{AskForFiles, Reply};
use crate::features::links::Invited;
use crate::features::profiles::Import;
use crate::features::viewer::View;
use crate::play::{Borrowed, Orders, Purpose};
use crate::ui::Focus;
use crate::ui::clipboard::Pasted;

/// Seconds of reading after which the player is told that it is under way.
const SLOW: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opening>().init_resource::<OpenDialog>();
    let arrivals = (
        ask_by_dialog,
        take_drops,
        take_pastes,
        mention_delay,
        deliver,
    );
    app.add_systems(Update, arrivals.chain().in_set(Phase::Sense));
}

/// Asks for files, and reads them.
#[derive(Resource)]
pub(crate) struct OpenDialog(pub Box<dyn Fn() -> Reply<Haul> + Send + Sync>);

impl Default for OpenDialog {
    fn default() -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let pick = || async {
            match files::pick().await {
                Ok(paths) => Haul::at_paths(paths).await,
                Err(error) => Haul::of_picked(vec![Err(error)]).await,
            }
        };
        #[cfg(target_arch = "wasm32")]
        let pick = || async { Haul::of_picked(files::pick().await).await };
        OpenDialog(Box::new(move || Box::pin(pick())))
    }
}

/// The files that are on their way in.
#[derive(Resource, Default)]
pub(crate) struct Opening {
    dialog: Option<Task<Haul>>,
    /// With the seconds that it has taken.
    reading: Option<(Task<Haul>, f32)>,
    ready: Option<Haul>,
}

impl Opening {
    /// Opens what has been read already.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn receive(&mut self, haul: Haul) {
        self.ready = Some(haul);
    }

    fn read(&mut self, read: impl Future<Output = Haul> + Send + 'static) {
        self.reading = Some((AsyncComputeTaskPool::get().spawn(read), 0.0));
    }

    fn poll(&mut self, tasks: &Tasks) -> Option<Haul> {
        if let Some(haul) = self.dialog.as_mut().and_then(|task| tasks.poll(task)) {
            self.dialog = None;
            return Some(haul);
        }
        if let Some(haul) = self.reading.as_mut().and_then(|(task, _)| tasks.poll(task)) {
            self.reading = None;
            return Some(haul);
        }
        self.ready.take()
    }
}

fn ask_by_dialog(
    mut asks: MessageReader<AskForFiles>,
    dialog: Res<OpenDialog>,
    mut opening: ResMut<Opening>,
) {
    // Not every browser reports a cancelled dialog, so there a new one takes the old one's place.
    if asks.read().count() > 0 && (opening.dialog.is_none() || cfg!(target_arch = "wasm32")) {
        opening.dialog = Some(AsyncComputeTaskPool::get().spawn(dialog.0()));
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut opening: ResMut<Opening>) {
    let path = |event: &FileDragAndDrop| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    let paths: Vec<_> = drops.read().filter_map(path).collect();
    if !paths.is_empty() {
        opening.read(Haul::at_paths(paths));
    }
}

#[cfg(target_arch = "wasm32")]
fn take_drops(mut opening: ResMut<Opening>) {
    let dropped = files::take_dropped();
    if !dropped.is_empty() {
        opening.read(Haul::of_picked(dropped));
    }
}

fn take_pastes(
    mut pasted: MessageReader<Pasted>,
    (purpose, screen): (Res<State<Purpose>>, Res<State<Screen>>),
    (mut opening, mut invitations): (ResMut<Opening>, MessageWriter<Invited>),
) {
    // What is pasted into an editor is the editor's.
    let editing = *purpose == Purpose::Editor && *screen.get() == Screen::Table;
    match pasted.read().last().filter(|_| !editing).cloned() {
        Some(Pasted(text)) if Invitation::is_in(&text) => _ = invitations.write(Invited(text)),
        Some(Pasted(text)) => opening.read(Haul::of_text(text)),
        None => {}
    }
}

fn mention_delay(
    time: Res<Time<Real>>,
    mut opening: ResMut<Opening>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some((_, seconds)) = opening
        .reading
        .as_mut()
        .filter(|(task, seconds)| *seconds < SLOW && !task.is_finished())
    {
        *seconds += time.delta_secs();
        if *seconds >= SLOW {
            notices.write(Notice::info(phrase!("files-reading")));
        }
    }
}

fn deliver(
    (mut opening, tasks): (ResMut<Opening>, Res<Tasks>),
    (mut orders, mut views): (ResMut<Orders>, MessageWriter<View>),
    (mut list, mut focus): (FileList, ResMut<Focus>),
    (mut notices, mut imports): (MessageWriter<Notice>, MessageWriter<Import>),
) {
    let Some(haul) = opening.poll(&tasks) else {
        return;
    };
    let has_games = haul.games() > 0;
    notices.write_batch(haul.problems.into_iter().map(Notice::warning));
    imports.write_batch(haul.profiles);
    if let Some(mut save) = haul.save {
        save.notes.set(Borrowed(true));
        orders.start(save.copy());
    } else if let Some(record) = haul.only {
        // A position alone is opened to be analysed.
        let setup = record.game.setup();
        let is_set_up = setup
            .as_disc()
            .is_some_and(|it| it.custom_start().is_some())
            || setup
                .as_backgammon()
                .is_some_and(|it| it.start_id().is_some());
        views.write(if is_set_up && record.game.line().is_empty() {
            View::valued(record)
        } else {
            View::of(record)
        });
    } else if has_games {
        list.show(haul.cabinet, haul.files, &mut focus);
    }
}
