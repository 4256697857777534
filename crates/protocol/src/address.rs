//! Where a server is, and the links that lead to its tables.

use std::fmt;
use std::net::Ipv4Addr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BadCode, Code};

/// The address of a server's site, such as `https://club.example/games`.
///
/// A token follows from it, so all the ways of typing one address read as the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Address {
    origin: String,
    path: String,
}

/// The text is not a server's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address is like https://club.example or 192.168.1.20:7878")]
pub struct BadAddress;

impl Address {
    /// The scheme, the host and any port.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The URL of its WebSocket.
    pub fn socket(&self) -> String {
        format!("ws{}{}/socket", &self.origin["http".len()..], self.path)
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        let text = text.split(['#', '?']).next().unwrap_or_default().trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let host = host.to_ascii_lowercase();
        let (name, port) = match host.rsplit_once(':').filter(|it| !it.1.ends_with(']')) {
            Some((name, port)) => (name, Some(port.parse::<u16>().map_err(|_| BadAddress)?)),
            None => (host.as_str(), None),
        };
        let is_made_of = |text: &str, signs: &str| {
            (text.chars()).all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
        };
        let signs = if name.starts_with('[') { "[:]" } else { ".-_" };
        if name.is_empty()
            || text.len() > 200
            || !is_made_of(name, signs)
            || !is_made_of(path, "/.-_~%")
        {
            return Err(BadAddress);
        }
        // A machine on a club's own network has no certificate.
        let is_near = port.is_some_and(|it| it != 443)
            || !name.contains('.')
            || name.ends_with(".local")
            || name.parse::<Ipv4Addr>().is_ok();
        let (scheme, usual) = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => ("http", 80),
            "" if is_near => ("http", 80),
            "https" | "wss" | "" => ("https", 443),
            _ => return Err(BadAddress),
        };
        let port = port.filter(|&it| it != usual).map(|it| format!(":{it}"));
        Ok(Address {
            origin: format!("{scheme}://{name}{}", port.unwrap_or_default()),
            path: path
                .trim_end_matches("/index.html")
                .trim_end_matches('/')
                .to_owned(),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

impl From<Address> for String {
    fn from(address: Address) -> String {
        address.to_string()
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Address, BadAddress> {
        text.parse()
    }
}

/// A table, as a link or a bare code names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Its server, if that was said.
    pub server: Option<Address>,
    /// The table.
    pub table: Code,
}

impl Invitation {
    /// Whether a text is meant as a link to a table, sound or not.
    pub fn is_in(text: &str) -> bool {
        text.len() < 1000 && text.contains("#table=")
    }

    /// The link to a table: on its server's own site, or else on a page that is hosted elsewhere.
    pub fn link(server: &Address, table: Code, page: Option<&str>) -> String {
        match page.filter(|page| page.parse().as_ref() != Ok(server)) {
            Some(page) => format!("{page}#table={table}&server={server}"),
            None => format!("{server}/#table={table}"),
        }
    }
}

/// The link may stand in a sentence, as a chat passes it on. Japanese puts no space around it.
impl FromStr for Invitation {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Invitation, BadCode> {
        let mut words = text.split(|it: char| !it.is_ascii_graphic() || "<>()\"'`*|".contains(it));
        let Some((page, rest)) = words.find_map(|word| word.split_once("#table=")) else {
            return Ok(Invitation {
                server: None,
                table: text.parse()?,
            });
        };
        let start = ["http://", "https://"].iter().find_map(|it| page.find(it));
        let server = match rest.split_once("server=") {
            Some((_, server)) => Some(server.trim_end_matches(['.', ',', '!', ':', ';'])),
            None => Some(&page[start.unwrap_or(0)..]).filter(|it| !it.is_empty()),
        };
        let mut code = rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
        Ok(Invitation {
            // A damaged link must not lead to the reader's own server instead.
            server: server.map(str::parse).transpose().map_err(|_| BadCode)?,
            table: code.next().unwrap_or_default().parse()?,
        })
    }
}
