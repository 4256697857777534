//! From one game's rows to its actions.

use super::row::{Deed, Item};
use super::sheet::Page;
use crate::backgammon::{Action, Cube, Dice, Illegal, Phase, Position, Win};
use crate::formats::{Problem, ReadError};
use crate::{MoveError, Rules, Side};

/// A game being played through. It never holds an illegal action.
pub(super) struct Table {
    pub position: Position,
    pub actions: Vec<Action>,
    /// The first fault of the page; the game then has the result that the file states.
    pub fault: Option<ReadError>,
}

impl Table {
    /// Plays a page. `next_score` is the score above the next one, which tells what this was worth.
    pub(crate) fn play(start: &Position, page: &Page, next_score: Option<[u32; 2]>) -> Table {
        let after = |ties| Table::play_after(ties, start, page, next_score);
        let plain = after(page.ties);
        if !start.setup().automatic_doubles() || plain.is_explained() {
            return plain;
        }
        // Tied opening rolls are not written, so they show only in the stake.
        (1..=Cube::MAX.ilog2())
            .map(after)
            .find(Table::is_explained)
            .unwrap_or(plain)
    }

    fn play_after(ties: u32, start: &Position, page: &Page, next_score: Option<[u32; 2]>) -> Table {
        let mut table = Table {
            position: start.clone(),
            actions: Vec::new(),
            fault: None,
        };
        for tie in (0..ties).filter_map(|_| Dice::new(1, 1)) {
            table.offer(Action::Dice(tie));
        }
        let is_play = |item: &&Item| !matches!(item.deed, Deed::Win(_) | Deed::Resign);
        let mut plays = page.items.iter().filter(is_play).peekable();
        let result = stated_result(start, page, next_score);
        while let Some(item) = plays.next() {
            if let Err(problem) = table.play_item(item, plays.peek().is_none(), result.is_some()) {
                table.blame(page, item.line, problem);
                break;
            }
        }
        if let Some((winner, points)) = result {
            table.settle(start, page, winner, points);
        }
        table
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.position.phase(), Phase::BetweenGames | Phase::Over)
    }

    fn is_explained(&self) -> bool {
        self.fault.is_none() && !matches!(self.actions.last(), Some(Action::Award { .. }))
    }

    fn blame(&mut self, page: &Page, line: usize, problem: Problem) {
        self.fault.get_or_insert(ReadError {
            game: Some(page.number),
            line: Some(line),
            problem,
        });
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        self.position.apply(&action)?;
        self.actions.push(action);
        Ok(())
    }

    /// Plays an action if the rules allow it.
    fn offer(&mut self, action: Action) {
        self.apply(action).ok();
    }

    /// `is_ended` tells whether the file gives this game a result.
    fn play_item(&mut self, item: &Item, is_last: bool, is_ended: bool) -> Result<(), Problem> {
        let (side, turn) = (item.side, self.position.turn());
        let is_closed_out = |side| self.position.board().is_closed_out(side);
        let (idles, turn_idles) = (is_closed_out(side), is_closed_out(turn));
        let phase = self.position.phase();
        let outcome = match (&item.deed, phase) {
            (Deed::Roll(_, play), _) if play.to_lowercase().contains("illegal") => {
                return Err(Problem::MarkedIllegal(item.row));
            }
            (Deed::SetUp, _) => return Err(Problem::LateSetUp),
            // The rules give a player who is closed out no roll; files do, or leave a blank.
            (Deed::Roll(_, play), Phase::BeforeRoll) if idles && is_no_play(play) => {
                if side == turn {
                    self.apply(Action::pass())
                } else {
                    Ok(())
                }
            }
            (Deed::Roll(..), Phase::BeforeRoll) if idles => Err(Illegal::ClosedOut),
            (Deed::Roll(..) | Deed::Double(_), Phase::BeforeRoll) if side != turn => {
                if !turn_idles || self.apply(Action::pass()).is_err() {
                    return Err(Problem::OutOfTurn(item.row));
                }
                return self.play_item(item, is_last, is_ended);
            }
            (Deed::Roll(dice, play), _) => match self.roll(side, *dice, play.trim(), is_last) {
                // The game was given up in the middle of this play.
                Err(Illegal::MustPlayBothDice) if is_last && is_ended => Ok(()),
                outcome => outcome,
            },
            (Deed::Double(_) | Deed::Beaver, Phase::Doubled) => self.apply(Action::Beaver),
            (Deed::Double(Some(stake)), Phase::BeforeRoll)
                if self.position.setup().automatic_doubles()
                    && *stake != self.position.cube().value * 2 =>
            {
                return Err(Problem::WrongPoints {
                    stated: *stake,
                    played: self.position.cube().value * 2,
                });
            }
            (Deed::Double(_), _) => self.apply(Action::Double),
            // The rules take a beaver at once; after a dropped one, the stated points stand.
            (Deed::Take | Deed::Drop, _) if self.actions.last() == Some(&Action::Beaver) => Ok(()),
            (Deed::Take, _) => self.apply(Action::Take),
            (Deed::Drop, _) => self.apply(Action::Drop),
            (Deed::Beaver, _) => Err(Illegal::NotNow(phase)),
            (Deed::Unreadable | Deed::Resign | Deed::Win(_), _) => Err(Illegal::Unreadable),
        };
        outcome.map_err(|reason| MoveError::illegal(item.row, &item.text, reason.into()).into())
    }

    fn roll(
        &mut self,
        side: Side,
        mut dice: Dice,
        play: &str,
        is_last: bool,
    ) -> Result<(), Illegal> {
        if self.position.phase() == Phase::Opening {
            // The higher die of an opening roll is the starter's.
            let [mut first, mut second] = [dice.high(), dice.low()];
            if side == Side::Second {
                std::mem::swap(&mut first, &mut second);
            }
            dice = Dice::new(first, second)
                .filter(|dice| !dice.is_double())
                .ok_or(Illegal::NotNow(Phase::Opening))?;
        } else {
            self.apply(Action::Roll)?;
        }
        self.apply(Action::Dice(dice))?;
        let action = match self.position.forced_play() {
            _ if !is_no_play(play) => Action::Play(self.position.parse_play(play)?),
            Some(forced) if forced == Action::pass() || !is_last && play.starts_with('?') => forced,
            // The game was given up with these dice on the table.
            _ if is_last => return Ok(()),
            _ => return Err(Illegal::MustPlayBothDice),
        };
        self.apply(action)
    }

    /// Makes the game end as the file says.
    fn settle(&mut self, start: &Position, page: &Page, side: Side, points: u32) {
        if let Some(played) = self.position.last_game().filter(|_| self.is_over()) {
            // Some programs count only the points that the match still needed.
            let wins_match = start
                .away(played.winner)
                .is_some_and(|away| away <= points.min(played.points));
            if played.points == points || wins_match || self.actions.is_empty() {
                return;
            }
            let line = page.items.last().map_or(page.line, |item| item.line);
            self.blame(
                page,
                line,
                Problem::WrongPoints {
                    stated: points,
                    played: played.points,
                },
            );
            self.take_back(start);
        }
        let stake = self.position.cube().value;
        let is_worth = |&win: &Win| self.position.counted(win).multiplier() * stake == points;
        match Win::ALL
            .into_iter()
            .find(is_worth)
            .filter(|_| self.fault.is_none())
        {
            Some(win) => {
                self.offer(Action::Resign {
                    side: side.other(),
                    win,
                });
                self.offer(Action::Accept);
            }
            None => self.offer(award(side, points)),
        }
    }

    fn take_back(&mut self, start: &Position) {
        self.actions.pop();
        self.position = start.clone();
        std::mem::take(&mut self.actions)
            .into_iter()
            .for_each(|action| self.offer(action));
    }
}

pub(super) fn award(side: Side, points: u32) -> Action {
    Action::Award {
        side,
        points: points.try_into().unwrap_or(u16::MAX),
    }
}

/// Blank, `????`, `Cannot Move` and the like.
fn is_no_play(play: &str) -> bool {
    !play.contains('/')
}

/// Who wins the page's game and for how much, as far as the file says.
fn stated_result(
    start: &Position,
    page: &Page,
    next_score: Option<[u32; 2]>,
) -> Option<(Side, u32)> {
    let before = start.points();
    let gain = next_score.and_then(|next| {
        let mut gains = Side::BOTH
            .into_iter()
            .filter(|side| next[side.index()] != before[side.index()]);
        let side = gains.next().filter(|_| gains.next().is_none())?;
        Some((side, next[side.index()].checked_sub(before[side.index()])?))
    });
    let resigner = page.items.iter().rfind(|item| item.deed == Deed::Resign);
    let written = page.items.iter().rev().find_map(|item| match item.deed {
        Deed::Win(Some(points)) => Some((item, points)),
        _ => None,
    });
    let Some((win, points)) = written else {
        return gain.or(resigner.map(|item| (item.side.other(), start.cube().value)));
    };
    // The players went by the running score, so it outranks the points on the closing line. It
    // also outranks that line's column, which a paste may have lost.
    if gain.is_some_and(|(side, gained)| side == win.side || gained == points) {
        return gain;
    }
    let falls_short = |side| start.away(side).is_some_and(|away| away > points);
    let is_misplaced =
        win.text.contains("match") && falls_short(win.side) && !falls_short(win.side.other());
    Some((
        if is_misplaced {
            win.side.other()
        } else {
            win.side
        },
        points,
    ))
}
