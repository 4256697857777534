//! Which of the ways in which two moves differ is the likely cause of one being worse.
//!
//! Every aspect of the board has a worth, fitted to which of two moves the engine prefers. An aspect is told if
//! it is among the weightiest in favour of the better move, and if those that favour the other do not outweigh it.
//! The engine's values have no part in that, so `tabuleiro-cli reasons` can measure it against them.

use super::{Fact, Measure, Motif, Place};

/// A difference that weighs less is not worth a word.
const SLIGHT: f32 = 0.15;

/// A fact, and where to look for it.
pub(super) type Reason = (Fact, Vec<Place>);

/// One way in which two moves may differ.
pub(super) struct Aspect {
    /// How far it favours the better move, in the logarithm of the odds that this is the better one.
    pub weight: f32,

    /// What there is to say of it, if it favours the better move.
    pub reason: Option<Reason>,
}

impl Aspect {
    /// A count after the played move and after the best, each with its places. `each` is the worth of one more.
    pub(super) fn count(
        of: Measure,
        later: u8,
        each: f32,
        [played, best]: [(u32, Vec<Place>); 2],
    ) -> Aspect {
        let fact = Fact::Count {
            of,
            played: played.0,
            best: best.0,
            later,
        };
        Aspect {
            weight: each * (best.0 as f32 - played.0 as f32),
            reason: Some((fact, if each > 0.0 { best.1 } else { played.1 })),
        }
    }
}

/// The reasons that hold, the weightiest first. None does unless the aspects add up to more than `floor`.
pub(super) fn likely(mut aspects: Vec<Aspect>, floor: f32) -> Vec<Reason> {
    aspects.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let balance: f32 = aspects.iter().map(|it| it.weight).sum();
    let least = aspects
        .first()
        .map_or(0.0, |it| it.weight / 3.0)
        .max(SLIGHT);
    let mut reasons: Vec<_> = aspects
        .into_iter()
        .filter(|it| it.weight >= least)
        .filter_map(|it| it.reason)
        .collect();
    reasons.retain(|(fact, _)| balance > needs(fact).max(floor));
    reasons.dedup();
    reasons
}

/// What all the aspects must add up to, for a kind of fact to favour the better move more than three times in four.
fn needs(fact: &Fact) -> f32 {
    use {Measure::*, Motif::*};
    match *fact {
        Fact::Count { of, .. } => match of {
            TheirStable | Crossovers => -3.0,
            Stable => -1.7,
            Prime => -1.1,
            Wall | PipsHit => -0.8,
            LoudFlips => -0.6,
            TheirMoves | Buried => -0.3,
            Frontier | TheirFrontier | OwnMoves | BlockedRolls => -0.1,
            Scoring | Reserve | AnchoringRolls | PointingRolls | Stacked | Zone => 0.2,
            Builders | DeepCheckers => 0.4,
            BackCheckers | BreakingRolls => 0.6,
            OddRegions | Gaps => 0.9,
        },
        Fact::OnSquare { what, .. } => match what {
            UnbalancedEdge => -1.5,
            LeavesSquare => -0.6,
            CornerFalls => -0.4,
            BesideCornerOnEdge | Wedge => 0.0,
            CornerComes | LosesAccess => 0.7,
            EdgeTempo | SpendsSpareMove => 0.9,
            GivesAccess => 1.2,
        },
        Fact::Mobility { .. } | Fact::BesideEmptyCorner { .. } => -1.8,
        Fact::Shots { .. } => -1.6,
        Fact::MissesPoint { .. } | Fact::GivesUpPoint { .. } | Fact::MissesCorner { .. } => -1.2,
        Fact::MissesHit { .. } => -0.4,
        Fact::Anchor { .. }
        | Fact::Contact { .. }
        | Fact::GivesBonus { .. }
        | Fact::MissesBonus { .. } => 0.1,
        Fact::Duplication { .. } => 0.4,
        _ => -3.0,
    }
}
