//! The games of a file that holds many, with its faulty ones among them.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::futures_lite::{StreamExt, stream};
use tabuleiro_rules::Record;
use tabuleiro_worker::{Cabinet, Entries, Fault};

use super::haul::why_unread;
use crate::base::{Job, Notice, Phase, Phrase, Tasks, Words, phrase};
use crate::features::game_list::{self, Chosen, Listing, Row, Summary};
use crate::features::viewer::View;
use crate::ui::egui::Align2;
use crate::ui::{AddSection, Focus, Page, Ui, theme, widgets};

/// How many games the worker plays through for one answer. A game that is chosen waits for that.
const BATCH: usize = 250;

pub(crate) const FILE: Page = Page::new("files-games").with_width(560.0);
const FAULT: Page = Page::new("files-fault").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opened>()
        .add_plugins(game_list::plugin::<Place>(FILE, Page::new("files-filter")));
    app.add_message::<Listed>();
    app.add_systems(Update, open_row.in_set(Phase::Sense));
    app.add_section(FILE, 0, file_names)
        .add_section(FAULT, 0, explain_fault);
}

/// Where a row comes from. A match is followed by an entry for each faulty game in it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    file: usize,
    game: usize,
    entry: usize,
}

#[derive(Resource, Default)]
struct Opened {
    cabinet: Arc<Cabinet>,
    names: Vec<String>,
    /// The game that was chosen, on its way.
    reading: Option<(Place, Job<Entries<Record>>)>,
    /// The fault that is being explained, with the name of its file.
    fault: Option<(String, Fault)>,
}

#[derive(SystemParam)]
pub(crate) struct FileList<'w> {
    opened: ResMut<'w, Opened>,
    listing: ResMut<'w, Listing<Place>>,
    listed: MessageWriter<'w, Listed>,
}

/// Files of many games have been opened. Each has its name and its number of games.
#[derive(Message)]
pub(crate) struct Listed(pub Arc<Cabinet>, pub Vec<(String, usize)>);

impl FileList<'_> {
    pub(crate) fn show(
        &mut self,
        cabinet: Cabinet,
        files: Vec<(String, usize)>,
        focus: &mut Focus,
    ) {
        let (cabinet, has_many) = (Arc::new(cabinet), files.len() > 1);
        self.listed.write(Listed(cabinet.clone(), files.clone()));
        *self.opened = Opened {
            cabinet: cabinet.clone(),
            names: files.iter().map(|(name, _)| name.clone()).collect(),
            ..default()
        };
        let batches = files
            .into_iter()
            .enumerate()
            .flat_map(move |(file, (name, games))| {
                let name = has_many.then_some(name);
                (0..games)
                    .step_by(BATCH)
                    .map(move |first| (file, first, games, name.clone()))
            });
        self.listing.show_all();
        self.listing.refill_in_batches(
            stream::iter(batches).then(move |batch| rows(cabinet.clone(), batch)),
        );
        focus.open(FILE);
    }
}

/// The rows of a batch. Those that have no players go by their file's name, if that is given.
async fn rows(
    cabinet: Arc<Cabinet>,
    (file, first, games, name): (usize, usize, usize, Option<String>),
) -> Vec<Row<Place>> {
    let outlines = cabinet.outline(file, first..games.min(first + BATCH)).await;
    let outlines = outlines.unwrap_or_else(|error| {
        let (game, reason) = (Some(first + 1), why_unread(&error));
        vec![vec![Err(Fault {
            game,
            line: None,
            reason,
        })]]
    });
    let mut rows = Vec::new();
    for (entries, game) in outlines.into_iter().zip(first..) {
        let numbered = phrase!("files-game-number", number = game + 1);
        let title = match name.clone() {
            Some(name) if games == 1 => phrase!("verbatim", text = name),
            Some(name) => phrase!("files-game-of", game = numbered, file = name),
            None => numbered,
        };
        rows.extend(entries.into_iter().enumerate().map(|(entry, read)| Row {
            key: Place { file, game, entry },
            summary: match read {
                Ok(outline) => Summary::of_outline(&outline, title.clone()),
                Err(fault) => Summary::of_fault(whereabouts(&fault), fault.reason),
            },
        }));
    }
    rows
}

fn whereabouts(error: &Fault) -> Phrase {
    let number = error.game.unwrap_or(1);
    match error.line {
        Some(line) => phrase!("files-game-at-line", number = number, line = line),
        None => phrase!("files-game-number", number = number),
    }
}

fn open_row(
    (mut chosen, tasks): (MessageReader<Chosen<Place>>, Res<Tasks>),
    (mut opened, mut focus): (ResMut<Opened>, ResMut<Focus>),
    (mut views, mut notices): (MessageWriter<View>, MessageWriter<Notice>),
) {
    if let Some(&Chosen(place)) = chosen.read().last().filter(|_| opened.reading.is_none()) {
        opened.reading = Some((place, Job::new(opened.cabinet.read(place.file, place.game))));
    }
    let reading = opened.reading.as_mut();
    let Some((place, answer)) = reading.and_then(|(place, job)| Some((*place, job.poll(&tasks)?)))
    else {
        return;
    };
    opened.reading = None;
    match answer.map(|entries| entries.into_iter().nth(place.entry)) {
        Ok(Some(Ok(record))) => _ = views.write(View::of(record).listed_on(FILE)),
        Ok(Some(Err(fault))) => {
            opened.fault = Some((opened.names[place.file].clone(), fault));
            focus.open(FAULT);
        }
        Ok(None) => {}
        Err(error) => _ = notices.write(Notice::warning(why_unread(&error))),
    }
}

fn file_names(InMut(ui): InMut<Ui>, opened: Res<Opened>) {
    let names: Vec<_> = opened
        .names
        .iter()
        .map(String::as_str)
        .filter(|name| !name.is_empty())
        .take(10)
        .collect();
    if !names.is_empty() {
        let area = widgets::strip(ui, 20.0);
        widgets::line(
            ui,
            area,
            Align2::LEFT_CENTER,
            &names.join(", "),
            theme::strong(15.0),
            theme::BRASS,
        );
    }
}

fn explain_fault(InMut(ui): InMut<Ui>, opened: Res<Opened>, words: Res<Words>) {
    if let Some((name, error)) = &opened.fault {
        ui.add_space(-theme::GAP);
        widgets::heading(ui, &words.say(&whereabouts(error)));
        widgets::paragraph(ui, &words.say(&error.reason));
        widgets::caption(ui, name);
    }
}
