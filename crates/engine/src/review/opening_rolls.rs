//! Puzzles from the start of a game of backgammon: the 15 opening rolls, and the 21 replies to each.

use tabuleiro_rules::Game;
use tabuleiro_rules::backgammon::{Action, Dice, Setup};

use super::Puzzle;
use crate::{Engine, EngineError, Stop};

/// Plays that are closer than this to the best are a matter of taste.
const TOLERANCE: f32 = 0.02;

/// Going by this, which divides neither 15 nor 21, comes to every roll once, and in no telling order.
const STRIDE: usize = 172;

impl Engine {
    /// The play of an opening roll, or of the `reply` to its best play. Any 15 numbers in a row give
    /// every opening roll, and any 315 every reply. It needs backgammon's weights.
    ///
    /// # Errors
    ///
    /// Weights are missing, or the search was stopped.
    pub fn opening_puzzle(
        &mut self,
        number: u32,
        reply: bool,
        stop: &Stop,
    ) -> Result<Puzzle, EngineError> {
        let rolls: Vec<_> = Dice::distinct().map(|(dice, _)| dice).collect();
        let openings: Vec<_> = rolls.iter().filter(|it| !it.is_double()).collect();
        let index = number as usize % (rolls.len() * openings.len()) * STRIDE;
        let mut faces = openings[index % openings.len()].faces();
        // The higher die starts, and the one who is asked always has the first seat.
        faces.rotate_left(reply.into());
        let mut game = Game::new(Setup::default().into());
        let search = super::search(game.setup());
        let mut play = |actions: &[Action]| {
            actions.iter().for_each(|&it| _ = game.play(it.into()));
            self.rank(game.position(), &search, stop)
        };
        let mut ranking = play(Dice::new(faces[0], faces[1]).map(Action::Dice).as_slice())?;
        if let Some(&best) = ranking[0].action.as_backgammon().filter(|_| reply) {
            let dice = rolls[index / openings.len() % rolls.len()];
            ranking = play(&[best, Action::Roll, Action::Dice(dice)])?;
        }
        let sound = ranking
            .iter()
            .filter(|it| it.value > ranking[0].value - TOLERANCE);
        let solutions: Vec<_> = sound.map(|it| it.action.to_string()).collect();
        Ok(Puzzle {
            record: game.into(),
            line: solutions[..1].into(),
            solutions,
            value: ranking[0].value,
            exact: false,
        })
    }
}
