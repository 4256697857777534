//! Look-ahead over the 21 rolls.
//!
//! A tree holds the chances at the end of each line of best play. It knows nothing of the cube,
//! so one tree can be valued with the cube as it is, and as it would be after a double.

use super::cache::Cache;
use super::chances::Chances;
use super::evaluator::{Evaluator, Filter, Prepared};
use super::layout::Layout;
use super::net::Model;
use super::plays::{ROLLS, Roll, likelihood};
use super::stakes::Stakes;

/// The plays of a roll inside the tree that the full network sees.
pub(super) const REPLIES: Filter = Filter {
    keep: 5,
    margin: 0.08,
};
/// The same where plays are compared. With the cube, a wider choice has not measured better.
pub(super) const REPLIES_TO_A_PLAY: Filter = Filter {
    keep: 6,
    margin: 0.12,
};

/// A layout and what may follow it. Chances and worths are for the side on roll.
#[derive(Clone)]
pub(super) struct Tree {
    pub layout: Layout,
    pub chances: Chances,
    efficiency: f32,
    /// After the best play of each of the [`ROLLS`]; none at a leaf.
    pub children: Vec<Tree>,
}

/// How much of a perfect cube's value a real one has. A position that can swing far in one
/// exchange seldom stops at the perfect moment to double.
fn cube_efficiency(layout: Layout) -> f32 {
    if layout.is_race() {
        (0.55 + layout.roller.pips() as f32 / 800.0).clamp(0.6, 0.7)
    } else {
        0.68
    }
}

impl Tree {
    /// Hangs the 21 children on a leaf.
    pub(super) fn with_children(&self, children: Vec<Tree>) -> Tree {
        let mut chances = Chances::default();
        for (roll, child) in ROLLS.into_iter().zip(&children) {
            chances.add(likelihood(roll), child.chances.flipped());
        }
        Tree {
            chances,
            children,
            ..*self
        }
    }

    /// The worth if the side on roll does not double now.
    pub(super) fn rolled(&self, stakes: &Stakes) -> f32 {
        if self.children.is_empty() {
            return stakes.cubeful(&self.chances, self.efficiency);
        }
        let other = stakes.flipped();
        let children = ROLLS.into_iter().zip(&self.children);
        -children
            .map(|(roll, child)| likelihood(roll) * child.worth(&other))
            .sum::<f32>()
    }

    /// The worth if the side on roll doubles when that is right.
    pub(super) fn worth(&self, stakes: &Stakes) -> f32 {
        stakes.doubling(self.rolled(stakes), || self.rolled(&stakes.taken()))
    }

    pub(super) fn depth(&self) -> u32 {
        self.children
            .iter()
            .map(|it| it.depth() + 1)
            .max()
            .unwrap_or(0)
    }

    /// Whether every line is followed to the end of the game.
    pub(super) fn is_complete(&self) -> bool {
        let expanded = !self.children.is_empty();
        self.layout.is_over() || (expanded && self.children.iter().all(Tree::is_complete))
    }
}

/// Grows trees on one thread.
pub(super) struct Grower<'a> {
    pub evaluator: Evaluator<'a>,
    pub replies: Filter,
    cache: &'a mut Cache,
    list: Vec<Layout>,
}

impl<'a> Grower<'a> {
    pub(super) fn new(model: &'a Model, cache: &'a mut Cache) -> Grower<'a> {
        Grower {
            evaluator: Evaluator::new(model),
            replies: REPLIES,
            cache,
            list: Vec::new(),
        }
    }

    pub(super) fn leaf(&mut self, layout: Layout) -> Tree {
        Tree {
            layout,
            chances: self.cache.get_or(layout, || self.evaluator.chances(layout)),
            efficiency: cube_efficiency(layout),
            children: Vec::new(),
        }
    }

    /// Looks `plies` rolls beyond a leaf.
    pub(super) fn grow(&mut self, leaf: Tree, stakes: &Stakes, plies: u32) -> Tree {
        if plies == 0 || leaf.layout.is_over() {
            return leaf;
        }
        let prepared = self.evaluator.prepare(leaf.layout);
        let children = ROLLS.map(|roll| self.child(&prepared, roll, stakes, plies - 1));
        leaf.with_children(children.into())
    }

    /// The tree after the play of a roll that looks best at sight.
    pub(super) fn child(
        &mut self,
        from: &Prepared,
        roll: Roll,
        stakes: &Stakes,
        plies: u32,
    ) -> Tree {
        self.evaluator
            .shortlist(from, roll, self.replies, &mut self.list);
        let other = stakes.flipped();
        let mut best = self.leaf(self.list[0]);
        if self.list.len() > 1 {
            let mut lowest = best.worth(&other);
            for i in 1..self.list.len() {
                let leaf = self.leaf(self.list[i]);
                let worth = leaf.worth(&other);
                if worth < lowest {
                    (best, lowest) = (leaf, worth);
                }
            }
        }
        self.grow(best, &other, plies)
    }
}
