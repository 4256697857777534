//! Gives egui each part of the fonts when a text first needs it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontTweak, Id, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, EguiPreUpdateSet};
use tabuleiro_art::font::{self, Face, PARTS};

use super::theme;
use crate::base::{Language, Settings, Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
    app.add_systems(
        PreUpdate,
        load.after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        PostUpdate,
        read_letters
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// The parts that have been loaded, by their place in [`PARTS`].
type Loaded = BTreeMap<usize, &'static [u8]>;

#[derive(Resource, Default)]
struct Fonts {
    wanted: BTreeSet<&'static str>,
    /// The letters whose group has been looked up.
    seen: BTreeSet<char>,
    loaded: Loaded,
}

/// Latin, and some parts behind it.
pub(crate) fn definitions(loaded: &Loaded) -> FontDefinitions {
    let semibold = FontTweak {
        coords: VariationCoords::new([(b"wght", 600.0)]),
        ..default()
    };
    let latin = [
        ("sans", Face::Sans, font::SANS),
        ("serif", Face::Serif, font::SERIF),
    ];
    let parts = latin.into_iter().chain(
        loaded
            .iter()
            .map(|(&at, &bytes)| (PARTS[at].file, PARTS[at].face, bytes)),
    );
    let [strong, serif, icons] =
        [theme::strong, theme::serif, theme::icons].map(|it| it(0.0).family);
    let mut fonts = FontDefinitions::empty();
    let mut add = |families: &[&FontFamily], name: String, data: FontData| {
        families.iter().for_each(|&it| {
            fonts
                .families
                .entry(it.clone())
                .or_default()
                .push(name.clone())
        });
        fonts.font_data.insert(name, Arc::new(data));
    };
    add(
        &[&icons],
        "icons".into(),
        FontData::from_static(font::ICONS),
    );
    let (plain, monospace) = (FontFamily::Proportional, FontFamily::Monospace);
    for (name, face, bytes) in parts {
        let data = FontData::from_static(bytes);
        match face {
            Face::Sans => {
                add(
                    &[&strong],
                    format!("strong {name}"),
                    data.clone().tweak(semibold.clone()),
                );
                add(&[&plain, &monospace, &icons], name.into(), data);
            }
            Face::Serif => add(&[&serif], name.into(), data),
            Face::Wide => add(&[&plain, &strong, &serif], name.into(), data),
        }
    }
    fonts
        .families
        .entry(strong)
        .or_default()
        .push("icons".into());
    // The serif has no arrows.
    fonts.families.entry(serif).or_default().push("sans".into());
    fonts
}

/// The language whose rules a text follows.
pub(crate) fn language(context: &egui::Context) -> Language {
    context
        .data(|data| data.get_temp(Id::NULL))
        .unwrap_or(Language::ENGLISH)
}

fn load(
    mut context: Single<&mut EguiContext>,
    (settings, words): (Res<Settings>, Res<Words>),
    mut fonts: ResMut<Fonts>,
) {
    let (is_first, fonts) = (fonts.is_added(), &mut *fonts);
    let context = context.get_mut();
    context.data_mut(|data| data.insert_temp(Id::NULL, words.language()));
    // A language's letters are fetched beside its messages.
    fonts
        .wanted
        .extend(["names", settings.language.unwrap_or(words.usual).code]);
    let before = fonts.loaded.len();
    for (at, part) in PARTS
        .iter()
        .enumerate()
        .filter(|it| fonts.wanted.contains(it.1.group()))
    {
        if !fonts.loaded.contains_key(&at) {
            let fetched =
                || Some(&*tabuleiro_platform::page::part(&format!("fonts/{}", part.file))?.leak());
            fonts
                .loaded
                .extend(part.bytes.or_else(fetched).map(|it| (at, it)));
        }
    }
    if is_first || fonts.loaded.len() != before {
        context.set_fonts(definitions(&fonts.loaded));
    }
}

fn read_letters(output: Single<&EguiFullOutput>, words: Res<Words>, mut fonts: ResMut<Fonts>) {
    for shape in output.0.iter().flat_map(|it| &it.shapes) {
        let Shape::Text(text) = &shape.shape else {
            continue;
        };
        for letter in text.galley.text().chars().filter(|&it| it > '\u{17f}') {
            if fonts.seen.insert(letter) {
                fonts
                    .wanted
                    .extend(font::group_for(letter, words.language().code));
            }
        }
    }
}
