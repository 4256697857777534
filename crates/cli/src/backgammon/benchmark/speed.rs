//! Static evaluations a second, beside GNU Backgammon's own calibration.

use std::fmt;
use std::hint::black_box;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use serde::Serialize;
use tabuleiro_engine::backgammon::Player;
use tabuleiro_engine::{Level, Search};
use tabuleiro_rules::backgammon::{Phase, Position, Setup};
use tabuleiro_rules::{Actor, Rules};

use super::first_ranked;
use super::gnubg::Gnubg;
use crate::Result;

const POSITIONS: usize = 2000;
const PASSES: usize = 100;

#[derive(Serialize)]
pub(super) struct Speed {
    evaluations_a_second: u64,
    gnubg_evaluations_a_second: u64,
}

/// Positions from self-play in which the sides are in contact, the slowest kind to evaluate.
fn contact_positions(player: &mut Player) -> Result<Vec<Position>> {
    let start = Position::new(&Setup::default().with_cube(false));
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let (mut positions, mut position) = (Vec::new(), start.clone());
    while positions.len() < POSITIONS {
        let action = match position.actor() {
            Some(Actor::Chance) => *position.legal_actions().choose(&mut rng).ok_or("no dice")?,
            _ => first_ranked(player, &position, &Search::new(Level::Easy, 0))?,
        };
        position.apply(&action)?;
        if position.board().is_race() {
            position = start.clone();
        } else if position.phase() == Phase::BeforeRoll {
            positions.push(position.clone());
        }
    }
    Ok(positions)
}

pub(super) fn measure(player: &mut Player, mut gnubg: Gnubg) -> Result<Speed> {
    let positions = contact_positions(player)?;
    let start = Instant::now();
    for position in positions.iter().cycle().take(POSITIONS * PASSES) {
        black_box(player.chances(position.board(), position.turn())?);
    }
    let ours = (POSITIONS * PASSES) as f64 / start.elapsed().as_secs_f64();
    let answer = gnubg.ask("calibrate 100")?.join(" ");
    let figure = answer
        .split_once("Calibration result: ")
        .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    Ok(Speed {
        evaluations_a_second: ours as u64,
        gnubg_evaluations_a_second: figure.ok_or(format!("GNU Backgammon answered: {answer}"))?,
    })
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ours, theirs) = (self.evaluations_a_second, self.gnubg_evaluations_a_second);
        write!(
            f,
            "{ours} static evaluations a second; GNU Backgammon: {theirs}"
        )
    }
}
