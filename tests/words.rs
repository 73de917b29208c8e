use std::collections::HashSet;

use crate::common::*;

fn from_list(flags: &str, list: &[u8]) -> Run {
    finish(&mut command(&format!("words --dictionary - {flags}"), &[]), list)
}

/// Every set passes `pairs` with nothing allowed for, and works for a spectator.
fn check_sets(sets: &str) {
    for set in sets.lines() {
        let grid: Vec<Vec<_>> = set.split(' ').map(|word| word.chars().collect()).collect();
        assert!(dealer::sightings(&grid).values().all(|cells| cells.len() == 2), "{set}");
        assert_eq!(json(&format!("pairs --words {set}"))["cards"], grid.len() * (grid.len() + 1));
    }
}

#[test]
fn the_built_in_list_gives_varied_sets_that_work() {
    for (cards, count) in [(6, 10), (12, 10), (20, 10), (30, 10), (42, 2)] {
        let sets = output(&format!("words --cards {cards}"));
        check_sets(&sets);
        assert_eq!(sets.lines().count(), count);
        let words: Vec<_> = sets.split_whitespace().collect();
        assert!(cards == 42 || HashSet::<_>::from_iter(&words).len() == words.len(), "{sets}");
        let listed: Vec<Vec<_>> = sets.lines().map(|set| set.split(' ').collect()).collect();
        assert_eq!(
            json(&format!("words --cards {cards}")),
            serde_json::json!({"cards": cards, "sets": listed})
        );
    }
}

#[test]
fn the_built_in_list_has_none_of_the_words_left_out() {
    let rot13 = |byte: u8| char::from((byte - b'a' + 13) % 26 + b'a');
    let english: HashSet<_> = include_str!("../src/data/english.txt").lines().collect();
    for word in include_str!("../src/data/left-out.rot13").lines() {
        assert!(!english.contains(word.bytes().map(rot13).collect::<String>().as_str()));
    }
}

#[test]
fn the_order_does_not_depend_on_threads_and_a_high_limit_gives_every_set() {
    let with_threads = |threads| {
        finish(command("words --cards 30 --limit 150", &[]).env("RAYON_NUM_THREADS", threads), b"")
            .out
    };
    assert_eq!(with_threads("1"), with_threads("7"));
    let all = output("words --cards 12 --limit 1e9");
    assert_eq!(
        [HashSet::<_>::from_iter(all.lines()).len()],
        numbers(&output("words --cards 12 --count"))[..]
    );
}

#[test]
fn sets_are_built_round_a_name_and_without_words_dropped() {
    let sets = output("words --include Maria --exclude meets,spill --exclude Troop");
    check_sets(&sets);
    assert!(
        sets.lines().all(|set| set.starts_with("MARIA "))
            && !sets.contains("MEETS")
            && !sets.contains("TROOP")
    );
    assert_eq!(
        output("words --include mutus --include dedit nomen cocis"),
        "MUTUS DEDIT NOMEN COCIS\n"
    );
    refused("words --include Anne", 2, &["4 letters", "--cards 12"]);
    refused("words --include Robin", 2, &["no letter is doubled"]);
    refused("words --include Hanna", 2, &["has A twice and N twice"]);
    refused("words --include mutus hello", 2, &["\"HELLO\"", "exactly one letter"]);
    refused("words --include r2d2", 2, &["\"2\""]);
    refused("words --include hello --exclude HELLO", 2, &["both"]);
    refused("words --include наука", 1, &["НАУКА"]);
}

#[test]
fn lists_are_read_however_they_were_saved() {
    let list = "Wort;Anzahl\r\nнаука;9\r\nУМЕЕТ;8\r\n\r\nгитик;1\r\nмного;7\r\nнаука;2\r\n";
    let utf16: Vec<_> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [list.as_bytes(), &utf16] {
        assert_eq!(from_list("", bytes).out, "НАУКА УМЕЕТ МНОГО ГИТИК\n");
    }
    let latin1 = from_list("--cards 6", b"\xe9t\xe9\ntee\n");
    assert_eq!(latin1.out, "ÉTÉ TEE\n");
    says(&latin1.err, &["Latin-1"]);
}

#[test]
fn accents_count_unless_folded() {
    let list = "mutus\ndédit\nnomen\ncocis\n".as_bytes();
    assert_eq!(
        ["--count", "--count --fold-accents"].map(|flags| from_list(flags, list).out),
        ["0\n", "1\n"]
    );
    let set = from_list("--fold-accents", list).out;
    assert_eq!(json(&format!("pairs --words {set}"))["layout"], json("pairs")["layout"]);
}

#[test]
fn no_sets_and_no_list_each_have_their_reason() {
    refused("words --cards 56 --format json", 1, &["28 letters"]);
    assert_eq!(output("words --cards 56 --count"), "0\n");
    refused("words --dictionary no-such-file", 1, &["no-such-file"]);
    for (list, code, reason) in [
        (&b"mutus\nhi\n"[..], 1, "too few words"),
        (b"aabcd\nbbacd\nccabd\nddabc\n", 1, "need 10 letters"),
        (b"aabcd\neefgh\niijkl\nmmnop\n", 1, "fit together"),
        (b" \n", 2, "is empty"),
        (b"12\n34\n", 2, "no line that is a word"),
        (b"\x1f\x8b\x08\0", 2, "binary"),
    ] {
        let run = from_list("", list);
        assert_eq!(run.code, code);
        says(&run.err, &[reason]);
    }
}
