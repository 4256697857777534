//! The formats in which a game can be written.

use super::{ggf, lines, mat, pgn, reversi, sgf};
use crate::backgammon::FairDice;
use crate::{Game, Record, Rules};

/// A format in which a game can be written. [`read`](super::read) takes each of them back.
///
/// ```
/// use tabuleiro_rules::formats::Format;
/// use tabuleiro_rules::{Game, Record};
///
/// let mut game = Game::new("reversi".parse()?);
/// game.play_text("f5 d6 c3")?;
/// assert!(!Format::Mat.suits(&game));
/// assert_eq!(Format::Transcript.write(&Record::new(game))?, "f5d6c3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The moves that led to the position on the board, on one line. Any game.
    Transcript,
    /// The position on the board. Reversi.
    Obf,
    /// The whole current line, for NBoard and the Generic Game Server. Reversi.
    Ggf,
    /// The whole current line and the side lines. Reversi.
    Pgn,
    /// The whole current line as a Jellyfish match. Backgammon from the opening position.
    Mat,
    /// The whole record, but without the seed of an unfinished game's dice. Any game.
    Json,
    /// The whole current line as GNU Backgammon saves it. Backgammon from any position.
    Sgf,
}

/// A comment on one action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// How many actions came before it.
    pub ply: usize,
    /// `?!`, `?`, `??`, or else it is not written.
    pub sign: &'static str,
    /// What there is to say.
    pub text: String,
}

impl Remark {
    /// A remark on the action at a ply.
    pub fn new(ply: usize, sign: &'static str, text: String) -> Remark {
        Remark { ply, sign, text }
    }

    /// How bad its sign calls the action, from 0.
    pub(super) fn blame(&self) -> Option<usize> {
        ["?!", "?", "??"].iter().position(|&it| it == self.sign)
    }
}

/// Why a game could not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format does not [suit](Format::suits) the game.
    #[error("a .{} file cannot hold this game", .0.extension())]
    Unsuited(Format),
}

impl Format {
    /// Every format, in the order of a menu.
    pub const EVERY: &[Format] = &[
        Format::Transcript,
        Format::Obf,
        Format::Ggf,
        Format::Pgn,
        Format::Mat,
        Format::Sgf,
        Format::Json,
    ];

    /// The first six formats. [`Format::EVERY`] also has those that came later.
    pub const ALL: [Format; 6] = [
        Format::Transcript,
        Format::Obf,
        Format::Ggf,
        Format::Pgn,
        Format::Mat,
        Format::Json,
    ];

    /// The extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Transcript => "txt",
            Format::Obf => "obf",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Mat => "mat",
            Format::Json => "json",
            Format::Sgf => "sgf",
        }
    }

    /// Whether it can hold this game.
    pub fn suits(self, game: &Game) -> bool {
        match self {
            Format::Transcript | Format::Json => true,
            Format::Obf | Format::Ggf | Format::Pgn => reversi::classic(game).is_some(),
            Format::Mat => mat::suits(game),
            Format::Sgf => game.position().as_backgammon().is_some(),
        }
    }

    /// The text of a file, which ends with a line end. Save it as UTF-8.
    ///
    /// # Errors
    ///
    /// The format does not suit the game.
    pub fn write(self, record: &Record) -> Result<String, WriteError> {
        self.write_with(record, &[])
    }

    /// The same with remarks on the moves of the current line, which only PGN and SGF can hold.
    ///
    /// # Errors
    ///
    /// The format does not suit the game.
    pub fn write_with(self, record: &Record, remarks: &[Remark]) -> Result<String, WriteError> {
        let game = &record.game;
        let text = match self {
            _ if !self.suits(game) => None,
            Format::Transcript => Some(lines::write(game)),
            Format::Obf => (game.position().as_disc())
                .and_then(|position| Some(format!("{};\n", position.to_obf()?))),
            Format::Ggf => Some(ggf::write(record)),
            Format::Pgn => Some(pgn::write(record, remarks)),
            Format::Mat => mat::write(record),
            Format::Json => json(record),
            Format::Sgf => sgf::write(record, remarks),
        };
        text.ok_or(WriteError::Unsuited(self))
    }
}

fn json(record: &Record) -> Option<String> {
    let mut shared = record.clone();
    if record.game.position_at(usize::MAX).outcome().is_none() {
        shared.dice = record.dice.as_ref().map(FairDice::public);
    }
    Some(serde_json::to_string(&shared).ok()? + "\n")
}
