//! A record as JSON: the current line, then the other lines as branches.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Details, Record, RecordError, check_version};
use crate::backgammon::FairDice;
use crate::game::{NodeId, Tree, read_move};
use crate::setup::SetupText;
use crate::{Action, Game, MoveError, Position, Rules, Setup};

/// The `format` field of every record.
pub(crate) const FORMAT: &str = "tabuleiro-game";

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    format: String,
    version: u64,
    #[serde(flatten)]
    setup: SetupText,
    moves: Vec<String>,
    /// The cursor, unless it is at the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    branches: Vec<Branch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dice: Option<FairDice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chains: Option<Value>,
    #[serde(default, skip_serializing_if = "Details::is_empty")]
    details: Details,
}

#[derive(Serialize, Deserialize)]
struct Branch {
    /// The move that this line follows, counting from 1 through all moves in the order written.
    after: usize,
    moves: Vec<String>,
}

impl From<&Record> for Stored {
    fn from(record: &Record) -> Self {
        let game = &record.game;
        let mut lines = flatten(game.tree()).into_iter();
        Stored {
            format: FORMAT.to_owned(),
            version: Record::VERSION,
            setup: game.setup().clone().into(),
            moves: lines.next().map(|line| line.moves).unwrap_or_default(),
            ply: (game.ply() < game.line().len()).then_some(game.ply()),
            branches: lines.collect(),
            dice: record.dice.clone(),
            chains: record.chains.clone(),
            details: record.details.clone(),
        }
    }
}

/// Cuts a tree into lines, the current one first.
fn flatten(tree: &Tree) -> Vec<Branch> {
    let mut waiting: VecDeque<(usize, (NodeId, &Action))> =
        tree.children(Tree::ROOT).map(|edge| (0, edge)).collect();
    let (mut lines, mut written) = (Vec::new(), 0);
    while let Some((after, first)) = waiting.pop_front() {
        let mut moves = Vec::new();
        for (node, action) in std::iter::successors(Some(first), |&(node, _)| tree.preferred(node))
        {
            moves.push(action.to_string());
            written += 1;
            waiting.extend(tree.children(node).skip(1).map(|edge| (written, edge)));
        }
        lines.push(Branch { after, moves });
    }
    lines
}

/// Rebuilds a tree from its lines, checking every move.
fn grow(start: Position, lines: impl Iterator<Item = Branch>) -> Result<Tree, RecordError> {
    let mut tree = Tree::default();
    let mut reached = vec![(Tree::ROOT, start)];
    for line in lines {
        let fork = reached.get(line.after).ok_or_else(|| {
            RecordError::malformed("a branch's `after` counts past the last move")
        })?;
        let (mut node, mut position) = fork.clone();
        for token in &line.moves {
            let number = reached.len();
            let action = read_move(&position, number, token)?;
            position
                .apply(&action)
                .map_err(|reason| MoveError::illegal(number, token, reason))?;
            node = tree.add(node, &action);
            reached.push((node, position.clone()));
        }
    }
    Ok(tree)
}

impl Record {
    /// Reads a record, with an error that tells a damaged one from a newer one.
    ///
    /// # Errors
    ///
    /// The text is not a record of a version that this program knows, or its game is not legal.
    pub fn from_json(text: &str) -> Result<Record, RecordError> {
        serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}'))
            .map_err(RecordError::malformed)?
            .try_into()
    }
}

impl TryFrom<Value> for Record {
    type Error = RecordError;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        if value["format"] != FORMAT {
            return Err(RecordError::malformed(format!(
                "its `format` is not {FORMAT:?}"
            )));
        }
        // A newer version may have changed any other field.
        check_version(value["version"].as_u64())?;
        let stored = Stored::deserialize(value).map_err(RecordError::malformed)?;
        let setup = Setup::try_from(stored.setup)?;
        let current = Branch {
            after: 0,
            moves: stored.moves,
        };
        let tree = grow(
            setup.start(),
            std::iter::once(current).chain(stored.branches),
        )?;
        let mut game = Game::from_tree(setup, tree);
        let ply = stored.ply.unwrap_or(game.line().len());
        if ply > game.line().len() {
            return Err(RecordError::malformed("its `ply` lies past its last move"));
        }
        game.go_to(ply);
        Ok(Record {
            game,
            dice: stored.dice,
            chains: stored.chains,
            details: stored.details,
        })
    }
}
