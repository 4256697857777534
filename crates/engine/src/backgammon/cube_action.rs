//! From the equities of rolling and of doubling to the choices of both sides.

use tabuleiro_rules::backgammon::{Action, Phase, Position};

use super::analysis::{Analysis, CubeAction, Verdict};
use super::chances::Chances;
use super::decide::{settled, sorted};
use super::stakes::Stakes;
use crate::Ranked;

/// What lies before the side on roll, in equity at the present stake.
pub(crate) struct Outlook {
    chances: Chances,
    is_exact: bool,
    pub(crate) depth: u32,
    pub(crate) rolled: f32,
    taken: f32,
    /// Where a double could be beavered.
    beavered: Option<f32>,
}

impl Outlook {
    /// `rolled` gives the worth of rolling at some stakes.
    pub(crate) fn new(
        position: &Position,
        chances: Chances,
        is_exact: bool,
        mut rolled: impl FnMut(&Stakes<'static>) -> f32,
    ) -> Outlook {
        let stakes = Stakes::new(position, position.turn());
        let mut equity = |at: Stakes<'static>| settled(stakes.normalised(rolled(&at)));
        let setup = position.setup();
        let may_beaver = setup.beavers() && 4 * position.cube().value <= setup.largest_cube();
        Outlook {
            chances,
            is_exact,
            depth: 0,
            rolled: equity(stakes),
            taken: equity(stakes.taken()),
            beavered: may_beaver.then(|| equity(stakes.beavered())),
        }
    }

    /// By how much the closer of the two sides' decisions is right.
    pub(crate) fn margin(&self) -> f32 {
        let doubled = -self.answers()[0].value;
        (doubled - self.rolled).abs().min((self.taken - 1.0).abs())
    }

    /// The answers to a double, best first.
    fn answers(&self) -> Vec<Ranked<Action>> {
        let playing = |action, equity: f32| Ranked::new(action, -equity).with_exact(self.is_exact);
        let mut answers = vec![
            playing(Action::Take, self.taken),
            Ranked::new(Action::Drop, -1.0).with_exact(true),
        ];
        answers.extend(self.beavered.map(|equity| playing(Action::Beaver, equity)));
        sorted(answers)
    }

    /// The decision before a roll, or the answer to a double.
    pub(crate) fn analysis(&self, position: &Position) -> Analysis<Action> {
        let roll = Ranked::new(position.roll_or_pass(), self.rolled).with_exact(self.is_exact);
        let (answers, mut offers) = (self.answers(), vec![roll]);
        let is_doubled = position.phase() == Phase::Doubled;
        let mut cube = None;
        if is_doubled || position.may_double() {
            let answer = &answers[0];
            let double = Ranked::new(Action::Double, -answer.value).with_exact(answer.exact);
            offers.push(double.with_line(vec![answer.action]));
            // Against a side that needs no more than the present stake, a double costs nothing.
            let away = position.away(position.turn().other());
            if away.is_some_and(|away| away <= position.cube().value) {
                offers.reverse();
            }
            offers = sorted(offers);
            cube = Some(CubeAction {
                no_double: self.rolled,
                double_take: self.beavered.map_or(self.taken, |it| it.min(self.taken)),
                double_pass: 1.0,
                verdict: Verdict::of(
                    self.rolled,
                    offers[0].action == Action::Double,
                    answer.action,
                ),
            });
        }
        let (ranking, chances) = match is_doubled {
            true => (answers, self.chances.flipped()),
            false => (offers, self.chances),
        };
        Analysis {
            prospects: vec![chances.into(); ranking.len()],
            ranking: ranking
                .into_iter()
                .map(|it| Ranked {
                    depth: self.depth,
                    ..it
                })
                .collect(),
            cube,
        }
    }
}
