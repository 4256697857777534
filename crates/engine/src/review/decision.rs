//! One decision of a game, judged.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::backgammon::{self, Phase};
use tabuleiro_rules::{Action, Actor, Game, Position, Side, disc};

use super::{Fact, Grade, Place, Unit, after};
use crate::backgammon::{Analysis, CubeAction, Prospects};
use crate::{Engine, EngineError, Ranked, Search, Stop};

/// What was being decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A move in a disc game, or a checker play.
    Move,
    /// Whether to double before rolling.
    Double,
    /// How to answer a double.
    Take,
}

/// A player's decision with the coach's verdict. Values are in the game's [`Unit`].
///
/// Actions are given as tokens, which [`Position::parse_action`] reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Decision {
    /// How many actions came before it: [`Game::position_at`] gives the position that was faced.
    pub ply: usize,
    /// Who decided.
    pub side: Side,
    /// What was being decided.
    pub kind: Kind,
    /// What was played.
    #[serde(rename = "move")]
    pub played: String,
    /// The best action, which is the one that was played if nothing is better.
    pub best: String,
    /// How much better the best action is; never negative.
    pub loss: f32,
    /// How bad that loss is.
    pub grade: Grade,
    /// What the played action is worth to the side that played it.
    pub value: f32,
    /// How much the best action is ahead of the next best; 0 without a choice.
    pub gap: f32,
    /// The value and the loss are proven.
    pub exact: bool,
    /// The best action, and the play that is expected to follow it.
    pub line: Vec<String>,
    /// Every action that would have been graded good or best, best first.
    pub good: Vec<String>,
    /// Why it was an error, the weightiest first. With none, show the line and claim nothing.
    pub facts: Vec<Fact>,
    /// For each of those, where on the board to see it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Vec<Place>>,
    /// What the roll that was being played gave to this side, against the mean roll.
    pub luck: Option<f32>,
    /// In backgammon, this side's prospects with the action that was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chances: Option<Prospects>,
    /// In backgammon, its prospects with the best action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_chances: Option<Prospects>,
    /// For a double and for its answer, the doubler's equities and the verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cube: Option<CubeAction>,
}

impl Decision {
    /// The value for the first side: the height of the advantage graph after this decision.
    pub fn advantage(&self) -> f32 {
        match self.side {
            Side::First => self.value,
            Side::Second => -self.value,
        }
    }

    /// Whether the player rolled where doubling was clearly right.
    pub fn is_missed_double(&self) -> bool {
        self.kind == Kind::Double
            && self.grade.is_error()
            && self.best == backgammon::Action::Double.to_string()
    }
}

impl Engine {
    /// Judges the action at a ply of the game's current line, counted from 0.
    ///
    /// It gives `None` where there is nothing to judge: a roll, a resignation or its answer, a turn
    /// without the cube, a pass that no roll caused, or a ply beyond the line. A caller goes ply by
    /// ply, and can show progress in between. The weights that it [wants](Engine::wants) are those
    /// of the position at that ply.
    ///
    /// # Errors
    ///
    /// Weights are missing, or the search was stopped.
    pub fn review_decision(
        &mut self,
        game: &Game,
        ply: usize,
        search: &Search,
        stop: &Stop,
    ) -> Result<Option<Decision>, EngineError> {
        let (Some(step), position) = (game.line().get(ply), game.position_at(ply)) else {
            return Ok(None);
        };
        let roll = ply
            .checked_sub(1)
            .map(|ply| &game.line()[ply])
            .filter(|step| step.actor() == Actor::Chance);
        let (Actor::Seat(seat), Some(kind)) = (
            step.actor(),
            kind_of(position, step.action(), roll.is_some()),
        ) else {
            return Ok(None);
        };
        let analysis = self.analyse(position, search, stop)?;
        let Some(mut decision) = self.verdict(game, ply, kind, &analysis, stop)? else {
            return Ok(None);
        };
        if let Some(roll) = roll {
            decision.luck =
                Some(self.luck(game.position_at(ply - 1), roll.action(), seat.side(), stop)?);
        }
        Ok(Some(decision))
    }

    /// Judges the action at a ply by an analysis of its position, and says why it is an error if it is one.
    pub(super) fn verdict(
        &mut self,
        game: &Game,
        ply: usize,
        kind: Kind,
        analysis: &Analysis,
        stop: &Stop,
    ) -> Result<Option<Decision>, EngineError> {
        let (position, step) = (game.position_at(ply), &game.line()[ply]);
        // A play's steps can come in any order, so it is known by its result.
        let is_played =
            |ranked: &Ranked| after(position, &ranked.action).as_ref() == Some(step.after());
        let (Some(played), Actor::Seat(seat)) =
            (analysis.ranking.iter().position(is_played), step.actor())
        else {
            return Ok(None);
        };
        let mut decision = judge(game, ply, seat.side(), kind, played, analysis);
        if decision.grade.is_error() {
            for (fact, places) in self.contrast(position, analysis, &[played, 0], stop)?(0, 1) {
                decision.facts.push(fact);
                decision.places.push(places);
            }
        }
        Ok(Some(decision))
    }
}

pub(super) fn kind_of(position: &Position, action: &Action, follows_roll: bool) -> Option<Kind> {
    match (position, action) {
        (
            _,
            Action::Disc(disc::Action::Resign(_))
            | Action::Backgammon(backgammon::Action::Resign { .. }),
        ) => None,
        (_, Action::Disc(disc::Action::Pass)) if !follows_roll => None,
        (Position::Disc(_), _) => Some(Kind::Move),
        (Position::Backgammon(table), _) => match table.phase() {
            Phase::Moving(_) => Some(Kind::Move),
            Phase::BeforeRoll if table.may_double() => Some(Kind::Double),
            Phase::Doubled => Some(Kind::Take),
            _ => None,
        },
    }
}

/// `place` is that of the played action in the ranking.
fn judge(
    game: &Game,
    ply: usize,
    side: Side,
    kind: Kind,
    place: usize,
    analysis: &Analysis,
) -> Decision {
    let ranking = &analysis.ranking;
    let (top, played) = (&ranking[0], &ranking[place]);
    let best_place = if played.value < top.value { 0 } else { place };
    let best = &ranking[best_place];
    let changes_result = |ranked: &Ranked| {
        let result = |ranked: &Ranked| ranked.value.partial_cmp(&0.0);
        Unit::of(game.setup()) == Unit::Discs
            && top.exact
            && ranked.exact
            && result(ranked) != result(top)
    };
    let grade_of = |ranked: &Ranked| {
        let at_least = if changes_result(ranked) {
            Grade::Mistake
        } else {
            Grade::Best
        };
        Grade::of(top.value - ranked.value, game.setup()).max(at_least)
    };
    let grade = if ranking.len() > 1 {
        grade_of(played)
    } else {
        Grade::Forced
    };
    let mut facts = Vec::new();
    if changes_result(played) {
        facts.push(Fact::ChangesResult {
            played: played.value as i32,
            best: best.value as i32,
        });
    }
    let token = game.line()[ply].action().to_string();
    Decision {
        ply,
        side,
        kind,
        best: if best == played {
            token.clone()
        } else {
            best.action.to_string()
        },
        played: token,
        loss: best.value - played.value,
        grade,
        value: played.value,
        gap: ranking
            .get(1)
            .map_or(0.0, |second| top.value - second.value),
        exact: best.exact && played.exact,
        line: tokens_of_line(best),
        good: ranking
            .iter()
            .filter(|ranked| !grade_of(ranked).is_error())
            .map(|ranked| ranked.action.to_string())
            .collect(),
        places: vec![Vec::new(); facts.len()],
        facts,
        luck: None,
        chances: analysis.prospects.get(place).copied(),
        best_chances: analysis.prospects.get(best_place).copied(),
        cube: analysis.cube,
    }
}

/// An action and what follows it.
pub(super) fn tokens_of_line(ranked: &Ranked) -> Vec<String> {
    std::iter::once(&ranked.action)
        .chain(&ranked.line)
        .map(Action::to_string)
        .collect()
}
