//! Facts about a checker play.

use tabuleiro_rules::backgammon::{BAR, Board};

use super::balance::{self, Aspect, Reason};
use super::checker_view::{self as view, GOOD_POINTS, Points, Rolls, View, each, span};
use super::{Fact, Measure, Place};
use crate::backgammon::Prospects;

/// How many more shots are worth a word.
const SHOT_GAP: u32 = 2;

/// What a point is worth, from the 1-point up.
const POINT_WORTH: [f32; 24] = [
    1.48, 1.96, 1.53, 2.2, 2.4, 2.37, 0.84, 0.94, 0.77, 0.73, 0.58, 0.0, 0.96, 0.0, 0.0, 0.0, 0.0,
    0.46, 0.77, 1.66, 0.8, 0.52, 0.0, 0.0,
];

/// The board that a play leaves, and what either side's next roll can make of it.
pub(super) struct Outcome {
    view: View,
    theirs: Rolls,
    own: Rolls,
    prospects: Prospects,
}

fn places(points: Points) -> Vec<Place> {
    each(points).map(Place::Point).collect()
}

impl Outcome {
    pub(super) fn new(before: View, board: Board, prospects: Prospects) -> Outcome {
        let view = View { board, ..before };
        Outcome {
            theirs: view.rolls(view.side.other()),
            own: view.rolls(view.side),
            view,
            prospects,
        }
    }

    /// How many rolls hit one of some blots.
    fn shots(&self, blots: Points) -> u32 {
        let blots = blots & self.view.blots();
        view::chances(&self.theirs, |next| {
            each(blots).any(|it| next.count(it) == 0)
        })
    }

    /// What its blots cost it, against a home board of so many points.
    fn risk(&self, strength: f32) -> f32 {
        let twice = view::chances(&self.theirs, |next| {
            next.count(BAR) >= self.view.count(BAR) + 2
        });
        let [all, near] = [span(1, 24), span(1, 17)].map(|it| self.shots(it) as f32);
        0.017 * strength * all
            + (0.052 + 0.028 * strength) * near
            + 0.029 * twice as f32
            + 0.018 * self.view.blots().count_ones() as f32
    }

    /// A number that the opponent needs for two of the blots.
    fn duplicated(&self) -> Option<u8> {
        let targets = |die: u8| self.view.enemy(|it| it > 0) << die & self.view.blots();
        (1..=6).find(|&die| targets(die).count_ones() > 1 && self.view.enemy(|it| it > 0) & 1 == 0)
    }

    /// How many rolls let the opponent make one of some points.
    fn conceded(&self, points: Points) -> (u32, Vec<Place>) {
        let new = |next: &View| next.enemy(|it| it > 1) & !self.view.enemy(|it| it > 1) & points;
        let reached = self
            .theirs
            .iter()
            .flat_map(|(plays, _)| plays)
            .fold(0, |all, it| all | new(it));
        (
            view::chances(&self.theirs, |next| new(next) != 0),
            places(reached),
        )
    }

    fn count(&self, of: Measure) -> (u32, Vec<Place>) {
        let view = &self.view;
        let set = |points: Points| (points.count_ones(), places(points));
        let checkers = |points: Points| (view.sum(points), places(points & view.with(|it| it > 0)));
        let runners = || places(view.enemy(|it| it > 0) & span(1, 8));
        match of {
            Measure::Prime => set(view.prime()),
            Measure::Builders => set(view.builders()),
            Measure::Zone => checkers(span(3, 11)),
            Measure::BackCheckers => checkers(span(19, BAR)),
            Measure::DeepCheckers => checkers(span(23, BAR)),
            Measure::Buried => (
                view.buried(),
                places(view.with(|it| it > 0) & span(1, 2) | view.with(|it| it > 2) & span(3, 3)),
            ),
            Measure::Stacked => (
                (1..BAR).map(|it| view.count(it).saturating_sub(3)).sum(),
                places(view.with(|it| it > 3)),
            ),
            Measure::AnchoringRolls => self.conceded(span(1, 7)),
            Measure::PointingRolls => self.conceded(span(18, 22)),
            Measure::BlockedRolls => (
                view::chances(&self.theirs, |next| next.board == view.board),
                runners(),
            ),
            Measure::BreakingRolls => {
                let holds =
                    |next: &View| view.made() & !next.made() == 0 && next.buried() <= view.buried();
                (36 - view::chances(&self.own, holds), places(view.made()))
            }
            Measure::Crossovers => (
                view.crossovers(),
                places(view.with(|it| it > 0) & span(7, BAR)),
            ),
            _ => set(view.with(|it| it == 0) & span(3, 6)),
        }
    }
}

/// How a play differs from a better one, the weightiest first.
pub(super) fn compare(before: View, played: &Outcome, best: &Outcome) -> Vec<Reason> {
    let count = |&(of, each): &(Measure, f32)| {
        Aspect::count(of, 0, each, [played, best].map(|it| it.count(of)))
    };
    let aspects = if before.board.is_race() {
        let [off, best_off] = [played, best].map(|it| (it.view.off() - before.off()) as u8);
        let reason = Some((
            Fact::BearsOffFewer {
                played: off,
                best: best_off,
            },
            places(before.with(|it| it > 0) & span(1, 6)),
        ));
        let off = Aspect {
            weight: 3.1 * (f32::from(best_off) - f32::from(off)),
            reason,
        };
        [(Measure::Crossovers, -1.9), (Measure::Gaps, -0.82)]
            .iter()
            .map(count)
            .chain([off])
            .collect()
    } else {
        let counts = [
            (Measure::Prime, 0.5),
            (Measure::Builders, 0.2),
            (Measure::Zone, 0.27),
            (Measure::BackCheckers, -0.84),
            (Measure::DeepCheckers, -0.54),
            (Measure::Buried, -0.62),
            (Measure::Stacked, -0.29),
            (Measure::AnchoringRolls, -0.06),
            (Measure::PointingRolls, -0.031),
            (Measure::BlockedRolls, 0.046),
            (Measure::BreakingRolls, -0.019),
        ];
        let views = [played.view, best.view];
        let others = [
            safety(before, played, best),
            hits(before, views),
            points(before, views, span(1, 17)),
            points(before, views, span(18, 24)),
            contact(before, views),
        ];
        counts.iter().map(count).chain(others).collect()
    };
    let mut reasons = balance::likely(aspects, f32::MIN);
    reasons.extend(gammons(played, best));
    reasons
}

fn strength(view: View) -> f32 {
    (view.made() & span(1, 6)).count_ones() as f32
}

fn safety(before: View, played: &Outcome, best: &Outcome) -> Aspect {
    // A blot that both plays leave is not what sets them apart.
    let differing = played.view.blots() ^ best.view.blots();
    let [shots, fewer] = [played, best].map(|it| it.shots(differing));
    let duplicated = best.duplicated().filter(|_| {
        played.duplicated().is_none()
            && best.view.blots().count_ones() >= played.view.blots().count_ones()
    });
    let [all, least] = [played, best].map(|it| it.shots(Points::MAX));
    let reason = match duplicated {
        Some(number) if all >= least + SHOT_GAP => Some((
            Fact::Duplication {
                number,
                played: all,
                best: least,
            },
            places(best.view.blots()),
        )),
        _ => (shots >= fewer + SHOT_GAP).then(|| {
            (
                Fact::Shots {
                    played: shots,
                    best: fewer,
                },
                places(differing & played.view.blots()),
            )
        }),
    };
    let strength = strength(before.opposite());
    Aspect {
        weight: played.risk(strength) - best.risk(strength),
        reason,
    }
}

fn hits(before: View, after: [View; 2]) -> Aspect {
    let [played, best] =
        after.map(|it| before.enemy(|count| count == 1) & !it.enemy(|count| count > 0) & !1);
    let pips = |hit: Points| each(hit).map(u32::from).sum::<u32>();
    let worth =
        |hit: Points| 0.32 * strength(before) * hit.count_ones() as f32 + 0.148 * pips(hit) as f32;
    let reason = each(best & !played).next_back().map(|point| {
        let fact = match played {
            0 => Fact::MissesHit { point },
            _ => Fact::Count {
                of: Measure::PipsHit,
                played: pips(played),
                best: pips(best),
                later: 0,
            },
        };
        (fact, places(best & !played))
    });
    Aspect {
        weight: worth(best) - worth(played),
        reason: reason.filter(|_| pips(best) > pips(played)),
    }
}

fn points(before: View, after: [View; 2], among: Points) -> Aspect {
    let [played, best] = after.map(|it| it.made() & among);
    let worth = |points: Points| {
        each(points)
            .map(|it| POINT_WORTH[usize::from(it) - 1])
            .sum::<f32>()
    };
    let gained = best & !played;
    let mut prized = GOOD_POINTS
        .into_iter()
        .chain(each(gained))
        .filter(|it| gained >> it & 1 == 1 && worth(1 << it) > 0.0);
    let reason = prized.next().map(|point| {
        let fact = match (point, before.count(point) > 1) {
            (18.., held) => Fact::Anchor { point, held },
            (_, true) => Fact::GivesUpPoint { point },
            (_, false) => Fact::MissesPoint { point },
        };
        (fact, vec![Place::Point(point)])
    });
    Aspect {
        weight: worth(best) - worth(played),
        reason,
    }
}

/// Who leads the race wants no more contact, and who trails needs it.
fn contact(before: View, after: [View; 2]) -> Aspect {
    let (own, other) = (
        after[1].board.pips(before.side),
        after[1].board.pips(before.side.other()),
    );
    let [played, best] = after.map(|it| f32::from(it.board.is_race()));
    let lead = ((other as f32 - own as f32 - 4.0) / 10.0).clamp(-2.0, 2.0);
    let reason = Some((
        Fact::Contact {
            runs: best > played,
            own,
            other,
        },
        vec![Place::Point(before.board.rearmost(before.side))],
    ));
    Aspect {
        weight: 2.03 * lead * (best - played),
        reason,
    }
}

/// A gammon is worth half a win for money, so a play must not give up two for one, nor buy one with more than half.
fn gammons(played: &Outcome, best: &Outcome) -> Option<Reason> {
    let per_mille = |of: fn(&Prospects) -> f32| {
        (1000.0 * (of(&played.prospects) - of(&best.prospects))).round() as i32
    };
    let (wins, gammons) = (
        per_mille(|it| it.win),
        per_mille(|it| it.win_gammon - it.lose_gammon),
    );
    let is_trade = wins * gammons < 0 && wins.abs().min(gammons.abs()) >= 5;
    let differing = (1..=BAR).filter(|&it| best.view.count(it) > played.view.count(it));
    (is_trade && 2 * wins + gammons < 0).then(|| {
        (
            Fact::Gammons { wins, gammons },
            differing.map(Place::Point).collect(),
        )
    })
}
