//! Joins each language's Fluent files, so that a feature's messages can live in a file of their own.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for language in fs::read_dir("assets/locales")? {
        let language = language?;
        if !language.path().is_dir() {
            continue;
        }
        let mut files = fs::read_dir(language.path())?
            .map(|file| Ok(file?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts = files
            .iter()
            .map(fs::read_to_string)
            .collect::<Result<Vec<_>, _>>()?;
        fs::write(
            out.join(language.file_name()).with_extension("ftl"),
            texts.join("\n"),
        )?;
    }
    Ok(())
}
