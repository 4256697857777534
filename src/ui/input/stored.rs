//! The bindings as `controls.json` has them: for each device, each command's keys or buttons.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Bindings;
use super::names::{ESCAPE, button_name, button_named, key_named};
use crate::base::{Command, Stored};

impl Stored for Bindings {
    const FORMAT: &'static str = "tabuleiro-controls";
}

/// It takes any JSON, so that an entry that makes no sense costs only itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BindingsFile {
    keys: Value,
    buttons: Value,
}

impl From<Bindings> for BindingsFile {
    fn from(bindings: Bindings) -> BindingsFile {
        let usual = Bindings::default();
        BindingsFile {
            keys: write(&bindings.keys, &usual.keys, String::as_str),
            buttons: write(&bindings.buttons, &usual.buttons, |&it| button_name(it)),
        }
    }
}

impl From<BindingsFile> for Bindings {
    fn from(file: BindingsFile) -> Bindings {
        let usual = Bindings::default();
        let escape = (ESCAPE.to_owned(), Command::Back);
        Bindings {
            keys: read(&file.keys, vec![escape], usual.keys, key_named),
            buttons: read(&file.buttons, Vec::new(), usual.buttons, button_named),
        }
    }
}

/// A command that has lost its usual control is written with none, or it would get it back.
fn write<T>(table: &[(T, Command)], usual: &[(T, Command)], name: fn(&T) -> &str) -> Value {
    let names = |command| {
        let own = table.iter().filter(|it| it.1 == command);
        own.map(|it| name(&it.0)).collect::<Vec<_>>()
    };
    let commands = table.iter().chain(usual).map(|it| (it.1, names(it.1)));
    serde_json::json!(commands.collect::<std::collections::BTreeMap<_, _>>())
}

/// Adds a file's entries to a table, and the usual controls of the commands that they leave out.
fn read<T: PartialEq + Clone>(
    entries: &Value,
    mut table: Vec<(T, Command)>,
    usual: Vec<(T, Command)>,
    named: fn(&str) -> Option<T>,
) -> Vec<(T, Command)> {
    let mut add = |control: T, command| {
        let is_free = table.iter().all(|(other, _)| *other != control);
        table.extend(is_free.then_some((control, command)));
    };
    let mut settled = Vec::new();
    for (command, names) in entries.as_object().into_iter().flatten() {
        let command = Command::deserialize(Value::from(command.as_str()));
        let (Ok(command), Some(names)) = (command, names.as_array()) else {
            continue;
        };
        let controls: Vec<_> = names.iter().filter_map(|it| named(it.as_str()?)).collect();
        if !controls.is_empty() || names.is_empty() && !command.is_essential() {
            settled.push(command);
        }
        controls
            .into_iter()
            .for_each(|control| add(control, command));
    }
    for (control, command) in usual.iter().filter(|it| !settled.contains(&it.1)) {
        add(control.clone(), *command);
    }
    // An essential command that is left with nothing takes back its first usual control. The
    // command that had that may be the next in need, but none is robbed of its own, so this ends.
    let is_bare = |table: &[(T, Command)], command| table.iter().all(|it| it.1 != command);
    while let Some(needed) = usual
        .iter()
        .find(|it| it.1.is_essential() && is_bare(&table, it.1))
    {
        table.retain(|it| it.0 != needed.0);
        table.push(needed.clone());
    }
    table
}
