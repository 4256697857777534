//! Taking a profile to another machine or browser, as a file.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use serde::Deserialize;
use serde_json::Value;
use tabuleiro_platform::FileError;

use super::Profiles;
use super::profile::{LONGEST_NAME, Profile, tidy};
use super::roster::Roster;
use crate::files::Dialogs;
use crate::schedule::Phase;
use crate::storage::Stored;
use crate::text::{Phrase, phrase};
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Import>().init_resource::<Exporting>();
    app.add_systems(Update, (report_export, import).in_set(Phase::Decide));
}

impl Stored for Profile {
    const FORMAT: &'static str = "tabuleiro-profile";
}

/// Asks for the profile in a file to be added.
#[derive(Message)]
pub struct Import {
    /// The file's name.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The export whose dialog is open.
#[derive(Resource, Default)]
pub struct Exporting(Option<Task<Result<bool, FileError>>>);

impl Exporting {
    pub fn begin(&mut self, dialogs: &Dialogs, profile: &Profile) {
        let (name, text) = export(profile);
        self.0 = Some(AsyncComputeTaskPool::get().spawn((dialogs.save)(&name, text)));
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}

/// The name and the content of a profile's file.
pub fn export(profile: &Profile) -> (String, String) {
    let words = profile.name.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let words: Vec<_> = [Profile::FORMAT].into_iter().chain(words).collect();
    (words.join("-") + ".json", profile.to_json())
}

fn report_export(mut exporting: ResMut<Exporting>, mut notices: MessageWriter<Notice>) {
    let Some(saved) = exporting.0.as_mut().and_then(check_ready) else {
        return;
    };
    exporting.0 = None;
    notices.write_batch(match saved {
        Ok(saved) => saved.then(|| Notice::info(phrase!("profile-exported"))),
        Err(error) => Some(Notice::warning(phrase!(
            "profile-file-failed",
            reason = error.to_string()
        ))),
    });
}

/// The profile in a file, or why there is none.
fn read(Import { name, bytes }: &Import) -> Result<Profile, Phrase> {
    let file = name.as_str();
    let damaged = |error: serde_json::Error| {
        let reason: String = error.to_string().chars().take(120).collect();
        phrase!("profile-file-damaged", file = file, reason = reason)
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if !is_profile(json) {
        return Err(phrase!("profile-file-foreign", file = file));
    }
    let value: Value = serde_json::from_slice(json).map_err(damaged)?;
    match value["version"].as_u64() {
        Some(1..=Profile::VERSION) if value["format"] == Profile::FORMAT => {}
        Some(1..) => return Err(phrase!("profile-file-newer", file = file)),
        _ => return Err(phrase!("profile-file-foreign", file = file)),
    }
    let mut profile = Profile::deserialize(value).map_err(damaged)?;
    profile.name = tidy(&profile.name);
    if profile.name.chars().count() > LONGEST_NAME {
        return Err(phrase!(
            "profile-file-name",
            file = file,
            most = LONGEST_NAME
        ));
    }
    if !(1..=64).contains(&profile.id.len()) {
        return Err(phrase!("profile-file-id", file = file));
    }
    Ok(profile)
}

/// Whether a file says that it is a profile, sound or not.
pub fn is_profile(bytes: &[u8]) -> bool {
    let mark = format!("\"{}\"", Profile::FORMAT);
    bytes
        .windows(mark.len())
        .any(|part| part == mark.as_bytes())
}

/// Adds a profile, or its new games if it is here already. Nothing that is here changes.
fn admit(roster: &mut Roster, mut profile: Profile) -> Phrase {
    if let Some(known) = roster.get_mut(&profile.id) {
        profile
            .games
            .retain(|key, _| !known.games.contains_key(key));
        let games = profile.games.len();
        known.absorb(profile);
        return phrase!("profile-merged", name = known.title(), games = games);
    }
    let wanted = profile.name.clone();
    let mut number = 1;
    while !wanted.is_empty() && roster.named(&profile.name).is_some() {
        number += 1;
        let suffix = format!(" ({number})");
        let stem: String = wanted.chars().take(LONGEST_NAME - suffix.len()).collect();
        profile.name = tidy(&(stem + &suffix));
    }
    let news = match number {
        1 => phrase!("profile-imported", name = profile.title()),
        _ => phrase!(
            "profile-imported-as",
            taken = wanted,
            name = profile.title()
        ),
    };
    roster.add(profile);
    news
}

fn import(mut imports: MessageReader<Import>, mut profiles: Profiles) {
    for file in imports.read() {
        let notice = match read(file) {
            Ok(profile) => {
                profiles.choose(profile.id.clone());
                Notice::info(profiles.edit(|roster| admit(roster, profile)))
            }
            Err(refusal) => Notice::warning(refusal),
        };
        profiles.tell(notice);
    }
}
