//! Codes that people read aloud and type, in Crockford's base 32.

use std::fmt;
use std::str::FromStr;

use base32::Alphabet::Crockford;
use serde::{Deserialize, Serialize};

use crate::Digest;

/// The name of a table, such as `K7QM-2XWD`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; 5]);

/// The text is not a table's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table's code has eight letters and digits, such as K7QM-2XWD")]
pub struct BadCode;

/// Bytes in groups of four letters.
pub(crate) fn spell(bytes: &[u8]) -> String {
    let letters = base32::encode(Crockford, bytes);
    let groups: Vec<_> = letters
        .as_bytes()
        .chunks(4)
        .map(String::from_utf8_lossy)
        .collect();
    groups.join("-")
}

/// So many bytes, in any case and with any spaces, dashes or quotes.
pub(crate) fn read<const BYTES: usize>(text: &str) -> Option<[u8; BYTES]> {
    let letters: String = text.chars().filter(|it| it.is_alphanumeric()).collect();
    let bytes = base32::decode(Crockford, &letters)?.try_into().ok();
    bytes.filter(|_| letters.len() == (8 * BYTES).div_ceil(5))
}

impl From<Digest> for Code {
    fn from(digest: Digest) -> Code {
        Code(std::array::from_fn(|at| digest.0[at]))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spell(&self.0))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Code, BadCode> {
        read(text).map(Code).ok_or(BadCode)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Code, BadCode> {
        text.parse()
    }
}
