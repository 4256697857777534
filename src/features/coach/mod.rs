//! The coach, for every game: the review, the analysis mode, the tutor and the puzzles.
//!
//! The judging is `tabuleiro_engine::review`'s. This runs it off the frame, words it, and shows it.

pub(crate) mod analysis;
pub(crate) mod card;
mod marks;
mod menu;
pub(crate) mod puzzles;
pub(crate) mod reasons;
pub(crate) mod review;
pub(crate) mod tutor;
pub(crate) mod wording;

use bevy::prelude::*;
use tabuleiro_engine::review::{self as judging, Decision};
use tabuleiro_rules::Game;
use tabuleiro_worker::Worker;

use crate::base::{Job, Phase};
use crate::play::{Hold, Session};
use crate::ui::Focus;
pub(crate) use menu::STUDY;
use review::Reviewer;
use tutor::Tutor;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>().init_resource::<Beckon>();
    let steps = (Step::Open, Step::Judge, Step::Show).chain();
    app.configure_sets(Update, steps.in_set(Phase::Follow));
    app.add_systems(Update, (hold_play, beckon).in_set(Step::Show));
    app.add_plugins((
        analysis::plugin,
        menu::plugin,
        marks::plugin,
        puzzles::plugin,
        review::plugin,
        tutor::plugin,
    ));
}

/// The coach follows the session before the scene does, which then shows the marks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Open,
    Judge,
    Show,
}

/// The coach's own worker, so that neither a hint nor a position's values wait for a review.
#[derive(Resource, Default, Deref)]
struct Coach(Worker);

/// A verdict on its way. Some actions get none, such as a roll without the cube.
type Judging = Job<Option<Decision>>;

impl Coach {
    fn judge(&self, game: &Game, ply: usize) -> Judging {
        Job::new(self.review_decision(game, ply, judging::search(game.setup())))
    }
}

/// The dice and the next game of a match wait for the tutor, and at the end of a reviewed game.
fn hold_play(
    (tutor, reviewer, session): (Res<Tutor>, Res<Reviewer>, Res<Session>),
    mut hold: ResMut<Hold>,
) {
    hold.0 = tutor.is_busy() || reviewer.on_line(&session).is_some();
}

/// The frames left until the focus goes to the panel, whose new buttons must be drawn first.
#[derive(Resource, Default)]
struct Beckon(u8);

impl Beckon {
    fn start(&mut self) {
        self.0 = 3;
    }
}

fn beckon(mut beckon: ResMut<Beckon>, mut focus: ResMut<Focus>) {
    match beckon.0 {
        0 => return,
        1 => focus.enter_panel(),
        _ => focus.leave_panel(),
    }
    beckon.0 -= 1;
}
