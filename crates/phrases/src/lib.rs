//! What there is to say, before it is put into a language: the id of a message of `assets/locales`,
//! with its arguments. Every error of the rules has one here, so a worker can send it as it is.

mod backgammon;
mod discs;
mod files;
mod records;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use backgammon::{broken_checker_rule, id_reason};
pub use discs::{broken_disc_rule, colour_name, disc_of, why_beyond_limits, why_no_map};
pub use files::{why_malformed, why_no_game};
pub use records::{broken_rule, why_no_record};

/// A message with its arguments. Make one with [`phrase!`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    /// The message.
    pub id: String,
    /// Its variables, by name.
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// What a message can be told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// It stands as it is in every language.
    Text(String),
    /// It may choose a plural.
    Number(f64),
    /// It is translated too.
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
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase {
            id: $id.into(),
            arguments: vec![$((stringify!($name).into(), $value.into())),*]
        }
    };
}
