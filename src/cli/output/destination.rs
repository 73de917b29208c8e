//! What a path leads to, or why nothing can be written there.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf, is_separator};

use crate::render::phrase::quoted_path;

/// No system follows more.
const MOST_LINKS: usize = 64;

pub enum Destination {
    /// One that is there or is to be made, with the folder at the end of any links.
    File { folder: PathBuf },
    /// A pipe, a device, or a file that the shell holds open, such as /dev/fd/3. It is added to,
    /// so it has nothing to lose and needs no draft.
    Stream,
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let names: Vec<_> =
            std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).collect();
        let name = &names[names.len() - 1];
        if path.is_dir() || is_spelt_as_folder(name) {
            return Err(io::Error::other("it names a folder; add a name for the file"));
        }
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::file(name),
            existing => existing.map_err(explained)?,
        };
        if our_stream(path).is_some() {
            return Ok(Self::Stream);
        }
        may_write(path, "it is read-only; change that, or choose another name")?;
        let is_stream = !existing.is_file() || names.iter().any(|name| is_descriptor(name));
        if is_stream { Ok(Self::Stream) } else { Self::file(name) }
    }

    fn file(name: &Path) -> io::Result<Self> {
        let folder = folder_of(name);
        if !folder.is_dir() {
            let folder = quoted_path(folder);
            return Err(io::Error::other(format!(
                "its folder does not exist; make {folder} first"
            )));
        }
        may_write(
            folder,
            "its folder is read-only, so no draft can be made there; choose another",
        )?;
        Ok(Self::File { folder: folder.to_owned() })
    }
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

fn explained(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::NotADirectory => "a file stands where its folder should; choose another folder",
        #[cfg(unix)]
        ErrorKind::InvalidFilename => "the name is too long; choose a shorter one",
        #[cfg(unix)]
        _ if error.raw_os_error() == Some(rustix::io::Errno::LOOP.raw_os_error()) => {
            "its links go round in a loop; remove one, or choose another name"
        }
        _ => return error,
    })
}

#[cfg(unix)]
fn may_write(path: &Path, or_else: &str) -> io::Result<()> {
    use rustix::{fs::Access, io::Errno};
    match rustix::fs::access(path, Access::WRITE_OK) {
        Err(Errno::ACCESS | Errno::ROFS) => Err(io::Error::other(or_else)),
        _ => Ok(()),
    }
}

#[cfg(not(unix))]
fn may_write(_: &Path, _: &str) -> io::Result<()> {
    Ok(())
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
