//! The row of buttons for a turn.
//!
//! The button that is pressed every turn has a place of its own, on the right. The answers to a
//! double or a resignation never stand there, and never inherit the focus.

use bevy::prelude::*;
use tabuleiro_referee::Due;
use tabuleiro_rules::Rules;
use tabuleiro_rules::backgammon::{Action, Dice, Phase as Moment, Position};

use super::{is_asked, needs_buttons, wants_real_dice};
use crate::base::{Phase, Words, t};
use crate::games::backgammon::automatic::{Usual, person_may_double, usual_action};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::pages::DICE;
use crate::games::backgammon::{is_on_table, position};
use crate::play::{Orders, Purpose, Session};
use crate::scene::{Stage, Toss};
use crate::shell::hud;

use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstDie>();
    let follow = follow_turn.run_if(is_on_table);
    app.add_systems(Update, follow.in_set(Phase::React));
    app.add_section(hud::ACTIONS, 50, turn_buttons)
        .add_section(hud::CONTROLS, 2, enter_dice);
}

/// The first of two real dice, once it has been entered.
#[derive(Resource, Default)]
pub(crate) struct FirstDie(pub Option<u8>);

/// The message that names an action on a button.
pub(crate) fn label(action: Action) -> &'static str {
    match action {
        Action::Play(play) if play.steps().is_empty() => "backgammon-pass",
        Action::Play(_) => "backgammon-done",
        Action::Double => "backgammon-double",
        Action::Take => "backgammon-take",
        Action::Drop => "backgammon-drop",
        Action::Beaver => "backgammon-beaver",
        Action::Accept => "backgammon-accept",
        Action::Refuse => "backgammon-refuse",
        Action::NextGame => "backgammon-next-game",
        Action::EndSession => "backgammon-end-session",
        _ => "backgammon-roll",
    }
}

/// Hands the focus back to the table whenever a question comes or goes, and to the panel for
/// real dice.
fn follow_turn(
    session: Res<Session>,
    mut before: Local<(u64, bool)>,
    mut first: ResMut<FirstDie>,
    mut focus: ResMut<Focus>,
) {
    if !session.is_changed() {
        return;
    }
    // A new game learns that its dice are real only after it has started.
    let needed = needs_buttons(&session);
    if *before == (session.revision(), needed) {
        return;
    }
    let (_, was_needed) = std::mem::replace(&mut *before, (session.revision(), needed));
    first.0 = None;
    if wants_real_dice(&session) && !session.is_browsing() {
        focus.enter_panel();
    } else if (needed || was_needed) && !session.is_browsing() {
        focus.leave_panel();
    }
}

/// A button beside the usual one.
#[derive(Clone, Copy)]
enum Choice {
    Play(Action),
    Swap,
    TakeBack,
    OpenDice,
}

/// Each with whether it can be pressed.
fn choices(
    session: &Session,
    position: &Position,
    (entry, purpose): (&Entry, Purpose),
    still: bool,
) -> Vec<(Choice, bool)> {
    let between = position.phase() == Moment::BetweenGames && purpose.is_free_play();
    if is_asked(session) || between {
        let answers = position.legal_actions().into_iter();
        let answers = answers.filter(|&action| action != Action::NextGame);
        answers
            .map(|action| (Choice::Play(action), still))
            .collect()
    } else if entry.draft().is_some() {
        vec![
            (Choice::Swap, entry.can_swap()),
            (Choice::TakeBack, entry.can_take_back()),
        ]
    } else if session.due() == Due::Roll && session.awaits_phrase() {
        vec![(Choice::OpenDice, true)]
    } else {
        let double = (Choice::Play(Action::Double), person_may_double(session));
        Vec::from_iter(position.setup().has_cube().then_some(double))
    }
}

fn turn_buttons(
    InMut(ui): InMut<Ui>,
    (session, words, stage): (Res<Session>, Res<Words>, Stage),
    (purpose, tosses, layout): (Res<State<Purpose>>, Query<(), With<Toss>>, Res<Layout>),
    (mut entry, mut orders, mut focus): (ResMut<Entry>, ResMut<Orders>, ResMut<Focus>),
) {
    let hidden = match **purpose {
        _ if session.is_afar() && session.people().count() == 0 => true,
        Purpose::Play | Purpose::Analysis => session.is_browsing() && !entry.can_take_back(),
        Purpose::Lesson => session.person_to_act().is_none(),
        Purpose::Editor | Purpose::Backdrop => true,
    };
    let shown =
        |it: &&Position| !hidden && it.phase() != Moment::Over && !wants_real_dice(&session);
    let Some(position) = position(&session).filter(shown) else {
        return;
    };
    let mut choices = choices(&session, position, (&entry, **purpose), stage.is_settled());
    // A press on the dice swaps them, and in play the bar has Undo.
    choices.retain(|&(choice, enabled)| match choice {
        _ if !layout.is_compact() => true,
        Choice::Swap => false,
        Choice::TakeBack => enabled && *purpose != Purpose::Play,
        _ => enabled || is_asked(&session),
    });
    for (choice, enabled) in choices {
        let message = match choice {
            Choice::Play(action) => label(action),
            Choice::Swap => "backgammon-swap",
            Choice::TakeBack => "backgammon-take-back",
            Choice::OpenDice => "backgammon-add-phrase",
        };
        let button = Button::new(t!(words, message)).enabled(enabled && tosses.is_empty());
        let button = if matches!(choice, Choice::TakeBack) {
            button.repeating()
        } else {
            button
        };
        if button.show(ui) {
            match choice {
                Choice::Play(action) => orders.play(&session, action),
                Choice::Swap => entry.swap_dice(),
                Choice::TakeBack => _ = entry.take_back(),
                Choice::OpenDice => focus.open(DICE),
            }
        }
    }

    let action = usual_action(&session, &entry, **purpose).filter(|_| tosses.is_empty());
    let awaited = if entry.draft().is_some() {
        "backgammon-done"
    } else {
        "backgammon-roll"
    };
    let button = Button::new(t!(words, action.map_or(awaited, Usual::label)))
        .primary(action.is_some())
        .enabled(action.is_some());
    // Beside the many tools of analysis, it would take a row to itself.
    let waits = action.is_none() && layout.is_compact() && *purpose == Purpose::Analysis;
    let button = if layout.is_compact() {
        button.wide()
    } else {
        button.steady(112.0)
    };
    let pressed = (!waits || is_asked(&session)) && button.show(ui);
    if let Some(action) = action.filter(|_| pressed) {
        action.order(&session, &mut orders);
    }
}

fn enter_dice(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    mut first: ResMut<FirstDie>,
    mut orders: ResMut<Orders>,
) {
    if !wants_real_dice(&session) || session.is_browsing() {
        return;
    }
    ui.columns(6, |columns| {
        for (ui, face) in columns.iter_mut().zip(1_u8..) {
            let button = Button::new(face.to_string())
                .primary(first.0 == Some(face))
                .repeating();
            if !button.show(ui) {
                continue;
            }
            match first.0.and_then(|first| Dice::new(first, face)) {
                Some(dice) => orders.play(&session, Action::Dice(dice)),
                None => first.0 = Some(face),
            }
        }
    });
}
