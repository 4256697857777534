//! How each action leads on from a position.

use super::{
    Action, Board, Cube, Dice, Draft, Event, Format, GameEnd, GameResult, Illegal, Phase, Play,
    Position, Win,
};
use crate::{Actor, Ending, Outcome, Rules, Side};

impl Rules for Position {
    type Action = Action;
    type Event = Event;
    type Illegal = Illegal;

    fn seats(&self) -> usize {
        2
    }

    fn actor(&self) -> Option<Actor> {
        let side = match self.phase() {
            Phase::Over => return None,
            Phase::Opening | Phase::Rolling => return Some(Actor::Chance),
            Phase::BeforeRoll | Phase::Moving(_) => self.turn,
            Phase::Doubled => self.turn.other(),
            Phase::Resigning { side, .. } => side.other(),
            Phase::BetweenGames => Side::First,
        };
        Some(Actor::Seat(side.seat()))
    }

    fn legal_actions(&self) -> Vec<Action> {
        let (always, optional) = match self.phase() {
            Phase::Over => (vec![], None),
            Phase::Opening | Phase::Rolling => (Dice::all().map(Action::Dice).collect(), None),
            Phase::BeforeRoll => (
                vec![self.roll_or_pass()],
                self.may_double().then_some(Action::Double),
            ),
            Phase::Moving(_) => {
                let plays = self.plays().into_iter();
                (plays.map(|(play, _)| Action::Play(play)).collect(), None)
            }
            Phase::Doubled => (
                vec![Action::Take, Action::Drop],
                self.may_beaver().then_some(Action::Beaver),
            ),
            Phase::Resigning { .. } => (vec![Action::Accept, Action::Refuse], None),
            Phase::BetweenGames => (
                vec![Action::NextGame],
                (self.setup.format() == Format::Money).then_some(Action::EndSession),
            ),
        };
        always.into_iter().chain(optional).collect()
    }

    fn chances(&self) -> Vec<(Action, u32)> {
        if self.actor() != Some(Actor::Chance) {
            return Vec::new();
        }
        Dice::all().map(|dice| (Action::Dice(dice), 1)).collect()
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Illegal> {
        match (self.phase(), *action) {
            (Phase::Opening, Action::Dice(dice)) => Ok(self.open(dice)),
            (Phase::BeforeRoll, Action::Roll) => self.shake(),
            (Phase::BeforeRoll, Action::Double) => self.double(),
            (Phase::BeforeRoll, action) if action == self.roll_or_pass() => {
                let mut events = vec![Event::ClosedOut(self.turn)];
                events.extend(self.end_turn());
                Ok(events)
            }
            (Phase::Rolling, Action::Dice(dice)) => Ok(self.roll(dice)),
            (Phase::Moving(dice), Action::Play(play)) => self.play(dice, &play),
            (Phase::Doubled, Action::Take) => Ok(vec![Event::Taken(self.take(2))]),
            (Phase::Doubled, Action::Beaver) => {
                self.check_beaver()?;
                Ok(vec![Event::Beavered(self.take(4))])
            }
            (Phase::Doubled, Action::Drop) => {
                let mut events = vec![Event::Dropped(self.turn.other())];
                events.extend(self.end_game(self.turn, Win::Single, GameEnd::Dropped));
                Ok(events)
            }
            (_, Action::Resign { side, win }) if self.may_resign() => {
                self.offer = Some((side, win));
                Ok(vec![Event::ResignationOffered { side, win }])
            }
            (Phase::Resigning { side, win }, Action::Accept) => {
                self.offer = None;
                Ok(self.end_game(side.other(), win, GameEnd::Resigned))
            }
            (Phase::Resigning { side, win }, Action::Refuse) => {
                self.offer = None;
                self.refused[side.index()] = self.refused[side.index()].max(Some(win));
                Ok(vec![Event::ResignationRefused(side.other())])
            }
            (_, Action::Award { side, points }) if self.may_resign() => {
                Ok(self.settle(GameResult {
                    winner: side,
                    win: Win::Single,
                    points: points.into(),
                    end: GameEnd::Awarded,
                }))
            }
            (Phase::BetweenGames, Action::NextGame) => Ok(vec![self.next_game()]),
            (Phase::BetweenGames, Action::EndSession) => match self.setup.format() {
                Format::Money => Ok(vec![self.end_match()]),
                _ => Err(Illegal::MatchUnfinished),
            },
            (phase, _) => Err(Illegal::NotNow(phase)),
        }
    }

    fn score(&self) -> Option<[u32; 2]> {
        Some(self.score)
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = self.last_game.filter(|_| self.phase == Phase::Over)?;
        let resigned = last.end == GameEnd::Resigned && self.setup.format() != Format::Money;
        Some(Outcome {
            winner: self.match_winner(),
            score: self.score,
            ending: if resigned {
                Ending::Resigned
            } else {
                Ending::Finished
            },
        })
    }
}

impl Position {
    /// What the side on roll does instead of doubling: it rolls, or passes if it is closed out.
    pub fn roll_or_pass(&self) -> Action {
        if self.board.is_closed_out(self.turn) {
            Action::pass()
        } else {
            Action::Roll
        }
    }

    fn open(&mut self, dice: Dice) -> Vec<Event> {
        let starter = Side::leading(dice.faces().map(u32::from));
        let mut events = vec![Event::OpeningRolled { dice, starter }];
        if let Some(side) = starter {
            self.turn = side;
            self.phase = Phase::Moving(dice);
        } else if self.setup.automatic_doubles() && self.cube.value < self.setup.largest_cube() {
            self.cube.value *= 2;
            events.push(Event::AutomaticDouble(self.cube));
        }
        events
    }

    fn shake(&mut self) -> Result<Vec<Event>, Illegal> {
        if self.board.is_closed_out(self.turn) {
            return Err(Illegal::ClosedOut);
        }
        self.phase = Phase::Rolling;
        Ok(vec![Event::Shaking(self.turn)])
    }

    fn roll(&mut self, dice: Dice) -> Vec<Event> {
        let side = self.turn;
        self.phase = Phase::Moving(dice);
        let mut events = vec![Event::Rolled { side, dice }];
        let unplayable = |die| self.board.moves(side, die).next().is_none();
        if dice.faces().into_iter().all(unplayable) {
            events.push(Event::NoLegalMove(side));
        }
        events
    }

    fn play(&mut self, dice: Dice, play: &Play) -> Result<Vec<Event>, Illegal> {
        let side = self.turn;
        let draft = Draft::new(self.board, side, dice).replay(play)?;
        self.board = *draft.board();
        let mut events: Vec<Event> = (draft.moves().iter())
            .map(|&step| Event::Moved { side, step })
            .collect();
        if events.is_empty() {
            events.push(Event::Passed(side));
        }
        match self.board.win(side) {
            Some(win) => events.extend(self.end_game(side, win, GameEnd::BorneOff)),
            None => events.extend(self.end_turn()),
        }
        Ok(events)
    }

    /// Hands the dice over, unless the other side is closed out with nothing to decide.
    fn end_turn(&mut self) -> Option<Event> {
        self.phase = Phase::BeforeRoll;
        let next = self.turn.other();
        if self.board.is_closed_out(next) && !self.has_cube_access(next) {
            return Some(Event::ClosedOut(next));
        }
        self.turn = next;
        None
    }

    fn double(&mut self) -> Result<Vec<Event>, Illegal> {
        self.check_double(self.turn)?;
        self.phase = Phase::Doubled;
        Ok(vec![Event::Doubled {
            side: self.turn,
            value: self.cube.value * 2,
        }])
    }

    fn take(&mut self, factor: u32) -> Cube {
        self.cube = Cube {
            value: self.cube.value * factor,
            owner: Some(self.turn.other()),
        };
        self.phase = Phase::BeforeRoll;
        self.cube
    }

    fn end_game(&mut self, winner: Side, win: Win, end: GameEnd) -> Vec<Event> {
        let win = self.counted(win);
        let points = win.multiplier() * self.cube.value;
        self.settle(GameResult {
            winner,
            win,
            points,
            end,
        })
    }

    fn settle(&mut self, result: GameResult) -> Vec<Event> {
        let GameResult { winner, points, .. } = result;
        self.score[winner.index()] = self.score[winner.index()].saturating_add(points);
        self.last_game = Some(result);
        self.phase = Phase::BetweenGames;
        let mut events = vec![Event::GameWon(result)];
        if self.setup.format() == Format::Single || self.away(winner) == Some(0) {
            events.push(self.end_match());
        }
        events
    }

    fn next_game(&mut self) -> Event {
        // If the loser needs one point too, the Crawford game has been played already.
        self.crawford = self.last_game.is_some_and(|game| {
            game.points > 0
                && self.away(game.winner) == Some(1)
                && self.away(game.winner.other()) != Some(1)
        });
        self.board = Board::START;
        self.cube = Cube::CENTRED;
        self.phase = Phase::Opening;
        self.refused = [None; 2];
        self.game_number = self.game_number.saturating_add(1);
        Event::NewGame {
            number: self.game_number,
            crawford: self.crawford,
        }
    }

    fn end_match(&mut self) -> Event {
        self.phase = Phase::Over;
        Event::MatchEnded {
            winner: self.match_winner(),
            score: self.score,
        }
    }

    fn match_winner(&self) -> Option<Side> {
        match self.setup.format() {
            // A game from an ID may carry the score of the session that it came from.
            Format::Single => self.last_game.map(|game| game.winner),
            _ => Side::leading(self.score),
        }
    }
}
