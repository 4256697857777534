//! Reads the game's imports, and fails on one that points the wrong way or closes a circle.
//!
//! A layer is a folder of `src`, and a part is a file or a folder in a layer. A layer's `mod.rs`
//! imports all of its parts, so a part may use what that re-exports, but nothing that it defines.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Each may import only from those before it.
const LAYERS: [&str; 8] = [
    "base", "ui", "scene", "play", "shell", "games", "features", "launch",
];

/// The text of each file, by its path under `src`.
type Sources = BTreeMap<String, String>;
/// A path from the crate's root.
type Item = Vec<String>;

fn read(folder: &Path, prefix: &str, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read(&entry.path(), &format!("{name}/"), sources);
        } else if name.ends_with(".rs") {
            sources.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

fn module_of(file: &str) -> Item {
    let path = file.trim_end_matches(".rs").trim_end_matches("/mod");
    path.split('/').map(String::from).collect()
}

fn is_module(item: &[String], sources: &Sources) -> bool {
    [".rs", "/mod.rs"]
        .iter()
        .any(|end| sources.contains_key(&(item.join("/") + end)))
}

/// Every path among some tokens, in a `use`, an expression or a macro, each with the module that
/// it stands in. Braces are spelt out, and `a as b` gives the path of `a` with the name `b`.
fn paths(tokens: TokenStream, module: &Item, prefix: &Item, found: &mut Vec<(Item, Item, String)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let spelt = |token: &TokenTree| match token {
        TokenTree::Group(_) => String::new(),
        word => word.to_string(),
    };
    let word = |at: usize| tokens.get(at).map(spelt).unwrap_or_default();
    let mut path = prefix.clone();
    for (at, token) in tokens.iter().enumerate() {
        let goes_on = word(at + 1) == ":" && word(at + 2) == ":";
        match token {
            TokenTree::Group(group) if at >= 2 && word(at - 2) == "mod" => {
                let inner = [module.clone(), vec![word(at - 1)]].concat();
                paths(group.stream(), &inner, &Vec::new(), found);
            }
            TokenTree::Group(group) => {
                let is_list = group.delimiter() == Delimiter::Brace;
                paths(
                    group.stream(),
                    module,
                    &path[..path.len() * usize::from(is_list)].to_vec(),
                    found,
                );
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => continue,
            TokenTree::Ident(_) if goes_on => {
                path.push(word(at));
                continue;
            }
            TokenTree::Ident(_) | TokenTree::Punct(_) if !path.is_empty() && word(at) != "," => {
                let name = word(if word(at + 1) == "as" { at + 2 } else { at });
                found.push((module.clone(), [path, vec![word(at)]].concat(), name));
            }
            _ => {}
        }
        path = prefix.clone();
    }
}

/// What a file names in this crate, each with the name that it has there.
fn imports(file: &str, sources: &Sources) -> Vec<(Item, String)> {
    let mut found = Vec::new();
    paths(
        sources[file].parse().unwrap(),
        &module_of(file),
        &Vec::new(),
        &mut found,
    );

    let absolute = |(mut item, path, name): (Item, Item, String)| {
        let is_relative = ["crate", "super", "self"].contains(&path[0].as_str());
        if !is_relative && !is_module(&[&item, &path[..1]].concat(), sources) {
            return None;
        }
        for step in path {
            match step.as_str() {
                "crate" => item.clear(),
                "super" => _ = item.pop(),
                "self" => {}
                _ => item.push(step),
            }
        }
        Some((item, name))
    };
    found.into_iter().filter_map(absolute).collect()
}

/// The layer and the part in which an item is defined, through its layer's re-exports.
fn home(item: &[String], sources: &Sources) -> (String, String) {
    let [layer, name] = [0, 1].map(|at| item.get(at).cloned().unwrap_or_default());
    let root = format!("{layer}/mod.rs");
    if is_module(&[layer.clone(), name.clone()], sources) {
        return (layer, name);
    }
    let exports = sources.contains_key(&root).then(|| imports(&root, sources));
    let mut exports = exports.into_iter().flatten();
    match exports.find(|(path, exported)| *exported == name && path.len() > 2) {
        Some((path, _)) => home(&path, sources),
        // What a library defines belongs to no part.
        None if sources
            .get(&root)
            .is_some_and(|text| re_exports(text, &name)) =>
        {
            (layer, String::new())
        }
        None => (layer, "mod.rs".to_owned()),
    }
}

fn re_exports(text: &str, name: &str) -> bool {
    let uses = text
        .split(';')
        .filter(|it| it.trim_start().starts_with("pub(crate) use "));
    uses.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .any(|word| word == name)
}

fn faults(sources: &Sources) -> Vec<String> {
    let rank = |layer: &str| LAYERS.iter().position(|it| *it == layer);
    let is_game = |part: &str| sources.contains_key(&format!("games/{part}/mod.rs"));
    let mut faults = BTreeSet::new();
    // For each layer and part, the other parts that it imports, with a file that does so.
    let mut uses = BTreeMap::<_, BTreeMap<String, &str>>::new();
    let mut homes = BTreeMap::new();
    for file in sources.keys().filter(|file| *file != "main.rs") {
        let (layer, part) = home(&module_of(file), sources);
        if rank(&layer).is_none() {
            faults.insert(format!("src/{file} is in no layer"));
            continue;
        }
        for (item, _) in imports(file, sources) {
            let head = item[..item.len().min(2)].to_vec();
            let (its_layer, its_part) = homes.entry(head).or_insert_with(|| home(&item, sources));
            let (name, is_other) = (item.join("::"), *its_part != part && !its_part.is_empty());
            if rank(its_layer).is_none_or(|it| Some(it) > rank(&layer)) {
                faults.insert(format!("src/{file} imports {name} from above its layer"));
            } else if *its_layer != layer || !is_other {
                continue;
            } else if layer == "games" && is_game(&part) && is_game(its_part) {
                faults.insert(format!("src/{file} imports {name} from the other game"));
            } else if its_part == "mod.rs" {
                faults.insert(format!("src/{file} imports {name} from its layer's mod.rs"));
            } else {
                let others = uses.entry((layer.clone(), part.clone())).or_default();
                others.entry(its_part.clone()).or_insert(file);
            }
        }
    }
    for ((layer, part), others) in &uses {
        for (other, file) in others {
            let (mut reached, mut next) = (BTreeSet::new(), vec![other]);
            while let Some(it) = next.pop() {
                let onward = uses
                    .get(&(layer.clone(), it.clone()))
                    .filter(|_| reached.insert(it));
                next.extend(onward.into_iter().flat_map(BTreeMap::keys));
            }
            if reached.contains(part) {
                faults.insert(format!(
                    "src/{file} imports {layer}::{other}, which leads back to {part}"
                ));
            }
        }
    }
    faults.into_iter().collect()
}

#[test]
fn every_import_points_down_and_none_closes_a_circle() {
    let mut sources = Sources::new();
    read(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "",
        &mut sources,
    );
    let faults = faults(&sources);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let sound = [
        ("base/sound.rs", ""),
        (
            "ui/mod.rs",
            "pub(crate) use focus::Focus; pub(crate) use egui::Ui;",
        ),
        (
            "ui/focus.rs",
            "use super::{Ui, theme}; use crate::base::sound;",
        ),
        ("ui/theme.rs", ""),
        ("games/discs/mod.rs", "use crate::ui::Focus;"),
        ("games/backgammon/mod.rs", ""),
        ("features/coach/mod.rs", "use super::library::View;"),
        ("features/library.rs", "use super::viewer::*;"),
        ("features/viewer.rs", ""),
    ];
    let sound = Sources::from(sound.map(|(file, text)| (file.into(), text.into())));
    assert_eq!(faults(&sound), [""; 0]);
    for (file, line, fault) in [
        (
            "base/sound.rs",
            "use crate::{ui::{Focus}};",
            "above its layer",
        ),
        (
            "ui/focus.rs",
            "fn f() { t!(x, crate::games::discs::X) }",
            "above its layer",
        ),
        (
            "ui/mod.rs",
            "pub(crate) use super::games::discs::X;",
            "above its layer",
        ),
        ("ui/theme.rs", "use crate::*;", "above its layer"),
        (
            "games/discs/hud.rs",
            "use super::super::backgammon::Case;",
            "the other game",
        ),
        (
            "features/viewer.rs",
            "mod a { use crate::features::coach as c; }",
            "leads back",
        ),
        ("ui/theme.rs", "use super::Focus;", "leads back"),
        ("ui/theme.rs", "use super::*;", "mod.rs"),
        ("odds/ends.rs", "", "no layer"),
    ] {
        let mut sources = sound.clone();
        sources.entry(file.to_owned()).or_default().push_str(line);
        let faults = faults(&sources);
        let is_it = |it: &String| it.starts_with(&format!("src/{file} ")) && it.contains(fault);
        assert!(faults.iter().any(is_it), "{line}: {faults:?}");
    }
}
