//! What is wrong with some JSON, in the player's language.

use crate::base::{Phrase, phrase};

pub(super) fn why_no_json(error: &serde_json::Error) -> Phrase {
    if error.is_eof() {
        phrase!("damage-cut-short")
    } else if error.is_syntax() {
        phrase!("damage-on-line", line = error.line())
    } else {
        why_malformed(&error.to_string())
    }
}

/// Serde and the rules explain in English, but quote the field or the value that is at fault.
pub(crate) fn why_malformed(explanation: &str) -> Phrase {
    // What follows is a list of what would have been right.
    let fault = explanation.split(", expected").next().unwrap_or_default();
    let quoted = fault.split(['`', '"']).nth(1);
    match quoted.map(|word| word.chars().take(40).collect::<String>()) {
        Some(word) if fault.starts_with("missing field") => phrase!("damage-missing", word = word),
        Some(word) => phrase!("damage-at", word = word),
        None => phrase!("damage-unknown"),
    }
}
