//! Talks to GNU Backgammon's text interface over pipes.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use clap::Args;

use crate::Result;

/// We are its player 0, and so the first side of its IDs.
const SETTINGS: &str = "set threads 1
set confirm new off
set player 0 name tabuleiro
set player 1 name gnubg
set player 0 human
set player 1 human
set automatic game off
set automatic roll off
set automatic move off
set automatic bearoff off
set jacoby off
set beavers 0";

#[derive(Args)]
pub(super) struct GnubgArgs {
    /// GNU Backgammon's program. Debian puts it in /usr/games.
    #[arg(long, value_name = "PROGRAM", default_value = "gnubg")]
    gnubg: PathBuf,
}

pub(super) struct Gnubg {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl GnubgArgs {
    pub(super) fn start(&self) -> Result<Gnubg> {
        let mut child = Command::new(&self.gnubg)
            .args(["--tty", "--quiet", "--no-rc"])
            .env("LC_ALL", "C")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| {
                let program = self.gnubg.display();
                format!("cannot start {program}: {error}; install GNU Backgammon, or name it with --gnubg")
            })?;
        let (input, output) =
            (child.stdin.take().zip(child.stdout.take())).ok_or("no pipes to gnubg")?;
        let output = BufReader::new(output);
        let mut gnubg = Gnubg {
            child,
            input,
            output,
        };
        gnubg.ask(SETTINGS)?;
        Ok(gnubg)
    }
}

impl Gnubg {
    /// The lines that it prints in answer to some commands.
    pub(super) fn ask(&mut self, commands: &str) -> Result<Vec<String>> {
        const ENDED: &str = "GNU Backgammon ended before it had answered";
        // It prints no prompt into a pipe, so the answer to an idle question marks the end.
        writeln!(self.input, "{commands}\nshow matchlength").map_err(|_| ENDED)?;
        let mut answer = Vec::new();
        for line in self.output.by_ref().lines() {
            match line? {
                line if line.starts_with("New matches default to") => return Ok(answer),
                line => answer.push(line.trim().to_owned()),
            }
        }
        Err(ENDED.into())
    }
}

impl Drop for Gnubg {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
