//! The `[Name "value"]` tags that head PGN games and match files.

use crate::Details;

/// The tag at the start of a text: its name, its value as written, and what follows it.
pub(super) fn split(text: &str) -> Option<(&str, &str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, rest) =
        inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && !"_ \t".contains(c))?);
    let rest = rest.strip_prefix('"').filter(|_| !name.trim().is_empty())?;
    // Many programs leave the quotes within a name unescaped, so only one before `]` closes it.
    let mut escaped = false;
    for (at, c) in rest.char_indices().take_while(|&(_, c)| c != '\n') {
        if c == '"'
            && !escaped
            && let Some(after) = rest[at + 1..].trim_start_matches(' ').strip_prefix(']')
        {
            return Some((name.trim(), &rest[..at], after));
        }
        escaped = c == '\\' && !escaped;
    }
    None
}

/// A written value as text, unless it only says that nothing is known.
pub(super) fn value(written: &str) -> Option<String> {
    let mut text = String::new();
    let mut chars = written.trim().chars().peekable();
    while let Some(c) = chars.next() {
        text.push(
            chars
                .next_if(|next| c == '\\' && matches!(next, '\\' | '"'))
                .unwrap_or(c),
        );
    }
    known(&text)
}

/// The text, unless it is blank or a mark such as `?` that stands for the unknown.
pub(super) fn known(text: &str) -> Option<String> {
    let is_known = !text.chars().all(|c| "?.-* ".contains(c));
    is_known.then(|| text.trim().to_owned())
}

/// Keeps a tag that all formats share; `name` is in lower case.
pub(super) fn note(details: &mut Details, name: &str, value: Option<String>) {
    match name {
        "event" => details.event = value,
        "site" => details.site = value,
        "date" | "eventdate" => details.date = details.date.take().or(value),
        "result" => details.result = value,
        "comment" => details.comments.extend(value),
        _ => {}
    }
}

/// A tag with its line end.
pub(super) fn write(name: &str, value: &str) -> String {
    let value = one_line(value).replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{value}\"]\n")
}

/// The text with a space for each character that could end a line or a file.
pub(super) fn one_line(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'),
        " ",
    )
}
