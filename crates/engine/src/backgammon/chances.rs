//! How likely each of a game's six endings is.

/// The chances of each way in which a game can end if the cube is never turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(
    /// From winning a backgammon down to losing one; they exclude each other.
    pub(super) [f32; 6],
);

/// The points that each ending brings.
pub(super) const POINTS_WON: [f32; 6] = [3.0, 2.0, 1.0, -1.0, -2.0, -3.0];

impl Chances {
    /// Of any win.
    pub fn win(&self) -> f32 {
        self.win_gammon() + self.0[2]
    }

    /// Of winning a gammon or a backgammon.
    pub fn win_gammon(&self) -> f32 {
        self.0[0] + self.0[1]
    }

    /// Of winning a backgammon.
    pub fn win_backgammon(&self) -> f32 {
        self.0[0]
    }

    /// Of losing a gammon or a backgammon.
    pub fn lose_gammon(&self) -> f32 {
        self.0[4] + self.0[5]
    }

    /// Of losing a backgammon.
    pub fn lose_backgammon(&self) -> f32 {
        self.0[5]
    }

    /// The points to expect without a cube.
    pub fn equity(&self) -> f32 {
        self.expect(&POINTS_WON)
    }

    /// The same chances as the opponent sees them.
    #[must_use]
    pub fn flipped(mut self) -> Chances {
        self.0.reverse();
        self
    }

    /// The mean of a value that is given for each ending.
    pub(super) fn expect(&self, values: &[f32; 6]) -> f32 {
        self.0.iter().zip(values).map(|(p, value)| p * value).sum()
    }

    pub(super) fn add(&mut self, weight: f32, other: Chances) {
        for (sum, p) in self.0.iter_mut().zip(other.0) {
            *sum += weight * p;
        }
    }

    /// The softmax of a network's outputs over the endings that are still possible.
    #[inline(always)]
    pub(super) fn from_logits(logits: [f32; 6], possible: [bool; 6]) -> Chances {
        let logits: [f32; 6] = std::array::from_fn(|i| if possible[i] { logits[i] } else { -1e9 });
        let top = logits.into_iter().fold(f32::MIN, f32::max);
        let shares = logits.map(|logit| exp(logit - top));
        let total: f32 = shares.iter().sum();
        Chances(shares.map(|share| share / total))
    }
}

/// Close to `e^x` for `x <= 0`, and exactly 0 far below. Unlike `f32::exp` it gives the same bits
/// on every platform, so that play repeats from a seed.
#[inline(always)]
fn exp(x: f32) -> f32 {
    let y = x / 64.0;
    let root = 1.0 + y * (1.0 + y * (0.5 + y / 6.0));
    let power = (0..6).fold(root.max(0.5), |power, _| power * power);
    if x < -30.0 { 0.0 } else { power }
}
