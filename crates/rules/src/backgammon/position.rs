//! The state of a whole match, and what can be asked of it.

use super::snapshot::Snapshot;
use super::{
    Action, Board, Cube, Dice, Draft, GameResult, IdError, Illegal, OFF, Play, Setup, Win,
};
use crate::Side;

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Chance throws one die for each side.
    Opening,
    /// The side whose turn it is rolls or doubles. If it is closed out, it passes or doubles.
    BeforeRoll,
    /// Chance throws the dice of the side whose turn it is.
    Rolling,
    /// The side whose turn it is plays these dice.
    Moving(Dice),
    /// The side whose turn it is has doubled, and the other answers.
    Doubled,
    /// A side has offered to resign, and the other answers.
    Resigning {
        /// Who would lose.
        side: Side,
        /// How heavily.
        win: Win,
    },
    /// A game is over and its board still stands. The first seat is the actor in name only:
    /// anyone at the table may start the next game, so a computer there should wait for a person.
    BetweenGames,
    /// The single game, session or match is over.
    Over,
}

impl Phase {
    pub(super) fn awaited(self) -> &'static str {
        match self {
            Phase::Opening => "the opening roll comes next",
            Phase::BeforeRoll => "the player has yet to roll",
            Phase::Rolling => "the dice have yet to fall",
            Phase::Moving(_) => "the dice have yet to be played",
            Phase::Doubled => "a double awaits its answer",
            Phase::Resigning { .. } => "a resignation awaits its answer",
            Phase::BetweenGames => "the game is over",
            Phase::Over => "play is over",
        }
    }
}

/// A single game, a money session or a match, at some moment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) setup: Setup,
    pub(super) board: Board,
    pub(super) cube: Cube,
    pub(super) turn: Side,
    /// Never [`Phase::Resigning`]: an offer lies on top, so that a refusal resumes this phase.
    pub(super) phase: Phase,
    pub(super) offer: Option<(Side, Win)>,
    pub(super) refused: [Option<Win>; 2],
    pub(super) score: [u32; 2],
    pub(super) crawford: bool,
    pub(super) game_number: u32,
    pub(super) last_game: Option<GameResult>,
}

impl Position {
    /// The start of play.
    pub fn new(setup: &Setup) -> Position {
        let start = setup.start().unwrap_or(Snapshot::START);
        Position {
            setup: setup.clone(),
            board: start.board,
            cube: start.cube,
            turn: start.turn,
            phase: start.phase,
            offer: start.offer,
            refused: [None; 2],
            score: start.score,
            crawford: start.crawford,
            game_number: 1,
            last_game: None,
        }
    }

    /// The position of a GNU Backgammon ID or an XGID.
    ///
    /// # Errors
    ///
    /// The text is no ID, or its position is impossible or finished.
    pub fn from_id(id: &str) -> Result<Position, IdError> {
        Ok(Position::new(&Setup::from_id(id)?))
    }

    /// What was agreed before play.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The checkers.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Both pip counts, first side first.
    pub fn pips(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.board.pips(side))
    }

    /// The cube. A double changes it only once it is taken.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// Whether this is the Crawford game.
    pub fn is_crawford(&self) -> bool {
        self.crawford
    }

    /// What the table is waiting for.
    pub fn phase(&self) -> Phase {
        match self.offer {
            Some((side, win)) => Phase::Resigning { side, win },
            None => self.phase,
        }
    }

    /// The side on roll, even while the other answers a double or a resignation. It means
    /// nothing before the opening roll or after a game.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The dice that have fallen and are yet to be played.
    pub fn dice(&self) -> Option<Dice> {
        match self.phase {
            Phase::Moving(dice) => Some(dice),
            _ => None,
        }
    }

    /// The points that each side has won, first side first.
    pub fn points(&self) -> [u32; 2] {
        self.score
    }

    /// The points that a side still needs, in a match.
    pub fn away(&self, side: Side) -> Option<u32> {
        let length = u32::from(self.setup.match_length()?);
        Some(length.saturating_sub(self.score[side.index()]))
    }

    /// The number of the game on the board, from 1.
    pub fn game_number(&self) -> u32 {
        self.game_number
    }

    /// The result of the latest finished game.
    pub fn last_game(&self) -> Option<GameResult> {
        self.last_game
    }

    /// The heaviest resignation of this side's that was refused in this game.
    pub fn refused_resignation(&self, side: Side) -> Option<Win> {
        self.refused[side.index()]
    }

    /// The kind of win that would count now: always single while the Jacoby rule holds.
    pub fn counted(&self, win: Win) -> Win {
        if self.setup.jacoby() && self.cube.owner.is_none() {
            Win::Single
        } else {
            win
        }
    }

    /// Whether a side will be offered the cube before its rolls, as things stand.
    pub fn has_cube_access(&self, side: Side) -> bool {
        let dead = self.away(side).is_some_and(|away| away <= self.cube.value);
        self.check_double(side).is_ok() && !dead
    }

    /// Whether the side on roll is offered the cube now.
    pub fn may_double(&self) -> bool {
        self.phase() == Phase::BeforeRoll && self.has_cube_access(self.turn)
    }

    /// Whether the pending double may be beavered.
    pub fn may_beaver(&self) -> bool {
        self.phase() == Phase::Doubled && self.check_beaver().is_ok()
    }

    /// Whether either side may offer to resign now.
    pub fn may_resign(&self) -> bool {
        self.offer.is_none() && !matches!(self.phase, Phase::BetweenGames | Phase::Over)
    }

    /// One play for each distinct result, with that result; none unless dice are to be played.
    pub fn plays(&self) -> Vec<(Play, Board)> {
        match self.phase() {
            Phase::Moving(dice) => self.board.plays(self.turn, dice),
            _ => Vec::new(),
        }
    }

    /// An empty draft of the play, when dice are to be played.
    pub fn draft(&self) -> Option<Draft> {
        match self.phase() {
            Phase::Moving(dice) => Some(Draft::new(self.board, self.turn, dice)),
            _ => None,
        }
    }

    /// The play, when the dice leave no choice. It is a pass when they cannot be played.
    pub fn forced_play(&self) -> Option<Action> {
        match self.plays()[..] {
            [(play, _)] => Some(Action::Play(play)),
            _ => None,
        }
    }

    /// When the side on roll is bearing off in a race: the play that takes the most checkers
    /// off, and then leaves the fewest gaps and the flattest stacks.
    pub fn automatic_bear_off(&self) -> Option<Action> {
        if !self.board.is_race() || !self.board.is_home(self.turn) {
            return None;
        }
        let (play, _) = self.plays().into_iter().min_by_key(|(_, board)| {
            let home = &board.counts(self.turn)[1..=6];
            let gaps = home.iter().filter(|&&n| n == 0).count();
            let stacking: u32 = home.iter().map(|&n| u32::from(n).pow(2)).sum();
            let off = std::cmp::Reverse(board.count(self.turn, OFF));
            (off, board.pips(self.turn), gaps, stacking)
        })?;
        Some(Action::Play(play))
    }

    /// A pointless double at a match score passes this check, since files hold such doubles.
    pub(super) fn check_double(&self, side: Side) -> Result<(), Illegal> {
        if !self.setup.has_cube() {
            Err(Illegal::NoCube)
        } else if self.crawford {
            Err(Illegal::Crawford)
        } else if self.cube.owner == Some(side.other()) {
            Err(Illegal::NotCubeOwner)
        } else if self.cube.value * 2 > self.setup.largest_cube() {
            Err(Illegal::CubeAtLimit)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_beaver(&self) -> Result<(), Illegal> {
        if !self.setup.beavers() {
            Err(Illegal::NoBeavers)
        } else if self.cube.value * 4 > self.setup.largest_cube() {
            Err(Illegal::CubeAtLimit)
        } else {
            Ok(())
        }
    }
}
