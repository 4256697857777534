//! What the formats of Reversi have in common.

use super::Problem;
use crate::disc::{self, Bitboard, GameOption, Obf, Square, Variant};
use crate::game::{disc_tokens, read_move};
use crate::{Actor, Game, Rules, Setup, SetupError, Side};

/// The set-up of a game of classic Reversi.
pub(super) fn classic(game: &Game) -> Option<&disc::Setup> {
    (game.setup().as_disc()).filter(|setup| setup.variant() == Variant::Reversi)
}

/// The same game from a position in OBF.
pub(super) fn starting_at(setup: &Setup, start: &str) -> Result<Setup, SetupError> {
    let setup = setup.as_disc().ok_or(SetupError::NotForBackgammon)?;
    Ok(setup.clone().with_start(start.parse()?)?.into())
}

/// The set-up that a first move implies: e3, f4, c5 and d6 are legal only from the mirrored start.
pub(super) fn opened_by(setup: Setup, first: Option<&str>) -> Setup {
    let bit = first
        .and_then(|token| token.parse::<Square>().ok())
        .and_then(Bitboard::index);
    let is_mirrored = bit.is_some_and(|bit| Obf::MIRRORED.bitboard().moves() >> bit & 1 == 1);
    let usual = setup
        .as_disc()
        .filter(|setup| is_mirrored && setup.custom_start().is_none());
    let mirrored = usual.and_then(|setup| setup.clone().with_start(Obf::MIRRORED).ok());
    mirrored.map_or(setup, Setup::from)
}

/// Plays a token. Programs end a finished game with the passes that showed it was over.
pub(super) fn play(game: &mut Game, number: usize, token: &str) -> Result<(), Problem> {
    let action = read_move(game.position(), number, token)?;
    if action != disc::Action::Pass.into() || game.position().outcome().is_none() {
        game.play_numbered(number, token, action)?;
    }
    Ok(())
}

/// Plays a move that its file gives to a side. An evaluation and a time may follow it, after `/`.
pub(super) fn play_for(
    game: &mut Game,
    side: Side,
    number: usize,
    written: &str,
) -> Result<(), Problem> {
    let written = written.split('/').next().unwrap_or_default();
    let token = match disc_tokens(written)[..] {
        [token] => token,
        _ => written,
    };
    let before = game.ply();
    play(game, number, token)?;
    match game.line()[before..game.ply()].last() {
        Some(step) if step.actor() != Actor::Seat(side.seat()) => Err(Problem::OutOfTurn(number)),
        _ => Ok(()),
    }
}

/// A komi changes no move, only the stated result, so it is kept as a comment beside that.
pub(super) fn komi(value: &str) -> Option<String> {
    let komi = value
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|&komi| komi != 0.0)?;
    Some(format!("Komi: {komi}"))
}

/// The OBF mark of the side that a text such as `White to move`, or a lone mark, says is to move.
pub(super) fn mover(text: &str) -> Option<&'static str> {
    let text = text.trim().trim_end_matches(';').to_lowercase();
    let says = |name: &str, marks: &str| {
        let phrases = [
            format!("{name} to move"),
            format!("{name} to play"),
            format!("{name}'s turn"),
        ];
        let is_mark = |mark| {
            [format!("{mark} to move"), format!("({mark})")]
                .iter()
                .any(|it| text.contains(it))
                || text == String::from(mark)
        };
        text == name || phrases.iter().any(|it| text.contains(it)) || marks.chars().any(is_mark)
    };
    match (says("black", "x*"), says("white", "o")) {
        (true, false) => Some("X"),
        (false, true) => Some("O"),
        _ => None,
    }
}

/// Ends a game that its file says was given up.
pub(super) fn resign(game: &mut Game, loser: Side) {
    // The only refusal is of a game that is over already, which then stands as played.
    game.play(disc::Action::Resign(loser).into()).ok();
}

/// The game with its empty squares given to the winner, if only that score is the stated one.
pub(super) fn counted_as_stated(mut game: Game, is_stated: impl Fn([u32; 2]) -> bool) -> Game {
    let score = game.position().outcome().map(|outcome| outcome.score);
    let Some(setup) = classic(&game).filter(|_| score.is_some_and(|score| !is_stated(score)))
    else {
        return game;
    };
    let tournament = disc::Setup::new(Variant::Reversi, &[GameOption::Tournament])
        .and_then(|rules| rules.with_start(setup.custom_start().unwrap_or(Obf::START)));
    if let Ok(tournament) = tournament {
        let mut recounted = Game::from_tree(tournament.into(), game.tree().clone());
        recounted.go_to(game.ply());
        if recounted.position().score().is_some_and(is_stated) {
            game = recounted;
        }
    }
    game
}
