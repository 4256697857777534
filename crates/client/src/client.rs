//! One player at one server.

use tabuleiro_protocol::{
    Address, Code, Deed, Digest, Hello, Listed, Offer, Person, Ranked, Reply, Request, Secret,
    VERSION, Why, tidy_name,
};

use crate::line::Line;
use crate::{Follower, Foul, Memory, Status, Way};

/// Who plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    /// What the token and the dice follow from.
    pub secret: Secret,
    /// Empty for a guest.
    pub name: String,
    /// Whether a program plays.
    pub computer: bool,
}

/// What a [poll](Client::poll) has brought, besides changes that the table shows.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// The server has said welcome, with what it knows of the account.
    Connected(Option<Person>),
    /// A player has just done something.
    Did {
        /// Who.
        chair: usize,
        /// What.
        deed: Deed,
        /// The offer that was open until then, and whose it was.
        offer: Option<(Offer, usize)>,
    },
    /// The free chairs in the lobby.
    Lobby(Vec<Listed>),
    /// The player's games.
    Games(Vec<Listed>),
    /// A game's ranking.
    Ranking(String, Vec<Ranked>),
    /// The server has said no.
    Refused(Why),
    /// It has been caught cheating.
    Caught(Foul),
}

/// A connection, and the table that is followed over it.
pub struct Client {
    server: Address,
    account: Account,
    line: Line,
    follower: Option<Follower>,
    entropy: Digest,
}

impl Client {
    /// It connects at the first poll. Nobody may be able to guess the entropy.
    pub fn new(server: Address, account: Account, entropy: [u8; 32]) -> Client {
        let hello = Hello {
            protocol: VERSION,
            token: account.secret.token(&server),
            name: tidy_name(&account.name),
            computer: account.computer,
        };
        Client {
            line: Line::new(server.socket(), hello),
            server,
            account,
            follower: None,
            entropy: Digest(entropy),
        }
    }

    /// Where it connects.
    pub fn server(&self) -> &Address {
        &self.server
    }

    /// As whom.
    pub fn account(&self) -> &Account {
        &self.account
    }

    /// How that is going.
    pub fn status(&self) -> &Status {
        &self.line.status
    }

    /// The server's clock.
    pub fn now(&self) -> u64 {
        self.line.now()
    }

    fn draw(&mut self) -> Digest {
        self.entropy = Digest::of(self.entropy);
        Digest::of(format_args!("drawn:{}", self.entropy))
    }

    /// A code for a table that is yet to be opened.
    pub fn new_code(&mut self) -> Code {
        self.draw().into()
    }

    /// Goes to a table, and leaves any other.
    pub fn follow(&mut self, table: Code, way: Way, memory: Memory) {
        self.follower = Some(Follower::new(
            table,
            way,
            memory,
            self.account.secret,
            self.draw(),
        ));
    }

    /// Leaves the table. The chair stays the player's.
    pub fn leave(&mut self) {
        if self.follower.take().is_some() {
            self.ask(&Request::Leave);
        }
    }

    /// The table that is followed.
    pub fn follower(&self) -> Option<&Follower> {
        self.follower.as_ref()
    }

    /// The same, to act at it.
    pub fn follower_mut(&mut self) -> Option<&mut Follower> {
        self.follower.as_mut()
    }

    /// Sends a request once, if there is a connection.
    pub fn ask(&mut self, request: &Request) {
        if self.line.status == Status::Connected {
            self.line.send(request);
        }
    }

    /// Takes in what has come, and sends what is due.
    pub fn poll(&mut self) -> Vec<News> {
        // A server that never stops talking must not stop the caller.
        const MOST: usize = 500;
        let mut news = Vec::new();
        for _ in 0..MOST {
            let Some(reply) = self.line.poll() else { break };
            self.hear(reply, &mut news);
        }
        if self.line.status == Status::Connected
            && let Some(request) = self.follower.as_mut().and_then(Follower::request)
        {
            self.line.send(&request);
        }
        news
    }

    fn hear(&mut self, reply: Reply, news: &mut Vec<News>) {
        let code = self.follower.as_ref().map(Follower::code);
        match (reply, &mut self.follower) {
            (Reply::Welcome(person), follower) => {
                follower.iter_mut().for_each(Follower::reconnect);
                news.push(News::Connected(person));
            }
            (Reply::Lobby(tables), _) => news.push(News::Lobby(tables)),
            (Reply::Games(tables), _) => news.push(News::Games(tables)),
            (Reply::Ranking { game, rows }, _) => news.push(News::Ranking(game, rows)),
            (
                Reply::Refused {
                    why, table: None, ..
                },
                _,
            ) => news.push(News::Refused(why)),
            (
                Reply::Refused {
                    why, table, after, ..
                },
                Some(it),
            ) if table == code => it.be_refused(why, after, news),
            (
                Reply::Log {
                    table,
                    from,
                    entries,
                    ..
                },
                Some(it),
            ) if Some(table) == code => it.read(from, entries, news),
            (Reply::Company { table, you, chairs }, Some(it)) if Some(table) == code => {
                it.meet(you, chairs, news)
            }
            _ => {}
        }
    }
}
