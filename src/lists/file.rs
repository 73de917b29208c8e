//! A file's bytes, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::fault::{Flaw, MAX_MEBIBYTES};

#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    /// No more than so many bytes, in runs of whole lines from all through it.
    Sample(usize),
}

pub fn bytes(path: &Path, extent: Extent) -> Result<Vec<u8>, Flaw> {
    let most = MAX_MEBIBYTES << 20;
    let (source, size): (Box<dyn Read>, _) = if path.as_os_str() == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(Flaw::Unreadable)?;
        let size = file.metadata().map_err(Flaw::Unreadable)?.len();
        (Box::new(file), size)
    };
    if size > most {
        return Err(Flaw::TooLarge);
    }
    let (mut bytes, mut source) = (Vec::with_capacity(size as usize), source.take(most));
    source.read_to_end(&mut bytes).map_err(Flaw::Unreadable)?;
    if source.limit() == 0 && source.into_inner().read_exact(&mut [0]).is_ok() {
        return Err(Flaw::TooLarge);
    }
    Ok(match extent {
        Extent::Sample(size) if bytes.len() > size => sample(&bytes, size),
        _ => bytes,
    })
}

/// The start alone would not do, since in an alphabetical list all its words begin alike.
fn sample(bytes: &[u8], size: usize) -> Vec<u8> {
    const RUNS: usize = 64;
    let is_end = |byte| b"\r\n".contains(byte);
    let runs = bytes.chunks(bytes.len().div_ceil(RUNS)).enumerate().filter_map(|(at, part)| {
        let run = &part[..part.len().min(size / RUNS)];
        let start = if at == 0 { 0 } else { run.iter().position(is_end)? };
        Some(&run[start..run.iter().rposition(is_end)?])
    });
    runs.collect::<Vec<_>>().concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sample_has_whole_lines_from_the_first_to_near_the_last() {
        let text: String = (10_000..20_000).map(|number| format!("{number}\n")).collect();
        let sample = String::from_utf8(super::sample(text.as_bytes(), 6400)).unwrap();
        let lines: Vec<u32> = sample.lines().map(|line| line.parse().unwrap()).collect();
        assert!(sample.len() <= 6400 && lines.is_sorted(), "{sample}");
        assert!(lines[0] == 10_000 && (19_800..20_000).contains(&lines[lines.len() - 1]));
    }
}
