//! Money games against GNU Backgammon, which rolls the dice and keeps the board.
//!
//! Each program checks the other: it refuses a play of ours that it holds illegal, and our rules
//! replay each of its plays and work out each result.

use std::fmt;

use clap::{Args, value_parser};
use serde::Serialize;
use tabuleiro_engine::backgammon::{Estimate, Player};
use tabuleiro_engine::{Level, Search};
use tabuleiro_rules::backgammon::{Action, Board, IdError, Phase, Position, Setup};
use tabuleiro_rules::{Actor, Rules, Side};

use super::first_ranked;
use super::gnubg::{Gnubg, GnubgArgs};
use crate::Result;
use crate::output::{progress, rounded};

const SETTINGS: &str = "set player 1 gnubg
set player 1 chequer evaluation plies 0
set player 1 cube evaluation plies 0
new session";

#[derive(Args)]
pub(super) struct GamesArgs {
    /// How many games to play.
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The seed of GNU Backgammon's dice.
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    gnubg: GnubgArgs,
}

/// The intervals are half-widths at 95%.
#[derive(Serialize)]
pub(super) struct Tally {
    games: u32,
    wins: u32,
    plays_checked: u64,
    points_per_game: f64,
    interval: f64,
    /// With each roll's luck taken off, which leaves the expectation as it is.
    luck_adjusted: f64,
    luck_adjusted_interval: f64,
}

impl GamesArgs {
    pub(super) fn play(&self, player: &mut Player) -> Result<Tally> {
        let mut gnubg = self.gnubg.start()?;
        gnubg.ask(SETTINGS)?;
        let [mut points, mut adjusted] = [Estimate::default(); 2];
        let (mut wins, mut plays_checked) = (0, 0);
        let bar = progress(self.games.into());
        // A new session has begun a game with dice of its own.
        let mut opening = format!("set seed {}\nnew game", self.seed);
        for number in bar.wrap_iter(1..=self.games) {
            let mut game = Game::new(player);
            let won = game.play(&mut gnubg, &opening).map_err(|error| {
                format!("game {number}, at {}: {error}", game.position.gnu_id())
            })?;
            points.add(won);
            adjusted.add(won - game.luck);
            wins += u32::from(won > 0.0);
            plays_checked += game.plays_checked;
            opening = "new game".into();
        }
        bar.finish_and_clear();
        Ok(Tally {
            games: self.games,
            wins,
            plays_checked,
            points_per_game: rounded(points.mean()),
            interval: rounded(points.margin()),
            luck_adjusted: rounded(adjusted.mean()),
            luck_adjusted_interval: rounded(adjusted.margin()),
        })
    }
}

/// One game, as far as GNU Backgammon has told of it. We are the first side.
struct Game<'a> {
    player: &'a mut Player,
    position: Position,
    /// Whether a play has been made that the next board must show.
    unconfirmed: bool,
    /// The last position whose luck was counted.
    rolled: Option<Position>,
    luck: f64,
    plays_checked: u64,
}

fn signed(side: Side, points: f64) -> f64 {
    if side == Side::First { points } else { -points }
}

impl Game<'_> {
    fn new(player: &mut Player) -> Game<'_> {
        Game {
            player,
            position: Position::new(&Setup::default()),
            unconfirmed: false,
            rolled: None,
            luck: 0.0,
            plays_checked: 0,
        }
    }

    /// Our points.
    fn play(&mut self, gnubg: &mut Gnubg, opening: &str) -> Result<f64> {
        let mut command = opening.to_owned();
        loop {
            let mut board_id = "";
            let answer = gnubg.ask(&command)?;
            for line in &answer {
                if let Some((_, id)) = line.split_once("Position ID: ") {
                    board_id = id;
                } else if let Some(id) = line.strip_prefix("Match ID   : ") {
                    self.see(&format!("{board_id}:{id}"))?;
                } else if let Some(points) = self.hear(line)? {
                    return Ok(points);
                }
            }
            if board_id.is_empty() || self.position.actor() != Some(Actor::Seat(Side::First.seat()))
            {
                return Err(format!("it answered `{command}` with `{}`", answer.join(" ")).into());
            }
            command = self.decide()?;
        }
    }

    fn decide(&mut self) -> Result<String> {
        let action = first_ranked(self.player, &self.position, &Search::new(Level::Easy, 0))?;
        let command = match action {
            // It rolls even for a side that is closed out.
            _ if self.position.phase() == Phase::BeforeRoll && action != Action::Double => {
                return Ok("roll".into());
            }
            Action::Play(_) => action.to_string().replace(',', " "),
            Action::Refuse => "decline".into(),
            _ => action.to_string(),
        };
        self.apply(action)?;
        Ok(command)
    }

    fn apply(&mut self, action: Action) -> Result {
        self.position.apply(&action)?;
        self.unconfirmed = true;
        self.plays_checked += u64::from(matches!(action, Action::Play(_)));
        Ok(())
    }

    fn see(&mut self, id: &str) -> Result {
        let shown = match Position::from_id(id) {
            Err(IdError::GameOver) => return Ok(()),
            shown => shown?,
        };
        if std::mem::take(&mut self.unconfirmed) && shown.board() != self.position.board() {
            return Err(format!("it shows {id}").into());
        }
        // The opening roll cannot be a double, so its luck is left in.
        let rolled = matches!(shown.phase(), Phase::Moving(_)) && *shown.board() != Board::START;
        if rolled && self.rolled.as_ref() != Some(&shown) {
            let luck = f64::from(self.player.luck(&shown)?) * f64::from(shown.cube().value);
            self.luck += signed(shown.turn(), luck);
        }
        self.rolled = rolled.then(|| shown.clone());
        self.position = shown;
        Ok(())
    }

    /// Follows one line of its commentary. The last one gives our points.
    fn hear(&mut self, line: &str) -> Result<Option<f64>> {
        let (who, what) = line
            .trim_end_matches('.')
            .split_once(' ')
            .unwrap_or_default();
        let side = match who {
            "tabuleiro" => Side::First,
            "gnubg" => Side::Second,
            _ => return Ok(None),
        };
        match what.split_once(' ').unwrap_or_default() {
            ("cannot", "move") => self.apply(Action::pass())?,
            ("moves", play) if side == Side::Second => {
                self.apply(Action::Play(self.position.parse_play(play)?))?
            }
            ("refuses", _) if self.position.phase() == Phase::Doubled => {
                self.apply(Action::Drop)?
            }
            ("wins", result) => {
                let points = result.split(' ').find_map(|word| word.parse::<u32>().ok());
                let ours = self
                    .position
                    .last_game()
                    .filter(|game| game.winner == side && Some(game.points) == points);
                let points = ours
                    .ok_or(format!("our rules do not give `{line}`"))?
                    .points;
                return Ok(Some(signed(side, points.into())));
            }
            _ => {}
        }
        Ok(None)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "won {} of {} games, and agreed on {} plays\n{:+.3} ± {:.3} points a game; without the luck {:+.3} ± {:.3}",
            self.wins,
            self.games,
            self.plays_checked,
            self.points_per_game,
            self.interval,
            self.luck_adjusted,
            self.luck_adjusted_interval
        )
    }
}
