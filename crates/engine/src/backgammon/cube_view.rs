//! The figures by which a player judges the cube: the take point, and the risk of losing the market.

use tabuleiro_rules::backgammon::Position;

use super::chances::Chances;
use super::layout::Layout;
use super::plays::{ROLLS, likelihood};
use super::stakes::Stakes;
use super::tree::{Grower, Tree};

pub(crate) struct CubeView {
    /// The share of the games that the taker must win, if its wins and losses stay as gammonish as they are.
    pub take_point: f32,
    /// The share of the next exchanges of rolls after which a double would be dropped.
    pub market_losers: f32,
}

impl CubeView {
    pub(super) fn new(grower: &mut Grower, position: &Position) -> CubeView {
        let stakes = Stakes::new(position, position.turn());
        let leaf = grower.leaf(Layout::new(position.board(), position.turn()));
        let tree = grower.grow(leaf, &stakes, 2);
        let is_dropped = |tree: &Tree| tree.rolled(&stakes.taken()) > stakes.worth(1);
        let mean = |tree: &Tree, of: &dyn Fn(&Tree) -> f32| -> f32 {
            ROLLS
                .into_iter()
                .zip(&tree.children)
                .map(|(roll, child)| likelihood(roll) * of(child))
                .sum()
        };
        let market_losers = mean(&tree, &|rolled| match rolled.layout.is_over() {
            true => 1.0,
            false => mean(rolled, &|answered| f32::from(is_dropped(answered))),
        });

        let mut imagined = grower.leaf(tree.layout);
        let mut takes = |wins: f32| {
            imagined.chances = with_wins(tree.chances.flipped(), wins).flipped();
            !is_dropped(&imagined)
        };
        let least = (1..1000)
            .map(|it| it as f32 / 1000.0)
            .find(|&wins| takes(wins));
        CubeView {
            take_point: least.unwrap_or(1.0),
            market_losers,
        }
    }
}

/// Other chances of winning, with the same share of gammons on either side.
fn with_wins(chances: Chances, wins: f32) -> Chances {
    let scales = [
        wins / chances.win().max(1e-9),
        (1.0 - wins) / chances.flipped().win().max(1e-9),
    ];
    Chances(std::array::from_fn(|ending| {
        chances.0[ending] * scales[ending / 3]
    }))
}
