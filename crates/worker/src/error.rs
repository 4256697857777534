//! Why a job gave no answer.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use tabuleiro_dice::ThrowError;
use tabuleiro_engine::EngineError;

/// Why a job gave no answer. The worker takes further jobs after any of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum JobError {
    /// The thread or web worker could not be started, or died in the job.
    #[error("the worker failed: {0}")]
    Worker(String),
    /// The trained weights or the opening book could not be fetched, or came damaged.
    #[error("the weights could not be fetched: {0}")]
    Weights(String),
    /// The job is to be sent again with Reversi's opening book. This stays inside a web worker.
    #[doc(hidden)]
    #[error("the opening book has not been loaded")]
    MissingBook,
    /// The engine refused.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The dice cannot be thrown that way.
    #[error(transparent)]
    Throw(#[from] ThrowError),
    /// The job or its answer could not be read.
    #[error("the worker and the game do not understand each other: {0}")]
    Garbled(String),
}

impl JobError {
    pub(crate) fn garbled(cause: impl Display) -> JobError {
        JobError::Garbled(cause.to_string())
    }
}
