//! `--output` writes where a shell's `>` would, but a failure leaves a file as it was.

mod destination;
mod draft;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::render::phrase::quoted_path;
use destination::Destination;
use draft::Draft;

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    deliver(path, fill).with_context(|| format!("cannot write {}", quoted_path(path)))
}

/// Fails if saving to `path` surely would. Opens nothing, and changes nothing.
pub fn check(path: &Path) -> io::Result<()> {
    Destination::of(path).map(drop)
}

fn deliver(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    match Destination::of(path)? {
        Destination::Ours(stream) => fill(&stream),
        Destination::Descriptor => fill(&File::options().append(true).open(path)?),
        Destination::Device => fill(&File::options().write(true).open(path)?),
        Destination::New(name) => {
            let draft = Draft::beside(&name)?;
            fill(&draft.file)?;
            draft.rename(&name, None)
        }
        Destination::Existing(name) => {
            let old = File::options().write(true).open(path)?;
            let Ok(draft) = Draft::beside(&name).or_else(|_| Draft::elsewhere()) else {
                return old.set_len(0).and_then(|()| fill(&old));
            };
            fill(&draft.file)?;
            draft.rename(&name, Some(&old)).or_else(|_| draft.copy_over(&old))
        }
    }
}

/// Whether `path` leads to a terminal, as /dev/stdout may.
#[cfg(unix)]
pub fn is_terminal(path: &Path) -> bool {
    use std::{io::IsTerminal, os::unix::fs::FileTypeExt};
    path.metadata().is_ok_and(|existing| existing.file_type().is_char_device())
        && File::options().write(true).open(path).is_ok_and(|device| device.is_terminal())
}

#[cfg(not(unix))]
pub fn is_terminal(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case("con")
}
