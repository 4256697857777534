//! A table's log, its dice, and the texts that people type.

mod dice;
mod table;
mod texts;

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use tabuleiro_protocol::{Chains, Code, Deed, Digest, Entry, Event, Fault, Table, Terms};
use tabuleiro_referee::Kind;
use tabuleiro_rules::Rules;

/// A server and all of its players, with no network between them.
#[derive(Clone)]
struct Room {
    table: Table,
    log: Vec<Entry>,
    now: u64,
}

/// The server's are party 9's.
fn chains(party: usize) -> Chains {
    Chains(Digest::of(party))
}

fn code() -> Code {
    "K7QM-2XWD".parse().unwrap()
}

fn terms(game: &str) -> Terms {
    game.parse::<tabuleiro_rules::Setup>().unwrap().into()
}

impl Room {
    /// With only the host.
    fn open(terms: Terms) -> Room {
        let event = Event::Opened {
            terms: terms.into(),
            date: 0,
            commitment: chains(9).commitment(),
        };
        let entry = Entry { at: 0, event };
        let mut room = Room {
            table: Table::open(code(), &entry).unwrap(),
            log: vec![entry],
            now: 0,
        };
        room.add(Event::Sat(0)).unwrap();
        room
    }

    fn full(terms: Terms) -> Room {
        let mut room = Room::open(terms);
        while let Some(chair) = room.table.free_chair() {
            room.add(Event::Sat(chair)).unwrap();
        }
        for chair in (0..4)
            .filter(|&it| room.table.owes_commitment(it))
            .collect::<Vec<_>>()
        {
            let commit = Deed::Commit {
                nonce: Digest::of(""),
                commitment: chains(chair).commitment(),
            };
            room.act(chair, commit).unwrap();
        }
        room
    }

    fn add(&mut self, event: Event) -> Result<(), Fault> {
        let entry = Entry {
            at: self.now,
            event,
        };
        self.table.apply(&entry)?;
        self.log.push(entry);
        self.wait(0);
        Ok(())
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now += milliseconds;
        if let Some(event) = self.table.owed(chains(9), self.now) {
            self.add(event).unwrap();
        }
    }

    fn act(&mut self, chair: usize, deed: Deed) -> Result<(), Fault> {
        self.add(Event::Did {
            chair,
            deed,
            lag: 0,
        })
    }

    fn play(&mut self, moves: &str) {
        for token in moves.split_whitespace() {
            self.act(self.table.waits_for()[0], Deed::Play(token.into()))
                .unwrap();
        }
    }

    fn link(&self, chair: usize) -> Deed {
        Deed::Roll(chains(chair).release(self.table.dice().map_or(0, |it| it.released(chair))))
    }

    /// Any legal turn, but no double, so that games are long.
    fn step(&mut self, rng: &mut ChaCha12Rng) {
        let chair = self.table.waits_for()[0];
        let mut legal = self.table.game().position().legal_actions();
        legal.retain(|it| it.to_string() != "double");
        let action = legal.choose(rng).unwrap();
        let deed = match Kind::of(action) {
            Kind::Roll | Kind::PickUp => self.link(chair),
            _ => Deed::Play(action.to_string()),
        };
        self.act(chair, deed).unwrap();
    }
}
