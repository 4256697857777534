//! Every language has every message, and every message is used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::driver::{Driver, strict_words};
use super::hands::Hand;
use crate::base::Language;
use crate::base::{Notice, Settings, Words, phrase, t};
use crate::features::game_list::summary::folded;
use crate::ui::{context, theme};

/// Each message's id, with the variables that it reads.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = language.source().unwrap();
    if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
        panic!("{language:?} does not parse: {errors:?}");
    }
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            id = line.split('=').next().unwrap().trim();
            assert!(
                messages.insert(id.to_owned(), BTreeSet::new()).is_none(),
                "{id} stands twice in {language:?}"
            );
        }
        let names = line.split('$').skip(1).filter_map(|rest| {
            rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .next()
        });
        messages
            .entry(id.to_owned())
            .or_default()
            .extend(names.map(str::to_owned));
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
    let english = messages(Language::ENGLISH);
    for &language in Language::ALL {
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
    let unused: Vec<_> = messages(Language::ENGLISH)
        .into_keys()
        .filter(|id| !sources.contains(&format!("\"{id}\"")) && !built(id))
        // The build and the loading screen read these.
        .filter(|id| id != "language-name" && !id.starts_with("loading-"))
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
    let english = messages(Language::ENGLISH);
    let named = ["words,\"", "phrase!(\"", "Page::new(\""]
        .into_iter()
        .flat_map(|before| code.split(before).skip(1));
    let missing: Vec<_> = named
        .filter_map(|rest| rest.split('"').next())
        .filter(|&id| !english.contains_key(id))
        .collect();
    assert!(missing.is_empty(), "missing messages: {missing:?}");
}

#[test]
fn the_language_follows_the_system_and_can_be_switched_in_play() {
    let among = |locales: &[&str]| Language::among(locales.iter().map(ToString::to_string));
    assert_eq!(
        [
            among(&["pt_BR.UTF-8"]),
            among(&["fi-FI", "es-419"]),
            among(&["C"])
        ],
        [
            Language::of("pt").unwrap(),
            Language::of("es").unwrap(),
            Language::ENGLISH
        ]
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

fn words(code: &str) -> Words {
    strict_words(Language::of(code).unwrap())
}

#[test]
fn numbers_plurals_and_capitals_are_each_languages_own() {
    let shares = ["en", "pt", "fr", "tr", "ja"]
        .map(words)
        .map(|it| it.percent(it.figure(52.5, 1)));
    assert_eq!(shares, ["52.5%", "52,5%", "52,5\u{a0}%", "%52,5", "52.5%"]);
    let days = [1, 3, 5, 14, 21].map(|it| t!(words("ru"), "clock-day-count", days = it));
    assert_eq!(days, ["1 день", "3 дня", "5 дней", "14 дней", "21 день"]);
    let capitals = ["tr", "de"].map(|it| Language::of(it).unwrap().capitals("seviye ılık maß"));
    assert_eq!(capitals, ["SEVİYE ILIK MASS", "SEVIYE ILIK MASS"]);
}

#[test]
fn a_missing_message_is_said_in_english() {
    let words = Words::from_source(Language::of("ja").unwrap(), "undo = 戻す".into());
    assert_eq!(
        [t!(words, "undo"), t!(words, "clock-day-count", days = 1)],
        ["戻す", "1 day"]
    );
}

#[test]
fn every_letter_of_every_language_and_of_any_name_is_drawn() {
    let mut driver = Driver::new();
    let names = [
        "Иван Ёлкин Ґ",
        "Ελένη",
        "髙橋さくら",
        "张伟",
        "김민준 똠",
        "Nguyễn",
    ]
    .map(|it| (Language::ENGLISH, it.to_owned()));
    for (language, text) in Language::ALL
        .iter()
        .map(|&it| (it, it.source().unwrap()))
        .chain(names)
    {
        let letters: BTreeSet<_> = text
            .chars()
            .chain(language.capitals(&text).chars())
            .filter(|it| !it.is_whitespace())
            .collect();
        driver.resource_mut::<Settings>().language = Some(language);
        driver.frames(1);
        if text.len() < 100 {
            driver
                .app
                .world_mut()
                .write_message(Notice::info(phrase!("verbatim", text = text)));
        }
        driver.frames(4);
        for font in [theme::body(15.0), theme::strong(15.0), theme::serif(15.0)] {
            let missing: String = context(driver.app.world_mut()).fonts_mut(|fonts| {
                let mut font = fonts.fonts.font(&font.family);
                letters
                    .iter()
                    .filter(|it| !font.characters().contains_key(it))
                    .collect()
            });
            assert_eq!(missing, "", "{language:?} {font:?}");
        }
    }
}

#[test]
fn no_japanese_line_begins_or_ends_with_a_mark_that_must_not() {
    let mut driver = Driver::new();
    let japanese = Language::of("ja").unwrap();
    driver.resource_mut::<Settings>().language = Some(japanese);
    driver.frames(4);
    let (source, context) = (japanese.source().unwrap(), context(driver.app.world_mut()));
    let texts = source
        .lines()
        .filter_map(|it| Some(it.split_once(" = ")?.1))
        .filter(|it| !it.contains('{'));
    for (text, width) in texts.flat_map(|text| [230.0, 262.0, 299.0].map(|width| (text, width))) {
        let galley =
            context.fonts_mut(|it| it.layout(text.into(), theme::body(15.0), theme::TEXT, width));
        for row in galley.rows.iter().map(|it| it.text()) {
            assert!(
                !row.starts_with(|it| "、。・」）！？：)!?:".contains(it))
                    && !row.ends_with(|it| "「（(".contains(it)),
                "{row} of {text}"
            );
        }
    }
}

#[test]
fn a_search_ignores_case_and_accents_however_they_are_encoded() {
    let names = [
        "JOÃO",
        "Ｊｏａｏ",
        "Joa\u{303}o",
        "Søren",
        "Dvořák",
        "Şükrü",
        "IŞIK",
        "ışık",
    ];
    assert_eq!(
        names.map(folded),
        [
            "joao", "joao", "joao", "soren", "dvorak", "sukru", "isik", "isik"
        ]
    );
}
