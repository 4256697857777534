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
            self.play_numbered(number, token, action)?;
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

    /// Plays the action that a token was read as.
    pub(crate) fn play_numbered(
        &mut self,
        number: usize,
        token: &str,
        action: Action,
    ) -> Result<(), MoveError> {
        self.play_after_passes(action)
            .map_err(|reason| MoveError::illegal(number, token, reason))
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
    // A dash joins two moves, or stands for a pass, which need not be written.
    let mut words = words.filter(|word| !matches!(*word, "" | "-")).peekable();
    let mut tokens = Vec::new();
    while let Some(word) = words.next() {
        // A number with nothing to mark it numbers the move that follows, if one does.
        let precedes_move = words
            .peek()
            .is_some_and(|next| next.starts_with(char::is_alphabetic) || next.starts_with("--"));
        if precedes_move && word.trim_end_matches(':').parse::<u16>().is_ok() {
            continue;
        }
        let word = without_number(word);
        tokens.extend(split_run(word));
    }
    tokens
}

/// Reads a result such as `47-17`, `0-1` or `1/2-1/2`, Black first.
pub(crate) fn read_result(word: &str) -> Option<[u32; 2]> {
    let number = |text: &str| match text {
        "1/2" | "½" => Some(0),
        _ => text.parse().ok(),
    };
    let (black, white) = word.split_once(['-', '–', ':'])?;
    Some([number(black)?, number(white)?])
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

/// Splits squares and passes that are run together. Whatever follows two or more of them stays
/// one token, so that a typing error is reported with its own move number.
fn split_run(word: &str) -> Vec<&str> {
    // A single dash is a king's step.
    let is_dashed = word.matches('-').nth(1).is_some();
    let (mut tokens, mut rest) = (Vec::new(), word);
    while let Some((token, after)) = split_move(rest) {
        tokens.push(token);
        rest = after
            .strip_prefix('-')
            .filter(|it| is_dashed && !it.starts_with('-'))
            .unwrap_or(after);
    }
    match (tokens.len(), rest) {
        (_, "") => {}
        (0 | 1, _) => return vec![word],
        _ => tokens.push(rest),
    }
    tokens
}

fn split_move(text: &str) -> Option<(&str, &str)> {
    const PASSES: [&str; 6] = ["pass", "pa", "ps", "--", "–", "—"];
    let square = |length| {
        text.split_at_checked(length)
            .filter(|(start, _)| start.parse::<disc::Square>().is_ok())
    };
    let pass = |pass: &str| {
        let (start, rest) = text.split_at_checked(pass.len())?;
        start.eq_ignore_ascii_case(pass).then_some(("pass", rest))
    };
    square(3)
        .or_else(|| square(2))
        .or_else(|| PASSES.into_iter().find_map(pass))
}
