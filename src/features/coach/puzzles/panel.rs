//! A puzzle's question, the answer to a try, and the buttons that lead on.

use bevy::prelude::*;
use tabuleiro_engine::review::{Grade, Unit};

use super::book::LINE;
use super::{Attempt, Books, Kind, Stage, Trainer};
use crate::base::{Words, t};
use crate::features::coach::card::{self, Card};
use crate::features::coach::{Beckon, wording};
use crate::features::viewer::View;
use crate::games::{action_name, family};
use crate::play::{Orders, SideNames};
use crate::shell::hud;
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Ui, icon, theme};

/// How many facts are told of a wrong try. More would give the answer away.
const FACTS: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_section(hud::STATUS, -32, words)
        .add_section(hud::TOOLS, 10, analyse)
        .add_section(hud::ACTIONS, 20, buttons);
}

impl Attempt {
    fn question(&self, words: &Words) -> Vec<String> {
        let usual = match &self.mistake {
            None => t!(words, "puzzles-ask-endgame"),
            Some(it) if it.topic == LINE => return vec![t!(words, "puzzles-ask-line")],
            Some(_) => t!(words, "puzzles-ask-move"),
        };
        family(self.puzzle.position())
            .question(words)
            .unwrap_or(vec![usual])
    }

    /// The best play, what it is worth where that is proven, and what was played in the game.
    fn solution(&self, words: &Words) -> Vec<String> {
        let (puzzle, position) = (&self.puzzle, self.puzzle.position());
        let line = t!(
            words,
            "puzzles-best",
            line = wording::line(words, position, &puzzle.line)
        );
        let more = match &self.mistake {
            Some(it) if it.topic == LINE => {
                return vec![t!(
                    words,
                    "puzzles-your-line",
                    line = wording::line(words, position, &puzzle.line)
                )];
            }
            Some(it) if it.played.is_empty() => return vec![line],
            Some(it) => t!(
                words,
                "puzzles-you-played",
                action = wording::token_name(position, &it.played)
            ),
            None => t!(words, "puzzles-wins-by", discs = puzzle.value as i32),
        };
        vec![line, more]
    }

    fn card(&self, words: &Words, names: &SideNames, streak: u32) -> Card {
        let position = self.puzzle.position();
        let name = |action| words.say(&action_name(position, action));
        let (title, badge, colour, sentences) = match &self.stage {
            Stage::Asking => {
                let is_running = self.kind == Kind::Endgame && streak > 0 && !self.is_noted;
                let badge = is_running.then(|| t!(words, "puzzles-streak", streak = streak));
                let title = t!(
                    words,
                    "status-side-to-move",
                    side = names.of(self.seat().side())
                );
                (title, badge, theme::BRASS, self.question(words))
            }
            Stage::Wrong { tried, verdict, .. } => {
                let unit = Unit::of(self.puzzle.record.game.setup());
                let why = verdict.iter().flat_map(|it| match it.grade.is_error() {
                    true => wording::fault(words, unit, it, FACTS),
                    false => vec![t!(words, "puzzles-playable")],
                });
                let badge = t!(words, "puzzles-wrong");
                (
                    name(*tried),
                    Some(badge),
                    card::colour(Grade::Blunder),
                    why.collect(),
                )
            }
            Stage::Solved(tried) => {
                let badge = t!(words, "puzzles-right");
                (
                    name(*tried),
                    Some(badge),
                    card::colour(Grade::Best),
                    self.solution(words),
                )
            }
            Stage::Shown => (
                t!(words, "puzzles-solution"),
                None,
                theme::BRASS,
                self.solution(words),
            ),
        };
        Card {
            title,
            badge: badge.unwrap_or_default(),
            colour,
            sentences,
            advice: None,
        }
    }
}

fn words(
    InMut(ui): InMut<Ui>,
    (trainer, books): (Res<Trainer>, Res<Books>),
    (names, words): (Res<SideNames>, Res<Words>),
) {
    if let Some(attempt) = &trainer.attempt {
        attempt
            .card(&words, &names, books.current().streak)
            .show(ui, 3);
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Show,
    Retry,
    Next,
}

fn buttons(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut trainer, mut books): (ResMut<Trainer>, ResMut<Books>),
    (mut orders, mut beckon): (ResMut<Orders>, ResMut<Beckon>),
) {
    let is_searching = trainer.is_searching();
    let Some(attempt) = trainer.attempt.as_mut() else {
        return;
    };
    let choices: &[_] = match attempt.stage {
        Stage::Asking => &[(Choice::Show, "learn-show"), (Choice::Next, "puzzles-skip")],
        Stage::Wrong { .. } => &[(Choice::Retry, "learn-retry"), (Choice::Show, "learn-show")],
        _ => &[(Choice::Next, "puzzles-next")],
    };
    let (mut chosen, is_open) = (None, matches!(attempt.stage, Stage::Asking));
    for (place, &(choice, label)) in choices.iter().enumerate() {
        let button = Button::new(t!(words, label)).primary(!is_open && place == 0);
        chosen = chosen.or(button.enabled(!is_searching).show(ui).then_some(choice));
    }
    match chosen {
        Some(Choice::Show) => {
            attempt.note(false, &mut books);
            attempt.lay_out(Stage::Shown, &words, &mut orders);
            beckon.start();
        }
        Some(Choice::Retry) => attempt.lay_out(Stage::Asking, &words, &mut orders),
        Some(Choice::Next) => trainer.wanted = Some(attempt.kind.clone()),

        None => {}
    }
}

/// It shows the answer, so a puzzle that is still open counts as missed.
fn analyse(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut trainer, mut books): (ResMut<Trainer>, ResMut<Books>),
    mut views: MessageWriter<View>,
) {
    if let Some(attempt) = &mut trainer.attempt
        && hud::tool(&words, "coach-analyse", icon::MICROSCOPE).show(ui)
    {
        attempt.note(false, &mut books);
        views
            .write(View::valued(attempt.puzzle.record.game.clone()).seen_by(attempt.seat().side()));
    }
}
