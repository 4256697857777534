//! `nboard`: version 2 of the protocol of the NBoard analysis program.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use tabuleiro_engine::reversi::{Analysis, Player, Report};
use tabuleiro_engine::{EngineError, Ranked};
use tabuleiro_rules::disc::{Action, Bitboard};
use tabuleiro_rules::{Game, Rules, Setup, formats};

use crate::args::SearchArgs;
use crate::input::first_word;
use crate::{Output, Result, input};

/// A `ping` ends a search only after this long, so that a script which sends ahead gets answers.
const GRACE: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
enum NboardError {
    #[error("{0} takes a whole number from 1")]
    Number(&'static str),
    #[error("set game takes one game of classic Reversi in GGF")]
    Game,
    #[error("move takes a square or PA")]
    Move,
}

struct Session {
    player: Player,
    analysis: Analysis,
    game: Game,
    /// How many of the commands that have arrived and still wait should end a search.
    interruptions: Arc<AtomicUsize>,
}

fn interrupts(line: &str) -> bool {
    matches!(first_word(line).0, "ping" | "quit")
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(args: SearchArgs, out: &mut Output) -> Result {
    let mut session = Session {
        player: super::trained_player()?,
        analysis: Analysis::new(12),
        game: Game::new(Setup::default()),
        interruptions: Arc::default(),
    };
    (session.analysis.threads, session.analysis.time) = (args.threads(), args.time());

    let (sender, lines) = mpsc::sync_channel(1024);
    let interruptions = Arc::clone(&session.interruptions);
    std::thread::spawn(move || {
        input::lines().try_for_each(|line| {
            interruptions.fetch_add(line.as_deref().is_ok_and(interrupts).into(), Relaxed);
            sender.send(line)
        })
    });
    for line in lines {
        let done = match line.as_deref() {
            Ok(line) if first_word(line).0 == "quit" => break,
            Ok(line) => session.obey(line, out),
            Err(error) => Err(error.to_string().into()),
        };
        // The status line is the protocol's only place for an error.
        done.or_else(|error| out.line(format_args!("status {error}")))?;
    }
    Ok(())
}

impl Session {
    fn obey(&mut self, line: &str, out: &mut Output) -> Result {
        self.interruptions
            .fetch_sub(interrupts(line).into(), Relaxed);
        let number = |text: &str, command| {
            let number = text.parse::<u32>().ok().filter(|&number| number > 0);
            number.ok_or(NboardError::Number(command))
        };
        match first_word(line) {
            ("nboard", _) => out.line("set myname Tabuleiro")?,
            ("set", setting) => match first_word(setting) {
                ("depth", depth) => self.analysis.depth = number(depth, "set depth")?,
                ("game", ggf) => self.game = read_game(ggf)?,
                _ => {}
            },
            ("move", written) => {
                let token = written
                    .split(['/', ' '])
                    .next()
                    .filter(|token| (2..=4).contains(&token.len()));
                let mut game = self.game.clone();
                game.play_text(token.ok_or(NboardError::Move)?)?;
                self.game = game;
            }
            ("ping", id) => out.line(format_args!("pong {id}"))?,
            ("learn", _) => out.line("learned")?,
            ("go", _) => self.go(out)?,
            ("hint", moves) => {
                self.think_aloud(number(moves, "hint")? as usize, out)?;
                out.line("status")?;
            }
            ("analyze", _) => self.review(out)?,
            // The protocol asks for silence about commands that an engine does not know.
            _ => {}
        }
        Ok(())
    }

    fn board(&self, ply: usize) -> Result<Bitboard> {
        let position = self.game.position_at(ply).as_disc();
        Ok(position
            .and_then(|it| it.to_bitboard())
            .ok_or(NboardError::Game)?)
    }

    /// The last report of a search, whether it was finished or interrupted.
    fn search(
        &mut self,
        board: Bitboard,
        moves: usize,
        mut show: impl FnMut(&Report),
    ) -> Result<Report> {
        self.analysis.moves = moves;
        let mut last = None;
        let interrupted = |taken| taken >= GRACE && self.interruptions.load(Relaxed) > 0;
        let result = super::until(interrupted, |stop| {
            self.player.analyse(board, &self.analysis, stop, |report| {
                show(last.insert(report))
            })
        });
        match result {
            Err(EngineError::Stopped) => Ok(last.ok_or(EngineError::Stopped)?),
            result => Ok(result?),
        }
    }

    fn think_aloud(&mut self, moves: usize, out: &mut Output) -> Result<Report> {
        let (board, started) = (self.board(self.game.ply())?, Instant::now());
        let mut written = Ok(());
        let report = self.search(board, moves, |report| {
            for ranked in report.ranking.iter().rev() {
                written = out.line(search_line(ranked, report.depth));
            }
        })?;
        written?;
        out.line(format_args!(
            "nodestats {} {:.3}",
            report.nodes,
            started.elapsed().as_secs_f64()
        ))?;
        Ok(report)
    }

    fn go(&mut self, out: &mut Output) -> Result {
        if self.game.position().actor().is_none() {
            return out.line("=== PA");
        }
        let started = Instant::now();
        let best = &self.think_aloud(1, out)?.ranking[0];
        let seconds = started.elapsed().as_secs_f64();
        out.line(format_args!(
            "=== {}/{:.2}/{seconds:.3}",
            token(best.action),
            best.value
        ))
    }

    /// Values each position of the game for its mover, the last first.
    fn review(&mut self, out: &mut Output) -> Result {
        let started = Instant::now();
        for ply in (0..=self.game.ply()).rev() {
            let board = self.board(ply)?;
            let value = match board.moves() | board.pass().moves() {
                0 => board.final_margin() as f32,
                _ => self.search(board, 1, |_| {})?.ranking[0].value,
            };
            if started.elapsed() >= GRACE && self.interruptions.load(Relaxed) > 0 {
                break;
            }
            out.line(format_args!("analysis {ply} {value:.2}"))?;
        }
        out.line("status")
    }
}

fn read_game(ggf: &str) -> Result<Game> {
    let entry = formats::read(ggf.as_bytes())
        .into_iter()
        .next()
        .filter(|_| ggf.starts_with("(;"));
    Ok(entry.ok_or(NboardError::Game)??.game)
}

fn token(action: Action) -> String {
    action
        .target()
        .map_or("PA".into(), |square| square.to_string().to_uppercase())
}

fn search_line(ranked: &Ranked<Action>, depth: u32) -> String {
    let line: String = [&ranked.action]
        .into_iter()
        .chain(&ranked.line)
        .map(|&it| token(it))
        .collect();
    let depth = if ranked.exact {
        "100%".into()
    } else {
        depth.to_string()
    };
    format!("search {line} {:.2} 0 {depth}", ranked.value)
}
