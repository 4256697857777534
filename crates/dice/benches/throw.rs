//! How long it takes to prepare a throw, retries included.

#[path = "../tests/throws/tables.rs"]
mod tables;

use criterion::{BatchSize, Criterion};
use tabuleiro_dice::{Throw, simulate};

fn bench_table(criterion: &mut Criterion, name: &str, table: fn(u64) -> Throw) {
    let mut throws = (0..100).cycle().map(table);
    criterion.bench_function(name, |bencher| {
        bencher.iter_batched(
            || throws.next().unwrap(),
            |throw| simulate(&throw),
            BatchSize::SmallInput,
        );
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    bench_table(
        &mut criterion,
        "two dice among checkers",
        tables::half_board,
    );
    bench_table(&mut criterion, "one die in a tray", tables::tray);
    criterion.final_summary();
}
