//! Draws, take-backs and rematches, which every player must agree to.

use tabuleiro_referee::Kind;
use tabuleiro_rules::{Actor, Outcome, Rules};

use super::{Ending, NOW, Stage, Table, require};
use crate::{Code, Deed, Event, Offer, Terms, Why};

/// An offer that is open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proposal {
    offer: Offer,
    by: usize,
    agreed: [bool; 4],
}

impl Table {
    /// The open offer, and the chair that made it.
    pub fn open_offer(&self) -> Option<(Offer, usize)> {
        self.proposal.map(|it| (it.offer, it.by))
    }

    /// Whether a chair has yet to answer the open offer.
    pub fn is_asked(&self, chair: usize) -> bool {
        self.is_taken(chair) && self.proposal.is_some_and(|it| !it.agreed[chair])
    }

    /// Whether a chair may make an offer, or agree to it.
    pub fn may_offer(&self, chair: usize, offer: Offer) -> bool {
        if let Some(open) = self.proposal {
            return open.offer == offer && self.is_asked(chair);
        }
        let is_on = self.stage == Stage::Playing;
        let is_possible = match offer {
            Offer::Draw => is_on && self.is_under_way() && self.terms.setup.as_disc().is_some(),
            Offer::TakeBack => is_on && self.take_back_to(chair).is_some(),
            Offer::Rematch => {
                self.ending().is_some()
                    && self.rematch.is_none()
                    && self.chairs.iter().all(|it| it.is_taken)
            }
        };
        is_possible && self.is_taken(chair) && !self.chairs[chair].rebuffed[offer as usize]
    }

    /// The ply before a chair's last move, unless dice have fallen since or are about to.
    fn take_back_to(&self, chair: usize) -> Option<usize> {
        let steps = self
            .game()
            .line()
            .iter()
            .enumerate()
            .skip(self.terms.dealt.len());
        let (ply, _) = (steps.rev())
            .take_while(|(_, step)| matches!(Kind::of(step.action()), Kind::Move | Kind::Pass))
            .find(|(_, step)| {
                step.actor() == Actor::Seat(self.seat_of(chair))
                    && Kind::of(step.action()) == Kind::Move
            })?;
        Some(ply)
    }

    pub(super) fn offer(&mut self, chair: usize, offer: Offer) -> Result<(), Why> {
        require(self.may_offer(chair, offer))?;
        let proposal = self.proposal.get_or_insert(Proposal {
            offer,
            by: chair,
            agreed: [false; 4],
        });
        proposal.agreed[chair] = true;
        let by = proposal.by;
        match offer {
            _ if !self.is_agreed() => {}
            Offer::Draw => self.stage = Stage::Over(Ending::Agreed),
            Offer::TakeBack => self
                .take_back_to(by)
                .into_iter()
                .for_each(|ply| self.referee.take_back(ply, NOW)),
            Offer::Rematch => {}
        }
        Ok(())
    }

    pub(super) fn decline(&mut self, chair: usize) -> Result<(), Why> {
        require(!self.is_rematch_agreed())?;
        let Proposal { offer, by, .. } = self.proposal.take().ok_or(Why::NotNow)?;
        self.chairs[by].rebuffed[offer as usize] |= by != chair;
        Ok(())
    }

    /// When the position has changed. Only a draw stays on offer, until another player moves.
    pub(super) fn let_offer_lapse(&mut self, event: &Event) {
        let is_on = self.stage == Stage::Playing;
        self.proposal.take_if(|it| {
            let is_answered = matches!(*event, Event::Did { chair, deed: Deed::Play(_), .. } if !it.agreed[chair]);
            it.offer != Offer::Draw || is_answered || !is_on
        });
        self.chairs
            .iter_mut()
            .for_each(|it| it.rebuffed = [false; 3]);
    }

    fn is_agreed(&self) -> bool {
        self.proposal
            .is_some_and(|it| !it.agreed[..self.chairs.len()].contains(&false))
    }

    pub(super) fn is_rematch_agreed(&self) -> bool {
        self.ending().is_some() && self.is_agreed()
    }

    /// The table to which the players have gone on.
    pub fn rematch(&self) -> Option<Code> {
        self.rematch
    }

    /// The terms of the next game, in which a series has this one's result. It is in no lobby.
    pub fn next_terms(&self) -> Terms {
        let mut terms = Terms {
            lobby: false,
            ..self.terms.clone()
        };
        if let Some(series) = &mut terms.series {
            let position = self.game().position();
            let drawn = Outcome {
                winner: None,
                score: [0; 2],
                ending: tabuleiro_rules::Ending::Finished,
            };
            let outcome = position
                .outcome()
                .or((self.ending() == Some(Ending::Agreed)).then_some(drawn));
            let side = self.seat_of(0).side();
            outcome
                .iter()
                .for_each(|outcome| series.record(outcome, side));
        }
        terms
    }

    /// Where a chair's player sits in the next game: on the other side, unless it is a series.
    pub fn next_chair(&self, chair: usize) -> usize {
        chair ^ usize::from(self.terms.series.is_none())
    }
}
