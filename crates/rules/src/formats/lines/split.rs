//! Which lines make one game. A game may be wrapped, or have a numbered line for each move.

use super::kind::Kind;
use crate::Setup;
use crate::disc::{Bitboard, Obf, Square};
use crate::formats::file::{MAX_TITLE_LINES, Spans, spanned_lines};
use crate::game::disc_tokens;

/// So few moves from the start could as well be the next moves of the game above.
const SHORT: usize = 2;

pub(super) fn games<'a>(text: &'a str, default: &'a Setup) -> Spans<'a> {
    let kinds = || spanned_lines(text).map(|(span, line)| (span, Kind::of(line)));
    if kinds()
        .take(MAX_TITLE_LINES)
        .all(|(_, kind)| kind == Kind::Prose)
    {
        return Box::new(std::iter::empty());
    }
    let mut lines = kinds().filter(|(_, kind)| *kind != Kind::Prose).peekable();
    let is_reversi = default
        .start()
        .as_disc()
        .is_some_and(|start| start.to_obf().is_some());
    let mut is_first = true;
    Box::new(std::iter::from_fn(move || {
        loop {
            let (mut span, first) = lines.next()?;
            let mut above = match first {
                Kind::Moves(moves) if is_reversi => Above::reversi(moves),
                Kind::Named(name, moves)
                    if name.eq_ignore_ascii_case("reversi") && !moves.is_empty() =>
                {
                    Above::reversi(moves)
                }
                Kind::Named(name, "") => Above::Name {
                    is_reversi: name.eq_ignore_ascii_case("reversi"),
                },
                Kind::Moves(_) | Kind::Named(..) => Above::Moves(None),
                Kind::Id(_) => Above::Id,
                Kind::Position(marks)
                    if marks.split_whitespace().map(str::len).sum::<usize>() == 64 =>
                {
                    Above::Squares
                }
                Kind::Link(_) | Kind::Position(_) => Above::Whole,
                Kind::MatchId(_) | Kind::Mover(_) | Kind::Prose => continue,
            };
            while let Some((more, _)) = lines.next_if(|&(_, kind)| above.absorbs(kind)) {
                span.end = more.end;
            }
            // A name without moves is a title, unless it is all that there is.
            if !matches!(above, Above::Name { .. }) || is_first && lines.peek().is_none() {
                is_first = false;
                return Some(span);
            }
        }
    }))
}

/// What has been read of a game.
enum Above {
    Name {
        is_reversi: bool,
    },
    /// With the position reached, while the game is Reversi and legal.
    Moves(Option<Bitboard>),
    Id,
    /// A position that has yet to say who is to move.
    Squares,
    Whole,
}

impl Above {
    fn reversi(moves: &str) -> Above {
        Above::Moves(from_start(&squares(moves)).1)
    }

    /// Takes in the next line, if it is part of the same game.
    fn absorbs(&mut self, line: Kind) -> bool {
        *self = match (&*self, line) {
            (Above::Id, Kind::MatchId(_)) | (Above::Squares, Kind::Mover(_)) => Above::Whole,
            (Above::Name { is_reversi: true }, Kind::Moves(moves)) => Above::reversi(moves),
            (Above::Name { .. }, Kind::Moves(_)) => Above::Moves(None),
            (Above::Moves(Some(board)), _) if board.moves() | board.pass().moves() == 0 => {
                return false;
            }
            (&Above::Moves(board), Kind::Moves(moves)) => {
                let squares = squares(moves);
                let (onward, reached) = board.map_or((0, None), |board| follow(board, &squares));
                let afresh = from_start(&squares).0;
                let number = moves
                    .split_once(['.', ')'])
                    .and_then(|(number, _)| number.parse::<u32>().ok());
                let is_numbered = number.is_some_and(|number| number > 1);
                let is_short = afresh <= SHORT;
                if !(onward > afresh
                    || is_short && (is_numbered || onward == squares.len() && board.is_some()))
                {
                    return false;
                }
                Above::Moves(reached)
            }
            _ => return false,
        };
        true
    }
}

/// The bit of each move but the passes and a result; `None` for what is not a square.
fn squares(moves: &str) -> Vec<Option<u32>> {
    let tokens = disc_tokens(moves).into_iter();
    let moves = tokens.filter(|&token| token != "pass" && !super::kind::is_result(token));
    moves
        .map(|token| token.parse::<Square>().ok().and_then(Bitboard::index))
        .collect()
}

fn from_start(squares: &[Option<u32>]) -> (usize, Option<Bitboard>) {
    match follow(Obf::START.bitboard(), squares) {
        (0, None) => follow(Obf::MIRRORED.bitboard(), squares),
        followed => followed,
    }
}

/// How many of the moves are legal in a row, and the position after them if all are.
fn follow(mut board: Bitboard, squares: &[Option<u32>]) -> (usize, Option<Bitboard>) {
    for (played, square) in squares.iter().enumerate() {
        if board.moves() == 0 {
            board = board.pass();
        }
        match square.filter(|bit| board.moves() >> bit & 1 == 1) {
            Some(bit) => board = board.play(bit),
            None => return (played, None),
        }
    }
    (squares.len(), Some(board))
}
