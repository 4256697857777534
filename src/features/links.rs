//! Games that travel in the fragment of a URL.

use bevy::prelude::*;
use tabuleiro_phrases::why_no_record;
use tabuleiro_platform::page;
use tabuleiro_rules::{Record, RecordError};

use super::viewer::View;
use crate::base::{Notice, Phase, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Invited>();
    app.add_systems(Update, open_link.in_set(Phase::Sense));
}

/// A link to a table on a server has been opened.
#[derive(Message)]
pub(crate) struct Invited(pub String);

/// The link to a game at its cursor. On the desktop it is the fragment alone.
pub(crate) fn link_to(record: &Record) -> String {
    link_from(&record.to_link())
}

pub(crate) fn link_from(fragment: &str) -> String {
    format!("{}#{fragment}", page::address().unwrap_or_default())
}

pub(crate) fn why_broken(error: &RecordError) -> Phrase {
    match error {
        RecordError::Newer(_) => phrase!("link-newer"),
        _ => phrase!("link-broken", reason = why_no_record(error)),
    }
}

fn open_link(
    mut views: MessageWriter<View>,
    mut invitations: MessageWriter<Invited>,
    mut notices: MessageWriter<Notice>,
) {
    let mut link = page::take_link();
    invitations.write_batch(
        link.take_if(|it| it.starts_with("table="))
            .map(|it| Invited(format!("#{it}"))),
    );
    match link.map(|link| Record::from_link(&link)) {
        Some(Ok(record)) => _ = views.write(View::of(record)),
        Some(Err(error)) => _ = notices.write(Notice::warning(why_broken(&error))),
        None => {}
    }
}
