//! Sums, swaps, riffles and faces as people type them: read as they are meant, or refused.

use crate::routine::{is_refused, report, verdict};

const START: &str = "cards 6; stack AS 2H 3C 4D 5S KH; let n = 2; look at 3";

#[test]
fn other_spellings_mean_the_same() {
    for (typed, plain) in [
        ("cut 2*n", "cut 4"),
        ("cut 2×n", "cut 4"),
        ("cut 2*3-5", "cut 1"),
        ("cut 1 - 2 * n + 7", "cut 4"),
        ("cut 7 MOD n", "cut 1"),
        ("cut (2-5) mod 4", "cut 1"),
        ("cut cards mod 4", "cut 2"),
        ("cut digits of 12 * n + 1", "cut 7"),
        ("cut digits of (12 * n) + 1", "cut 7"),
        ("cut ((((((((n))))))))", "cut 2"),
        ("cut 1000000000000 * 1000", "cut 4"),
        ("expect 2 * n from bottom", "expect 3"),
        ("swap 1 with 3", "swap 1 and 3"),
        ("swap the 3rd card and the bottom card", "swap 3 and 6"),
        ("swap n + 1 with 2 from bottom of packet", "swap 3 and 5"),
        ("Riffle the deck.", "riffle"),
        ("riffle the cards", "riffle"),
        ("riffle shuffle", "riffle"),
        ("riffle all", "riffle"),
        ("riffle once", "riffle"),
        (
            "cut 4 onto once; riffle once; put once on deck",
            "cut 4 onto a; in a: riffle; put a on deck",
        ),
        ("expect the sum of the packet is 28", "expect 28 = 28"),
        ("expect color of top = black", "expect top is black"),
        ("expect suit of top == ♠", "expect top is spades"),
        ("expect face of 2 is not two of hearts", "expect 2 is not 2H"),
        ("expect face of theirs is ?", "expect theirs is ?"),
        ("expect face of top = ?", "expect top is ?"),
    ] {
        let [typed_means, plain_means] = [typed, plain].map(|moves| {
            let mut verdict = verdict(report(&format!("{START}; {moves}"), ""));
            verdict["finished"].take();
            verdict
        });
        assert_eq!(typed_means, plain_means, "{typed}");
    }
}

#[test]
fn what_is_not_the_language_is_refused_with_the_way_to_write_it() {
    for (moves, word, advice) in [
        ("cut 2 x n", "x", "2 * n"),
        ("cut n % 2", "%", "n mod 3"),
        ("cut n + 1 mod 3", "n + 1 mod 3", "brackets"),
        ("cut 2 * n mod 3", "2 * n mod 3", "brackets"),
        ("cut n mod 3 * 2", "n mod 3", "brackets"),
        ("cut n mod 3 - 1", "n mod 3", "brackets"),
        ("cut n mod 3 mod 2", "n mod 3", "brackets"),
        ("cut 2-3*n", "2-3", "two dots"),
        ("cut (1..2) * 2", "..", "\")\""),
        ("cut (((((((((n)))))))))", "(", "8 deep"),
        ("cut 1000000000000 * n * 1001", "1000000000000 * n * 1001", "10^15"),
        ("cut 999999999999 * (1 - 999999999999)", "999999999999 * (1 - 999999999999)", "10^15"),
        ("riffle 3 times", "times", "repeat"),
        ("riffle twice", "twice", "repeat"),
        ("swap 2 and 3 from bottom", "2 and 3 from bottom", "from bottom"),
        ("cut suit of top", "suit", "no number"),
        ("expect face of top + 1 = 2", "+", "="),
        ("expect colour of top = spades", "spades", "same sort"),
        ("expect suit of top = colour of 2", "colour of 2", "same sort"),
        ("expect top is not ?", "?", "Take out the not"),
        ("expect face of top != ?", "?", "Take out the not"),
    ] {
        is_refused(&format!("{START}; {moves}"), word, advice);
    }
}

#[test]
fn there_is_no_remainder_after_dividing_by_less_than_one() {
    let report = report("cards 6; let n = 0..2; cut 5 mod (n - 1)", "");
    assert_eq!([&report["cases"], &report["failing"]], ["3", "2"]);
}
