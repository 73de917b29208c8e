//! What a path leads to, or why nothing can be written there.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, is_separator};

use crate::render::phrase::quoted_path;

/// No system follows more.
const MOST_LINKS: usize = 64;

/// Where to draft a file: the folder at the end of any links. `None` for a pipe, a device, or a
/// file that the shell holds open, such as /dev/fd/3, which is only added to. It changes no file.
pub fn draft_folder(path: &Path) -> io::Result<Option<PathBuf>> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let names: Vec<_> =
        std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).collect();
    let name = &names[names.len() - 1];
    if path.is_dir() || is_spelt_as_folder(name) {
        return Err(io::Error::other("it names a folder; add a name for the file"));
    }
    let is_stream = our_stream(path).is_some() || names.iter().any(|name| is_descriptor(name));
    if path.metadata().is_ok_and(|existing| is_stream || !existing.is_file()) {
        return Ok(None);
    }
    match File::options().append(true).open(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(explained(error, "it"));
        }
        _ => {}
    }
    let folder = folder_of(name).to_owned();
    let what = format!("its folder {}", quoted_path(&folder));
    tempfile::tempfile_in(&folder).map_err(|error| explained(error, &what))?;
    Ok(Some(folder))
}

pub fn folder_of(name: &Path) -> &Path {
    name.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// By its text, since `Path` overlooks a final slash or dot.
fn is_spelt_as_folder(name: &Path) -> bool {
    matches!(name.to_string_lossy().rsplit(is_separator).next(), Some("" | "." | ".."))
}

fn is_descriptor(name: &Path) -> bool {
    fs::canonicalize(folder_of(name)).is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
    })
}

fn explained(error: io::Error, what: &str) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::NotFound => format!("{what} does not exist; make it first"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            format!("{what} is read-only; change that, or choose another")
        }
        _ => format!("{error}; choose another name"),
    })
}

/// Standard output or error, if `path` leads there. It must go on from where its last writer stopped.
#[cfg(unix)]
pub fn our_stream(path: &Path) -> Option<File> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let file = path.metadata().ok()?;
    let streams = [io::stdout().as_fd(), io::stderr().as_fd()].map(|fd| fd.try_clone_to_owned());
    streams.into_iter().flatten().map(File::from).find(|stream| {
        stream.metadata().is_ok_and(|ours| (ours.dev(), ours.ino()) == (file.dev(), file.ino()))
    })
}

#[cfg(not(unix))]
pub fn our_stream(_: &Path) -> Option<File> {
    None
}
