//! An analysis with tokens for its actions, so that it can be sent or stored.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Action, Position};

use crate::Ranked;
use crate::backgammon::{Analysis, CubeAction, Prospects};

/// An [`Analysis`] as text.
#[derive(Debug, Serialize, Deserialize)]
pub struct Written {
    ranking: Vec<Entry>,
    prospects: Vec<Prospects>,
    cube: Option<CubeAction>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    action: String,
    value: f32,
    exact: bool,
    line: Vec<String>,
    depth: u32,
    booked: bool,
}

impl From<Analysis> for Written {
    fn from(analysis: Analysis) -> Written {
        let entry = |it: &Ranked| Entry {
            action: it.action.to_string(),
            value: it.value,
            exact: it.exact,
            line: it.line.iter().map(Action::to_string).collect(),
            depth: it.depth,
            booked: it.booked,
        };
        Written {
            ranking: analysis.ranking.iter().map(entry).collect(),
            prospects: analysis.prospects,
            cube: analysis.cube,
        }
    }
}

impl Written {
    /// The analysis, unless it is of another family of games than this position.
    pub fn read(&self, position: &Position) -> Option<Analysis> {
        let action = |token: &String| position.parse_action(token).ok();
        let ranked = |it: &Entry| {
            Some(Ranked {
                action: action(&it.action)?,
                value: it.value,
                exact: it.exact,
                line: it.line.iter().map(action).collect::<Option<_>>()?,
                depth: it.depth,
                booked: it.booked,
            })
        };
        Some(Analysis {
            ranking: self.ranking.iter().map(ranked).collect::<Option<_>>()?,
            prospects: self.prospects.clone(),
            cube: self.cube,
        })
    }
}
