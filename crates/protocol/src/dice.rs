//! Dice that no one party can foresee or bend. `docs/dice.md` gives the formula.

use serde::{Deserialize, Serialize};
use tabuleiro_referee::{DIE_FACES, Kind, seat_on_turn};
use tabuleiro_rules::backgammon::{self, Phase};
use tabuleiro_rules::{Action, Game, Position, Rules, disc};

use crate::{Code, Digest};

/// The links in a chain.
const LENGTH: usize = 256;
/// The link that brings the commitment to the next chain. It comes early, so that every other
/// party has links left that the one who renews has not seen.
const RENEWAL: usize = LENGTH - 16;

/// All of one party's chains, as the secret that they follow from.
#[derive(Clone, Copy)]
pub struct Chains(pub Digest);

/// A link, as its party makes it known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release {
    /// Its hash is the link before it.
    pub link: Digest,
    /// The commitment to the next chain, when that is due.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renewal: Option<Digest>,
}

impl Chains {
    /// The commitment to the first chain.
    pub fn commitment(self) -> Digest {
        self.link(0, 0)
    }

    /// What to make known after so many links.
    pub fn release(self, released: usize) -> Release {
        let (chain, place) = (released / LENGTH, released % LENGTH);
        Release {
            link: self.link(chain, place + 1),
            renewal: (place == RENEWAL).then(|| self.link(chain + 1, 0)),
        }
    }

    /// Place 0 is the commitment.
    fn link(self, chain: usize, place: usize) -> Digest {
        let root = Digest::of(format_args!("{}:{chain}", self.0));
        (place..LENGTH).fold(root, |link, _| Digest::of(link))
    }
}

/// What everyone knows of a table's dice. A chain's latest link gives all those before it, so this
/// is also the whole proof that a saved game needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    table: Code,
    pub(crate) server: Party,
    pub(crate) seats: Vec<Party>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Party {
    /// One for each chain.
    pub commitments: Vec<Digest>,
    /// The latest link of each.
    links: Vec<Digest>,
    pub released: usize,
}

/// Why rolls cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfair {
    /// A link does not belong to its chain.
    #[error("a link does not follow from its commitment")]
    Link,
    /// A commitment is not the one that was made.
    #[error("a commitment has been swapped")]
    Commitment,
    /// A roll, counted from 0, is not the one that the formula gives.
    #[error("roll {0} does not follow from the links")]
    Roll(usize),
}

impl Party {
    pub(crate) fn new(commitment: Digest) -> Party {
        Party {
            commitments: vec![commitment],
            ..Party::default()
        }
    }

    pub(crate) fn is_committed(&self) -> bool {
        !self.commitments.is_empty()
    }

    /// This party with one more link.
    pub(crate) fn after(&self, Release { link, renewal }: Release) -> Result<Party, Unfair> {
        let (chain, place) = (self.released / LENGTH, self.released % LENGTH);
        let before = self.links.get(chain).or(self.commitments.get(chain));
        if before != Some(&Digest::of(link)) || renewal.is_some() != (place == RENEWAL) {
            return Err(Unfair::Link);
        }
        let mut party = self.clone();
        party.links.truncate(chain);
        party.links.push(link);
        party.commitments.extend(renewal);
        party.released += 1;
        Ok(party)
    }

    fn latest(&self) -> Option<Digest> {
        self.links.last().or(self.commitments.first()).copied()
    }

    /// The first commitment, and then every link in the order of its release.
    fn unwound(&self) -> Result<Vec<Digest>, Unfair> {
        let mut all = vec![*self.commitments.first().ok_or(Unfair::Link)?];
        for (chain, latest) in self.links.iter().enumerate() {
            let released = self.released.saturating_sub(chain * LENGTH).min(LENGTH);
            let mut links: Vec<_> = latest.chain().take(released + 1).collect();
            if links.pop().as_ref() != self.commitments.get(chain) {
                return Err(Unfair::Link);
            }
            all.extend(links.into_iter().rev());
        }
        Ok(all)
    }
}

/// The seats whose links a roll needs: all for an opening throw, and else the one that rolls.
pub(crate) fn rollers(position: &Position) -> Vec<usize> {
    match position.as_backgammon().map(|it| it.phase()) {
        Some(Phase::Opening) => (0..position.seats()).collect(),
        _ => vec![seat_on_turn(position).index()],
    }
}

/// The formula. The links are the server's and then each seat's.
fn roll(table: Code, number: usize, links: &[Digest], position: &Position) -> Option<Action> {
    let links: Vec<_> = links.iter().map(Digest::to_string).collect();
    let digest = Digest::of(format_args!("{table}:{number}:{}", links.join(":")));
    // 252 is the largest multiple of 6 that a byte holds, so every face is equally likely.
    let bytes = digest.chain().flat_map(|it| it.0);
    let mut faces = bytes.filter(|&byte| byte < 252).map(|byte| byte % 6);
    let (first, second) = (faces.next()?, faces.next()?);
    Some(match position {
        Position::Disc(_) => disc::Action::Die(DIE_FACES[usize::from(first)]).into(),
        Position::Backgammon(_) => {
            backgammon::Action::Dice(backgammon::Dice::new(first + 1, second + 1)?).into()
        }
    })
}

impl Dice {
    pub(crate) fn new(table: Code, commitment: Digest, seats: usize) -> Dice {
        Dice {
            table,
            server: Party::new(commitment),
            seats: vec![Party::default(); seats],
        }
    }

    /// How many rolls have been made.
    pub fn rolls(&self) -> usize {
        self.server.released
    }

    /// The first commitment of the server, and then that of each seat that has made one.
    pub fn commitments(&self) -> impl Iterator<Item = Digest> {
        self.parties()
            .filter_map(|party| party.commitments.first().copied())
    }

    /// How many links a seat has released.
    pub fn released(&self, seat: usize) -> usize {
        self.seats.get(seat).map_or(0, |party| party.released)
    }

    fn parties(&self) -> impl Iterator<Item = &Party> {
        std::iter::once(&self.server).chain(&self.seats)
    }

    /// The next roll, if the server's link is this one.
    pub(crate) fn roll(&self, server: Digest, position: &Position) -> Option<Action> {
        let seats = self.seats.iter().map(Party::latest);
        let links: Option<Vec<_>> = std::iter::once(Some(server)).chain(seats).collect();
        roll(self.table, self.rolls(), &links?, position)
    }

    /// Whether these dice are some that were seen earlier, with more links at most. Until a link
    /// is out, a chair may still change hands.
    pub fn go_on_from(&self, earlier: &Dice) -> bool {
        let is_begun = earlier.parties().any(|party| party.released > 0);
        let mut fixed =
            (self.parties().zip(earlier.parties())).take(if is_begun { usize::MAX } else { 1 });
        fixed.all(|(now, then)| {
            now.commitments.starts_with(&then.commitments) && now.released >= then.released
        })
    }

    /// Checks every link against its commitment and every roll of a game against the links, and
    /// counts the rolls.
    ///
    /// # Errors
    ///
    /// The first that differs.
    pub fn verify(&self, game: &Game) -> Result<usize, Unfair> {
        let is_roll = |&ply: &usize| Kind::of(game.line()[ply].action()) == Kind::Roll;
        let plies: Vec<_> = (0..game.line().len()).filter(is_roll).collect();
        if plies.is_empty() {
            return Ok(0);
        }
        let links = self
            .parties()
            .map(Party::unwound)
            .collect::<Result<Vec<_>, _>>()?;
        let mut used = vec![0; 1 + game.position().seats()];
        for (number, &ply) in plies.iter().enumerate() {
            let position = game.position_at(ply);
            used[0] += 1;
            rollers(position)
                .into_iter()
                .for_each(|seat| used[1 + seat] += 1);
            let latest = |(party, &used): (usize, &usize)| links.get(party)?.get(used).copied();
            let latest: Option<Vec<_>> = used.iter().enumerate().map(latest).collect();
            let expected = latest.and_then(|it| roll(self.table, number, &it, position));
            if expected.as_ref() != Some(game.line()[ply].action()) {
                return Err(Unfair::Roll(number));
            }
        }
        Ok(plies.len())
    }
}
