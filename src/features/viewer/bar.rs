//! The HUD's buttons for a game that is being viewed.

use bevy::prelude::*;

use super::about::ABOUT;
use super::{Origin, Replay, side_lines};
use crate::base::{Words, t};
use crate::play::{Move, Order, Orders, Purpose, Session};
use crate::shell::hud::{STATUS, tool_row};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.sections_if(in_state(Purpose::Analysis))
        .add(STATUS, 60, transport)
        .add(STATUS, 62, branches);
}

#[derive(Clone, Copy)]
enum Tool {
    Earlier,
    Play,
    Pause,
    Later,
    About,
    List,
}

fn transport(
    InMut(ui): InMut<Ui>,
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    (mut replay, mut orders, mut focus): (ResMut<Replay>, ResMut<Orders>, ResMut<Focus>),
) {
    let (earlier, list) = (session.earlier_move(), origin.list(&session));
    let mut tools = vec![
        (
            Tool::Earlier,
            "library-earlier",
            icon::CHEVRON_LEFT,
            earlier.is_some(),
        ),
        match replay.is_playing() {
            true => (Tool::Pause, "library-pause", icon::PAUSE, true),
            false => (
                Tool::Play,
                "library-replay",
                icon::PLAY,
                !session.game().line().is_empty(),
            ),
        },
        (
            Tool::Later,
            "library-later",
            icon::CHEVRON_RIGHT,
            session.later_move().is_some(),
        ),
        (Tool::About, ABOUT.title, icon::INFO, true),
    ];
    tools.extend(list.map(|_| (Tool::List, "library-list", icon::LIBRARY, true)));
    let buttons = tools.into_iter().map(|(tool, label, icon, enabled)| {
        (
            tool,
            Button::new(t!(words, label)).tool(icon).enabled(enabled),
        )
    });
    let Some(tool) = tool_row(ui, buttons) else {
        return;
    };
    replay.pause();
    match tool {
        Tool::Earlier => orders.give(Order::Browse(earlier.unwrap_or(0))),
        Tool::Play => replay.play(&session, &mut orders),
        Tool::Pause => {}
        Tool::Later => replay.step(&session, &mut orders),
        Tool::About => focus.open(ABOUT),
        Tool::List => list.into_iter().for_each(|page| focus.open(page)),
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
