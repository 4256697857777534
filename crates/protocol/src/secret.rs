//! What makes a player the same player on every server. It never reaches one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::code::{read, spell};
use crate::{Address, Chains, Code, Digest};

/// 128 random bits. It prints as its recovery code, whose last bits catch a slip in typing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(pub [u8; 16]);

/// The text is not a recovery code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSecret {
    /// It is too short or too long, or has a letter that no code has.
    #[error("an account's code has 32 letters and digits")]
    Shape,
    /// It does not add up.
    #[error("a letter of the account's code is wrong")]
    Mistyped,
}

impl Secret {
    /// What a server knows this player by. It is of no use on any other.
    pub fn token(self, server: &Address) -> Digest {
        Digest::of(format_args!("token:{self}:{}", server.origin()))
    }

    /// This player's hash chains in a chair. Any other commitment of the server's gives others.
    pub fn chains(self, table: Code, chair: usize, nonce: Digest, server: Digest) -> Chains {
        Chains(Digest::of(format_args!(
            "dice:{self}:{table}:{chair}:{nonce}:{server}"
        )))
    }

    fn checked(self) -> Vec<u8> {
        [&self.0, &Digest::of(hex::encode(self.0)).0[..4]].concat()
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(&self.checked()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl FromStr for Secret {
    type Err = BadSecret;

    fn from_str(text: &str) -> Result<Secret, BadSecret> {
        let bytes: [u8; 20] = read(text).ok_or(BadSecret::Shape)?;
        let secret = Secret(std::array::from_fn(|at| bytes[at]));
        (secret.checked() == bytes)
            .then_some(secret)
            .ok_or(BadSecret::Mistyped)
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        secret.to_string()
    }
}

impl TryFrom<String> for Secret {
    type Error = BadSecret;

    fn try_from(text: String) -> Result<Secret, BadSecret> {
        text.parse()
    }
}
