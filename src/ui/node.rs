//! What a screen reader is given, and what it can do.

use serde::{Deserialize, Serialize};

/// One thing on the screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Node {
    /// The same from frame to frame, for as long as it is the same thing.
    pub key: u32,
    #[serde(flatten)]
    pub kind: Kind,
    pub name: String,
    /// The other text on it.
    pub detail: String,
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "role", content = "state", rename_all = "kebab-case")]
pub(crate) enum Kind {
    Screen,
    Dialog,
    Heading,
    #[default]
    Text,
    Button,
    /// A button that cannot be pressed now.
    Disabled,
    Switch(bool),
    /// Its children are its options.
    Choice,
    Option(bool),
    /// The value, the least, the most, and a step.
    Slider([u8; 4]),
    /// It goes back and forward, through no number.
    Stepper,
    Field(String),
    /// The field for moves and questions.
    Prompt,
    /// Its children are rows of places.
    Board,
    Row,
    Place,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Deed {
    Press,
    Step(i32),
    Set(String),
}

impl Node {
    pub(crate) fn new(kind: Kind, name: impl Into<String>) -> Node {
        Node {
            kind,
            name: name.into(),
            ..Node::default()
        }
    }

    /// It, and all below it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn all(&self) -> Vec<&Node> {
        [self]
            .into_iter()
            .chain(self.children.iter().flat_map(Node::all))
            .collect()
    }
}
