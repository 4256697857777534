//! A game that a server referees. The session is then a copy, which `play::connection` keeps true.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_client::Memory;
use tabuleiro_protocol::{Address, Code, Ending};
use tabuleiro_referee::Standing;
use tabuleiro_rules::{Rules, Side};

use super::{Note, Session};

/// The table that a session shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Afar {
    pub server: Address,
    pub table: Code,
    /// Whose account is at it.
    pub profile: String,
    pub ending: Option<Ending>,
    pub memory: Memory,
    /// Whether moves can be made. After a restart, that waits for the server's word.
    #[serde(skip)]
    pub is_on: bool,
}

impl Note for Afar {
    const NAME: &'static str = "afar";
}

impl Session {
    pub(crate) fn afar(&self) -> Option<&Afar> {
        self.notes.get()
    }

    pub(crate) fn is_afar(&self) -> bool {
        self.afar().is_some()
    }

    /// What has ended it, if it is over and the position does not say so.
    pub(crate) fn called_off(&self) -> Option<Ending> {
        self.afar()?
            .ending
            .filter(|it| matches!(it, Ending::Agreed | Ending::Aborted))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.referee.is_finished() || self.called_off().is_some()
    }

    /// Whether play is over at the cursor.
    pub(crate) fn is_over(&self) -> bool {
        self.position().outcome().is_some() || self.called_off().is_some() && !self.is_browsing()
    }

    /// Whether hints, the tutor and analysis may be used.
    pub(crate) fn allows_help(&self) -> bool {
        !self.is_afar() || self.is_finished()
    }

    pub(crate) fn standing(&self) -> Standing {
        Standing {
            over: self.is_finished(),
            ..Standing::of(self.game())
        }
    }

    /// The side whose running out of time is what led to a ply.
    pub(crate) fn ran_out(&self, ply: usize) -> Option<Side> {
        match self.afar().and_then(|it| it.ending) {
            Some(Ending::Time(side)) => {
                (ply == self.game().line().len() && self.is_finished()).then_some(side)
            }
            _ => self.referee.ran_out(ply),
        }
    }
}

/// The run condition for [`Session::is_afar`].
pub(crate) fn is_afar(session: Res<Session>) -> bool {
    session.is_afar()
}

/// The run condition for [`Session::allows_help`].
pub(crate) fn allows_help(session: Res<Session>) -> bool {
    session.allows_help()
}
