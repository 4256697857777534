//! The Share page: a game as a link, as text or as a file.

use bevy::prelude::*;
use tabuleiro_rules::formats::Format;
use tabuleiro_rules::{Game, Record};

use super::dialogs::Saving;
use super::links;
use super::viewer::MainLine;
use crate::base::{Words, phrase, t};
use crate::games::family;
use crate::play::allows_help;
use crate::play::{Purpose, Session, in_free_play, named_record};
use crate::shell::menus::PAUSE;
use crate::ui::copying::{Outlet, share_button};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, SendText, Ui, icon};

pub(crate) const SHARE: Page = Page::new("share").with_width(400.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sharing>();
    app.sections_if(in_free_play.and_then(allows_help))
        .add(PAUSE, 40, offer);
    app.add_section(SHARE, 0, copy)
        .add_section(SHARE, 10, export);
}

#[derive(Resource, Default)]
pub(crate) struct Sharing {
    offer: Option<Offer>,
}

/// A game, and what suits it.
struct Offer {
    record: Record,
    /// The same for a file, in which the game as it was played is the main line.
    filed: Record,
    formats: Vec<Format>,
    has_side_lines: bool,
    is_of_table: bool,
}

/// The run condition for sharing what is on the table, and not a game of the library.
pub(crate) fn is_of_table(sharing: Res<Sharing>) -> bool {
    sharing.offer.as_ref().is_some_and(|it| it.is_of_table)
}

impl Sharing {
    pub(crate) fn open(&mut self, record: Record, focus: &mut Focus) {
        self.offer = Some(Offer {
            formats: Format::EVERY
                .iter()
                .copied()
                .filter(|format| format.suits(&record.game))
                .collect(),
            has_side_lines: has_side_lines(record.game.clone()),
            filed: record.clone(),
            is_of_table: false,
            record,
        });
        focus.open(SHARE);
    }
}

fn has_side_lines(mut game: Game) -> bool {
    (0..game.line().len()).any(|ply| {
        game.go_to(ply);
        game.continuations().nth(1).is_some()
    })
}

fn offer(
    InMut(ui): InMut<Ui>,
    (session, purpose): (Res<Session>, Res<State<Purpose>>),
    (words, main): (Res<Words>, Res<MainLine>),
    mut sharing: ResMut<Sharing>,
    mut focus: ResMut<Focus>,
) {
    if Button::new(t!(words, SHARE.title))
        .icon(icon::SHARE_2)
        .show(ui)
    {
        let record = match **purpose {
            Purpose::Play => named_record(&session, &words),
            _ => session.record().clone(),
        };
        sharing.open(record, &mut focus);
        if let Some(offer) = &mut sharing.offer {
            offer.is_of_table = true;
            if *purpose == Purpose::Analysis {
                offer.filed.game = main.restored(&session);
            }
        }
    }
}

fn copy(
    InMut(ui): InMut<Ui>,
    sharing: Res<Sharing>,
    (words, outlet): (Res<Words>, Res<Outlet>),
    mut sends: MessageWriter<SendText>,
) {
    let Some(Offer {
        record,
        formats,
        has_side_lines,
        ..
    }) = &sharing.offer
    else {
        return;
    };
    let written = |format: Format| {
        format
            .write(record)
            .unwrap_or_default()
            .trim_end()
            .to_owned()
    };
    let mut offer = |label: &str, icon, done: &str, text: &dyn Fn() -> String| {
        if Button::new(t!(words, label)).icon(icon).show(ui) {
            sends.write(SendText::copy_saying(text(), phrase!(done)));
        }
    };
    offer("link-copy", icon::LINK, "link-copied", &|| {
        links::link_to(record)
    });
    offer("share-copy-moves", icon::COPY, "copied", &|| {
        written(Format::Transcript)
    });
    if *has_side_lines {
        let format = if formats.contains(&Format::Pgn) {
            Format::Pgn
        } else {
            Format::Json
        };
        offer("share-copy-lines", icon::LIST, "copied", &|| {
            written(format)
        });
    }
    let obf = || formats.contains(&Format::Obf).then(|| written(Format::Obf));
    if let Some(text) = family(record.game.position()).id().or_else(obf) {
        offer("share-copy-position", icon::GRID_3X3, "copied", &|| {
            text.clone()
        });
    }
    sends.write_batch(share_button(ui, &words, &outlet, || links::link_to(record)));
}

fn export(InMut(ui): InMut<Ui>, sharing: Res<Sharing>, mut saving: Saving, words: Res<Words>) {
    let Some(offer) = &sharing.offer else {
        return;
    };
    widgets::heading(ui, &t!(words, "share-as-file"));
    for pair in offer.formats.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for (ui, &format) in columns.iter_mut().zip(pair) {
                let extension = format.extension();
                let [name, holds] = [
                    format!("share-format-{extension}"),
                    format!("share-holds-{extension}"),
                ];
                if Button::new(t!(words, name))
                    .detail(t!(words, holds))
                    .enabled(!saving.is_busy())
                    .show(ui)
                    && let Ok(text) = format.write(&offer.filed)
                {
                    let name = format!("{}.{extension}", file_stem(&offer.record));
                    saving.begin(&name, text, phrase!("share-saved"));
                }
            }
        });
    }
    if offer
        .record
        .dice
        .as_ref()
        .is_some_and(|dice| dice.seed().is_none())
    {
        widgets::caption(ui, &t!(words, "share-seed-kept"));
    }
}

/// The game's name and date. The date may come from a file, so only its digits are trusted.
pub(crate) fn file_stem(record: &Record) -> String {
    let name = record.game.setup().name();
    let date = record
        .details
        .date
        .as_deref()
        .unwrap_or_default()
        .split(|c: char| !c.is_ascii_digit());
    let numbers = date
        .filter(|number| (1..=4).contains(&number.len()))
        .take(3);
    name.split('+')
        .take(1)
        .chain(numbers)
        .collect::<Vec<_>>()
        .join("-")
}
