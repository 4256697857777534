//! Dice that can be checked: every roll follows from a secret seed, a phrase and its number.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Dice;

/// The source of a match's rolls.
///
/// The commitment is the SHA-256 of the seed in hexadecimal. Roll `n` comes from the SHA-256 of
/// the text `SEED:n:PHRASE`: its first two bytes below 252, each modulo 6, plus 1.
///
/// It prints as, and parses from, a compact URL-safe text, which holds the seed unless it is the
/// [public](FairDice::public) form.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FairDice {
    #[serde(with = "hex::serde")]
    commitment: [u8; 32],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(default)]
    phrase: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
struct Seed(#[serde(with = "hex::serde")] [u8; 32]);

/// Why rolls could not be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// This is the public form.
    #[error("the seed has not been revealed")]
    SeedHidden,
    /// The seed is not the one that was committed to.
    #[error("the seed does not match its commitment")]
    WrongSeed,
    /// A roll is not the one that the formula gives.
    #[error("roll {number} is {found}, but the seed gives {expected}")]
    WrongRoll {
        /// The roll's `n`, from 0.
        number: u64,
        /// What the formula gives.
        expected: Dice,
        /// What was played.
        found: Dice,
    },
}

/// The text is not the compact form of [`FairDice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the dice's commitment, seed or phrase cannot be read")]
#[non_exhaustive]
pub struct ParseFairDiceError;

impl FairDice {
    /// Dice from a secret seed, which should come from the system's random source.
    pub fn new(seed: [u8; 32]) -> FairDice {
        FairDice {
            commitment: commit(Seed(seed)),
            seed: Some(Seed(seed)),
            phrase: String::new(),
        }
    }

    /// The same seed with the player's phrase. It changes every roll, so set it before the first.
    #[must_use]
    pub fn with_phrase(mut self, phrase: impl Into<String>) -> FairDice {
        self.phrase = phrase.into();
        self
    }

    /// The commitment and the phrase without the seed, to share an unfinished game.
    #[must_use]
    pub fn public(&self) -> FairDice {
        FairDice {
            seed: None,
            ..self.clone()
        }
    }

    /// The commitment, in hexadecimal.
    pub fn commitment(&self) -> String {
        hex::encode(self.commitment)
    }

    /// The seed in hexadecimal, unless this is the public form. Show it only when play is over.
    pub fn seed(&self) -> Option<String> {
        self.seed.map(|seed| hex::encode(seed.0))
    }

    /// The player's phrase; it may be empty.
    pub fn phrase(&self) -> &str {
        &self.phrase
    }

    /// The roll that follows `n` earlier ones on the line, tied opening rolls included; `None`
    /// for the public form.
    pub fn roll(&self, n: u64) -> Option<Dice> {
        let digest = Sha256::digest(format!("{}:{n}:{}", self.seed()?, self.phrase));
        // 252 is the largest multiple of 6 that a byte holds, so every face is equally likely.
        let mut faces = std::iter::successors(Some(digest), |last| Some(Sha256::digest(last)))
            .flatten()
            .filter(|&byte| byte < 252)
            .map(|byte| byte % 6 + 1);
        Dice::new(faces.next()?, faces.next()?)
    }

    /// Checks the seed against the commitment and a line's rolls against the seed, and counts them.
    ///
    /// # Errors
    ///
    /// The seed is hidden or is not the committed one, or a roll differs.
    pub fn verify(&self, rolls: impl IntoIterator<Item = Dice>) -> Result<u64, VerifyError> {
        if commit(self.seed.ok_or(VerifyError::SeedHidden)?) != self.commitment {
            return Err(VerifyError::WrongSeed);
        }
        rolls.into_iter().try_fold(0, |number, found| {
            match self.roll(number).ok_or(VerifyError::SeedHidden)? {
                expected if expected == found => Ok(number + 1),
                expected => Err(VerifyError::WrongRoll {
                    number,
                    expected,
                    found,
                }),
            }
        })
    }
}

fn commit(seed: Seed) -> [u8; 32] {
    Sha256::digest(hex::encode(seed.0)).into()
}

/// Leaves the seed out, so that a log cannot give the rolls away.
impl fmt::Debug for FairDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FairDice")
            .field("commitment", &self.commitment())
            .field("phrase", &self.phrase)
            .finish_non_exhaustive()
    }
}

/// Base64 of: 1 or 0 for whether the seed is there, the commitment, the seed, the phrase.
impl fmt::Display for FairDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = vec![u8::from(self.seed.is_some())];
        bytes.extend(self.commitment);
        bytes.extend(self.seed.iter().flat_map(|seed| seed.0));
        bytes.extend(self.phrase.bytes());
        f.write_str(&URL_SAFE_NO_PAD.encode(bytes))
    }
}

impl FromStr for FairDice {
    type Err = ParseFairDiceError;

    fn from_str(text: &str) -> Result<FairDice, ParseFairDiceError> {
        parse_compact(text).ok_or(ParseFairDiceError)
    }
}

fn parse_compact(text: &str) -> Option<FairDice> {
    let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (has_seed, rest) = bytes.split_first()?;
    let (&commitment, rest) = rest.split_first_chunk()?;
    let (seed, phrase) = match (has_seed, rest.split_first_chunk()) {
        (0, _) => (None, rest),
        (1, Some((&seed, phrase))) => (Some(Seed(seed)), phrase),
        _ => return None,
    };
    Some(FairDice {
        commitment,
        seed,
        phrase: String::from_utf8(phrase.to_vec()).ok()?,
    })
}
