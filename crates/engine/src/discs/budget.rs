//! What each level may spend, and the meter that ends a search.

use web_time::Instant;

use crate::{Level, Search, Stop};

/// How a level plays.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The positions that it may visit.
    pub nodes: u64,
    /// The plies that it looks ahead, at most.
    pub depth: u8,
    /// How far it may misjudge a move, in discs.
    pub noise: f32,
    /// How often it plays at random.
    pub carelessness: f64,
}

impl Style {
    pub(super) fn of(search: &Search, has_dice: bool) -> Style {
        let (nodes, depth, noise, carelessness) = match search.level {
            Level::Random => (1_000, 1, 0.0, 1.0),
            Level::Easy => (1_000, 1, 8.0, 0.35),
            Level::Medium => (2_000, if has_dice { 1 } else { 3 }, 3.0, 0.0),
            // The noise is below a disc, so it never outweighs a proven result.
            Level::Hard => (200_000, u8::MAX, 0.4, 0.0),
            Level::Master => (2_500_000, u8::MAX, 0.2, 0.0),
        };
        let nodes = (f64::from(nodes) * f64::from(search.effort)) as u64;
        Style {
            nodes,
            depth,
            noise,
            carelessness,
        }
    }
}

/// The search is to end: its nodes or time are spent, or it was stopped.
pub(super) struct Spent;

/// Counts nodes, and looks at the clock and the stop flag now and then.
pub(super) struct Meter<'a> {
    nodes: u64,
    limit: u64,
    deadline: Option<Instant>,
    stop: &'a Stop,
}

impl<'a> Meter<'a> {
    pub(super) fn new(limit: u64, search: &Search, stop: &'a Stop) -> Meter<'a> {
        let deadline = search
            .time
            .and_then(|time| Instant::now().checked_add(time));
        Meter {
            nodes: 0,
            limit,
            deadline,
            stop,
        }
    }

    /// Counts a node.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && self.is_interrupted() {
            self.limit = 0;
        }
        if self.nodes > self.limit {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    fn is_interrupted(&self) -> bool {
        self.stop.is_stopped()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
