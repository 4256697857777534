//! Every word that the player reads, from the Fluent files in `assets/locales`.

use std::fmt::Display;
use std::sync::LazyLock;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use tabuleiro_phrases::{Argument, Phrase, phrase};

use super::language::Language;

/// The product's name, the same in every language.
pub(crate) const NAME: &str = "Tabuleiro";

/// A message in the player's language: `t!(words, "passes", player = name)`.
macro_rules! t {
    ($words:expr, $($phrase:tt)*) => {
        $words.say(&$crate::base::phrase!($($phrase)*))
    };
}
pub(crate) use t;

type Bundle = FluentBundle<FluentResource>;

/// What stands in for a message that a language lacks.
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| {
    bundle(
        Language::ENGLISH,
        Language::ENGLISH.source().unwrap_or_default(),
    )
});

fn bundle(language: Language, source: String) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![language.id()]);
    // The fonts have no marks for mixing directions of writing.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
    );
    bundle
}

/// The messages of the language in use.
#[derive(Resource)]
pub(crate) struct Words {
    language: Language,
    /// The language for a player who has not chosen one.
    pub usual: Language,
    bundle: Bundle,
    /// Hears of a phrase that has no message, or lacks an argument. A player sees what there is.
    pub on_fault: fn(&Phrase, Language),
}

/// In English, until the settings have said whether it is to be the system's language.
impl Default for Words {
    fn default() -> Words {
        Words {
            usual: Language::among(sys_locale::get_locales()),
            ..Words::new(Language::ENGLISH)
        }
    }
}

impl Words {
    pub(crate) fn new(language: Language) -> Words {
        // English needs no bundle of its own.
        let source = language.source().filter(|_| language != Language::ENGLISH);
        Words::from_source(language, source.unwrap_or_default())
    }

    pub(crate) fn from_source(language: Language, source: String) -> Words {
        Words {
            language,
            usual: language,
            bundle: bundle(language, source),
            on_fault: |_, _| {},
        }
    }

    pub(crate) fn switch_to(&mut self, language: Language) {
        (self.language, self.bundle) = (language, Words::new(language).bundle);
    }

    /// A number with so many decimals, as the language writes it.
    pub(crate) fn figure(&self, value: impl Into<f64>, decimals: usize) -> String {
        format!("{:.decimals$}", value.into()).replace('.', &self.say(&phrase!("decimal-mark")))
    }

    /// A figure with the percent sign, where the language puts that.
    pub(crate) fn percent(&self, figure: impl Display) -> String {
        self.say(&phrase!("percent", number = figure.to_string()))
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// The text of a phrase. One without a message shows its id.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let bundle = if self.bundle.has_message(&phrase.id) {
            &self.bundle
        } else {
            &*ENGLISH
        };
        let pattern = bundle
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
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        if text.is_none() || !errors.is_empty() {
            (self.on_fault)(phrase, self.language);
        }
        text.map_or_else(|| phrase.id.clone(), String::from)
    }
}
