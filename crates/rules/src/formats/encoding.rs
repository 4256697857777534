//! From the bytes of a file to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

/// How many lines with other than ASCII are enough to tell an encoding.
const SAMPLE: usize = 2_000;

/// Decodes UTF-8, UTF-16, or the older encoding that the text looks most like. Byte-order marks go, and every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = guessed(bytes).into_owned();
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

/// The text, in the encoding of its mark or else in the likeliest.
pub(super) fn guessed(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        // Without a mark, UTF-16 shows in the zero half of each ASCII character.
        [1..=0xff, 0, 1..=0xff, 0, ..] => UTF_16LE,
        [0, 1..=0xff, 0, 1..=0xff, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            for line in lines.filter(|line| !line.is_ascii()).take(SAMPLE) {
                detector.feed(line, false);
            }
            detector.feed(b"", true);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    encoding.decode(bytes).0
}

#[test]
fn a_few_names_are_read_in_their_own_encoding() {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
    let western = "José,João,Müller,Søren,Åke,Núñez,François,Zoë,Hervé Noël,Björn Þórsson,Gaëtan,Niccolò,Weiß,O’Neil,Émile,Jürgen Köhler,Inês Conceição";
    let others = [
        (SHIFT_JIS, "黒の代表 白の代表"),
        (SHIFT_JIS, "[Black \"サトウ\"]"),
        (WINDOWS_1251, "Первый игрок"),
        (WINDOWS_1253, "Πρώτος παίκτης"),
        (EUC_KR, "첫 번째 선수와 두 번째 선수"),
        (GBK, "第一位棋手和第二位棋手"),
    ];
    let all = western
        .split(',')
        .map(|name| (WINDOWS_1252, name))
        .chain(others);
    let misread = |(encoding, name): (&'static encoding_rs::Encoding, &str)| {
        Some(decode(&encoding.encode(name).0)).filter(|read| read != name)
    };
    assert_eq!(all.filter_map(misread).collect::<Vec<_>>(), [""; 0]);
}
