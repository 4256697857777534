//! A review in English, for people.

use std::fmt;

use tabuleiro_engine::review::{Decision, Fact, Grade, Tally, Unit};
use tabuleiro_engine::review::{Measure, Motif};

use super::Answer;
use crate::backgammon::figures::{chances_text, cube_text};

const SIDES: [&str; 2] = ["first", "second"];

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let review = &self.review;
        let (unit, digits) = match review.unit {
            Unit::Discs => ("discs", 1),
            _ => ("equity", 3),
        };
        f.write_str(&self.game)?;
        if let Some([first, second]) = self.score {
            write!(f, ", {first}-{second}")?;
        }
        // Rightly rolling instead of doubling is every other line of a game, and tells nothing.
        let is_routine =
            |decision: &Decision| decision.played == "roll" && !decision.grade.is_error();
        let shown = review
            .decisions
            .iter()
            .filter(|decision| !is_routine(decision));
        let mut moves = 0;
        for decision in shown {
            // A pass has no number, so that Reversi has at most 60.
            let is_move = decision.played != "pass";
            moves += usize::from(is_move);
            let number = if is_move {
                format!("{moves}.")
            } else {
                String::new()
            };
            let Decision {
                played,
                value,
                loss,
                ..
            } = decision;
            let side = SIDES[decision.side.index()];
            write!(f, "\n{number:>5} {side:6} {value:+7.digits$}  {played}")?;
            if decision.grade.is_error() {
                write!(f, "  {}, loses {loss:.digits$}", verdict(decision))?;
                if review.turning_points.contains(&decision.ply) {
                    f.write_str(", a turning point")?;
                }
            }
            let figures = decision.chances.iter().map(chances_text);
            for line in figures.chain(decision.cube.iter().map(cube_text)) {
                write!(f, "\n{:24}{line}", "")?;
            }
            if decision.grade.is_error() {
                write!(f, "\n{:24}better: {}", "", decision.line.join(" "))?;
                // The cube changes no chances.
                for chances in decision
                    .best_chances
                    .iter()
                    .filter(|_| decision.cube.is_none())
                {
                    write!(f, "\n{:24}{}", "", chances_text(chances))?;
                }
                for fact in decision.facts.iter().filter_map(sentence) {
                    write!(f, "\n{:24}{fact}", "")?;
                }
            }
        }
        for (side, tally) in SIDES.iter().zip(&review.sides) {
            let Tally {
                decisions,
                loss,
                inaccuracies,
                mistakes,
                blunders,
                ..
            } = tally;
            write!(
                f,
                "\n{side}: {loss:.digits$} {unit} lost; decisions {decisions}, "
            )?;
            write!(
                f,
                "inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"
            )?;
            if let Some(rating) = tally.rating {
                write!(f, "; rating {rating:.1}")?;
            }
            if let Some(luck) = tally.luck {
                write!(f, "; luck {luck:+.3}")?;
            }
        }
        Ok(())
    }
}

fn verdict(decision: &Decision) -> &'static str {
    match decision.grade {
        _ if decision.is_missed_double() => "missed double",
        Grade::Blunder => "blunder",
        Grade::Mistake => "mistake",
        _ => "inaccuracy",
    }
}

fn sentence(fact: &Fact) -> Option<String> {
    Some(match *fact {
        Fact::ChangesResult { played, best } => {
            format!("with perfect play it ends {played:+} instead of {best:+}")
        }
        Fact::MissesWin => "the better move wins at once".to_owned(),
        Fact::LosesAtOnce => "it loses at once".to_owned(),
        Fact::GivesCorner { square } => format!("it gives up the corner {square}"),
        Fact::MissesCorner { square } => format!("it passes over the corner {square}"),
        Fact::BesideEmptyCorner { square } => format!("it is next to the empty corner {square}"),
        Fact::GivesBonus { square } => format!("it gives up the bonus on {square}"),
        Fact::MissesBonus { square } => format!("it passes over the bonus on {square}"),
        Fact::MissesForcedPass => "the better move leaves the opponent no move".to_owned(),
        Fact::Mobility {
            played: [own, other],
            best: [best_own, best_other],
        } => {
            format!("moves left: {own} to their {other}, against {best_own} to {best_other}")
        }
        Fact::CaptureRisk { played, best } => {
            format!("faces of the die that now lose the game: {played}, against {best}")
        }
        Fact::OwnKingRoom { played, best } => {
            format!("room around the king: {played}, against {best}")
        }
        Fact::EnemyKingRoom { played, best } => {
            format!("room around the enemy king: {played}, against {best}")
        }
        Fact::Shots { played, best } => {
            format!("it leaves {played} shots where the better play leaves {best}")
        }
        Fact::MissesHit { point } => format!("it passes over the hit on the {point}-point"),
        Fact::MissesPoint { point } => format!("the better play makes the {point}-point"),
        Fact::GivesUpPoint { point } => format!("it gives up the {point}-point"),
        Fact::BearsOffFewer { played, best } => {
            format!("it bears off {played} where the better play bears off {best}")
        }
        Fact::Race { own, other } => format!("the race is {own} pips to {other}"),
        Fact::Count {
            of,
            played,
            best,
            later,
        } => format!(
            "{}: {played}, against {best}{}",
            counted(of)?,
            moves_on(later)
        ),
        Fact::OnSquare {
            what,
            square,
            later,
        } => format!("{} {square}{}", motif(what)?, moves_on(later)),
        Fact::Anchor { point, held: true } => {
            format!("it gives up the anchor on the {point}-point")
        }
        Fact::Anchor { point, .. } => format!("the better play anchors on the {point}-point"),
        Fact::Duplication {
            number,
            played,
            best,
        } => format!("the better play duplicates {number}s: {best} shots instead of {played}"),
        Fact::Contact { runs, own, other } => format!(
            "it {} contact at {own} pips to {other}",
            if runs { "keeps" } else { "breaks" }
        ),
        Fact::Gammons { wins, gammons } => format!(
            "it trades {:+.1}% of wins for {:+.1}% of gammons",
            wins as f32 / 10.0,
            gammons as f32 / 10.0
        ),
        Fact::TakePoint { wins, needs } => {
            format!("the taker wins {wins}%, and needs {needs}% at this score")
        }
        Fact::Threats { share } => format!("{share}% of the next exchanges lose the market"),
        Fact::TooGood { gammons } => format!("{gammons}% of the games are gammons: play on"),
        Fact::FreeDouble => "at this score a double costs nothing".to_owned(),
        _ => return None,
    })
}

fn moves_on(later: u8) -> String {
    if later == 0 {
        String::new()
    } else {
        format!(", at move {} of the line", later + 1)
    }
}

fn counted(of: Measure) -> Option<&'static str> {
    Some(match of {
        Measure::Frontier => "frontier discs",
        Measure::Wall => "discs in a wall",
        Measure::TheirFrontier => "the opponent's frontier discs",
        Measure::LoudFlips => "frontier discs flipped",
        Measure::TheirMoves => "the opponent's safe moves",
        Measure::OwnMoves => "own moves",
        Measure::OddRegions => "odd regions left to the opponent",
        Measure::Stable => "stable discs",
        Measure::TheirStable => "the opponent's stable discs",
        Measure::Scoring => "discs that score",
        Measure::Reserve => "special pieces in hand",
        Measure::Prime => "points in a row",
        Measure::Builders => "builders",
        Measure::Zone => "checkers in the zone",
        Measure::BackCheckers => "checkers back",
        Measure::DeepCheckers => "checkers on the last two points",
        Measure::Buried => "buried checkers",
        Measure::Stacked => "checkers in stacks",
        Measure::AnchoringRolls => "rolls with which the opponent anchors",
        Measure::PointingRolls => "rolls with which the opponent makes a good point",
        Measure::BlockedRolls => "rolls that the opponent cannot play",
        Measure::BreakingRolls => "rolls that break the position next turn",
        Measure::PipsHit => "pips gained by hitting",
        Measure::Crossovers => "crossovers left",
        Measure::Gaps => "gaps at home",
        _ => return None,
    })
}

fn motif(what: Motif) -> Option<&'static str> {
    Some(match what {
        Motif::CornerFalls => "it loses the corner",
        Motif::CornerComes => "the better move wins the corner",
        Motif::GivesAccess => "it gives the opponent access to",
        Motif::LeavesSquare => "it leaves the opponent",
        Motif::LosesAccess => "it has no access to",
        Motif::EdgeTempo => "the better move gains a tempo on the edge at",
        Motif::Wedge => "it lets the opponent wedge at",
        Motif::UnbalancedEdge => "it leaves an unbalanced edge beside",
        Motif::BesideCornerOnEdge => "it is on the edge next to the empty corner",
        Motif::SpendsSpareMove => "it spends the spare move",
        _ => return None,
    })
}
