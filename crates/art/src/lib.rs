//! Textures and sounds made by code, and the fonts, as plain buffers.
//!
//! This is a part of the game and not an interface for other programs. It is a crate of its own so
//! that its loops over pixels and samples are optimised in every profile.

pub mod font;
pub mod grain;
pub mod sound;
pub mod texture;

/// The characters of [`font::ICONS`].
pub mod icon {
    include!(concat!(env!("OUT_DIR"), "/icons.rs"));
}
