//! The move list: each roll with its play, the cube's actions, and each game's result.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{Dice, Event, Format, Move, Position};
use tabuleiro_rules::{Side, Step};

use crate::base::{Phase, Phrase, phrase};
use crate::games::backgammon::{events, is_on_table};
use crate::play::Session;
use crate::shell::hud::{ListedMove, MoveList};

pub(super) fn plugin(app: &mut App) {
    let list = list_moves
        .run_if(is_on_table)
        .run_if(resource_changed::<Session>);
    app.add_systems(Update, list.in_set(Phase::React));
}

fn list_moves(session: Res<Session>, mut list: ResMut<MoveList>) {
    let game = session.game();
    list.0.clear();
    let heading = |at: usize| {
        let position = game
            .position_at(at)
            .as_backgammon()
            .filter(|it| it.setup().format() != Format::Single)?;
        let ([first, second], number) = (position.points(), position.game_number());
        Some(phrase!(
            "backgammon-game-number",
            number = number,
            first = first,
            second = second
        ))
    };
    let mut due = heading(0);
    for (step, ply) in game.line().iter().zip(1..) {
        if events(step.events()).any(|event| matches!(event, Event::NewGame { .. })) {
            due = heading(ply);
        }
        let before = game.position_at(ply - 1).as_backgammon();
        let turn = before.and_then(|before| play(before, step));
        let listed = turn
            .into_iter()
            .chain(events(step.events()).filter_map(decision));
        list.0.extend(listed.map(|(side, text)| ListedMove {
            ply,
            side,
            text,
            number: None,
            heading: due.take(),
        }));
    }
}

/// A roll as it is written, such as `6-3`.
pub(crate) fn written(dice: Dice) -> String {
    format!("{}-{}", dice.high(), dice.low())
}

fn play(before: &Position, step: &Step) -> Option<(Side, Phrase)> {
    let dice = before.dice()?;
    let roll = format!("{}{}", dice.high(), dice.low());
    let moves: Vec<_> = events(step.events())
        .filter_map(|event| match event {
            Event::Moved { step, .. } => Some(step),
            _ => None,
        })
        .collect();
    let text = match events(step.events()).next()? {
        Event::Moved { .. } => phrase!(
            "verbatim",
            text = format!("{roll}: {}", Move::notation(&moves))
        ),
        Event::Passed(_) => phrase!("backgammon-listed-pass", roll = roll),
        _ => return None,
    };
    Some((before.turn(), text))
}

fn decision(event: Event) -> Option<(Side, Phrase)> {
    Some(match event {
        Event::Doubled { side, value } => {
            (side, phrase!("backgammon-listed-double", value = value))
        }
        Event::Taken(cube) => (cube.owner?, phrase!("backgammon-listed-take")),
        Event::Beavered(cube) => (
            cube.owner?,
            phrase!("backgammon-listed-beaver", value = cube.value),
        ),
        Event::Dropped(side) => (side, phrase!("backgammon-listed-drop")),
        Event::ClosedOut(side) => (side, phrase!("backgammon-listed-closed-out")),
        Event::ResignationOffered { side, .. } => (side, phrase!("backgammon-listed-resign")),
        Event::ResignationRefused(side) => (side, phrase!("backgammon-listed-refuse")),
        Event::GameWon(game) => (
            game.winner,
            phrase!("backgammon-listed-win", points = game.points),
        ),
        _ => return None,
    })
}
