//! Where the monkey has been: for its report, for a failure's message, and to compare two runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use bevy::prelude::*;

use super::inputs::KIND_COUNT;
use crate::base::Screen;
use crate::play::{Hint, Thinking};
use crate::tests::driver::Driver;
use crate::ui::Focus;

/// How many steps a failure shows.
const LAST_STEPS: usize = 12;

#[derive(Default)]
pub(crate) struct Tour {
    seed: u64,
    /// What each input was, and what it met.
    trail: Vec<String>,
    /// Under each heading, how often each thing came up.
    counts: BTreeMap<&'static str, BTreeMap<String, u32>>,
    place: String,
    presses: BTreeMap<(String, String), u32>,
}

impl Tour {
    pub(crate) fn new(seed: u64) -> Tour {
        let mut tour = Tour::default();
        tour.seed = seed;
        tour
    }

    fn count(&mut self, heading: &'static str, thing: &str) {
        let counts = self.counts.entry(heading).or_default();
        *counts.entry(thing.to_owned()).or_default() += 1;
    }

    /// Notes what the next input will meet.
    pub(crate) fn observe(&mut self, driver: &mut Driver) {
        if !driver.is_settled() {
            self.count("Moments", "mid-animation");
        }
        if driver.resource::<Thinking>().is_busy() || driver.resource::<Hint>().is_busy() {
            self.count("Moments", "mid-search");
        }
        let session = driver.session();
        let (purpose, game) = (
            format!("{:?}", driver.purpose()),
            session.game().setup().name(),
        );
        let screen = format!("{:?}", driver.resource::<State<Screen>>().get());
        let page = driver.resource::<Focus>().page().map(|page| page.title);
        if session.is_finished() {
            self.count("Moments", "after a game's end");
        }
        self.count("Purposes", &purpose);
        self.count("Games", game.split('+').next().unwrap());
        self.count("Pages", page.unwrap_or(&screen));
        self.place = page.map_or_else(|| format!("{screen} {purpose}"), str::to_owned);
        let (ply, last) = (session.game().ply(), session.game().line().last());
        let last = last
            .map(|step| step.action().to_string())
            .unwrap_or_default();
        let (revision, place) = (session.revision(), &self.place);
        self.trail.push(format!(
            "{place}, {game} at ply {ply} of …{last} (revision {revision})"
        ));
    }

    pub(crate) fn note_input(&mut self, kind: &str) {
        self.count("Inputs", kind);
        self.trail.last_mut().unwrap().extend([": ", kind]);
    }

    pub(crate) fn note_check(&mut self, compared: &str) {
        self.count("Checks", compared);
    }

    pub(crate) fn note_restart(&mut self, at: &str) {
        self.count("Restarts", at);
    }

    /// How often a widget with this label has been pressed here. Figures do not count, or every
    /// move of a list would be a novelty.
    pub(crate) fn presses(&mut self, label: &str) -> &mut u32 {
        let words = label
            .split(|it: char| it.is_ascii_digit())
            .next()
            .unwrap_or_default();
        let key = (self.place.clone(), words.to_owned());
        self.presses.entry(key).or_default()
    }

    pub(crate) fn trail(&self) -> &[String] {
        &self.trail
    }

    /// Guards against a monkey that has stopped getting anywhere.
    pub(crate) fn assert_varied(&self) {
        let kinds = |heading| self.counts[heading].len();
        assert_eq!(kinds("Inputs"), KIND_COUNT, "{self}");
        assert!(
            kinds("Pages") >= 10
                && kinds("Games") >= 2
                && kinds("Moments") >= 2
                && kinds("Restarts") >= 1,
            "{self}"
        );
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digest = DefaultHasher::new();
        self.trail.hash(&mut digest);
        let (inputs, seed, digest) = (self.trail.len(), self.seed, digest.finish());
        writeln!(
            f,
            "{inputs} inputs from seed {seed}; digest of the run {digest:016x}"
        )?;
        for (heading, counts) in &self.counts {
            let list: Vec<_> = counts
                .iter()
                .map(|(thing, count)| format!("{thing} {count}"))
                .collect();
            writeln!(f, "{heading} ({}): {}", list.len(), list.join(", "))?;
        }
        let mut missed = pages_in_source();
        missed.retain(|page| !self.counts["Pages"].contains_key(page));
        write!(f, "Pages not reached: {missed:?}")
    }
}

/// A failure says how to get there again.
impl Drop for Tour {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let (inputs, seed) = (self.trail.len(), self.seed);
            let last = self.trail[inputs.saturating_sub(LAST_STEPS)..].join("\n  ");
            eprintln!(
                "TABULEIRO_MONKEY={inputs} TABULEIRO_MONKEY_SEED={seed} ends with:\n  {last}"
            );
        }
    }
}

/// The title of every page that the source makes.
pub(crate) fn pages_in_source() -> BTreeSet<String> {
    pages_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn pages_in(path: &Path) -> BTreeSet<String> {
    if let Ok(entries) = path.read_dir() {
        return entries
            .flat_map(|entry| pages_in(&entry.unwrap().path()))
            .collect();
    }
    let source = std::fs::read_to_string(path).unwrap_or_default();
    let titles = source.split("Page::new(\"").skip(1);
    titles
        .filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()))
        .collect()
}
