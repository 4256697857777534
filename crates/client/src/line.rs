//! A connection that comes back by itself.

use std::time::Duration;

use tabuleiro_protocol::{Hello, Reply, Request, Why};
use web_time::Instant;

use crate::socket::Socket;

const PING: Duration = Duration::from_millis(2500);
/// With the wait for the next ping, that is nine seconds of silence.
const ANSWER: Duration = Duration::from_millis(6500);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LAST_RETRY: Duration = Duration::from_secs(2);

/// How the connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The first try is under way.
    Connecting,
    /// The server has said welcome.
    Connected,
    /// It keeps trying. With the system's reason, where there is one.
    Lost(String),
    /// The server has turned it away.
    Refused(Why),
}

pub(crate) struct Line {
    url: String,
    pub hello: Hello,
    pub status: Status,
    socket: Option<Socket>,
    /// When to ping, or to connect again.
    next: Instant,
    retry: Duration,
    /// Since when an answer is awaited.
    asked: Option<Instant>,
    /// What the server's clock said, and when that was heard.
    clock: (u64, Instant),
}

impl Line {
    pub(crate) fn new(url: String, hello: Hello) -> Line {
        let now = Instant::now();
        Line {
            url,
            hello,
            status: Status::Connecting,
            socket: None,
            next: now,
            retry: FIRST_RETRY,
            asked: None,
            clock: (0, now),
        }
    }

    /// The server's clock, as well as it is known.
    pub(crate) fn now(&self) -> u64 {
        self.clock
            .0
            .saturating_add(self.clock.1.elapsed().as_millis() as u64)
    }

    /// It is lost if there is no connection.
    pub(crate) fn send(&mut self, request: &Request) {
        if let (Some(socket), Ok(text)) = (&mut self.socket, serde_json::to_string(request)) {
            socket.send(text);
        }
    }

    /// The next message, if one has come. A welcome means that the connection is a new one.
    pub(crate) fn poll(&mut self) -> Option<Reply> {
        let now = Instant::now();
        match self.socket.as_mut().map(Socket::receive) {
            Some(Ok(Some(text))) => match serde_json::from_str(&text) {
                Ok(reply) => return Some(self.hear(reply)),
                Err(error) => self.hang_up(format!("the answer cannot be read: {error}")),
            },
            Some(Err(reason)) => self.hang_up(reason),
            Some(Ok(None)) if self.asked.is_some_and(|it| now > it + ANSWER) => {
                self.hang_up("no answer".to_owned())
            }
            _ if now < self.next
                || matches!(self.status, Status::Refused(why) if why.is_final()) => {}
            Some(Ok(None)) => self.ask(&Request::Ping),
            None => {
                self.socket = Some(Socket::open(self.url.clone()));
                self.ask(&Request::Hello(self.hello.clone()));
            }
        }
        None
    }

    fn ask(&mut self, request: &Request) {
        self.send(request);
        self.asked.get_or_insert_with(Instant::now);
        self.next = Instant::now() + PING;
    }

    fn hear(&mut self, reply: Reply) -> Reply {
        self.asked = None;
        match reply {
            Reply::Welcome(_) => (self.status, self.retry) = (Status::Connected, FIRST_RETRY),
            Reply::Pong(now) | Reply::Log { now, .. } => self.clock = (now, Instant::now()),
            Reply::Refused { why, .. } if why.is_final() || self.status != Status::Connected => {
                self.hang_up(String::new());
                self.status = Status::Refused(why);
            }
            _ => {}
        }
        reply
    }

    pub(crate) fn hang_up(&mut self, reason: String) {
        (self.socket, self.asked, self.status) = (None, None, Status::Lost(reason));
        // The token spreads out the clients of a server that has just come back.
        self.next = Instant::now()
            + self
                .retry
                .mul_f32(0.5 + f32::from(self.hello.token.0[0]) / 512.0);
        self.retry = LAST_RETRY.min(2 * self.retry);
    }
}
