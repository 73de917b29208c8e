//! Searches for moves: variants of Hummer's four-card trick, and `trick invent`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::measure::trick;
use crate::run::Run;

const MOVE: &str = "either ?; turn over 1; or; turn over 2; or; cut 1; or; cut 2; end";

pub fn start_up() -> Duration {
    Run::of(trick("gergonne --target 20"), &[]).time
}

/// With up to six free moves on each side of three rounds of `mixing`.
fn variant(mixing: &str) -> Run {
    let free = format!("repeat ? 0..6; {MOVE}; end");
    let moves = format!(
        "cards 4; look at bottom; {free}; repeat 3; {mixing}; end; {free}; expect reversed"
    );
    Run::of(trick("routine --limit 1"), &["--moves", &moves])
}

pub fn moves() {
    let found = variant("cut any; turn over 2").proves(true);
    let ratio = found.time.div_duration_f64(start_up());
    println!("  a variant of Hummer's trick: {found}, {ratio:.1} times start-up");

    let hopeless = variant("cut any; turn over 1").proves(false);
    let start = Instant::now();
    let sides = || (0..=6).flat_map(|moves| (0..4u32.pow(moves)).map(move |ways| (moves, ways)));
    let fillings = sides().flat_map(|before| sides().map(move |after| [before, after]));
    let working = fillings.filter(works).count();
    let baseline = start.elapsed();
    assert!(working == 0 && hopeless.report["complete"] == true);
    let ratio = baseline.div_duration_f64(hopeless.time);
    println!("  a hopeless one: {hopeless}; every filling {baseline:.1?}; ratio {ratio:.0}");
}

/// A filling is how many moves, and which, on each side. It is dropped at its first failing case.
fn works([before, after]: &[(u32, u32); 2]) -> bool {
    fn make(packet: &mut [(u8, bool); 4], way: u32) {
        let cards = way as usize % 2 + 1;
        if way < 2 {
            packet[..cards].reverse();
            packet[..cards].iter_mut().for_each(|(_, is_up)| *is_up = !*is_up);
        } else {
            packet.rotate_left(cards);
        }
    }
    (0..64).all(|cuts: usize| {
        let mut packet = black_box([0, 1, 2, 3].map(|card| (card, false)));
        (0..before.0).for_each(|nth| make(&mut packet, before.1 >> (2 * nth) & 3));
        for round in 0..3 {
            packet.rotate_left(cuts >> (2 * round) & 3);
            make(&mut packet, 0);
        }
        (0..after.0).for_each(|nth| make(&mut packet, after.1 >> (2 * nth) & 3));
        let odd_way = packet.contains(&(3, true));
        packet.iter().all(|&(card, is_up)| (is_up == odd_way) == (card == 3))
    })
}

pub fn invent() {
    let start_up = start_up();
    for phrase in [
        "Priya",
        "Happy birthday Priya",
        "С днём рождения",
        "May all your troubles be little ones, always",
    ] {
        let run = Run::of(trick("invent"), &[phrase]);
        let tricks = run.report["routines"].as_array().unwrap().len();
        let ratio = run.time.div_duration_f64(start_up);
        println!("  {phrase}: {tricks} tricks, {run}, {ratio:.0} times start-up");
    }
}
