//! Which answer a try gets, and the numbers that its explanation may quote.

use std::collections::VecDeque;

use tabuleiro_rules::{Action, Game, Illegal, Position, Rules, backgammon, disc};

use super::lesson::{Answer, Task, Verdict};
use crate::discs;
use crate::text::{Phrase, Words, phrase, t};

/// The actions that some tokens stand for, in a position's family of games.
pub fn script(position: &Position, tokens: &str) -> VecDeque<Action> {
    let read = |token| {
        position
            .parse_action(token)
            .expect("a test plays every lesson")
    };
    tokens.split_whitespace().map(read).collect()
}

fn after(position: &Position, action: &Action) -> Option<Position> {
    let mut after = position.clone();
    after.apply(action).ok().map(|_| after)
}

/// Whether a pattern stands for an action. Checker plays are the same if they lead to the same board.
fn fits(pattern: &str, position: &Position, action: &Action) -> bool {
    let token = action.to_string();
    if let Some(piece) = pattern.strip_prefix('*') {
        return token.ends_with(piece);
    }
    if let Some(square) = pattern.strip_suffix('*') {
        return token.starts_with(square);
    }
    let reached = position.parse_action(pattern).ok();
    let reached = reached.and_then(|meant| after(position, &meant));
    token == pattern || reached.is_some() && reached == after(position, action)
}

/// What lessons call a rule.
fn rule_name(illegal: &Illegal) -> &'static str {
    use backgammon::Illegal::*;
    use disc::Illegal::{LineNotClosed, TouchesNoEnemy};
    match illegal {
        Illegal::Disc(TouchesNoEnemy | LineNotClosed) => "no-flank",
        Illegal::Backgammon(Blocked { .. }) => "blocked",
        Illegal::Backgammon(BarFirst) => "bar-first",
        Illegal::Backgammon(MustPlayHigherDie) => "higher-die",
        Illegal::Backgammon(NotAllHome) => "not-all-home",
        Illegal::Backgammon(HigherPointFirst) => "higher-point",
        _ => "other",
    }
}

/// Whether a list is empty, which stands for everything, or has a word that passes a test.
fn admits(list: &str, test: impl FnMut(&str) -> bool) -> bool {
    list.is_empty() || list.split_whitespace().any(test)
}

impl Task {
    /// The answer to a legal try.
    pub fn answer(&self, position: &Position, action: &Action) -> Option<&Answer> {
        self.answers.iter().find(|answer| {
            answer.verdict != Verdict::Illegal
                && admits(&answer.moves, |pattern| fits(pattern, position, action))
        })
    }

    /// The answer to a refused try, if the task has one of its own. A checker's step is no action.
    pub fn answer_to_refusal(&self, tried: Option<Action>, illegal: &Illegal) -> Option<&Answer> {
        let token = tried.map(|action| action.to_string());
        self.answers.iter().find(|answer| {
            answer.verdict == Verdict::Illegal
                && admits(&answer.moves, |pattern| token.as_deref() == Some(pattern))
                && admits(&answer.rules, |rule| rule == rule_name(illegal))
        })
    }

    /// A right move.
    pub fn solution(&self, position: &Position) -> Option<Action> {
        let is_right = |action: &Action| {
            let answer = self.answer(position, action);
            answer.is_some_and(|answer| answer.verdict == Verdict::Right)
        };
        position.legal_actions().into_iter().find(is_right)
    }
}

impl Answer {
    /// The explanation of the try at a ply of a game. Its numbers are counted on the board.
    pub fn explanation(&self, game: &Game, ply: usize) -> Option<Phrase> {
        let tried = game.line().get(ply);
        let flips = tried.zip(game.position_at(ply).as_disc());
        let flips = flips.and_then(|(step, before)| Some(before.flips(step.action().as_disc()?)));
        let [own, other] = game.position().score().unwrap_or_default();
        Some(phrase!(
            self.say.as_deref()?,
            own = own,
            other = other,
            flips = flips.map_or(0, |flips| flips.len()),
            replies = tried.map_or(0, |step| step.after().legal_actions().len()),
        ))
    }
}

/// Tells the learner to make a move.
pub fn instruction(words: &Words, action: Action) -> String {
    let step = |step: &backgammon::Step| match (step.from, step.to) {
        (backgammon::BAR, to) => t!(words, "learn-step-bar", to = to),
        (from, backgammon::OFF) => t!(words, "learn-step-off", from = from),
        (from, to) => t!(words, "learn-step", from = from, to = to),
    };
    match action {
        Action::Disc(disc::Action::Place { square, placed }) if placed.stock().is_some() => {
            let piece = discs::piece_name(placed);
            t!(
                words,
                "learn-show-piece",
                square = square.to_string(),
                piece = piece
            )
        }
        Action::Disc(action) => {
            let square = action.target().map(|square| square.to_string());
            t!(
                words,
                "learn-show-square",
                square = square.unwrap_or_default()
            )
        }
        Action::Backgammon(backgammon::Action::Play(play)) => {
            let steps: Vec<_> = play.steps().iter().map(step).collect();
            t!(words, "learn-show-steps", steps = steps.join("; "))
        }
        Action::Backgammon(backgammon::Action::Double) => t!(words, "learn-show-double"),
        Action::Backgammon(backgammon::Action::Take) => t!(words, "learn-show-take"),
        Action::Backgammon(_) => t!(words, "learn-show-drop"),
    }
}
