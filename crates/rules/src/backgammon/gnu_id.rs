//! GNU Backgammon's Position IDs and Match IDs: little-endian bit fields in Base64.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::snapshot::{Snapshot, cube_value, match_length};
use super::{Board, Cube, Dice, IdError, Phase, Win};
use crate::Side;

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;
const POSITION_CHARS: usize = 14;
const MATCH_CHARS: usize = 12;

const CENTRED: u32 = 3;
const NOT_STARTED: u32 = 0;
const PLAYING: u32 = 1;
const FINISHED: u32 = 2;
const LAST_STATE: u32 = 4;

#[derive(Default)]
struct Bits {
    value: u128,
    written: u32,
}

impl Bits {
    fn decode(text: &str, bytes: usize) -> Option<Bits> {
        let decoded = BASE64.decode(text).ok().filter(|d| d.len() == bytes)?;
        let value = (decoded.iter().rev()).fold(0, |value, &byte| value << 8 | u128::from(byte));
        Some(Bits { value, written: 0 })
    }

    fn encode(&self, bytes: usize) -> String {
        BASE64.encode(&self.value.to_le_bytes()[..bytes])
    }

    fn take(&mut self, width: u32) -> u32 {
        let field = self.value & ((1 << width) - 1);
        self.value >>= width;
        field as u32
    }

    fn take_side(&mut self) -> Side {
        Side::BOTH[self.take(1) as usize]
    }

    fn put(&mut self, width: u32, field: impl Into<u32>) {
        self.value |= u128::from(field.into()) << self.written;
        self.written += width;
    }
}

impl Board {
    /// The Position ID of this board with `on_roll` to play.
    pub fn position_id(&self, on_roll: Side) -> String {
        let mut bits = Bits::default();
        for side in [on_roll.other(), on_roll] {
            for &count in &self.counts(side)[1..] {
                bits.put(u32::from(count) + 1, (1u32 << count) - 1);
            }
        }
        bits.encode(POSITION_BYTES)
    }

    /// The board of a Position ID with `on_roll` to play.
    ///
    /// # Errors
    ///
    /// The text is no Position ID, or its checkers cannot stand so.
    pub fn from_position_id(id: &str, on_roll: Side) -> Result<Board, IdError> {
        let mut bits = Bits::decode(id, POSITION_BYTES).ok_or(IdError::Field("Position ID"))?;
        let mut counts = [[0; 26]; 2];
        for side in [on_roll.other(), on_roll] {
            for count in &mut counts[side.index()][1..] {
                let run = bits.value.trailing_ones();
                bits.value >>= run + 1;
                *count = run as u8;
            }
        }
        let board = Board::new(counts)?;
        let stray_bits = bits.value != 0;
        if stray_bits {
            return Err(IdError::Field("Position ID"));
        }
        Ok(board)
    }
}

impl Snapshot {
    /// Reads `PositionID:MatchID`, also with GNU Backgammon's labels, or a Position ID alone.
    pub(crate) fn from_gnu_id(text: &str) -> Result<Snapshot, IdError> {
        let is_label = |word: &str| {
            [
                "",
                "GNU",
                "Backgammon",
                "GNUBGID",
                "Position",
                "Match",
                "ID",
                "Position-ID",
                "Match-ID",
            ]
            .contains(&word)
        };
        let words = text.split(|c: char| c == ':' || c.is_whitespace());
        let mut words: Vec<&str> = words.filter(|word| !is_label(word)).collect();
        words.sort_by_key(|word| word.len() != POSITION_CHARS);
        let mut snapshot = match words[..] {
            [board] if board.len() == POSITION_CHARS => Snapshot::START,
            [board, state] if board.len() == POSITION_CHARS || state.len() == MATCH_CHARS => {
                Snapshot::from_match_id(state)?
            }
            _ => return Err(IdError::Unrecognised),
        };
        snapshot.board = Board::from_position_id(words[0], snapshot.turn)?;
        if snapshot.phase == Phase::Opening && !snapshot.is_untouched() {
            snapshot.phase = Phase::BeforeRoll;
        }
        Ok(snapshot)
    }

    fn from_match_id(id: &str) -> Result<Snapshot, IdError> {
        let mut bits = Bits::decode(id, MATCH_BYTES).ok_or(IdError::Field("Match ID"))?;
        let value = cube_value(bits.take(4))?;
        let owner = match bits.take(2) {
            CENTRED => None,
            player => Some(*(Side::BOTH.get(player as usize)).ok_or(IdError::Field("cube owner"))?),
        };
        let turn = bits.take_side();
        let crawford = bits.take(1) == 1;
        let state = bits.take(3);
        let decider = bits.take_side();
        let doubled = bits.take(1) == 1;
        let resigned = bits.take(2);
        let win = Win::ALL.into_iter().find(|w| w.multiplier() == resigned);
        let faces = [bits.take(3) as u8, bits.take(3) as u8];
        Ok(Snapshot {
            board: Board::START,
            cube: Cube { value, owner },
            turn,
            phase: phase(state, doubled, faces)?,
            offer: win.map(|win| (decider.other(), win)),
            crawford,
            length: match_length(bits.take(15))?,
            score: [bits.take(15), bits.take(15)],
            jacoby: bits.take(1) == 0,
            beavers: false,
            largest_cube: None,
        })
    }

    pub(crate) fn gnu_id(&self) -> String {
        format!("{}:{}", self.board.position_id(self.turn), self.match_id())
    }

    pub(crate) fn match_id(&self) -> String {
        let doubled = self.phase == Phase::Doubled;
        let (state, faces) = match self.phase {
            Phase::Opening => (NOT_STARTED, [0; 2]),
            Phase::Moving(dice) => (PLAYING, dice.faces()),
            Phase::BetweenGames | Phase::Over => (FINISHED, [0; 2]),
            _ => (PLAYING, [0; 2]),
        };
        let decider = match self.offer {
            Some((side, _)) => side.other(),
            None if doubled => self.turn.other(),
            None => self.turn,
        };
        let mut bits = Bits::default();
        bits.put(4, self.cube.value.ilog2());
        bits.put(2, self.cube.owner.map_or(CENTRED, |side| side as u32));
        bits.put(1, self.turn as u32);
        bits.put(1, self.crawford);
        bits.put(3, state);
        bits.put(1, decider as u32);
        bits.put(1, doubled);
        bits.put(2, self.offer.map_or(0, |(_, win)| win.multiplier()));
        bits.put(3, faces[0]);
        bits.put(3, faces[1]);
        bits.put(15, self.length.unwrap_or(0));
        bits.put(15, self.score[0]);
        bits.put(15, self.score[1]);
        bits.put(1, !self.jacoby);
        bits.encode(MATCH_BYTES)
    }
}

fn phase(state: u32, doubled: bool, faces: [u8; 2]) -> Result<Phase, IdError> {
    match (state, faces) {
        (FINISHED..=LAST_STATE, _) => Err(IdError::GameOver),
        (state, _) if state > LAST_STATE => Err(IdError::Field("game state")),
        (_, [0, 0]) if doubled => Ok(Phase::Doubled),
        _ if doubled => Err(IdError::Double),
        (NOT_STARTED, [0, 0]) => Ok(Phase::Opening),
        (_, [0, 0]) => Ok(Phase::BeforeRoll),
        (_, [first, second]) => {
            let dice = Dice::new(first, second).ok_or(IdError::Field("dice"))?;
            Ok(Phase::Moving(dice))
        }
    }
}
