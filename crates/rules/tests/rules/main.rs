//! The rules, tested through their public interface.

mod classic;
mod every_game;
mod formats;
mod history;
mod illegal;
mod manual;
mod maps;
mod playout;
mod reference_games;
mod stored;

use tabuleiro_rules::Game;

/// The folder of test data that is kept outside the repository.
fn shared_data() -> std::path::PathBuf {
    std::env::var_os("TABULEIRO_TEST_DATA")
        .expect("TABULEIRO_TEST_DATA names the data folder")
        .into()
}

/// The named game after these moves.
fn played(name: &str, moves: &str) -> Game {
    let mut game = Game::new(name.parse().unwrap());
    game.play_text(moves).unwrap();
    game
}
