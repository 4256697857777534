//! A roll of two dice.

use std::fmt;

/// Two dice, in the order in which they were drawn. In an opening roll the first is the first side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice(pub(super) [u8; 2]);

impl Dice {
    /// A roll, or `None` unless both faces are from 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Dice> {
        let faces = [first, second];
        let valid = faces.iter().all(|face| (1..=6).contains(face));
        valid.then_some(Dice(faces))
    }

    /// The 36 equally likely rolls.
    pub fn all() -> impl Iterator<Item = Dice> {
        (1..=6).flat_map(|first| (1..=6).map(move |second| Dice([first, second])))
    }

    /// The 21 rolls that play differently, each with its number of chances in 36.
    pub fn distinct() -> impl Iterator<Item = (Dice, u32)> {
        Dice::all()
            .filter(|dice| dice.0[0] >= dice.0[1])
            .map(|dice| (dice, if dice.is_double() { 1 } else { 2 }))
    }

    /// The two faces.
    pub const fn faces(self) -> [u8; 2] {
        self.0
    }

    /// Whether both dice show the same face.
    pub const fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// The higher face.
    pub fn high(self) -> u8 {
        self.0[0].max(self.0[1])
    }

    /// The lower face.
    pub fn low(self) -> u8 {
        self.0[0].min(self.0[1])
    }

    /// The pips that the roll is worth; a double counts four times.
    pub fn pips(self) -> u32 {
        self.to_play().into_iter().map(u32::from).sum()
    }

    /// The dice to play, higher first: four for a double.
    pub(super) fn to_play(self) -> Vec<u8> {
        if self.is_double() {
            vec![self.high(); 4]
        } else {
            vec![self.high(), self.low()]
        }
    }

    /// Reads two digits.
    pub(crate) fn from_digits(text: &str) -> Option<Dice> {
        match *text.as_bytes() {
            [first, second] => Dice::new(first.wrapping_sub(b'0'), second.wrapping_sub(b'0')),
            _ => None,
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}
