//! Choosing a game and who plays it, and starting it.

mod choices;
mod clock;
mod page;

use bevy::prelude::*;
use tabuleiro_rules::Setup;

use super::hud::AFTERWARDS;
use crate::base::{AddPreferences, Chance, Phase, Words, t};
use crate::play::is_afar;
use crate::play::{Orders, Session, Shelf};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui};

pub(crate) use choices::{Choices, Starter};
pub(crate) use page::{NEW_GAME, choose_seats};

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Choices>("new-game.json")
        .add_message::<NewGame>();
    app.add_systems(Update, start.in_set(Phase::Decide));
    app.add_plugins((clock::plugin, page::plugin));
    app.sections_if(not(is_afar)).add(AFTERWARDS, 0, rematch);
    app.add_section(AFTERWARDS, 20, another);
}

/// Asks for a game to be started.
#[derive(Message)]
pub(crate) enum NewGame {
    /// With the players and the clocks that were last chosen.
    Chosen(Setup),
    /// Against the Easy computer, with the player starting.
    Quick(Setup),
    /// The game on the table again.
    Rematch,
}

fn start(
    mut requests: MessageReader<NewGame>,
    (session, mut choices, shelf): (Res<Session>, ResMut<Choices>, Res<Shelf>),
    (mut chance, mut orders): (ResMut<Chance>, ResMut<Orders>),
) {
    let next = match requests.read().last() {
        Some(NewGame::Chosen(setup)) => choices.session(setup, &shelf, &mut chance),
        Some(NewGame::Quick(setup)) => Choices::default().session(setup, &shelf, &mut chance),
        Some(NewGame::Rematch) => choices.rematch(&session, &mut chance),
        None => return,
    };
    choices.you_started = choices::started_by_you(&next).or(choices.you_started);
    orders.start(next);
}

fn rematch(InMut(ui): InMut<Ui>, words: Res<Words>, mut requests: MessageWriter<NewGame>) {
    if Button::new(t!(words, "rematch")).primary(true).show(ui) {
        requests.write(NewGame::Rematch);
    }
}

fn another(InMut(ui): InMut<Ui>, words: Res<Words>, mut focus: ResMut<Focus>) {
    if Button::new(t!(words, NEW_GAME.title)).show(ui) {
        focus.open(NEW_GAME);
    }
}
