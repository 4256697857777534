//! `reasons`: how often each of the coach's facts favours the better move, and how many errors get one.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use tabuleiro_engine::review::{self, Survey};
use tabuleiro_engine::{Engine, Stop, Written};

use crate::args::MEMORY_BYTES;
use crate::files::{self, FileArgs, FileError};
use crate::{Output, Result};

#[derive(Args)]
pub(crate) struct Reasons {
    #[command(flatten)]
    file: FileArgs,
    /// Keeps each search in this file, so that the next run need not repeat it.
    #[arg(long, value_name = "FILE")]
    searches: Option<PathBuf>,
}

impl Reasons {
    pub(crate) fn run(self, out: &mut Output) -> Result {
        let (mut engine, stop) = (Engine::new(MEMORY_BYTES), Stop::default());
        let (mut known, mut log) = (HashMap::<u64, Written>::new(), None);
        if let Some(path) = &self.searches {
            let file = File::options().create(true).append(true).open(path);
            log = Some(file.map_err(|error| FileError::Unwritable(path.clone(), error))?);
            let kept = files::read(path)?;
            known.extend(
                serde_json::Deserializer::from_slice(&kept)
                    .into_iter::<(u64, Written)>()
                    .map_while(|it| it.ok()),
            );
        }
        let (mut survey, mut facts) = (Survey::default(), BTreeMap::<_, [u32; 2]>::new());
        self.file.for_each(out, |record, _| {
            let (game, search) = (&record.game, review::search(record.game.setup()));
            for ply in (0..game.line().len()).filter(|&ply| Survey::takes(game, ply)) {
                let (position, mut hasher) = (game.position_at(ply), DefaultHasher::new());
                format!("{position:?}").hash(&mut hasher);
                let key = hasher.finish();
                let analysis = match known.get(&key).and_then(|it| it.read(position)) {
                    Some(analysis) => analysis,
                    None => {
                        let analysis = engine.analyse(position, &search, &stop)?;
                        let entry = (key, Written::from(analysis.clone()));
                        if let Some(log) = &mut log {
                            log.write_all((serde_json::to_string(&entry)? + "\n").as_bytes())?;
                        }
                        known.extend([entry]);
                        analysis
                    }
                };
                for (fact, is_right) in survey.add(&mut engine, game, ply, &analysis, &stop)? {
                    let pairs = facts.entry(fact.kind()).or_default();
                    *pairs = [pairs[0] + u32::from(is_right), pairs[1] + 1];
                }
            }
            Ok(())
        })?;
        out.answer(&Answer {
            moves: survey.moves,
            cubes: survey.cubes,
            facts,
        })
    }
}

/// Each pair is a part, and then the whole.
#[derive(Serialize)]
struct Answer {
    moves: [u32; 2],
    cubes: [u32; 2],
    facts: BTreeMap<String, [u32; 2]>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = |[part, whole]: [u32; 2]| {
            format!(
                "{:5.1}% of {whole}",
                100.0 * f64::from(part) / f64::from(whole.max(1))
            )
        };
        writeln!(
            f,
            "mistakes and blunders with a reason: {}",
            share(self.moves)
        )?;
        writeln!(
            f,
            "cube errors with a reason:           {}",
            share(self.cubes)
        )?;
        f.write_str("pairs of moves in which a fact favours the better:")?;
        self.facts
            .iter()
            .try_for_each(|(name, &pairs)| write!(f, "\n  {name:34} {}", share(pairs)))
    }
}
