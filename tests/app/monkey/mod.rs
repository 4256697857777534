//! Random input from every device: nothing panics, no screen is stuck, and the scene keeps to the rules.
//!
//! A run follows from its seed alone. Searches, throws and saves are real, on their own threads, but
//! the monkey decides in which frames their answers may come.

mod checks;
mod inputs;
mod restart;
mod tour;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tabuleiro_platform::Store;

use super::driver::Driver;
use crate::base::Tasks;
use crate::play::Brain;
use tour::Tour;
pub(crate) use tour::pages_in_source;

/// Inputs for each check, on average. A check closes every page, so some runs between are long.
const BETWEEN_CHECKS: u32 = 100;

type Timing = fn(&mut dyn FnMut() -> bool);
/// A task is seen to end at once: the frame waits for it.
const PROMPT: Timing = |has_ended| {
    while !has_ended() {
        std::thread::sleep(std::time::Duration::from_micros(100));
    }
};
/// Not yet.
const LATE: Timing = |_| {};

struct Monkey {
    driver: Driver,
    store: Store,
    rng: ChaCha8Rng,
    tour: Tour,
}

impl Monkey {
    /// Sends so many inputs, on a thread of its own, which gives the game the same dice each time.
    fn run(seed: u64, inputs: u32) -> Tour {
        let run = move || {
            let store = Store::in_memory();
            let mut monkey = Monkey {
                driver: Monkey::open(&store),
                store,
                rng: ChaCha8Rng::seed_from_u64(seed),
                tour: Tour::new(seed),
            };
            (0..inputs).for_each(|_| monkey.step());
            monkey.check();
            monkey.tour
        };
        let thread = std::thread::Builder::new().stack_size(16 << 20).spawn(run);
        thread.unwrap().join().expect("the monkey broke something")
    }

    fn open(store: &Store) -> Driver {
        let mut driver = Driver::with_store(store.clone());
        driver.app.insert_resource(Tasks(PROMPT));
        // Brief searches on one thread, whose answers follow from their seeds alone.
        let mut brain = driver.resource_mut::<Brain>();
        (brain.threads, brain.effort) = (1, 0.001);
        driver
    }

    fn step(&mut self) {
        if self.rng.random_ratio(1, 6) {
            let timing = Tasks(self.pick(&[PROMPT, LATE]));
            self.driver.app.insert_resource(timing);
        }
        self.tour.observe(&mut self.driver);
        self.act();
        if self.rng.random_ratio(1, BETWEEN_CHECKS) {
            self.check();
            if self.rng.random() {
                self.restart();
            }
        }
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among.choose(&mut self.rng).unwrap().clone()
    }
}

#[test]
fn random_input_breaks_nothing() {
    Monkey::run(1, 1_000).assert_varied();
}

#[test]
#[ignore = "it takes a minute"]
fn a_run_repeats_from_its_seed() {
    let [first, second] = [(); 2].map(|()| Monkey::run(3, 2_000));
    for (step, pair) in first.trail().iter().zip(second.trail()).enumerate() {
        assert_eq!(pair.0, pair.1, "the runs part at input {step}");
    }
}

/// `TABULEIRO_MONKEY` is the number of inputs, and `TABULEIRO_MONKEY_SEED` the seed.
#[test]
#[ignore = "it takes half an hour"]
fn long_run() {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().expect(name));
    let (seed, inputs) = (
        number("TABULEIRO_MONKEY_SEED", 2_u32),
        number("TABULEIRO_MONKEY", 100_000),
    );
    println!("{}", Monkey::run(seed.into(), inputs));
}
