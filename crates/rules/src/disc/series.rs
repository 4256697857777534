//! The score of a Mapello series.

use serde::{Deserialize, Serialize};

use crate::{Outcome, Side};

/// A series between two players, 0 and 1, who take turns to set up the map.
///
/// Players are not sides: whoever did not set up picks a colour anew for each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    played: u32,
    wins: [u32; 2],
    points: [u32; 2],
}

impl Series {
    /// Adds a finished game, in which player 0 had the given side.
    pub fn record(&mut self, outcome: &Outcome, side_of_player_0: Side) {
        self.played = self.played.saturating_add(1);
        for (player, side) in [side_of_player_0, side_of_player_0.other()]
            .into_iter()
            .enumerate()
        {
            self.wins[player] =
                self.wins[player].saturating_add((outcome.winner == Some(side)).into());
            self.points[player] = self.points[player].saturating_add(outcome.score[side.index()]);
        }
    }

    /// How many games have been played.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// The games that each player has won.
    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    /// The points that each player has scored over all games.
    pub fn points(&self) -> [u32; 2] {
        self.points
    }

    /// The player who sets up the next map. Player 0 sets up the first.
    pub fn setter(&self) -> usize {
        (self.played % 2) as usize
    }

    /// The player ahead on games, or failing that on points; `None` when they are level.
    pub fn leader(&self) -> Option<usize> {
        Side::leading([0, 1].map(|player| (self.wins[player], self.points[player])))
            .map(Side::index)
    }
}
