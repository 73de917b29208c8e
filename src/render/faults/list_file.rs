//! Why a file will not do as a word list.

use std::io;
use std::path::Path;

use crate::render::phrase::quoted_path;
use crate::render::refusal::{Refusal, set, without};

#[derive(Debug)]
pub enum FileFault {
    Unreadable(io::Error),
    TooLarge { mebibytes: u64 },
    NotText,
    Empty,
    NoWords,
    WordsAcross { columns: usize },
}

impl FileFault {
    /// `path` is `-` for standard input.
    pub fn refusal(self, path: &Path) -> Refusal {
        const FORM: &str = "A list has one word on each line, alone or with its count.";
        let is_piped = path.as_os_str() == "-";
        let name = if is_piped { "standard input".to_owned() } else { quoted_path(path) };
        let bad = |fault: &str| Refusal::bad_input(format!("{name} {fault}"));
        let refusal = match self {
            Self::Unreadable(error) => Refusal::no_answer(format!("cannot read {name}: {error}.")),
            Self::TooLarge { mebibytes } => bad(&format!(
                "is larger than the limit of {mebibytes} MiB. Keep only its most frequent words."
            )),
            Self::NotText => {
                bad("does not come out as text. If it is UTF-16 with no byte order mark, give \
                 --encoding utf-16le or utf-16be. If it is a binary file, unpack it or save it as \
                 text.")
                .offer_all(["utf-16le", "utf-16be"].map(|label| set("encoding", label)))
            }
            Self::Empty => bad(&format!("is empty. {FORM}")),
            Self::NoWords => bad(&format!("has no line that is a word. {FORM}")),
            Self::WordsAcross { columns } => bad(&format!(
                "has words in {columns} columns, and could be one list or several. Put each word \
                 on a line of its own, or head the column to read \"word\"."
            )),
        };
        refusal.offer(without(&["dictionary", "encoding"]))
    }
}
