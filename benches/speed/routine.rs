//! `trick routine`, beside playing the cases one by one and trying the fillings one by one.
//!
//! The baselines are tight loops over an array, written for these routines alone.

use std::hint::black_box;
use std::time::Instant;

use crate::measure::{NO_RELEASE, released, trick};
use crate::run::{Run, routine};

const FIVE_CHOICES: &str =
    "cards 52; look at any; cut any; deal any and drop; cut any; deal any and drop; expect 1";

const FAROS: &str =
    "cards 52; ask p = any; ask n = any; look at p; repeat ? 0..6; faro ?; end; expect n";
const PASSES: &str = "cards 52; ask n = any; look at any; repeat 4; \
                      deal 4 piles face up and gather theirs at ?; end; expect n";

fn rounds(rounds: usize) -> String {
    format!("cards 52; look at any; repeat {rounds}; cut any; deal any and drop; end")
}

fn never(deals: u32) -> String {
    format!("cards 13; look at 1 or 2; repeat {deals}; deal ? and drop; end; expect 1")
}

fn deal_and_drop(packet: &mut [u8], cards: usize) {
    packet[..cards].reverse();
    packet.rotate_left(cards);
}

pub fn proof() {
    let Run { report, time: own, .. } = routine(FIVE_CHOICES);
    let start = Instant::now();
    let mut failing = 0u64;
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
    for count in [20, 200, 400] {
        let run = routine(&rounds(count));
        let digits = run.report["cases"].as_str().unwrap().len();
        println!("  {count} rounds of two choices, a count of {digits} digits: {run}");
    }
}

pub fn gaps() {
    for (name, moves) in [
        ("faros from any position to any other", FAROS),
        ("none of 13^12 fillings", &never(12)),
        ("52 cards, 4 piles, 4 passes", PASSES),
    ] {
        let run = routine(moves);
        println!("  {name}: {} rows, {run}", run.report["solutions"].as_array().unwrap().len());
    }

    const DEALS: u32 = 7;
    let Run { report, time: own, .. } = routine(&never(DEALS));
    let start = Instant::now();
    let works = |filling: &usize| {
        let mut packet: [u8; 13] = black_box(std::array::from_fn(|card| card as u8));
        (0..DEALS).for_each(|nth| deal_and_drop(&mut packet, filling / 13usize.pow(nth) % 13 + 1));
        [0, 1].iter().all(|&theirs| black_box(packet[0]) == theirs)
    };
    let found = (0..13usize.pow(DEALS)).filter(works).count();
    let baseline = start.elapsed();
    assert_eq!(report["solutions"].as_array().unwrap().len(), found);
    println!(
        "  13^{DEALS} fillings: {own:.2?}; one by one {baseline:.1?}; ratio {:.0}",
        baseline.div_duration_f64(own)
    );
}

/// Routines that an earlier release also reads. The last two are past its limits.
pub fn against_release() {
    for (name, moves) in [
        ("five choices", FIVE_CHOICES),
        ("10^70 cases", &rounds(20)),
        ("400 rounds", &rounds(400)),
        ("faros", FAROS),
        ("13^12 fillings", &never(12)),
        ("4 passes", PASSES),
        ("Hummer", "cards 10; repeat 20; cut any; turn over 2; end; expect 0..10 face up"),
        (
            "three cards",
            "cards 30; look at 1; look at 2; look at 3; repeat 3; cut any; deal any and drop; end",
        ),
        ("a riffle of 24", "cards 24; pattern red black; deal any and riffle; expect groups of 2"),
        (
            "two riffles",
            "cards 12; pattern red black; deal ? and riffle; deal ? and riffle; expect groups of 2",
        ),
        (
            "real cards",
            "cards 52; cut 26 onto a; expect count of red in a = count of black in packet",
        ),
        ("mates", "cards 52; repeat 3; expect not 1 matches 2; discard 2; end"),
        (
            "Gilbreath in values",
            "cards 52; pattern ace 2 3 4 5 6 7 8 9 10 jack queen king; cut any; deal any and riffle; \
             expect groups of 13",
        ),
        ("a stack", "cards 52; for w in 1..52; cut w; show w; end"),
        ("too many moves", "cards 52; look at 1; repeat 1000; repeat 1000; cut 1; end; end"),
        ("too many fillings", "cards 52; look at 1..4; repeat 12; deal ? and drop; end; expect 1"),
    ] {
        let Some(then) = released("routine") else { return println!("{NO_RELEASE}") };
        let [own, then] = Run::beside([trick("routine"), then], &["--moves", moves]);
        for key in ["holds", "cases", "failing", "solutions", "stack"] {
            assert_eq!(own.report[key], then.report[key], "{moves}");
        }
        let ratio = own.time.div_duration_f64(then.time);
        println!("  {name}: {own}; released {then}; {ratio:.2} times as long");
    }
}
