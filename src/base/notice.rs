//! What any layer has to tell the player.

use bevy::prelude::*;

use super::Phrase;

/// Something to tell the player.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub phrase: Phrase,
    pub warning: bool,
}

impl Notice {
    /// A passing remark, which the next one replaces.
    pub(crate) fn info(phrase: Phrase) -> Notice {
        Notice {
            phrase,
            warning: false,
        }
    }

    /// Something went wrong. It stays for longer.
    pub(crate) fn warning(phrase: Phrase) -> Notice {
        Notice {
            phrase,
            warning: true,
        }
    }
}
