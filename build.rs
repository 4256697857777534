//! Makes a language of each folder in `assets/locales`, by joining its Fluent files.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let (out, mut table) = (PathBuf::from(env::var("OUT_DIR")?), String::new());
    let mut folders = sorted("assets/locales".into())?;
    folders.retain(|it| it.is_dir());
    folders.sort_by_key(|it| !it.ends_with("en"));
    for folder in folders {
        let mut files = sorted(folder.clone())?;
        files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
        let text = files
            .iter()
            .map(fs::read_to_string)
            .collect::<Result<Vec<_>, _>>()?
            .join("\n");
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let name = text
            .lines()
            .find_map(|it| it.strip_prefix("language-name ="))
            .unwrap_or(&code)
            .trim();
        // A browser fetches the one that it needs.
        let is_built_in = code == "en" || env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
        writeln!(
            table,
            "Language {{ code: {code:?}, name: {name:?}, source: {:?} }},",
            is_built_in.then_some(&text)
        )?;
    }
    Ok(fs::write(out.join("languages.rs"), format!("&[{table}]"))?)
}

fn sorted(folder: PathBuf) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?
        .map(|it| Ok(it?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
