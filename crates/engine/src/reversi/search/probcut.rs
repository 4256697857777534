//! Selective pruning, after Michael Buro's ProbCut: a shallow search predicts a deep one, and
//! when the prediction is far enough outside the window the deep one is left out.

use super::team::Halt;
use super::{Draft, Searcher};
use crate::reversi::eval::{DISC, Node, WIPEOUT};
use crate::reversi::kernel::Kernel;
use crate::reversi::squares::empties;

/// For each certainty, how far outside is far enough, in tenths of a standard deviation.
pub(super) const CONFIDENCE: [i32; 4] = [11, 15, 20, 26];

/// The shallow search looks two moves further for every so many of the deep one.
const PLIES_FOR_TWO: u32 = 5;

/// The standard deviation of a deep search's value around a shallow one's.
#[inline(always)]
fn deviation(empties: u32, shallow: u32, deep: u32) -> i32 {
    // Fitted to self-play: values swing more as the board fills, and each move ahead adds less.
    let swing = 8.8 - 0.12 * empties.min(52) as f32;
    let unseen = 12.8 * (deep - shallow) as f32 / ((8 + shallow) * (8 + deep)) as f32;
    (swing * unseen.sqrt() * DISC as f32) as i32
}

impl<K: Kernel> Searcher<'_, K> {
    /// A bound on one side of `alpha`, if a deep search would very likely give the same.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        draft: Draft,
        alpha: i32,
    ) -> Result<Option<i32>, Halt> {
        // The deviations are those of the trained evaluation.
        let Some(&confidence) = self
            .shared
            .model
            .and(CONFIDENCE.get(draft.certainty as usize))
        else {
            return Ok(None);
        };
        let empties = empties(node.board);
        let ending = draft.depth == empties;
        let look = draft.depth / PLIES_FOR_TWO * 2 + draft.depth % 2;
        let margin = deviation(empties, look, draft.depth) * confidence / 10;
        let guess = self.evaluate(node);
        // A game ends with an even margin, so the question is which side of an odd one it is.
        let (below, above) = if ending {
            let below = alpha - alpha.rem_euclid(2 * DISC);
            (below, below + 2 * DISC)
        } else {
            (alpha, alpha + 1)
        };
        let middle = (below + above) / 2;
        let look = Draft {
            depth: look,
            certainty: 0,
        };
        let (high, low) = (middle + margin, middle - margin);
        if guess > middle && high < WIPEOUT && self.search(node, look, high - 1, high)? >= high {
            return Ok(Some(above));
        }
        if guess < middle && low > -WIPEOUT && self.search(node, look, low, low + 1)? <= low {
            return Ok(Some(below));
        }
        Ok(None)
    }
}
