//! The HUD's buttons for a game that is being viewed.

use bevy::prelude::*;
use tabuleiro_rules::Rules;

use super::about::ABOUT;
use super::replay::Replay;
use super::{Origin, is_viewing, side_lines};
use crate::coach::{Analysis, Ask, Reviewer};
use crate::hud::{STATUS, tool_row};
use crate::library::PlayOn;
use crate::library::game_page::reload;
use crate::session::{Order, Orders, Session};
use crate::storage::Vault;
use crate::text::{Words, t};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_section(STATUS, 60, transport)
        .add_section(STATUS, 61, study)
        .add_section(STATUS, 62, branches);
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
    (session, origin, reviewer, words): (Res<Session>, Res<Origin>, Res<Reviewer>, Res<Words>),
    (mut replay, mut orders, mut focus): (ResMut<Replay>, ResMut<Orders>, ResMut<Focus>),
) {
    if !is_viewing(&session) || reviewer.study().is_some() {
        return;
    }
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

#[derive(Clone, Copy)]
enum Use {
    Review,
    Values,
    PlayOn,
}

fn study(
    InMut(ui): InMut<Ui>,
    (session, origin, reviewer, words): (Res<Session>, Res<Origin>, Res<Reviewer>, Res<Words>),
    (mut vault, mut orders): (ResMut<Vault>, ResMut<Orders>),
    (mut replay, mut analysis): (ResMut<Replay>, ResMut<Analysis>),
    (mut requests, mut asks): (MessageWriter<PlayOn>, MessageWriter<Ask>),
) {
    if !is_viewing(&session) || reviewer.study().is_some() {
        return;
    }
    let stored = origin.resumable(&session);
    let play_on = stored.map_or("library-play-on", |_| "library-resume");
    let values = if analysis.is_on {
        "coach-hide-values"
    } else {
        "coach-show-values"
    };
    let button = |label: &str, icon| Button::new(t!(words, label)).tool(icon);
    let has_moves = !session.game().line().is_empty();
    let mut buttons = vec![
        (
            Use::Review,
            button("coach-review", icon::CHART_LINE).enabled(has_moves),
        ),
        (Use::Values, button(values, icon::MICROSCOPE)),
    ];
    if session.position().outcome().is_none() {
        buttons.push((Use::PlayOn, button(play_on, icon::SWORDS).primary(true)));
    }
    let Some(chosen) = tool_row(ui, buttons) else {
        return;
    };
    replay.pause();
    match (chosen, stored) {
        (Use::Review, _) => _ = asks.write(Ask::Review),
        (Use::Values, _) => analysis.is_on ^= true,
        (Use::PlayOn, Some(stored)) => orders.start(reload(stored, &mut vault)),
        (Use::PlayOn, None) => _ = requests.write(PlayOn(session.game().clone())),
    }
}

fn branches(
    InMut(ui): InMut<Ui>,
    (session, replay, reviewer, words): (Res<Session>, Res<Replay>, Res<Reviewer>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    if !is_viewing(&session) || replay.is_playing() || reviewer.study().is_some() {
        return;
    }
    let others: Vec<_> = side_lines(session.game()).collect();
    for pair in others.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for (ui, &&action) in columns.iter_mut().zip(pair) {
                if Button::new(t!(words, "library-side-line", action = action.to_string())).show(ui)
                {
                    orders.play(&session, action);
                }
            }
        });
    }
}
