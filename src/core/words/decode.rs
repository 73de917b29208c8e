//! The bytes of a word list into text, whichever way it was saved.

use std::borrow::Cow;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether some lines were not Unicode, and were taken for Latin-1.
    pub latin1: bool,
}

/// `None` for a file that is not text.
pub fn decode(bytes: &[u8]) -> Option<Decoded<'_>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let decoded = match (utf16(bytes), str::from_utf8(bytes)) {
        (Some(text), _) => Decoded { text: text.into(), latin1: false },
        (None, Ok(text)) => Decoded { text: text.into(), latin1: false },
        (None, Err(_)) => {
            // Line by line, so that one stray byte does not garble a list that is otherwise UTF-8.
            let mut text = String::with_capacity(bytes.len());
            for line in bytes.split_inclusive(|&byte| byte == b'\n') {
                match str::from_utf8(line) {
                    Ok(line) => text.push_str(line),
                    Err(_) => text.extend(line.iter().copied().map(latin1)),
                }
            }
            Decoded { text: text.into(), latin1: true }
        }
    };
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    (!decoded.text.as_bytes().iter().take(SAMPLE).any(is_binary)).then_some(decoded)
}

/// The bytes that are looked at to tell what kind of file this is.
const SAMPLE: usize = 8192;

fn utf16(bytes: &[u8]) -> Option<String> {
    let units = |bytes| <[u8]>::as_chunks::<2>(bytes).0.iter().copied();
    // With no byte order mark, the line ends give it away.
    let line_ends = |unit| units(bytes).take(SAMPLE).filter(|&other| other == unit).count();
    let (read, body): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, body @ ..] => (u16::from_le_bytes, body),
        [0xfe, 0xff, body @ ..] => (u16::from_be_bytes, body),
        _ if line_ends(*b"\n\0") > line_ends(*b"\0\n") => (u16::from_le_bytes, bytes),
        _ if line_ends(*b"\0\n") > 0 => (u16::from_be_bytes, bytes),
        _ => return None,
    };
    let chars = char::decode_utf16(units(body).map(read));
    chars.collect::<Result<_, _>>().ok()
}

/// With the letters that Windows added to it.
fn latin1(byte: u8) -> char {
    match byte {
        0x8a => 'Š',
        0x8c => 'Œ',
        0x8e => 'Ž',
        0x9a => 'š',
        0x9c => 'œ',
        0x9e => 'ž',
        0x9f => 'Ÿ',
        _ => byte.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "été\r\nŠŒŽšœžŸ\n";
        let read =
            |bytes: &[u8]| decode(bytes).map(|decoded| (decoded.text.into_owned(), decoded.latin1));
        for marked in [text.to_owned(), format!("\u{feff}{text}")] {
            let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [marked.as_bytes(), &little, &big] {
                assert_eq!(read(bytes), Some((text.to_owned(), false)));
            }
        }
        assert_eq!(
            read(b"\xc3\xa9t\xc3\xa9\r\n\x8a\x8c\x8e\x9a\x9c\x9e\x9f\n"),
            Some((text.to_owned(), true))
        );
        assert_eq!(read(b"\xe9t\xe9"), Some(("été".to_owned(), true)));
        assert_eq!([read(b"PK\x03\x04"), read(b"abc\0")], [None, None]);
    }
}
