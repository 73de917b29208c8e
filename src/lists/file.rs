//! A file's bytes, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::fault::{Flaw, MAX_MEBIBYTES};

#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    /// The whole lines among so many bytes.
    Start(u64),
}

pub fn bytes(path: &Path, extent: Extent) -> Result<Vec<u8>, Flaw> {
    let (source, size): (Box<dyn Read>, _) = if path.as_os_str() == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(Flaw::Unreadable)?;
        let size = file.metadata().map_err(Flaw::Unreadable)?.len();
        (Box::new(file), size)
    };
    if size > MAX_MEBIBYTES << 20 {
        return Err(Flaw::TooLarge);
    }
    let most = if let Extent::Start(most) = extent { most } else { MAX_MEBIBYTES << 20 };
    let (mut bytes, mut source) = (Vec::with_capacity(size.min(most) as usize), source.take(most));
    source.read_to_end(&mut bytes).map_err(Flaw::Unreadable)?;
    if source.limit() == 0 && source.into_inner().read_exact(&mut [0]).is_ok() {
        let Extent::Start(_) = extent else { return Err(Flaw::TooLarge) };
        bytes.truncate(bytes.iter().rposition(|byte| b"\r\n".contains(byte)).unwrap_or(0));
    }
    Ok(bytes)
}
