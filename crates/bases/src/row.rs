//! One game as a line of text. Its fields are parted by tabs: the moves, the winner, the two players,
//! the event, the date and the score. A move is one character, from `0` for a1 to `o` for h8.

use tabuleiro_rules::disc::{self, Bitboard};
use tabuleiro_rules::{Details, Ending, Game, Record, Rules, Setup, Side};

const FIRST_SQUARE: u8 = b'0';

/// The most characters that are kept of a name.
const LONGEST: usize = 60;

/// A game's row, with its line end, if it is Reversi from the usual start and has a move.
pub fn row_of(record: &Record) -> Option<String> {
    let (game, details) = (&record.game, &record.details);
    let start = |game: &Game| game.position_at(0).as_disc()?.to_obf();
    start(game).filter(|&it| it == disc::Obf::START)?;
    let squares = game
        .line()
        .iter()
        .filter_map(|it| Bitboard::index(it.action().as_disc()?.target()?));
    let mut row: String = squares
        .map(|it| char::from(FIRST_SQUARE + it as u8))
        .collect();
    if row.is_empty() {
        return None;
    }
    let outcome = game.position_at(usize::MAX).outcome();
    let lead = outcome
        .map(|it| it.winner)
        .or_else(|| stated_winner(details.result.as_deref()?));
    let counted = outcome
        .filter(|it| it.ending != Ending::Resigned)
        .map(|it| format!("{}-{}", it.score[0], it.score[1]));
    let winner = lead.map(|it| it.map_or("=", |side| ["X", "O"][side.index()]).to_owned());
    let [first, second] = &details.players;
    for field in [
        &winner,
        first,
        second,
        &details.event,
        &details.date,
        &details.result.clone().or(counted),
    ] {
        row.push('\t');
        row.extend(
            field
                .iter()
                .flat_map(|it| it.chars().filter(|it| !it.is_control()).take(LONGEST)),
        );
    }
    Some(row + "\n")
}

/// Who won by a result such as `40-24`, `0-1` or `+2.00`, if it is one.
fn stated_winner(result: &str) -> Option<Option<Side>> {
    let counts = || {
        let (first, second) = result.split_once('-')?;
        Some(first.trim().parse::<f32>().ok()? - second.trim().parse::<f32>().ok()?)
    };
    let lead = counts().or_else(|| result.split(':').next()?.parse().ok())?;
    Some((lead != 0.0).then_some(if lead > 0.0 {
        Side::First
    } else {
        Side::Second
    }))
}

/// A row of a base. One that has been tampered with gives less, but is never an error.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a>(pub(crate) &'a str);

impl Row<'_> {
    pub(crate) fn squares(&self) -> impl Iterator<Item = u32> {
        let squares = self
            .0
            .bytes()
            .map(|it| u32::from(it.wrapping_sub(FIRST_SQUARE)));
        squares.take_while(|&it| it < 64)
    }

    /// Who won, or `Some(None)` for a draw, if the result is known.
    pub fn winner(&self) -> Option<Option<Side>> {
        match self.0.as_bytes().get(self.0.find('\t')? + 1)? {
            b'X' => Some(Some(Side::First)),
            b'O' => Some(Some(Side::Second)),
            b'=' => Some(None),
            _ => None,
        }
    }

    /// Who played, where and when.
    pub fn details(&self) -> Details {
        let mut fields = self.0.trim_end_matches('\n').split('\t').skip(2);
        let mut next = || fields.next().filter(|it| !it.is_empty()).map(str::to_owned);
        let mut details = Details::default();
        details.players = [next(), next()];
        (details.event, details.date, details.result) = (next(), next(), next());
        details
    }

    /// The game, with its passes put back.
    pub fn record(&self) -> Record {
        let mut record = Record::new(Game::new(Setup::default()));
        let _ = record.game.play_tokens(
            self.squares()
                .filter_map(Bitboard::square)
                .map(|it| it.to_string()),
        );
        record.details = self.details();
        record
    }
}
