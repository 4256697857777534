//! The line that says what is going on, and the prompts for keys and buttons.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Action, Phase as Moment, Position};

use super::buttons::FirstDie;
use super::{label, needs_buttons, stake, wants_real_dice, written};
use crate::base::{Command, Device, Phrase, Words, phrase, t};
use crate::games::backgammon::automatic::{person_may_double, usual_action};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::is_on_table;
use crate::games::backgammon::position;
use crate::play::others_turn;
use crate::play::{Hint, Purpose, Session, SideNames, in_free_play};
use crate::scene::Toss;
use crate::shell::hud::{self, Prompter};
use crate::ui::{AddSection, Ui, widgets};

pub(super) fn plugin(app: &mut App) {
    app.sections_if(in_free_play).add(hud::HEADLINE, 0, status);
    app.sections_if(is_on_table.and_then(not(in_state(Purpose::Editor))))
        .add(hud::PROMPTS, 0, prompts)
        .add(hud::PROMPTS, 101, pointer_prompt);
}

fn status(
    InMut(ui): InMut<Ui>,
    (session, entry, hint, first): (Res<Session>, Res<Entry>, Res<Hint>, Res<FirstDie>),
    (names, words): (Res<SideNames>, Res<Words>),
    tosses: Query<(), With<Toss>>,
) {
    let Some(position) = position(&session).filter(|_| !session.is_browsing()) else {
        return;
    };
    let advice = hint.action().and_then(|it| it.as_backgammon().copied());
    let text = match advice {
        _ if !tosses.is_empty() => phrase!("backgammon-rolling"),
        _ if wants_real_dice(&session) => ask_for_die(position, &names, first.0.is_some()),
        Some(action) if position.phase() != Moment::BetweenGames => {
            phrase!("status-hint", action = advised(position, action))
        }
        _ => situation(&session, position, &entry, &names),
    };
    hud::status_line(ui, &words.say(&text));
}

fn advised(position: &Position, action: Action) -> Phrase {
    match action {
        Action::Play(play) if !play.steps().is_empty() => {
            phrase!(
                "verbatim",
                text = position.notation(&play).unwrap_or_default()
            )
        }
        _ => phrase!(label(action)),
    }
}

fn ask_for_die(position: &Position, names: &SideNames, second: bool) -> Phrase {
    match (position.phase(), second) {
        (Moment::Opening, _) => {
            phrase!(
                "backgammon-enter-opening",
                side = names.of(Side::BOTH[usize::from(second)])
            )
        }
        (_, false) => phrase!("backgammon-enter-first", side = names.of(position.turn())),
        (_, true) => phrase!("backgammon-enter-second", side = names.of(position.turn())),
    }
}

fn situation(session: &Session, position: &Position, entry: &Entry, names: &SideNames) -> Phrase {
    let (side, alone) = (names.of(position.turn()), session.people().count() == 1);
    let ended = matches!(position.phase(), Moment::BetweenGames | Moment::Over);
    if let Some(game) = position.last_game().filter(|_| ended) {
        let won = stake(game.win, game.points);
        return phrase!(
            "backgammon-game-won",
            side = names.of(game.winner),
            stake = won
        );
    }
    match position.phase() {
        Moment::Opening | Moment::Rolling if session.awaits_phrase() => {
            phrase!("backgammon-phrase-first")
        }
        Moment::Opening => phrase!("backgammon-opening"),
        Moment::Rolling => phrase!("backgammon-rolling"),
        Moment::Doubled => phrase!(
            "backgammon-doubles",
            side = side,
            value = 2 * position.cube().value
        ),
        Moment::Resigning { side, win } => {
            let points = position.counted(win).multiplier() * position.cube().value;
            phrase!(
                "backgammon-resigns",
                side = names.of(side),
                stake = stake(win, points)
            )
        }
        Moment::Moving(dice) => match entry.sources().count() {
            0 if entry.can_take_back() => phrase!("backgammon-confirm"),
            0 if entry.draft().is_some() => phrase!("backgammon-no-move", roll = written(dice)),
            1.. if alone => phrase!("backgammon-your-play", roll = written(dice)),
            _ => phrase!("backgammon-side-plays", side = side, roll = written(dice)),
        },
        _ if session.person_to_act().is_none() => others_turn(session),
        _ if alone => phrase!("backgammon-your-turn"),
        _ => phrase!("backgammon-side-turn", side = side),
    }
}

fn pointer_prompt(InMut(ui): InMut<Ui>, entry: Res<Entry>, device: Res<Device>, words: Res<Words>) {
    if *device == Device::Mouse && entry.cursor.is_some() {
        let gesture = t!(words, "backgammon-prompt-right-click");
        widgets::prompt(ui, &[&gesture], &t!(words, "backgammon-prompt-other-die"));
    }
}

fn prompts(
    InMut(ui): InMut<Ui>,
    (session, purpose, entry): (Res<Session>, Res<State<Purpose>>, Res<Entry>),
    prompter: Prompter,
) {
    let mut prompt = |commands: &[Command], message| prompter.on_table(ui, commands, message);
    let steps = [Command::Left, Command::Right];
    if let Some(usual) = usual_action(&session, &entry, **purpose) {
        prompt(&[Command::Confirm], usual.label());
    } else if entry.selected().is_some() {
        prompt(&[Command::Confirm], "backgammon-prompt-move");
        prompt(&steps, "backgammon-prompt-target");
        prompt(&[Command::Back], "backgammon-prompt-put-down");
    } else if entry.cursor.is_some() {
        prompt(&[Command::Confirm], "backgammon-prompt-pick-up");
        prompt(&steps, "backgammon-prompt-checker");
    } else if needs_buttons(&session) {
        prompt(&steps, "backgammon-prompt-answer");
    }
    if person_may_double(&session) {
        prompt(&[Command::Alternate], label(Action::Double));
    } else if entry.can_swap() {
        prompt(&[Command::Alternate], "backgammon-swap");
    } else if entry.can_take_back() && entry.selected().is_none() {
        prompt(&[Command::Back], "backgammon-take-back");
    }
}
