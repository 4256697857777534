//! SGF's syntax: trees of nodes with properties, as a flat run, so that no depth can exhaust the stack.

pub(super) enum Token<'a> {
    /// A tree within so many others.
    Open {
        depth: usize,
    },
    Close,
    Node,
    Property(Property<'a>),
    /// The text ends inside a tree.
    CutShort,
}

#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    pub key: &'a str,
    /// With their brackets.
    written: &'a str,
}

impl<'a> Property<'a> {
    /// Each value as it is written.
    pub(super) fn values(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.written;
        std::iter::from_fn(move || {
            let (value, after) = split_value(rest)?;
            rest = after;
            Some(value)
        })
    }

    /// The first value, without its escapes.
    pub(super) fn text(self) -> String {
        let mut chars = self.values().next().unwrap_or_default().trim().chars();
        std::iter::from_fn(|| {
            chars
                .next()
                .and_then(|c| if c == '\\' { chars.next() } else { Some(c) })
        })
        .collect()
    }
}

/// The value in brackets at the start of a text, and what follows it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('[')?;
    let mut escaped = false;
    let end = inside.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// Each token, with where it starts. What stands between the trees is passed over.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let (mut rest, mut depth) = (text, 0);
    std::iter::from_fn(move || {
        if depth == 0 {
            let mut brackets = rest.match_indices('(').map(|(at, _)| &rest[at..]);
            rest = brackets.find(|tree| tree[1..].trim_start().starts_with(';'))?;
        }
        rest = rest.trim_start_matches(|c: char| !"();[".contains(c) && !c.is_ascii_uppercase());
        let at = text.len() - rest.len();
        let (token, after) = match rest.bytes().next() {
            Some(b'(') => {
                depth += 1;
                (Token::Open { depth: depth - 1 }, &rest[1..])
            }
            Some(b')') => {
                depth -= 1;
                (Token::Close, &rest[1..])
            }
            Some(b';') => (Token::Node, &rest[1..]),
            _ => {
                let values = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
                let mut after = values;
                while let Some((_, more)) = split_value(after) {
                    after = more;
                }
                if after.trim_start().is_empty() || after.trim_start().starts_with('[') {
                    depth = 0;
                    (Token::CutShort, "")
                } else {
                    let (key, written) = (
                        &rest[..rest.len() - values.len()],
                        &values[..values.len() - after.len()],
                    );
                    (Token::Property(Property { key, written }), after)
                }
            }
        };
        rest = after;
        Some((at, token))
    })
}
