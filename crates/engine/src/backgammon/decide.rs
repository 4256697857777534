//! Values the choices of each kind of decision: a play, a double, its answer, a resignation.

use tabuleiro_rules::backgammon::{Action, Phase, Position, Win};
use tabuleiro_rules::{Rules, Side};

use super::analysis::Analysis;
use super::bear_off::BEAR_OFF;
use super::chances::Chances;
use super::crew::Crew;
use super::cube_action::Outlook;
use super::endings::possible_endings;
use super::last_rolls::LastRolls;
use super::layout::Layout;
use super::skill::{CLOSE_PLY, Skill};
use super::stakes::Stakes;
use super::tree::{REPLIES, REPLIES_TO_A_PLAY, Tree};
use crate::{EngineError, Ranked};

/// Equities closer than this are equal, and then the more natural action comes first.
const GRAIN: f32 = 1.0 / 65_536.0;
/// A resignation is accepted unless playing on promises this much more.
const COURTESY: f32 = 0.001;

/// A cube decision that is right by less than this is close.
const CLOSE_CUBE: f32 = 0.12;

type Ranking = Vec<Ranked<Action>>;

pub(super) fn settled(equity: f32) -> f32 {
    (equity / GRAIN).round() * GRAIN + 0.0
}

/// Sorts best first. Equal choices keep their order.
pub(super) fn sorted(mut ranking: Ranking) -> Ranking {
    for entry in &mut ranking {
        entry.value = settled(entry.value);
    }
    ranking.sort_by(|a, b| b.value.total_cmp(&a.value));
    ranking
}

/// How far the side that has just played is from finishing, for games that are already decided.
fn work_left(layout: Layout) -> u32 {
    let checkers = layout.waiter;
    if checkers.is_home() {
        (1000.0 * BEAR_OFF.mean_rolls(checkers)) as u32
    } else {
        20_000 + checkers.total(|place| place.saturating_sub(6) + place.saturating_sub(1) / 6)
    }
}

struct Candidate {
    action: Action,
    tree: Tree,
    error: f32,
    value: f32,
    is_solved: bool,
    depth: u32,
}

pub(super) struct Judge<'a> {
    pub crew: Crew<'a>,
    pub skill: Skill,
    /// Whether the values matter, or only which action is first.
    pub needs_values: bool,
}

impl Judge<'_> {
    /// Every legal action, best first, with its normalised equity for the side that acts.
    pub(crate) fn analyse(&mut self, position: &Position) -> Result<Analysis<Action>, EngineError> {
        match position.phase() {
            Phase::Moving(_) => self.plays(position),
            Phase::BeforeRoll | Phase::Doubled => Ok(self.look_ahead(position)?.analysis(position)),
            Phase::Resigning { side, win } => Ok(self.resignation(position, side, win)?.into()),
            _ => Err(EngineError::NobodyToMove),
        }
    }

    fn plays(&mut self, position: &Position) -> Result<Analysis<Action>, EngineError> {
        let opponent = position.turn().other();
        let stakes = Stakes::new(position, opponent);
        let equity = |tree: &Tree| -stakes.normalised(tree.worth(&stakes));
        let mut grower = self.crew.grower();
        let candidate = |(play, board)| {
            let tree = grower.leaf(Layout::new(&board, opponent));
            let error = self.skill.error(tree.layout, &tree.chances);
            Candidate {
                action: Action::Play(play),
                value: equity(&tree) + error,
                tree,
                error,
                is_solved: false,
                depth: 0,
            }
        };
        let mut all: Vec<Candidate> = position.plays().into_iter().map(candidate).collect();
        let mut alive = all.len();
        let mut depth = self.skill.plies;
        let layout = Layout::new(position.board(), position.turn());
        if let Some(mut ending) = (depth > 1).then(|| LastRolls::new(layout)).flatten() {
            for candidate in &mut all {
                let worth = ending.after(candidate.tree.layout, &stakes);
                candidate.value = worth.map_or(candidate.value, |it| -stakes.normalised(it));
                candidate.is_solved = worth.is_some();
            }
            depth = 0;
        }
        for plies in 1..=depth {
            all[..alive].sort_by(|a, b| b.value.total_cmp(&a.value));
            let (filter, before) = (self.skill.filter(plies), all[0].value);
            let close = |other: &&Candidate| other.value >= before - filter.margin;
            alive = all[..alive]
                .iter()
                .take(filter.keep)
                .take_while(close)
                .count();
            if alive == 1 && (plies == CLOSE_PLY || !self.needs_values) {
                break;
            }
            let (kept, dropped) = all.split_at_mut(alive);
            let roots: Vec<&Tree> = kept.iter().map(|candidate| &candidate.tree).collect();
            let Some(trees) = self
                .crew
                .deepen(&roots, &stakes, plies, REPLIES_TO_A_PLAY)?
            else {
                break;
            };
            for (candidate, tree) in kept.iter_mut().zip(trees) {
                candidate.value = equity(&tree) + candidate.error;
                (candidate.tree, candidate.depth) = (tree, plies);
            }
            // Depths differ by an offset, so the others keep their distance from the old leader.
            let shift = kept[0].value - before;
            dropped.iter_mut().for_each(|other| other.value += shift);
        }
        all.sort_by_cached_key(|candidate| work_left(candidate.tree.layout));
        all.sort_by(|a, b| settled(b.value).total_cmp(&settled(a.value)));
        let ranked = |c: &Candidate| Ranked {
            exact: c.is_solved || c.tree.is_complete(),
            depth: c.depth,
            ..Ranked::new(c.action, settled(c.value))
        };
        Ok(Analysis {
            ranking: all.iter().map(ranked).collect(),
            prospects: all
                .iter()
                .map(|c| c.tree.chances.flipped().into())
                .collect(),
            cube: None,
        })
    }

    fn look_ahead(&mut self, position: &Position) -> Result<Outlook, EngineError> {
        let stakes = Stakes::new(position, position.turn());
        let layout = Layout::new(position.board(), position.turn());
        let mut tree = self.crew.grower().leaf(layout);
        // The cube model takes a long game for granted, so the last rolls are always counted.
        let last_rolls = layout.is_race() && layout.roller.off().max(layout.waiter.off()) >= 11;
        let depth = self.skill.cube_plies().max(if last_rolls { 2 } else { 0 });
        if let Some(mut ending) = (depth > 1).then(|| LastRolls::new(layout)).flatten() {
            return Ok(Outlook::new(position, tree.chances, true, |at| {
                ending.rolled(at)
            }));
        }
        tree.chances = self.skill.misjudged(layout, tree.chances);
        let outlook = |tree: &Tree| {
            Outlook::new(position, tree.chances, tree.is_complete(), |at| {
                tree.rolled(at)
            })
        };
        let has_choice = position.may_double() || position.phase() == Phase::Doubled;
        for plies in 1..=depth {
            if plies == CLOSE_PLY && !(has_choice && outlook(&tree).margin() < CLOSE_CUBE) {
                break;
            }
            match self.crew.deepen(&[&tree], &stakes, plies, REPLIES)? {
                Some(mut deeper) => tree = deeper.swap_remove(0),
                None => break,
            }
        }
        let mut outlook = outlook(&tree);
        outlook.depth = tree.depth();
        Ok(outlook)
    }

    fn resignation(
        &mut self,
        position: &Position,
        loser: Side,
        win: Win,
    ) -> Result<Ranking, EngineError> {
        let stakes = Stakes::new(position, loser.other());
        let offered = stakes.normalised(stakes.worth(win.multiplier() as i32));
        let mut resumed = position.clone();
        (resumed.apply(&Action::Refuse)).map_err(|_| EngineError::NobodyToMove)?;
        (self.skill, self.needs_values) = (self.skill.without_noise(), true);
        let turn = resumed.turn();
        let (side, equity) = match resumed.phase() {
            Phase::Opening => {
                let start = self.crew.grower().leaf(Layout::start());
                let mut even = Chances::default();
                even.add(0.5, start.chances);
                even.add(0.5, start.chances.flipped());
                (
                    loser.other(),
                    stakes.normalised(stakes.cubeful(&even, 0.68)),
                )
            }
            Phase::Rolling => (turn, self.look_ahead(&resumed)?.rolled),
            Phase::Doubled => (turn.other(), self.analyse(&resumed)?.ranking[0].value),
            _ => (turn, self.analyse(&resumed)?.ranking[0].value),
        };
        let played_on = if side == loser { -equity } else { equity };
        let petty = played_on > offered && played_on < offered + COURTESY;
        Ok(sorted(vec![
            Ranked::new(Action::Accept, offered).with_exact(true),
            Ranked::new(Action::Refuse, if petty { offered } else { played_on }),
        ]))
    }
}

/// The resignation of the side about to roll, if no dice can change what it loses, and it has not
/// been refused already.
pub(super) fn hopeless(position: &Position) -> Option<Action> {
    let side = position.turn();
    if position.phase() != Phase::BeforeRoll || position.refused_resignation(side).is_some() {
        return None;
    }
    let possible = possible_endings(Layout::new(position.board(), side));
    let stakes = Stakes::new(position, side);
    let worth = |win: Win| stakes.worth(-(win.multiplier() as i32));
    let mut losses = Win::ALL
        .into_iter()
        .filter(|&win| possible[2 + win as usize]);
    let win = losses.next()?;
    let settled = !possible[..3].contains(&true) && losses.all(|worse| worth(worse) == worth(win));
    settled.then_some(Action::Resign { side, win })
}
