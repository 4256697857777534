//! The games of a file that holds many, with its faulty ones among them.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_rules::formats::{GameFile, ReadError};

use super::reasons::why_no_game;
use crate::base::{Phase, Phrase, Words, phrase};
use crate::features::game_list::{self, Chosen, Listing, Row, Summary};
use crate::features::viewer::View;
use crate::ui::egui::Align2;
use crate::ui::{AddSection, Focus, Page, Ui, theme, widgets};

const FILE: Page = Page::new("files-games").with_width(560.0);
const FAULT: Page = Page::new("files-fault").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opened>()
        .add_plugins(game_list::plugin::<Place>(FILE, Page::new("files-filter")));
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
    files: Arc<[(String, GameFile)]>,
    /// The fault that is being explained, with the name of its file.
    fault: Option<(String, ReadError)>,
}

#[derive(SystemParam)]
pub(crate) struct FileList<'w> {
    opened: ResMut<'w, Opened>,
    listing: ResMut<'w, Listing<Place>>,
}

impl FileList<'_> {
    pub(crate) fn show(&mut self, files: Vec<(String, GameFile)>, focus: &mut Focus) {
        let files = Arc::<[_]>::from(files);
        self.opened.files = files.clone();
        self.listing.show_all();
        self.listing.refill(move |_| {
            let lengths: Vec<_> = files.iter().map(|(_, games)| games.len()).collect();
            let places = lengths
                .into_iter()
                .enumerate()
                .flat_map(|(file, length)| (0..length).map(move |game| (file, game)));
            places.flat_map(move |(file, game)| rows(&files[file].1, file, game))
        });
        focus.open(FILE);
    }
}

fn rows(games: &GameFile, file: usize, game: usize) -> Vec<Row<Place>> {
    let entries = games.read(game).into_iter().enumerate();
    let rows = entries.map(|(entry, read)| Row {
        key: Place { file, game, entry },
        summary: match read {
            Ok(record) => Summary::of_record(&record, game + 1),
            Err(error) => Summary::of_fault(whereabouts(&error), why_no_game(&error)),
        },
    });
    rows.collect()
}

fn whereabouts(error: &ReadError) -> Phrase {
    let number = error.game.unwrap_or(1);
    match error.line {
        Some(line) => phrase!("files-game-at-line", number = number, line = line),
        None => phrase!("files-game-number", number = number),
    }
}

fn open_row(
    mut chosen: MessageReader<Chosen<Place>>,
    mut opened: ResMut<Opened>,
    mut views: MessageWriter<View>,
    mut focus: ResMut<Focus>,
) {
    let Some(Chosen(place)) = chosen.read().last() else {
        return;
    };
    let Some((name, games)) = opened.files.get(place.file) else {
        return;
    };
    match games.read(place.game).into_iter().nth(place.entry) {
        Some(Ok(record)) => _ = views.write(View::of(record).listed_on(FILE)),
        Some(Err(error)) => {
            opened.fault = Some((name.clone(), error));
            focus.open(FAULT);
        }
        None => {}
    }
}

fn file_names(InMut(ui): InMut<Ui>, opened: Res<Opened>) {
    let names: Vec<_> = opened
        .files
        .iter()
        .take(10)
        .map(|(name, _)| name.as_str())
        .collect();
    if names != [""] {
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
        widgets::paragraph(ui, &words.say(&why_no_game(error)));
        widgets::caption(ui, name);
    }
}
