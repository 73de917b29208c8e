//! The word search, on Debian's lists.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::baseline;
use crate::measure::{Cost, NO_RELEASE, in_turn, median, output, released, time, trick};

const WAMERICAN: &str = "/usr/share/dict/american-english";
const WAMERICAN_HUGE: &str = "/usr/share/dict/american-english-huge";
const WPOLISH: &str = "/usr/share/dict/polish";
const HUNSPELL: &str = "/usr/share/hunspell";

/// A file of wamerican's words that have only the letters a to z.
fn lower_case() -> Option<String> {
    let list = fs::read_to_string(WAMERICAN).ok()?;
    let words = list.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wamerican.txt");
    fs::write(&path, words.flat_map(|word| [word, "\n"]).collect::<String>()).unwrap();
    // Commands are split at spaces, which the folders above this one may have.
    Some(path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(&path).display().to_string())
}

pub fn against_backtracking() {
    let Some(path) = lower_case() else { return println!("  left out: install wamerican") };
    for (rows, published) in [(3, 7280), (4, 281_019), (5, 590_766), (6, 2)] {
        let cards = rows * (rows + 1);
        let line = format!("words --count --cards {cards} --dictionary {path}");
        let counted: u64 = output(trick(&line)).trim().parse().unwrap();
        let own = median((0..15).map(|_| time(&mut trick(&line))));
        let plain = median((0..3).map(|_| {
            let start = Instant::now();
            assert_eq!(baseline::count(&fs::read_to_string(&path).unwrap(), rows), counted);
            start.elapsed()
        }));
        let known = if counted == published { "" } else { " (not the 2020.12.07 list's count)" };
        let ratio = plain.div_duration_f64(own);
        println!(
            "  {cards} cards, {counted} sets{known}: {own:.1?}, baseline {plain:.1?}, ratio {ratio:.1}"
        );
    }
}

pub fn against_release() {
    let (Some(path), true) = (lower_case(), Path::new(WAMERICAN_HUGE).exists()) else {
        return println!("  left out: install wamerican and wamerican-huge");
    };
    for (name, list, flags, runs) in [
        ("wamerican", path.as_str(), "--cards 20 --count", 15),
        ("wamerican", &path, "--cards 30 --count", 15),
        ("wamerican", &path, "--cards 42 --count", 15),
        ("wamerican-huge", WAMERICAN_HUGE, "--cards 42 --count", 3),
        ("wamerican-huge", WAMERICAN_HUGE, "--cards 42 --limit 1000", 3),
    ] {
        let line = format!("words {flags} --dictionary {list}");
        let Some(then) = released(&line) else { return println!("{NO_RELEASE}") };
        if flags.ends_with("--count") {
            assert_eq!(Some(output(trick(&line))), released(&line).map(output));
        }
        let [own, then] = in_turn(runs, trick(&line), then);
        let ratio = then.div_duration_f64(own);
        println!("  {name}, {flags}: {own:.1?}, released {then:.1?}, {ratio:.1} times as fast");
    }
}

pub fn polish() {
    if !Path::new(WPOLISH).exists() {
        return println!("  left out: install wpolish");
    }
    for limit in [1, 10] {
        let cost = Cost::of(&format!("words --cards 56 --limit {limit} --dictionary {WPOLISH}"));
        println!("  wpolish, --cards 56 --limit {limit}: {:.2?}, {}", cost.time, cost.memory);
    }
}

pub fn ranking() {
    let huge = format!("--dictionary {WAMERICAN_HUGE}");
    for (name, flags) in [("built-in", ""), ("wamerican-huge", &huge)] {
        if !flags.is_empty() && !Path::new(WAMERICAN_HUGE).exists() {
            return println!("  left out: install wamerican-huge");
        }
        for cards in [12, 20, 30, 42] {
            let [best, count] = ["", "--count"]
                .map(|mode| Cost::of(&format!("words --cards {cards} {flags} {mode}")));
            let ratio = best.time.div_duration_f64(count.time);
            println!(
                "  {name}, {cards} cards: ten sets {:.1?}, {}, {ratio:.2} of counting all",
                best.time, best.memory
            );
        }
    }
}

/// Every Hunspell dictionary that is installed, since one of them may meet a slow path.
pub fn reading() {
    let files = fs::read_dir(HUNSPELL).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut lists: Vec<_> = files.filter(|path| path.extension() == Some("dic".as_ref())).collect();
    lists.retain(|path| !path.is_symlink());
    lists.sort();
    lists.extend([WAMERICAN, WPOLISH].map(PathBuf::from).into_iter().filter(|path| path.exists()));
    if lists.is_empty() {
        return println!("  left out: install wamerican, or a hunspell-* package");
    }
    for path in lists {
        let line = format!("words --cards 6 --count --dictionary {}", path.display());
        let mut sort = Command::new("sort");
        sort.arg(&path).env("LC_ALL", "C");
        let [own, sorting] = in_turn(3, trick(&line), sort);
        let ratio = own.div_duration_f64(sorting);
        println!("  {}: {own:.1?}, {ratio:.1} times as long as `sort`", path.display());
    }
}
