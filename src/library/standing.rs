//! How a game stands, kept in its file so that a list need not play it through.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabuleiro_rules::{Ending, Game, Rules, Side};

use crate::session::{Note, Session};
use crate::storage::{Reader, Stored};

/// How a game stands at the end of its current line.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Standing {
    pub over: bool,
    pub winner: Option<Side>,
    /// The final count, or the points of a match so far; the first side's first.
    pub score: Option<[u32; 2]>,
}

impl Note for Standing {
    const NAME: &'static str = "standing";
}

impl Standing {
    pub fn of(game: &Game) -> Standing {
        let end = game.position_at(usize::MAX);
        let score = match end.outcome() {
            // After a resignation the count of discs says nothing of who won.
            Some(outcome) if outcome.ending == Ending::Resigned && end.as_disc().is_some() => None,
            Some(outcome) => Some(outcome.score),
            None => end
                .as_backgammon()
                .map(|position| position.points())
                .filter(|&points| points != [0; 2]),
        };
        Standing {
            over: end.outcome().is_some(),
            winner: end.outcome().and_then(|outcome| outcome.winner),
            score,
        }
    }

    /// A stored game's standing, with a session that may lack the moves.
    pub fn read(reader: &Reader, id: u64) -> Option<(Standing, Session)> {
        let Unplayed(mut file) = reader.read(&Session::key(id))?;
        let noted = Standing::deserialize(&file["notes"][Standing::NAME]).ok();
        if noted.is_some() {
            let record = file.get_mut("record")?.as_object_mut()?;
            record.retain(|field, _| field != "branches" && field != "ply");
            record.insert("moves".to_owned(), Value::Array(Vec::new()));
        }
        let session = Session::deserialize(file).ok()?;
        Some((
            noted.unwrap_or_else(|| Standing::of(session.game())),
            session,
        ))
    }
}

/// A save whose moves have not been checked.
#[derive(Serialize, Deserialize)]
struct Unplayed(Value);

impl Stored for Unplayed {
    const FORMAT: &'static str = Session::FORMAT;
    const VERSION: u64 = Session::VERSION;
}
