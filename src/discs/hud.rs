//! What the HUD and the menu show of a disc game.

use bevy::prelude::*;
use tabuleiro_rules::disc::Action;
use tabuleiro_rules::{Actor, Rules, Side, Step};

use super::looks::colour_of;
use crate::computer::Hint;
use crate::hud::{self, Card, ListedMove, MoveList, Prompter, SideNames};
use crate::input::Command;
use crate::menus::PAUSE;
use crate::schedule::Phase;
use crate::session::{Orders, Purpose, Session};
use crate::text::{Words, phrase, t};
use crate::ui::egui::{Color32, Stroke};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon, theme};

const RESIGN: Page = Page::new("resign").with_width(360.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        list_moves
            .run_if(super::is_on_table)
            .run_if(resource_changed::<Session>)
            .in_set(Phase::React),
    );
    app.add_section(hud::PLAYERS, 0, players)
        .add_section(hud::STATUS, 0, status)
        .add_section(hud::PROMPTS, 0, prompts);
    app.add_section(PAUSE, 20, offer_resignation)
        .add_section(RESIGN, 0, confirm_resignation);
}

fn list_moves(session: Res<Session>, mut list: ResMut<MoveList>, mut names: ResMut<SideNames>) {
    names.0 = [phrase!("black"), phrase!("white")];
    let listed = |(step, ply): (&Step, usize)| {
        let Actor::Seat(seat) = step.actor() else {
            return None;
        };
        let (side, text) = match *step.action().as_disc()? {
            Action::Pass => (seat.side(), phrase!("move-pass")),
            Action::Resign(side) => (side, phrase!("move-resigns")),
            action => (seat.side(), phrase!("verbatim", text = action.to_string())),
        };
        Some(ListedMove { ply, side, text })
    };
    list.0 = session
        .game()
        .line()
        .iter()
        .zip(1..)
        .filter_map(listed)
        .collect();
}

fn players(InMut(ui): InMut<Ui>, session: Res<Session>, names: Res<SideNames>, words: Res<Words>) {
    let Some(position) = session.position().as_disc() else {
        return;
    };
    let card = |side: Side| Card {
        name: words.say(&names.of(side)),
        score: position
            .score()
            .map(|score| score[side.index()].to_string())
            .unwrap_or_default(),
        detail: None,
        active: position.outcome().is_none() && position.seat_to_move().side() == side,
    };
    hud::player_cards(
        ui,
        &session,
        &words,
        Side::BOTH.map(card),
        |painter, side, centre, radius| {
            let [red, green, blue] = colour_of(side).to_u8_array_no_alpha();
            painter.circle(
                centre,
                radius,
                Color32::from_rgb(red, green, blue),
                Stroke::new(1.0, theme::MUTED),
            );
        },
    );
}

fn status(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    names: Res<SideNames>,
    hint: Res<Hint>,
    words: Res<Words>,
) {
    let Some(position) = session.position().as_disc() else {
        return;
    };
    if position.outcome().is_some() || session.is_browsing() {
        return;
    }
    let side = names.of(position.seat_to_move().side());
    let text = match (session.person_to_act(), hint.action()) {
        _ if position.must_pass() => t!(words, "status-no-move", side = side),
        (_, Some(action)) => t!(words, "status-hint", action = action.to_string()),
        (None, _) => t!(words, "status-thinking"),
        _ if session.people().count() == 1 => t!(words, "status-your-move"),
        _ => t!(words, "status-side-to-move", side = side),
    };
    hud::status_line(ui, &text);
}

fn prompts(InMut(ui): InMut<Ui>, session: Res<Session>, prompter: Prompter) {
    if session.position().as_disc().is_some() {
        prompter.on_table(ui, &[Command::Confirm], "prompt-play");
        prompter.on_table(
            ui,
            &[Command::Previous, Command::Next],
            "prompt-legal-square",
        );
    }
}

/// The side that would resign: the people's, or between people the one to move.
fn resigner(session: &Session) -> Option<Side> {
    let position = session
        .position()
        .as_disc()
        .filter(|position| position.outcome().is_none() && session.purpose == Purpose::Play)?;
    session.own_side().or(session
        .people()
        .next()
        .map(|_| position.seat_to_move().side()))
}

fn offer_resignation(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
) {
    if resigner(&session).is_some()
        && Button::new(t!(words, RESIGN.title))
            .icon(icon::FLAG)
            .show(ui)
    {
        focus.open(RESIGN);
    }
}

fn confirm_resignation(
    InMut(ui): InMut<Ui>,
    (session, names, words): (Res<Session>, Res<SideNames>, Res<Words>),
    mut focus: ResMut<Focus>,
    mut orders: ResMut<Orders>,
) {
    let Some(side) = resigner(&session) else {
        return focus.close();
    };
    widgets::paragraph(
        ui,
        &t!(
            words,
            "resign-question",
            side = names.of(side),
            other = names.of(side.other())
        ),
    );
    ui.columns_const(|[left, right]| {
        if Button::new(t!(words, RESIGN.title)).dangerous().show(left) {
            orders.play(&session, Action::Resign(side));
            focus.close_all();
        }
        if Button::new(t!(words, "keep-playing"))
            .primary(true)
            .show(right)
        {
            focus.close_all();
        }
    });
}
