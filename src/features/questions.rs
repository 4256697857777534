//! The field for those who cannot see the board: it takes a move, a question or a button's name.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_phrases::colour_name;
use tabuleiro_rules::disc::DieFace;
use tabuleiro_rules::{Action, Rules, Side};

use super::game_list::summary::folded;
use crate::base::{Intent, Notice, Phase, Phrase, Words, phrase, t};
use crate::games::{action_name, family};
use crate::play::{Marks, Orders, Refused, Session, SideNames, in_free_play};
use crate::shell::hud::{self, Cards, MoveList};
use crate::shell::menus::PAUSE;
use crate::ui::node::{Deed, Kind};
use crate::ui::reader::{Grid, Outline, Place, Typed, is_read};
use crate::ui::{AddSection, Focus, Page, Ui, announce, entry, icon, widgets};

/// The desktop's field, since a screen reader there types into the window itself.
const ASK: Page = Page::new("reader-field");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Phase::Decide));
    app.add_section(ASK, 0, ask);
    app.sections_if(in_free_play)
        .add(hud::HEADLINE, -5, tell_last);
    if cfg!(not(target_arch = "wasm32")) {
        app.sections_if(is_read)
            .add(PAUSE, 1, entry(ASK, icon::SEARCH));
    }
}

fn ask(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
    mut typed: MessageWriter<Typed>,
    mut text: Local<String>,
) {
    if widgets::text_field(ui, &words, ASK.title, &mut text, 80).entered {
        typed.write(Typed(Some(std::mem::take(&mut text))));
        focus.close_all();
    }
    widgets::caption(ui, &t!(words, "reader-help"));
}

#[derive(SystemParam)]
struct Table<'w> {
    session: Res<'w, Session>,
    list: Res<'w, MoveList>,
    names: Res<'w, SideNames>,
    words: Res<'w, Words>,
    grid: Res<'w, Grid>,
    marks: Res<'w, Marks>,
    cards: Cards<'w>,
}

/// A disc game's status has its last move already.
fn tell_last(InMut(ui): InMut<Ui>, table: Table) {
    if let Some(last) = table
        .last()
        .filter(|_| table.session.position().as_disc().is_none())
    {
        announce(ui, &table.words.say(&last));
    }
}

fn verbatim(parts: impl Iterator<Item = String>, between: &str) -> Phrase {
    phrase!("verbatim", text = parts.collect::<Vec<_>>().join(between))
}

impl Table<'_> {
    fn last(&self) -> Option<Phrase> {
        let last = self
            .list
            .0
            .iter()
            .rfind(|it| it.ply <= self.session.game().ply())?;
        Some(phrase!(
            "reader-played",
            side = self.names.of(last.side),
            action = last.text.clone()
        ))
    }

    fn dice(&self) -> Option<Phrase> {
        let position = self.session.position();
        let roll = family(position)
            .roll()
            .map(|it| phrase!("verbatim", text = it));
        let face = || {
            Some(match position.as_disc()?.rolled()? {
                DieFace::King => phrase!("piece-king"),
                DieFace::Colour(colour) => colour_name(colour),
            })
        };
        Some(phrase!("reader-dice", roll = roll.or_else(face)?))
    }

    fn moves(&self) -> Option<Phrase> {
        let position = self
            .session
            .person_to_act()
            .map(|_| self.session.position())?;
        let name = |action| match action {
            Action::Disc(action) => action.to_string(),
            _ if tabuleiro_referee::Kind::of(&action) == tabuleiro_referee::Kind::PickUp => {
                t!(self.words, "backgammon-roll")
            }
            _ => self.words.say(&action_name(position, action)),
        };
        Some(phrase!(
            "reader-moves",
            moves = verbatim(position.legal_actions().into_iter().map(name), ", ")
        ))
    }

    fn row(&self, number: &str) -> Option<Phrase> {
        // A map's ring is row 0.
        let first = self.grid.0.first()?.first()?.name == "x0";
        let row = self.grid.0.get(
            number
                .trim()
                .parse::<usize>()
                .ok()?
                .checked_sub(usize::from(!first))?,
        )?;
        Some(verbatim(row.iter().map(|it| it.text.clone()), "; "))
    }

    /// A question is known by its word in the player's language, or in English.
    fn reply(&self, text: &str) -> Option<Phrase> {
        let asks = |word: &str| {
            [
                folded(&t!(self.words, format!("reader-ask-{word}"))),
                word.to_owned(),
            ]
        };
        if let Some(number) = asks("row")
            .iter()
            .find_map(|it| text.strip_prefix(it.as_str()))
        {
            return Some(self.row(number).unwrap_or(phrase!("reader-no-row")));
        }
        let [first, second] = Side::BOTH.map(|side| self.names.of(side));
        let question = ["last", "score", "dice", "moves", "clock", "help"]
            .into_iter()
            .find(|it| asks(it).iter().any(|it| it == text))?;
        let answer = match question {
            "last" => self.last(),
            "score" => self.session.position().score().map(|[a, b]| {
                phrase!(
                    "reader-score",
                    first = first,
                    first_score = a,
                    second = second,
                    second_score = b
                )
            }),
            "dice" => self.dice(),
            "moves" => self.moves(),
            "clock" => self.cards.dial().map(|dial| {
                let clock = |side| {
                    t!(
                        self.words,
                        "reader-clock",
                        side = self.names.of(side),
                        time = dial.time(&self.words, side)
                    )
                };
                verbatim(Side::BOTH.into_iter().map(clock), ", ")
            }),
            _ => Some(phrase!("reader-help")),
        };
        Some(answer.unwrap_or_else(|| phrase!(format!("reader-no-{question}"))))
    }
}

fn answer(
    mut typed: MessageReader<Typed>,
    table: Table,
    (mut orders, mut outline, mut focus): (ResMut<Orders>, ResMut<Outline>, ResMut<Focus>),
    (mut intents, mut notices, mut refusals): (
        MessageWriter<Intent>,
        MessageWriter<Notice>,
        MessageWriter<Refused>,
    ),
) {
    for Typed(text) in typed.read() {
        let Some(text) = text else {
            return focus.open(ASK);
        };
        let text = folded(text.trim());
        let place = table.grid.0.iter().flatten().find(|it| it.name == text);
        let button = outline
            .root
            .children
            .iter()
            .find(|it| it.kind == Kind::Button && folded(&it.name) == text)
            .map(|it| it.key);
        let session = &table.session;
        let reply = match (table.reply(&text), place, button) {
            (Some(reply), ..) => Some(reply),
            // Backgammon's points are only asked about, since a number is no whole move.
            (_, Some(place), _)
                if !place.is_playable && !table.marks.hides_legal
                    || session.position().as_disc().is_none() =>
            {
                Some(phrase!("verbatim", text = place.text.as_str()))
            }
            (_, Some(place), _) => {
                intents.write_batch(Place::click(place.at));
                None
            }
            (.., Some(key)) => {
                outline.deeds.push_back((key, Deed::Press));
                None
            }
            _ => match family(session.position()).read_move(&text) {
                None => Some(phrase!("reader-unknown")),
                Some(_) if session.person_to_act().is_none() => Some(phrase!("reader-no-moves")),
                Some(Ok(action)) => {
                    orders.play(session, action);
                    None
                }
                Some(Err(illegal)) => {
                    refusals.write(Refused {
                        tried: None,
                        illegal,
                    });
                    None
                }
            },
        };
        notices.write_batch(reply.map(Notice::info));
    }
}
