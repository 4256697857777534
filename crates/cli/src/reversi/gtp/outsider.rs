//! Another program as a player in a match.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tabuleiro_engine::Search;
use tabuleiro_rules::{Action, Game, Rules, Side, disc};

use super::COLOURS;
use crate::Result;
use crate::matches::player::Player;

/// How long the program has to quit.
const LEAVING: Duration = Duration::from_secs(1);
/// A program that prints more than this without answering does not speak the protocol.
const MOST_LINES: usize = 10_000;
const LONGEST_LINE: u64 = 4096;

#[derive(Debug, thiserror::Error)]
enum OutsiderError {
    #[error("write a program and its arguments after gtp:, with any quotes closed")]
    NoCommand,
    #[error("cannot start {0}: {1}")]
    Start(String, io::Error),
    #[error("GTP has no way to set up a position: its games begin at the usual start")]
    CustomStart,
    #[error("{program} {fault} when it was sent {command:?}")]
    Answer {
        program: String,
        command: String,
        fault: Fault,
    },
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("ended")]
    Ended,
    #[error("gave no GTP answer")]
    Garbled,
    #[error("gave no GTP answer in {0:?} (--gtp-timeout allows more)")]
    Silent(Duration),
    #[error("refused with {0:?}")]
    Refused(String),
    #[error("answered {0:?}, which is not a move,")]
    NotAMove(String),
}

/// A running GTP engine. It is ended when this is dropped.
pub(crate) struct Outsider {
    program: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// How long it may take over any one command.
    patience: Duration,
    /// The moves of the game that it has on its board.
    told: Vec<Action>,
}

impl Outsider {
    /// Starts a command line, without a shell.
    pub(crate) fn start(command: &str, patience: Duration) -> Result<Outsider> {
        let words = words(command);
        let (program, args) = words.split_first().ok_or(OutsiderError::NoCommand)?;
        let mut child = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|cause| OutsiderError::Start(program.clone(), cause))?;
        let input = child.stdin.take().expect("the input is piped");
        let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
        // A thread reads, since a pipe has no timeout.
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                && sender
                    .send(String::from_utf8_lossy(&line).trim().to_owned())
                    .is_ok()
            {
                line.clear();
            }
        });
        let mut outsider = Outsider {
            program: program.clone(),
            child,
            input,
            lines,
            patience,
            told: Vec::new(),
        };
        outsider.order("boardsize 8")?;
        outsider.order("clear_board")?;
        Ok(outsider)
    }

    /// The first line of the answer. Whatever else the program prints is passed over.
    fn ask(&mut self, command: &str) -> std::result::Result<String, Fault> {
        self.input
            .write_all(format!("{command}\n").as_bytes())
            .map_err(|_| Fault::Ended)?;
        let deadline = Instant::now() + self.patience;
        for _ in 0..MOST_LINES {
            let line = match self
                .lines
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Ended),
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Silent(self.patience)),
            };
            match line.split_once(' ').unwrap_or((&line, "")) {
                ("=", answer) => return Ok(answer.trim().to_owned()),
                ("?", reason) => return Err(Fault::Refused(reason.to_owned())),
                _ => {}
            }
        }
        Err(Fault::Garbled)
    }

    fn blame(&self, command: &str, fault: Fault) -> OutsiderError {
        OutsiderError::Answer {
            program: self.program.clone(),
            command: command.to_owned(),
            fault,
        }
    }

    fn order(&mut self, command: &str) -> Result {
        match self.ask(command) {
            Ok(_) => Ok(()),
            // Some programs must be told of a pass; others make it themselves, and refuse it.
            Err(Fault::Refused(_)) if command.ends_with(" pass") => Ok(()),
            Err(fault) => Err(self.blame(command, fault).into()),
        }
    }

    /// Brings its board up to date. Colours alternate, since passes are among the moves.
    fn tell(&mut self, moves: &[Action]) -> Result {
        if !moves.starts_with(&self.told) {
            self.order("clear_board")?;
            self.told.clear();
        }
        for action in &moves[self.told.len()..] {
            self.order(&format!("play {} {action}", COLOURS[self.told.len() % 2]))?;
            self.told.push(*action);
        }
        Ok(())
    }
}

/// A command's words as a shell would split them, but with the backslashes of Windows paths kept.
fn words(command: &str) -> Vec<String> {
    // No argument can hold a NUL, so it stands in for a backslash that escapes nothing.
    let masked = command.char_indices().map(|(at, letter)| match letter {
        '\\' if cfg!(windows) || !command[at + 1..].starts_with([' ', '"', '\'']) => '\0',
        _ => letter,
    });
    let words = shlex::split(&masked.collect::<String>()).unwrap_or_default();
    words.iter().map(|word| word.replace('\0', "\\")).collect()
}

impl Player for Outsider {
    fn choose(&mut self, game: &Game, _search: &Search) -> Result<Action> {
        if game
            .setup()
            .as_disc()
            .is_none_or(|setup| setup.custom_start().is_some())
        {
            return Err(OutsiderError::CustomStart.into());
        }
        let pass = Action::from(disc::Action::Pass);
        if game.position().legal_actions().contains(&pass) {
            return Ok(pass);
        }
        let steps = &game.line()[..game.ply()];
        self.tell(&steps.iter().map(|step| *step.action()).collect::<Vec<_>>())?;
        let side = Side::BOTH[steps.len() % 2];
        let command = format!("genmove {}", COLOURS[side.index()]);
        let answer = self.ask(&command).and_then(|answer| match answer.parse() {
            Ok(action @ (disc::Action::Place { .. } | disc::Action::Pass)) => Ok(action),
            _ if answer.eq_ignore_ascii_case("resign") => Ok(disc::Action::Resign(side)),
            _ => Err(Fault::NotAMove(answer)),
        });
        let action = Action::from(answer.map_err(|fault| self.blame(&command, fault))?);
        self.told.push(action);
        Ok(action)
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        // Whatever fails here, the program is gone by the end.
        let _ = self.input.write_all(b"quit\n");
        let deadline = Instant::now() + LEAVING;
        while let Some(time) = deadline.checked_duration_since(Instant::now())
            && self.lines.recv_timeout(time).is_ok()
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_command_keeps_the_backslashes_of_its_paths() {
    assert_eq!(
        words(r#"C:\engines\edax.exe "C:\My Books\new.dat" '\\host\a b' \\host\c"#),
        [
            r"C:\engines\edax.exe",
            r"C:\My Books\new.dat",
            r"\\host\a b",
            r"\\host\c"
        ]
    );
    #[cfg(not(windows))]
    assert_eq!(words(r#"my\ engine \"a\'"#), ["my engine", "\"a'"]);
}
