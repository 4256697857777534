//! Shares small jobs among threads, until they are done, cancelled or out of time.

use std::sync::atomic::{AtomicUsize, Ordering};

use web_time::Instant;

use super::cache::Cache;
use super::evaluator::Filter;
use super::net::Model;
use super::plays::ROLLS;
use super::stakes::Stakes;
use super::tree::{Grower, Tree};
use crate::{EngineError, Stop};

pub(super) struct Crew<'a> {
    pub model: &'a Model,
    /// One for each thread; at least one.
    pub caches: &'a mut [Cache],
    pub stop: &'a Stop,
    pub deadline: Option<Instant>,
}

impl Crew<'_> {
    /// For work that is too short to share.
    pub(super) fn grower(&mut self) -> Grower<'_> {
        Grower::new(self.model, &mut self.caches[0])
    }

    /// The results of jobs `0..count`, in order; `None` if the time ran out.
    pub(super) fn run<T: Send>(
        &mut self,
        count: usize,
        job: impl Fn(&mut Grower, usize) -> T + Sync,
    ) -> Result<Option<Vec<T>>, EngineError> {
        let (model, stop, deadline) = (self.model, self.stop, self.deadline);
        let next = AtomicUsize::new(0);
        let work = |cache: &mut Cache| {
            let mut grower = Grower::new(model, cache);
            let mut done = Vec::new();
            while !stop.is_stopped() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
                match next.fetch_add(1, Ordering::Relaxed) {
                    i if i < count => done.push((i, job(&mut grower, i))),
                    _ => break,
                }
            }
            done
        };
        let mut done = match &mut *self.caches {
            [own, others @ ..] if !others.is_empty() => std::thread::scope(|scope| {
                // A thread that the system refuses only leaves more for the others.
                let spawn = |cache| std::thread::Builder::new().spawn_scoped(scope, || work(cache));
                let threads: Vec<_> = others.iter_mut().flat_map(spawn).collect();
                let mut done = work(own);
                for thread in threads {
                    done.extend(
                        thread
                            .join()
                            .unwrap_or_else(|e| std::panic::resume_unwind(e)),
                    );
                }
                done
            }),
            caches => work(&mut caches[0]),
        };
        if stop.is_stopped() {
            return Err(EngineError::Stopped);
        }
        done.sort_unstable_by_key(|&(i, _)| i);
        Ok((done.len() == count).then(|| done.into_iter().map(|(_, result)| result).collect()))
    }

    /// Looks `plies` rolls, one or more, beyond the root of each tree; `None` if the time ran out.
    pub(super) fn deepen(
        &mut self,
        trees: &[&Tree],
        stakes: &Stakes,
        plies: u32,
        replies: Filter,
    ) -> Result<Option<Vec<Tree>>, EngineError> {
        let children = self.run(trees.len() * ROLLS.len(), |grower, i| {
            grower.replies = replies;
            let layout = trees[i / ROLLS.len()].layout;
            (!layout.is_over()).then(|| {
                let prepared = grower.evaluator.prepare(layout);
                grower.child(&prepared, ROLLS[i % ROLLS.len()], stakes, plies - 1)
            })
        })?;
        Ok(children.map(|children| {
            let mut children = children.into_iter();
            let deepened = trees.iter().map(|&tree| {
                let own: Vec<Tree> = children.by_ref().take(ROLLS.len()).flatten().collect();
                if own.is_empty() {
                    tree.clone()
                } else {
                    tree.with_children(own)
                }
            });
            deepened.collect()
        }))
    }
}
