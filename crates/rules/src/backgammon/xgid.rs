//! eXtreme Gammon's XGID: a board of 26 letters, then nine fields.

use super::snapshot::{Snapshot, cube_value, match_length};
use super::{BAR, Board, Cube, Dice, IdError, Phase};
use crate::Side;

/// The capital letters, and `1` in a field. GNU Backgammon maps this player to its player 1 too.
const BOTTOM: Side = Side::Second;
/// The small letters, and `-1` in a field.
const TOP: Side = Side::First;

const JACOBY: u32 = 1;
const BEAVERS: u32 = 2;

impl Snapshot {
    pub(crate) fn from_xgid(text: &str) -> Result<Snapshot, IdError> {
        let mut fields: Vec<&str> = text.split(':').collect();
        let largest = if fields.len() == 10 {
            fields.pop()
        } else {
            None
        };
        let [board, cube, owner, turn, dice, bottom, top, rules, length] = fields[..] else {
            return Err(IdError::Field("list of ten fields"));
        };
        let length = match_length(number(length, "match length")?)?;
        let rules = number(rules, "rules")?;
        let mut snapshot = Snapshot {
            board: parse_board(board)?,
            cube: Cube {
                value: cube_value(number(cube, "cube")?)?,
                owner: parse_side(owner).ok_or(IdError::Field("cube owner"))?,
            },
            turn: parse_side(turn).flatten().ok_or(IdError::Field("turn"))?,
            phase: match dice {
                "00" => Phase::BeforeRoll,
                "D" => Phase::Doubled,
                _ => Phase::Moving(Dice::from_digits(dice).ok_or(IdError::Field("dice"))?),
            },
            offer: None,
            score: [number(top, "score")?, number(bottom, "score")?],
            length,
            crawford: length.is_some() && rules == 1,
            jacoby: length.is_none() && rules & JACOBY != 0,
            beavers: length.is_none() && rules & BEAVERS != 0,
            largest_cube: None,
        };
        snapshot.largest_cube = largest_cube(largest.unwrap_or_default(), snapshot.stake())?;
        Ok(snapshot)
    }

    pub(crate) fn xgid(&self) -> String {
        let dice = match self.phase {
            Phase::Moving(dice) => dice.to_string(),
            Phase::Doubled => "D".to_owned(),
            _ => "00".to_owned(),
        };
        let rules = match self.length {
            Some(_) => u32::from(self.crawford),
            None => u32::from(self.jacoby) * JACOBY + u32::from(self.beavers) * BEAVERS,
        };
        format!(
            "XGID={}:{}:{}:{}:{dice}:{}:{}:{rules}:{}:{}",
            letters(&self.board),
            self.cube.value.ilog2(),
            self.cube.owner.map_or(0, sign),
            sign(self.turn),
            self.score[BOTTOM.index()],
            self.score[TOP.index()],
            self.length.unwrap_or(0),
            self.largest_cube.unwrap_or(Cube::MAX).ilog2(),
        )
    }
}

/// The tenth field, where it sets a limit.
fn largest_cube(text: &str, stake: u32) -> Result<Option<u32>, IdError> {
    // IDs are pasted from sentences, with whatever follows them.
    let digits = text.split(|c: char| !c.is_ascii_digit()).next();
    let exponent = digits.filter(|digits| !digits.is_empty());
    Ok(
        match exponent.map(|it| number(it, "largest cube")).transpose()? {
            // Editors that know of no limit write 0.
            None | Some(0) => None,
            // eXtreme Gammon writes 10 when none was agreed, so it counts only once it is in sight.
            Some(10) if stake <= 64 => None,
            Some(exponent) => cube_value(exponent)
                .ok()
                .filter(|&largest| largest >= stake),
        },
    )
}

fn number(text: &str, field: &'static str) -> Result<u32, IdError> {
    let number = text.parse().ok().filter(|&n| n <= Snapshot::MAX_SCORE);
    number.ok_or(IdError::Field(field))
}

fn sign(side: Side) -> i8 {
    if side == BOTTOM { 1 } else { -1 }
}

fn parse_side(text: &str) -> Option<Option<Side>> {
    match text {
        "1" => Some(Some(BOTTOM)),
        "-1" => Some(Some(TOP)),
        "0" => Some(None),
        _ => None,
    }
}

impl Board {
    /// From an XGID's letters, with the capitals for the first side.
    pub(crate) fn from_letters(text: &str) -> Result<Board, IdError> {
        let board = parse_board(text)?;
        Board::new([BOTTOM, TOP].map(|side| *board.counts(side)))
    }
}

fn parse_board(text: &str) -> Result<Board, IdError> {
    let bar = usize::from(BAR);
    if text.len() != bar + 1 {
        return Err(IdError::Field("board"));
    }
    let mut counts = [[0; 26]; 2];
    for (place, letter) in text.bytes().enumerate() {
        match letter {
            b'-' => {}
            b'A'..=b'Z' if place > 0 => counts[BOTTOM.index()][place] = letter - b'A' + 1,
            b'a'..=b'z' if place < bar => counts[TOP.index()][bar - place] = letter - b'a' + 1,
            _ => return Err(IdError::Field("board")),
        }
    }
    Board::new(counts)
}

fn letters(board: &Board) -> String {
    let letter = |place| match (board.count(BOTTOM, place), board.count(TOP, BAR - place)) {
        (count @ 1.., _) if place > 0 => char::from(b'A' + count - 1),
        (_, count @ 1..) if place < BAR => char::from(b'a' + count - 1),
        _ => '-',
    };
    (0..=BAR).map(letter).collect()
}
