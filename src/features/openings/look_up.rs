//! How often and how well each move of a position was played, in the player's own games and in the bases.

use std::sync::Arc;

use tabuleiro_bases::{Base, Found, row_of};
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Bitboard;

use crate::base::Reader;
use crate::features::coach::review::Subject;
use crate::play::Session;

/// A profile's games of Reversi, with the id of each and the side that the player had.
#[derive(Default)]
pub(super) struct Own {
    base: Base,
    pub games: Vec<(u64, Side)>,
}

/// One of those, as it is read.
pub(super) type OwnGame = ((u64, Side), String);

impl Own {
    pub(super) fn read(reader: Reader, profile: String) -> impl Iterator<Item = Option<OwnGame>> {
        Session::stored_ids(&reader).into_iter().map(move |id| {
            let session: Session = reader.read(&Session::key(id))?;
            Some((
                (id, Subject::from(&session).side_of(&profile)?),
                row_of(session.record())?,
            ))
        })
    }

    pub(super) fn new(games: Vec<OwnGame>) -> Own {
        let (games, rows): (_, String) = games.into_iter().unzip();
        Own {
            base: rows.into(),
            games,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub games: u32,
    decided: u32,
    halves: u32,
}

impl Tally {
    /// The share of the points, in percent, with half for a draw.
    pub(super) fn score(&self) -> Option<u32> {
        (50 * self.halves + self.decided / 2).checked_div(self.decided)
    }
}

/// The games that reach a position.
pub(super) struct Findings {
    pub own: (Arc<Own>, Vec<Found>),
    pub bases: Vec<(Arc<Base>, Vec<Found>)>,
    /// For each square, the player's own results, and then the mover's in the bases.
    pub tallies: [[Tally; 2]; 64],
}

impl Findings {
    pub(super) fn new(board: Bitboard, own: Arc<Own>, bases: Vec<Arc<Base>>) -> Findings {
        let mut tallies = [[Tally::default(); 2]; 64];
        let mut count = |base: &Base, kind: usize| {
            let found = base.find(board);
            for game in &found {
                let side = if kind == 0 {
                    own.games[game.game].1
                } else {
                    game.mover
                };
                let winner = base.row(game.game).and_then(|it| it.winner());
                for square in Bitboard::indices(game.next) {
                    let tally = &mut tallies[square as usize][kind];
                    tally.games += 1;
                    tally.decided += u32::from(winner.is_some());
                    tally.halves +=
                        winner.map_or(0, |it| it.map_or(1, |it| 2 * u32::from(it == side)));
                }
            }
            found
        };
        let mine = count(&own.base, 0);
        let bases = bases
            .into_iter()
            .map(|base| (count(&base, 1), base))
            .map(|(found, base)| (base, found))
            .collect();
        Findings {
            own: (own, mine),
            bases,
            tallies,
        }
    }
}
