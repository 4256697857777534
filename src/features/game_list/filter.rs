//! Narrowing a list by game, result, opponent and name.

use bevy::prelude::*;

use super::summary::{Rival, Verdict, folded};
use super::{Key, Listing, Summary};
use crate::base::{Phrase, Words, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{Focus, Ui};

/// What a row must have. `None` lets any through.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Filter {
    game: Option<Phrase>,
    verdict: Option<Verdict>,
    opponent: Option<Rival>,
    names: String,
}

impl Filter {
    pub(crate) fn is_on(&self) -> bool {
        *self != Filter::default()
    }

    /// What it lets through.
    pub(crate) fn describe(&self, words: &Words) -> String {
        let facets = [
            self.game.clone(),
            self.verdict.map(Verdict::name),
            self.opponent.map(Rival::name),
        ];
        let names = (!self.names.is_empty()).then(|| format!("“{}”", self.names));
        let parts: Vec<_> = facets
            .iter()
            .flatten()
            .map(|it| words.say(it))
            .chain(names)
            .collect();
        parts.join(" · ")
    }

    pub(crate) fn test(&self) -> impl Fn(&Summary) -> bool {
        let sought: Vec<String> = self.names.split_whitespace().map(folded).collect();
        move |summary| {
            self.verdict
                .is_none_or(|verdict| verdict == summary.verdict)
                && (self.game.is_none() || self.game.as_ref() == summary.game())
                && (self.opponent.is_none() || self.opponent == summary.opponent)
                && sought.iter().all(|word| summary.keywords.contains(word))
        }
    }
}

/// The values that occur in a list, which are all that its filter offers.
#[derive(Default)]
pub(crate) struct Facets {
    games: Vec<Phrase>,
    verdicts: Vec<Verdict>,
    opponents: Vec<Rival>,
    has_names: bool,
}

impl Facets {
    pub(crate) fn note(&mut self, summary: &Summary) {
        fn add<T: Clone + PartialEq>(values: &mut Vec<T>, value: Option<&T>) {
            let new = value.filter(|value| !values.contains(value));
            values.extend(new.cloned());
        }
        add(&mut self.games, summary.game());
        add(&mut self.verdicts, Some(&summary.verdict));
        add(&mut self.opponents, summary.opponent.as_ref());
        self.has_names |= !summary.keywords.is_empty();
    }
}

pub(crate) fn controls<K: Key>(
    InMut(ui): InMut<Ui>,
    listing: ResMut<Listing<K>>,
    words: Res<Words>,
) {
    let listing = listing.into_inner();
    let (facets, filter) = (&mut listing.facets, &mut listing.filter);
    let before = filter.clone();
    facets.verdicts.sort();
    facets.opponents.sort();
    facet(
        ui,
        &words,
        "library-game",
        &mut filter.game,
        &facets.games,
        Phrase::clone,
    );
    facet(
        ui,
        &words,
        "library-result",
        &mut filter.verdict,
        &facets.verdicts,
        |verdict| verdict.name(),
    );
    facet(
        ui,
        &words,
        "opponent",
        &mut filter.opponent,
        &facets.opponents,
        |rival| rival.name(),
    );
    if facets.has_names {
        widgets::text_field(ui, &words, "library-names", &mut filter.names, 60);
    }
    if *filter != before {
        listing.top = 0;
        listing.sift_again();
    }
}

fn facet<T: Clone + PartialEq>(
    ui: &mut Ui,
    words: &Words,
    label: &str,
    chosen: &mut Option<T>,
    values: &[T],
    name: impl Fn(&T) -> Phrase,
) {
    if !values.is_empty() {
        let named = values
            .iter()
            .map(|value| (Some(value.clone()), words.say(&name(value))));
        let options: Vec<_> = [(None, t!(words, "library-any"))]
            .into_iter()
            .chain(named)
            .collect();
        widgets::choice(ui, &t!(words, label), chosen, &options);
    }
}

pub(crate) fn buttons<K: Key>(
    InMut(ui): InMut<Ui>,
    mut listing: ResMut<Listing<K>>,
    words: Res<Words>,
    mut focus: ResMut<Focus>,
) {
    ui.columns_const(|[clear, show]| {
        if Button::new(t!(words, "library-clear-filter"))
            .enabled(listing.filter.is_on())
            .show(clear)
        {
            listing.show_all();
        }
        if Button::new(t!(words, "library-show", count = listing.passed.len()))
            .primary(true)
            .show(show)
        {
            focus.close();
        }
    });
}
