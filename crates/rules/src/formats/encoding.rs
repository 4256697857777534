//! From the bytes of a file to its text.

/// Decodes UTF-8, UTF-16 or, failing those, Latin-1 as Windows extends it. Byte-order marks go, and every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        // Without a mark, UTF-16 shows in the zero half of each ASCII character.
        [0xff, 0xfe, ..] | [1..=0xff, 0, 1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, 0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_western(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    // Files that were joined have marks inside, and DOS ended a file with Ctrl-Z.
    let changes = [
        ("\u{feff}", ""),
        ("\u{1a}", ""),
        ("\r\r\n", "\n"),
        ("\r\n", "\n"),
        ("\r", "\n"),
    ];
    // Most files need few of these, and each copies the whole text.
    changes.into_iter().fold(text, |text, (from, to)| {
        if text.contains(from) {
            text.replace(from, to)
        } else {
            text
        }
    })
}

/// Windows-1252 is Latin-1 with letters and marks in place of these control characters.
fn western(byte: u8) -> char {
    const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    match byte {
        0x80..0xa0 => FROM_0X80
            .chars()
            .nth(usize::from(byte - 0x80))
            .unwrap_or(' '),
        _ => char::from(byte),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

pub(super) fn utf8_or_western(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(
        |_| bytes.iter().copied().map(western).collect(),
        str::to_owned,
    )
}
