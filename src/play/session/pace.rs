//! When the computer, the dice and the rules may act by themselves.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Note, Orders, Session};
use crate::base::{Phase, Screen};
use crate::scene::Stage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stillness>()
        .init_resource::<Hold>()
        .init_resource::<ThinkingTime>();
    app.add_systems(Update, time_stillness.in_set(Phase::Sense));
}

/// Set while the tutor has something to say of the last move, which keeps play from going on.
#[derive(Resource, Default)]
pub(crate) struct Hold(pub bool);

/// The ply at which play is held, so that it is held there again after a restart.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldAt(pub Option<usize>);

impl Note for HeldAt {
    const NAME: &'static str = "held";
}

/// Marks a game of a series, which goes on after the game's end.
#[derive(Serialize, Deserialize)]
pub(crate) struct HasSequel;

impl Note for HasSequel {
    const NAME: &'static str = "has-sequel";
}

impl Session {
    pub(crate) fn is_held(&self) -> bool {
        self.notes.get() == Some(&HeldAt(Some(self.game().ply())))
    }

    /// Whether it is unfinished, was undone from its end, or may yet have its last move taken back.
    pub(crate) fn can_go_on(&self) -> bool {
        let is_undone = !self.is_browsing() && !self.is_over();
        !self.is_finished() || is_undone || self.is_held()
    }

    /// Whether Continue comes back to it.
    pub(crate) fn is_open(&self) -> bool {
        self.can_go_on() || self.notes.get::<HasSequel>().is_some()
    }
}

/// The referee's time. It passes only while a side's clock may run.
#[derive(Resource, Default)]
pub(crate) struct ThinkingTime(pub Duration);

/// How long the position has stood with nothing moving.
#[derive(Resource, Default)]
struct Stillness {
    revision: u64,
    seconds: f32,
}

fn time_stillness(
    time: Res<Time>,
    session: Res<Session>,
    stage: Stage,
    mut stillness: ResMut<Stillness>,
) {
    if stillness.revision == session.revision() && stage.is_settled() {
        stillness.seconds += time.delta_secs();
    } else {
        *stillness = Stillness {
            revision: session.revision(),
            seconds: 0.0,
        };
    }
}

/// Keeps automatic actions slow enough to follow.
#[derive(SystemParam)]
pub(crate) struct Pace<'w> {
    screen: Res<'w, State<Screen>>,
    session: Res<'w, Session>,
    stillness: Res<'w, Stillness>,
    hold: Res<'w, Hold>,
}

impl Pace<'_> {
    /// Whether play is going on, and not paused by the main menu, the move list or the tutor.
    pub(crate) fn is_live(&self) -> bool {
        *self.screen.get() == Screen::Table && !self.session.is_browsing() && !self.hold.0
    }

    /// Whether play is live, no order waits, and the table has been still for so many seconds.
    pub(crate) fn allows(&self, orders: &Orders, pause: f32) -> bool {
        let current = self.stillness.revision == self.session.revision();
        self.is_live() && orders.is_empty() && current && self.stillness.seconds > pause
    }
}
