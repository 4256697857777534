//! Taking in what the server says of a table, and catching it at a lie.

use tabuleiro_protocol::{Chains, Entry, Event, Fault, Sitter, Table, Unfair, Why};
use web_time::Instant;

use super::{Follower, Way};
use crate::News;

/// What the server has been caught at. The client then does nothing more at that table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    /// The dice cannot be trusted.
    #[error("the server's dice are not fair: {0}")]
    Unfair(Unfair),
    /// An entry could not have happened, such as one that would draw a link out of turn.
    #[error("the server has broken the rules of the table: {0}")]
    Impossible(Why),
    /// The log is not the one that was seen before.
    #[error("the server has changed the game's past")]
    Rewritten,
}

impl Follower {
    /// Checks entries, and takes in those that are new.
    pub(crate) fn read(&mut self, from: u32, entries: Vec<Entry>, news: &mut Vec<News>) {
        if from > self.length() {
            return self.reconnect();
        }
        if !self.is_current && from as usize + entries.len() < self.length() as usize {
            return self.catch(Foul::Rewritten, news);
        }
        for (entry, number) in entries.into_iter().zip(from..) {
            let checked = match self.length() - number {
                _ if self.foul.is_some() => return,
                0 => self.add(entry, news),
                1 if self.last.as_ref() != Some(&entry) => Err(Foul::Rewritten),
                _ => Ok(()),
            };
            if let Err(foul) = checked {
                return self.catch(foul, news);
            }
        }
        if self.is_current {
            self.take_stock(news);
        }
    }

    fn add(&mut self, entry: Entry, news: &mut Vec<News>) -> Result<(), Foul> {
        let Some(table) = &mut self.table else {
            self.table = Some(Table::open(self.code, &entry).map_err(Foul::Impossible)?);
            self.last = Some(entry);
            return Ok(());
        };
        let offer = table.open_offer();
        table.apply(&entry).map_err(|fault| match fault {
            Fault::Refused(why) => Foul::Impossible(why),
            Fault::Unfair(unfair) => Foul::Unfair(unfair),
        })?;
        if table.waited(entry.at) == 0 {
            self.turned = Instant::now();
        }
        if let (Event::Did { chair, deed, .. }, false) = (&entry.event, self.company.is_empty()) {
            news.push(News::Did {
                chair: *chair,
                deed: deed.clone(),
                offer,
            });
        }
        self.last = Some(entry);
        Ok(())
    }

    pub(crate) fn meet(
        &mut self,
        you: Option<usize>,
        company: Vec<Option<Sitter>>,
        news: &mut Vec<News>,
    ) {
        let Some(table) = self.table.as_ref().filter(|_| self.foul.is_none()) else {
            return;
        };
        self.chair = you.filter(|&it| table.is_taken(it));
        (self.company, self.way) = (company, Way::Return);
        self.company.resize(table.terms().chairs(), None);
        if !std::mem::replace(&mut self.is_current, true) {
            self.sent = None;
        }
        self.take_stock(news);
    }

    /// Holds the dice to what is known of them, and lets go of the deeds that are done or too late.
    fn take_stock(&mut self, news: &mut Vec<News>) {
        let Some(table) = &self.table else { return };
        if let Some(dice) = table
            .dice()
            .filter(|&it| Some(it) != self.memory.dice.as_ref())
        {
            if !self
                .memory
                .dice
                .as_ref()
                .is_none_or(|it| dice.go_on_from(it))
            {
                return self.catch(Foul::Unfair(Unfair::Commitment), news);
            }
            self.memory.dice = Some(dice.clone());
        }
        if let Some((nonce, commitment)) = self.chair.and_then(|it| table.commitment_of(it))
            && self.chains(nonce).map(Chains::commitment) != Some(commitment)
        {
            return self.catch(Foul::Unfair(Unfair::Commitment), news);
        }
        while let Some(first) = self.memory.unsent.front_mut() {
            let after = *first.after.get_or_insert(table.length());
            let is_past =
                first.deed.is_turn() && first.ply != table.game().ply() || after > table.length();
            if !is_past
                && self
                    .chair
                    .is_some_and(|it| !table.is_stale(it, after, &first.deed))
            {
                break;
            }
            self.memory.unsent.pop_front();
            self.sent = None;
        }
    }

    fn catch(&mut self, foul: Foul, news: &mut Vec<News>) {
        if self.foul.is_none() {
            self.foul = Some(foul);
            self.memory.unsent.clear();
            news.push(News::Caught(foul));
        }
    }
}
