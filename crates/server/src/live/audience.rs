//! Those who follow a table: what each has been told, and who is there.

use axum::extract::ws::Utf8Bytes;
use tabuleiro_protocol::{Entry, Reply, Sitter, Why};

use super::Live;
use crate::hall::Hall;
use crate::socket::{Outbox, encode};
use crate::store::{Account, unavailable};

pub(super) struct Watcher {
    outbox: Outbox,
    player: String,
    /// The chair in which the database has it present.
    visit: Option<usize>,
    /// How many entries it has been sent, and the last company. It has had neither at first.
    told: u32,
    company: Option<Utf8Bytes>,
}

impl Watcher {
    pub(super) fn told(&self) -> u32 {
        self.told
    }
}

impl Live {
    pub(super) fn company(&self) -> Vec<Option<Sitter>> {
        let sitter = |chair: usize| Some(self.chairs.get(chair)?.as_ref()?.sitter.clone());
        (0..self.table.terms().chairs()).map(sitter).collect()
    }

    pub(super) fn tell_log(&mut self, from: u32, entries: &[Entry], now: u64) {
        let (table, length) = (self.table.code(), self.table.length());
        let mut shared: Option<(u32, Utf8Bytes)> = None;
        for watcher in self
            .watchers
            .iter_mut()
            .filter(|it| it.told < length || it.company.is_none())
        {
            let told = std::mem::replace(&mut watcher.told, length).clamp(from, length);
            shared.take_if(|it| it.0 != told);
            let entries = || {
                entries
                    .iter()
                    .skip((told - from) as usize)
                    .cloned()
                    .collect()
            };
            let (_, text) = shared.get_or_insert_with(|| {
                (
                    told,
                    encode(&Reply::Log {
                        table,
                        from: told,
                        entries: entries(),
                        now,
                    }),
                )
            });
            watcher.outbox.send(text.clone());
        }
    }

    pub(super) fn tell_company(&mut self) {
        let (table, chairs) = (self.table.code(), self.company());
        for at in 0..self.watchers.len() {
            let you = self.chair_of(&self.watchers[at].player);
            let (text, watcher) = (
                encode(&Reply::Company {
                    table,
                    you,
                    chairs: chairs.clone(),
                }),
                &mut self.watchers[at],
            );
            if watcher.company.replace(text.clone()).as_ref() != Some(&text) {
                watcher.outbox.send(text);
            }
        }
    }

    pub(super) async fn watch(
        &mut self,
        hall: &Hall,
        me: &Account,
        outbox: Outbox,
        from: u32,
    ) -> Result<(), Why> {
        let visit = self.chair_of(&me.id);
        self.watchers.retain(|it| !it.outbox.is(&outbox));
        self.watchers.push(Watcher {
            outbox,
            player: me.id.clone(),
            visit,
            told: from,
            company: None,
        });
        if let Some(chair) = visit {
            hall.store
                .visit(self.table.code(), chair, true, hall.clock.now())
                .await
                .map_err(unavailable)?;
        }
        self.refresh(hall).await
    }

    /// Tells the database again who is here.
    pub(crate) async fn revisit(&mut self, hall: &Hall) -> Result<(), Why> {
        for chair in self
            .watchers
            .iter()
            .filter_map(|it| it.visit)
            .collect::<Vec<_>>()
        {
            hall.store
                .visit(self.table.code(), chair, true, hall.clock.now())
                .await
                .map_err(unavailable)?;
        }
        self.refresh(hall).await
    }

    pub(crate) async fn dismiss(&mut self, hall: &Hall, outbox: &Outbox) {
        let gone = self
            .watchers
            .extract_if(.., |it| it.outbox.is(outbox))
            .last();
        let is_last = |chair: &usize| self.watchers.iter().all(|it| it.visit != Some(*chair));
        // A process that is closing ends all of its visits at once.
        let Some(chair) = gone
            .and_then(|it| it.visit)
            .filter(is_last)
            .filter(|_| !hall.closing.is_cancelled())
        else {
            return;
        };
        if hall
            .store
            .visit(self.table.code(), chair, false, hall.clock.now())
            .await
            .map_err(unavailable)
            .is_ok()
            && !self.watchers.is_empty()
        {
            _ = self.refresh(hall).await;
        }
    }
}
