//! What the HUD says of a disc game: its moves, and what is to be done now.

use bevy::prelude::*;
use tabuleiro_phrases::disc_of;
use tabuleiro_rules::disc::{Action, IDLE_TURN_LIMIT, Phase as Task, Placed, Position};
use tabuleiro_rules::{Actor, Rules, Seat, Side, Step};

use super::die::Rolling;
use super::held::{Held, choices};
use super::is_played;
use super::names::{action_name, piece_name, seat_name, side_name};
use crate::base::{Command, Phase, Phrase, Words, phrase, t};
use crate::play::others_turn;
use crate::play::{Hint, Purpose, Session, SideNames};
use crate::shell::hud::{self, ListedMove, MoveList, Prompter};

use crate::ui::{AddSection, Ui, announce, widgets};

pub(super) fn plugin(app: &mut App) {
    let list_moves = list_moves.run_if(resource_changed::<Session>);
    app.add_systems(Update, list_moves.in_set(Phase::React));
    let has_status = is_played.and_then(not(in_state(Purpose::Lesson)));
    app.sections_if(has_status).add(hud::HEADLINE, 0, status);
    app.sections_if(is_played)
        .add(hud::CONTROLS, 10, stalling)
        .add(hud::PROMPTS, 0, prompts);
}

fn list_moves(session: Res<Session>, mut list: ResMut<MoveList>, mut names: ResMut<SideNames>) {
    let Some(position) = session.position().as_disc() else {
        return;
    };
    names.0 = Side::BOTH.map(|side| side_name(position, side));
    let mut moves = 0;
    let listed = |(step, ply): (&Step, usize)| {
        let Actor::Seat(seat) = step.actor() else {
            return None;
        };
        let (side, text) = match *step.action().as_disc()? {
            Action::Resign(side) if session.ran_out(ply) == Some(side) => {
                (side, phrase!("move-out-of-time"))
            }
            action @ Action::Resign(side) => (side, action_name(seat, action)),
            action => (seat.side(), action_name(seat, action)),
        };
        let is_move = step.action().as_disc()?.target().is_some();
        moves += usize::from(is_move);
        Some(ListedMove {
            ply,
            side,
            text,
            number: is_move.then_some(moves),
            heading: None,
        })
    };
    let line = session.game().line().iter();
    list.0 = line.zip(1..).filter_map(listed).collect();
}

fn status(
    InMut(ui): InMut<Ui>,
    (session, hint, held, words): (Res<Session>, Res<Hint>, Res<Held>, Res<Words>),
    rolling: Rolling,
) {
    let is_live = |it: &&Position| it.outcome().is_none() && !session.is_browsing();
    let Some(position) = session.position().as_disc().filter(is_live) else {
        return;
    };
    let seat = position.seat_to_move();
    let who = seat_name(position, seat);
    let hinted = hint.action().and_then(|action| action.as_disc().copied());
    let alone = session.people().count() == 1;
    let text = match (session.person_to_act(), hinted, task(position, &held)) {
        _ if position.phase() == Task::Roll || rolling.is_on() => {
            phrase!("status-rolling", side = who)
        }
        _ if position.must_pass() => phrase!("status-no-move", side = who),
        (_, Some(action), _) => advice(position, seat, action),
        (None, ..) => others_turn(&session),
        (.., Some(task)) if alone => task,
        (.., Some(task)) => phrase!("status-task", side = who, task = task),
        _ if alone => phrase!("status-your-move"),
        _ => phrase!("status-side-to-move", side = who),
    };
    hud::headline(ui, &words.say(&text));
    announce(ui, &words.say(&spoken(&session, position, text)));
}

/// The status for a screen reader, with the last move and the score that others can see.
fn spoken(session: &Session, position: &Position, status: Phrase) -> Phrase {
    let played = &session.game().line()[..session.game().ply()];
    let last = played.iter().rev().find_map(|step| match step.actor() {
        Actor::Seat(seat) => Some(action_name(seat, *step.action().as_disc()?)),
        Actor::Chance => None,
    });
    let (Some(last), Some([first, second])) = (last, position.score()) else {
        return status;
    };
    phrase!(
        "status-spoken",
        action = last,
        status = status,
        first = side_name(position, Side::First),
        first_score = first,
        second = side_name(position, Side::Second),
        second_score = second,
    )
}

/// What the roll asks for, in a game with the die.
fn task(position: &Position, held: &Held) -> Option<Phrase> {
    Some(match position.phase() {
        Task::PlaceKing => phrase!("task-place-king"),
        Task::StepKing => phrase!("task-step-king"),
        Task::Place(colour) => phrase!("task-place", disc = disc_of(colour)),
        Task::Slide(_) if held.from.is_some() => phrase!("task-slide-to"),
        Task::Slide(colour) => phrase!("task-slide", disc = disc_of(colour)),
        _ => return None,
    })
}

/// A hint in words, which name the piece if there is more than one.
fn advice(position: &Position, seat: Seat, action: Action) -> Phrase {
    match action {
        Action::Place { square, placed }
            if placed == Placed::King || choices(position, seat).len() > 1 =>
        {
            let (square, piece) = (square.to_string(), piece_name(placed));
            phrase!("status-hint-piece", square = square, piece = piece)
        }
        Action::Place { square, .. } => phrase!("status-hint", action = square.to_string()),
        _ => phrase!("status-hint", action = action_name(seat, action)),
    }
}

/// Warns that the game is about to end for want of placements.
fn stalling(InMut(ui): InMut<Ui>, session: Res<Session>, words: Res<Words>) {
    let playing = (session.position().as_disc()).filter(|position| position.outcome().is_none());
    let idle = playing.map_or(0, Position::idle_turns);
    if idle >= IDLE_TURN_LIMIT / 2 {
        let left = IDLE_TURN_LIMIT.saturating_sub(idle);
        widgets::caption(ui, &t!(words, "status-stalling", turns = left));
    }
}

fn prompts(InMut(ui): InMut<Ui>, prompter: Prompter) {
    prompter.on_table(ui, &[Command::Confirm], "prompt-play");
    let steps = [Command::Previous, Command::Next];
    prompter.on_table(ui, &steps, "prompt-legal-square");
}
