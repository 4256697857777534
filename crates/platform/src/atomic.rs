//! Replacing a file so that a crash leaves either all of the old content or all of the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// How the name of a file that is still being written begins.
pub(crate) const UNFINISHED: &str = ".saving-";

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // A temporary file is private by default, and this one is to become an ordinary file.
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // This makes the new name survive a power cut. Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
