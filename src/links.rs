//! Games that travel in the fragment of a URL.

use bevy::prelude::*;
use tabuleiro_platform::page;
use tabuleiro_rules::{Record, RecordError};

use crate::menus::PAUSE;
use crate::schedule::Phase;
use crate::session::{Orders, Purpose, Session};
use crate::text::{Words, phrase, t};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Notice, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_link.in_set(Phase::Decide));
    app.add_section(PAUSE, 40, copy_link);
}

fn open_link(mut orders: ResMut<Orders>, mut notices: MessageWriter<Notice>) {
    match page::take_link().map(|link| Record::from_link(&link)) {
        Some(Ok(record)) => {
            orders.start(Session::from_record(record, Vec::new()).with_purpose(Purpose::Analysis))
        }
        Some(Err(RecordError::Newer(_))) => {
            drop(notices.write(Notice::warning(phrase!("link-newer"))))
        }
        Some(Err(error)) => drop(notices.write(Notice::warning(phrase!(
            "link-broken",
            reason = error.to_string()
        )))),
        None => {}
    }
}

fn copy_link(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
    mut notices: MessageWriter<Notice>,
) {
    if Button::new(t!(words, "link-copy"))
        .icon(icon::LINK)
        .show(ui)
    {
        ui.copy_text(format!(
            "{}#{}",
            page::address().unwrap_or_default(),
            session.record.to_link()
        ));
        notices.write(Notice::info(phrase!("link-copied")));
        focus.close_all();
    }
}
