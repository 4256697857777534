//! The outline in a browser, where `web/js/mirror.js` makes HTML of it. A page is not told whether a
//! screen reader runs, so it is always there.

use bevy::prelude::*;
use tabuleiro_platform::text;

use super::outline::Outline;
use crate::base::{Words, t};
use crate::ui::node::Node;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, mirror);
}

fn mirror(mut outline: ResMut<Outline>, words: Res<Words>, mut shown: Local<Node>) {
    outline.is_read = true;
    outline
        .deeds
        .extend(text::take_deed().and_then(|it| serde_json::from_str(&it).ok()));
    if outline.root != *shown
        && let Ok(json) = serde_json::to_string(&outline.root)
    {
        text::mirror(&json, &t!(words, "reader-controls"));
        shown.clone_from(&outline.root);
    }
}
