//! How fast the Reversi engine searches, solves and stops.

use std::time::{Duration, Instant};

use criterion::Criterion;
use tabuleiro_engine::reversi::{Analysis, Player, balanced_opening};
use tabuleiro_engine::{Level, Search, Stop};
use tabuleiro_rules::Rules;
use tabuleiro_rules::disc::{Position, Setup};

fn player() -> Player {
    let mut player = Player::new(128 << 20);
    let weights = include_bytes!("../../../assets/weights/reversi.bin");
    player.load(weights).expect("the weights are sound");
    player
}

/// A position with so many empty squares, from a game between two Medium players.
fn position(empties: u32) -> Position {
    let (mut position, mut player) = (Position::new(&Setup::default()), Player::new(0));
    let mut opening = balanced_opening(0).into_iter();
    while position
        .to_bitboard()
        .is_some_and(|board| board.empty().count_ones() > empties)
    {
        let action = opening.next().unwrap_or_else(|| {
            let chosen = player.choose(&position, &Search::new(Level::Medium, 0), &Stop::default());
            chosen.expect("the game is not over")
        });
        position.apply(&action).expect("the action is legal");
    }
    position
}

fn search(criterion: &mut Criterion) {
    let (mut player, stop) = (player(), Stop::default());
    let [middle, ending] =
        [36, 18].map(|empties| position(empties).to_bitboard().expect("it is Reversi"));
    criterion.bench_function("depth 12 with 36 empty squares", |bencher| {
        bencher.iter(|| player.analyse(middle, &Analysis::new(12), &stop, |_| {}));
    });
    criterion.bench_function("solve 18 empty squares", |bencher| {
        bencher.iter(|| player.solve(ending, 1, &stop));
    });
}

/// The time from raising the stop flag to the end of a search on two threads.
fn cancel(criterion: &mut Criterion) {
    let (mut player, position) = (player(), position(30));
    let mut search = Search::new(Level::Master, 0);
    search.threads = 2;
    let mut longest = Duration::ZERO;
    let mut cancel_after = |milliseconds| {
        let stop = Stop::default();
        let taken = std::thread::scope(|scope| {
            let searching = scope.spawn(|| player.choose(&position, &search, &stop));
            std::thread::sleep(Duration::from_millis(milliseconds));
            let raised = Instant::now();
            stop.stop();
            assert!(searching.join().is_ok_and(|answer| answer.is_err()));
            raised.elapsed()
        });
        longest = longest.max(taken);
        taken
    };
    let mut delays = (1..100).step_by(7).cycle();
    criterion.bench_function("cancel", |bencher| {
        bencher.iter_custom(|runs| {
            delays
                .by_ref()
                .take(runs as usize)
                .map(&mut cancel_after)
                .sum()
        });
    });
    println!("cancel: the longest took {longest:?}");
}

fn main() {
    search(&mut Criterion::default().configure_from_args());
    // The waits before the flag is raised are not measured, so a short time goes a long way.
    let brief = Criterion::default()
        .warm_up_time(Duration::from_millis(1))
        .measurement_time(Duration::from_millis(20));
    cancel(&mut brief.configure_from_args());
}
