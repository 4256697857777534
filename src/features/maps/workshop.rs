//! The map under the player's hands, and what each touch of the board does to it.

use bevy::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabuleiro_phrases::{why_beyond_limits, why_no_map};
use tabuleiro_rules::Game;
use tabuleiro_rules::disc::{self, Map, MapDraft, Mark, Symmetry};

use super::catalogue::as_text;
use crate::base::{
    AddPreferences, Chance, Command, Intent, Job, Notice, Phase, Phrase, Play, Sound, Stored, Tasks,
};
use crate::games::discs::Picked;
use crate::play::{Brain, Marks, Note, Orders, Purpose, Session, Sketch};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Unfinished>("map-draft.json")
        .add_message::<Begin>();
    let draft = app.world().resource::<Unfinished>().draft.clone();
    app.insert_resource(Workshop {
        free: Drafts::from(draft),
        set_up: default(),
        task: Task::None,
        brush: Mark::Wall,
        symmetry: default(),
        random: None,
    });
    let work = (paint, follow_keys, collect_random_map).run_if(is_editing);
    app.add_systems(Update, (begin, work).chain().in_set(Phase::Decide));
    app.add_systems(Update, show.in_set(Phase::Follow));
}

/// Opens the editor on a draft.
#[derive(Message)]
pub(crate) struct Begin(pub MapDraft);

/// What the board is being used for. It is noted in the session, so it ends with that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    #[default]
    None,
    /// Making any map.
    Free,
    /// Mapello's set-up, within its limits.
    SetUp,
    /// Looking at that set-up, or waiting for it.
    Watch,
}

impl Note for Task {
    const NAME: &'static str = "map-task";
}

impl Task {
    /// A table that shows the ring, and plays nothing.
    pub(crate) fn table(self) -> Session {
        let game = Game::new(disc::Setup::from(disc::Variant::Mapello).into());
        let mut session = Session::from_record(game.into(), Vec::new());
        session.notes.set(self);
        session
    }
}

/// The free draft, kept so that closing the game loses no work.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Unfinished {
    #[serde(with = "as_text")]
    draft: MapDraft,
}

impl Stored for Unfinished {
    const FORMAT: &'static str = "tabuleiro-map-draft";
}

/// A draft, with those before it and those that were undone.
#[derive(Default)]
pub(crate) struct Drafts {
    pub now: MapDraft,
    earlier: Vec<MapDraft>,
    undone: Vec<MapDraft>,
}

impl From<MapDraft> for Drafts {
    fn from(now: MapDraft) -> Drafts {
        Drafts { now, ..default() }
    }
}

impl Drafts {
    pub(crate) fn replace(&mut self, draft: MapDraft) {
        if draft != self.now {
            self.earlier.push(std::mem::replace(&mut self.now, draft));
            self.undone.clear();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.undone.extend(
            self.earlier
                .pop()
                .map(|draft| std::mem::replace(&mut self.now, draft)),
        );
    }

    fn redo(&mut self) {
        self.earlier.extend(
            self.undone
                .pop()
                .map(|draft| std::mem::replace(&mut self.now, draft)),
        );
    }
}

#[derive(Resource)]
pub(crate) struct Workshop {
    free: Drafts,
    pub set_up: Drafts,
    pub task: Task,
    pub brush: Mark,
    pub symmetry: Symmetry,
    random: Option<Job<Map>>,
}

pub(crate) fn is_editing(workshop: Res<Workshop>) -> bool {
    matches!(workshop.task, Task::Free | Task::SetUp)
}

impl Workshop {
    pub(crate) fn unfinished(&self) -> &MapDraft {
        &self.free.now
    }

    pub(crate) fn drafts(&self) -> &Drafts {
        if self.task == Task::Free {
            &self.free
        } else {
            &self.set_up
        }
    }

    pub(crate) fn drafts_mut(&mut self) -> &mut Drafts {
        if self.task == Task::Free {
            &mut self.free
        } else {
            &mut self.set_up
        }
    }

    pub(crate) fn brushes(&self) -> &'static [Mark] {
        match self.task {
            Task::Free => &[
                Mark::Wall,
                Mark::Bonus,
                Mark::Wild,
                Mark::Black,
                Mark::White,
                Mark::Empty,
            ],
            _ => &[Mark::Wall, Mark::Bonus, Mark::Empty],
        }
    }

    /// The finished map, or why the draft is none.
    pub(crate) fn map(&self) -> Result<Map, Phrase> {
        self.drafts().now.build().map_err(why_no_map)
    }

    /// Has the computer look for a map that favours neither side.
    pub(crate) fn ask_for_random_map(&mut self, brain: &Brain, chance: &mut Chance) {
        self.random = Some(Job::new(brain.set_up_map(chance.random())));
    }

    /// Puts the brush's mark in a place, or a joker in the ring; a second time takes it away.
    fn paint(&mut self, column: u8, row: u8) -> Result<(), Phrase> {
        let mut draft = self.drafts().now.clone();
        let mark = if Map::is_ring(column, row) && self.brush != Mark::Empty {
            Mark::Wild
        } else {
            self.brush
        };
        let mark = if draft.mark(column, row) == mark {
            Mark::Empty
        } else {
            mark
        };
        draft
            .set(column, row, mark, self.symmetry)
            .map_err(why_no_map)?;
        if self.task == Task::SetUp {
            draft.check_limits().map_err(why_beyond_limits)?;
        }
        self.drafts_mut().replace(draft);
        Ok(())
    }
}

fn begin(
    mut requests: MessageReader<Begin>,
    mut workshop: ResMut<Workshop>,
    mut orders: ResMut<Orders>,
) {
    for Begin(draft) in requests.read() {
        workshop.free.replace(draft.clone());
        orders.show(Task::Free.table(), Purpose::Editor);
    }
}

fn paint(
    mut picks: MessageReader<Picked>,
    mut workshop: ResMut<Workshop>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<Play>,
) {
    for Picked(place) in picks.read() {
        // A map counts its rows and columns from the ring.
        let place = (*place + 1).as_u8vec2();
        if let Err(problem) = workshop.paint(place.x, place.y) {
            notices.write(Notice::info(problem));
            sounds.write(Sound::Refuse.into());
        }
    }
}

fn follow_keys(mut intents: MessageReader<Intent>, mut workshop: ResMut<Workshop>) {
    for command in intents.read().filter_map(Intent::command) {
        match command {
            Command::Undo => workshop.drafts_mut().undo(),
            Command::Redo => workshop.drafts_mut().redo(),
            Command::Alternate => {
                let mut after = workshop
                    .brushes()
                    .iter()
                    .skip_while(|&&brush| brush != workshop.brush)
                    .skip(1);
                workshop.brush = after.next().copied().unwrap_or(Mark::Wall);
            }
            _ => {}
        }
    }
}

fn collect_random_map(
    tasks: Res<Tasks>,
    mut workshop: ResMut<Workshop>,
    mut notices: MessageWriter<Notice>,
) {
    match workshop.random.as_mut().and_then(|job| job.poll(&tasks)) {
        Some(Ok(map)) => workshop.drafts_mut().replace(map.to_draft()),
        Some(Err(error)) => {
            notices.write(Notice::from(&error));
        }
        None => {}
    }
}

pub(super) fn show(
    session: Res<Session>,
    mut workshop: ResMut<Workshop>,
    mut marks: ResMut<Marks>,
    mut unfinished: ResMut<Unfinished>,
) {
    let task = session.notes.get().copied().unwrap_or_default();
    if workshop.task != task {
        (workshop.task, workshop.brush, workshop.random) = (task, Mark::Wall, None);
    }
    if task != Task::None {
        let sketch = Some(Sketch::Map(workshop.drafts().now.clone()));
        marks.set_if_neq(Marks {
            sketch,
            ..default()
        });
        unfinished.draft = workshop.free.now.clone();
    }
}
