//! The languages, each of which is a folder of `assets/locales`.

use std::fmt;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unic_langid::LanguageIdentifier;

/// A language that the game speaks.
#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// The name of its folder, such as `pt`.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    source: Option<&'static str>,
}

impl Language {
    pub(crate) const ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub(crate) const ENGLISH: Language = Language::ALL[0];

    pub(crate) fn of(code: &str) -> Option<Language> {
        Language::ALL.iter().copied().find(|it| it.code == code)
    }

    pub(super) fn id(self) -> LanguageIdentifier {
        self.code.parse().unwrap_or_default()
    }

    /// All of its messages. In a browser, the first call starts their download.
    pub(crate) fn source(self) -> Option<String> {
        let fetched = || {
            String::from_utf8(tabuleiro_platform::page::part(&format!(
                "locales/{}.ftl",
                self.code
            ))?)
            .ok()
        };
        self.source.map(str::to_owned).or_else(fetched)
    }

    /// The first of the user's preferred locales, such as `pt-BR`, that the game speaks.
    pub(crate) fn among(locales: impl IntoIterator<Item = String>) -> Language {
        // A POSIX name goes on with its encoding.
        let parse = |name: &str| name.split('.').next()?.parse::<LanguageIdentifier>().ok();
        let wanted: Vec<_> = locales.into_iter().filter_map(|it| parse(&it)).collect();
        let spoken: Vec<_> = Language::ALL.iter().map(|it| it.id()).collect();
        let best = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Lookup);
        let best = Language::ALL
            .iter()
            .find(|it| best.first() == Some(&&it.id()));
        best.copied().unwrap_or(Language::ENGLISH)
    }

    /// A text in capitals. Of Unicode's rules, only that for the Turkic i depends on the language.
    pub(crate) fn capitals(self, text: &str) -> String {
        let is_turkic = matches!(self.id().language.as_str(), "tr" | "az");
        text.replace('i', if is_turkic { "İ" } else { "I" })
            .to_uppercase()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        Language::of(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no such language"))
    }
}
