//! Writes the fonts' parts into a folder, for the site.

fn main() -> std::io::Result<()> {
    let folder = std::path::PathBuf::from(std::env::args_os().nth(1).unwrap_or_default());
    let mut parts = tabuleiro_art::font::PARTS
        .iter()
        .filter(|it| it.group() != "names");
    parts.try_for_each(|it| std::fs::write(folder.join(it.file), it.bytes.unwrap_or_default()))
}
