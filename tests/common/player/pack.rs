//! The cards that each pack has, and what they count.

/// The ace is 1, and the king 13.
pub fn ranks(pack: usize) -> &'static [usize] {
    match pack {
        24 => &[1, 9, 10, 11, 12, 13],
        32 => &[1, 7, 8, 9, 10, 11, 12, 13],
        36 => &[1, 6, 7, 8, 9, 10, 11, 12, 13],
        40 => &[1, 2, 3, 4, 5, 6, 7, 11, 12, 13],
        52 => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
        _ => panic!("no pack has {pack} cards"),
    }
}

pub fn value(rank: usize, pack: usize, courts: Option<i64>) -> i64 {
    match (rank as i64, courts) {
        (11.., Some(courts)) => courts,
        (court @ 11.., None) if pack == 40 => court - 3,
        (rank, _) => rank,
    }
}
