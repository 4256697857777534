//! The ways to the coach: its page in the menu, and what its buttons ask for.

use bevy::prelude::*;

use super::puzzles::{PUZZLES, Trainer};
use super::review::Source;
use super::{Analysis, Beckon, Reviewer, Step, tutor};
use crate::library::{Origin, View};
use crate::menus::{self, PAUSE, TITLE};
use crate::new_game::game_name;
use crate::session::{Orders, Purpose, Session, Shelf, Starts};
use crate::text::{Words, t};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Page, Ui, icon};

const COACH: Page = Page::new("coach").with_width(400.0);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ask>();
    app.add_systems(Update, answer.in_set(Step::Open));
    app.add_section(TITLE, 25, menus::entry(PUZZLES, icon::PUZZLE));
    app.add_section(PAUSE, 6, back_to_the_game)
        .add_section(PAUSE, 15, entry);
    app.add_section(COACH, 0, study)
        .add_section(COACH, 10, menus::entry(PUZZLES, icon::PUZZLE))
        .add_section(COACH, 20, tutor::switch);
}

/// What to do with the game on the table. One that is in play is shelved, and a copy is studied.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Review,
    Analyse,
}

fn answer(
    (mut asks, mut starts): (MessageReader<Ask>, Starts),
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    mut awaiting_copy: Local<Option<Ask>>,
    (mut reviewer, mut analysis): (ResMut<Reviewer>, ResMut<Analysis>),
    (mut focus, mut beckon): (ResMut<Focus>, ResMut<Beckon>),
    mut views: MessageWriter<View>,
) {
    let started = starts.any();
    let copied = awaiting_copy.take_if(|_| started);
    let Some(ask) = asks.read().last().copied().or(copied) else {
        return;
    };
    if session.purpose == Purpose::Play && copied.is_none() {
        views.write(View::paused(session.clone(), &words));
        *awaiting_copy = Some(ask);
    } else if session.purpose == Purpose::Analysis {
        focus.close_all();
        analysis.is_on = ask == Ask::Analyse;
        if ask == Ask::Review {
            reviewer.open(
                &session,
                Source::of(origin.stored(&session), copied.is_some()),
            );
            beckon.start();
        }
    }
}

fn entry(
    InMut(ui): InMut<Ui>,
    (session, trainer, words): (Res<Session>, Res<Trainer>, Res<Words>),
    mut focus: ResMut<Focus>,
) {
    let (page, icon) = match trainer.is_on() {
        true => (PUZZLES, icon::PUZZLE),
        false if session.purpose.is_free_play() => (COACH, icon::GRADUATION_CAP),
        false => return,
    };
    if Button::new(t!(words, page.title)).icon(icon).show(ui) {
        focus.open(page);
    }
}

fn back_to_the_game(
    InMut(ui): InMut<Ui>,
    (session, trainer, shelf, words): (Res<Session>, Res<Trainer>, Res<Shelf>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    let studying = session.purpose == Purpose::Analysis || trainer.is_on();
    let Some(waiting) = shelf.unfinished().filter(|_| studying) else {
        return;
    };
    let button = Button::new(t!(words, "coach-your-game")).icon(icon::SWORDS);
    if button
        .detail(words.say(&game_name(waiting.game().setup())))
        .show(ui)
    {
        orders.start(waiting.clone());
    }
}

fn study(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut orders: ResMut<Orders>,
    mut asks: MessageWriter<Ask>,
) {
    let has_moves = !session.game().line().is_empty();
    let offers = [
        (
            Ask::Review,
            "coach-review-game",
            "coach-review-about",
            icon::CHART_LINE,
            has_moves,
        ),
        (
            Ask::Analyse,
            "coach-analyse-position",
            "coach-analyse-about",
            icon::MICROSCOPE,
            true,
        ),
    ];
    let is_help = session.purpose == Purpose::Play && !session.is_finished();
    for (ask, label, detail, icon, enabled) in offers {
        let button = Button::new(t!(words, label))
            .icon(icon)
            .detail(t!(words, detail));
        if button.enabled(enabled).show(ui) {
            if is_help {
                orders.amend(|session| session.hints = session.hints.saturating_add(1));
            }
            asks.write(ask);
        }
    }
    if is_help && session.own_side().is_some() {
        crate::ui::widgets::caption(ui, &t!(words, "coach-counts-as-hint"));
    }
}
