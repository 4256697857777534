//! A file whose format is known and whose games are found, but not yet played through.

use std::ops::Range;

use super::wthor::Wthor;
use super::{Entry, MAX_FILE_BYTES, MAX_GAME_BYTES, MAX_GAMES, Problem, ReadError};
use super::{decode, diagram, ggf, json, lines, mat, pgn, sgf};
use crate::{Record, Setup};

/// Where each game lies in a text, in order.
pub(super) type Spans<'a> = Box<dyn Iterator<Item = Range<usize>> + 'a>;

/// A text format.
#[derive(Debug)]
pub(super) struct Reader {
    /// Whether a trimmed line could only be from this format. It is also given the text from there on.
    pub claims: fn(&str, &str) -> bool,
    /// Finds the games, in time linear in the text.
    pub split: for<'a> fn(&'a str, &'a Setup) -> Spans<'a>,
    /// Reads one span. The lines of its errors count from the span's first.
    pub read: fn(&str, &Setup) -> Vec<Entry>,
}

/// The first line that one of these claims decides the format, so that no name or comment further
/// down can. A text that none claims has a game to a line.
static READERS: [&Reader; 5] = [
    &json::READER,
    &sgf::READER,
    &ggf::READER,
    &pgn::READER,
    &mat::READER,
];

/// How the files begin that are known, but not read, and whose they are.
const CLOSED: [(&[u8], &str); 2] = [
    (b"RGMH", "eXtreme Gammon"),
    (br#"{"format":"BGF""#, "BGBlitz"),
];

/// How far down the first game may start. A log or a book is thus refused without being read through.
pub(super) const MAX_TITLE_LINES: usize = 10_000;

/// An open file of any size up to the limit. Each game is played through only when it is asked for.
///
/// ```
/// use tabuleiro_rules::formats::GameFile;
///
/// let file = GameFile::open(b"My games\n\nf5d6c3\nf5f6e6f4\n")?;
/// assert_eq!(file.len(), 2);
/// assert_eq!(file.read(1).remove(0)?.game.to_text(), "f5 f6 e6 f4");
/// # Ok::<(), tabuleiro_rules::formats::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameFile(Content);

#[derive(Clone, Debug)]
enum Content {
    Wthor(Wthor),
    Text(Box<Text>),
}

#[derive(Clone, Debug)]
struct Text {
    text: String,
    reader: &'static Reader,
    default: Setup,
    /// Each game's span, and how many lines lie above it.
    games: Vec<(Range<usize>, usize)>,
}

impl GameFile {
    /// Recognises a file and finds its games.
    ///
    /// # Errors
    ///
    /// The file is too large, is in no known format, or holds no game.
    pub fn open(bytes: &[u8]) -> Result<GameFile, ReadError> {
        GameFile::open_as(bytes, &Setup::default())
    }

    /// As [`GameFile::open`], with another game than Reversi for moves that come without a name.
    ///
    /// # Errors
    ///
    /// The file is too large, is in no known format, or holds no game.
    pub fn open_as(bytes: &[u8], default: &Setup) -> Result<GameFile, ReadError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::TooLarge.into());
        }
        if let Some((_, program)) = CLOSED.iter().find(|(mark, _)| bytes.starts_with(mark)) {
            return Err(Problem::ClosedFormat(program).into());
        }
        Ok(GameFile(match Wthor::open(bytes) {
            Some(base) => Content::Wthor(base?),
            None => Content::Text(Box::new(Text::open(decode(bytes), default)?)),
        }))
    }

    /// Whether this is a WTHOR base, whose names are in two other files.
    pub fn is_wthor(&self) -> bool {
        matches!(self.0, Content::Wthor(_))
    }

    /// Gives a WTHOR base the content of `WTHOR.JOU` and of `WTHOR.TRN`; a missing one is empty.
    /// Other formats ignore them.
    #[must_use]
    pub fn with_wthor_names(mut self, players: &[u8], tournaments: &[u8]) -> GameFile {
        if let Content::Wthor(base) = &mut self.0 {
            base.set_names(players, tournaments);
        }
        self
    }

    /// How many games there are, faulty ones included. A backgammon match counts as one.
    #[allow(
        clippy::len_without_is_empty,
        reason = "a file without games does not open"
    )]
    pub fn len(&self) -> usize {
        match &self.0 {
            Content::Wthor(base) => base.len(),
            Content::Text(text) => text.games.len(),
        }
    }

    /// The game at an index from 0, or why it cannot be read; nothing past the last.
    ///
    /// A backgammon match is followed by an error for each faulty game in it. The match holds
    /// such a game up to its fault, and then the result that the file states.
    pub fn read(&self, index: usize) -> Vec<Entry> {
        let mut entries = match &self.0 {
            _ if index >= self.len() => Vec::new(),
            _ if index == MAX_GAMES => single(Err(Problem::TooManyGames(MAX_GAMES))),
            Content::Wthor(base) => single(base.read(index)),
            Content::Text(text) => text.read(index),
        };
        for error in entries.iter_mut().filter_map(|entry| entry.as_mut().err()) {
            error.game.get_or_insert(index + 1);
        }
        entries
    }

    /// Reads every game in turn, as [`GameFile::read`] does.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.len()).flat_map(|index| self.read(index))
    }
}

impl Text {
    fn open(text: String, default: &Setup) -> Result<Text, Problem> {
        let written = || spanned_lines(&text).take(MAX_TITLE_LINES);
        let claimant = written().find_map(|(span, line)| {
            READERS
                .into_iter()
                .find(|reader| (reader.claims)(line, &text[span.start..]))
        });
        // Beside a game's moves, a diagram only illustrates them.
        let reader =
            claimant.unwrap_or_else(|| match (lines::READER.split)(&text, default).next() {
                Some(game) if !diagram::surrounds(&text, game.start) => &lines::READER,
                _ => &diagram::READER,
            });
        let (mut counted, mut above) = (0, 0);
        // One span more than the limit stands for all the rest.
        let spans = (reader.split)(&text, default).take(MAX_GAMES + 1);
        let games: Vec<_> = spans
            .map(|span| {
                above += text[counted..span.start].matches('\n').count();
                counted = span.start;
                (span, above)
            })
            .collect();
        if games.is_empty() {
            let is_known = claimant.is_some() || written().all(|(_, line)| lines::is_comment(line));
            return Err(if is_known {
                Problem::NoGame
            } else {
                Problem::UnknownFormat
            });
        }
        Ok(Text {
            text,
            reader,
            default: default.clone(),
            games,
        })
    }

    fn read(&self, index: usize) -> Vec<Entry> {
        let (span, above) = self.games[index].clone();
        let mut entries = if span.len() > MAX_GAME_BYTES {
            single(Err(Problem::GameTooLong))
        } else {
            (self.reader.read)(&self.text[span], &self.default)
        };
        for error in entries.iter_mut().filter_map(|entry| entry.as_mut().err()) {
            error.line = Some(above + error.line.unwrap_or(1));
        }
        entries
    }
}

/// The entries of a span that holds one game.
pub(super) fn single(game: Result<Record, Problem>) -> Vec<Entry> {
    vec![game.map_err(ReadError::from)]
}

/// Each line that is not blank, trimmed, with its span.
pub(super) fn spanned_lines(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut end = 0;
    let spanned = text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len()..end, line.trim())
    });
    spanned.filter(|(_, line)| !line.is_empty())
}

/// Spans that each run from one start to the next, and the last to `end`.
pub(super) fn between<'a>(starts: impl Iterator<Item = usize> + 'a, end: usize) -> Spans<'a> {
    let mut starts = starts.peekable();
    Box::new(std::iter::from_fn(move || {
        Some(starts.next()?..starts.peek().copied().unwrap_or(end))
    }))
}
