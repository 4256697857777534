//! Facts about a move in a disc game, on the board and along the line that is expected to follow.

use tabuleiro_rules::Side;
use tabuleiro_rules::disc::bits::{self, Bits};
use tabuleiro_rules::disc::{Goal, Phase, Position, Square, Stock, Variant};

use super::balance::{self, Aspect, Reason};
use super::disc_view::{self as view, Course, discs};
use super::king_facts::{self, winner};
use super::{Fact, Measure, Motif, Place};

/// How much worse the balance of moves must be to be told as that.
const MOBILITY_GAP: i64 = 3;

/// A stretch of frontier is a wall from this length.
const WALL: u32 = 5;

/// The worths were fitted to Reversi, so a variant needs a clearer case.
const VARIANT_FLOOR: f32 = 0.7;

/// What one more of each count is worth, so many moves later.
const COUNTS: [(Measure, &[(u8, f32)]); 6] = [
    (Measure::Frontier, &[(0, -0.13), (4, -0.1), (8, -0.06)]),
    (Measure::TheirFrontier, &[(0, 0.31), (4, 0.06), (8, 0.08)]),
    (
        Measure::TheirMoves,
        &[(0, -0.11), (2, -0.06), (4, -0.1), (8, -0.13)],
    ),
    (Measure::OwnMoves, &[(1, 0.12), (3, 0.1), (7, 0.11)]),
    (Measure::Stable, &[(0, 0.13), (4, 0.05), (8, 0.12)]),
    (Measure::TheirStable, &[(1, -0.08), (5, -0.06), (7, -0.09)]),
];

fn places(set: Bits) -> Vec<Place> {
    Square::all_in(set).map(Place::Square).collect()
}

fn first(set: Bits) -> Option<Square> {
    Square::all_in(set).next()
}

/// How a move differs from a better one, the weightiest first.
pub(super) fn compare(position: &Position, played: &Course, best: &Course) -> Vec<Reason> {
    let (side, results) = (
        played.mover.side(),
        [played, best].map(|it| &it.positions[0]),
    );
    let winners = results.map(winner);
    if winners[0] == Some(side.other()) && winners[1] != winners[0] {
        return vec![(Fact::LosesAtOnce, places(played.square(0)))];
    }
    if winners[1] == Some(side) && winners[0] != winners[1] {
        return vec![(Fact::MissesWin, places(best.square(0)))];
    }
    if position.ruleset().goal == Goal::King {
        return king_facts::compare(side, results);
    }
    let pair = Pair {
        position,
        played,
        best,
    };
    let mut aspects: Vec<_> = COUNTS
        .iter()
        .map(|&(of, worths)| pair.count(of, worths))
        .collect();
    // What speaks against the better move counts against the fact too.
    let against = Pair {
        position,
        played: best,
        best: played,
    }
    .motifs()
    .into_iter();
    let motifs = pair
        .motifs()
        .into_iter()
        .zip(against)
        .map(|((worth, reason), (_, against))| Aspect {
            weight: worth * (f32::from(reason.is_some()) - f32::from(against.is_some())),
            reason,
        });
    aspects.extend(motifs.chain(pair.goals()));
    if position.variant() == Variant::Reversi {
        return balance::likely(aspects, f32::MIN);
    }
    // These measure badly in the variants.
    let is_classic = |fact: &Fact| {
        matches!(
            fact,
            Fact::OnSquare {
                what: Motif::SpendsSpareMove | Motif::EdgeTempo | Motif::Wedge,
                ..
            }
        )
    };
    let mut reasons = balance::likely(aspects, VARIANT_FLOOR);
    reasons.retain(|(fact, _)| !is_classic(fact));
    reasons
}

struct Pair<'a> {
    position: &'a Position,
    played: &'a Course,
    best: &'a Course,
}

impl Course {
    /// What there is to count so many moves on. So near the end that would only be the score.
    fn counted(&self, of: Measure, later: u8) -> Option<Bits> {
        let position = self
            .positions
            .get(usize::from(later))
            .filter(|it| later == 0 || it.empty().count_ones() > 1)?;
        let [own, other] = self.seats();
        Some(match of {
            Measure::Frontier => view::frontier(position, own.side()),
            Measure::TheirFrontier => view::frontier(position, other.side()),
            Measure::TheirMoves => self.safe_moves(position, other),
            Measure::OwnMoves => position.mobility(own),
            Measure::Stable => self.stable(position, own.side()),
            Measure::TheirStable => self.stable(position, other.side()),
            _ => view::scoring(position, own.side()),
        })
    }

    /// The corners that a side holds at the end of the line.
    fn corners(&self, side: Side) -> Bits {
        self.positions.last().map_or(0, |it| discs(it, side)) & self.terrain.corners
    }
}

impl Pair<'_> {
    fn both<T>(&self, of: impl Fn(&Course) -> T) -> [T; 2] {
        [self.played, self.best].map(of)
    }

    /// A count at each of some moments. It is told at the one where it matters most, and at once if that will do.
    fn count(&self, of: Measure, worths: &[(u8, f32)]) -> Aspect {
        let at = |&(later, each): &(u8, f32)| {
            let sets = [
                self.played.counted(of, later)?,
                self.best.counted(of, later)?,
            ];
            Some((
                later,
                Aspect::count(
                    of,
                    later,
                    each,
                    sets.map(|it| (it.count_ones(), places(it))),
                ),
            ))
        };
        let moments: Vec<_> = worths.iter().filter_map(at).collect();
        let weight = moments.iter().map(|(_, it)| it.weight).sum();
        let appeal =
            |(later, aspect): &(u8, Aspect)| aspect.weight * if *later < 2 { 2.5 } else { 1.0 };
        let told = moments
            .into_iter()
            .filter(|(_, it)| it.weight > 0.0)
            .max_by(|one, other| appeal(one).total_cmp(&appeal(other)));
        let special = match of {
            Measure::Frontier | Measure::TheirFrontier => self.wall(),
            Measure::TheirMoves | Measure::OwnMoves => self.mobility(),
            Measure::TheirStable => self.unbalanced_edge(),
            _ => None,
        };
        Aspect {
            weight,
            reason: special.or_else(|| told?.1.reason),
        }
    }

    fn wall(&self) -> Option<Reason> {
        let [wall, other] = self.both(|it| view::wall(&it.positions[0], it.mover.side()));
        let (played, best) = (wall.count_ones(), other.count_ones());
        (played >= WALL && played >= best + 3).then(|| {
            (
                Fact::Count {
                    of: Measure::Wall,
                    played,
                    best,
                    later: 0,
                },
                places(wall),
            )
        })
    }

    fn mobility(&self) -> Option<Reason> {
        let [played, best] = self.both(|it| {
            it.seats()
                .map(|seat| it.positions[0].mobility(seat).count_ones())
        });
        let lead = |[own, other]: [u32; 2]| i64::from(own) - i64::from(other);
        let replies = self.played.positions[0].mobility(self.played.seats()[1]);
        (lead(played) < 0 && lead(best) - lead(played) >= MOBILITY_GAP)
            .then(|| (Fact::Mobility { played, best }, places(replies)))
    }

    /// It is a reason only where the line goes on to attack it.
    fn unbalanced_edge(&self) -> Option<Reason> {
        let [edge, other] =
            self.both(|it| view::unbalanced(&it.terrain, &it.positions[0], it.mover.side()));
        let (edge, end) = (edge & !other, self.played.positions.last()?);
        let square = first(bits::neighbours(edge) & self.played.terrain.corners)?;
        (edge & discs(end, self.played.mover.side().other()) != 0).then(|| {
            (
                Fact::OnSquare {
                    what: Motif::UnbalancedEdge,
                    square,
                    later: 0,
                },
                places(edge),
            )
        })
    }

    /// What either holds or does not, each with its worth.
    fn motifs(&self) -> [(f32, Option<Reason>); 17] {
        let Pair {
            position,
            played,
            best,
        } = *self;
        let (terrain, [own, other]) = (&played.terrain, played.seats());
        let ([moved, better], [reply, other_reply]) =
            (self.both(|it| it.square(0)), self.both(|it| it.square(1)));
        let replies = self.both(|it| it.positions[0].mobility(other));
        let at = |set: Bits, fact: &dyn Fn(Square) -> Fact| {
            first(set).map(|square| (fact(square), places(square.bit())))
        };
        let motif = |what, set| {
            at(set, &|square| Fact::OnSquare {
                what,
                square,
                later: 0,
            })
        };
        let only = |holds: bool, set: Bits| if holds { set } else { 0 };

        // A square that the best move takes for itself is told as missed, not as given.
        let given = |prizes: Bits| prizes & replies[0] & !replies[1] & !better;
        let missed = |prizes: Bits| only(prizes & moved == 0, prizes & better);
        let (bonuses, corners) = (position.board().bonuses, terrain.corners & position.empty());
        let [on_edge, in_open] = terrain.beside_corners(position.empty());
        let endangered = |traps: Bits| {
            only(
                traps & moved != 0 && traps & better == 0 && given(corners) == 0,
                bits::neighbours(moved) & corners,
            )
        };
        let gained = |what, side, [more, fewer]: [&Course; 2]| {
            let new = only(
                more.corners(side).count_ones() > fewer.corners(side).count_ones(),
                more.corners(side) & !fewer.corners(side) & corners,
            );
            let later =
                (1..more.actions.len()).find(|&it| more.square(it) & new & !given(corners) != 0)?;
            at(more.square(later), &|square| Fact::OnSquare {
                what,
                square,
                later: later as u8,
            })
        };
        let fresh = replies.map(|it| it & !position.mobility(other));
        let wedged = self
            .both(|it| it.square(1) & view::between(terrain, discs(&it.positions[0], own.side())));
        let next_moves = played
            .positions
            .get(1)
            .map_or(Bits::MAX, |it| it.mobility(own));
        let loud = self.both(|it| {
            view::frontier(&it.positions[0], own.side()) & discs(position, other.side())
        });
        let odd = self.both(|it| view::odd_regions(&it.positions[0], other));
        let count = |of, [played, best]: [u32; 2], set| {
            (
                Fact::Count {
                    of,
                    played,
                    best,
                    later: 0,
                },
                places(set),
            )
        };
        let forces_pass =
            replies[0] != 0 && replies[1] == 0 && best.positions[0].phase() != Phase::Over;
        [
            (
                1.3,
                at(given(corners), &|square| Fact::GivesCorner { square }),
            ),
            (
                0.5,
                at(missed(corners), &|square| Fact::MissesCorner { square }),
            ),
            (
                0.5,
                gained(Motif::CornerFalls, other.side(), [played, best]),
            ),
            (0.25, gained(Motif::CornerComes, own.side(), [best, played])),
            (
                2.2,
                at(endangered(in_open), &|square| Fact::BesideEmptyCorner {
                    square,
                }),
            ),
            (1.9, motif(Motif::BesideCornerOnEdge, endangered(on_edge))),
            (
                1.2,
                at(missed(bonuses), &|square| Fact::MissesBonus { square }),
            ),
            (
                1.0,
                at(given(bonuses), &|square| Fact::GivesBonus { square }),
            ),
            (
                0.5,
                forces_pass.then(|| (Fact::MissesForcedPass, places(replies[0]))),
            ),
            (
                0.5,
                (loud[0] != 0 && loud[1] == 0)
                    .then(|| count(Measure::LoudFlips, [loud[0].count_ones(), 0], loud[0])),
            ),
            (
                0.54,
                motif(
                    Motif::LeavesSquare,
                    only(other_reply != moved, reply & better),
                ),
            ),
            (
                0.18,
                motif(Motif::GivesAccess, reply & fresh[0] & !replies[1] & !better),
            ),
            (
                0.2,
                motif(Motif::LosesAccess, best.square(2) & !next_moves & !moved),
            ),
            (
                0.29,
                motif(
                    Motif::EdgeTempo,
                    only(fresh[0] != 0 && fresh[1] == 0, better & terrain.edges),
                ),
            ),
            (1.35, motif(Motif::Wedge, only(wedged[1] == 0, wedged[0]))),
            (
                0.31,
                motif(
                    Motif::SpendsSpareMove,
                    only(
                        view::is_reserved(position, moved, other)
                            && !view::is_reserved(position, better, other),
                        moved,
                    ),
                ),
            ),
            (
                0.3,
                (odd[0].0 > odd[1].0)
                    .then(|| count(Measure::OddRegions, odd.map(|it| it.0), odd[0].1)),
            ),
        ]
    }

    /// What counts in some of the variants alone.
    fn goals(&self) -> impl Iterator<Item = Aspect> {
        let by_colour = self.position.ruleset().goal != Goal::Discs;
        let stock = self
            .position
            .chosen_colour()
            .map_or(Stock::Immutable, Stock::Colour);
        let reserve = self.both(|it| {
            (
                u32::from(it.positions[0].in_hand(it.mover, stock)),
                places(self.played.square(0)),
            )
        });
        let scoring = by_colour.then(|| self.count(Measure::Scoring, &[(0, 0.3), (3, 0.3)]));
        scoring
            .into_iter()
            .chain([Aspect::count(Measure::Reserve, 0, 0.8, reserve)])
    }
}
