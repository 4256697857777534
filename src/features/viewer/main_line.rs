//! The game as it was played stays the main line, whatever is tried in it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Action, Game};

use crate::base::{Phase, Words, t};
use crate::play::{Note, Order, Orders, Purpose, Session, starts};
use crate::shell::hud;
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MainLine>();
    let come_back =
        come_back.run_if(in_state(Purpose::Analysis).and_then(resource_changed::<Session>));
    app.add_systems(
        Update,
        (take_up.run_if(starts), come_back)
            .chain()
            .after(Phase::Apply)
            .before(Phase::Follow),
    );
    app.add_section(hud::STATUS, 58, offer);
}

/// The tokens of the line with which a game was opened.
#[derive(Serialize, Deserialize)]
pub(super) struct Played(Vec<String>);

impl Note for Played {
    const NAME: &'static str = "main-line";
}

impl Played {
    pub(super) fn of(game: &Game) -> Played {
        Played(
            game.line()
                .iter()
                .map(|it| it.action().to_string())
                .collect(),
        )
    }
}

/// The line with which the game on the table was opened. It is empty for any other session.
#[derive(Resource, Default)]
pub(crate) struct MainLine(Vec<Action>);

impl MainLine {
    /// The ply at which a game's current line leaves this one, unless it only goes on from its end.
    fn fork(&self, game: &Game) -> Option<usize> {
        let mut pairs = self.0.iter().zip(game.line());
        pairs.position(|(played, tried)| played != tried.action())
    }

    /// The session's game with this as its current line. What was tried stays, as side lines.
    pub(crate) fn restored(&self, session: &Session) -> Game {
        let mut game = session.game().clone();
        if let Some(fork) = self.fork(&game) {
            game.go_to(fork);
            let _ = self.0[fork..]
                .iter()
                .try_for_each(|&it| game.play(it).map(drop));
        }
        game
    }

    /// What its players answer for. Nobody does for the moves of a link, which may go on from its end.
    pub(crate) fn reviewed(&self, session: &Session) -> Game {
        if self.0.is_empty() || session.record().details.players == [None, None] {
            return self.restored(session);
        }
        let mut game = Game::new(session.game().setup().clone());
        let _ = self.0.iter().try_for_each(|&it| game.play(it).map(drop));
        game
    }

    fn show(&self, ply: usize) -> Order {
        Order::Follow {
            line: self.0.clone(),
            ply,
        }
    }
}

fn take_up(session: Res<Session>, mut main: ResMut<MainLine>) {
    let mut game = Game::new(session.game().setup().clone());
    if let Some(Played(tokens)) = session.notes.get() {
        let _ = game.play_tokens(tokens);
    }
    main.0 = game.line().iter().map(|it| *it.action()).collect();
}

/// Stepping back to where a try began comes back to the game.
fn come_back(session: Res<Session>, main: Res<MainLine>, mut orders: ResMut<Orders>) {
    let ply = session.game().ply();
    if main.fork(session.game()).is_some_and(|fork| ply <= fork) && orders.is_empty() {
        orders.give(main.show(ply));
    }
}

fn offer(
    InMut(ui): InMut<Ui>,
    (session, main, words): (Res<Session>, Res<MainLine>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    if let Some(fork) = main.fork(session.game())
        && Button::new(t!(words, "coach-main-line")).show(ui)
    {
        orders.give(main.show(fork));
    }
}
