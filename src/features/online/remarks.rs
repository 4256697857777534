//! The few things that can be said. Each reader gets them in their own language.

use bevy::prelude::*;
use tabuleiro_client::News;
use tabuleiro_protocol::{Deed, Remark, Stage};

use super::options::Options;
use super::wording;
use crate::base::{Notice, Phase, Words, phrase, t};
use crate::play::{Connection, Heard, Session};
use crate::shell::hud;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

const SAY: Page = Page::new("online-say").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear.in_set(Phase::React));
    app.add_section(hud::TOOLS, 60, tool)
        .add_section(SAY, 0, say);
}

fn tool(
    InMut(ui): InMut<Ui>,
    (session, connection, words): (Res<Session>, Res<Connection>, Res<Words>),
    mut focus: ResMut<Focus>,
) {
    // A map's editor has no room for it.
    let is_playing = connection
        .seat(&session)
        .is_some_and(|it| it.0.ending().is_some() || it.0.stage() == Stage::Playing);
    if is_playing && hud::tool(&words, SAY.title, icon::MESSAGE_CIRCLE).show(ui) {
        focus.open(SAY);
    }
}

fn say(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut connection, mut options): (ResMut<Connection>, ResMut<Options>),
    mut focus: ResMut<Focus>,
) {
    for pair in Remark::ALL.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for (ui, &(remark, name)) in columns.iter_mut().zip(pair) {
                if Button::new(t!(words, format!("remark-{name}"))).show(ui) {
                    connection.act(Deed::Say(remark));
                    focus.close_all();
                }
            }
        });
    }
    widgets::toggle(ui, &t!(words, "online-mute"), &mut options.muted);
}

fn hear(
    mut heard: MessageReader<Heard>,
    (session, connection, options): (Res<Session>, Res<Connection>, Res<Options>),
    mut notices: MessageWriter<Notice>,
) {
    for Heard(news) in heard.read() {
        if let (
            &News::Did {
                chair,
                deed: Deed::Say(remark),
                ..
            },
            Some(follower),
        ) = (news, connection.follower(&session))
        {
            let is_own = follower.chair() == Some(chair);
            let who = if is_own {
                phrase!("you")
            } else {
                wording::name(follower, chair)
            };
            let said = phrase!(
                "online-says",
                name = who,
                remark = phrase!(format!("remark-{}", Remark::ALL[remark as usize].1))
            );
            notices.write_batch((is_own || !options.muted).then(|| Notice::info(said)));
        }
    }
}
