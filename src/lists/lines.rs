//! The lines of a list, or a sample of them.

/// Those that are not empty, whichever way they end.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_empty())
}

/// About `size` bytes, unless there are no more: the first lines, with any header, and others from
/// all through. The start alone would not do, since in an alphabetical list its words begin alike.
pub fn sample(bytes: &[u8], size: usize) -> Option<Vec<u8>> {
    let step = bytes.len().div_ceil(size);
    let kept = lines(bytes).enumerate().filter(|(at, _)| *at < 100 || at % step == 0);
    (step > 1).then(|| kept.map(|(_, line)| line).collect::<Vec<_>>().join(&b'\n'))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sample_has_whole_lines_from_the_first_to_near_the_last() {
        let text: String = (10_000..20_000).map(|number| format!("{number}\n")).collect();
        let sample = String::from_utf8(super::sample(text.as_bytes(), 6000).unwrap()).unwrap();
        let lines: Vec<u32> = sample.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(lines, Vec::from_iter((10_000..10_100).chain((10_100..20_000).step_by(10))));
    }
}
