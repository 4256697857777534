//! The name of the opening, in classic Reversi.

use bevy::prelude::*;
use tabuleiro_engine::reversi::opening_name;
use tabuleiro_rules::Rules;

use crate::base::{Phrase, Words, phrase, t};
use crate::play::allows_help;
use crate::play::{Session, in_free_play};
use crate::shell::catalogue::has_openings;
use crate::shell::hud;
use crate::ui::{AddSection, Ui, widgets};

pub(super) fn plugin(app: &mut App) {
    app.sections_if(in_free_play.and_then(allows_help))
        .add(hud::HEADLINE, 15, opening);
}

/// The last named opening that the game went through before its cursor.
pub(crate) fn opening_of(session: &Session) -> Option<&'static str> {
    let played = &session.game().line()[..session.game().ply()];
    let moves = played
        .iter()
        .filter_map(|it| it.action().as_disc().copied());
    opening_name(&moves.collect::<Vec<_>>())
}

/// Openings that are named after a thing are translated, by a key such as `lightning-bolt`.
pub(crate) fn opening_phrase(name: &str) -> Phrase {
    let key = name.to_lowercase().replace(' ', "-").replace('\'', "");
    phrase!("opening-name", key = key, name = name)
}

fn opening(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),

    mut known: Local<Option<(u64, Option<&'static str>)>>,
) {
    if !has_openings(session.game().setup()) || session.position().outcome().is_some() {
        return;
    }
    known.take_if(|&mut (revision, _)| revision != session.revision());
    let (_, name) = *known.get_or_insert_with(|| (session.revision(), opening_of(&session)));
    let text = match name {
        _ if session.has_random_opening() => t!(words, "random-opening"),
        Some(name) => t!(words, "opening-named", name = opening_phrase(name)),
        None => String::new(),
    };
    // The line is there before it has a name, so that the board keeps its size.
    ui.add_space(-ui.spacing().item_spacing.y);
    widgets::byline(ui, 16.0, &text);
}
