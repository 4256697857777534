//! Judges a layout without looking ahead, and shortlists the plays of a roll.

use super::bear_off::BEAR_OFF;
use super::chances::Chances;
use super::endings::possible_endings;
use super::layout::Layout;
use super::net::inputs::INPUTS;
use super::net::kernel::vectorised;
use super::net::sieve::Base;
use super::net::{KINDS, Memory, Model, Scratch, inputs, kind};
use super::plays::{Roll, Turn};

/// Which plays go on to a closer look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Filter {
    /// At most this many,
    pub keep: usize,
    /// and none that seems worse than the best by more equity than this.
    pub margin: f32,
}

/// The chances of the side on roll, where they need no network.
#[inline(always)]
pub(super) fn known_chances(layout: Layout) -> Option<Chances> {
    let Layout { roller, waiter } = layout;
    if layout.is_over() {
        let mut chances = Chances::default();
        let gammon = roller.off() == 0;
        chances.0[3 + usize::from(gammon) + usize::from(gammon && roller.rearmost() > 18)] = 1.0;
        Some(chances)
    } else if roller.is_home() && waiter.is_home() {
        Some(BEAR_OFF.chances(layout))
    } else {
        None
    }
}

/// What the shortlists of all the rolls of one layout share.
pub(super) struct Prepared {
    turn: Turn,
    kind: usize,
    base: Base,
}

/// One thread's means of evaluation.
pub(super) struct Evaluator<'a> {
    model: &'a Model,
    inputs: [i16; INPUTS],
    memories: [Memory; KINDS],
    scratch: Scratch,
    results: Vec<Layout>,
    scored: Vec<(f32, u32)>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(model: &'a Model) -> Evaluator<'a> {
        Evaluator {
            model,
            inputs: [0; INPUTS],
            memories: [Memory::EMPTY; KINDS],
            scratch: Scratch::new(),
            results: Vec::new(),
            scored: Vec::new(),
        }
    }

    /// The chances of the side on roll.
    pub(super) fn chances(&mut self, layout: Layout) -> Chances {
        vectorised(
            #[inline(always)]
            || self.chances_portable(layout),
        )
    }

    #[inline(always)]
    pub(super) fn chances_portable(&mut self, layout: Layout) -> Chances {
        if let Some(chances) = known_chances(layout) {
            return chances;
        }
        let kind = kind(layout);
        inputs::set_all(&mut self.inputs, layout);
        let network = &self.model.networks[kind];
        let logits = network.run(&self.inputs, &mut self.memories[kind], &mut self.scratch);
        Chances::from_logits(logits, possible_endings(layout))
    }

    pub(super) fn prepare(&self, layout: Layout) -> Prepared {
        vectorised(
            #[inline(always)]
            || Prepared {
                turn: Turn::new(layout),
                kind: kind(layout),
                base: self.model.sieves[kind(layout)].base(layout.swapped()),
            },
        )
    }

    /// Every result of the roll that was last shortlisted.
    pub(super) fn results(&self) -> &[Layout] {
        &self.results
    }

    /// Fills `list` with the results of a roll that pass the sieve; there is at least one.
    pub(super) fn shortlist(
        &mut self,
        from: &Prepared,
        roll: Roll,
        filter: Filter,
        list: &mut Vec<Layout>,
    ) {
        list.clear();
        self.scored.clear();
        let mut top = f32::MIN;
        vectorised(
            #[inline(always)]
            || {
                from.turn.results(roll, &mut self.results);
                if self.results.len() == 1 {
                    return self.scored.push((top, 0));
                }
                for (i, &result) in self.results.iter().enumerate() {
                    let score = self.model.sieves[from.kind].score(&from.base, result);
                    top = if score > top { score } else { top };
                    self.scored.push((score, i as u32));
                }
            },
        );
        let mut kept = 0;
        for i in 0..self.scored.len() {
            let entry = self.scored[i];
            self.scored[kept] = entry;
            kept += usize::from(entry.0 >= top - filter.margin);
        }
        self.scored.truncate(kept.max(1));
        if kept > filter.keep {
            (self.scored).sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        }
        let best = self.scored.iter().take(filter.keep);
        list.extend(best.map(|&(_, i)| self.results[i as usize]));
    }
}
