//! The player of classic Reversi, at every level.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Action, Bitboard, Position};

use super::Report;
use super::eval::model::Model;
use super::eval::{Node, file};
use super::job::{Job, sort};
use super::kernel::with_best_kernel;
use super::openings::book::{Book, FEWEST_EMPTIES};
use super::plan::Plan;
use super::search::{Root, Table, Team};
use super::squares::{action, empties};
use super::symmetry::Upright;
use crate::{EngineError, Ranked, Search, Stop, Weights};

/// Plays, ranks and solves classic Reversi.
///
/// Values are final margins in discs, with the empty squares going to the winner.
pub struct Player {
    memory_bytes: usize,
    table: Table,
    model: Option<Model>,
    book: Option<Book>,
}

impl Player {
    /// A player whose table takes at most so many bytes.
    pub fn new(memory_bytes: usize) -> Player {
        Player {
            memory_bytes,
            table: Table::default(),
            model: None,
            book: None,
        }
    }

    /// The weights that this search needs and that have yet to be loaded.
    pub fn wants(&self, _position: &Position, search: &Search) -> Option<Weights> {
        (Plan::of(search).trained && self.model.is_none()).then_some(Weights::Reversi)
    }

    /// Takes in the content of a file of weights.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadWeights`], which leaves the player as it was.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), EngineError> {
        self.model = Some(file::read(bytes)?);
        Ok(())
    }

    /// Whether this search would use the opening book, which has yet to be loaded.
    pub fn wants_book(&self, position: &Position, search: &Search) -> bool {
        let is_early = position.empty().count_ones() >= FEWEST_EMPTIES;
        is_early && Plan::of(search).booked && self.book.is_none()
    }

    /// Takes in the content of an opening book. Without one, Master searches from the first move.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadBook`], which leaves the player as it was.
    pub fn load_book(&mut self, bytes: &[u8]) -> Result<(), EngineError> {
        self.book = Some(Book::read(bytes)?);
        Ok(())
    }

    /// The action that a player of the search's level takes, mistakes included.
    ///
    /// # Errors
    ///
    /// No game of classic Reversi is in play, weights are missing, or the search was stopped.
    pub fn choose(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Action, EngineError> {
        let board = in_play(position)?;
        let job = Job::new(search, 1, stop);
        let mut rng = ChaCha8Rng::seed_from_u64(search.seed ^ board.mover ^ board.empty() << 1);
        let mut root = Root::new(&Node::new(board));
        root.candidates.shuffle(&mut rng);
        if root.candidates.len() == 1 || rng.random_bool(job.plan.random_share) {
            return Ok(action(root.candidates[0].square));
        }
        let booked = self
            .book_for(&job)
            .map_or(0, |book| book.recommended(board));
        if let Some(candidate) = root
            .candidates
            .iter()
            .find(|it| booked >> it.square & 1 == 1)
        {
            return Ok(action(candidate.square));
        }
        for candidate in &mut root.candidates {
            candidate.bias = job.plan.bias(board, candidate.next.board, &mut rng);
        }
        Ok(self.run(&job, board, root, None)?.ranking[0].action)
    }

    /// Every legal action with its value, best first, without a weak level's deliberate mistakes.
    ///
    /// A position has the same values in every orientation, and so have moves that mirror each other.
    ///
    /// # Errors
    ///
    /// As for [`Player::choose`].
    pub fn rank(
        &mut self,
        position: &Position,
        search: &Search,
        stop: &Stop,
    ) -> Result<Vec<Ranked<Action>>, EngineError> {
        let upright = Upright::of(in_play(position)?);
        let mut job = Job::new(search, usize::MAX, stop);
        // Solving every move is as much work as finding the best with two more squares.
        job.plan.perfect_from = job.plan.perfect_from.saturating_sub(2);
        let board = upright.board;
        let mut ranking = self
            .book_for(&job)
            .map_or_else(Vec::new, |book| book.ranking(board));
        let squares = ranking
            .iter()
            .filter_map(|it| Bitboard::index(it.action.target()?));
        let root = Root::among(board, upright.distinct_moves(squares));
        if !root.candidates.is_empty() {
            let Report {
                ranking: searched,
                depth,
                ..
            } = self.run(&job, board, root, None)?;
            ranking.extend(searched.into_iter().map(|it| Ranked { depth, ..it }));
            sort(&mut ranking);
        }
        Ok(upright.restore(&ranking))
    }

    fn book_for(&self, job: &Job) -> Option<&Book> {
        self.book.as_ref().filter(|_| job.plan.booked)
    }

    pub(super) fn is_trained(&self) -> bool {
        self.model.is_some()
    }

    /// Deepens a search of the root's moves until its plan or its budget ends.
    pub(super) fn run(
        &mut self,
        job: &Job,
        board: Bitboard,
        mut root: Root,
        mut progress: Option<&mut dyn FnMut(Report)>,
    ) -> Result<Report, EngineError> {
        let (empties, model) = (
            empties(board),
            self.model.as_ref().filter(|_| job.plan.trained),
        );
        if job.plan.trained && model.is_none() {
            return Err(EngineError::MissingWeights(Weights::Reversi));
        }
        let (budget, drafts) = (job.budget(empties), job.plan.drafts(empties));
        let bytes = job.table_bytes(empties).min(self.memory_bytes as u64);
        self.table.renew(bytes as usize, job.stop);
        let report = with_best_kernel!(kernel => {
            let mut team = Team::new(kernel, &self.table, model, job.threads, job.stop);
            // Moves are compared only at one depth: an unfinished round can just improve a choice.
            let mut compared = None;
            root.deepen(&mut team, &drafts, job.moves, budget, |root, team| {
                compared = (job.moves > 1).then(|| job.report(root, team));
                if let Some(progress) = &mut progress {
                    progress(job.report(root, team));
                }
            });
            let nodes = team.nodes();
            Report { nodes, ..compared.unwrap_or_else(|| job.report(&root, &team)) }
        });
        if job.stop.is_stopped() {
            return Err(EngineError::Stopped);
        }
        Ok(report)
    }
}

fn in_play(position: &Position) -> Result<Bitboard, EngineError> {
    let board = position.actor().and(position.to_bitboard());
    board.ok_or(EngineError::NobodyToMove)
}
