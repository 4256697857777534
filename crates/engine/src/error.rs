//! Why the engine gave no answer.

use serde::{Deserialize, Serialize};

use crate::Weights;

/// Why the engine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EngineError {
    /// The search was cancelled through its [`Stop`](crate::Stop).
    #[error("the search was stopped")]
    Stopped,
    /// The search needs weights that have not been loaded.
    #[error("this level needs {0}, which has not been loaded")]
    MissingWeights(Weights),
    /// The bytes are not such weights.
    #[error("{weights} is damaged: {reason}")]
    BadWeights {
        /// Which weights they were meant to be.
        weights: Weights,
        /// What is wrong with them.
        reason: String,
    },
    /// The bytes are not Reversi's opening book.
    #[error("line {line} of the opening book is damaged, or of another format")]
    BadBook {
        /// The first bad line, counted from 1.
        line: usize,
    },
    /// Play is over, or the dice are to fall.
    #[error("nobody is to move: the game is over, or the dice have yet to fall")]
    NobodyToMove,
}
