//! Places in the menus and the HUD that features fill, without either knowing the other.

use std::collections::HashMap;

use bevy::ecs::system::{RegisteredSystemError, SystemId};
use bevy::prelude::*;

use super::Ui;

/// A place for sections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A part of a screen or of another section.
    Named(&'static str),
    /// What scrolls on a page.
    Body(&'static str),
    /// What stays in view at the foot of a page.
    Footer(&'static str),
}

#[derive(Resource, Default)]
pub(super) struct Sections(HashMap<Slot, Vec<(i32, SystemId<InMut<'static, Ui>>)>>);

impl Sections {
    pub(super) fn has(&self, slot: Slot) -> bool {
        self.0.contains_key(&slot)
    }
}

pub trait AddSection {
    /// Has a system draw in a slot or on a page, below the sections of a lower order.
    fn add_section<M>(
        &mut self,
        slot: impl Into<Slot>,
        order: i32,
        system: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self;
}

impl AddSection for App {
    fn add_section<M>(
        &mut self,
        slot: impl Into<Slot>,
        order: i32,
        system: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self {
        let system = self.register_system(system);
        let mut sections = self.world_mut().resource_mut::<Sections>();
        let sections = sections.0.entry(slot.into()).or_default();
        sections.push((order, system));
        sections.sort_by_key(|&(order, _)| order);
        self
    }
}

/// Draws a slot's sections.
pub fn fill(world: &mut World, slot: Slot, ui: &mut Ui) {
    let sections = world
        .resource::<Sections>()
        .0
        .get(&slot)
        .cloned()
        .unwrap_or_default();
    for (_, system) in sections {
        match world.run_system_with(system, ui) {
            Ok(()) | Err(RegisteredSystemError::Skipped(_)) => {}
            Err(error) => panic!("a section of {slot:?} cannot run: {error}"),
        }
    }
}
