//! A play that is being entered, outside the history.

use super::{Action, BAR, Board, Dice, Illegal, Move, OFF, Play, Step};
use crate::Side;

/// A half-entered play. It accepts only steps that can be completed to a legal play, so the
/// player can never get stuck. Places are in the mover's numbering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    side: Side,
    start: Board,
    board: Board,
    /// The roll in the order shown: two dice, or four for a double.
    dice: Vec<u8>,
    moves: Vec<Move>,
    /// Where in `moves` each of the player's gestures begins.
    gestures: Vec<usize>,
    /// The result of every legal play, sorted.
    results: Vec<Board>,
    /// How many dice a legal play uses.
    playable: usize,
}

/// One die of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DraftDie {
    /// Its face.
    pub face: u8,
    /// Whether a step has used it.
    pub used: bool,
}

/// A place that a checker can reach, and the way there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// A point, or [`OFF`].
    pub to: u8,
    /// One move for each die, with the hits on the way.
    pub route: Vec<Move>,
}

impl Draft {
    /// Nothing played yet, with the higher die first.
    pub fn new(board: Board, side: Side, dice: Dice) -> Draft {
        let plays = board.plays(side, dice);
        Draft {
            side,
            start: board,
            board,
            dice: dice.to_play(),
            moves: Vec::new(),
            gestures: Vec::new(),
            playable: plays.first().map_or(0, |(play, _)| play.steps().len()),
            results: plays.into_iter().map(|(_, board)| board).collect(),
        }
    }

    /// Who is moving.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The board after the steps so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The dice in their order: two, or four for a double.
    pub fn dice(&self) -> Vec<DraftDie> {
        let die = |(index, &face): (usize, &u8)| {
            let before = self.dice[..index].iter().filter(|&&f| f == face).count();
            let used = self.moves.iter().filter(|m| m.die == face).count() > before;
            DraftDie { face, used }
        };
        self.dice.iter().enumerate().map(die).collect()
    }

    /// Swaps the order of the dice.
    pub fn swap_dice(&mut self) {
        self.dice.reverse();
    }

    /// The places from which a checker can move, rearmost first.
    pub fn sources(&self) -> Vec<u8> {
        let places = (1..=BAR).rev();
        places.filter(|&p| !self.targets(p).is_empty()).collect()
    }

    /// Where a checker can go with one die or several, nearest first.
    ///
    /// A route uses as few dice as it can. Where both orders of the dice lead to a target, it
    /// plays the first die first and hits what it lands on; swap the dice, or move one die at a
    /// time, to go the other way.
    pub fn targets(&self, from: u8) -> Vec<Target> {
        let mut targets = Vec::new();
        self.walk(from, &mut |draft, to| {
            if draft.can_finish() {
                let route = draft.moves[self.moves.len()..].to_vec();
                targets.push(Target { to, route });
            }
        });
        targets.sort_by_key(|target| (BAR - target.to, target.route.len()));
        targets.dedup_by_key(|target| target.to);
        targets
    }

    /// Whether the checker at `from` can move.
    ///
    /// # Errors
    ///
    /// Why the first unused die cannot move it, when none can.
    pub fn check_source(&self, from: u8) -> Result<(), Illegal> {
        self.clone().step_by_first_die(from).map(drop)
    }

    /// Moves a checker to one of its [targets](Draft::targets), and tells how.
    ///
    /// # Errors
    ///
    /// The rule that forbids it. The draft stays as it was.
    pub fn step(&mut self, from: u8, to: u8) -> Result<Vec<Move>, Illegal> {
        let target = self.targets(from).into_iter().find(|t| t.to == to);
        let route = target.ok_or_else(|| self.refusal(from, to))?.route;
        self.gestures.push(self.moves.len());
        route.iter().for_each(|&made| self.push(made));
        Ok(route)
    }

    /// Moves a checker by the first unused die, or by the other if that one cannot move it.
    ///
    /// # Errors
    ///
    /// Why the first die cannot move it, when none can.
    pub fn step_by_first_die(&mut self, from: u8) -> Result<Move, Illegal> {
        self.step_by_any(from, &self.faces_left())
    }

    /// Moves a checker by the higher unused die, or by the other if that one cannot move it.
    ///
    /// # Errors
    ///
    /// Why the higher die cannot move it, when none can.
    pub fn step_by_higher_die(&mut self, from: u8) -> Result<Move, Illegal> {
        let mut faces = self.faces_left();
        faces.sort_by_key(|&face| std::cmp::Reverse(face));
        self.step_by_any(from, &faces)
    }

    /// Takes back the latest drag or click, and returns its moves, last first; none if the
    /// draft is empty.
    pub fn take_back(&mut self) -> Vec<Move> {
        let kept = self.gestures.pop().unwrap_or(0);
        let undone = self.moves.drain(kept..).rev().collect();
        let redo = |board: Board, &made| board.after(self.side, made);
        self.board = self.moves.iter().fold(self.start, redo);
        undone
    }

    /// Whether every die that can be played has been.
    pub fn is_complete(&self) -> bool {
        self.next_moves().is_empty()
    }

    /// Whether the roll has only one legal result.
    pub fn is_forced(&self) -> bool {
        self.results.len() == 1
    }

    /// The play, once it is complete.
    pub fn action(&self) -> Option<Action> {
        self.is_complete().then(|| Action::Play(self.play()))
    }

    pub(super) fn play(&self) -> Play {
        let steps = self.moves.iter().map(|made| made.step());
        steps.fold(Play::default(), Play::then)
    }

    /// Enters a whole play, one die to a step.
    pub(super) fn replay(mut self, play: &Play) -> Result<Draft, Illegal> {
        for &Step { from, to } in play.steps() {
            let target = self.targets(from).into_iter().find(|t| t.to == to);
            match target.ok_or_else(|| self.refusal(from, to))?.route[..] {
                [made] => self.push(made),
                _ => {
                    return Err(Illegal::NoSuchDie {
                        distance: from - to,
                    });
                }
            }
        }
        // The result decides: `5/off` may stand for `5/4/off`, as it does in match files.
        if self.has_legal_result() {
            Ok(self)
        } else {
            Err(Illegal::MustPlayBothDice)
        }
    }

    fn step_by_any(&mut self, from: u8, faces: &[u8]) -> Result<Move, Illegal> {
        if self.is_complete() {
            return Err(Illegal::NoDiceLeft);
        }
        let attempt = |&die: &u8| {
            let made = self.board.try_die(self.side, from, die)?;
            let legal = self.with(made).can_finish();
            legal.then_some(made).ok_or_else(|| self.wasted_die())
        };
        let outcome = faces.iter().map(attempt).min_by_key(Result::is_err);
        let made = outcome.unwrap_or(Err(Illegal::NoDiceLeft))?;
        self.gestures.push(self.moves.len());
        self.push(made);
        Ok(made)
    }

    fn push(&mut self, made: Move) {
        self.board = self.board.after(self.side, made);
        self.moves.push(made);
    }

    fn with(&self, made: Move) -> Draft {
        let mut draft = self.clone();
        draft.push(made);
        draft
    }

    /// The faces that are left, in order and without repeats.
    fn faces_left(&self) -> Vec<u8> {
        let unused = self.dice().into_iter().filter(|die| !die.used);
        let mut faces: Vec<u8> = unused.map(|die| die.face).collect();
        faces.dedup();
        faces
    }

    fn next_moves(&self) -> Vec<Move> {
        let faces = self.faces_left().into_iter();
        faces.flat_map(|f| self.board.moves(self.side, f)).collect()
    }

    fn has_legal_result(&self) -> bool {
        self.results.binary_search(&self.board).is_ok()
    }

    fn can_finish(&self) -> bool {
        match &self.next_moves()[..] {
            [] => self.has_legal_result(),
            moves => moves.iter().any(|&made| self.with(made).can_finish()),
        }
    }

    /// Visits the draft after every way in which one checker can go on, and the place reached.
    fn walk(&self, from: u8, visit: &mut impl FnMut(&Draft, u8)) {
        for die in self.faces_left() {
            if let Ok(made) = self.board.try_die(self.side, from, die) {
                let next = self.with(made);
                visit(&next, made.to);
                next.walk(made.to, visit);
            }
        }
    }

    /// The rule against a step that the dice allow but no legal play holds.
    fn wasted_die(&self) -> Illegal {
        if self.playable == 1 {
            Illegal::MustPlayHigherDie
        } else {
            Illegal::MustPlayBothDice
        }
    }

    /// The most useful reason why `to` is not a target of `from`.
    fn refusal(&self, from: u8, to: u8) -> Illegal {
        if let Err(reason) = self.board.check_source(self.side, from) {
            return reason;
        }
        if to >= from {
            return Illegal::WrongDirection;
        }
        if self.faces_left().is_empty() {
            return Illegal::NoDiceLeft;
        }
        let mut reachable = false;
        self.walk(from, &mut |_, place| reachable |= place == to);
        if reachable {
            self.wasted_die()
        } else if to == OFF && !self.board.is_home(self.side) {
            Illegal::NotAllHome
        } else if to != OFF && self.board.count(self.side.other(), BAR - to) >= 2 {
            Illegal::Blocked { point: to }
        } else {
            let distance = from - to;
            let obstacle = self.obstacle(from, to);
            obstacle.unwrap_or(Illegal::NoSuchDie { distance })
        }
    }

    /// What stops a checker on its way, if the dice left do make the distance.
    fn obstacle(&self, from: u8, to: u8) -> Option<Illegal> {
        let unused = self.dice().into_iter().filter(|die| !die.used);
        let unused: Vec<u8> = unused.map(|die| die.face).collect();
        let fits = |dice: &&[u8]| from.saturating_sub(dice.iter().sum()) == to;
        let prefixes = (2..=unused.len()).map(|count| &unused[..count]);
        let dice = unused.chunks(1).chain(prefixes).find(fits)?;
        let walked = dice
            .iter()
            .try_fold((self.board, from), |(board, at), &die| {
                let made = board.try_die(self.side, at, die)?;
                Ok((board.after(self.side, made), made.to))
            });
        walked.err()
    }
}
