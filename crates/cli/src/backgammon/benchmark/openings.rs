//! Master's play of each opening roll, graded by GNU Backgammon.

use std::fmt;

use serde::Serialize;
use tabuleiro_engine::backgammon::Player;
use tabuleiro_engine::{Level, Search};
use tabuleiro_rules::Rules;
use tabuleiro_rules::backgammon::{Action, Dice, Position, Setup};

use super::first_ranked;
use super::gnubg::Gnubg;
use crate::game::notation;
use crate::output::rounded;
use crate::{Output, Result};

/// Two plies, for every play that is at all plausible.
const SETTINGS: &str = "set evaluation chequerplay evaluation plies 2
set evaluation movefilter 2 0 12 0 0
new game";

#[derive(Serialize)]
struct Opening {
    roll: String,
    r#move: String,
    best: String,
    loss: f64,
}

/// The play and equity in a line such as `2. Cubeful 2-ply  24/23 13/11  Eq.: -0.003 (-0.002)`.
fn parse_hint(line: &str) -> Option<(&str, f64)> {
    let (play, equity) = line.split_once("-ply")?.1.split_once("Eq.:")?;
    Some((play.trim(), equity.split_whitespace().next()?.parse().ok()?))
}

pub(super) fn grade(player: &mut Player, mut gnubg: Gnubg, out: &mut Output) -> Result {
    gnubg.ask(SETTINGS)?;
    for (dice, _) in Dice::distinct().filter(|(dice, _)| !dice.is_double()) {
        let mut position = Position::new(&Setup::default());
        position.apply(&Action::Dice(dice))?;
        let result = |action: &Action| {
            let mut after = position.clone();
            after.apply(action).ok().map(|_| *after.board())
        };
        let ours = first_ranked(player, &position, &Search::new(Level::Master, 0))?;
        let answer = gnubg.ask(&format!("set dice {} {}\nhint 40", dice.high(), dice.low()))?;
        let hints: Vec<_> = answer.iter().filter_map(|line| parse_hint(line)).collect();
        let same = hints.iter().find(|(text, _)| {
            (position.parse_play(text))
                .is_ok_and(|play| result(&Action::Play(play)) == result(&ours))
        });
        let (best, same) = hints
            .first()
            .zip(same)
            .ok_or(format!("GNU Backgammon does not list {ours}"))?;
        out.answer(&Opening {
            roll: dice.to_string(),
            r#move: notation(&position.into(), &ours.into()),
            best: best.0.to_owned(),
            loss: rounded(best.1 - same.1),
        })?;
    }
    Ok(())
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Opening {
            roll,
            r#move,
            best,
            loss,
        } = self;
        write!(f, "{roll}  {move:12} loses {loss:.3} to {best}")
    }
}
