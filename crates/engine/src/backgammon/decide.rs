//! Values the choices of each kind of decision: a play, a double, its answer, a resignation.

use tabuleiro_rules::backgammon::{Action, Phase, Position, Win};
use tabuleiro_rules::{Rules, Side};

use super::bear_off::BEAR_OFF;
use super::chances::Chances;
use super::crew::Crew;
use super::endings::possible_endings;
use super::layout::Layout;
use super::skill::Skill;
use super::stakes::Stakes;
use super::tree::Tree;
use crate::{EngineError, Ranked};

/// Equities closer than this are equal, and then the more natural action comes first.
const GRAIN: f32 = 1.0 / 65_536.0;
/// A resignation is accepted unless playing on promises this much more.
const COURTESY: f32 = 0.001;

type Ranking = Vec<Ranked<Action>>;

/// Sorts best first. Equal choices keep their order.
fn sorted(mut ranking: Ranking) -> Ranking {
    for entry in &mut ranking {
        entry.value = (entry.value / GRAIN).round() * GRAIN + 0.0;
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
}

pub struct Judge<'a> {
    pub crew: Crew<'a>,
    pub skill: Skill,
    /// Whether the values matter, or only which action is first.
    pub needs_values: bool,
}

impl Judge<'_> {
    /// Every legal action, best first, with its normalised equity for the side that acts.
    pub fn rank(&mut self, position: &Position) -> Result<Ranking, EngineError> {
        match position.phase() {
            Phase::Moving(_) => self.plays(position),
            Phase::BeforeRoll => self.roll_or_double(position),
            Phase::Doubled => {
                let tree = self.look_ahead(position)?;
                Ok(answers(position, &tree))
            }
            Phase::Resigning { side, win } => self.resignation(position, side, win),
            _ => Err(EngineError::NobodyToMove),
        }
    }

    fn plays(&mut self, position: &Position) -> Result<Ranking, EngineError> {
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
            }
        };
        let mut all: Vec<Candidate> = position.plays().into_iter().map(candidate).collect();
        let mut alive = all.len();
        for plies in 1..=self.skill.plies {
            all[..alive].sort_by(|a, b| b.value.total_cmp(&a.value));
            let (filter, before) = (self.skill.filter(plies), all[0].value);
            let close = |other: &&Candidate| other.value >= before - filter.margin;
            alive = all[..alive]
                .iter()
                .take(filter.keep)
                .take_while(close)
                .count();
            if alive == 1 && !self.needs_values {
                break;
            }
            let (kept, dropped) = all.split_at_mut(alive);
            let roots: Vec<&Tree> = kept.iter().map(|candidate| &candidate.tree).collect();
            let Some(trees) = self.crew.deepen(&roots, &stakes, plies)? else {
                break;
            };
            for (candidate, tree) in kept.iter_mut().zip(trees) {
                candidate.value = equity(&tree) + candidate.error;
                candidate.tree = tree;
            }
            // Depths differ by an offset, so the others keep their distance from the old leader.
            let shift = kept[0].value - before;
            dropped.iter_mut().for_each(|other| other.value += shift);
        }
        all.sort_by_cached_key(|candidate| work_left(candidate.tree.layout));
        let ranked = |c: Candidate| Ranked::new(c.action, c.value).with_exact(c.tree.is_complete());
        Ok(sorted(all.into_iter().map(ranked).collect()))
    }

    /// The tree of the side on roll.
    pub fn look_ahead(&mut self, position: &Position) -> Result<Tree, EngineError> {
        let stakes = Stakes::new(position, position.turn());
        let layout = Layout::new(position.board(), position.turn());
        let mut tree = self.crew.grower().leaf(layout);
        tree.chances = self.skill.misjudged(layout, tree.chances);
        // The cube model takes a long game for granted, so the last rolls are always counted.
        let last_rolls = layout.is_race() && layout.roller.off().max(layout.waiter.off()) >= 11;
        let plies = if last_rolls { 2 } else { self.skill.plies };
        for plies in 1..=plies {
            match self
                .crew
                .deepen(&[&tree], &stakes, plies)?
                .and_then(|mut trees| trees.pop())
            {
                Some(deeper) => tree = deeper,
                None => break,
            }
        }
        Ok(tree)
    }

    fn roll_or_double(&mut self, position: &Position) -> Result<Ranking, EngineError> {
        let stakes = Stakes::new(position, position.turn());
        let tree = self.look_ahead(position)?;
        let roll = stakes.normalised(tree.rolled(&stakes));
        let mut ranking =
            vec![Ranked::new(position.roll_or_pass(), roll).with_exact(tree.is_complete())];
        if position.may_double() {
            let mut doubled = position.clone();
            let answer = doubled
                .apply(&Action::Double)
                .map(|_| answers(&doubled, &tree));
            let best = answer.into_iter().flatten().next();
            ranking.extend(best.map(|best| {
                Ranked::new(Action::Double, -best.value)
                    .with_exact(best.exact)
                    .with_line(vec![best.action])
            }));
            // Against a side that needs no more than the present stake, a double costs nothing.
            if position
                .away(position.turn().other())
                .is_some_and(|away| away <= position.cube().value)
            {
                ranking.reverse();
            }
        }
        Ok(sorted(ranking))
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
            Phase::Rolling => {
                let stakes = Stakes::new(&resumed, turn);
                (
                    turn,
                    stakes.normalised(self.look_ahead(&resumed)?.rolled(&stakes)),
                )
            }
            Phase::Doubled => (turn.other(), self.rank(&resumed)?[0].value),
            _ => (turn, self.rank(&resumed)?[0].value),
        };
        let played_on = if side == loser { -equity } else { equity };
        let petty = played_on > offered && played_on < offered + COURTESY;
        Ok(sorted(vec![
            Ranked::new(Action::Accept, offered).with_exact(true),
            Ranked::new(Action::Refuse, if petty { offered } else { played_on }),
        ]))
    }
}

/// The answers to a pending double, from the doubler's tree.
fn answers(position: &Position, tree: &Tree) -> Ranking {
    let stakes = Stakes::new(position, position.turn());
    let playing = |action, raised: Stakes| {
        Ranked::new(action, -stakes.normalised(tree.rolled(&raised))).with_exact(tree.is_complete())
    };
    let mut ranking = vec![
        playing(Action::Take, stakes.taken()),
        Ranked::new(Action::Drop, -1.0).with_exact(true),
    ];
    if position.may_beaver() {
        ranking.push(playing(Action::Beaver, stakes.beavered()));
    }
    sorted(ranking)
}

/// The resignation of the side about to roll, if no dice can change what it loses, and it has not
/// been refused already.
pub fn hopeless(position: &Position) -> Option<Action> {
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
