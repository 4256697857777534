//! Growing the opening book by drop-out expansion: along the shortest and best-played lines first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use tabuleiro_rules::disc::{Action, Bitboard, Obf};

use crate::reversi::Player;
use crate::reversi::job::Job;
use crate::reversi::openings::book::{Book, FEWEST_EMPTIES, Key, Page, Reply, TENTHS, key};
use crate::reversi::plan::Plan;
use crate::reversi::search::Root;
use crate::reversi::squares::empties;
use crate::reversi::symmetry::canonical;
use crate::{EngineError, Ranked, Stop};

/// A line may be one move longer for every so many tenths of a disc that were not given away in it.
const COST_OF_A_MOVE: i32 = 7;
/// A reply is sensible if a shorter search puts it within so many discs of the best.
const SENSIBLE: f32 = 5.0;
const SHORTER_BY: u32 = 4;
/// The book grows by one position for every so many before its values are backed up again.
const GROWTH: usize = 32;

/// A book in the making. Its text is all of its state, so it can go on from any that it gave.
#[derive(Default)]
pub struct Bookmaker(Book);

impl Bookmaker {
    /// Goes on from the text of a book.
    ///
    /// # Errors
    ///
    /// [`EngineError::BadBook`].
    pub fn resume(text: &[u8]) -> Result<Bookmaker, EngineError> {
        Book::read(text).map(Bookmaker)
    }

    /// How many positions it holds.
    pub fn positions(&self) -> usize {
        self.0.0.len()
    }

    /// Adds a batch of positions, up to `most` in all. It is false if there were none to add.
    ///
    /// # Errors
    ///
    /// The player has no weights.
    pub fn grow(
        &mut self,
        player: &mut Player,
        depth: u32,
        most: usize,
    ) -> Result<bool, EngineError> {
        let before = self.positions();
        let batch = (before / GROWTH + 1).min(most.saturating_sub(before));
        for mut page in self.exits().into_iter().take(batch) {
            page.replies = replies(player, page.board, depth)?;
            self.0.0.insert(key(page.board), page);
        }
        self.back_up();
        Ok(self.positions() > before)
    }

    /// Gives each reply that leads on in the book the value that the book finds there.
    fn back_up(&mut self) {
        let mut values = BTreeMap::<Key, i16>::new();
        for (&at, page) in &mut self.0.0 {
            for reply in &mut page.replies {
                let next = values.get(&key(page.board.play(reply.square.into())));
                reply.value = next.map_or(reply.value, |value| -value);
            }
            page.replies
                .sort_by_key(|it| (Reverse(it.value), it.square));
            values.insert(at, page.replies[0].value);
        }
    }

    /// Blank pages for the positions just outside the book, the cheapest to reach first.
    fn exits(&self) -> Vec<Page> {
        let blank = |transcript, board| Page {
            transcript,
            board,
            replies: Vec::new(),
        };
        let start = Obf::START.bitboard();
        let mut reached = BTreeMap::from([(key(start), (0, blank(Vec::new(), start)))]);
        for (at, page) in self.0.0.iter().rev() {
            let Some((cost, _)) = reached.remove(at) else {
                continue;
            };
            for reply in &page.replies {
                let next = page.board.play(reply.square.into());
                let cost = cost + COST_OF_A_MOVE + i32::from(page.replies[0].value - reply.value);
                let is_cheapest = reached.get(&key(next)).is_none_or(|known| cost < known.0);
                if is_cheapest && next.moves() != 0 && empties(next) >= FEWEST_EMPTIES {
                    let transcript = [&page.transcript[..], &[reply.square]].concat();
                    reached.insert(key(next), (cost, blank(transcript, next)));
                }
            }
        }
        let mut exits: Vec<_> = reached.into_values().collect();
        exits.sort_by_key(|&(cost, _)| cost);
        exits.into_iter().map(|(_, page)| page).collect()
    }
}

/// The text of the book.
impl fmt::Display for Bookmaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The sensible replies in a position that has some, with their values.
fn replies(player: &mut Player, board: Bitboard, depth: u32) -> Result<Vec<Reply>, EngineError> {
    let mut rank = |depth, moves| {
        let job = Job {
            plan: Plan::to_depth(depth, 0, true),
            moves: usize::MAX,
            threads: 1,
            time: None,
            stop: &Stop::default(),
        };
        let report = player.run(&job, board, Root::among(board, moves), None)?;
        Ok::<_, EngineError>(report.ranking)
    };
    let square = |ranked: &Ranked<Action>| ranked.action.target().and_then(Bitboard::index);
    let distinct: BTreeMap<_, _> = Bitboard::indices(board.moves())
        .map(|square| (canonical(board.play(square)), 1 << square))
        .collect();
    let rough = rank(
        depth.saturating_sub(SHORTER_BY).max(1),
        distinct.values().sum(),
    )?;
    let sensible = rough
        .iter()
        .filter(|it| it.value >= rough[0].value - SENSIBLE);
    let ranking = rank(depth, sensible.filter_map(square).map(|at| 1 << at).sum())?;
    let reply = |ranked: &Ranked<Action>| {
        Some(Reply {
            square: square(ranked)? as u8,
            value: (ranked.value * TENTHS).round() as i16,
        })
    };
    Ok(ranking.iter().filter_map(reply).collect())
}
