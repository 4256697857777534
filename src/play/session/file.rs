//! A session as its file has it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabuleiro_referee::{DiceNote, Papers, Standing, Timesheet};
use tabuleiro_rules::Record;

use super::notes::Notes;
use super::{Note, Player, Session};
use crate::base::Stored;

impl Stored for Session {
    const FORMAT: &'static str = "tabuleiro-save";

    fn holds_newer(file: &Value) -> bool {
        file["record"]["version"].as_u64() > Some(Record::VERSION)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    id: u64,
    started: u64,
    players: Vec<Player>,
    seed: u32,
    undos: u32,
    hints: u32,
    #[serde(default)]
    dealt: usize,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    notes: Notes,
    record: Record,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    browsing: bool,
}

impl Note for DiceNote {
    const NAME: &'static str = "dice";
}

impl Note for Timesheet {
    const NAME: &'static str = "clocks";
}

/// It is kept so that a list need not play the game through.
impl Note for Standing {
    const NAME: &'static str = "standing";
}

impl From<File> for Session {
    fn from(mut file: File) -> Session {
        let papers = Papers {
            record: file.record,
            seed: file.seed,
            dice: file.notes.take().unwrap_or_default(),
            clocks: file.notes.take(),
        };
        Session {
            id: file.id,
            started: file.started,
            players: file.players,
            undos: file.undos,
            hints: file.hints,
            dealt: file.dealt,
            notes: file.notes,
            referee: papers.into(),
            viewpoint: None,
            browsing: file.browsing,
            revision: 0,
        }
    }
}

impl From<Session> for File {
    fn from(mut session: Session) -> File {
        let papers = session.referee.papers().clone();
        if papers.dice != DiceNote::default() {
            session.notes.set(papers.dice);
        }
        if let Some(clocks) = papers.clocks {
            session.notes.set(clocks);
        }
        File {
            id: session.id,
            started: session.started,
            players: session.players,
            seed: papers.seed,
            undos: session.undos,
            hints: session.hints,
            dealt: session.dealt,
            notes: session.notes,
            record: papers.record,
            browsing: session.browsing,
        }
    }
}
