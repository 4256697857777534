//! Judging what each seat asks for, and doing what is nobody's to ask.

use std::time::Duration;

use tabuleiro_rules::{
    Action, Actor, Event, Game, Illegal, Record, Rules, Seat, Side, Step, backgammon, disc,
};

use crate::control::forfeit;
use crate::{DiceNote, Due, Kind, Reading, TimeControl, Timesheet};

/// All that a referee keeps of a game. It holds the secrets, so only the host may see it.
#[derive(Clone, Debug)]
pub struct Papers {
    /// The game, with backgammon's seed.
    pub record: Record,
    /// What the colour die's rolls follow from.
    pub seed: u32,
    /// The rest about backgammon's dice.
    pub dice: DiceNote,
    /// The clocks, if it has any.
    pub clocks: Option<Timesheet>,
}

/// Why a seat's action was not played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The game has fewer seats.
    #[error("there is no such seat at this table")]
    NoSuchSeat,
    /// Another seat must act.
    #[error("it is another seat's turn")]
    OutOfTurn,
    /// It would give up the other side's game.
    #[error("a side resigns only for itself")]
    ForTheOtherSide,
    /// Only a record may hold it: a roll, an award, or a double that can win nothing.
    #[error("that is not for a player to do")]
    NotForPlayers,
    /// A side's time has run out, and [`Referee::tick`] has yet to end its game.
    #[error("time has run out")]
    OutOfTime,
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// One game under way.
#[derive(Clone, Debug)]
pub struct Referee {
    pub(crate) papers: Papers,
    due: Due,
    /// The time up to which thought has been charged.
    charged: Duration,
}

/// Takes a game up again at time zero. See [`Referee::resume`].
impl From<Papers> for Referee {
    fn from(papers: Papers) -> Referee {
        Referee {
            due: Due::of(papers.record.game.position()),
            papers,
            charged: Duration::ZERO,
        }
    }
}

impl Referee {
    /// Takes charge of a game at its record's cursor, with no clocks and a colour die that anyone
    /// can foretell.
    pub fn new(record: Record) -> Referee {
        Referee::from(Papers {
            record,
            seed: 0,
            dice: DiceNote::default(),
            clocks: None,
        })
    }

    /// What to store.
    pub fn papers(&self) -> &Papers {
        &self.papers
    }

    /// The game, with every line that was tried.
    pub fn game(&self) -> &Game {
        &self.papers.record.game
    }

    /// What comes next.
    pub fn due(&self) -> Due {
        self.due
    }

    /// Whether play is over at the end of the current line.
    pub fn is_finished(&self) -> bool {
        self.game().position_at(usize::MAX).outcome().is_some()
    }

    /// Names the sides' players, and keeps the proof of dice that a server has rolled.
    pub fn sign(&mut self, from: &Record) {
        let record = &mut self.papers.record;
        (record.details, record.chains) = (from.details.clone(), from.chains.clone());
    }

    /// Seeds the colour die.
    pub fn set_seed(&mut self, seed: u32) {
        self.papers.seed = seed;
    }

    /// Gives the game full clocks, or none.
    pub fn set_clocks(&mut self, control: Option<TimeControl>) {
        self.papers.clocks = control.map(|control| Timesheet::new(control, self.game()));
    }

    /// Lets the clocks go on from now. The time since the last call is charged to nobody.
    pub fn resume(&mut self, now: Duration) {
        self.charged = now;
    }

    /// Plays a seat's action, and tells what happened.
    ///
    /// # Errors
    ///
    /// The seat may not do that now. Nothing changes.
    pub fn submit(
        &mut self,
        seat: Seat,
        action: Action,
        now: Duration,
    ) -> Result<Vec<Event>, Refusal> {
        self.admit(seat, &action)?;
        match self.out_of_time(now) {
            Some(_) => Err(Refusal::OutOfTime),
            None => Ok(self.enter(action, now)?),
        }
    }

    /// Whether a seat may play an action, if it is in time.
    ///
    /// # Errors
    ///
    /// What [`Referee::submit`] would answer.
    pub fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.admit(seat, action)?;
        self.game().position().clone().apply(action)?;
        Ok(())
    }

    pub(crate) fn admit(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let position = self.game().position();
        let is_idle_double = *action == backgammon::Action::Double.into()
            && matches!(self.due, Due::PickUp(_))
            && position.clone().apply(action).is_ok();
        match (Kind::of(action), position.actor()) {
            _ if seat.index() >= position.seats() => Err(Refusal::NoSuchSeat),
            (Kind::Resignation(side), _) if side != seat.side() => Err(Refusal::ForTheOtherSide),
            (Kind::Roll, _) if self.has_real_dice() => Ok(()),
            (Kind::Resignation(_) | Kind::NextGame | Kind::EndSession, _) => Ok(()),
            (Kind::Roll | Kind::Award(_), _) => Err(Refusal::NotForPlayers),
            (_, Some(Actor::Seat(acting))) if acting != seat => Err(Refusal::OutOfTurn),
            _ if is_idle_double => Err(Refusal::NotForPlayers),
            _ => Ok(()),
        }
    }

    /// Rolls, or passes for a seat that cannot move, if that is due. The host decides how soon.
    pub fn proceed(&mut self, now: Duration) -> Option<Vec<Event>> {
        let action = match self.due {
            Due::Roll if !self.has_real_dice() => self.next_roll()?,
            Due::Pass(_) => disc::Action::Pass.into(),
            _ => return None,
        };
        self.enter(action, now).ok()
    }

    /// Charges the time up to now, and ends the game of a side that has run out of it.
    pub fn tick(&mut self, now: Duration) -> Option<Vec<Event>> {
        self.charge(now);
        let loss = forfeit(self.game().position(), self.out_of_time(now)?);
        self.enter(loss, now).ok()
    }

    /// Takes time off a side's clock, for a host that decides by itself whose time runs.
    pub fn debit(&mut self, side: Side, thought: Duration) {
        if let Some(sheet) = &mut self.papers.clocks {
            sheet.now = sheet.now.after(side, thought);
        }
    }

    /// Ends play as a side's running out of time would, at any moment, and a money session with it.
    pub fn forfeit(&mut self, side: Side, now: Duration) {
        use backgammon::Action::{EndSession, NextGame, Refuse};
        // The rules refuse each of these unless it is what stands in the way.
        for action in [Refuse, EndSession, NextGame] {
            _ = self.enter(action.into(), now);
        }
        _ = self.enter(forfeit(self.game().position(), side), now);
        _ = self.enter(EndSession.into(), now);
    }

    /// Goes back to a ply for good: nothing of what followed is kept.
    pub fn take_back(&mut self, ply: usize, now: Duration) {
        self.play_from(ply, now);
        self.papers.record.game = self.view(None, now).game;
    }

    /// Plays an action on the host's own authority: a step of a record, or of a lesson's script.
    ///
    /// # Errors
    ///
    /// It breaks a rule. Nothing changes.
    pub fn enter(&mut self, action: Action, now: Duration) -> Result<Vec<Event>, Illegal> {
        let (before, foreseen, ply) = (self.due, self.is_foreseen(), self.game().ply());
        let reading = self.reading(now);
        let events = self.papers.record.game.play(action)?;
        self.due = Due::of(self.game().position());
        self.papers.dice.assisted |= foreseen;
        self.charged = self.charged.max(now);
        if let (Some(sheet), Some(reading)) = (&mut self.papers.clocks, reading) {
            (sheet.now, sheet.ply) = (reading, ply);
            sheet.played(&self.papers.record.game, &action, [before, self.due]);
        }
        Ok(events)
    }

    /// Moves the cursor along the current line, to look. No clock runs away from the turn in play.
    pub fn look_at(&mut self, ply: usize, now: Duration) {
        self.charge(now);
        self.papers.record.game.go_to(ply);
        self.due = Due::of(self.game().position());
    }

    /// Goes back or forward to play on from a ply, with the clocks as that turn began.
    pub fn play_from(&mut self, ply: usize, now: Duration) {
        self.look_at(ply, now);
        self.papers.dice.assisted |= self.is_foreseen();
        if let Some(sheet) = &mut self.papers.clocks {
            sheet.go_to(self.papers.record.game.ply());
        }
    }

    /// What the clocks show at the cursor, if the game has any.
    pub fn reading(&self, now: Duration) -> Option<Reading> {
        let (sheet, ply) = (self.papers.clocks.as_ref()?, self.game().ply());
        // Rounding each interval by itself would make the clocks slow.
        let whole =
            |time: Duration| Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000);
        Some(match self.due.thinker().filter(|_| sheet.ply == ply) {
            Some(side) => (sheet.now).after(side, whole(now).saturating_sub(whole(self.charged))),
            None => sheet.at(ply),
        })
    }

    fn charge(&mut self, now: Duration) {
        let (reading, ply) = (self.reading(now), self.game().ply());
        if let (Some(sheet), Some(reading)) = (&mut self.papers.clocks, reading)
            && sheet.ply == ply
        {
            sheet.now = reading;
        }
        self.charged = self.charged.max(now);
    }

    fn out_of_time(&self, now: Duration) -> Option<Side> {
        let side = self.due.thinker()?;
        (self.reading(now)?.left(side) == 0).then_some(side)
    }

    /// The side whose running out of time is what led to a ply of the current line.
    pub fn ran_out(&self, ply: usize) -> Option<Side> {
        let side = self.papers.clocks.as_ref()?.ran_out(ply)?;
        let action = self.game().line().get(ply.checked_sub(1)?)?.action();
        let forfeits = match Kind::of(action) {
            Kind::Resignation(loser) => loser == side && action.as_disc().is_some(),
            kind => kind == Kind::Award(side.other()),
        };
        forfeits.then_some(side)
    }

    /// Whether a step was a decision of one of some seats, which they may want to take back. Real
    /// dice can be entered wrongly, and the end of a disc game can always be undone.
    pub fn was_decided_by(&self, step: &Step, is_among: impl Fn(Seat) -> bool) -> bool {
        match (Kind::of(step.action()), step.actor()) {
            (Kind::Resignation(_), _) if step.action().as_disc().is_some() => true,
            (_, Actor::Chance) => self.has_real_dice(),
            (Kind::Resignation(side), _) => is_among(side.seat()),
            (kind, Actor::Seat(seat)) => !kind.is_routine() && is_among(seat),
        }
    }
}
