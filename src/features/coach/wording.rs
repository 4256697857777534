//! The engine's verdicts in the player's language.

use tabuleiro_engine::review::{Decision, Grade, Unit};
use tabuleiro_rules::{Position, Rules};

use super::reasons::{reason, told};
use crate::base::{Phrase, Words, phrase, t};
use crate::games::action_name;

/// How many moves of a line are worth reading.
const LINE: usize = 6;
/// Luck of less than this much equity is not worth a word.
const NOTABLE_LUCK: f32 = 0.25;

/// What one of the engine's tokens is called in a position where it is legal.
pub(crate) fn token_name(position: &Position, token: &str) -> Phrase {
    match position.parse_action(token) {
        Ok(action) => action_name(position, action),
        Err(_) => phrase!("verbatim", text = token),
    }
}

/// What the first moves of a line are called.
pub(crate) fn names(words: &Words, position: &Position, tokens: &[String]) -> Vec<String> {
    let mut position = position.clone();
    let name = |token: &String| {
        let action = position.parse_action(token).ok()?;
        let name = words.say(&action_name(&position, action));
        position.apply(&action).ok().map(|_| name)
    };
    tokens.iter().take(LINE).map_while(name).collect()
}

/// The start of a line of play: its first move, then what follows.
pub(crate) fn line(words: &Words, position: &Position, tokens: &[String]) -> String {
    let names = names(words, position, tokens);
    match names.split_first() {
        Some((first, rest @ [_, ..])) => {
            t!(
                words,
                "coach-line",
                first = first.clone(),
                rest = rest.join(", ")
            )
        }
        _ => names.concat(),
    }
}

/// A value with its sign. A proven count of discs has no decimals, and an estimate has one.
pub(crate) fn signed(words: &Words, unit: Unit, value: f32, exact: bool) -> String {
    let size = words.figure(value.abs(), decimals(unit, exact));
    match size.contains(|digit| ('1'..='9').contains(&digit)) {
        true if value < 0.0 => format!("−{size}"),
        true => format!("+{size}"),
        false => size,
    }
}

pub(crate) fn decimals(unit: Unit, exact: bool) -> usize {
    match unit {
        Unit::Discs => usize::from(!exact),
        _ => 3,
    }
}

/// What a decision lost, as a sentence.
pub(crate) fn loss(words: &Words, unit: Unit, decision: &Decision) -> String {
    let discs = decision.loss.round() as u32;
    match unit {
        Unit::Discs if decision.exact => t!(words, "coach-loses-exactly", discs = discs),
        Unit::Discs => t!(words, "coach-loses-about", discs = discs),
        _ => t!(
            words,
            "coach-loses-equity",
            equity = words.figure(decision.loss, 3)
        ),
    }
}

/// What an error lost, and then the weightiest so many facts that were checked on the board.
pub(crate) fn fault(words: &Words, unit: Unit, decision: &Decision, facts: usize) -> Vec<String> {
    let reasons = decision.facts[told(decision, facts)]
        .iter()
        .filter_map(|it| reason(words, it));
    let reasons = reasons.map(|phrase| words.say(&phrase));
    [loss(words, unit, decision)]
        .into_iter()
        .chain(reasons)
        .collect()
}

/// A remark on a roll that was far from the mean.
pub(crate) fn luck(words: &Words, decision: &Decision) -> Option<String> {
    let luck = decision.luck.filter(|luck| luck.abs() >= NOTABLE_LUCK)?;
    let message = if luck > 0.0 {
        "coach-lucky"
    } else {
        "coach-unlucky"
    };
    Some(t!(
        words,
        message,
        luck = signed(words, Unit::Equity, luck, false)
    ))
}

pub(crate) fn grade_name(decision: &Decision) -> Phrase {
    phrase!(match decision.grade {
        _ if decision.is_missed_double() => "coach-missed-double",
        Grade::Forced => "coach-forced",
        Grade::Best => "coach-best",
        Grade::Good => "coach-good",
        Grade::Inaccuracy => "coach-inaccuracy",
        Grade::Mistake => "coach-mistake",
        Grade::Blunder => "coach-blunder",
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Language;

    #[test]
    fn a_value_that_rounds_to_nothing_has_no_sign() {
        let [english, portuguese] =
            [Language::ENGLISH, Language::of("pt").unwrap()].map(Words::new);
        assert_eq!(signed(&english, Unit::Discs, -0.04, false), "0.0");
        assert_eq!(signed(&english, Unit::Discs, 12.0, true), "+12");
        assert_eq!(signed(&portuguese, Unit::Equity, -0.25, false), "−0,250");
    }
}
