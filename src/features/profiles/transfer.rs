//! Taking a profile to another machine or browser, as a file.

use bevy::prelude::*;
use tabuleiro_protocol::tidy_name;

use super::profile::LONGEST_NAME;
use super::roster::Roster;
use super::{Profile, Profiles};
use crate::base::{Notice, Phase, Phrase, Stored, Unreadable, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Import>();
    app.add_systems(Update, import.in_set(Phase::Decide));
}

impl Stored for Profile {
    const FORMAT: &'static str = "tabuleiro-profile";
}

/// Asks for the profile in a file to be added.
#[derive(Message)]
pub(crate) struct Import {
    /// The file's name.
    pub name: String,
    pub text: String,
}

/// The name and the content of a profile's file.
pub(crate) fn export(profile: &Profile) -> (String, String) {
    let words = profile.name.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let words: Vec<_> = [Profile::FORMAT].into_iter().chain(words).collect();
    (words.join("-") + ".json", profile.to_json())
}

/// The profile in a file, or why there is none.
fn read(Import { name, text }: &Import) -> Result<Profile, Phrase> {
    let file = name.as_str();
    let mut profile = Profile::from_json(text).map_err(|problem| match problem {
        Unreadable::Damaged(reason) => {
            phrase!("profile-file-damaged", file = file, reason = reason)
        }
        Unreadable::Newer => phrase!("profile-file-newer", file = file),
    })?;
    profile.name = tidy_name(&profile.name);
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
pub(crate) fn is_profile(text: &str) -> bool {
    let format = format!("\"{}\"", Profile::FORMAT);
    let mut values = text.split("\"format\"").skip(1);
    values.any(|rest| {
        rest.trim_start_matches([' ', '\t', '\n', ':'])
            .starts_with(&format)
    })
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
        profile.name = tidy_name(&(stem + &suffix));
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
