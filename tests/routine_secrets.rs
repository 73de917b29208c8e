//! Which of their secrets you come to know by asking, and which stay theirs.

use crate::routine::report;

/// Whether you can do the `last` moves yourself.
fn you_can(before: &str, last: &str) -> bool {
    report(&format!(r#"{before}; you "Do it."; {last}"#), "")["performable"].as_bool().unwrap()
}

#[test]
fn a_suit_is_yours_to_use_once_you_ask_for_it() {
    let start = "cards 3; stack AS 2H 3C; look at any; let kind = suit of theirs";
    let last = "if top is kind; cut 1; end";
    assert!(!you_can(start, last));
    assert!(you_can(&format!("{start}; ask heard = kind"), last));
}

#[test]
fn a_packet_of_their_choosing_has_a_secret_size() {
    for last in ["cut size of packet - 1", "cut cards - 1"] {
        assert!(you_can("cards 9", last));
        assert!(!you_can("cards 8..9", last), "{last}");
    }
}

#[test]
fn one_size_tells_another_only_if_no_third_is_unknown() {
    let asked = "cut 1..3 onto a; ask n = size of a";
    let last = "cut size of packet - 1";
    assert!(you_can(&format!("cards 9; {asked}"), last));
    assert!(!you_can(&format!("cards 9; cut 1..3 onto b; {asked}"), last));
    assert!(!you_can(&format!("cards 9; discard 1..3; {asked}"), last));
}
