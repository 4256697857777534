//! Every language has every message, and every message is used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::driver::{Driver, strict_words};
use super::hands::Hand;
use crate::base::Language;
use crate::features::game_list::summary::folded;

/// Each message's id, with the variables that it reads.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    if let Err((_, errors)) = FluentResource::try_new(language.source().to_owned()) {
        panic!("{language:?} does not parse: {errors:?}");
    }
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in language
        .source()
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            id = line.split('=').next().unwrap().trim();
            assert!(
                messages.insert(id, BTreeSet::new()).is_none(),
                "{id} stands twice in {language:?}"
            );
        }
        let names = line.split('$').skip(1).filter_map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
        });
        messages.entry(id).or_default().extend(names);
    }
    messages.remove("");
    messages
}

/// All the code and data under a folder, but for the messages themselves.
fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.ends_with("locales") => String::new(),
        Ok(entries) => entries
            .map(|entry| text_under(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

fn sources() -> String {
    ["src", "crates/phrases", "assets"]
        .map(|folder| text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages(Language::En);
    for language in Language::ALL {
        let other = messages(language);
        let differing: BTreeSet<_> = english
            .keys()
            .chain(other.keys())
            .filter(|id| english.get(*id) != other.get(*id))
            .collect();
        assert!(
            differing.is_empty(),
            "{language:?} differs from English in {differing:?}"
        );
    }
}

#[test]
fn every_message_is_used() {
    let sources = sources();
    // An id is spelt out, or built as in `format!("level-{level}")`.
    let built = |id: &str| {
        id.match_indices('-')
            .any(|(dash, _)| sources.contains(&format!("\"{}{{", &id[..=dash])))
    };
    let unused: Vec<_> = messages(Language::En)
        .into_keys()
        .filter(|id| !sources.contains(&format!("\"{id}\"")) && !built(id))
        .collect();
    assert!(unused.is_empty(), "unused messages: {unused:?}");
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = sources()
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect::<String>();
    let english = messages(Language::En);
    let named = ["words,\"", "phrase!(\"", "Page::new(\""]
        .into_iter()
        .flat_map(|before| code.split(before).skip(1));
    let missing: Vec<_> = named
        .filter_map(|rest| rest.split('"').next())
        .filter(|id| !english.contains_key(id))
        .collect();
    assert!(missing.is_empty(), "missing messages: {missing:?}");
}

#[test]
fn the_language_follows_the_system_and_can_be_switched_in_play() {
    let among = |locales: &[&str]| Language::among(locales.iter().map(ToString::to_string));
    assert_eq!(
        [
            among(&["pt_BR.UTF-8"]),
            among(&["de-DE", "es-419"]),
            among(&["C"])
        ],
        [Language::Pt, Language::Es, Language::En]
    );

    let mut driver = Driver::playing("reversi", &[], "f5");
    for label in [
        "Menu",
        "Settings",
        "Português",
        "Fechar",
        "Voltar ao jogo",
        "Desfazer",
    ] {
        driver.choose(Hand::Mouse, label);
    }
    assert_eq!(driver.moves(), "");
}

#[test]
fn numbers_have_each_languages_decimal_mark() {
    let written = Language::ALL.map(|language| strict_words(language).figure(1234.5, 2));
    assert_eq!(written, ["1234.50", "1234,50", "1234,50"]);
}

#[test]
fn a_search_ignores_case_and_accents_however_they_are_encoded() {
    let names = ["JOÃO", "Joa\u{303}o", "Søren", "Dvořák", "Şükrü"];
    assert_eq!(
        names.map(folded),
        ["joao", "joao", "soren", "dvorak", "sukru"]
    );
}
