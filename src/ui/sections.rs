//! Places in the menus and the HUD that features fill, without either knowing the other.

use std::collections::HashMap;

use bevy::ecs::system::{RegisteredSystemError, SystemId};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, UiBuilder, UiStackInfo};

/// The tag of a `Ui` in which a menu's row is drawn as a tile.
pub(crate) const TILE: &str = "tile";

/// A place for sections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// A part of a screen or of another section.
    Named(&'static str),
    /// What scrolls on a page.
    Body(&'static str),
    /// What stays in view at the foot of a page.
    Footer(&'static str),
    /// What is drawn in place of another slot, while the claim with this number owns that.
    Claimed(usize),
}

type Condition = SystemId<(), bool>;

#[derive(Clone, Copy)]
struct Section {
    order: i32,
    condition: Option<Condition>,
    system: SystemId<InMut<'static, Ui>>,
}

#[derive(Resource, Default)]
pub(super) struct Sections {
    of: HashMap<Slot, Vec<Section>>,
    /// A slot, and when another is drawn in its place.
    claims: Vec<(Slot, Condition)>,
}

impl Sections {
    pub(super) fn has(&self, slot: Slot) -> bool {
        self.of.contains_key(&slot)
    }
}

pub(crate) trait AddSection {
    /// Has a system draw in a slot or on a page, below the sections of a lower order.
    fn add_section<M>(
        &mut self,
        slot: impl Into<Slot>,
        order: i32,
        system: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self;

    /// Adds sections that are drawn only while a run condition holds.
    fn sections_if<M>(
        &mut self,
        condition: impl IntoSystem<(), bool, M> + 'static,
    ) -> Conditional<'_>;

    /// Owns a slot while a condition holds and no earlier claim does. Its sections then give way to
    /// those of the slot that this returns.
    fn claim<M>(&mut self, slot: Slot, condition: impl IntoSystem<(), bool, M> + 'static) -> Slot;
}

impl AddSection for App {
    fn add_section<M>(
        &mut self,
        slot: impl Into<Slot>,
        order: i32,
        system: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> &mut Self {
        Conditional(self, None).add(slot, order, system).0
    }

    fn sections_if<M>(
        &mut self,
        condition: impl IntoSystem<(), bool, M> + 'static,
    ) -> Conditional<'_> {
        let condition = self.register_system(condition);
        Conditional(self, Some(condition))
    }

    fn claim<M>(&mut self, slot: Slot, condition: impl IntoSystem<(), bool, M> + 'static) -> Slot {
        let claim = (slot, self.register_system(condition));
        let claims = &mut self.world_mut().resource_mut::<Sections>().claims;
        claims.push(claim);
        Slot::Claimed(claims.len() - 1)
    }
}

/// See [`AddSection::sections_if`].
pub(crate) struct Conditional<'a>(&'a mut App, Option<Condition>);

impl Conditional<'_> {
    pub(crate) fn add<M>(
        self,
        slot: impl Into<Slot>,
        order: i32,
        system: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) -> Self {
        let (system, condition) = (self.0.register_system(system), self.1);
        let sections = self.0.world_mut().resource_mut::<Sections>().into_inner();
        let sections = sections.of.entry(slot.into()).or_default();
        sections.push(Section {
            order,
            condition,
            system,
        });
        sections.sort_by_key(|section| section.order);
        self
    }
}

/// A section that draws another slot.
pub(crate) fn nested(slot: Slot) -> impl Fn(InMut<Ui>, &mut World) {
    move |InMut(ui), world| fill(world, slot, ui)
}

/// The same in columns, one for each section.
pub(crate) fn abreast(slot: Slot) -> impl Fn(InMut<Ui>, &mut World) {
    move |InMut(ui), world| {
        let sections = sections_of(world, slot);
        ui.columns(sections.len(), |columns| {
            columns
                .iter_mut()
                .zip(sections)
                .for_each(|(ui, it)| it.draw(world, ui))
        });
    }
}

fn holds(world: &mut World, condition: Condition) -> bool {
    world.run_system(condition).unwrap_or(false)
}

/// The sections of a slot's present owner.
fn sections_of(world: &mut World, slot: Slot) -> Vec<Section> {
    let claims = world.resource::<Sections>().claims.clone();
    let claim = (claims.iter()).position(|&(claimed, when)| claimed == slot && holds(world, when));
    let all = &world.resource::<Sections>().of;
    all.get(&claim.map_or(slot, Slot::Claimed))
        .cloned()
        .unwrap_or_default()
}

impl Section {
    fn draw(&self, world: &mut World, ui: &mut Ui) {
        if self.condition.is_none_or(|it| holds(world, it)) {
            match world.run_system_with(self.system, ui) {
                Ok(()) | Err(RegisteredSystemError::Skipped(_)) => {}
                Err(error) => panic!("a section cannot run: {error}"),
            }
        }
    }
}

/// Draws a slot's sections.
pub(crate) fn fill(world: &mut World, slot: Slot, ui: &mut Ui) {
    fill_with_tiles(world, slot, ui, i32::MAX);
}

/// Draws a menu. Its sections from an order on are one button each, and become rows of tiles.
pub(crate) fn fill_with_tiles(world: &mut World, slot: Slot, ui: &mut Ui, first_tile: i32) {
    const MOST_ABREAST: usize = 4;
    let sections = sections_of(world, slot);
    let (rows, tiles) = sections.split_at(sections.partition_point(|it| it.order < first_tile));
    rows.iter().for_each(|section| section.draw(world, ui));
    let abreast = tiles
        .len()
        .div_ceil(tiles.len().div_ceil(MOST_ABREAST).max(1));
    for row in tiles.chunks(abreast.max(1)) {
        ui.columns(row.len(), |columns| {
            for (ui, section) in columns.iter_mut().zip(row) {
                let tile = UiBuilder::new().ui_stack_info(UiStackInfo::default().with_tag(TILE));
                ui.scope_builder(tile, |ui| section.draw(world, ui));
            }
        });
    }
}
