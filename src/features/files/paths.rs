//! Files on the desktop, where a WTHOR base finds its names beside it.

use std::path::{Path, PathBuf};

use tabuleiro_platform::files;

use super::Haul;
use super::haul::NAME_LISTS;

impl Haul {
    pub(crate) async fn at_paths(paths: Vec<PathBuf>) -> Haul {
        let mut haul = Haul::default();
        for path in &paths {
            haul.add(files::read(path)).await;
        }
        if let Some(path) = paths.first().filter(|_| haul.has_wthor) {
            for (names, extension) in haul.names.iter_mut().zip(NAME_LISTS) {
                if names.is_empty() {
                    *names = beside(path, extension).unwrap_or_default();
                }
            }
        }
        haul.finished().await
    }
}

/// The list of names in the same folder, in whatever case its own name is written.
fn beside(base: &Path, extension: &str) -> Option<Vec<u8>> {
    let (base, wanted) = (
        std::path::absolute(base).ok()?,
        format!("wthor.{extension}"),
    );
    let mut neighbours = base.parent()?.read_dir().ok()?.flatten();
    let list = neighbours.find(|entry| entry.file_name().eq_ignore_ascii_case(&wanted))?;
    files::read(list.path()).ok().map(|(_, bytes)| bytes)
}
