//! Cuts the fonts down to the characters in use, which saves a browser more than a megabyte.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use font_subset::Font;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=icons.txt");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let latin = || (' '..='~').chain('\u{a0}'..='\u{17f}');
    let signs = || "–—‘’“”•…−×≈≤≥←↑→↓€ȘșȚț".chars();
    let (sans, serif) = (
        damascene_fonts_inter::INTER_VARIABLE,
        oxifont_bundled::NOTO_SERIF_REGULAR,
    );
    subset(sans, latin().chain(signs()), &out.join("sans.ttf"))?;
    subset(serif, latin().chain(signs()), &out.join("serif.ttf"))?;

    let (mut glyphs, mut constants) = (Vec::new(), String::new());
    for name in fs::read_to_string("icons.txt")?.split_whitespace() {
        let glyph = lucide_icons::Icon::try_from(name)
            .map_err(|_| format!("no icon is called {name}"))?
            .unicode();
        let constant = name.to_uppercase().replace('-', "_");
        writeln!(
            constants,
            "/// The `{name}` icon.\npub const {constant}: char = {glyph:?};"
        )?;
        glyphs.push(glyph);
    }
    fs::write(out.join("icons.rs"), constants)?;
    subset(
        lucide_icons::LUCIDE_FONT_BYTES,
        glyphs.into_iter(),
        &out.join("icons.ttf"),
    )
}

fn subset(
    font: &[u8],
    wanted: impl Iterator<Item = char>,
    to: &Path,
) -> Result<(), Box<dyn Error>> {
    let font = Font::opentype(font)?;
    let kept: BTreeSet<char> = wanted.filter(|&c| font.contains_char(c)).collect();
    Ok(fs::write(to, font.subset(&kept)?.to_opentype())?)
}
