//! The bytes of `--dictionary`, and why a file will not do.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::core::letters::Word;
use crate::core::words::decode::decode;
use crate::core::words::{Rules, list};
use crate::render::phrase::quoted;
use crate::render::refusal::Refusal;

const MAX_BYTES: u64 = 256 << 20;

pub struct Dictionary {
    pub words: Vec<Word>,
    pub latin1: bool,
}

/// `rank` is whether the order of the words will matter.
pub fn read(path: &Path, rules: Rules, rank: bool) -> Result<Dictionary, Refusal> {
    let name =
        if path == "-" { "standard input".to_owned() } else { quoted(&path.to_string_lossy()) };
    let unusable = |fault: &str, way_out: &str| {
        Refusal::bad_input(format!("{name} {fault}.")).try_instead(way_out)
    };
    let bytes = bytes(path).map_err(|error| {
        Refusal::no_answer(format!("cannot read {name}: {error}"))
            .try_instead("the path of a text file with a word on each line")
    })?;
    let bytes = bytes.ok_or_else(|| {
        unusable("is larger than the limit of 256 MiB", "only its most frequent words")
    })?;
    let decoded = decode(&bytes).ok_or_else(|| {
        unusable("is a binary file, not text", "unpacking it, or saving it as UTF-8 text")
    })?;
    let fault =
        if decoded.text.trim().is_empty() { "is empty" } else { "has no line that is a word" };
    let words = list::read(&decoded.text, rules, rank).ok_or_else(|| {
        unusable(fault, "a list with one word on each line, alone or with its count")
    })?;
    Ok(Dictionary { words, latin1: decoded.latin1 })
}

/// `None` when there are too many.
fn bytes(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let (source, size): (Box<dyn Read>, _) = if path == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    if size > MAX_BYTES {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    let mut source = source.take(MAX_BYTES);
    source.read_to_end(&mut bytes)?;
    let more = source.limit() == 0 && source.into_inner().read(&mut [0])? > 0;
    Ok((!more).then_some(bytes))
}
