//! Each side's rolls against what chance predicts.

use super::{Action, Dice, Event, Illegal, Position, Setup};
use crate::{Rules, Side};

/// The mean worth of a roll, doubles counted four times.
const MEAN_PIPS: f64 = 49.0 / 6.0;

/// What one side has rolled. Its opening dice count among the faces only, since an opening roll
/// is half the opponent's and is never played as a double.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RollStatistics {
    /// How often each face fell, from 1 to 6.
    pub faces: [u32; 6],
    /// How many rolls of two dice there were.
    pub rolls: u32,
    /// How many of those were doubles.
    pub doubles: u32,
    /// What those rolls were worth.
    pub pips: u32,
}

impl RollStatistics {
    /// Both sides' figures over a line of play, first side first.
    ///
    /// # Errors
    ///
    /// One of the actions is illegal.
    pub fn of_line(
        setup: &Setup,
        actions: impl IntoIterator<Item = Action>,
    ) -> Result<[RollStatistics; 2], Illegal> {
        let mut position = Position::new(setup);
        let mut events = Vec::new();
        for action in actions {
            events.extend(position.apply(&action)?);
        }
        Ok(RollStatistics::of_events(events))
    }

    /// Both sides' figures over these events, first side first.
    pub fn of_events(events: impl IntoIterator<Item = Event>) -> [RollStatistics; 2] {
        let mut sides = [RollStatistics::default(); 2];
        for event in events {
            match event {
                Event::Rolled { side, dice } => sides[side.index()].add_roll(dice),
                Event::OpeningRolled { dice, .. } => {
                    for index in Side::BOTH.map(Side::index) {
                        sides[index].add_face(dice.faces()[index]);
                    }
                }
                _ => {}
            }
        }
        sides
    }

    /// How often chance predicts each face.
    pub fn expected_per_face(&self) -> f64 {
        f64::from(self.faces.iter().sum::<u32>()) / 6.0
    }

    /// How many doubles chance predicts.
    pub fn expected_doubles(&self) -> f64 {
        f64::from(self.rolls) / 6.0
    }

    /// The standard deviation of the number of doubles.
    pub fn doubles_deviation(&self) -> f64 {
        (self.expected_doubles() * 5.0 / 6.0).sqrt()
    }

    /// How many pips chance predicts.
    pub fn expected_pips(&self) -> f64 {
        f64::from(self.rolls) * MEAN_PIPS
    }

    /// The standard deviation of the pips.
    pub fn pips_deviation(&self) -> f64 {
        let squares = Dice::all().map(|dice| (f64::from(dice.pips()) - MEAN_PIPS).powi(2));
        (f64::from(self.rolls) * squares.sum::<f64>() / 36.0).sqrt()
    }

    fn add_face(&mut self, face: u8) {
        self.faces[usize::from(face - 1)] += 1;
    }

    fn add_roll(&mut self, dice: Dice) {
        dice.faces().into_iter().for_each(|f| self.add_face(f));
        self.rolls += 1;
        self.doubles += u32::from(dice.is_double());
        self.pips += dice.pips();
    }
}
