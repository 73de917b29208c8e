//! The bytes of a list into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::fault::Flaw;

/// The bytes that are looked at to tell what kind of file this is. The guess is too slow for more.
const SAMPLE: usize = 1 << 16;

/// Who says what the encoding is. Each overrules those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    ByteOrderMark,
    User,
    AffixFile,
    Guess,
}

#[derive(Clone, Copy, Debug)]
pub struct Decoding {
    pub encoding: &'static Encoding,
    pub authority: Authority,
    /// Whether some bytes are no character in that encoding.
    pub damaged: bool,
}

pub fn decode<'a>(
    bytes: &'a [u8],
    by_user: Option<&'static Encoding>,
    by_affixes: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, Decoding), Flaw> {
    let (encoding, authority) = match (Encoding::for_bom(bytes), by_user, by_affixes) {
        (Some((encoding, _)), ..) => (encoding, Authority::ByteOrderMark),
        (_, Some(encoding), _) => (encoding, Authority::User),
        (.., Some(encoding)) => (encoding, Authority::AffixFile),
        _ => (guess(bytes), Authority::Guess),
    };
    let is_binary = |byte| matches!(byte, 0..=8 | 14..=25);
    if encoding.decode(&bytes[..bytes.len().min(SAMPLE)]).0.bytes().any(is_binary) {
        return Err(Flaw::NotText);
    }
    match encoding.decode(bytes) {
        (text, ..) if text.trim().is_empty() => Err(Flaw::Empty),
        (text, _, damaged) => Ok((text, Decoding { encoding, authority, damaged })),
    }
}

/// For a file that is no list. `None` unless all of it comes out as text.
pub fn plain_text(bytes: &[u8]) -> Option<String> {
    match decode(bytes, None, None) {
        Ok((text, decoding)) => (!decoding.damaged).then(|| text.into_owned()),
        Err(flaw) => matches!(flaw, Flaw::Empty).then(String::new),
    }
}

impl Decoding {
    pub fn is_unicode(self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    /// For a reader of bytes: with no byte order mark, and UTF-16 made UTF-8.
    pub(super) fn narrowed(self, bytes: &[u8]) -> Cow<'_, [u8]> {
        if self.encoding.is_ascii_compatible() {
            return bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).into();
        }
        self.encoding.decode(bytes).0.into_owned().into_bytes().into()
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The letters just before the first telling byte are part of what it tells.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}

/// The standard has "latin1" and "utf-16le", and people type "latin-1" and "utf16le".
pub fn encoding(label: &str) -> Option<&'static Encoding> {
    let label = label.to_lowercase().replace(['_', ' '], "-");
    [label.clone(), label.replace('-', ""), label.replace("utf", "utf-"), label.replace('-', "_")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}

/// Those that are not empty, whichever way they end.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_empty())
}
