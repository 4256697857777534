//! `best`: what a level plays in a position.

use std::fmt;

use clap::Args;
use serde::Serialize;
use tabuleiro_engine::backgammon::{CubeAction, Prospects};
use tabuleiro_engine::{Engine, Level, Search, Stop};
use tabuleiro_rules::backgammon::{self, Phase};
use tabuleiro_rules::{Action, Position, Rules};

use crate::args::{MEMORY_BYTES, SearchArgs};
use crate::backgammon::figures::{chances_text, cube_text, rounded_chances, rounded_cube};
use crate::game::{GameArgs, notation, read_position};
use crate::output::rounded;
use crate::{Output, Result, input};

#[derive(Args)]
pub(crate) struct Best {
    #[command(flatten)]
    game: GameArgs,
    /// random, easy, medium, hard or master.
    #[arg(long, default_value = "hard")]
    level: Level,
    /// Decides between equal moves, and where a weak level errs.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Also give every legal move with its value, best first; in backgammon with the chances, and
    /// the verdict on the cube.
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    limits: SearchArgs,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    choice: Choice,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    all: Vec<Valued>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cube: Option<CubeAction>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Choice {
    Disc { r#move: String },
    Play { r#move: String, after: String },
    Cube { double: bool, take: bool },
    Doubled { take: bool, beaver: bool },
    Resigning { accept: bool },
}

#[derive(Serialize)]
struct Valued {
    r#move: String,
    value: f64,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances: Option<Prospects>,
}

impl Best {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let setup = self.game.setup()?;
        let mut adviser = Adviser {
            engine: Engine::new(MEMORY_BYTES),
            search: self.limits.search(self.level, self.seed),
        };
        input::answer_lines(out, |line| {
            let position = read_position(&setup, line)?;
            let choice = adviser.choice(&position)?;
            let (all, cube) = match self.all {
                true => adviser.values(&position)?,
                false => (Vec::new(), None),
            };
            Ok(Answer { choice, all, cube })
        })
    }
}

struct Adviser {
    engine: Engine,
    search: Search,
}

impl Adviser {
    fn choose(&mut self, position: &Position) -> Result<Action> {
        Ok(self
            .engine
            .choose(position, &self.search, &Stop::default())?)
    }

    fn choice(&mut self, position: &Position) -> Result<Choice> {
        use backgammon::Action::{Accept, Beaver, Double, Drop, Play};
        let action = self.choose(position)?;
        let (Position::Backgammon(table), Action::Backgammon(action)) = (position, action) else {
            return Ok(Choice::Disc {
                r#move: action.to_string(),
            });
        };
        let mut next = table.clone();
        Ok(match (table.phase(), action) {
            (Phase::Moving(_), Play(play)) => {
                next.apply(&action)?;
                Choice::Play {
                    r#move: table.notation(&play)?,
                    after: next.board().position_id(table.turn().other()),
                }
            }
            (Phase::Doubled, _) => Choice::Doubled {
                take: action != Drop,
                beaver: action == Beaver,
            },
            (Phase::Resigning { .. }, _) => Choice::Resigning {
                accept: action == Accept,
            },
            _ => Choice::Cube {
                double: action == Double,
                // Where no double can be offered, there is nothing to drop.
                take: next.apply(&Double).is_err() || self.choose(&next.into())? != Drop.into(),
            },
        })
    }

    fn values(&mut self, position: &Position) -> Result<(Vec<Valued>, Option<CubeAction>)> {
        let analysis = self
            .engine
            .analyse(position, &self.search, &Stop::default())?;
        let valued = analysis
            .ranking
            .iter()
            .enumerate()
            .map(|(i, ranked)| Valued {
                r#move: notation(position, &ranked.action),
                value: rounded(ranked.value),
                exact: ranked.exact,
                chances: analysis.prospects.get(i).copied().map(rounded_chances),
            });
        Ok((valued.collect(), analysis.cube.map(rounded_cube)))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.choice {
            Choice::Play { r#move, .. } if r#move.is_empty() => "no legal move",
            Choice::Disc { r#move } | Choice::Play { r#move, .. } => r#move,
            Choice::Cube {
                double: true,
                take: true,
            } => "double, take",
            Choice::Cube {
                double: true,
                take: false,
            } => "double, drop",
            Choice::Cube {
                double: false,
                take: true,
            } => "no double, take",
            Choice::Cube {
                double: false,
                take: false,
            } => "no double, drop",
            Choice::Doubled { beaver: true, .. } => "beaver",
            Choice::Doubled { take: true, .. } => "take",
            Choice::Doubled { .. } => "drop",
            Choice::Resigning { accept: true } => "accept",
            Choice::Resigning { accept: false } => "refuse",
        })?;
        for valued in &self.all {
            let proof = if valued.exact { "  (exact)" } else { "" };
            let name = format!("{}{proof}", valued.r#move);
            write!(f, "\n  {:+8.3}  ", valued.value)?;
            match &valued.chances {
                Some(chances) => write!(f, "{name:24}  {}", chances_text(chances))?,
                None => f.write_str(&name)?,
            }
        }
        (self.cube.iter()).try_for_each(|cube| write!(f, "\n  {}", cube_text(cube)))
    }
}
