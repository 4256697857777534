//! Optional clocks: they run while a side has something to decide, and end the game of one that
//! runs out.

mod control;
mod face;
mod page;
mod timesheet;

use bevy::prelude::*;
use tabuleiro_rules::{Action, Position, Side, backgammon, disc};

pub use control::TimeControl;
pub use face::FACE_HEIGHT;
use timesheet::{Timesheet, thinker};

use crate::hud::SideNames;
use crate::idle::Drawing;
use crate::schedule::Phase;
use crate::session::{Happened, Orders, Pace, Purpose, Session};
use crate::sound::{Play, Sound};
use crate::table::Stage;
use crate::text::phrase;
use crate::ui::{Focus, Notice};

/// The most milliseconds that one frame can cost, so that a hidden tab or a sleeping laptop pauses.
const LONGEST_FRAME: u128 = 1000;
/// How many milliseconds of thought may go unsaved.
const UNSAVED: u32 = 5000;
/// For how many last seconds a person's clock ticks.
const COUNTDOWN: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clocks>().add_plugins(page::plugin);
    app.add_systems(Update, (follow_game, run).chain().after(Phase::Animate));
}

/// The clocks of the game in play. They run here, and are copied to the session now and then.
#[derive(Resource, Default)]
pub struct Clocks {
    sheet: Option<Timesheet>,
    /// Who is to decide, and whether the table has yet come to rest to let them.
    thinker: Option<Side>,
    ready: bool,
    running: bool,
    unsaved: u32,
}

/// Gives a new game clocks, if any are wanted.
pub fn timed(mut session: Session, control: Option<TimeControl>) -> Session {
    if let Some(control) = control {
        session.set_note(&Some(Timesheet::new(control, session.game())));
    }
    session
}

pub fn control_of(session: &Session) -> Option<TimeControl> {
    Some(session.note::<Option<Timesheet>>()?.control)
}

/// The side whose running out of time is what led to a ply of the game.
pub fn ran_out(session: &Session, ply: usize) -> Option<Side> {
    let loser = match *session.game().line().get(ply.checked_sub(1)?)?.action() {
        Action::Disc(disc::Action::Resign(side)) => side,
        Action::Backgammon(backgammon::Action::Award { side, .. }) => side.other(),
        _ => return None,
    };
    session
        .note::<Option<Timesheet>>()?
        .ran_out(ply)
        .filter(|&side| side == loser)
}

impl Clocks {
    fn save(&mut self, session: &Session, orders: &mut Orders) {
        self.unsaved = 0;
        save(self.sheet.clone(), session, orders);
    }
}

fn save(sheet: Option<Timesheet>, session: &Session, orders: &mut Orders) {
    let id = session.id;
    orders.amend(move |session| {
        // Another game may have been ordered first.
        if session.id == id {
            session.set_note(&sheet);
        }
    });
}

fn follow_game(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut clocks: ResMut<Clocks>,
    mut orders: ResMut<Orders>,
) {
    let (mut moved, mut played) = (false, 0);
    for what in happened.read() {
        match what {
            Happened::Started => {
                let sheet = session.note::<Option<Timesheet>>();
                *clocks = Clocks {
                    sheet: sheet.filter(|_| session.purpose == Purpose::Play),
                    ..default()
                };
                played = 0;
            }
            Happened::Jumped => played = 0,
            Happened::Played(_) => played += 1,
            Happened::Refused(_) | Happened::Amended => continue,
        }
        moved = true;
    }
    let game = session.game();
    let Some(sheet) = clocks.sheet.as_mut().filter(|_| moved) else {
        return;
    };
    for back in (0..played).rev() {
        sheet.played(game, game.ply().saturating_sub(back));
    }
    if !session.is_browsing() {
        sheet.go_to(game.ply());
    }
    (clocks.thinker, clocks.ready) = (thinker(game.position()), false);
    clocks.save(&session, &mut orders);
}

fn run(
    (time, session, names): (Res<Time<Real>>, Res<Session>, Res<SideNames>),
    (pace, stage, focus, drawing): (Pace, Stage, Res<Focus>, Res<Drawing>),
    (mut clocks, mut orders): (ResMut<Clocks>, ResMut<Orders>),
    (mut notices, mut sounds): (MessageWriter<Notice>, MessageWriter<Play>),
) {
    let clocks = &mut *clocks;
    // Once it has started, handling the pieces does not stop it.
    clocks.ready |= stage.is_settled() && drawing.is_warm();
    let free = clocks.ready && pace.is_live() && !focus.has_page();
    let thinker = clocks.thinker.filter(|_| free);
    let was_running = std::mem::replace(&mut clocks.running, thinker.is_some());
    let (Some(side), Some(sheet), true) = (thinker, &mut clocks.sheet, was_running) else {
        if clocks.unsaved > 0 {
            clocks.save(&session, &mut orders);
        }
        return;
    };
    let seconds_left = |sheet: &Timesheet| sheet.now.0[side.index()].div_ceil(1000);
    // Rounding each frame by itself would make the clock slow.
    let spent = time.elapsed().as_millis() - (time.elapsed() - time.delta()).as_millis();
    let (before, spent) = (seconds_left(sheet), spent.min(LONGEST_FRAME) as u32);
    // A move that has been given is in time.
    if !orders.is_empty() {
        return;
    }
    sheet.spend(side, spent);
    clocks.unsaved += spent;
    let left = seconds_left(sheet);
    if left == 0 {
        // The session must know why the game ends by the time that it does.
        let mut last = sheet.clone();
        last.arrive(session.game().ply() + 1);
        save(Some(last), &session, &mut orders);
        orders.play(&session, forfeit(session.position(), side));
        notices.write(Notice::info(phrase!(
            "result-out-of-time",
            side = names.of(side)
        )));
    } else if clocks.unsaved >= UNSAVED {
        clocks.save(&session, &mut orders);
    }
    if left < before && (1..=COUNTDOWN).contains(&left) && session.person_to_act().is_some() {
        sounds.write(Sound::Tick.into());
    }
}

/// What the rules have for losing on time. It costs a whole match, or else the game at its stake.
fn forfeit(position: &Position, side: Side) -> Action {
    match position {
        Position::Disc(_) => disc::Action::Resign(side).into(),
        Position::Backgammon(position) => {
            let points = position.away(side.other()).unwrap_or(position.cube().value);
            let points = u16::try_from(points).unwrap_or(u16::MAX);
            backgammon::Action::Award {
                side: side.other(),
                points,
            }
            .into()
        }
    }
}
