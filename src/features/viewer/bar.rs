//! The HUD's buttons for a game that is being viewed.

use bevy::prelude::*;

use super::about::ABOUT;
use super::{Origin, Replay, side_lines};
use crate::base::{Words, t};
use crate::play::{Move, Order, Orders, Purpose, Session};
use crate::shell::hud::{STATUS, STEPPERS, TOOLS, end_stepper, tool};
use crate::shell::menus::PAUSE;
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui, entry, icon, is_compact};

pub(super) fn plugin(app: &mut App) {
    let viewing = in_state(Purpose::Analysis);
    let steppers = app.claim(STEPPERS, viewing.clone());
    app.add_section(steppers, 0, end_stepper::<false>)
        .add_section(steppers, 1, earlier)
        .add_section(steppers, 2, replay)
        .add_section(steppers, 3, later)
        .add_section(steppers, 4, end_stepper::<true>);
    app.sections_if(viewing.clone().and_then(is_compact))
        .add(TOOLS, 0, earlier)
        .add(TOOLS, 1, later);
    app.sections_if(viewing.clone().and_then(not(is_compact)))
        .add(TOOLS, 70, list::<true>)
        .add(TOOLS, 80, details);
    app.sections_if(viewing)
        .add(STATUS, 62, branches)
        .add(PAUSE, 7, list::<false>)
        .add(PAUSE, 8, entry(ABOUT, icon::INFO));
}

fn earlier(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    let ply = session.earlier_move();
    if tool(&words, "library-earlier", icon::CHEVRON_LEFT)
        .enabled(ply.is_some())
        .repeating()
        .show(ui)
    {
        orders.give(Order::Browse(ply.unwrap_or(0)));
    }
}

fn later(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    (mut replay, mut orders): (ResMut<Replay>, ResMut<Orders>),
) {
    if tool(&words, "library-later", icon::CHEVRON_RIGHT)
        .enabled(session.later_move().is_some())
        .repeating()
        .show(ui)
    {
        replay.step(&session, &mut orders);
    }
}

fn replay(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    (mut replay, mut orders): (ResMut<Replay>, ResMut<Orders>),
) {
    if replay.is_playing() {
        if tool(&words, "library-pause", icon::PAUSE).show(ui) {
            replay.pause();
        }
    } else if tool(&words, "library-replay", icon::PLAY)
        .enabled(!session.game().line().is_empty())
        .show(ui)
    {
        replay.play(&session, &mut orders);
    }
}

/// The way back to the list that the game came from, as a `TOOL` or as a row of the menu.
fn list<const TOOL: bool>(
    InMut(ui): InMut<Ui>,
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    mut focus: ResMut<Focus>,
) {
    let button = tool(&words, "library-list", icon::LIBRARY);
    if let Some(page) = origin.list(&session)
        && if TOOL {
            button
        } else {
            button.icon(icon::LIBRARY)
        }
        .show(ui)
    {
        focus.open(page);
    }
}

fn branches(
    InMut(ui): InMut<Ui>,
    (session, replay, words): (Res<Session>, Res<Replay>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    if replay.is_playing() {
        return;
    }
    let others: Vec<_> = side_lines(session.game()).collect();
    for pair in others.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for (ui, &&action) in columns.iter_mut().zip(pair) {
                if Button::new(t!(words, "library-side-line", action = action.to_string())).show(ui)
                {
                    orders.make(&session, Move::Script(action));
                }
            }
        });
    }
}

fn details(InMut(ui): InMut<Ui>, words: Res<Words>, mut focus: ResMut<Focus>) {
    if tool(&words, ABOUT.title, icon::INFO).show(ui) {
        focus.open(ABOUT);
    }
}
