//! The `format` and `version` fields that every stored file begins with.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tabuleiro_phrases::why_malformed;

use crate::base::{Phrase, phrase};

/// Something that is kept as a JSON object.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The name in the file's `format` field.
    const FORMAT: &'static str;
    /// The version that is written. Raise it when an older program would misread the file or lose
    /// a part of it, and go on reading the earlier ones.
    const VERSION: u64 = 1;

    fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Envelope<'a, T> {
            format: &'static str,
            version: u64,
            #[serde(flatten)]
            content: &'a T,
        }
        let envelope = Envelope {
            format: Self::FORMAT,
            version: Self::VERSION,
            content: self,
        };
        serde_json::to_string(&envelope).expect("stored types are objects with text for keys")
    }

    fn from_json(text: &str) -> Result<Self, Unreadable> {
        let damaged = |error| Unreadable::Damaged(why_no_json(&error));
        let value: Value = serde_json::from_str(text).map_err(damaged)?;
        let mislabelled = |field: &str| {
            let id = if value[field].is_null() {
                "damage-missing"
            } else {
                "damage-at"
            };
            Err(Unreadable::Damaged(phrase!(id, word = field)))
        };
        match value["version"].as_u64() {
            _ if value["format"] != Self::FORMAT => mislabelled("format"),
            Some(version) if version > Self::VERSION || Self::holds_newer(&value) => {
                Err(Unreadable::Newer)
            }
            Some(1..) => Self::deserialize(value).map_err(damaged),
            _ => mislabelled("version"),
        }
    }

    /// Reads a file in any encoding, since an editor may have saved it since. A browser's storage
    /// holds only text.
    fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        match cfg!(target_arch = "wasm32") {
            true => Self::from_json(&String::from_utf8_lossy(bytes)),
            false => Self::from_json(&tabuleiro_rules::formats::decode(bytes)),
        }
    }

    /// Whether a part with a version of its own is too new.
    fn holds_newer(_file: &Value) -> bool {
        false
    }
}

/// Why a stored file cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unreadable {
    Damaged(Phrase),
    Newer,
}

fn why_no_json(error: &serde_json::Error) -> Phrase {
    if error.is_eof() {
        phrase!("damage-cut-short")
    } else if error.is_syntax() {
        phrase!("damage-on-line", line = error.line())
    } else {
        why_malformed(&error.to_string())
    }
}
