//! The tables that this process has in memory. Any of them can be read again from its log.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use anyhow::Result;
use tabuleiro_protocol::{Code, Terms, Why};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::clock::Clock;
use crate::live::{Live, opening};
use crate::store::{Account, Store, unavailable};

/// A table. It stays in memory for as long as anybody holds it.
pub(crate) type Shared = Arc<tokio::sync::Mutex<Live>>;

pub(crate) struct Hall {
    pub store: Store,
    pub clock: Clock,
    pub closing: CancellationToken,
    pub tasks: TaskTracker,
    tables: Mutex<HashMap<Code, Weak<tokio::sync::Mutex<Live>>>>,
}

impl Hall {
    pub(crate) async fn open(store: Store) -> Result<Arc<Hall>> {
        let clock = Clock::default();
        store.beat(&clock, true).await?;
        Ok(Arc::new(Hall {
            store,
            clock,
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
            tables: Mutex::default(),
        }))
    }

    /// Lets what is under way finish, and tells every client to come back later.
    pub(crate) async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        let finish = async {
            self.tasks.wait().await;
            self.store.close().await;
        };
        if tokio::time::timeout(std::time::Duration::from_secs(10), finish)
            .await
            .is_err()
        {
            tracing::warn!("stopped without the database's answer");
        }
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<Code, Weak<tokio::sync::Mutex<Live>>>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Those in memory.
    pub(crate) fn codes(&self) -> Vec<Code> {
        let mut tables = self.tables();
        tables.retain(|_, table| table.strong_count() > 0);
        tables.keys().copied().collect()
    }

    pub(crate) fn in_memory(&self, code: Code) -> Option<Shared> {
        self.tables().get(&code)?.upgrade()
    }

    pub(crate) async fn table(&self, code: Code) -> Result<Shared, Why> {
        if let Some(shared) = self.in_memory(code) {
            return Ok(shared);
        }
        let read = Arc::new(Live::read(&self.store, code).await?.into());
        let mut tables = self.tables();
        let known = tables.entry(code).or_default();
        Ok(known.upgrade().unwrap_or_else(|| {
            *known = Arc::downgrade(&read);
            read
        }))
    }

    /// Stores a new table, unless one has its code.
    pub(crate) async fn create(
        &self,
        code: Code,
        terms: &Terms,
        host: &Account,
        chair: Option<usize>,
    ) -> Result<(), Why> {
        let chair = chair.unwrap_or_else(|| rand::random_range(0..terms.chairs()));
        if terms
            .series
            .is_some_and(|it| it.played() > 0 || it.leader().is_some())
            || chair >= terms.chairs()
        {
            return Err(Why::Terms);
        }
        let write = opening(
            code,
            terms.clone(),
            vec![(chair, host.id.clone())],
            self.clock.now(),
        )?;
        self.store.enrol(host).await?;
        self.store.write(write).await.map(drop).map_err(unavailable)
    }

    /// Tells a table in memory that the database has this version of it.
    pub(crate) fn wake(self: &Arc<Hall>, code: Code, version: i64) {
        let Some(shared) = self.in_memory(code) else {
            return;
        };
        if shared
            .try_lock()
            .map_or(true, |live| live.is_behind(version))
        {
            let hall = self.clone();
            self.tasks.spawn(async move {
                let mut live = shared.lock().await;
                if live.is_behind(version) {
                    _ = live.refresh(&hall).await;
                }
            });
        }
    }
}
