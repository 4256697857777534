//! SHA-256, always of a text, so that `sha256sum` can repeat every step.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// 32 bytes, written as 64 lower-case hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest(#[serde(with = "hex::serde")] pub [u8; 32]);

impl Digest {
    /// The hash of a text.
    pub fn of(text: impl fmt::Display) -> Digest {
        Digest(Sha256::digest(text.to_string()).into())
    }

    /// This, its hash, the hash of that, and so on.
    pub(crate) fn chain(self) -> impl Iterator<Item = Digest> {
        std::iter::successors(Some(self), |last| Some(Digest::of(last)))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Only its start, since a token is a digest too.
impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}…", hex::encode(&self.0[..3]))
    }
}
