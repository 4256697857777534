//! A place of either board, as a screen reader says it.

use bevy::prelude::*;

use crate::base::{Phrase, Words, phrase};
use crate::play::{Marks, Spot};
use crate::ui::reader::Place;

/// Its game then says what is typed for it, and where it is.
pub(super) fn describe(
    words: &Words,
    title: Phrase,
    content: Phrase,
    is_playable: bool,
    marks: &Marks,
    spot: Option<Spot>,
) -> Place {
    let mut text = phrase!("reader-place", place = title, content = content);
    if is_playable {
        text = phrase!("reader-playable", place = text);
    }
    if marks.spots.iter().any(|it| Some(it.0) == spot) {
        text = phrase!("reader-marked", place = text);
    }
    Place {
        name: String::new(),
        text: words.say(&text),
        is_playable,
        has_cursor: false,
        at: Vec3::ZERO,
    }
}
