//! `--output`. A file's content is finished in a draft first, so that a failure leaves the file as
//! it was. A new file is that draft, renamed. One that exists is written through, as by a shell's
//! `>`, and so keeps its links, owner and attributes.

mod destination;

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::{Builder, NamedTempFile};

use crate::render::phrase::quoted_path;
use destination::{Destination, folder_of, our_stream};

const DRAFT_PREFIX: &str = "trick-draft-";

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
        Destination::Stream => {
            fill(&our_stream(path).map_or_else(|| File::options().append(true).open(path), Ok)?)
        }
        Destination::New(name) => {
            // With the permissions of any new file there, and not those of a temporary one.
            let create = |name: &Path| File::create_new(name);
            let draft = Builder::new().prefix(DRAFT_PREFIX).make_in(folder_of(&name), create)?;
            fill(draft.as_file()).and_then(|()| sync(draft.as_file()))?;
            Ok(draft.into_temp_path().persist(name)?)
        }
        Destination::Existing => {
            let file = File::options().write(true).open(path)?;
            match private_draft(path)? {
                Some(draft) => fill(draft.as_file()).and_then(|()| write_through(draft, &file)),
                None => file.set_len(0).and_then(|()| fill(&file)),
            }
        }
    }
}

/// Beside `path` or else in the temporary folder, unless both are shut to us.
fn private_draft(path: &Path) -> io::Result<Option<NamedTempFile>> {
    use ErrorKind::{NotFound, PermissionDenied, ReadOnlyFilesystem};
    let is_shut = |error: &io::Error| {
        matches!(error.kind(), NotFound | PermissionDenied | ReadOnlyFilesystem)
    };
    let folders = [folder_of(path).to_owned(), std::env::temp_dir()].into_iter();
    let mut drafts = folders.map(|folder| NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder));
    drafts.find(|draft| !draft.as_ref().is_err_and(is_shut)).transpose()
}

fn write_through(draft: NamedTempFile, mut file: &File) -> io::Result<()> {
    sync(draft.as_file())?;
    let mut content = draft.reopen()?;
    let copied = file.set_len(0).and_then(|()| io::copy(&mut content, &mut file));
    let Err(error) = copied.and_then(|_| sync(file)) else { return Ok(()) };
    let (_, kept) = draft.keep()?;
    // Apart, since a long path is shown without its end.
    let [name, folder] =
        [Path::new(kept.file_name().unwrap_or_default()), folder_of(&kept)].map(quoted_path);
    Err(io::Error::other(format!("{error}. The whole content is kept as {name} in {folder}")))
}

/// A network share may own up to being full only now, or may be unable to sync at all.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Err(error),
        _ => Ok(()),
    })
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_copy_that_fails_keeps_the_draft_and_names_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crib");
        fs::write(&path, "old").unwrap();
        let draft = private_draft(&path).unwrap().unwrap();
        let kept = draft.path().to_owned();
        fs::write(&kept, "new").unwrap();

        let error = write_through(draft, &File::open(&path).unwrap()).unwrap_err().to_string();
        assert!(error.contains(kept.file_name().unwrap().to_str().unwrap()), "{error}");
        assert_eq!(fs::read_to_string(kept).unwrap(), "new");
    }
}
