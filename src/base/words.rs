//! Every word that the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use pure_rust_locales::{Locale, locale_match};
use serde::{Deserialize, Serialize};
use tabuleiro_phrases::{Argument, Phrase};
use unic_langid::LanguageIdentifier;

/// The product's name, the same in every language.
pub(crate) const NAME: &str = "Tabuleiro";

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    En,
    Pt,
    Es,
}

impl Language {
    pub(crate) const ALL: [Language; 3] = [Language::En, Language::Pt, Language::Es];

    /// The ISO 639 code.
    pub(crate) fn code(self) -> &'static str {
        ["en", "pt", "es"][self as usize]
    }

    fn id(self) -> LanguageIdentifier {
        self.code().parse().unwrap_or_default()
    }

    /// All of the language's messages.
    pub(crate) fn source(self) -> &'static str {
        match self {
            Language::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Language::Pt => include_str!(concat!(env!("OUT_DIR"), "/pt.ftl")),
            Language::Es => include_str!(concat!(env!("OUT_DIR"), "/es.ftl")),
        }
    }

    /// The first of the user's preferred locales, such as `pt-BR`, that the game speaks.
    pub(crate) fn among(locales: impl IntoIterator<Item = String>) -> Language {
        // A POSIX name goes on with its encoding.
        let parse = |name: &str| name.split('.').next()?.parse::<LanguageIdentifier>().ok();
        let wanted: Vec<_> = locales.into_iter().filter_map(|it| parse(&it)).collect();
        let spoken = Language::ALL.map(Language::id);
        let best = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Lookup);
        let is_best = |language: &Language| best.first() == Some(&&language.id());
        Language::ALL
            .into_iter()
            .find(is_best)
            .unwrap_or(Language::En)
    }
}

/// A message in the player's language: `t!(words, "passes", player = name)`.
macro_rules! t {
    ($words:expr, $($phrase:tt)*) => {
        $words.say(&$crate::base::phrase!($($phrase)*))
    };
}

pub(crate) use t;

/// The messages of the language in use.
#[derive(Resource)]
pub(crate) struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Hears of a phrase that has no message, or lacks an argument. A player sees what there is.
    pub on_fault: fn(&Phrase, Language),
}

/// In the system's language.
impl Default for Words {
    fn default() -> Words {
        Words::new(Language::among(sys_locale::get_locales()))
    }
}

impl Words {
    pub(crate) fn new(language: Language) -> Words {
        let mut bundle = FluentBundle::new_concurrent(vec![language.id()]);
        // The fonts have no marks for mixing directions of writing.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Words {
            language,
            bundle,
            on_fault: |_, _| {},
        }
    }

    pub(crate) fn switch_to(&mut self, language: Language) {
        (self.language, self.bundle) = (language, Words::new(language).bundle);
    }

    /// A number with so many decimals, as the language writes it.
    pub(crate) fn figure(&self, value: impl Into<f64>, decimals: usize) -> String {
        let locale = [Locale::en_US, Locale::pt_PT, Locale::es_ES][self.language as usize];
        let mark = locale_match!(locale => LC_NUMERIC::DECIMAL_POINT);
        format!("{:.decimals$}", value.into()).replace('.', mark)
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// The text of a phrase. One without a message shows its id.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let pattern = self
            .bundle
            .get_message(&phrase.id)
            .and_then(|message| message.value());
        let value = |argument: &Argument| match argument {
            Argument::Text(text) => FluentValue::from(text.clone()),
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Phrase(inner) => FluentValue::from(self.say(inner)),
        };
        let arguments: FluentArgs = phrase
            .arguments
            .iter()
            .map(|(name, argument)| (name.as_ref(), value(argument)))
            .collect();
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            self.bundle
                .format_pattern(pattern, Some(&arguments), &mut errors)
        });
        if text.is_none() || !errors.is_empty() {
            (self.on_fault)(phrase, self.language);
        }
        text.map_or_else(|| phrase.id.clone(), String::from)
    }
}
