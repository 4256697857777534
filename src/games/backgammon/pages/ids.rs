//! Copying the position as a GNU Backgammon ID or an XGID, and setting one up from either.

use bevy::prelude::*;
use tabuleiro_phrases::id_reason;
use tabuleiro_rules::Game;
use tabuleiro_rules::backgammon::Setup;

use crate::base::{Words, t};
use crate::games::backgammon::position;
use crate::play::{Orders, Purpose, Session};
use crate::ui::egui::RichText;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Page, SendText, Ui, icon, theme};

pub(super) const IDS: Page = Page::new("backgammon-ids").with_width(480.0);
/// Room for an ID with the labels that GNU Backgammon puts around it.
const LONGEST: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_section(IDS, 0, copy).add_section(IDS, 10, paste);
}

fn copy(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut sends: MessageWriter<SendText>,
) {
    let Some(position) = position(&session) else {
        return;
    };
    let ids = [
        ("backgammon-copy-gnu-id", position.gnu_id()),
        ("backgammon-copy-xgid", position.xgid()),
    ];
    for (message, id) in ids {
        let button = Button::new(t!(words, message)).icon(icon::COPY);
        if button.detail(id.clone()).show(ui) {
            sends.write(SendText::copy(id));
        }
    }
}

fn paste(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut text: Local<String>,
    mut orders: ResMut<Orders>,
) {
    widgets::heading(ui, &t!(words, "backgammon-paste"));
    widgets::text_field(ui, &words, "backgammon-paste-field", &mut text, LONGEST);
    let read = (!text.trim().is_empty()).then(|| Setup::from_id(text.trim()));
    if let Some(Err(error)) = &read {
        let reason = words.say(&id_reason(error));
        widgets::label(ui, RichText::new(reason).color(theme::DANGER));
    }
    let setup = read.and_then(Result::ok);
    let button = Button::new(t!(words, "backgammon-paste-open"));
    let pressed = button.enabled(setup.is_some()).show(ui);
    if let Some(setup) = setup.filter(|_| pressed) {
        let session = Session::from_record(Game::new(setup.into()).into(), Vec::new());
        orders.show(session, Purpose::Analysis);
        text.clear();
    }
}
