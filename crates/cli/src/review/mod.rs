//! `review`: the coach's verdict on each game of a file.

mod prose;
mod reasons;

pub(crate) use reasons::Reasons;

use clap::Args;
use serde::Serialize;
use tabuleiro_engine::review::{self, Decision, Review};
use tabuleiro_engine::{Engine, Level, Search, Stop};
use tabuleiro_rules::{Game, Rules};

use crate::args::{MEMORY_BYTES, SearchArgs};
use crate::backgammon::figures::{rounded_chances, rounded_cube};
use crate::files::FileArgs;
use crate::game::notation;
use crate::output::{progress, rounded};
use crate::{Output, Result};

#[derive(Args)]
pub(crate) struct ReviewGames {
    #[command(flatten)]
    file: FileArgs,
    /// How deeply to look: medium, hard or master. Without it, as deeply as the game's coach.
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    limits: SearchArgs,
}

#[derive(Serialize)]
struct Answer {
    game: String,
    score: Option<[u32; 2]>,
    #[serde(flatten)]
    review: Review,
}

impl ReviewGames {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let mut engine = Engine::new(MEMORY_BYTES);
        self.file.for_each(out, |record, out| {
            let (game, mut decisions) = (&record.game, Vec::new());
            let mut search = match self.level {
                Some(level) => Search::new(level, 0),
                None => review::search(game.setup()),
            };
            (search.threads, search.time) = (self.limits.threads(), self.limits.time());
            let bar = progress(game.ply() as u64);
            for ply in bar.wrap_iter(0..game.ply()) {
                decisions.extend(engine.review_decision(game, ply, &search, &Stop::default())?);
            }
            bar.finish_and_clear();
            out.answer(&Answer::new(game, Review::new(game.setup(), decisions)))
        })
    }
}

impl Answer {
    fn new(game: &Game, mut review: Review) -> Answer {
        for decision in &mut review.decisions {
            use_notation(game, decision);
            decision.chances = decision.chances.map(rounded_chances);
            decision.best_chances = decision.best_chances.map(rounded_chances);
            decision.cube = decision.cube.map(rounded_cube);
            round(
                [&mut decision.loss, &mut decision.value, &mut decision.gap]
                    .into_iter()
                    .chain(&mut decision.luck),
            );
        }
        for side in &mut review.sides {
            round(
                [&mut side.loss]
                    .into_iter()
                    .chain(&mut side.rating)
                    .chain(&mut side.luck),
            );
        }
        Answer {
            game: game.setup().name(),
            score: game.position().score(),
            review,
        }
    }
}

fn round<'a>(values: impl Iterator<Item = &'a mut f32>) {
    values.for_each(|value| *value = rounded(*value) as f32);
}

/// Rewrites a decision's tokens as `best` prints them.
fn use_notation(game: &Game, decision: &mut Decision) {
    let position = game.position_at(decision.ply);
    let tokens = [&mut decision.played, &mut decision.best]
        .into_iter()
        .chain(&mut decision.good);
    for token in tokens.chain(decision.line.first_mut()) {
        if let Ok(action) = position.parse_action(token) {
            *token = notation(position, &action);
        }
    }
}
