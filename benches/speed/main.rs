//! The figures in docs/figures.md. Every time is set beside a baseline from the same run.
//!
//! The word search needs Debian's wamerican, wamerican-huge and wpolish, and memory needs GNU time.
//! To compare with an earlier release, build it and give the path of its binary:
//!
//!     TRICK_RELEASED=../released/target/release/trick cargo bench
//!
//! What is missing is left out, with a line that says so. `cargo bench -- words` runs one section.

mod baseline;
mod measure;
mod routine;
mod run;
mod search;
mod table;
mod words;

use std::process::Command;

use measure::{Cost, NO_RELEASE, in_turn, middle_pair, released, trick};

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let sections: [(&str, fn()); 16] = [
        ("start-up", start_up),
        ("growth", growth),
        ("sheets", sheets),
        ("web", web_pages),
        ("routine", routine::proof),
        ("gaps", routine::gaps),
        ("routine-released", routine::against_release),
        ("piles", table::piles),
        ("real-cards", table::real_cards),
        ("moves", search::moves),
        ("invent", search::invent),
        ("words", words::against_backtracking),
        ("released", words::against_release),
        ("polish", words::polish),
        ("reading", words::reading),
        ("ranking", words::ranking),
    ];
    let names = sections.map(|(name, _)| name);
    assert!(wanted.iter().all(|arg| names.contains(&arg.as_str())), "the sections are {names:?}");
    for (name, section) in sections {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            println!("\n{name}");
            section();
        }
    }
}

fn start_up() {
    let main = "gergonne --base 2 --rows 2 --cols 3 --target 20";
    let paths = std::env::var_os("PATH").unwrap_or_default();
    let mut candidates = std::env::split_paths(&paths).map(|folder| folder.join("true"));
    let Some(nothing) = candidates.find(|path| path.exists()) else {
        return println!("  left out: no `true`");
    };
    let [own, floor] = in_turn(1000, trick(main), Command::new(nothing));
    println!("  {main}: {own:.2?}, true: {floor:.2?}, ratio {:.2}", own.div_duration_f64(floor));
    let Some(then) = released(main) else { return println!("{NO_RELEASE}") };
    let [own, then] = in_turn(1000, trick(main), then);
    println!(
        "  the same: {own:.2?}, released {then:.2?}, {:.2} times as long",
        own.div_duration_f64(then)
    );
}

/// A million lines each.
fn sheets() {
    for sheet in ["gergonne --piles 6 --cards 1000000", "piles --max-cards 200000"] {
        for format in ["json", "csv"] {
            let line = format!("sheet {sheet} --format {format}");
            let Some(then) = released(&line) else { return println!("{NO_RELEASE}") };
            let [own, then] = middle_pair(11, trick(&line), then);
            let ratio = own.div_duration_f64(then);
            println!("  {line}: {own:.2?}, released {then:.2?}, {ratio:.2} times as long");
        }
    }
}

/// Each beside the same sheet as text, which has the proof to make but no frames.
fn web_pages() {
    for sheet in [
        "gergonne",
        "gergonne --cards 52 --piles 4",
        "routine --example gemini-twins",
        "routine --example any-number",
        "book",
    ] {
        let page = Cost::of(&format!("sheet {sheet} --format html"));
        let text = Cost::of(&format!("sheet {sheet}"));
        println!(
            "  sheet {sheet}: {:.1?}, {} KB, memory {}; as text {:.1?}",
            page.time,
            page.bytes / 1000,
            page.memory,
            text.time
        );
    }
    for trick in ["gergonne", "routine --example any-number"] {
        let page = Cost::of(&format!("perform {trick} --output -"));
        println!("  perform {trick}: {:.1?}, {} KB", page.time, page.bytes / 1000);
    }
}

fn growth() {
    for (command, usual, larger) in [
        ("gergonne --target 20 --piles 2 --cards", "27", "999999999999989"),
        ("gergonne --target 20 --cards 999999999999989 --piles", "2", "10000000"),
        ("piles --cards", "21", "10^15"),
        ("pairs --rows", "31", "100"),
        ("sheet gergonne --piles 6 --format csv --cards", "100000", "1000000"),
        ("sheet gergonne --piles 2 --cards", "100000", "1000000"),
        ("sheet gergonne --piles 6 --format json --cards", "100000", "1000000"),
        ("sheet piles --format csv --max-cards", "20000", "200000"),
        ("sheet gergonne --piles 6 --format pdf --cards", "100", "1000"),
        ("words --cards 30 --limit", "10000", "100000"),
    ] {
        let [small, large] = [usual, larger].map(|size| Cost::of(&format!("{command} {size}")));
        println!(
            "  {command} {usual} -> {larger}\n    output x{:.1}, time x{:.1} ({:.1?}), memory {} -> {}",
            large.bytes as f64 / small.bytes as f64,
            large.time.div_duration_f64(small.time),
            large.time,
            small.memory,
            large.memory
        );
    }
}
