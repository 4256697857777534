//! Mapello's series at a server's table: the map, the choice of colours, and the score.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_protocol::{Deed, Stage};
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::MapDraft;

use super::wording;
use crate::base::{Notice, Phase, Words, phrase, t};
use crate::features::maps::{Drafts, Task, Workshop, as_text};
use crate::play::{Connection, Note, Orders, Session, Starts, is_afar};
use crate::shell::hud;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_map.run_if(is_afar).in_set(Phase::React));
    app.sections_if(is_afar)
        .add(hud::STATUS, -25, score)
        .add(hud::STATUS, -9, instruct)
        .add(hud::ACTIONS, 20, decide);
}

/// The setter's map so far.
#[derive(PartialEq, Serialize, Deserialize)]
struct Unsent(#[serde(with = "as_text")] MapDraft);

impl Note for Unsent {
    const NAME: &'static str = "afar-map";
}

fn show_map(
    mut starts: Starts,
    (session, connection): (Res<Session>, Res<Connection>),
    mut workshop: ResMut<Workshop>,
    mut orders: ResMut<Orders>,
) {
    let chosen = connection
        .table(&session)
        .filter(|it| matches!(it.stage(), Stage::Choosing(_)));
    let chosen = chosen.and_then(|it| Some(it.game().setup().as_disc()?.map()?.to_draft()));
    match (session.notes.get(), starts.any()) {
        (Some(Task::SetUp), false) => orders.keep(&session, Unsent(workshop.set_up.now.clone())),
        (Some(Task::SetUp), true) => {
            workshop.set_up = Drafts::from(
                session
                    .notes
                    .get()
                    .map_or_else(default, |Unsent(it)| it.clone()),
            )
        }
        (Some(Task::Watch), _) => workshop.set_up = Drafts::from(chosen.unwrap_or_default()),
        _ => {}
    }
}

fn instruct(
    InMut(ui): InMut<Ui>,
    (session, connection, words): (Res<Session>, Res<Connection>, Res<Words>),
) {
    let Some(follower) = connection.follower(&session) else {
        return;
    };
    let text = match follower.table().map(|it| it.stage()) {
        Some(Stage::SettingUp(chair)) if follower.chair() == Some(chair) => {
            phrase!("opening-set-up", player = phrase!("you"))
        }
        Some(Stage::Choosing(chair)) if follower.chair() == Some(chair) => {
            phrase!("opening-choose", player = phrase!("you"))
        }
        Some(Stage::SettingUp(chair)) => {
            phrase!("online-sets-up", name = wording::name(follower, chair))
        }
        Some(Stage::Choosing(chair)) => {
            phrase!("online-chooses", name = wording::name(follower, chair))
        }
        _ => return,
    };
    hud::status_line(ui, &words.say(&text));
}

fn decide(
    InMut(ui): InMut<Ui>,
    (session, workshop, words): (Res<Session>, Res<Workshop>, Res<Words>),
    mut connection: ResMut<Connection>,
    mut notices: MessageWriter<Notice>,
) {
    let Some((stage, chair)) = connection
        .seat(&session)
        .map(|(table, chair)| (table.stage(), chair))
    else {
        return;
    };
    if stage == Stage::SettingUp(chair)
        && Button::new(t!(words, "opening-done"))
            .primary(true)
            .show(ui)
    {
        match workshop.map() {
            Ok(map) => connection.act(Deed::SetUp(map.to_string())),
            Err(problem) => _ = notices.write(Notice::info(problem)),
        }
    }
    for (side, label) in Side::BOTH
        .into_iter()
        .zip(["opening-take-black", "opening-take-white"])
    {
        if stage == Stage::Choosing(chair) && Button::new(t!(words, label)).show(ui) {
            connection.act(Deed::Choose(side));
        }
    }
}

fn score(
    InMut(ui): InMut<Ui>,
    (session, connection, words): (Res<Session>, Res<Connection>, Res<Words>),
) {
    let Some((follower, table)) = connection
        .follower(&session)
        .and_then(|it| Some((it, it.table()?)))
    else {
        return;
    };
    let Some(series) = table
        .next_terms()
        .series
        .filter(|it| it.played() > 0 && session.notes.get::<Task>().is_none())
    else {
        return;
    };
    let row = |chair: usize| {
        let colour = phrase!(["black", "white"][table.seat_of(chair).index()]);
        t!(
            words,
            "series-row",
            player = wording::name(follower, chair),
            colour = colour,
            wins = series.wins()[chair],
            points = series.points()[chair]
        )
    };
    widgets::caption(ui, &[t!(words, "series"), row(0), row(1)].join("\n"));
}
