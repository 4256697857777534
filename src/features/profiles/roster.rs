//! All the profiles of this machine, in one file that two windows can share.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_protocol::Secret;

use super::Profile;
use super::medals::{MEDALS, Medal};
use super::pictures;
use super::profile::now_after;
use crate::base::{AddPreferences, Clashed, Notice, Phase, Sound, Stored, Vault, phrase};
use crate::shell::hud::{Banner, Occasion};

const FILE: &str = "profiles.json";

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Chosen>("player.json");
    let stored = app.world_mut().resource_mut::<Vault>().load(FILE);
    let mut roster = Roster {
        provisional: true,
        ..default()
    };
    roster.merge(stored);
    app.insert_resource(roster);
    app.add_systems(Update, merge_on_clash.in_set(Phase::React));
}

/// The profiles. There is always at least one.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub profiles: Vec<Profile>,
    /// Each profile's account on servers. It is not in the profile, so an export leaves it out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, Key>,
    /// When each deleted profile went, so that another window does not bring it back.
    #[serde(default)]
    deleted: BTreeMap<String, u64>,
    /// Whether it holds only the guest of a first launch, whom nothing refers to yet.
    #[serde(skip)]
    provisional: bool,
}

impl Stored for Roster {
    const FORMAT: &'static str = "tabuleiro-profiles";
    const VERSION: u64 = 2;
}

/// A profile's secret, and how far its player has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Key {
    pub secret: Secret,
    /// Whether it has sat at a table, and whether its code has been looked at.
    pub is_used: bool,
    pub is_kept: bool,
}

/// Which profile is playing.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Chosen {
    profile: String,
}

impl Stored for Chosen {
    const FORMAT: &'static str = "tabuleiro-player";
}

impl Roster {
    pub(crate) fn get(&self, id: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == id)
    }

    pub(crate) fn get_mut(&mut self, id: &str) -> Option<&mut Profile> {
        self.profiles.iter_mut().find(|profile| profile.id == id)
    }

    /// The profile that bears a name, in any case.
    pub(crate) fn named(&self, name: &str) -> Option<&Profile> {
        let name = name.to_lowercase();
        let mut profiles = self.profiles.iter();
        profiles.find(|profile| profile.name.to_lowercase() == name)
    }

    /// Adds a profile that is not here, even one that was deleted.
    pub(crate) fn add(&mut self, mut profile: Profile) {
        profile.edited = now_after(self.deleted.get(&profile.id).copied().unwrap_or_default());
        self.profiles.push(profile);
    }

    pub(crate) fn delete(&mut self, id: &str) {
        if let Some(edited) = self.get(id).map(|profile| profile.edited) {
            self.deleted.insert(id.to_owned(), now_after(edited));
        }
        self.merge(None);
    }

    /// Takes in what another window has stored. The later naming or deletion wins.
    fn merge(&mut self, other: Option<Roster>) {
        if other.is_some() && std::mem::take(&mut self.provisional) {
            self.profiles.clear();
        }
        let other = other.unwrap_or_default();
        for (id, at) in other.deleted {
            let deleted = self.deleted.entry(id).or_default();
            *deleted = at.max(*deleted);
        }
        for (id, theirs) in other.keys {
            // What is stored stands, unless only this window has played with its secret.
            let ours = self.keys.entry(id).or_insert(theirs);
            if (theirs.is_used, theirs.is_kept) >= (ours.is_used, ours.is_kept) {
                *ours = theirs;
            }
        }
        for theirs in other.profiles {
            let Some(ours) = self.get_mut(&theirs.id) else {
                self.profiles.push(theirs);
                continue;
            };
            if theirs.edited > ours.edited {
                (ours.name, ours.edited) = (theirs.name.clone(), theirs.edited);
            }
            ours.absorb(theirs);
        }
        let deleted = &self.deleted;
        self.profiles
            .retain(|profile| deleted.get(&profile.id) < Some(&profile.edited));
        self.keys
            .retain(|id, _| self.profiles.iter().any(|it| it.id == *id));
        if self.profiles.is_empty() {
            self.profiles.push(Profile::new(String::new()));
        }
    }
}

/// Reads and changes the profiles.
#[derive(SystemParam)]
pub(crate) struct Profiles<'w> {
    roster: ResMut<'w, Roster>,
    chosen: ResMut<'w, Chosen>,
    vault: ResMut<'w, Vault>,
    notices: MessageWriter<'w, Notice>,
    banners: MessageWriter<'w, Banner>,
}

impl Profiles<'_> {
    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The one who is playing.
    pub(crate) fn current(&self) -> &Profile {
        let chosen = self.roster.get(&self.chosen.profile);
        chosen.unwrap_or(&self.roster.profiles[0])
    }

    /// The same, once it is stored, so that a saved game can refer to it.
    pub(crate) fn current_stored(&mut self) -> &Profile {
        if self.roster.provisional {
            self.edit(|_| ());
        }
        self.current()
    }

    pub(crate) fn choose(&mut self, id: String) {
        self.chosen.profile = id;
    }

    /// Whether anything has changed since this system last ran.
    pub(crate) fn is_changed(&self) -> bool {
        self.roster.is_changed() || self.chosen.is_changed()
    }

    /// Takes in what other windows have stored.
    pub(crate) fn refresh(&mut self) {
        let stored = self.vault.load(FILE);
        self.roster.merge(stored);
    }

    /// Changes the profiles as they are stored now, and saves them.
    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Roster) -> T) -> T {
        self.refresh();
        let result = change(&mut self.roster);
        self.roster.provisional = false;
        self.vault.save(FILE, &*self.roster);
        result
    }

    /// Adds to a profile's record, and announces and gives the medals that this wins.
    pub(crate) fn achieve(
        &mut self,
        id: &str,
        deed: impl FnOnce(&mut Profile),
    ) -> Vec<&'static Medal> {
        let won = self.edit(|roster| {
            let profile = roster.get_mut(id)?;
            let lacking = MEDALS.iter().filter(|medal| !medal.is_won_by(profile));
            let mut won: Vec<_> = lacking.collect();
            deed(profile);
            won.retain(|medal| medal.is_won_by(profile));
            Some(won)
        });
        let won = won.unwrap_or_default();
        if let Some(&last) = won.last() {
            let title = phrase!("medals-won", medal = phrase!(last.name), count = won.len());
            let picture =
                Arc::new(move |painter: &_, area| pictures::paint(painter, area, last, true));
            self.banners.write(Banner {
                title,
                detail: None,
                sound: Sound::Medal,
                occasion: Occasion::Prize(picture),
            });
        }
        won
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.notices.write(notice);
    }
}

fn merge_on_clash(mut clashes: MessageReader<Clashed>, mut profiles: Profiles) {
    if clashes.read().filter(|clash| clash.key == FILE).count() > 0 {
        profiles.edit(|_| ());
    }
}
