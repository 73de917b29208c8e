//! `trick invent`

mod judge;

use std::collections::BTreeSet;
use std::ops::Range;

use rayon::prelude::*;
use serde_json::Value;

use crate::common::{Run, command, finish, json, page, refused, run, says, suggestions};
use judge::judge;

const ALPHABETS: [&str; 8] = [
    "abcdefghijklmnopqrstuvwxyz",
    "aeéèçñöüłžABC",
    "абвгдеёжзийклмн",
    "αβγδεζηθικλμ",
    "אבגדהוזחטיכ",
    "بتثجحخدذرزس",
    "生日快乐新年好",
    "가나다라생일축하",
];

fn with_phrase(flags: &str, phrase: &str) -> Run {
    finish(&mut command(&format!("invent {flags} --"), &[phrase]), b"")
}

/// Judges each trick for the phrase, which must be spelled as these `words`.
fn judged(flags: &str, phrase: &str, words: &[&str]) -> Vec<Value> {
    let run = with_phrase(&format!("--format json {flags}"), phrase);
    assert_eq!(run.code, 0, "{phrase}: {}", run.err);
    let json: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((&json["trick"], &json["phrase"]), (&"invent".into(), &phrase.into()));
    let routines = json["routines"].as_array().unwrap();
    routines.iter().for_each(|routine| judge(routine, words));
    routines.clone()
}

fn gets_three_kinds(words: &[String]) -> BTreeSet<String> {
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let routines = judged("--limit 99", &words.join(" "), &words);
    let different = |key| BTreeSet::from_iter(routines.iter().map(|it| it[key].to_string()));
    assert!(routines.len() >= 3 && different("title").len() == routines.len(), "{words:?}");
    different("kind")
}

/// The kinds that are judged, with one phrase for each seed. Every third has words of up to 20 letters.
fn generated(seeds: Range<u64>) -> BTreeSet<String> {
    let phrase = |seed: u64| {
        let mut state = seed;
        let mut below = |count: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % count
        };
        let alphabet = Vec::from_iter(ALPHABETS[below(ALPHABETS.len())].chars());
        let longest = [6, 10, 20][seed as usize % 3];
        let word = |_| (0..=below(longest)).map(|_| alphabet[below(alphabet.len())]).collect();
        Vec::from_iter((0..=seed % 8).map(word))
    };
    seeds.into_par_iter().flat_map(|seed| gets_three_kinds(&phrase(seed))).collect()
}

#[test]
fn generated_phrases_get_three_kinds_of_real_trick() {
    assert!(generated(3..4).len() >= 3);
}

#[test]
#[ignore = "slow"]
fn hundreds_of_phrases_do() {
    let kinds = generated(0..200);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/data/kinds"));
    assert_eq!(kinds.len(), files.unwrap().count(), "only {kinds:?} were judged");
}

#[test]
#[ignore = "slow"]
fn so_do_the_shortest_the_longest_and_the_most_regular() {
    let alike = [1, 2, 3, 5, 8, 13, 21, 30]
        .into_iter()
        .flat_map(|letters| [1, 8].map(|words| vec![letters; words]));
    // Each small packet divides one of these, and a cut of a whole packet does nothing.
    for lengths in alike.chain([vec![24, 28, 30, 18, 20, 22, 26, 16], (13..=20).collect()]) {
        gets_three_kinds(&Vec::from_iter(lengths.into_iter().map(|letters| "x".repeat(letters))));
    }
}

#[test]
#[ignore = "slow"]
fn whatever_the_words_hold_stays_text() {
    for (phrase, words) in [
        ("\"Jo\";cut #one\nit's “so”\r«good»", &["'Jo';cut", "#one", "it's", "'so'", "'good'"][..]),
        (
            "{word} {x}} x [...] -RD\u{1b}\u{202e} 7\u{2028}end",
            &["{word}", "{x}}", "x", "-RD", "7", "end"],
        ),
    ] {
        let routines = judged("--limit 99", phrase, words);
        assert!(routines.len() >= 3);
        let saved = with_phrase("--source", phrase).out;
        assert_eq!(saved, routines[0]["source"]);
        says(&finish(&mut command("routine -", &[]), saved.as_bytes()).out, &["It works in"]);
    }
}

#[test]
fn a_word_is_spelled_whole_or_refused() {
    let words = ["Happy", "40th", "cœur"];
    judged("--limit 99", &words.join(" "), &words);
    let run = with_phrase("", "Happy 40th cœur");
    says(&(run.out + &run.err), &["F-O-R-T-I-E-T-H", "C-O-E-U"]);
    for word in ["R2D2", "&", "2027", "100th", "B&B", "♥", "$5", "007", "50%", "3.5", "7я"] {
        let run = with_phrase("", &format!("Happy {word} day"));
        assert_eq!(run.code, 2, "{word}");
        says(&run.err, &[&format!("\"{word}\" cannot be spelled"), "in letters"]);
    }
}

#[test]
#[ignore = "slow"]
fn the_first_trick_is_saved_as_it_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zoé.txt");
    let run = finish(command("invent Merci Zoé --output", &[]).arg(&path), b"");
    assert_eq!((run.code, &*run.out), (0, ""));
    assert_eq!(std::fs::read_to_string(path).unwrap(), with_phrase("--source", "Merci Zoé").out);
    refused("invent Merci --output no/such/folder/a.txt", 1, &["cannot write"]);
}

#[test]
#[ignore = "slow"]
fn each_saved_trick_can_be_printed_performed_and_practised() {
    let (folder, words) = (tempfile::tempdir().unwrap(), ["Happy", "birthday", "Priya"]);
    let (path, routines) =
        (folder.path().join("a.txt"), judged("--limit 99", &words.join(" "), &words));
    let mut pages = Vec::new();
    for routine in &routines {
        std::fs::write(&path, routine["source"].as_str().unwrap()).unwrap();
        let [proof, ..] = ["", "sheet", "perform", "practice"].map(|verb| {
            let run =
                finish(&mut command(&format!("{verb} routine"), &[path.to_str().unwrap()]), b"");
            assert!(
                run.code == 0 && !run.out.is_empty(),
                "{verb} {}: {}",
                routine["kind"],
                run.err
            );
            run.out
        });
        says(&proof, &[routine["title"].as_str().unwrap(), "P-R-I-Y", "Why it works"]);
        pages.push(proof);
    }
    let listed = page("invent Happy birthday Priya --limit 2");
    let is_listed =
        |it: &&Value| listed.contains(&format!("--kind {}", it["kind"].as_str().unwrap()));
    assert!(listed.ends_with(&pages[0]) && routines.iter().filter(is_listed).eq(&routines[..2]));
    let second = routines[1]["kind"].as_str().unwrap();
    assert!(page(&format!("invent Happy birthday Priya --kind {second}")).ends_with(&pages[1]));
}

#[test]
#[ignore = "slow"]
fn everyday_phrases_get_different_tricks() {
    let phrases = [
        "Happy birthday",
        "Will you marry me",
        "Oliver",
        "Merry Christmas",
        "Happy New Year",
        "Just married",
        "Congratulations",
        "I love you",
        "Thank you",
        "Get well soon",
        "Good luck",
        "Welcome home",
    ];
    let first = |phrase| json(&format!("invent {phrase}"))["routines"][0]["kind"].take();
    let firsts = Vec::from_par_iter(phrases.into_par_iter().map(first));
    for kind in &firsts {
        assert!(firsts.iter().filter(|it| *it == kind).count() <= 5, "{firsts:?}");
    }
}

#[test]
fn a_card_is_said_to_be_spelled_in_english_and_nobody_is_asked_to_lie() {
    let saved = with_phrase("--source --kind nine-card", "Will you marry me").out;
    let sentences = String::from_iter(saved.lines().filter(|line| !line.starts_with('#')));
    says(&sentences, &["in English"]);
    assert!(!sentences.contains(" lie"), "{saved}");
}

#[test]
fn a_phrase_that_suits_becker_makes_every_pair_match() {
    let words = ["Will", "the", "cards", "match"];
    let best = &judged("--kind matching-piles", &words.join(" "), &words)[0];
    let matches = best["source"].as_str().unwrap().matches("expect top of left matches").count();
    assert_eq!((&best["cards"], matches), (&10.into(), 5));
}

#[test]
fn the_packet_can_be_fixed() {
    for cards in [9, 12, 52] {
        let routines = judged(&format!("--cards {cards}"), "Just married", &["Just", "married"]);
        assert!(routines.iter().all(|routine| routine["cards"] == cards));
    }
}

#[test]
#[ignore = "slow"]
fn when_nothing_fits_the_nearest_packet_is_offered() {
    for (flags, wanted) in [("", 3), ("--source", 54), ("--kind torn-cards", 9)] {
        let with = |cards: usize| run(&format!("invent Just married {flags} --cards {cards}"));
        let refusal = with(wanted);
        assert_eq!(refusal.code, 1);
        let offer = suggestions(&refusal.err)[0].strip_prefix("trick ").unwrap();
        let nearest: usize = offer.rsplit(' ').next().unwrap().parse().unwrap();
        says(&refusal.err, &[&format!("with {wanted} cards"), &format!("is {nearest} cards")]);
        assert_eq!(run(offer).code, 0, "{offer}");
        let mut nearer =
            (1..60).filter(|it: &usize| it.abs_diff(wanted) < nearest.abs_diff(wanted));
        assert!(nearer.all(|cards| with(cards).code == 1), "{offer}");
    }
    refused("invent Jo --kind clock", 1, &["no clock trick fits", "try: trick invent Jo"]);
}

#[test]
fn an_empty_or_long_phrase_is_refused() {
    for (phrase, reason) in [
        (String::new(), "is empty"),
        (" \n\t".to_owned(), "is empty"),
        ("?! -".to_owned(), "has no letters"),
        ("a ".repeat(9), "9 words, and the most is 8"),
        ("я".repeat(31), "31 letters, and the most in one word is 30"),
        (format!("a{}", "!".repeat(1000)), "1001 characters, and the most is 1000"),
    ] {
        let run = with_phrase("", &phrase);
        assert_eq!(run.code, 2, "{phrase}");
        says(&run.err, &[reason]);
    }
    refused("invent", 2, &["is empty"]);
}
