//! What backgammon tells the features.

use tabuleiro_referee::Kind;
use tabuleiro_rules::Illegal;
use tabuleiro_rules::backgammon::Action::{Double, Play, Roll, Take};
use tabuleiro_rules::backgammon::{BAR, GameEnd, OFF, Phase as Moment, Position, Step, Win};
use tabuleiro_rules::{Action, Side};

use super::panel::{label, written};
use crate::base::{Phrase, Words, phrase, t};
use crate::games::Feat;
use crate::games::answers::{Ended, Family};
use crate::play::{Session, Spot};

impl Family for Position {
    fn action_name(&self, action: Action) -> Option<Phrase> {
        Some(match (*action.as_backgammon()?, Kind::of(&action)) {
            (Play(play), Kind::Move) => {
                phrase!("verbatim", text = self.notation(&play).unwrap_or_default())
            }
            (Roll, _) => phrase!("coach-no-double"),
            (action, Kind::Move | Kind::Pass) => phrase!(label(action)),
            _ => return None,
        })
    }

    fn instruction(&self, action: Action, words: &Words) -> Option<String> {
        let step = |step: &Step| match (step.from, step.to) {
            (BAR, to) => t!(words, "learn-step-bar", to = to),
            (from, OFF) => t!(words, "learn-step-off", from = from),
            (from, to) => t!(words, "learn-step", from = from, to = to),
        };
        Some(match action.as_backgammon()? {
            Play(play) => {
                let steps: Vec<_> = play.steps().iter().map(step).collect();
                t!(words, "learn-show-steps", steps = steps.join("; "))
            }
            Double => t!(words, "learn-show-double"),
            Take => t!(words, "learn-show-take"),
            _ => t!(words, "learn-show-drop"),
        })
    }

    fn read_move(&self, text: &str) -> Option<Result<Action, Illegal>> {
        text.contains('/')
            .then(|| Ok(Play(self.parse_play(text)?).into()))
    }

    fn spots(&self, action: Action) -> Vec<Spot> {
        let Some(Play(play)) = action.as_backgammon() else {
            return Vec::new();
        };
        let is_used = |&place: &u8| {
            play.steps()
                .iter()
                .any(|it| [it.from, it.to].contains(&place))
        };
        let places = (OFF..=BAR).filter(is_used);
        places.map(|it| Spot::Point(self.turn(), it)).collect()
    }

    fn ended(&self, own: Side) -> Option<Ended> {
        let over = matches!(self.phase(), Moment::BetweenGames | Moment::Over);
        let game = self.last_game().filter(|_| over)?;
        let won_match = (self.setup().match_length()).filter(|_| self.away(own) == Some(0));
        Some(Ended {
            number: self.game_number(),
            winner: Some(game.winner),
            given_up: game.end != GameEnd::BorneOff,
            feats: vec![
                (Feat::Gammon, u32::from(game.win != Win::Single)),
                (Feat::Cube, u32::from(self.cube().owner.is_some())),
                (Feat::Match, won_match.map_or(0, u32::from)),
            ],
        })
    }

    fn has_usual_terms(&self, session: &Session) -> bool {
        self.setup().start_id().is_none() && !session.has_real_dice()
    }

    fn id(&self) -> Option<String> {
        Some(self.gnu_id())
    }

    fn roll(&self) -> Option<String> {
        self.dice().map(written)
    }

    fn question(&self, words: &Words) -> Option<Vec<String>> {
        let question = match self.phase() {
            Moment::BeforeRoll => t!(words, "puzzles-ask-double"),
            Moment::Doubled => t!(words, "puzzles-ask-take"),
            _ => t!(words, "puzzles-ask-move"),
        };
        let length = self.setup().match_length();
        let terms = length.map(|points| t!(words, "backgammon-match-to", points = points) + ".");
        Some(terms.into_iter().chain([question]).collect())
    }

    fn has_cube(&self) -> Option<bool> {
        Some(self.setup().has_cube())
    }
}
