//! `nboard`: version 2 of the protocol of the NBoard analysis program.

mod clocks;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use tabuleiro_engine::reversi::{Analysis, Player, Report};
use tabuleiro_engine::{EngineError, Ranked};
use tabuleiro_rules::disc::{Action, Obf};
use tabuleiro_rules::{Game, Rules, Setup, Side, formats};

use self::clocks::Clocks;
use crate::args::SearchArgs;
use crate::input::first_word;
use crate::{Output, Result, input};

/// A search is interrupted only after this long, so that a script which sends ahead gets answers.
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
    clocks: Clocks,
    unread: Arc<Unread>,
}

/// What has happened to the input since the command that is being obeyed.
#[derive(Default)]
struct Unread {
    /// How many of the commands that wait should end a search.
    interruptions: AtomicUsize,
    ended: AtomicBool,
}

impl Unread {
    fn interrupts(&self) -> bool {
        self.interruptions.load(Relaxed) > 0
    }
}

fn interrupts(line: &str) -> bool {
    matches!(first_word(line).0, "ping" | "quit")
}

/// Answers commands until `quit` or the end of the input.
pub(super) fn serve(args: SearchArgs, out: &mut Output) -> Result {
    let mut session = Session {
        player: super::trained_player()?,
        analysis: Analysis::new(12),
        game: Game::new(Setup::default()),
        clocks: Clocks::default(),
        unread: Arc::default(),
    };
    (session.analysis.threads, session.analysis.time) = (args.threads(), args.time());

    let (sender, lines) = mpsc::sync_channel(1024);
    let unread = Arc::clone(&session.unread);
    std::thread::spawn(move || {
        let _ = input::lines().try_for_each(|line| {
            let interrupting = line.as_deref().is_ok_and(interrupts);
            unread.interruptions.fetch_add(interrupting.into(), Relaxed);
            sender.send(line)
        });
        unread.ended.store(true, Relaxed);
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
        self.unread
            .interruptions
            .fetch_sub(interrupts(line).into(), Relaxed);
        let number = |text: &str, command| {
            let number = text.parse::<u32>().ok().filter(|&number| number > 0);
            number.ok_or(NboardError::Number(command))
        };
        match first_word(line) {
            ("nboard", _) => out.line("set myname Tabuleiro")?,
            ("set", setting) => match first_word(setting) {
                ("depth", depth) => self.analysis.depth = number(depth, "set depth")?,
                ("game", ggf) => (self.game, self.clocks) = (read_game(ggf)?, Clocks::of(ggf)),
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
                // A pass that was left out comes before the move, so this is the side that moved.
                let side = self.position(self.game.ply().saturating_sub(1))?.to_move();
                self.clocks.charge(side, written);
            }
            ("ping", id) => out.line(format_args!("pong {id}"))?,
            ("learn", _) => out.line("learned")?,
            ("go", _) => self.go(out)?,
            ("hint", moves) => {
                let mut analysis = self.analysis.clone();
                analysis.moves = number(moves, "hint")? as usize;
                self.think_aloud(&analysis, out)?;
                out.line("status")?;
            }
            ("analyze", _) => self.review(out)?,
            // The protocol asks for silence about commands that an engine does not know.
            _ => {}
        }
        Ok(())
    }

    fn position(&self, ply: usize) -> Result<Obf> {
        let position = self.game.position_at(ply).as_disc();
        Ok(position
            .and_then(|it| it.to_obf())
            .ok_or(NboardError::Game)?)
    }

    /// The last report of a search of the position at a ply, and whether the search was finished.
    fn search(
        &mut self,
        ply: usize,
        analysis: &Analysis,
        mut show: impl FnMut(&Report),
    ) -> Result<(Report, bool)> {
        let (board, unread, mut last) = (self.position(ply)?.bitboard(), &self.unread, None);
        let enough = |taken| taken >= GRACE && (unread.interrupts() || unread.ended.load(Relaxed));
        let result = super::until(enough, |stop| {
            self.player
                .analyse(board, analysis, stop, |report| show(last.insert(report)))
        });
        match result {
            Err(EngineError::Stopped) => Ok((last.ok_or(EngineError::Stopped)?, false)),
            result => Ok((result?, true)),
        }
    }

    fn think_aloud(&mut self, analysis: &Analysis, out: &mut Output) -> Result<Report> {
        let started = Instant::now();
        let mut written = Ok(());
        let (report, _) = self.search(self.game.ply(), analysis, |report| {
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
        let (position, mut analysis) = (self.position(self.game.ply())?, self.analysis.clone());
        let empties = position.bitboard().empty().count_ones();
        let allowance = self.clocks.allowance(position.to_move(), empties);
        analysis.time = analysis.time.into_iter().chain(allowance).min();
        let best = &self.think_aloud(&analysis, out)?.ranking[0];
        let seconds = started.elapsed().as_secs_f64();
        out.line(format_args!(
            "=== {}/{:.2}/{seconds:.3}",
            token(best.action),
            best.value
        ))
    }

    /// Values each position of the game, the last first. NBoard plots these from Black's side.
    fn review(&mut self, out: &mut Output) -> Result {
        let (started, analysis) = (Instant::now(), self.analysis.clone());
        for ply in (0..=self.game.ply()).rev() {
            let position = self.position(ply)?;
            let board = position.bitboard();
            let value = match board.moves() | board.pass().moves() {
                0 => board.final_margin() as f32,
                _ => match self.search(ply, &analysis, |_| {})? {
                    (report, true) => report.ranking[0].value,
                    (_, false) => break,
                },
            };
            if started.elapsed() >= GRACE && self.unread.interrupts() {
                break;
            }
            let for_black = match position.to_move() {
                Side::First => value,
                // Negating would print a draw as -0.00.
                Side::Second => 0.0 - value,
            };
            out.line(format_args!("analysis {ply} {for_black:.2}"))?;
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
