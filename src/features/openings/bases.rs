//! The bases that have been opened. Their games of Reversi are kept as rows, a thousand to a file.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_bases::Base;
use tabuleiro_worker::Cabinet;

use crate::base::{Job, Notice, Phase, Stored, Tasks, Vault, Words, phrase, t};
use crate::features::coach::STUDY;
use crate::features::dialogs::AskForFiles;
use crate::features::files::file_list::{FILE, Listed};
use crate::features::game_list::Source;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, entry, icon};

pub(super) const BASES: Page = Page::new("bases").with_width(420.0);
const FORGET: Page = Page::new("bases-forget").with_width(380.0);

const FOLDER: &str = "bases";
const PART: usize = 1_000;

/// A file with fewer games is no base.
const FEWEST: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bases>();
    app.add_systems(Update, (load, index).chain().in_set(Phase::React));
    app.add_section(STUDY, 20, entry(BASES, icon::LIBRARY))
        .add_section(FILE, 10, progress)
        .add_section(BASES, 0, list)
        .add_section(BASES, 10, progress)
        .add_section(FORGET, 0, forget);
}

#[derive(Serialize, Deserialize)]
struct Part {
    /// The file that the games came from.
    name: String,
    rows: String,
}

impl Stored for Part {
    const FORMAT: &'static str = "tabuleiro-base";
}

/// An open file whose games are being taken in.
struct Intake {
    cabinet: Arc<Cabinet>,
    file: usize,
    name: String,
    games: usize,
    done: usize,
    /// It follows from the name and the first game, so that a base that has grown replaces itself.
    id: Option<u32>,
    job: Option<Job<String>>,
}

#[derive(Resource, Default)]
pub(crate) struct Bases {
    /// By key, each with the name of its file.
    parts: BTreeMap<String, (String, Arc<Base>)>,
    /// Nothing is read until it is wanted.
    pub(super) is_wanted: bool,
    loading: Option<Source<(String, Part)>>,
    intakes: VecDeque<Intake>,
    /// The games of the files that are being taken in: how many have been read, and how many there are.
    progress: [usize; 2],
    /// It changes with the games.
    pub(super) revision: u64,
    /// The start of the keys of the base that the player is asked about.
    doomed: String,
}

impl Bases {
    pub(super) fn all(&self) -> impl Iterator<Item = Arc<Base>> {
        self.parts.values().map(|(_, base)| base.clone())
    }

    /// Each base's name and number of games, by the start of its keys.
    fn named(&self) -> BTreeMap<&str, (&str, usize)> {
        let mut named = BTreeMap::new();
        for (key, (name, base)) in &self.parts {
            named
                .entry(key.trim_end_matches(|it| it != '-'))
                .or_insert((name.as_str(), 0))
                .1 += base.games();
        }
        named
    }
}

fn load((vault, tasks, focus): (Res<Vault>, Res<Tasks>, Res<Focus>), bases: ResMut<Bases>) {
    let bases = bases.into_inner();
    bases.is_wanted |= focus.page() == Some(BASES);
    if !bases.is_wanted {
        return;
    }
    let loading = bases.loading.get_or_insert_with(|| {
        let reader = vault.reader();
        let parts = reader
            .keys(FOLDER)
            .into_iter()
            .filter_map(move |key| reader.read(&key).map(|it| (key, it)));
        Source::of(parts)
    });
    for (key, Part { name, rows }) in loading.poll(&tasks) {
        bases
            .parts
            .entry(key)
            .or_insert_with(|| (name, Arc::new(rows.into())));
        bases.revision += 1;
    }
}

fn index(
    mut opened: MessageReader<Listed>,
    (tasks, mut vault, bases): (Res<Tasks>, ResMut<Vault>, ResMut<Bases>),
    mut notices: MessageWriter<Notice>,
) {
    let bases = bases.into_inner();
    for Listed(cabinet, files) in opened.read() {
        // Pasted text has no name.
        for (file, (name, games)) in files
            .iter()
            .cloned()
            .enumerate()
            .filter(|(_, (name, games))| *games >= FEWEST && !name.is_empty())
        {
            bases.progress[1] += games;
            bases.intakes.push_back(Intake {
                cabinet: cabinet.clone(),
                file,
                name,
                games,
                done: 0,
                id: None,
                job: None,
            });
        }
    }
    let Some(intake) = bases.intakes.front_mut() else {
        return bases.progress = [0; 2];
    };
    let (first, mut end) = (intake.done, intake.games.min(intake.done + PART));
    let job = intake
        .job
        .get_or_insert_with(|| Job::new(intake.cabinet.rows(intake.file, first..end)));
    let Some(answer) = job.poll(&tasks) else {
        return;
    };
    match answer {
        Ok(rows) if rows.is_empty() => {}
        Ok(rows) => {
            let moves = rows.split('\t').next().unwrap_or_default();
            let id = intake
                .id
                .get_or_insert_with(|| crc32fast::hash([&intake.name, moves].concat().as_bytes()));
            let (key, part) = (
                format!("{FOLDER}/{id:08x}-{:04}.json", first / PART),
                Part {
                    name: intake.name.clone(),
                    rows,
                },
            );
            if vault
                .load::<Part>(&key)
                .is_none_or(|it| it.rows != part.rows)
            {
                vault.save(&key, &part);
            }
            bases
                .parts
                .insert(key, (part.name, Arc::new(part.rows.into())));
            bases.revision += 1;
        }
        Err(error) => {
            notices.write(Notice::warning(phrase!(
                "bases-failed",
                file = intake.name.as_str(),
                reason = error.to_string()
            )));
            end = intake.games;
        }
    }
    bases.progress[0] += end - first;
    (intake.done, intake.job) = (end, None);
    bases.intakes.retain(|it| it.done < it.games);
}

pub(super) fn progress(InMut(ui): InMut<Ui>, (bases, words): (Res<Bases>, Res<Words>)) {
    let [done, all] = bases.progress;
    if all > PART {
        widgets::progress(
            ui,
            done as f32 / all as f32,
            &t!(words, "bases-indexing", percent = 100 * done / all),
        );
    }
}

fn list(
    InMut(ui): InMut<Ui>,
    (mut bases, words): (ResMut<Bases>, Res<Words>),
    (mut focus, mut asks): (ResMut<Focus>, MessageWriter<AskForFiles>),
) {
    widgets::caption(ui, &t!(words, "bases-about", games = FEWEST));
    if Button::new(t!(words, "bases-open"))
        .icon(icon::FOLDER_OPEN)
        .primary(true)
        .show(ui)
    {
        asks.write(AskForFiles);
    }
    let mut named = Vec::from_iter(bases.named());
    named.sort_by_key(|&(_, (name, _))| name);
    let mut chosen = None;
    for (prefix, (name, games)) in named {
        if Button::new(name.to_owned())
            .icon(icon::TRASH_2)
            .detail(t!(words, "library-count", count = games))
            .show(ui)
        {
            chosen = Some(prefix.to_owned());
        }
    }
    if let Some(prefix) = chosen {
        bases.doomed = prefix;
        focus.open(FORGET);
    }
}

fn forget(
    InMut(ui): InMut<Ui>,
    (bases, words): (ResMut<Bases>, Res<Words>),
    (mut vault, mut focus): (ResMut<Vault>, ResMut<Focus>),
) {
    let bases = bases.into_inner();
    let name = bases
        .named()
        .get(bases.doomed.as_str())
        .map_or(String::new(), |it| it.0.to_owned());
    widgets::paragraph(
        ui,
        &t!(words, "bases-forget-question", file = name.as_str()),
    );
    let Some(agreed) = widgets::confirm(ui, t!(words, "bases-forget"), t!(words, "library-keep"))
    else {
        return;
    };
    if agreed {
        bases.intakes.retain(|it| it.name != name);
        for (key, _) in bases.parts.extract_if(.., |key, _| {
            key.trim_end_matches(|it| it != '-') == bases.doomed
        }) {
            vault.load::<Part>(&key);
            vault.remove(&key);
        }
        bases.revision += 1;
    }
    focus.close();
}
