//! The seed's hash, the player's phrase and, once play is over, the seed.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::FairDice;

use super::DICE;
use crate::base::{Phase, Words, t};
use crate::play::is_afar;
use crate::play::{Change, Happened, Orders, Purpose, Session};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, SendText, Ui, icon};

const LONGEST_PHRASE: usize = 80;

pub(super) fn plugin(app: &mut App) {
    app.sections_if(not(is_afar)).add(DICE, 10, fairness);
    app.add_systems(Update, ask_for_phrase.in_set(Phase::Decide));
}

/// Shows the hash to a player who chose to add a phrase, as the game begins.
fn ask_for_phrase(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut asked: Local<u64>,
    mut focus: ResMut<Focus>,
) {
    if happened.read().count() > 0 && *asked != session.id && session.awaits_phrase() {
        *asked = session.id;
        focus.open(DICE);
    }
}

fn fairness(
    InMut(ui): InMut<Ui>,
    (session, purpose, words): (Res<Session>, Res<State<Purpose>>, Res<Words>),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
    mut sends: MessageWriter<SendText>,
) {
    widgets::heading(ui, &t!(words, "backgammon-fair"));
    let (note, over) = (&session.papers().dice, session.is_finished());
    let about = match &session.record().dice {
        _ if session.has_real_dice() => "backgammon-fair-real",
        Some(_) => "backgammon-fair-about",
        None if session.record().chains.is_some() => "online-dice-about",
        None => "backgammon-fair-unknown",
    };
    widgets::caption(ui, &t!(words, about));
    if let Some(dice) = &session.record().dice {
        secrets(ui, &words, dice, over, &mut sends);
        let mut text = dice.phrase().to_owned();
        if !session.awaits_phrase() {
            let said = if text.is_empty() {
                t!(words, "backgammon-phrase-none")
            } else {
                t!(words, "backgammon-phrase-is", phrase = text)
            };
            widgets::caption(ui, &said);
        } else {
            if widgets::text_field(ui, &words, "backgammon-phrase", &mut text, LONGEST_PHRASE)
                .changed
            {
                orders.change(&session, Change::AddPhrase(text));
            }
            if Button::new(t!(words, "resume")).primary(true).show(ui) {
                focus.close_all();
            }
        }
    }
    if let Some(sequel) = &note.sequel {
        widgets::caption(ui, &t!(words, "backgammon-fair-sequel"));
        secrets(ui, &words, sequel, over, &mut sends);
    }
    if note.assisted && *purpose == Purpose::Play {
        widgets::caption(ui, &t!(words, "backgammon-assisted-about"));
    }
}

/// Shows the hash and, when it may be shown, the seed.
fn secrets(
    ui: &mut Ui,
    words: &Words,
    dice: &FairDice,
    over: bool,
    sends: &mut MessageWriter<SendText>,
) {
    let mut show = |message: &str, digits: String| {
        let pressed = Button::new(t!(words, message)).icon(icon::COPY).show(ui);
        // In groups, so that it wraps and can be compared by eye.
        let groups: Vec<_> = digits
            .as_bytes()
            .chunks(8)
            .map(String::from_utf8_lossy)
            .collect();
        widgets::paragraph(ui, &groups.join(" "));
        if pressed {
            sends.write(SendText::copy(digits));
        }
    };
    show("backgammon-hash", dice.commitment());
    match dice.seed().filter(|_| over) {
        Some(seed) => show("backgammon-seed", seed),
        None => widgets::caption(ui, &t!(words, "backgammon-seed-hidden")),
    }
}
