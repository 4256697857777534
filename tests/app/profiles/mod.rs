//! Profiles: earning, keeping and moving them.

mod earning;
mod keeping;

use tabuleiro_engine::Level;

use super::driver::{Driver, new_session};
use crate::features::profiles::Profile;
use crate::features::profiles::medals::MEDALS;
use crate::features::profiles::roster::Roster;
use crate::play::Move;
use crate::play::{Order, Orders, Player};

/// The shortest game of Reversi: Black wins 13 to 0.
const WIN: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

impl Driver {
    /// Plays both sides' moves, each before the computer can.
    pub(crate) fn feed(&mut self, tokens: &str) {
        for token in tokens.split_whitespace() {
            let action = self.session().position().parse_action(token).unwrap();
            let (revision, ply) = (self.session().revision(), self.session().game().ply());
            self.resource_mut::<Orders>()
                .give(Order::Play(Move::Script(action), revision));
            self.frames(1);
            assert_eq!(self.session().game().ply(), ply + 1, "{token}");
        }
        self.frames(1);
    }

    pub(crate) fn challenge(&mut self, game: &str, level: Level, tokens: &str) {
        let players = vec![Player::Person, Player::Computer(level.into())];
        let session = new_session(game.parse().unwrap(), players);
        self.resource_mut::<Orders>().start(session);
        self.frames(1);
        self.feed(tokens);
    }

    #[track_caller]
    fn profile(&self, name: &str) -> &Profile {
        self.resource::<Roster>().named(name).unwrap()
    }

    pub(crate) fn profile_names(&self) -> Vec<&str> {
        let profiles = self.resource::<Roster>().profiles.iter();
        profiles.map(|profile| profile.name.as_str()).collect()
    }

    fn medals_won(&self, name: &str) -> Vec<&str> {
        let won = MEDALS
            .iter()
            .filter(|medal| medal.is_won_by(self.profile(name)));
        won.map(|medal| medal.name.trim_start_matches("medal-"))
            .collect()
    }
}
