//! The lines of a list, or a sample of them.

#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    /// No more than so many bytes, in runs of whole lines from all through it.
    Sample(usize),
}

/// Those that are not empty, whichever way they end.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(is_end).filter(|line| !line.is_empty())
}

fn is_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl Extent {
    /// `None` for all of it. The start alone would not do, since in an alphabetical list all its
    /// words begin alike.
    pub(super) fn sample(self, bytes: &[u8]) -> Option<Vec<u8>> {
        const RUNS: usize = 64;
        let Self::Sample(size) = self else { return None };
        let parts = (bytes.len() > size).then(|| bytes.chunks(bytes.len().div_ceil(RUNS)))?;
        let runs = parts.enumerate().filter_map(|(at, part)| {
            let run = &part[..part.len().min(size / RUNS)];
            let start = if at == 0 { 0 } else { run.iter().position(is_end)? };
            Some(&run[start..run.iter().rposition(is_end)?])
        });
        Some(runs.collect::<Vec<_>>().concat())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sample_has_whole_lines_from_the_first_to_near_the_last() {
        let text: String = (10_000..20_000).map(|number| format!("{number}\n")).collect();
        let sample = super::Extent::Sample(6400).sample(text.as_bytes()).unwrap();
        let sample = String::from_utf8(sample).unwrap();
        let lines: Vec<u32> = sample.lines().map(|line| line.parse().unwrap()).collect();
        assert!(sample.len() <= 6400 && lines.is_sorted(), "{sample}");
        assert!(lines[0] == 10_000 && (19_800..20_000).contains(&lines[lines.len() - 1]));
    }
}
