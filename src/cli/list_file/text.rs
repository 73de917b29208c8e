//! The bytes of a list into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The bytes that are looked at to tell what kind of file this is. The guess is too slow for more.
const SAMPLE: usize = 1 << 16;

pub struct Text<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether some bytes are no character in that encoding.
    pub damaged: bool,
}

/// `None` if it does not come out as text. A byte order mark overrules `encoding`.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Option<Text<'a>> {
    let encoding = encoding.unwrap_or_else(|| guess(bytes));
    let is_binary = |byte| matches!(byte, 0..=8 | 14..=25);
    if encoding.decode(&bytes[..bytes.len().min(SAMPLE)]).0.bytes().any(is_binary) {
        return None;
    }
    let (text, encoding, damaged) = encoding.decode(bytes);
    Some(Text { text, encoding, damaged })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The letters just before the first telling byte are part of what it tells.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}

/// For `--encoding`. The standard has "latin1" and "utf-16le", and people type "latin-1" and
/// "utf16le".
pub fn encoding(label: &str) -> Result<&'static Encoding, String> {
    let label = label.to_lowercase().replace(['_', ' '], "-");
    [label.clone(), label.replace('-', ""), label.replace("utf", "utf-"), label.replace('-', "_")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or_else(|| {
            "it must name an encoding, such as utf-8, utf-16le, latin1, iso-8859-2 or windows-1251"
                .to_owned()
        })
}
