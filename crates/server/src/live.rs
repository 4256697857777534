//! One table in memory, with those who follow it. Nobody hears of an entry before it is stored.

mod audience;

use tabuleiro_protocol::{
    Chains, Code, Deed, Digest, Entry, Event, Fault, Table, Terms, Why, limits,
};

use self::audience::Watcher;
use crate::clock;
use crate::hall::Hall;
use crate::socket::Outbox;
use crate::store::{Account, Chair, Store, Write, unavailable};

/// How often to try when another process has added to the log first.
const TRIES: usize = 4;

pub(crate) struct Live {
    table: Table,
    chains: Chains,
    chairs: Vec<Option<Chair>>,
    /// Those of its row, as far as they are known here.
    version: i64,
    alarm: Option<u64>,
    /// Whether `table` has entries that may not have been stored.
    is_ahead: bool,
    watchers: Vec<Watcher>,
}

/// What to store for a new table, at which these players sit.
pub(crate) fn opening(
    code: Code,
    terms: Terms,
    players: Vec<(usize, String)>,
    now: u64,
) -> Result<Write, Why> {
    let chains = Chains(Digest(rand::random()));
    let opened = Event::Opened {
        terms: terms.into(),
        date: clock::date(),
        commitment: chains.commitment(),
    };
    let sittings = players.iter().map(|it| Event::Sat(it.0));
    let entries: Vec<_> = [opened]
        .into_iter()
        .chain(sittings)
        .map(|event| Entry { at: now, event })
        .collect();
    let mut table = Table::open(code, &entries[0])?;
    entries[1..]
        .iter()
        .try_for_each(|it| table.apply(it))
        .map_err(|_| Why::Terms)?;
    let mut write = Write::new(&table, &entries, now);
    (write.opened, write.alarm) = (Some((chains, table.terms().clone())), Some(table.expiry()));
    write.chairs = players
        .into_iter()
        .map(|(chair, player)| (chair, Some(player)))
        .collect();
    Ok(write)
}

fn damaged(code: Code, fault: impl std::fmt::Display) -> Why {
    tracing::error!(%code, %fault, "a stored log cannot be replayed");
    Why::Unavailable
}

impl Live {
    pub(crate) async fn read(store: &Store, code: Code) -> Result<Live, Why> {
        let row = store
            .read(code, 0)
            .await
            .map_err(unavailable)?
            .ok_or(Why::NoSuchTable)?;
        let (first, rest) = row.entries.split_first().ok_or(Why::NoSuchTable)?;
        let mut table = Table::open(code, first).map_err(|why| damaged(code, why))?;
        rest.iter()
            .try_for_each(|it| table.apply(it))
            .map_err(|fault| damaged(code, fault))?;
        Ok(Live {
            table,
            chains: row.chains,
            chairs: row.chairs,
            version: row.version,
            alarm: row.alarm,
            is_ahead: false,
            watchers: Vec::new(),
        })
    }

    pub(crate) fn is_behind(&self, version: i64) -> bool {
        self.version < version || self.is_ahead
    }

    pub(crate) fn chair_of(&self, player: &str) -> Option<usize> {
        self.chairs.iter().position(|it| {
            it.as_ref()
                .is_some_and(|it| it.player.as_deref() == Some(player))
        })
    }

    /// Catches up with the database, and tells the watchers.
    pub(crate) async fn refresh(&mut self, hall: &Hall) -> Result<(), Why> {
        let code = self.table.code();
        if self.is_ahead {
            let read = Live::read(&hall.store, code).await?;
            *self = Live {
                watchers: std::mem::take(&mut self.watchers),
                ..read
            };
        }
        let from = self
            .watchers
            .iter()
            .map(Watcher::told)
            .fold(self.table.length(), u32::min);
        let row = hall
            .store
            .read(code, from)
            .await
            .map_err(unavailable)?
            .ok_or(Why::NoSuchTable)?;
        let mut new = row
            .entries
            .iter()
            .skip((self.table.length() - from) as usize);
        new.try_for_each(|it| self.table.apply(it))
            .map_err(|fault| damaged(code, fault))?;
        (self.chairs, self.version, self.alarm) = (row.chairs, row.version, row.alarm);
        self.tell_log(from, &row.entries, hall.clock.now());
        self.tell_company();
        Ok(())
    }

    /// Adds an event, if `decide` gives one, and all that the server owes after it.
    async fn append(
        &mut self,
        hall: &Hall,
        player: Option<&str>,
        decide: impl Fn(&Live, u64) -> Result<Option<Event>, Why>,
    ) -> Result<(), Why> {
        for _ in 0..TRIES {
            if self.is_ahead {
                self.refresh(hall).await?;
            }
            let (at, from) = (hall.clock.now(), self.table.length());
            let mut next = decide(self, at)?;
            let mut entries = Vec::new();
            while let Some(event) = next.take().or_else(|| self.table.owed(self.chains, at)) {
                let entry = Entry { at, event };
                self.table.apply(&entry).map_err(|fault| match fault {
                    Fault::Refused(why) => why,
                    Fault::Unfair(_) => Why::Illegal,
                })?;
                self.is_ahead = true;
                entries.push(entry);
            }
            if entries.is_empty() {
                return Ok(());
            }
            let write = self.write_for(&entries, player, at)?;
            let (alarm, is_seating) = (write.alarm, !write.chairs.is_empty());
            let Some(version) = hall.store.write(write).await.map_err(unavailable)? else {
                continue;
            };
            metrics::counter!("tabuleiro_entries_total").increment(entries.len() as u64);
            (self.is_ahead, self.alarm) = (false, alarm.unwrap_or(self.alarm));
            self.tell_log(from, &entries, hall.clock.now());
            self.version += 1;
            let is_rated = self.table.counts()
                && hall
                    .store
                    .rate(&self.table, at)
                    .await
                    .map_err(unavailable)?;
            if is_seating || is_rated || version != self.version {
                self.refresh(hall).await?;
            }
            return Ok(());
        }
        Err(Why::Unavailable)
    }

    fn write_for(&self, entries: &[Entry], player: Option<&str>, now: u64) -> Result<Write, Why> {
        let mut write = Write::new(&self.table, entries, now);
        // An early alarm does no harm, so most moves leave its index alone.
        let alarm = self.table.expiry().or(self.table.counts().then_some(now));
        write.alarm = alarm
            .zip(self.alarm)
            .is_none_or(|(new, old)| new < old)
            .then_some(alarm);
        for entry in entries {
            match entry.event {
                Event::Sat(chair) => write.chairs.push((chair, player.map(str::to_owned))),
                Event::Did { chair, .. } if !self.table.is_taken(chair) => {
                    write.chairs.push((chair, None))
                }
                Event::Rematched(code) => {
                    let player = |(chair, it): (usize, &Option<Chair>)| {
                        (
                            self.table.next_chair(chair),
                            it.as_ref()
                                .and_then(|it| it.player.clone())
                                .unwrap_or_default(),
                        )
                    };
                    let players = self
                        .chairs
                        .iter()
                        .enumerate()
                        .take(self.table.terms().chairs())
                        .map(player)
                        .collect();
                    write.sequel =
                        Some(opening(code, self.table.next_terms(), players, now)?.into());
                }
                _ => {}
            }
        }
        Ok(write)
    }

    /// A player's deed, decided after so many entries, or else now.
    pub(crate) async fn act(
        &mut self,
        hall: &Hall,
        player: &str,
        after: Option<u32>,
        deed: &Deed,
        thought: Option<u32>,
    ) -> Result<(), Why> {
        if hall.store.is_shared() && (after > Some(self.table.length()) || *deed == Deed::Claim) {
            self.refresh(hall).await?;
        }
        self.append(hall, None, |live, now| {
            let (table, chair) = (&live.table, live.chair_of(player).ok_or(Why::NotSeated)?);
            if after.is_some_and(|it| it > table.length() || table.is_stale(chair, it, deed)) {
                return Err(Why::Stale);
            }
            if *deed == Deed::Claim
                && table
                    .claim_from(chair, &live.company())
                    .is_none_or(|it| now < it)
            {
                return Err(Why::NotNow);
            }
            let lag = thought
                .filter(|_| deed.is_turn())
                .map_or(0, |it| table.waited(now).saturating_sub(it.into()));
            Ok(Some(Event::Did {
                chair,
                deed: deed.clone(),
                lag: lag.min(limits::LAG.into()) as u32,
            }))
        })
        .await
    }

    /// Has a connection follow the table from an entry on.
    pub(crate) async fn admit(
        &mut self,
        hall: &Hall,
        me: &Account,
        outbox: Outbox,
        from: u32,
        sit: bool,
    ) -> Result<(), Why> {
        if hall.store.is_shared() {
            self.refresh(hall).await?;
        }
        let chair = |live: &Live| {
            live.table
                .free_chair()
                .filter(|_| sit && live.chair_of(&me.id).is_none())
        };
        if chair(self).is_some() {
            hall.store.enrol(me).await?;
            self.append(
                hall,
                Some(&me.id),
                |live, _| Ok(chair(live).map(Event::Sat)),
            )
            .await?;
        }
        self.watch(hall, me, outbox, from).await
    }

    /// Its alarm has gone off: ends a game whose time is up, or else sets the alarm again.
    pub(crate) async fn attend(&mut self, hall: &Hall) -> Result<(), Why> {
        self.refresh(hall).await?;
        self.append(hall, None, |_, _| Ok(None)).await?;
        if self.table.counts()
            && hall
                .store
                .rate(&self.table, hall.clock.now())
                .await
                .map_err(unavailable)?
        {
            self.refresh(hall).await?;
        }
        hall.store
            .set_alarm(&self.table, self.version)
            .await
            .map_err(unavailable)?;
        self.alarm = self.table.expiry();
        Ok(())
    }
}
