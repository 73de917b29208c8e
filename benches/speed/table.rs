//! Routines with piles and with real cards, beside tight loops that play the cases one by one.

use std::hint::black_box;
use std::time::Instant;

use crate::run::{Run, example, routine};
use crate::search::start_up;

fn beside(name: &str, run: &Run, one_by_one: impl Fn() -> [u64; 2]) {
    let start = Instant::now();
    let ([cases, failing], baseline) = (one_by_one(), start.elapsed());
    assert!((run.report["chance"].as_f64().unwrap() == 1.0) == (failing == 0));
    assert!(run.report["cases"].as_str().is_none_or(|own| own == cases.to_string()));
    let ratio = baseline.div_duration_f64(run.time);
    println!("  {name}, {cases} cases: {run}; one by one {baseline:.1?}; ratio {ratio:.0}");
}

pub fn piles() {
    for (holds, moves) in [
        (
            true,
            "cards 52; note 10 as force; let n = 10..19; deal n onto table; deal digits of n from table onto aside; expect top of aside is force",
        ),
        (
            true,
            "cards 52; cut 1..20 onto pocket; look at size of pocket; deal 20 and replace; put pocket on packet; expect 21",
        ),
        (
            false,
            "cards 52; note bottom as key; cut 1..51 onto table; in table: look at top; put packet on table; in table: cut any; in table: expect key next to theirs",
        ),
        (
            true,
            "cards 8; pattern a b c d; cut any; bury 3 under 1..4; deal 1 onto pocket; bury 1..3 under 1..3; discard 1 or 2; cut 7; under down; expect top matches top of pocket",
        ),
        (
            true,
            "cards 10; repeat 0..4; either; cut any; or; turn over 2; end; end; deal all onto a b; in a: turn over all; put a on b; in b: expect 5 face up",
        ),
        (
            true,
            "cards 10; repeat 9; deal all and replace; milk; deal all and replace; end; expect same order",
        ),
    ] {
        println!("  {moves:.50}…: {}", routine(moves).proves(holds));
    }
    let matching = routine(
        "cards 10; pattern a b c d e; cut any; deal 5 onto left; put packet on right; \
         for w in will the cards match; repeat w; in left or right: cut 1; end; \
         expect top of left matches top of right; in left: discard 1; in right: discard 1; end; \
         expect top of left matches top of right",
    );
    beside("Will the Cards Match", &matching.proves(true), will_the_cards_match);
}

fn will_the_cards_match() -> [u64; 2] {
    const WORDS: [usize; 4] = [4, 3, 5, 5];
    let works = |case: &usize| {
        let card = |index: usize| (case % 10 + index) % 5;
        let mut piles: [[usize; 5]; 2] =
            [std::array::from_fn(|at| card(4 - at)), std::array::from_fn(|at| card(5 + at))];
        let mut sides = (0..).map(|letter| (case / 10) >> letter & 1);
        WORDS.into_iter().enumerate().all(|(gone, letters)| {
            sides.by_ref().take(letters).for_each(|side| piles[side][gone..].rotate_left(1));
            black_box(piles[0][gone]) == piles[1][gone]
        })
    };
    let cases = 10 << WORDS.iter().sum::<usize>();
    [cases as u64, (cases - (0..cases).filter(works).count()) as u64]
}

fn gilbreath(cards: usize, marks: &str, deal: &str) -> Run {
    let group = marks.split(' ').count();
    let moves = format!("pattern {marks}; {deal} and riffle; expect groups of {group}");
    routine(&format!("cards {cards}; {moves}")).proves(true)
}

pub fn real_cards() {
    for (holds, moves) in [
        (false, "cards 52; expect 1 matches 2"),
        (
            false,
            "cards 10; pattern red black; cut any; cut 1..9 onto a; riffle a into packet; expect groups of 2",
        ),
        (
            true,
            "cards 52; for p in a b c; deal 14 - value of top onto p; end; discard 10; expect size of packet = value of bottom of a + value of bottom of b + value of bottom of c",
        ),
        (true, "cards 52; cut 26 onto a; expect count of red in a = count of black in packet"),
        (
            true,
            "cards 32; turn over 10; shuffle all; cut 10 onto a; in a: turn over all; expect count of face up in a = count of face up in packet",
        ),
    ] {
        println!("  {moves:.50}…: {}", routine(moves).proves(holds));
    }
    for marks in
        ["red black", "clubs hearts spades diamonds", "ace 2 3 4 5 6 7 8 9 10 jack queen king"]
    {
        println!("  Gilbreath in {marks}: {}", gilbreath(52, marks, "cut any; deal any"));
    }
    let no_match = routine(
        "cards 52; deal 26 onto a; repeat 26; expect value of top of a != value of top; \
         in a: discard 1; discard 1; end",
    )
    .proves(false);
    let chance = no_match.report["chance"].as_f64().unwrap();
    assert!((chance - 0.2102142332).abs() < 1e-9, "{chance}");
    let ratio = no_match.time.div_duration_f64(start_up());
    println!("  two halves never match in value: {no_match}, {ratio:.0} times start-up");
    println!("  Miraskill: {}", example("miraskill").proves(true));
    let kruskal = example("kruskal");
    println!(
        "  Kruskal, {} plays, {}: {kruskal}",
        kruskal.report["plays"], kruskal.report["chance"]
    );

    // Each set of half the positions is one riffle, or one order of the colours.
    const CARDS: u32 = 28;
    let halves = |works: fn(u32) -> bool| {
        let mut half = (1u32 << (CARDS / 2)) - 1;
        let mut counts = [0, 0];
        while half < 1 << CARDS {
            counts = [counts[0] + 1, counts[1] + u64::from(!works(black_box(half)))];
            let carried = half + (1 << half.trailing_zeros());
            half = carried | (half ^ carried) >> (2 + half.trailing_zeros());
        }
        counts
    };
    beside("Gilbreath with 28 cards", &gilbreath(28, "red black", "deal 14"), || {
        halves(|from_dealt| {
            let mut next = [CARDS / 2, CARDS / 2 + 1];
            let mut colour = |at: u32| {
                let side = (from_dealt >> at & 1) as usize;
                next[side] += 1;
                next[side] % 2
            };
            (0..CARDS / 2).all(|pair| colour(2 * pair) != colour(2 * pair + 1))
        })
    });

    let [small, large] =
        [52, 520].map(|cards| gilbreath(cards, "red black", &format!("deal {}", cards / 2)));
    let ratio = large.time.div_duration_f64(small.time);
    println!("  one riffle of 52 cards: {small}; of 520: {large}; {ratio:.0} times as long");
}
