//! `--output`. A file's content is finished in a draft beside it, so that a failure leaves the file
//! as it was. The draft is then copied in as by a shell's `>`, which keeps links, owner and attributes.

mod destination;
pub mod target;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::render::phrase::quoted_path;
pub use destination::draft_folder;
use destination::{folder_of, our_stream};

pub fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    deliver(path, fill).with_context(|| format!("cannot write {}", quoted_path(path)))
}

/// A name to suggest, under which nothing would be overwritten.
pub fn free_name(stem: &str, extension: &str) -> String {
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    let mut names = [format!("{stem}.{extension}")].into_iter().chain(numbered);
    names.find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_default()
}

/// Whether `path` is a file of just these bytes. That finds the file which they were read from by
/// any name or link, and even through a pipe.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|content| content == bytes)
}

fn deliver(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let Some(folder) = draft_folder(path)? else {
        let open = || File::options().append(true).open(path);
        return fill(&our_stream(path).map_or_else(open, Ok)?);
    };
    let draft = NamedTempFile::with_prefix_in("trick-draft-", folder)?;
    fill(draft.as_file()).and_then(|()| sync(draft.as_file()))?;
    copy(draft, path)
}

fn copy(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut content = draft.reopen()?;
    let mut file = File::create(path)?;
    let Err(error) = io::copy(&mut content, &mut file).and_then(|_| sync(&file)) else {
        return Ok(());
    };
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_copy_that_fails_keeps_the_draft_and_names_it() {
        let folder = tempfile::tempdir().unwrap();
        let draft = NamedTempFile::new_in(&folder).unwrap();
        let kept = draft.path().to_owned();
        fs::write(&kept, "new").unwrap();

        let error = copy(draft, Path::new("/dev/full")).unwrap_err().to_string();
        assert!(error.contains(kept.file_name().unwrap().to_str().unwrap()), "{error}");
        assert_eq!(fs::read_to_string(kept).unwrap(), "new");
    }
}
