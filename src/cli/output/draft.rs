//! New content waits in a file with no name, so that neither a failure nor Ctrl-C leaves a trace.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use super::destination::folder_of;

pub struct Draft {
    pub file: File,
}

impl Draft {
    pub fn beside(name: &Path) -> io::Result<Self> {
        tempfile::tempfile_in(folder_of(name)).map(|file| Self { file })
    }

    pub fn elsewhere() -> io::Result<Self> {
        tempfile::tempfile().map(|file| Self { file })
    }

    /// Takes `name` in one step, unless something about the `old` file there would be lost.
    pub fn rename(&self, name: &Path, old: Option<&File>) -> io::Result<()> {
        let make_ready = |new: &File| {
            old.map_or(Ok(()), |old| take_after(new, old)).and_then(|()| new.sync_all())
        };
        make_ready(&self.file)?;
        let named = self.linked_into(folder_of(name)).or_else(|_| {
            let create = |name: &Path| File::create_new(name);
            let copy = Builder::new().make_in(folder_of(name), create)?;
            // Before it holds anything private, and again to flush what it holds.
            make_ready(copy.as_file())?;
            self.copy(0, u64::MAX, copy.as_file())?;
            make_ready(copy.as_file()).map(|()| copy)
        })?;
        Ok(named.into_temp_path().persist(name)?)
    }

    /// What goes beyond the old end is written first, so a full disk is met while it can be undone.
    pub fn copy_over(&self, old: &File) -> io::Result<()> {
        let (old_length, length) = (old.metadata()?.len(), self.file.metadata()?.len());
        if let Err(error) = self.copy(old_length, u64::MAX, old).and_then(|()| old.sync_all()) {
            return old.set_len(old_length).and(Err(error));
        }
        self.copy(0, old_length, old)?;
        old.set_len(length).and_then(|()| old.sync_all())
    }

    fn copy(&self, start: u64, most: u64, mut to: &File) -> io::Result<()> {
        (&self.file).seek(SeekFrom::Start(start))?;
        to.seek(SeekFrom::Start(start))?;
        io::copy(&mut (&self.file).take(most), &mut to).map(drop)
    }

    /// Only Linux can give a name to a file that has none: see O_TMPFILE in open(2).
    #[cfg(target_os = "linux")]
    fn linked_into(&self, folder: &Path) -> io::Result<NamedTempFile> {
        use rustix::fs::{AtFlags, CWD, linkat};
        let draft = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&self.file));
        Builder::new().make_in(folder, |name| {
            linkat(CWD, &draft, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
            self.file.try_clone()
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn linked_into(&self, _: &Path) -> io::Result<NamedTempFile> {
        Err(ErrorKind::Unsupported.into())
    }
}

/// Gives `new` the owner and mode of `old`. Other names and access lists cannot be handed on.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn take_after(new: &File, old: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let attribute_names = |file| {
        let mut names = vec![0; 1 << 16];
        rustix::fs::flistxattr(file, &mut names[..]).ok().map(|_| names)
    };
    let metadata = old.metadata()?;
    if metadata.nlink() > 1 || attribute_names(old) != attribute_names(new) {
        return Err(ErrorKind::Unsupported.into());
    }
    fchown(new, Some(metadata.uid()), Some(metadata.gid()))?;
    new.set_permissions(metadata.permissions())
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn take_after(_: &File, _: &File) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}
