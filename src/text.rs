//! Every word that the player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::schedule::Phase;
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let language = app.world().resource::<Settings>().language;
    app.insert_resource(Words::new(language.unwrap_or_else(Language::of_system)));
    app.add_systems(Update, switch_language.in_set(Phase::Sense));
}

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Pt,
    Es,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::En, Language::Pt, Language::Es];

    /// The ISO 639 code.
    pub fn code(self) -> &'static str {
        ["en", "pt", "es"][self as usize]
    }

    /// All of the language's messages.
    pub fn source(self) -> &'static str {
        match self {
            Language::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Language::Pt => include_str!(concat!(env!("OUT_DIR"), "/pt.ftl")),
            Language::Es => include_str!(concat!(env!("OUT_DIR"), "/es.ftl")),
        }
    }

    /// The first of the user's preferred locales, such as `pt-BR`, that the game speaks.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Language {
        let spoken = |locale: String| {
            let code = locale.split(['-', '_', '.']).next()?;
            Language::ALL
                .into_iter()
                .find(|language| code.eq_ignore_ascii_case(language.code()))
        };
        locales.into_iter().find_map(spoken).unwrap_or(Language::En)
    }

    fn of_system() -> Language {
        // Tests find buttons by their English labels, whoever runs them.
        if cfg!(test) {
            Language::En
        } else {
            Language::among(sys_locale::get_locales())
        }
    }
}

/// A message with its arguments, not yet in any language. Make one with [`phrase!`].
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: String,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// What a message can be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(f64),
    Phrase(Phrase),
}

macro_rules! arguments {
    ($($kind:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Argument {
                $argument
            }
        }
    )*};
}

arguments! {
    String => |text| Argument::Text(text);
    &str => |text| Argument::Text(text.to_owned());
    Phrase => |phrase| Argument::Phrase(phrase);
    u8 => |number| Argument::Number(number.into());
    u32 => |number| Argument::Number(number.into());
    i32 => |number| Argument::Number(number.into());
    usize => |number| Argument::Number(number as f64);
}

/// A [`Phrase`]: `phrase!("passes", player = name)`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase { id: $id.into(), arguments: vec![$((stringify!($name), $value.into())),*] }
    };
}

/// A message in the player's language: `t!(words, "passes", player = name)`.
macro_rules! t {
    ($words:expr, $($phrase:tt)*) => {
        $words.say(&$crate::text::phrase!($($phrase)*))
    };
}

pub(crate) use {phrase, t};

/// The messages of the language in use.
#[derive(Resource)]
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Words {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The fonts have no marks for mixing directions of writing.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Words { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The text of a phrase. A faulty one fails a test, and shows its id in play.
    pub fn say(&self, phrase: &Phrase) -> String {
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
            .map(|(name, argument)| (*name, value(argument)))
            .collect();
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            self.bundle
                .format_pattern(pattern, Some(&arguments), &mut errors)
        });
        #[cfg(test)]
        assert!(
            text.is_some() && errors.is_empty(),
            "{phrase:?} in {:?}: {errors:?}",
            self.language
        );
        text.map_or_else(|| phrase.id.clone(), String::from)
    }
}

fn switch_language(settings: Res<Settings>, mut words: ResMut<Words>) {
    if let Some(language) = settings
        .language
        .filter(|&language| language != words.language)
    {
        *words = Words::new(language);
    }
}
