//! The figures of `docs/benchmarks/game.md`. `scripts/benchmark` runs these; they judge nothing.

mod frames;
mod process;
mod remote;
mod window;

/// Prints a line for `scripts/benchmark` to pass on.
macro_rules! row {
    ($($text:tt)*) => { println!("table: {}", format_args!($($text)*)) };
}
use row;

/// Starts a table in Markdown, whose first column is words and whose others are figures.
fn table(columns: &[&str]) {
    println!();
    row!("");
    row!("| {} |", columns.join(" | "));
    row!("| --- |{}", " ---: |".repeat(columns.len() - 1));
}
