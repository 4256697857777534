//! Following one table, and getting the player's deeds into its log.

mod checking;

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabuleiro_protocol::{
    Chains, Code, Deed, Dice, Digest, Entry, Request, Secret, Sitter, Table, Terms, Why,
};
use tabuleiro_referee::Kind;
use tabuleiro_rules::{Action, Step, backgammon};
use web_time::Instant;

pub use self::checking::Foul;
use crate::News;

/// How long after a request that has had no effect it is sent again.
const REPEAT: Duration = Duration::from_secs(2);

/// How to come to a table.
#[derive(Clone, Debug)]
pub enum Way {
    /// Open it, and take this chair or else any.
    Open(Box<Terms>, Option<usize>),
    /// Take a free chair, if there is one.
    Sit,
    /// Keep the chair that one has, or else watch.
    Return,
}

/// What to keep of a table over a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// The dice as they were last seen, which the server is held to.
    pub dice: Option<Dice>,
    unsent: VecDeque<Unsent>,
}

/// A deed that the log does not have yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unsent {
    deed: Deed,
    /// The ply for which a turn is meant.
    ply: usize,
    /// What it follows. That is fixed once no earlier deed waits.
    after: Option<u32>,
    thought: u32,
}

/// One table, as a player or a spectator knows it.
pub struct Follower {
    code: Code,
    way: Way,
    secret: Secret,
    nonce: Digest,
    table: Option<Table>,
    last: Option<Entry>,
    chair: Option<usize>,
    company: Vec<Option<Sitter>>,
    memory: Memory,
    foul: Option<Foul>,
    refusal: Option<Why>,
    /// Whether the present connection has brought the log and the company.
    is_current: bool,
    /// When the request that is awaited was sent, and when the position last changed.
    sent: Option<Instant>,
    turned: Instant,
}

impl Follower {
    pub(crate) fn new(
        code: Code,
        way: Way,
        memory: Memory,
        secret: Secret,
        nonce: Digest,
    ) -> Follower {
        Follower {
            code,
            way,
            secret,
            nonce,
            memory,
            table: None,
            last: None,
            chair: None,
            company: Vec::new(),
            foul: None,
            refusal: None,
            is_current: false,
            sent: None,
            turned: Instant::now(),
        }
    }

    /// The table's name.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The table as far as its log has been checked, once it is known who is at it.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| !self.company.is_empty())
    }

    /// The player's chair. A spectator has none.
    pub fn chair(&self) -> Option<usize> {
        self.chair
    }

    /// Who has each chair.
    pub fn company(&self) -> &[Option<Sitter>] {
        &self.company
    }

    /// What to store.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// What the server has been caught at.
    pub fn foul(&self) -> Option<Foul> {
        self.foul
    }

    /// Why the server has not let the player come to the table.
    pub fn refusal(&self) -> Option<Why> {
        self.refusal
    }

    /// Whether a deed is still on its way.
    pub fn is_sending(&self) -> bool {
        !self.memory.unsent.is_empty()
    }

    /// The game's actions, with the player's own that are still on their way.
    pub fn line(&self) -> Vec<Action> {
        let Some(game) = self.table.as_ref().map(Table::game) else {
            return Vec::new();
        };
        let mut line: Vec<_> = game.line().iter().map(Step::action).copied().collect();
        for unsent in &self.memory.unsent {
            line.extend(match &unsent.deed {
                _ if unsent.ply != line.len() => None,
                Deed::Play(token) => game.position().parse_action(token).ok(),
                Deed::Roll(_) => Some(backgammon::Action::Roll.into()).filter(|it| {
                    unsent.ply > game.ply()
                        || self
                            .chair
                            .zip(self.table())
                            .is_some_and(|(chair, table)| table.check(chair, it).is_ok())
                }),
                _ => None,
            });
        }
        line
    }

    /// Plays an action at the end of the [line](Follower::line).
    pub fn play(&mut self, action: Action) {
        match Kind::of(&action) {
            // A link leaves only once the replay has got to the roll, so not behind another turn.
            Kind::PickUp if self.memory.unsent.iter().any(|it| it.deed.is_turn()) => {}
            Kind::PickUp => {
                let table = self.table().zip(self.chair);
                let is_due =
                    table.is_some_and(|(table, chair)| table.check(chair, &action).is_ok());
                self.next_link()
                    .filter(|_| is_due)
                    .into_iter()
                    .for_each(|it| self.act(it));
            }
            _ => self.act(Deed::Play(action.to_string())),
        }
    }

    /// Does anything else. It is sent until the log has it, or it is too late.
    pub fn act(&mut self, deed: Deed) {
        let is_waiting = self.memory.unsent.iter().any(|it| it.deed == deed);
        let Some(table) = self
            .table()
            .filter(|_| self.chair.is_some() && self.foul.is_none() && !is_waiting)
        else {
            return;
        };
        let unsent = Unsent {
            deed,
            ply: self.line().len(),
            after: (!self.is_sending()).then(|| table.length()),
            thought: self
                .turned
                .elapsed()
                .as_millis()
                .try_into()
                .unwrap_or(u32::MAX),
        };
        self.memory.unsent.push_back(unsent);
    }

    fn chains(&self, nonce: Digest) -> Option<Chains> {
        let server = self.table()?.dice()?.commitments().next()?;
        Some(self.secret.chains(self.code, self.chair?, nonce, server))
    }

    fn next_link(&self) -> Option<Deed> {
        let (table, chair) = self.table().zip(self.chair)?;
        let chains = self.chains(table.commitment_of(chair)?.0)?;
        Some(Deed::Roll(chains.release(table.dice()?.released(chair))))
    }

    /// What needs no decision: the commitment, and the link for dice that fall by themselves.
    fn routine(&self) -> Option<Deed> {
        let (table, chair) = self.table().zip(self.chair)?;
        if table.owes_commitment(chair) {
            let commitment = self.chains(self.nonce)?.commitment();
            return Some(Deed::Commit {
                nonce: self.nonce,
                commitment,
            });
        }
        table.owes_roll(chair).then(|| self.next_link())?
    }

    pub(crate) fn reconnect(&mut self) {
        (self.is_current, self.sent) = (false, None);
    }

    /// What to send now.
    pub(crate) fn request(&mut self) -> Option<Request> {
        if self.foul.is_some()
            || self.refusal.is_some()
            || self.sent.is_some_and(|it| it.elapsed() < REPEAT)
        {
            return None;
        }
        let table = self.code;
        let request = match &self.way {
            _ if self.is_current => {
                self.routine()
                    .filter(|_| !self.is_sending())
                    .into_iter()
                    .for_each(|it| self.act(it));
                let Unsent {
                    deed,
                    after,
                    thought,
                    ..
                } = self.memory.unsent.front()?.clone();
                Request::Act {
                    table,
                    after: after?,
                    deed,
                    thought: Some(thought),
                }
            }
            Way::Open(terms, chair) => Request::Open {
                table,
                terms: terms.clone(),
                chair: *chair,
            },
            // The last entry comes again, to show that the log is the same.
            way => Request::Follow {
                table,
                from: self.length().saturating_sub(1),
                sit: matches!(way, Way::Sit),
            },
        };
        self.sent = Some(Instant::now());
        Some(request)
    }

    fn length(&self) -> u32 {
        self.table.as_ref().map_or(0, Table::length)
    }

    /// The server has refused a deed that followed so many entries, or else the coming itself.
    pub(crate) fn be_refused(&mut self, why: Why, after: Option<u32>, news: &mut Vec<News>) {
        let first = self.memory.unsent.front().and_then(|it| it.after);
        match after {
            // The entry that makes it stale may still be on its way.
            _ if why.is_passing() || why == Why::Stale => return,
            None => self.refusal = Some(why),
            Some(_) if after == first => self.memory.unsent.clear(),
            Some(_) => return,
        }
        news.push(News::Refused(why));
    }
}
