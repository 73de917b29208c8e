//! Plain backtracking on one thread: what the word search is measured against.

use std::collections::BTreeMap;

/// Words with the same doubled letter and the same single ones, as masks of the letters a to z.
#[derive(Clone, Copy)]
struct Candidate {
    doubled: u32,
    singles: u32,
    words: u64,
}

pub fn count(list: &str, rows: usize) -> u64 {
    let mut classes = BTreeMap::new();
    for word in list.lines().filter(|word| word.len() == rows + 1) {
        let mut seen = 0u32;
        let mut doubled = 0;
        for letter in word.bytes().map(|byte| 1 << (byte - b'a')) {
            doubled |= seen & letter;
            seen |= letter;
        }
        if seen.count_ones() as usize == rows {
            *classes.entry((doubled, seen & !doubled)).or_insert(0) += 1;
        }
    }
    let candidate = |((doubled, singles), words)| Candidate { doubled, singles, words };
    backtrack(&classes.into_iter().map(candidate).collect::<Vec<_>>(), 0, rows)
}

/// `used` holds the single letters of the words chosen so far.
fn backtrack(candidates: &[Candidate], used: u32, missing: usize) -> u64 {
    if missing == 1 {
        return candidates.iter().map(|candidate| candidate.words).sum();
    }
    let mut sets = 0;
    for (index, chosen) in candidates.iter().enumerate() {
        let closed = chosen.doubled | chosen.singles & used;
        let fits = |other: &&Candidate| {
            (other.singles & chosen.singles).is_power_of_two()
                && other.singles & closed == 0
                && other.doubled & (chosen.singles | chosen.doubled) == 0
        };
        let remaining: Vec<_> = candidates[index + 1..].iter().filter(fits).copied().collect();
        sets += chosen.words * backtrack(&remaining, used | chosen.singles, missing - 1);
    }
    sets
}
