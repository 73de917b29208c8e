//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use crate::render::phrase::quoted;

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, write)
        .with_context(|| format!("cannot write {}", quoted(&path.to_string_lossy())))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let buffered = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    match fs::metadata(path) {
        // A device or a pipe cannot be replaced, only written to.
        Ok(existing) if !existing.is_file() => {
            return buffered(&File::options().write(true).open(path)?);
        }
        // Replacing needs no permission on the file itself, so ask for it.
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(_) => {}
    }
    // Through a link, it is the file behind it that gets replaced.
    let file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path));
    let file = file.map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::other("its folder does not exist; make it first"),
        _ => error,
    })?;
    buffered(file.as_file())?;
    file.commit()
}

/// Whether `path` leads to a terminal, as /dev/stdout may.
pub fn is_terminal(path: &Path) -> bool {
    #[cfg(unix)]
    if fs::metadata(path)
        .is_ok_and(|existing| std::os::unix::fs::FileTypeExt::is_char_device(&existing.file_type()))
    {
        return File::options().write(true).open(path).is_ok_and(|device| device.is_terminal());
    }
    path.as_os_str().eq_ignore_ascii_case("con") && cfg!(windows)
}
