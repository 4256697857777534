//! The typefaces. Latin is always there; the other scripts are parts, loaded when a text needs them.

use std::ops::RangeInclusive;

/// Inter, by Rasmus Andersson (SIL Open Font License), with a weight axis.
pub static SANS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sans.ttf"));
/// Noto Serif, by the Noto Project Authors (SIL Open Font License).
pub static SERIF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/serif.ttf"));
/// The Lucide icons (ISC licence) that `icons.txt` names.
pub static ICONS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));

/// First each language's own letters, then whole scripts, and last the names of the languages.
pub static PARTS: &[Part] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));

/// The font that a part is cut from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// That of [`SANS`].
    Sans,
    /// That of [`SERIF`].
    Serif,
    /// Droid Sans Fallback, by the Android Open Source Project (Apache 2.0): Chinese, Japanese and Korean.
    Wide,
}

/// Some letters of one font.
pub struct Part {
    /// Its name in the site's `fonts`, which begins with that of its group.
    pub file: &'static str,
    /// Its font.
    pub face: Face,
    span: RangeInclusive<char>,
    /// Its letters, if it has only a few of its span.
    listed: Option<&'static str>,
    /// The file, unless a browser has to fetch it.
    pub bytes: Option<&'static [u8]>,
}

impl Part {
    /// A language's code, a script, or a block of code points.
    pub fn group(&self) -> &'static str {
        self.file.split('.').next().unwrap_or_default()
    }
}

/// The group of parts that draws a letter at the least cost, for a reader of a language.
pub fn group_for(letter: char, language: &str) -> Option<&'static str> {
    let holders = PARTS
        .iter()
        .filter(|it| it.span.contains(&letter) && it.listed.is_none_or(|it| it.contains(letter)));
    let cost = |part: &&Part| match part.listed {
        _ if part.group() == language => 0,
        _ if part.group() == "names" => 1,
        None => 2 + u32::from(*part.span.end()) - u32::from(*part.span.start()),
        Some(_) => u32::MAX,
    };
    holders.min_by_key(cost).map(Part::group)
}
