//! Cuts the fonts into parts: Latin, which is always there, and those that are loaded when needed.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use font_subset::Font;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// How many code points a part of the wide font spans.
const BLOCK: u32 = 512;

struct Cutter<'a> {
    out: PathBuf,
    /// The variants of `Face`, each with its font.
    faces: [(&'static str, Font<'a>); 3],
    table: String,
}

fn main() -> Result {
    println!("cargo::rerun-if-changed=icons.txt\ncargo::rerun-if-changed=../../assets/locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let wide = mupdf_fonts_droid::cjk_font(0, false).and_then(|it| with_direction_hint(it.data));
    let wide = wide.ok_or("there is no wide font")?;
    let faces = [
        (
            "Sans",
            Font::opentype(damascene_fonts_inter::INTER_VARIABLE)?,
        ),
        (
            "Serif",
            Font::opentype(oxifont_bundled::NOTO_SERIF_REGULAR)?,
        ),
        ("Wide", Font::opentype(&wide)?),
    ];
    let signs = "–—‘’‚“”„•…−×≈≤≥←↑→↓€ȘșȚț".chars();
    let latin: BTreeSet<_> = (' '..='~')
        .chain('\u{a0}'..='\u{17f}')
        .chain(signs)
        .collect();
    subset(&faces[0].1, latin.iter().copied(), &out.join("sans.ttf"))?;
    subset(&faces[1].1, latin.iter().copied(), &out.join("serif.ttf"))?;
    icons(&out)?;

    let (mut cutter, mut names) = (
        Cutter {
            out,
            faces,
            table: String::new(),
        },
        String::new(),
    );
    let beyond = |text: &str| -> BTreeSet<_> {
        (text.chars().chain(text.to_uppercase().chars()))
            .filter(|it| !latin.contains(it) && !it.is_control())
            .collect()
    };
    let mut folders = fs::read_dir("../../assets/locales")?
        .map(|it| Ok(it?.path()))
        .collect::<Result<Vec<_>>>()?;
    folders.sort();
    for folder in folders.iter().filter(|it| it.is_dir()) {
        let text = fs::read_dir(folder)?
            .filter_map(|it| fs::read_to_string(it.ok()?.path()).ok())
            .collect::<String>();
        names.extend(
            text.lines()
                .find_map(|it| it.strip_prefix("language-name =")),
        );
        cutter.cut(
            &folder.file_name().unwrap_or_default().to_string_lossy(),
            &beyond(&text),
            true,
        )?;
    }
    for (script, letters) in [
        ("cyrillic", ('\u{400}'..='\u{52f}').collect()),
        ("greek", ('\u{370}'..='\u{3ff}').collect()),
        (
            "more-latin",
            ('\u{180}'..='\u{36f}')
                .chain('\u{1e00}'..='\u{1eff}')
                .collect(),
        ),
    ] {
        cutter.cut(script, &letters, false)?;
    }
    for start in (0x3000..0x1_0000).step_by(BLOCK as usize) {
        let block = (start..start + BLOCK)
            .filter_map(char::from_u32)
            .filter(|it| !('\u{e000}'..='\u{f8ff}').contains(it));
        cutter.cut(
            &format!("{start:x}"),
            &block
                .filter(|&it| cutter.faces[2].1.contains_char(it))
                .collect(),
            false,
        )?;
    }
    cutter.cut("names", &beyond(&names), true)?;
    Ok(fs::write(
        cutter.out.join("parts.rs"),
        format!("&[{}]", cutter.table),
    )?)
}

impl Cutter<'_> {
    /// Makes a group's part of each font. The wide one takes what the others lack.
    fn cut(&mut self, group: &str, letters: &BTreeSet<char>, is_listed: bool) -> Result {
        for (face, font) in &self.faces {
            let is_its_own =
                |&it: &char| font.contains_char(it) && (*face == "Wide") == (it >= '\u{3000}');
            let own: String = letters.iter().copied().filter(is_its_own).collect();
            let (Some(first), Some(last)) = (own.chars().next(), own.chars().next_back()) else {
                continue;
            };
            let file = format!("{group}.{}.ttf", face.to_lowercase());
            subset(font, own.chars(), &self.out.join(&file))?;
            let bytes = match group == "names" || env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
                true => format!("Some(include_bytes!({:?}))", self.out.join(&file)),
                false => "None".to_owned(),
            };
            let listed = is_listed.then_some(&own);
            writeln!(
                self.table,
                "Part {{ file: {file:?}, face: Face::{face}, span: {first:?}..={last:?}, listed: {listed:?}, bytes: {bytes} }},"
            )?;
        }
        Ok(())
    }
}

/// The subsetter insists on a 2 in a field of `head` that nothing reads, where this font has a 0.
fn with_direction_hint(font: &[u8]) -> Option<Vec<u8>> {
    let entry = 12
        + 16 * font[12..]
            .chunks(16)
            .position(|it| it.starts_with(b"head"))?;
    let word = |at: usize| font[at..].first_chunk().copied().map(u32::from_be_bytes);
    let (checksum, table) = (word(entry + 4)?, word(entry + 8)? as usize);
    let mut font = font.to_vec();
    font[table + 49] = 2;
    font[entry + 4..][..4].copy_from_slice(&checksum.wrapping_add(2 << 16).to_be_bytes());
    Some(font)
}

fn icons(out: &Path) -> Result {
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
        &Font::opentype(lucide_icons::LUCIDE_FONT_BYTES)?,
        glyphs.into_iter(),
        &out.join("icons.ttf"),
    )
}

fn subset(font: &Font, wanted: impl Iterator<Item = char>, to: &Path) -> Result {
    let kept: BTreeSet<char> = wanted.filter(|&c| font.contains_char(c)).collect();
    Ok(fs::write(to, font.subset(&kept)?.to_opentype())?)
}
