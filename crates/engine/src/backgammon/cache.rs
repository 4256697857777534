//! Remembers evaluations, since different orders of rolls reach the same layouts.

use super::chances::Chances;
use super::layout::Layout;

/// Beyond this, fetching an entry from memory costs more than its hits save.
const MOST_ENTRIES: usize = 1 << 15;

/// One thread's table. An entry holds its whole layout, so a hit is never wrong, and a search
/// gives the same answer whatever the table holds.
pub(super) struct Cache(Vec<(Layout, Chances)>);

impl Cache {
    pub(super) fn new(memory_bytes: usize) -> Cache {
        let fit = memory_bytes / size_of::<(Layout, Chances)>();
        Cache(vec![
            Default::default();
            1 << fit.clamp(1, MOST_ENTRIES).ilog2()
        ])
    }

    pub(super) fn get_or(&mut self, layout: Layout, evaluate: impl FnOnce() -> Chances) -> Chances {
        let slot = layout.digest() as usize & (self.0.len() - 1);
        let entry = &mut self.0[slot];
        if entry.0 != layout {
            *entry = (layout, evaluate());
        }
        entry.1
    }
}
