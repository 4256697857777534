//! Places in the menus and the HUD that features fill, without either knowing the other.

use std::collections::HashMap;

use bevy::ecs::system::{RegisteredSystemError, SystemId};
use bevy::prelude::*;

use super::Ui;
use super::egui::{UiBuilder, UiStackInfo};
use super::widgets::TILE;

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
    fill_with_tiles(world, slot, ui, i32::MAX);
}

/// Draws a menu. Its sections from an order on are one button each, and become rows of tiles.
pub fn fill_with_tiles(world: &mut World, slot: Slot, ui: &mut Ui, first_tile: i32) {
    const MOST_ABREAST: usize = 4;
    let sections = world.resource::<Sections>().0.get(&slot);
    let sections = sections.cloned().unwrap_or_default();
    let mut draw = |system, ui: &mut Ui| match world.run_system_with(system, ui) {
        Ok(()) | Err(RegisteredSystemError::Skipped(_)) => {}
        Err(error) => panic!("a section of {slot:?} cannot run: {error}"),
    };
    let (rows, tiles) = sections.split_at(sections.partition_point(|it| it.0 < first_tile));
    for &(_, system) in rows {
        draw(system, ui);
    }
    let abreast = tiles
        .len()
        .div_ceil(tiles.len().div_ceil(MOST_ABREAST).max(1));
    for row in tiles.chunks(abreast.max(1)) {
        ui.columns(row.len(), |columns| {
            for (ui, &(_, system)) in columns.iter_mut().zip(row) {
                let tile = UiBuilder::new().ui_stack_info(UiStackInfo::default().with_tag(TILE));
                ui.scope_builder(tile, |ui| draw(system, ui));
            }
        });
    }
}
