//! A user's file into text, for routines and word lists alike. No encoding is ever guessed.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

#[derive(Debug)]
pub enum InputError {
    Unreadable(io::Error),
    /// With the most bytes allowed.
    TooLarge(usize),
    /// This line, from 1, has the first byte that is no text in `encoding`.
    NotText {
        line: usize,
        encoding: &'static Encoding,
        has_bom: bool,
    },
}

/// `path` is `-` for standard input.
pub fn bytes(path: &Path, most_bytes: usize) -> Result<Vec<u8>, InputError> {
    let source: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(InputError::Unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(InputError::Unreadable)?;
    if bytes.len() > most_bytes { Err(InputError::TooLarge(most_bytes)) } else { Ok(bytes) }
}

/// The text, and its encoding: that of a byte order mark, or else the one `named`, or else UTF-8.
pub fn text<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, &'static Encoding), InputError> {
    let (text, encoding, is_malformed) = named.unwrap_or(UTF_8).decode(bytes);
    let sound = if is_malformed { before_bad_byte(bytes, encoding).into() } else { text };
    // A binary file, or UTF-16 with no mark, may be well formed, but soon has control codes.
    let control = sound.bytes().take(1 << 16).position(|byte| matches!(byte, 0..=8 | 14..=25));
    let Some(end) = control.or(is_malformed.then_some(sound.len())) else {
        return Ok((sound, encoding));
    };
    let line = line_after(&sound.as_bytes()[..end]);
    let has_bom = Encoding::for_bom(bytes).is_some();
    Err(InputError::NotText { line, encoding, has_bom })
}

fn before_bad_byte(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut decoder = encoding.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or(0));
    let _ = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    text
}

/// The number of the line that `start` breaks off in, whichever way lines end.
pub fn line_after(start: &[u8]) -> usize {
    let ends = start.iter().filter(|byte| b"\r\n".contains(byte)).count();
    1 + ends - start.windows(2).filter(|two| two == b"\r\n").count()
}

/// The standard has "latin1" and "utf-16le", and people type "latin-1" and "utf16le".
pub fn encoding(label: &str) -> Option<&'static Encoding> {
    let label = label.to_lowercase().replace(['_', ' '], "-");
    [label.clone(), label.replace('-', ""), label.replace("utf", "utf-"), label.replace('-', "_")]
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}
