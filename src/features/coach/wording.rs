//! The engine's verdicts in the player's language.

use tabuleiro_engine::review::{Decision, Fact, Grade, Unit};
use tabuleiro_rules::{Position, Rules, disc};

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

/// The start of a line of play: its first move, then what follows.
pub(crate) fn line(words: &Words, position: &Position, tokens: &[String]) -> String {
    let mut position = position.clone();
    let mut name = |token: &String| {
        let action = position.parse_action(token).ok()?;
        let name = words.say(&action_name(&position, action));
        position.apply(&action).ok().map(|_| name)
    };
    let names: Vec<_> = tokens.iter().take(LINE).map_while(&mut name).collect();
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
    let reasons = decision.facts.iter().filter_map(reason).take(facts);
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

/// The result of a game that ends with this margin.
fn ending(margin: i32) -> Phrase {
    match margin {
        0 => phrase!("coach-ends-drawn"),
        1.. => phrase!("coach-ends-won", discs = margin),
        _ => phrase!("coach-ends-lost", discs = margin.unsigned_abs()),
    }
}

fn reason(fact: &Fact) -> Option<Phrase> {
    let on = |id: &str, square: disc::Square| phrase!(id, square = square.to_string());
    let against = |id: &str, played: u32, best: u32| phrase!(id, played = played, best = best);
    Some(match *fact {
        Fact::ChangesResult { played, best } => {
            phrase!("fact-result", played = ending(played), best = ending(best))
        }
        Fact::MissesWin => phrase!("fact-misses-win"),
        Fact::LosesAtOnce => phrase!("fact-loses-at-once"),
        Fact::GivesCorner { square } => on("fact-gives-corner", square),
        Fact::MissesCorner { square } => on("fact-misses-corner", square),
        Fact::BesideEmptyCorner { square } => on("fact-beside-corner", square),
        Fact::GivesBonus { square } => on("fact-gives-bonus", square),
        Fact::MissesBonus { square } => on("fact-misses-bonus", square),
        Fact::MissesForcedPass => phrase!("fact-misses-pass"),
        Fact::Mobility { played, best } => phrase!(
            "fact-mobility",
            own = played[0],
            other = played[1],
            best_own = best[0],
            best_other = best[1],
        ),
        Fact::CaptureRisk { played, best } => against("fact-capture-risk", played, best),
        Fact::OwnKingRoom { played, best } => against("fact-own-king", played, best),
        Fact::EnemyKingRoom { played, best } => against("fact-enemy-king", played, best),
        Fact::Shots { played, best } => against("fact-shots", played, best),
        Fact::MissesHit { point } => phrase!("fact-misses-hit", point = point),
        Fact::MissesPoint { point } => phrase!("fact-misses-point", point = point),
        Fact::GivesUpPoint { point } => phrase!("fact-gives-up-point", point = point),
        Fact::BearsOffFewer { played, best } => {
            against("fact-bears-off", played.into(), best.into())
        }
        Fact::Race { own, other } => phrase!("fact-race", own = own, other = other),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Language;

    #[test]
    fn every_fact_has_a_sentence_in_every_language() {
        let facts: Vec<Fact> = serde_json::from_str(
            r#"[{"fact":"changes-result","played":-2,"best":0},
            {"fact":"changes-result","played":0,"best":1},
            {"fact":"misses-win"},{"fact":"loses-at-once"},{"fact":"misses-forced-pass"},
            {"fact":"gives-corner","square":"a1"},{"fact":"misses-corner","square":"a1"},
            {"fact":"beside-empty-corner","square":"a1"},{"fact":"gives-bonus","square":"a1"},
            {"fact":"misses-bonus","square":"a1"},{"fact":"mobility","played":[2,9],"best":[6,5]},
            {"fact":"capture-risk","played":2,"best":0},{"fact":"own-king-room","played":1,"best":3},
            {"fact":"enemy-king-room","played":3,"best":1},{"fact":"shots","played":17,"best":11},
            {"fact":"misses-hit","point":5},{"fact":"misses-point","point":5},
            {"fact":"gives-up-point","point":20},{"fact":"bears-off-fewer","played":1,"best":2},
            {"fact":"race","own":60,"other":71}]"#,
        )
        .unwrap();
        let said = Language::ALL.map(|language| {
            let mut words = Words::new(language);
            words.on_fault = |phrase, _| panic!("{phrase:?}");
            let say = |fact| words.say(&reason(fact).unwrap());
            facts.iter().map(say).collect::<Vec<_>>()
        });
        assert_eq!(
            said[0][14],
            "It leaves 17 shots where the best play leaves 11."
        );
        assert!(said[0][10].starts_with("It leaves 2 moves against the opponent’s 9"));
        for ((english, portuguese), spanish) in said[0].iter().zip(&said[1]).zip(&said[2]) {
            assert!(english != portuguese && english != spanish, "{english}");
        }
    }

    #[test]
    fn a_value_that_rounds_to_nothing_has_no_sign() {
        let [english, portuguese] = [Language::En, Language::Pt].map(Words::new);
        assert_eq!(signed(&english, Unit::Discs, -0.04, false), "0.0");
        assert_eq!(signed(&english, Unit::Discs, 12.0, true), "+12");
        assert_eq!(signed(&portuguese, Unit::Equity, -0.25, false), "−0,250");
    }
}
