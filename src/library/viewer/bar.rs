//! The HUD's buttons for a game that is being viewed.

use bevy::prelude::*;
use tabuleiro_rules::Rules;

use super::about::ABOUT;
use super::replay::Replay;
use super::{Origin, is_viewing, side_lines};
use crate::hud::STATUS;
use crate::library::PlayOn;
use crate::library::game_page::reload;
use crate::session::{Order, Orders, Session};
use crate::storage::Vault;
use crate::text::{Words, t};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_section(STATUS, 60, transport)
        .add_section(STATUS, 61, play_on)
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
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    (mut replay, mut orders, mut focus): (ResMut<Replay>, ResMut<Orders>, ResMut<Focus>),
) {
    if !is_viewing(&session) {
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
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns(tools.len(), |columns| {
            for (ui, (tool, label, icon, enabled)) in columns.iter_mut().zip(tools) {
                if !Button::new(t!(words, label))
                    .tool(icon)
                    .enabled(enabled)
                    .show(ui)
                {
                    continue;
                }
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
        });
    });
}

fn play_on(
    InMut(ui): InMut<Ui>,
    (session, origin, words): (Res<Session>, Res<Origin>, Res<Words>),
    (mut vault, mut orders, mut replay): (ResMut<Vault>, ResMut<Orders>, ResMut<Replay>),
    mut requests: MessageWriter<PlayOn>,
) {
    if !is_viewing(&session) || session.position().outcome().is_some() {
        return;
    }
    let stored = origin.resumable(&session);
    let label = if stored.is_some() {
        "library-resume"
    } else {
        "library-play-on"
    };
    if Button::new(t!(words, label)).primary(true).show(ui) {
        replay.pause();
        match stored {
            Some(stored) => orders.start(reload(stored, &mut vault)),
            None => _ = requests.write(PlayOn(session.game().clone())),
        }
    }
}

fn branches(
    InMut(ui): InMut<Ui>,
    (session, replay, words): (Res<Session>, Res<Replay>, Res<Words>),
    mut orders: ResMut<Orders>,
) {
    if !is_viewing(&session) || replay.is_playing() {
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
