//! The line that says what is going on, and the prompts for keys and buttons.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{Action, Phase as Moment, Position};

use super::buttons::{FirstDie, label};
use super::moves::written;
use super::{needs_buttons, stake, wants_real_dice};
use crate::backgammon::referee::{person_may_double, usual_action};
use crate::backgammon::{Entry, position, rolls};
use crate::coach::Tutor;
use crate::computer::Hint;
use crate::dice::Toss;
use crate::hud::{self, Prompter, SideNames};
use crate::input::{Command, Device};
use crate::session::{Purpose, Session};
use crate::text::{Phrase, Words, phrase, t};
use crate::ui::{AddSection, Ui, widgets};

pub(super) fn plugin(app: &mut App) {
    app.add_section(hud::STATUS, 0, status)
        .add_section(hud::PROMPTS, 0, prompts)
        .add_section(hud::PROMPTS, 101, pointer_prompt);
}

fn status(
    InMut(ui): InMut<Ui>,
    (session, entry, hint, first): (Res<Session>, Res<Entry>, Res<Hint>, Res<FirstDie>),
    (names, words, tutor): (Res<SideNames>, Res<Words>, Res<Tutor>),
    tosses: Query<(), With<Toss>>,
) {
    let live =
        session.purpose.is_free_play() && !session.is_browsing() && tutor.warning().is_none();
    let Some(position) = position(&session).filter(|_| live) else {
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
        Moment::Opening | Moment::Rolling if rolls::awaits_phrase(session) => {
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
        _ if session.person_to_act().is_none() => phrase!("status-thinking"),
        _ if alone => phrase!("backgammon-your-turn"),
        _ => phrase!("backgammon-side-turn", side = side),
    }
}

fn pointer_prompt(InMut(ui): InMut<Ui>, entry: Res<Entry>, device: Res<Device>, words: Res<Words>) {
    if *device == Device::Mouse && entry.cursor.is_some() {
        let gesture = t!(words, "backgammon-prompt-double-click");
        widgets::prompt(ui, &[&gesture], &t!(words, "backgammon-prompt-first-die"));
    }
}

fn prompts(InMut(ui): InMut<Ui>, session: Res<Session>, entry: Res<Entry>, prompter: Prompter) {
    if position(&session).is_none() || session.purpose == Purpose::Editor {
        return;
    }
    let mut prompt = |commands: &[Command], message| prompter.on_table(ui, commands, message);
    let steps = [Command::Left, Command::Right];
    if let Some(action) = usual_action(&session, &entry) {
        prompt(&[Command::Confirm], label(action));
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
