//! Resources that are read at the start and saved whenever they differ from what is stored.

use bevy::prelude::*;

use super::vault::write_in_background;
use super::{Clashed, Stored, Vault};

pub(crate) trait AddPreferences {
    /// Keeps a resource in a file. Between two windows, the later change wins.
    fn add_preferences<T: Resource + Stored + Default + Clone + PartialEq>(
        &mut self,
        key: &'static str,
    ) -> &mut Self;
}

impl AddPreferences for App {
    fn add_preferences<T: Resource + Stored + Default + Clone + PartialEq>(
        &mut self,
        key: &'static str,
    ) -> &mut Self {
        let mut saved: T = self
            .world_mut()
            .resource_mut::<Vault>()
            .load(key)
            .unwrap_or_default();
        self.insert_resource(saved.clone());
        // Widgets borrow what they edit in every frame, so change detection would always fire.
        let save =
            move |value: Res<T>, mut vault: ResMut<Vault>, mut clashes: MessageReader<Clashed>| {
                let clashed = clashes.read().filter(|clash| clash.key == key).count() > 0;
                if clashed {
                    // Reading sets the other content aside if it is damaged or newer.
                    vault.load::<T>(key);
                }
                if clashed || *value != saved {
                    saved = value.clone();
                    vault.save(key, &saved);
                }
            };
        self.add_systems(Last, save.before(write_in_background))
    }
}
