//! A stored game's review, in a file beside it.

use serde::{Deserialize, Serialize};
use tabuleiro_engine::review::Decision;
use tabuleiro_rules::{Game, Setup, Side};

use crate::base::{Stored, Vault};
use crate::play::{Session, Signature};

#[derive(Serialize, Deserialize)]
pub(crate) struct KeptReview {
    #[serde(flatten)]
    pub of: Subject,
    pub game: Setup,
    /// The line that was judged. The game may have gone on since, or gone another way.
    moves: Vec<String>,
    pub decisions: Vec<Decision>,
}

/// Whose game it was, and when.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Subject {
    pub id: u64,
    pub started: u64,
    pub side: Option<Side>,
    pub profile: Option<String>,
}

impl Stored for KeptReview {
    const FORMAT: &'static str = "tabuleiro-review";
}

impl From<&Session> for Subject {
    fn from(stored: &Session) -> Subject {
        let profile = stored.notes.get::<Signature>().map(|it| it.profile.clone());
        Subject {
            id: stored.id,
            started: stored.started,
            side: stored.my_side(),
            profile,
        }
    }
}

impl Subject {
    /// The side that a profile played. A game with no profile's mark is anyone's.
    pub(crate) fn side_of(&self, profile: &str) -> Option<Side> {
        self.side
            .filter(|_| self.profile.as_ref().is_none_or(|it| it == profile))
    }
}

impl KeptReview {
    pub(crate) const FOLDER: &str = "reviews";

    pub(crate) fn key(id: u64) -> String {
        format!("{}/{id}.json", Self::FOLDER)
    }

    pub(super) fn save(vault: &mut Vault, of: Subject, game: &Game, decisions: Vec<Decision>) {
        let (key, moves) = (
            Self::key(of.id),
            game.line()
                .iter()
                .map(|it| it.action().to_string())
                .collect(),
        );
        vault.load::<KeptReview>(&key);
        vault.save(
            &key,
            &KeptReview {
                of,
                game: game.setup().clone(),
                moves,
                decisions,
            },
        );
    }

    pub(crate) fn remove(vault: &mut Vault, id: u64) {
        if vault.load::<KeptReview>(&Self::key(id)).is_some() {
            vault.remove(&Self::key(id));
        }
    }

    /// For how many plies it is about this game, with the verdicts on those.
    pub(super) fn for_game(mut self, game: &Game) -> (usize, Vec<Decision>) {
        let pairs = self
            .moves
            .iter()
            .zip(game.line())
            .filter(|_| self.game == *game.setup());
        let plies = pairs
            .take_while(|(token, step)| **token == step.action().to_string())
            .count();
        self.decisions.retain(|it| it.ply < plies);
        (plies, self.decisions)
    }

    pub(crate) fn played(&self) -> Game {
        let mut game = Game::new(self.game.clone());
        let _ = game.play_tokens(&self.moves);
        game
    }
}
