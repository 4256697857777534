//! The name of the opening, in classic Reversi.

use bevy::prelude::*;
use tabuleiro_engine::reversi::opening_name;
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::Variant;

use crate::coach::Tutor;
use crate::hud::{self, Annotations};
use crate::session::Session;
use crate::text::{Phrase, Words, phrase, t};
use crate::ui::egui::{Align2, Sense, vec2};
use crate::ui::{AddSection, Ui, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_section(hud::STATUS, 15, opening);
}

/// The last named opening that the game went through before its cursor.
pub fn opening_of(session: &Session) -> Option<&'static str> {
    let played = &session.game().line()[..session.game().ply()];
    let moves = played
        .iter()
        .filter_map(|it| it.action().as_disc().copied());
    opening_name(&moves.collect::<Vec<_>>())
}

/// Openings that are named after a thing are translated, by a key such as `lightning-bolt`.
pub fn opening_phrase(name: &str) -> Phrase {
    let key = name.to_lowercase().replace(' ', "-").replace('\'', "");
    phrase!("opening-named", key = key, name = name)
}

fn opening(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    (annotations, tutor): (Res<Annotations>, Res<Tutor>),
    mut known: Local<Option<(u64, Option<&'static str>)>>,
) {
    let setup = session.game().setup().as_disc();
    let classic =
        setup.is_some_and(|it| it.variant() == Variant::Reversi && it.custom_start().is_none());
    // It belongs under the status line, which a result, a review or the tutor replaces.
    let has_status = session.position().outcome().is_none()
        && annotations.0.is_none()
        && tutor.warning().is_none();
    if !classic || !session.purpose.is_free_play() || !has_status {
        return;
    }
    known.take_if(|&mut (revision, _)| revision != session.revision());
    let (_, name) = *known.get_or_insert_with(|| (session.revision(), opening_of(&session)));
    let text = match name {
        _ if session.dealt > 0 => t!(words, "random-opening"),
        Some(name) => words.say(&opening_phrase(name)),
        None => String::new(),
    };
    // The line is there before it has a name, so that the board keeps its size.
    ui.add_space(-theme::GAP);
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
    widgets::line(
        ui,
        area,
        Align2::CENTER_CENTER,
        &text,
        theme::body(13.0),
        theme::MUTED,
    );
}
