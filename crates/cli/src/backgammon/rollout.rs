//! `rollout`: a backgammon decision's choices, each played out many times.

use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use tabuleiro_engine::backgammon::{Player, Prospects, Rollout};
use tabuleiro_engine::{Level, Search, Stop};
use tabuleiro_rules::backgammon::{Action, Phase, Position};

use super::figures::{chances_text, rounded_chances};
use crate::game::notation;
use crate::output::{progress, rounded};
use crate::{Output, Result, input};

/// Games for each thread between two steps of the progress bar.
const GAMES_A_STEP: u32 = 24;

#[derive(Args)]
pub(crate) struct RolloutArgs {
    /// The games to play after each choice.
    #[arg(long, value_name = "N", default_value_t = 1296, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// How many of Master's best plays to roll out.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    plays: u16,
    /// Decides the dice. Every choice gets the same ones.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most threads to use. The result is the same for any number.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
}

#[derive(Serialize)]
struct Answer {
    games: u32,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    r#move: String,
    equity: f64,
    /// Half the width of the 95% confidence interval.
    interval: f64,
    /// Absent after a drop.
    #[serde(flatten)]
    chances: Option<Prospects>,
}

impl RolloutArgs {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let mut player = super::player(None)?;
        input::answer_lines(out, |line| {
            self.answer(&mut player, &Position::from_id(line)?)
        })
    }

    fn answer(&self, player: &mut Player, position: &Position) -> Result<Answer> {
        let count = match position.phase() {
            Phase::Moving(_) => self.plays.into(),
            Phase::BeforeRoll | Phase::Doubled => usize::MAX,
            _ => return Err("a rollout needs a play or a cube decision to be made".into()),
        };
        let stop = Stop::default();
        let mut ranking = player.rank(position, &Search::new(Level::Master, 0), &stop)?;
        ranking.truncate(count);
        let bar = progress(ranking.len() as u64 * u64::from(self.games));
        let mut choices = Vec::new();
        for action in ranking.into_iter().map(|ranked| ranked.action) {
            let name = notation(&position.clone().into(), &action.into());
            let Some(mut rollout) = Rollout::new(position, &action, self.seed) else {
                choices.push(Choice::certain(name, -1.0));
                continue;
            };
            let step = GAMES_A_STEP * u32::from(self.threads);
            for done in (0..self.games).step_by(step as usize) {
                let games = step.min(self.games - done);
                player.roll_out(&mut rollout, games as usize, self.threads.into(), &stop)?;
                bar.inc(games.into());
            }
            if action == Action::Double {
                choices.push(Choice::rolled_out("double, take".into(), &rollout));
                choices.push(Choice::certain("double, drop".into(), 1.0));
            } else {
                choices.push(Choice::rolled_out(name, &rollout));
            }
        }
        bar.finish_and_clear();
        // The doubler does not get to choose between its last two lines.
        if position.phase() == Phase::BeforeRoll {
            choices.sort_by_key(|choice| choice.r#move.starts_with("double"));
        } else {
            choices.sort_by(|a, b| b.equity.total_cmp(&a.equity));
        }
        Ok(Answer {
            games: self.games,
            choices,
        })
    }
}

impl Choice {
    fn certain(name: String, equity: f64) -> Choice {
        Choice {
            r#move: name,
            equity,
            interval: 0.0,
            chances: None,
        }
    }

    fn rolled_out(name: String, rollout: &Rollout) -> Choice {
        Choice {
            r#move: name,
            equity: rounded(rollout.equity().mean()),
            interval: rounded(rollout.equity().margin()),
            chances: Some(rounded_chances(rollout.chances().into())),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} games each, with 95% intervals", self.games)?;
        for choice in &self.choices {
            write!(
                f,
                "\n  {:24} {:+.3} ± {:.3}",
                choice.r#move, choice.equity, choice.interval
            )?;
            if let Some(chances) = &choice.chances {
                write!(f, "  {}", chances_text(chances))?;
            }
        }
        Ok(())
    }
}
