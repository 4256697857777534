//! Judging what a player does.

use tabuleiro_referee::{Due, Kind, Refusal};
use tabuleiro_rules::disc::{self, Map, Variant};
use tabuleiro_rules::{Action, Side, backgammon};

use super::{Chair, Ending, Fault, NOW, Stage, Table, require};
use crate::dice::Party;
use crate::{Deed, Release, Terms, Why, limits};

impl Table {
    pub(super) fn act(
        &mut self,
        chair: usize,
        deed: &Deed,
        at: u64,
        lag: u32,
    ) -> Result<(), Fault> {
        if !self.is_taken(chair) {
            return Err(Why::NotSeated.into());
        }
        let is_talk = matches!(deed, Deed::Say(_) | Deed::Offer(_));
        if is_talk && self.chairs[chair].talk >= limits::TALK {
            return Err(Why::Talkative.into());
        }
        let when = at.saturating_sub(lag.min(limits::LAG).into());
        if self.ending().is_none() && self.deadline().is_some_and(|it| when >= it) {
            return Err(Why::OutOfTime.into());
        }
        let side = self.seat_of(chair).side();
        match *deed {
            Deed::Commit { nonce, commitment } => {
                require(self.owes_commitment(chair))?;
                (self.chairs[chair].nonce, self.dice.seats[chair]) =
                    (Some(nonce), Party::new(commitment));
            }
            Deed::Roll(release) => {
                self.release(chair, release, when)?;
                self.began = at;
            }
            Deed::Play(ref token) => self.play(chair, token, when)?,
            Deed::SetUp(ref map) => self.set_up(chair, map)?,
            Deed::Choose(chosen) => {
                require(self.stage == Stage::Choosing(chair))?;
                (self.is_swapped, self.stage) = (chosen != side, Stage::Playing);
            }
            Deed::Offer(offer) => self.offer(chair, offer)?,
            Deed::Decline => self.decline(chair)?,
            Deed::Say(_) => {}
            Deed::Abort => self.abort(chair)?,
            Deed::Forfeit => {
                require(self.stage == Stage::Playing && self.is_under_way())?;
                self.end(side, Ending::Forfeit(side), when);
            }
            Deed::Claim => {
                require(self.may_claim(chair))?;
                self.end(side.other(), Ending::Left(side.other()), when);
            }
        }
        self.chairs[chair].acted = self.length + 1;
        self.chairs[chair].talk += u16::from(is_talk);
        Ok(())
    }

    /// In backgammon the link is also the decision not to double, so nothing can draw it out early.
    fn release(&mut self, chair: usize, release: Release, when: u64) -> Result<(), Fault> {
        let pick_up = (!self.owes_roll(chair)).then_some(backgammon::Action::Roll.into());
        pick_up.iter().try_for_each(|it| self.check(chair, it))?;
        self.dice.seats[chair] = self.dice.seats[chair].after(release)?;
        self.chairs[chair].has_rolled = true;
        self.charge(when);
        if let Some(action) = pick_up {
            _ = self.referee.enter(action, NOW);
        }
        Ok(())
    }

    /// Whether a chair may play an action now.
    ///
    /// # Errors
    ///
    /// It is not its turn, or the action is illegal.
    pub fn check(&self, chair: usize, action: &Action) -> Result<(), Why> {
        require(self.stage == Stage::Playing && self.is_committed())?;
        // An offer to resign starts the other side's clock, so it is not to be repeated.
        if let (Some(&backgammon::Action::Resign { side, win }), Some(position)) = (
            action.as_backgammon(),
            self.game().position().as_backgammon(),
        ) {
            require(position.refused_resignation(side) < Some(win))?;
        }
        self.referee
            .check(self.seat_of(chair), action)
            .map_err(|refusal| match refusal {
                Refusal::Illegal(_) => Why::Illegal,
                _ => Why::NotNow,
            })
    }

    fn play(&mut self, chair: usize, token: &str, when: u64) -> Result<(), Why> {
        let action = self
            .game()
            .position()
            .parse_action(token)
            .map_err(|_| Why::Illegal)?;
        require(Kind::of(&action) != Kind::PickUp)?;
        self.check(chair, &action)?;
        let is_move =
            Kind::of(&action) == Kind::Move && matches!(self.referee.due(), Due::Choice(_));
        self.charge(when);
        _ = self.referee.enter(action, NOW);
        self.moved[self.seat_of(chair).side().index()] |= is_move;
        Ok(())
    }

    fn set_up(&mut self, chair: usize, map: &str) -> Result<(), Why> {
        require(self.stage == Stage::SettingUp(chair))?;
        let map = map
            .parse::<Map>()
            .ok()
            .filter(|it| it.check_limits().is_ok());
        let setup = map.and_then(|it| disc::Setup::from(Variant::Mapello).with_map(it).ok());
        let terms = Terms {
            setup: setup.ok_or(Why::Illegal)?.into(),
            rated: false,
            ..self.terms.clone()
        };
        self.referee = terms.referee().map_err(|_| Why::Illegal)?;
        self.stage = Stage::Choosing(1 - chair);
        Ok(())
    }

    /// Whether the game can still be called off.
    pub fn may_abort(&self) -> bool {
        self.ending().is_none() && !self.is_under_way()
    }

    /// A guest at a table that is still filling only gets up.
    fn abort(&mut self, chair: usize) -> Result<(), Why> {
        require(self.may_abort())?;
        if self.stage == Stage::Waiting && self.host != Some(chair) {
            (self.chairs[chair], self.dice.seats[chair]) = (Chair::default(), Party::default());
        } else {
            self.stage = Stage::Over(Ending::Aborted);
        }
        Ok(())
    }

    pub(super) fn end(&mut self, loser: Side, ending: Ending, when: u64) {
        self.charge(when);
        self.referee.forfeit(loser, NOW);
        self.stage = Stage::Over(ending);
    }
}
