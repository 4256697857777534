//! The opponent for every disc game but classic Reversi.
//!
//! One evaluation, fitted to each game by self-play, serves two searches: alpha-beta, and
//! expectimax for the game with a die.

mod alpha_beta;
mod budget;
mod evaluation;
mod expectimax;
mod features;
mod root;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod training;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Map, MarkCounts, Position, Setup, Symmetry, Variant};

use crate::{EngineError, Level, Ranked, Search, Stop};
use alpha_beta::AlphaBeta;
use budget::{Meter, Style};
use evaluation::Evaluator;
use expectimax::{Expectimax, winning_now_first};
use root::{Candidate, Purpose, Verdict};
use table::Table;
pub(crate) use terrain::Terrain;
pub use training::VariantTraining;

/// About how many discs' lead is as good as a won game, to scale a level's noise for Acoso.
const DISCS_PER_EQUITY: f32 = 100.0;

/// How many random maps the setter compares.
const MAPS_TRIED: usize = 8;

pub(crate) struct Player {
    memory_bytes: usize,
}

impl Player {
    pub(crate) fn new(memory_bytes: usize) -> Player {
        Player { memory_bytes }
    }

    pub(crate) fn choose(
        &self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Action, EngineError> {
        // The position goes into the seed, so that one seed for a whole game does not err alike at every move.
        let mut rng = ChaCha8Rng::seed_from_u64(search.seed ^ table::key(position));
        let evaluator = Evaluator::new(position);
        let style = Style::of(search, evaluator.is_siege);
        let mut candidates = first_look(position, &evaluator);
        candidates.shuffle(&mut rng);
        if candidates.len() > 1 && !rng.random_bool(style.carelessness) {
            let noise = style.noise
                / if evaluator.is_siege {
                    DISCS_PER_EQUITY
                } else {
                    1.0
                };
            for candidate in &mut candidates {
                candidate.bias = noise * rng.random::<f32>();
            }
            self.search(
                position,
                &evaluator,
                &mut candidates,
                Purpose::Choose,
                search,
                stop,
            )?;
        }
        candidates
            .first()
            .map(|best| best.action)
            .ok_or(EngineError::NobodyToMove)
    }

    pub(crate) fn rank(
        &self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Vec<Ranked<Action>>, EngineError> {
        let evaluator = Evaluator::new(position);
        let mut candidates = first_look(position, &evaluator);
        self.search(
            position,
            &evaluator,
            &mut candidates,
            Purpose::Rank,
            search,
            stop,
        )?;
        Ok(root::ranking(candidates))
    }

    /// The other player picks a side, so the setter's best map is the one that favours neither.
    pub(crate) fn set_up_map(&self, seed: u64) -> Map {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let imbalance = |map: &Map| {
            let setup = Setup::from(Variant::Mapello).with_map(map.clone()).ok()?;
            let search = Search::new(Level::Medium, seed);
            let ranking = self
                .rank(&Position::new(&setup), &search, &Stop::default())
                .ok()?;
            Some((ranking.first()?.value.abs() * 100.0) as u32)
        };
        let first = random_map(&mut rng);
        let others = (1..MAPS_TRIED).map(|_| random_map(&mut rng));
        let maps = others.chain([first.clone()]);
        maps.min_by_key(|map| imbalance(map).unwrap_or(u32::MAX))
            .unwrap_or(first)
    }

    fn search(
        &self,
        position: &Position,
        evaluator: &Evaluator,
        candidates: &mut Vec<Candidate>,
        purpose: Purpose,
        search: &Search,
        stop: &Stop,
    ) -> Result<(), EngineError> {
        let style = Style::of(search, evaluator.is_siege);
        let meter = Meter::new(style.nodes, search, stop);
        if evaluator.is_siege {
            root::deepen(
                &mut Expectimax::new(evaluator, meter),
                position,
                candidates,
                style.depth,
                purpose,
            );
        } else {
            let table = Table::new(style.nodes, self.memory_bytes);
            root::deepen(
                &mut AlphaBeta::new(evaluator, meter, table),
                position,
                candidates,
                style.depth,
                purpose,
            );
        }
        if stop.is_stopped() {
            Err(EngineError::Stopped)
        } else {
            Ok(())
        }
    }
}

/// The position after an action that is known to be legal.
#[inline]
pub(crate) fn after(position: &Position, action: Action) -> Position {
    let mut next = position.clone();
    next.play_unchecked(action);
    next
}

/// Every legal move with its bare evaluation, which stands if the budget allows nothing more.
fn first_look(position: &Position, evaluator: &Evaluator) -> Vec<Candidate> {
    let side = position.seat_to_move().side();
    let look = |action| {
        let next = after(position, action);
        let value = evaluator.value_for(&next, side);
        let order = winning_now_first(&next, value);
        let verdict = Verdict {
            order,
            value,
            exact: false,
            is_bound: false,
        };
        Candidate {
            action,
            bias: 0.0,
            verdict,
            line: Vec::new(),
            depth: 1,
        }
    };
    position.legal_actions().into_iter().map(look).collect()
}

/// A symmetric map within the limits of Mapello's setter.
fn random_map(rng: &mut ChaCha8Rng) -> Map {
    let [walls, bonuses, jokers] = [(); 3].map(|()| rng.random_range(4..=MarkCounts::LIMIT));
    let symmetries = [
        Symmetry::Mirror,
        Symmetry::Rotate180,
        Symmetry::Rotate90,
        Symmetry::MirrorBoth,
    ];
    let symmetry = symmetries.choose(rng).copied().unwrap_or_default();
    Map::random(
        rng.random(),
        MarkCounts::new(walls, bonuses, jokers),
        symmetry,
    )
}
