//! Playing moves as people and programs write them.

use super::Game;
use crate::text::excerpt;
use crate::{Action, Illegal, ParseActionError, Position, disc};

/// Why a written move could not be played. Moves are numbered from 1, as written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is no token of the game.
    #[error("move {number}: {reason}")]
    Unreadable {
        /// Its place among the moves.
        number: usize,
        /// What is wrong with it.
        reason: ParseActionError,
    },
    /// It breaks a rule.
    #[error("move {number} ({token}) is illegal: {reason}")]
    Illegal {
        /// Its place among the moves.
        number: usize,
        /// The move as written.
        token: String,
        /// The rule.
        reason: Illegal,
    },
}

impl MoveError {
    pub(crate) fn illegal(number: usize, token: &str, reason: Illegal) -> MoveError {
        MoveError::Illegal {
            number,
            token: excerpt(token),
            reason,
        }
    }
}

pub(crate) fn read_move(
    position: &Position,
    number: usize,
    token: &str,
) -> Result<Action, MoveError> {
    position
        .parse_action(token)
        .map_err(|reason| MoveError::Unreadable { number, reason })
}

impl Game {
    /// Plays tokens from the cursor on. A forced pass that they leave out is played before the next.
    ///
    /// # Errors
    ///
    /// The first token that cannot be played; those before it stay played.
    pub fn play_tokens<T: AsRef<str>>(
        &mut self,
        tokens: impl IntoIterator<Item = T>,
    ) -> Result<(), MoveError> {
        for (token, number) in tokens.into_iter().zip(1..) {
            let token = token.as_ref();
            let action = read_move(self.position(), number, token)?;
            self.play_after_passes(action)
                .map_err(|reason| MoveError::illegal(number, token, reason))?;
        }
        Ok(())
    }

    /// Plays a written line from the cursor on, as [`Game::play_tokens`] does.
    ///
    /// In a disc game, tokens are in either case and may be numbered; spaces, commas or (between
    /// plain squares) nothing separate them; and a pass is `pass`, `PA`, `PS`, `--` or left out.
    /// In backgammon, spaces separate them.
    ///
    /// # Errors
    ///
    /// The first token that cannot be played; those before it stay played.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        match self.position().as_disc() {
            Some(_) => self.play_tokens(disc_tokens(text)),
            None => self.play_tokens(text.split_whitespace()),
        }
    }

    /// The tokens up to the cursor, as [`Game::play_text`] reads them.
    pub fn to_text(&self) -> String {
        self.tokens().join(" ")
    }

    /// The tokens up to the cursor.
    pub fn tokens(&self) -> Vec<String> {
        self.line[..self.ply]
            .iter()
            .map(|step| step.action.to_string())
            .collect()
    }

    fn play_after_passes(&mut self, action: Action) -> Result<(), Illegal> {
        if action
            .as_disc()
            .is_some_and(|action| !matches!(action, disc::Action::Pass | disc::Action::Resign(_)))
        {
            while self
                .position()
                .as_disc()
                .is_some_and(disc::Position::must_pass)
            {
                self.play(disc::Action::Pass.into())?;
            }
        }
        self.play(action).map(drop)
    }
}

/// Splits a written line of a disc game into tokens, dropping move numbers.
pub(crate) fn disc_tokens(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{200b}')
    });
    words
        .map(without_number)
        .flat_map(|word| split_run(word).unwrap_or_else(|| vec![word]))
        .collect()
}

/// Takes `12.`, `12...` or `12)` off the front of a word.
fn without_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.starts_with(['.', ')']) {
        after_digits.trim_start_matches(['.', ')'])
    } else {
        word
    }
}

/// Splits squares and passes that are run together, if that is all that the word holds.
fn split_run(mut word: &str) -> Option<Vec<&str>> {
    const PASSES: [&str; 6] = ["pass", "pa", "ps", "--", "–", "—"];
    let mut tokens = Vec::new();
    while !word.is_empty() {
        let starts_with = |pass: &&str| {
            word.get(..pass.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(pass))
        };
        let (token, length) = match PASSES.into_iter().find(starts_with) {
            Some(pass) => ("pass", pass.len()),
            None => {
                let square = [3, 2]
                    .into_iter()
                    .filter_map(|length| word.get(..length))
                    .find(|start| start.parse::<disc::Square>().is_ok())?;
                (square, square.len())
            }
        };
        tokens.push(token);
        word = &word[length..];
    }
    Some(tokens)
}
