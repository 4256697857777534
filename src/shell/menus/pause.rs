//! The menu during a game.

use bevy::prelude::*;

use crate::base::{Command, Intent, Phase, Screen, Words, t};
use crate::play::{Orders, Purpose, Session, Turned, in_free_play};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Page, Ui, icon};

pub(crate) const PAUSE: Page = Page::new("menu").with_width(340.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Phase::Decide));
    app.add_section(PAUSE, 0, resume)
        .add_section(PAUSE, 100, leave);
    app.sections_if(in_free_play).add(PAUSE, 30, turn_round);
}

fn open(mut intents: MessageReader<Intent>, mut focus: ResMut<Focus>) {
    if intents
        .read()
        .filter(|intent| intent.command() == Some(Command::Menu))
        .count()
        > 0
    {
        focus.open(PAUSE);
    }
}

fn resume(
    InMut(ui): InMut<Ui>,
    (words, purpose): (Res<Words>, Res<State<Purpose>>),
    mut focus: ResMut<Focus>,
) {
    let label = if *purpose == Purpose::Play {
        "resume"
    } else {
        "resume-board"
    };
    if Button::new(t!(words, label))
        .icon(icon::PLAY)
        .primary(true)
        .show(ui)
    {
        focus.close_all();
    }
}

fn leave(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if Button::new(t!(words, "main-menu"))
        .icon(icon::HOUSE)
        .show(ui)
    {
        focus.close_all();
        screen.set(Screen::Title);
    }
}

fn turn_round(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    if Button::new(t!(words, "turn-round"))
        .icon(icon::ARROW_LEFT_RIGHT)
        .show(ui)
    {
        orders.note(&session, Turned(!session.is_turned()));
        focus.close_all();
    }
}
