//! The result of a match, for its first player.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use tabuleiro_engine::backgammon::Estimate;
use tabuleiro_rules::{Outcome, Side};

use crate::output::rounded;

/// The games so far.
#[derive(Default)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    points: [u64; 2],
    /// The first player's lead in points, game by game.
    margins: Vec<f64>,
}

/// How long one player thought.
#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    total: Duration,
    longest: Duration,
    moves: u32,
}

#[derive(Serialize)]
pub(super) struct Summary {
    wins: u32,
    draws: u32,
    losses: u32,
    score: f64,
    points: [u64; 2],
    points_per_game: f64,
    interval: Option<f64>,
    players: [String; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    times: Option<[Times; 2]>,
}

#[derive(Serialize)]
struct Times {
    mean_ms: f64,
    longest_ms: f64,
}

impl Clock {
    pub(super) fn add(&mut self, thought: Duration) {
        self.total += thought;
        self.longest = self.longest.max(thought);
        self.moves += 1;
    }

    fn times(self) -> Times {
        let ms = |time: Duration| rounded(time.as_secs_f64() * 1e3);
        Times {
            mean_ms: ms(self.total / self.moves.max(1)),
            longest_ms: ms(self.longest),
        }
    }
}

impl Tally {
    /// Counts a game in which the first player had `side`.
    pub(super) fn add(&mut self, outcome: &Outcome, side: Side) {
        match outcome.winner {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        let [own, other] = [side, side.other()].map(|side| outcome.score[side.index()]);
        self.points[0] += u64::from(own);
        self.points[1] += u64::from(other);
        self.margins.push(f64::from(own) - f64::from(other));
    }

    pub(super) fn summary(&self, players: [String; 2], clocks: Option<[Clock; 2]>) -> Summary {
        let games = self.margins.len() as f64;
        Summary {
            wins: self.wins,
            draws: self.draws,
            losses: self.losses,
            score: rounded((f64::from(self.wins) + f64::from(self.draws) / 2.0) / games),
            points: self.points,
            points_per_game: rounded(mean(&self.margins)),
            interval: self.interval().map(rounded),
            players,
            times: clocks.map(|clocks| clocks.map(Clock::times)),
        }
    }

    /// Half the width of the 95% interval. The two games of a pair share their luck, so a pair is one sample.
    fn interval(&self) -> Option<f64> {
        let mut pairs = Estimate::default();
        self.margins
            .chunks_exact(2)
            .for_each(|pair| pairs.add(mean(pair)));
        (pairs.count() > 1).then(|| pairs.margin())
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary {
            wins,
            draws,
            losses,
            players: [first, second],
            points: [own, other],
            ..
        } = self;
        let percent = self.score * 100.0;
        writeln!(
            f,
            "{first} against {second}: {wins} won, {draws} drawn, {losses} lost ({percent:.1}%)"
        )?;
        write!(
            f,
            "points {own} to {other}, {:+.3} a game",
            self.points_per_game
        )?;
        if let Some(interval) = self.interval {
            write!(f, " ± {interval:.3}")?;
        }
        for (
            player,
            Times {
                mean_ms,
                longest_ms,
            },
        ) in self.players.iter().zip(self.times.iter().flatten())
        {
            write!(
                f,
                "\n{player}: {mean_ms:.1} ms a move, {longest_ms:.1} ms at most"
            )?;
        }
        Ok(())
    }
}
