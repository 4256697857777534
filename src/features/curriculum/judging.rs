//! Which answer a try gets, and the numbers that its explanation may quote.

use std::collections::VecDeque;

use tabuleiro_rules::{Action, Game, Illegal, Position, Rules};

use super::{Answer, Task, Verdict};
use crate::base::{Phrase, phrase};
use crate::games::{flips_of, rule_name};

/// The actions that some tokens stand for, in a position's family of games.
pub(crate) fn script(position: &Position, tokens: &str) -> VecDeque<Action> {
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

/// Whether a list is empty, which stands for everything, or has a word that passes a test.
fn admits(list: &str, test: impl FnMut(&str) -> bool) -> bool {
    list.is_empty() || list.split_whitespace().any(test)
}

impl Task {
    /// The answer to a legal try.
    pub(crate) fn answer(&self, position: &Position, action: &Action) -> Option<&Answer> {
        self.answers.iter().find(|answer| {
            answer.verdict != Verdict::Illegal
                && admits(&answer.moves, |pattern| fits(pattern, position, action))
        })
    }

    /// The answer to a refused try, if the task has one of its own. A checker's step is no action.
    pub(crate) fn answer_to_refusal(
        &self,
        tried: Option<Action>,
        illegal: &Illegal,
    ) -> Option<&Answer> {
        let token = tried.map(|action| action.to_string());
        self.answers.iter().find(|answer| {
            answer.verdict == Verdict::Illegal
                && admits(&answer.moves, |pattern| token.as_deref() == Some(pattern))
                && admits(&answer.rules, |rule| rule == rule_name(illegal))
        })
    }

    /// A right move.
    pub(crate) fn solution(&self, position: &Position) -> Option<Action> {
        let is_right = |action: &Action| {
            let answer = self.answer(position, action);
            answer.is_some_and(|answer| answer.verdict == Verdict::Right)
        };
        position.legal_actions().into_iter().find(is_right)
    }
}

impl Answer {
    /// The explanation of the try at a ply of a game. Its numbers are counted on the board.
    pub(crate) fn explanation(&self, game: &Game, ply: usize) -> Option<Phrase> {
        let tried = game.line().get(ply);
        let flips = tried.map_or(0, flips_of);
        let [own, other] = game.position().score().unwrap_or_default();
        Some(phrase!(
            self.say.as_deref()?,
            own = own,
            other = other,
            flips = flips,
            replies = tried.map_or(0, |step| step.after().legal_actions().len()),
        ))
    }
}
