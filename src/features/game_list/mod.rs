//! A long list of games, stored or from a file: read off the frame, filtered, and shown by pages.

mod dates;
mod filter;
mod rows;
mod source;
pub(crate) mod summary;

use bevy::prelude::*;
use bevy::tasks::futures_lite::Stream;

use crate::base::{Phase, Tasks};
use crate::ui::{AddSection, Focus, Page};
use filter::{Facets, Filter};

pub(crate) use source::Source;
pub(crate) use summary::Summary;

/// How many rows the filter looks at in one frame.
const SIFTED_AT_ONCE: usize = 5_000;

/// What tells a list's rows apart, and by its type one list from another.
pub(crate) trait Key: Clone + PartialEq + Send + Sync + 'static {}

impl<K: Clone + PartialEq + Send + Sync + 'static> Key for K {}

/// Adds a [`Listing`] that is drawn on `page`, with its filter on another.
pub(crate) fn plugin<K: Key>(page: Page, filter_page: Page) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Listing::<K>::new(filter_page))
            .add_message::<Chosen<K>>();
        let is_shown =
            move |focus: Res<Focus>| [Some(page), Some(filter_page)].contains(&focus.page());
        app.add_systems(
            Update,
            catch_up::<K>.run_if(is_shown).in_set(Phase::Animate),
        );
        app.add_section(page, 50, rows::rows::<K>)
            .add_section(page.footer(), 0, rows::pager::<K>);
        app.add_section(filter_page, 0, filter::controls::<K>);
        app.add_section(filter_page.footer(), 0, filter::buttons::<K>);
    }
}

pub(crate) struct Row<K> {
    pub key: K,
    pub summary: Summary,
}

/// The player chose a row.
#[derive(Message)]
pub(crate) struct Chosen<K: Key>(pub K);

#[derive(Resource)]
pub(crate) struct Listing<K: Key> {
    rows: Vec<Row<K>>,
    source: Source<Row<K>>,
    facets: Facets,
    filter: Filter,
    filter_page: Page,
    /// The places of the rows that pass the filter, among the first `sifted`.
    passed: Vec<usize>,
    sifted: usize,
    faults: usize,
    /// The place in `passed` of a row that is in view.
    top: usize,
}

impl<K: Key> Listing<K> {
    fn new(filter_page: Page) -> Self {
        Listing {
            rows: Vec::new(),
            source: default(),
            facets: default(),
            filter: default(),
            filter_page,
            passed: Vec::new(),
            sifted: 0,
            faults: 0,
            top: 0,
        }
    }

    /// Replaces the rows. `read` is given the old ones, and like its iterator runs off the frame.
    pub(crate) fn refill<Rows>(
        &mut self,
        read: impl FnOnce(Vec<Row<K>>) -> Rows + Send + Sync + 'static,
    ) where
        Rows: Iterator<Item = Row<K>> + Send + Sync + 'static,
    {
        let earlier = std::mem::take(&mut self.rows);
        self.refill_in_batches(source::batched(
            std::iter::once_with(move || read(earlier)).flatten(),
        ));
    }

    pub(crate) fn refill_in_batches(
        &mut self,
        batches: impl Stream<Item = Vec<Row<K>>> + Send + Sync + 'static,
    ) {
        self.rows.clear();
        self.source = Source::new(Box::pin(batches));
        (self.facets, self.faults) = default();
        self.sift_again();
    }

    /// Goes back to the first page, with no filter.
    pub(crate) fn show_all(&mut self) {
        (self.filter, self.top) = default();
        self.sift_again();
    }

    pub(crate) fn remove(&mut self, key: &K) {
        self.rows.retain(|row| row.key != *key);
        self.sift_again();
    }

    /// Every row that has been read so far.
    pub(crate) fn rows(&self) -> &[Row<K>] {
        &self.rows
    }

    /// Whether more rows may yet appear.
    pub(crate) fn is_reading(&self) -> bool {
        !self.source.is_done() || self.sifted < self.rows.len()
    }

    fn sift_again(&mut self) {
        self.passed.clear();
        self.sifted = 0;
    }
}

fn catch_up<K: Key>(tasks: Res<Tasks>, listing: ResMut<Listing<K>>) {
    let listing = listing.into_inner();
    for row in listing.source.poll(&tasks) {
        listing.facets.note(&row.summary);
        listing.faults += usize::from(row.summary.fault().is_some());
        listing.rows.push(row);
    }
    let next = listing.sifted..listing.rows.len().min(listing.sifted + SIFTED_AT_ONCE);
    listing.sifted = next.end;
    let passes = listing.filter.test();
    listing
        .passed
        .extend(next.filter(|&place| passes(&listing.rows[place].summary)));
}
