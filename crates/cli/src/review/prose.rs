//! A review in English, for people.

use std::fmt;

use tabuleiro_engine::review::{Decision, Fact, Grade, Tally, Unit};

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
        _ => return None,
    })
}
