//! The trained files that the stronger levels need.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One file of trained weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weights {
    /// Reversi's pattern evaluation.
    Reversi,
    /// Backgammon's networks.
    Backgammon,
}

impl Weights {
    /// Every file.
    pub const ALL: [Weights; 2] = [Weights::Reversi, Weights::Backgammon];

    /// The file's name in `assets/weights/`.
    pub const fn file_name(self) -> &'static str {
        match self {
            Weights::Reversi => "reversi.bin",
            Weights::Backgammon => "backgammon.bin",
        }
    }

    #[cfg(feature = "embedded-weights")]
    pub(crate) fn embedded(self) -> &'static [u8] {
        match self {
            Weights::Reversi => crate::reversi::EMBEDDED_WEIGHTS,
            Weights::Backgammon => crate::backgammon::EMBEDDED_WEIGHTS,
        }
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file_name())
    }
}
