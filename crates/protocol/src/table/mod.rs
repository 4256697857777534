//! A table, as its log has it. It accepts only entries that could have happened.

mod chairs;
mod deeds;
mod offers;
mod time;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabuleiro_referee::{Due, Referee};
use tabuleiro_rules::{Game, Rules, Side, backgammon, disc};

use self::offers::Proposal;
use crate::{Chains, Code, Dice, Digest, Entry, Event, Release, Terms, Unfair, Why, limits};

/// The table keeps the time itself, and tells the referee only what each turn has cost.
const NOW: Duration = Duration::ZERO;

/// One table: its chairs, its game and its dice.
///
/// Chair `n` plays seat `n`, unless the choice of colours in a series has swapped them.
#[derive(Clone, Debug)]
pub struct Table {
    code: Code,
    terms: Terms,
    date: u64,
    length: u32,
    stage: Stage,
    chairs: Vec<Chair>,
    host: Option<usize>,
    is_swapped: bool,
    referee: Referee,
    dice: Dice,
    proposal: Option<Proposal>,
    rematch: Option<Code>,
    /// Which sides have made a move.
    moved: [bool; 2],
    /// The length of the log after the position last changed.
    turned: u32,
    /// When the present wait began.
    began: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Chair {
    is_taken: bool,
    /// The length of the log after its last deed.
    acted: u32,
    nonce: Option<Digest>,
    /// Whether it has released its link for the coming roll.
    has_rolled: bool,
    talk: u16,
    /// Which of its offers have been turned down since the last move.
    rebuffed: [bool; 3],
}

/// How far a table has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A chair is free.
    Waiting,
    /// This chair makes the map.
    SettingUp(usize),
    /// This chair picks a colour.
    Choosing(usize),
    /// The game is on.
    Playing,
    /// It has ended.
    Over(Ending),
}

/// What ended play. Where there is a winner, the position says who.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The rules did.
    Played,
    /// This side ran out of time.
    Time(Side),
    /// This side had left, and the other claimed the win.
    Left(Side),
    /// This side gave up.
    Forfeit(Side),
    /// The players agreed on a draw.
    Agreed,
    /// It was called off, and has no result.
    Aborted,
}

/// Why an entry cannot be the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The referee does not allow it.
    #[error(transparent)]
    Refused(#[from] Why),
    /// It bends the dice.
    #[error(transparent)]
    Unfair(#[from] Unfair),
}

fn require(holds: bool) -> Result<(), Why> {
    holds.then_some(()).ok_or(Why::NotNow)
}

impl Table {
    /// The table that a log's first entry opens.
    ///
    /// # Errors
    ///
    /// It is another kind of entry, or its terms are impossible.
    pub fn open(code: Code, entry: &Entry) -> Result<Table, Why> {
        let Event::Opened {
            terms,
            date,
            commitment,
        } = &entry.event
        else {
            return Err(Why::NotNow);
        };
        Ok(Table {
            code,
            terms: Terms::clone(terms),
            date: *date,
            length: 1,
            stage: Stage::Waiting,
            chairs: vec![Chair::default(); terms.chairs()],
            host: None,
            is_swapped: false,
            referee: terms.referee()?,
            dice: Dice::new(code, *commitment, terms.chairs()),
            proposal: None,
            rematch: None,
            moved: [false; 2],
            turned: 0,
            began: entry.at,
        })
    }

    /// Adds an entry.
    ///
    /// # Errors
    ///
    /// It cannot have happened. Nothing changes.
    pub fn apply(&mut self, Entry { at, event }: &Entry) -> Result<(), Fault> {
        let before = (self.stage, self.game().ply());
        match *event {
            Event::Opened { .. } => return Err(Why::NotNow.into()),
            Event::Sat(chair) => self.sit(chair)?,
            Event::Did {
                chair,
                ref deed,
                lag,
            } => self.act(chair, deed, *at, lag)?,
            Event::Rolled { release, ref roll } => self.roll(release, roll)?,
            Event::Passed => self.pass()?,
            Event::Expired => self.expire(*at)?,
            Event::Rematched(code) => {
                require(self.is_rematch_agreed())?;
                (self.rematch, self.proposal) = (Some(code), None);
            }
        }
        self.length += 1;
        if self.stage == Stage::Playing && self.referee.due() == Due::Nothing {
            self.stage = Stage::Over(Ending::Played);
        } else if self.ending().is_none() && self.length >= limits::ENTRIES {
            self.stage = Stage::Over(Ending::Aborted);
        }
        if before != (self.stage, self.game().ply()) {
            (self.turned, self.began) = (self.length, *at);
            self.let_offer_lapse(event);
        }
        Ok(())
    }

    fn sit(&mut self, chair: usize) -> Result<(), Why> {
        require(
            self.stage == Stage::Waiting && self.chairs.get(chair).is_some_and(|it| !it.is_taken),
        )?;
        self.chairs[chair] = Chair {
            is_taken: true,
            acted: self.length,
            ..Chair::default()
        };
        self.host.get_or_insert(chair);
        if self.free_chair().is_none() {
            self.stage =
                (self.terms.series).map_or(Stage::Playing, |it| Stage::SettingUp(it.setter()));
        }
        Ok(())
    }

    fn is_roll_due(&self) -> bool {
        self.stage == Stage::Playing
            && self.referee.due() == Due::Roll
            && self.waits_for().is_empty()
    }

    fn roll(&mut self, release: Release, token: &str) -> Result<(), Fault> {
        require(self.is_roll_due())?;
        let server = self.dice.server.after(release)?;
        let roll = self.dice.roll(release.link, self.game().position());
        let roll = roll
            .filter(|it| it.to_string() == token)
            .ok_or(Unfair::Roll(self.dice.rolls()))?;
        self.referee.enter(roll, NOW).map_err(|_| Why::Illegal)?;
        self.dice.server = server;
        self.chairs.iter_mut().for_each(|it| it.has_rolled = false);
        Ok(())
    }

    fn is_pass_due(&self) -> bool {
        self.stage == Stage::Playing && matches!(self.referee.due(), Due::Pass(_) | Due::Blocked(_))
    }

    fn pass(&mut self) -> Result<(), Why> {
        require(self.is_pass_due())?;
        let pass = match self.referee.due() {
            Due::Pass(_) => disc::Action::Pass.into(),
            _ => backgammon::Action::pass().into(),
        };
        self.referee
            .enter(pass, NOW)
            .map(drop)
            .map_err(|_| Why::Illegal)
    }

    /// What the server has to add by itself, given its chains and its clock.
    pub fn owed(&self, chains: Chains, now: u64) -> Option<Event> {
        if self.is_roll_due() {
            let release = chains.release(self.dice.rolls());
            let roll = self
                .dice
                .roll(release.link, self.game().position())?
                .to_string();
            Some(Event::Rolled { release, roll })
        } else if self.is_pass_due() {
            Some(Event::Passed)
        } else if self.is_rematch_agreed() {
            Some(Event::Rematched(
                Digest::of(format_args!("rematch:{}", chains.0)).into(),
            ))
        } else {
            (now >= self.expiry()?).then_some(Event::Expired)
        }
    }

    /// Its name.
    pub fn code(&self) -> Code {
        self.code
    }

    /// What is played.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// When it was opened, in milliseconds since 1970.
    pub fn date(&self) -> u64 {
        self.date
    }

    /// How many entries its log has.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// How far it has got.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What ended play, if it is over.
    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// The game, with its cursor at its end.
    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<Side> {
        self.game().position().outcome()?.winner
    }

    /// Whether it has ended in a way that changes ratings.
    pub fn counts(&self) -> bool {
        self.terms.rated
            && self.is_under_way()
            && self.ending().is_some_and(|it| it != Ending::Aborted)
    }

    /// The dice, in a game that has any.
    pub fn dice(&self) -> Option<&Dice> {
        self.terms.has_dice().then_some(&self.dice)
    }

    /// The nonce and the commitment of a chair that has committed.
    pub fn commitment_of(&self, chair: usize) -> Option<(Digest, Digest)> {
        self.chairs
            .get(chair)?
            .nonce
            .zip(self.dice.seats[chair].commitments.first().copied())
    }

    /// Whether both sides have moved. Until then no clock runs, and the game can be called off.
    pub fn is_under_way(&self) -> bool {
        self.moved == [true; 2]
    }
}
