//! Where a game's rolls come from. A roll depends on a seed and on how many came before it, and on
//! nothing else, so taking a move back brings the same one again.

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use tabuleiro_rules::backgammon::{self, FairDice};
use tabuleiro_rules::disc::{self, Colour, DieFace};
use tabuleiro_rules::{Action, Position, Step};

use crate::{Due, Kind, Referee};

/// What the colour die's faces from 1 to 6 show. The two kings are opposite each other.
pub const DIE_FACES: [DieFace; 6] = [
    DieFace::King,
    DieFace::Colour(Colour::Red),
    DieFace::Colour(Colour::Green),
    DieFace::Colour(Colour::Blue),
    DieFace::Colour(Colour::Yellow),
    DieFace::King,
];

/// Who rolls backgammon's dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The referee, from a secret seed.
    #[default]
    Seed,
    /// The same, but the first roll waits while a player adds a phrase.
    Phrase,
    /// The players, who submit what their own dice show.
    Real,
}

/// What is kept with a game of backgammon about its dice, beside its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DiceNote {
    /// Who rolls.
    pub source: Source,
    /// Whether a move was taken back after a later roll, or the seed, could be seen.
    pub assisted: bool,
    /// The dice for going on from a game that came with rolls but without their seed. They stay
    /// out of the record, whose earlier rolls do not follow from them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequel: Option<FairDice>,
}

fn rolls(steps: &[Step]) -> impl Iterator<Item = Action> {
    let actions = steps.iter().map(|step| *step.action());
    actions.filter(|action| Kind::of(action) == Kind::Roll)
}

impl Referee {
    /// Whether nothing has been rolled on the current line, before the cursor or after it.
    pub fn is_unrolled(&self) -> bool {
        rolls(self.game().line()).next().is_none()
    }

    /// Whether the first roll waits for a player, who wants to add a phrase.
    pub fn awaits_phrase(&self) -> bool {
        self.papers.dice.source == Source::Phrase && self.is_unrolled()
    }

    /// Whether the players submit the rolls.
    pub fn has_real_dice(&self) -> bool {
        self.papers.dice.source == Source::Real
    }

    /// Says who rolls. After the first roll that can no longer change.
    pub fn roll_by(&mut self, source: Source) {
        if self.is_unrolled() && self.is_backgammon() {
            self.papers.dice.source = source;
            self.papers.record.dice.take_if(|_| source == Source::Real);
        }
    }

    /// Mixes a phrase into the rolls, while the first one waits for that.
    pub fn add_phrase(&mut self, phrase: String) {
        if self.awaits_phrase() {
            let dice = &mut self.papers.record.dice;
            *dice = dice.take().map(|dice| dice.with_phrase(phrase));
        }
    }

    /// Whether a roll is due that nothing foretells, as in a game from a link or a file.
    pub fn needs_secret(&self) -> bool {
        self.due() == Due::Roll && !self.has_real_dice() && self.next_roll().is_none()
    }

    /// Gives backgammon's dice the secret from which the rolls to come follow.
    pub fn give_secret(&mut self, secret: [u8; 32]) {
        let dice = self.is_backgammon().then(|| FairDice::new(secret));
        if self.is_unrolled() {
            self.papers.record.dice = dice;
        } else {
            self.papers.dice.sequel = dice;
        }
    }

    fn is_backgammon(&self) -> bool {
        self.game().setup().as_backgammon().is_some()
    }

    /// The roll that is due at the cursor. A game from elsewhere keeps those that it came with.
    pub(crate) fn next_roll(&self) -> Option<Action> {
        let (game, papers) = (self.game(), &self.papers);
        let number = rolls(&game.line()[..game.ply()]).count();
        match game.position() {
            Position::Disc(_) => {
                let mut known = game.continuations().copied();
                let mut rng =
                    ChaCha12Rng::seed_from_u64(u64::from(papers.seed) << 32 | number as u64);
                let drawn = DIE_FACES[rng.random_range(0..DIE_FACES.len() as u32) as usize];
                (known.find(|action| Kind::of(action) == Kind::Roll))
                    .or(Some(disc::Action::Die(drawn).into()))
            }
            Position::Backgammon(_) => rolls(game.line()).nth(number).or_else(|| {
                let mut seeded = papers.record.dice.iter().chain(&papers.dice.sequel);
                let dice = seeded.find_map(|dice| dice.roll(number as u64))?;
                Some(backgammon::Action::Dice(dice).into())
            }),
        }
    }

    /// Whether backgammon's players know a roll that is yet to come. The very next one does not
    /// count, since going back just to enter real dice again gives nothing away.
    pub(crate) fn is_foreseen(&self) -> bool {
        let game = self.game();
        let later = game.line().get(game.ply() + 1..);
        let seed_seen = self.is_finished() && self.papers.record.dice.is_some();
        self.is_backgammon() && later.is_some_and(|it| seed_seen || rolls(it).next().is_some())
    }
}
