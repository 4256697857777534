//! Textures and sounds made by code, and the fonts, as plain buffers.
//!
//! This is a part of the game and not an interface for other programs. It is a crate of its own so
//! that its loops over pixels and samples are optimised in every profile.

pub mod grain;
pub mod sound;
pub mod texture;

/// The typefaces, cut down to Latin scripts.
pub mod font {
    /// Inter, by Rasmus Andersson (SIL Open Font License), with a weight axis.
    pub static SANS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sans.ttf"));
    /// Noto Serif, by the Noto Project Authors (SIL Open Font License).
    pub static SERIF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/serif.ttf"));
    /// The Lucide icons (ISC licence) that `icons.txt` names.
    pub static ICONS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));
}

/// The characters of [`font::ICONS`].
pub mod icon {
    include!(concat!(env!("OUT_DIR"), "/icons.rs"));
}
