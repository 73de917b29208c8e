//! `trick routine`, beside playing the cases one by one and trying the fillings one by one.
//!
//! The baselines are tight loops over an array, written for these routines alone.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::measure::{Cost, median, output, trick};

const FIVE_CHOICES: &str =
    "cards 52; look at any; cut any; deal any and drop; cut any; deal any and drop; expect 1";

/// The report, the median time of the whole program, and its command line.
fn run(folder: &tempfile::TempDir, moves: &str) -> (Value, Duration, String) {
    let path = folder.path().join("routine");
    fs::write(&path, moves).unwrap();
    let line = format!("routine --format json {}", path.display());
    let timed = || {
        let start = Instant::now();
        (output(trick(&line)), start.elapsed())
    };
    (serde_json::from_str(&timed().0).unwrap(), median((0..5).map(|_| timed().1)), line)
}

fn deal_and_drop(packet: &mut [u8], cards: usize) {
    packet[..cards].reverse();
    packet.rotate_left(cards);
}

pub fn proof() {
    let folder = tempfile::tempdir().unwrap();
    let (report, own, _) = run(&folder, FIVE_CHOICES);
    let (start, mut failing) = (Instant::now(), 0u64);
    for case in 0..52usize.pow(4) {
        let choice = |nth: u32| case / 52usize.pow(nth) % 52 + 1;
        let mut packet: [u8; 52] = black_box(std::array::from_fn(|card| card as u8));
        let theirs = packet[0];
        for pair in [0, 2] {
            packet.rotate_left(choice(pair));
            deal_and_drop(&mut packet, choice(pair + 1));
        }
        failing += u64::from(packet[0] != theirs);
    }
    // After a free cut, every card that they might look at fares alike.
    let baseline = start.elapsed() * 52;
    assert_eq!(report["failing"], (failing * 52).to_string());
    println!(
        "  {} cases: {own:.2?}; one by one {baseline:.1?} (a 52nd of them, scaled); ratio {:.0}",
        report["cases"].as_str().unwrap(),
        baseline.div_duration_f64(own)
    );
    for rounds in [20, 200, 400] {
        let moves =
            format!("cards 52; look at any; repeat {rounds}; cut any; deal any and drop; end");
        let (report, _, line) = run(&folder, &moves);
        let (digits, Cost { time, memory, .. }) =
            (report["cases"].as_str().unwrap().len(), Cost::of(&line));
        println!(
            "  {rounds} rounds of two choices, a count of {digits} digits: {time:.1?}, {memory}"
        );
    }
}

pub fn gaps() {
    let folder = tempfile::tempdir().unwrap();
    let never =
        |deals| format!("cards 13; look at 1 or 2; repeat {deals}; deal ? and drop; end; expect 1");
    for (name, moves) in [
        (
            "faros from any position to any other",
            "cards 52; ask p = any; ask n = any; look at p; repeat ? 0..6; faro ?; end; expect n",
        ),
        ("none of 13^12 fillings", &never(12)),
        (
            "52 cards, 4 piles, 4 passes",
            "cards 52; ask n = any; look at any; repeat 4; \
             deal 4 piles face up and gather theirs at ?; end; expect n",
        ),
    ] {
        let (report, time, _) = run(&folder, moves);
        println!("  {name}: {} rows, {time:.1?}", report["solutions"].as_array().unwrap().len());
    }

    const DEALS: u32 = 7;
    let (report, own, _) = run(&folder, &never(DEALS));
    let start = Instant::now();
    let works = |filling: &usize| {
        let mut packet: [u8; 13] = black_box(std::array::from_fn(|card| card as u8));
        (0..DEALS).for_each(|nth| deal_and_drop(&mut packet, filling / 13usize.pow(nth) % 13 + 1));
        [0, 1].iter().all(|&theirs| black_box(packet[0]) == theirs)
    };
    let (found, baseline) = ((0..13usize.pow(DEALS)).filter(works).count(), start.elapsed());
    assert_eq!(report["solutions"].as_array().unwrap().len(), found);
    println!(
        "  13^{DEALS} fillings: {own:.2?}; one by one {baseline:.1?}; ratio {:.0}",
        baseline.div_duration_f64(own)
    );
}
