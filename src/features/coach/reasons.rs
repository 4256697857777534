//! The engine's facts as sentences, and as kinds of mistake.

use tabuleiro_engine::review::{Decision, Fact, Kind, Motif};
use tabuleiro_rules::disc;

use crate::base::{Phrase, Words, phrase};

fn is_result(fact: &Fact) -> bool {
    matches!(fact, Fact::ChangesResult { .. })
}

/// The places of the facts that are told: a change of the result, and so many reasons.
pub(super) fn told(decision: &Decision, reasons: usize) -> std::ops::Range<usize> {
    0..decision
        .facts
        .len()
        .min(reasons + usize::from(decision.facts.first().is_some_and(is_result)))
}

/// Leaves out the facts that name the better move's square, for a player who is to find it.
pub(super) fn without_answer(mut decision: Decision) -> Decision {
    let tells = |fact: &Fact| {
        matches!(
            fact,
            Fact::OnSquare {
                what: Motif::LeavesSquare | Motif::EdgeTempo,
                ..
            }
        )
    };
    (decision.facts, decision.places) = decision
        .facts
        .into_iter()
        .zip(decision.places)
        .filter(|(fact, _)| !tells(fact))
        .unzip();
    decision
}

/// The kind of mistake that an error is, by its weightiest reason.
pub(crate) fn topic(decision: &Decision) -> &'static str {
    let kind = decision
        .facts
        .iter()
        .find(|it| !is_result(it))
        .map(Fact::kind)
        .unwrap_or_default();
    match kind.as_str() {
        _ if decision.kind == Kind::Double => "doubles",
        _ if decision.kind == Kind::Take => "takes",
        "gives-corner"
        | "misses-corner"
        | "corner-falls"
        | "corner-comes"
        | "beside-empty-corner"
        | "beside-corner-on-edge" => "corners",
        "mobility" | "their-moves" | "own-moves" | "misses-forced-pass" => "mobility",
        "frontier" | "their-frontier" | "wall" | "loud-flips" => "frontier",
        "gives-access" | "loses-access" | "leaves-square" => "access",
        "edge-tempo" | "wedge" | "unbalanced-edge" => "edges",
        "odd-regions" | "spends-spare-move" | "stable" | "their-stable" => "ending",
        "misses-win" | "loses-at-once" | "gives-bonus" | "misses-bonus" | "scoring" | "reserve"
        | "capture-risk" | "own-king-room" | "enemy-king-room" => "goal",
        "shots" | "duplication" => "safety",
        "misses-hit" | "pips-hit" | "anchoring-rolls" | "pointing-rolls" => "attack",
        "misses-point" | "gives-up-point" | "prime" | "blocked-rolls" => "points",
        "anchor" | "back-checkers" | "deep-checkers" => "back",
        "builders" | "zone" | "buried" | "stacked" | "breaking-rolls" => "shape",
        "gammons" => "gammons",
        "bears-off-fewer" | "crossovers" | "gaps" | "contact" => "race",
        _ => "other",
    }
}

/// The result of a game that ends with this margin.
fn ending(margin: i32) -> Phrase {
    match margin {
        0 => phrase!("coach-ends-drawn"),
        1.. => phrase!("coach-ends-won", discs = margin),
        _ => phrase!("coach-ends-lost", discs = margin.unsigned_abs()),
    }
}

pub(super) fn reason(words: &Words, fact: &Fact) -> Option<Phrase> {
    let on = |id: &str, square: disc::Square| phrase!(id, square = square.to_string());
    let against = |id: &str, played: u32, best: u32| phrase!(id, played = played, best = best);
    let message = format!("fact-{}", fact.kind());
    let percent = |thousandths: i32| words.figure(thousandths.abs() as f32 / 10.0, 1);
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
        Fact::Count {
            played,
            best,
            later: 0,
            ..
        } => against(&message, played, best),
        Fact::Count {
            played,
            best,
            later,
            ..
        } => phrase!(
            "fact-later",
            fact = against(&message, played, best),
            moves = later
        ),
        Fact::OnSquare {
            square, later: 0, ..
        } => on(&message, square),
        Fact::OnSquare { square, later, .. } => {
            phrase!(message, square = square.to_string(), moves = later)
        }
        Fact::Anchor { point, held: true } => phrase!("fact-gives-up-anchor", point = point),
        Fact::Anchor { point, .. } => phrase!("fact-anchor", point = point),
        Fact::Duplication {
            number,
            played,
            best,
        } => phrase!(message, number = number, played = played, best = best),
        Fact::Contact { runs, own, other } => phrase!(
            if runs {
                "fact-keeps-contact"
            } else {
                "fact-breaks-contact"
            },
            own = own,
            other = other
        ),
        Fact::Gammons { wins, gammons } => phrase!(
            if wins > 0 {
                "fact-sells-gammons"
            } else {
                "fact-buys-gammons"
            },
            wins = percent(wins),
            gammons = percent(gammons)
        ),
        Fact::TakePoint { wins, needs } => phrase!(message, wins = wins, needs = needs),
        Fact::Threats { share } => phrase!(message, share = share),
        Fact::TooGood { gammons } => phrase!(message, gammons = gammons),
        Fact::FreeDouble => phrase!(message),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Language;
    use tabuleiro_engine::review::Measure;

    #[test]
    fn every_fact_has_a_sentence_in_every_language() {
        let mut facts: Vec<Fact> = serde_json::from_str(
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
            {"fact":"race","own":60,"other":71},
                {"fact":"anchor","point":20,"held":true},{"fact":"anchor","point":20,"held":false},
                {"fact":"duplication","number":3,"played":20,"best":14},{"fact":"free-double"},
                {"fact":"contact","runs":true,"own":80,"other":99},{"fact":"threats","share":30},
                {"fact":"contact","runs":false,"own":99,"other":80},{"fact":"too-good","gammons":40},
                {"fact":"gammons","wins":9,"gammons":-50},{"fact":"gammons","wins":-40,"gammons":9},
                {"fact":"take-point","wins":27,"needs":22}]"#).unwrap();
        // The error for a name that is unknown lists all that there are.
        let kinds = |error: serde_json::Error| -> Vec<String> {
            error
                .to_string()
                .split('`')
                .skip(3)
                .step_by(2)
                .map(str::to_owned)
                .collect()
        };
        for of in kinds(serde_json::from_str::<Measure>("\"\"").unwrap_err()) {
            facts.extend([0, 4].map(|later| Fact::Count {
                of: serde_json::from_value(of.clone().into()).unwrap(),
                played: 3,
                best: 1,
                later,
            }));
        }
        for what in kinds(serde_json::from_str::<Motif>("\"\"").unwrap_err()) {
            let later = u8::from(what.starts_with("corner-"));
            facts.push(Fact::OnSquare {
                what: serde_json::from_value(what.into()).unwrap(),
                square: "a1".parse().unwrap(),
                later,
            });
        }
        assert!(facts.len() > 80);
        let said = ["en", "pt", "es"].map(|code| {
            let language = Language::of(code).unwrap();
            let mut words = Words::new(language);
            words.on_fault = |phrase, _| panic!("{phrase:?}");
            let say = |fact| words.say(&reason(&words, fact).unwrap());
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
}
