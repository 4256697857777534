//! The rules, tested through their public interface.

mod reference_games;

/// The folder of test data that is kept outside the repository.
fn shared_data() -> std::path::PathBuf {
    std::env::var_os("TABULEIRO_TEST_DATA")
        .expect("TABULEIRO_TEST_DATA names the data folder")
        .into()
}
