//! Flags that several commands share.

use std::time::Duration;

use clap::{Args, value_parser};
use tabuleiro_engine::{Level, Search};

/// The size of an engine's search table.
pub(crate) const MEMORY_BYTES: usize = 128 << 20;

/// The flags of every command that searches.
#[derive(Args, Clone, Debug)]
pub(crate) struct SearchArgs {
    /// The most threads for a search. Only one repeats exactly from a seed.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// A cap on the time for one position, in milliseconds.
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    time_ms: Option<u32>,
}

impl SearchArgs {
    pub(crate) fn threads(&self) -> usize {
        self.threads.into()
    }

    pub(crate) fn time(&self) -> Option<Duration> {
        self.time_ms.map(|ms| Duration::from_millis(ms.into()))
    }

    /// A search at a level, within these limits.
    pub(crate) fn search(&self, level: Level, seed: u64) -> Search {
        let mut search = Search::new(level, seed);
        search.threads = self.threads();
        search.time = self.time();
        search
    }
}
