//! Grades decisions against tab-separated tables of a judge's equities.

use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use serde::Serialize;
use tabuleiro_engine::backgammon::{Estimate, Player};
use tabuleiro_rules::backgammon::{Action, Position};
use tabuleiro_rules::{Rules, formats};

use super::SubjectArgs;
use crate::output::{progress, rounded};
use crate::{Result, files};

#[derive(Args)]
pub(super) struct TableArgs {
    /// The table. Its first line names the columns.
    file: PathBuf,
    #[command(flatten)]
    subject: SubjectArgs,
}

#[derive(Serialize)]
pub(super) struct Grade {
    rows: u64,
    mean_loss: f64,
    interval: f64,
    #[serde(flatten)]
    peer: PeerLoss,
    mean_seconds: f64,
    most_seconds: f64,
}

/// What the choices that the table gives for GNU Backgammon lose.
#[derive(Serialize)]
enum PeerLoss {
    #[serde(rename = "gnubg_0_ply_loss")]
    AtSight(f64),
    #[serde(rename = "gnubg_2_ply_loss")]
    TwoPlies(f64),
}

fn is_at_two_plies(header: &str) -> bool {
    header.contains("_at_2_ply") && !header.contains("_at_0_ply")
}

/// One line of a table.
pub(super) struct Row<'a> {
    header: &'a str,
    line: &'a str,
}

impl Row<'_> {
    fn text(&self, column: &str) -> Result<&str> {
        let mut cells = self.header.split('\t').zip(self.line.split('\t'));
        let cell = cells.find(|(name, _)| *name == column);
        Ok(cell.ok_or(format!("it has no column `{column}`"))?.1)
    }

    /// One of GNU Backgammon's choices.
    fn peer(&self, choice: &str) -> Result<&str> {
        let plies = if is_at_two_plies(self.header) { 2 } else { 0 };
        self.text(&format!("{choice}_at_{plies}_ply"))
    }

    fn number(&self, column: &str) -> Result<f64> {
        number(self.text(column)?)
    }
}

fn number(text: &str) -> Result<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    Ok(number.ok_or_else(|| format!("`{text:.40}` is not a number"))?)
}

type Decide<'a> = &'a mut dyn FnMut(&Position) -> Result<Action>;

/// What our play loses, and what GNU Backgammon's does.
pub(super) fn play_loss(row: &Row, decide: Decide) -> Result<[f64; 2]> {
    let mut losses = Vec::new();
    for entry in row.text("losses")?.split(' ') {
        let (result, loss) = entry.split_once('=').ok_or("a loss is not ID=NUMBER")?;
        losses.push((result, number(loss)?));
    }
    let worst = losses.iter().fold(0.0, |worst, entry| entry.1.max(worst));
    let loss = |id: &str| {
        losses
            .iter()
            .find(|entry| entry.0 == id)
            .map_or(worst, |entry| entry.1)
    };
    let mut position = Position::from_id(row.text("id")?)?;
    let opponent = position.turn().other();
    position.dice().ok_or("its position has no dice")?;
    position.apply(&decide(&position)?)?;
    let ours = position.board().position_id(opponent);
    Ok([loss(&ours), loss(row.peer("played")?)])
}

/// The doubler's error plus the taker's: ours, and GNU Backgammon's.
pub(super) fn cube_loss(row: &Row, decide: Decide) -> Result<[f64; 2]> {
    let no_double = row.number("no_double")?;
    let (take, drop) = (row.number("double_take")?, row.number("double_pass")?);
    let double = take.min(drop);
    let loss = |doubles: bool, takes: bool| {
        let doubler = double.max(no_double) - if doubles { double } else { no_double };
        doubler + if takes { take } else { drop } - double
    };
    let mut position = Position::from_id(row.text("id")?)?;
    let doubles = decide(&position)? == Action::Double;
    position.apply(&Action::Double)?;
    let takes = decide(&position)? != Action::Drop;
    let (peer_double, peer_take) = (number(row.peer("doubles")?)?, number(row.peer("takes")?)?);
    Ok([
        loss(doubles, takes),
        loss(peer_double > 0.0, peer_take > 0.0),
    ])
}

impl TableArgs {
    pub(super) fn grade(
        &self,
        player: &mut Player,
        loss: fn(&Row, Decide) -> Result<[f64; 2]>,
    ) -> Result<Grade> {
        let bytes = files::read(&self.file)?;
        let text = formats::decode(&bytes);
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.is_empty());
        let header = lines.next().unwrap_or_default().0;
        let bar = progress(lines.clone().count() as u64);
        let [mut ours, mut theirs, mut seconds] = [Estimate::default(); 3];
        let mut most_seconds = 0.0_f64;
        let mut decide = |position: &Position| {
            let start = Instant::now();
            let action = self.subject.decide(player, position);
            let elapsed = start.elapsed().as_secs_f64();
            seconds.add(elapsed);
            most_seconds = most_seconds.max(elapsed);
            action
        };
        for (line, number) in bar.wrap_iter(lines) {
            let losses = loss(&Row { header, line }, &mut decide)
                .map_err(|error| format!("{}, line {number}: {error}", self.file.display()))?;
            ours.add(losses[0]);
            theirs.add(losses[1]);
        }
        bar.finish_and_clear();
        if ours.count() == 0 {
            return Err(format!("{} has no rows", self.file.display()).into());
        }
        Ok(Grade {
            rows: ours.count(),
            mean_loss: rounded(ours.mean()),
            interval: rounded(ours.margin()),
            peer: match rounded(theirs.mean()) {
                loss if is_at_two_plies(header) => PeerLoss::TwoPlies(loss),
                loss => PeerLoss::AtSight(loss),
            },
            mean_seconds: rounded(seconds.mean()),
            most_seconds: rounded(most_seconds),
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (plies, peer_loss) = match self.peer {
            PeerLoss::AtSight(loss) => (0, loss),
            PeerLoss::TwoPlies(loss) => (2, loss),
        };
        write!(
            f,
            "{} rows: mean loss {:.4} ± {:.4} (GNU Backgammon at {plies}-ply: {peer_loss:.4}); a decision took {:.4} s, at most {:.4} s",
            self.rows, self.mean_loss, self.interval, self.mean_seconds, self.most_seconds
        )
    }
}
