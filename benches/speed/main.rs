//! The figures in docs/figures.md. Every time is set beside a baseline from the same run.
//!
//! The word search needs Debian's wamerican and wamerican-huge, and memory needs GNU time. What is
//! not installed is left out, with a line that says so. `cargo bench -- words` runs one section.

mod baseline;

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TRICK: &str = env!("CARGO_BIN_EXE_trick");
const WAMERICAN: &str = "/usr/share/dict/american-english";
const WAMERICAN_HUGE: &str = "/usr/share/dict/american-english-huge";

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let sections: [(&str, fn()); 4] =
        [("start-up", start_up), ("growth", growth), ("words", words), ("ranking", ranking)];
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
    // In turn, so that a busy moment falls on both alike.
    let runs: Vec<_> =
        (0..1000).map(|_| (time(&mut Command::new(&nothing)), time(&mut trick(main)))).collect();
    let (floor, own) = (median(runs.iter().map(|run| run.0)), median(runs.iter().map(|run| run.1)));
    println!("  {main}: {own:.2?}, true: {floor:.2?}, ratio {:.2}", own.div_duration_f64(floor));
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

fn words() {
    let Ok(list) = fs::read_to_string(WAMERICAN) else {
        return println!("  left out: install wamerican");
    };
    let lower_case = list.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt");
    fs::write(&path, lower_case.flat_map(|word| [word, "\n"]).collect::<String>()).unwrap();

    for (rows, published) in [(3, 7280), (4, 281_019), (5, 590_766), (6, 2)] {
        let cards = rows * (rows + 1);
        let mut command = trick(&format!("words --count --cards {cards} --dictionary"));
        let counted = String::from_utf8(command.arg(&path).output().unwrap().stdout).unwrap();
        let own = median((0..15).map(|_| time(&mut command)));
        let plain = median((0..3).map(|_| {
            let start = Instant::now();
            assert_eq!(
                baseline::count(&fs::read_to_string(&path).unwrap(), rows).to_string(),
                counted.trim()
            );
            start.elapsed()
        }));
        let known = if counted.trim() == published.to_string() {
            ""
        } else {
            " (not the 2020.12.07 list's count)"
        };
        let ratio = plain.div_duration_f64(own);
        println!(
            "  {cards} cards, {} sets{known}: {own:.1?}, baseline {plain:.1?}, ratio {ratio:.1}",
            counted.trim()
        );
    }
}

fn ranking() {
    let huge = format!("--dictionary {WAMERICAN_HUGE}");
    for (name, flags) in [("built-in", ""), ("wamerican-huge", &huge)] {
        if !flags.is_empty() && !fs::exists(WAMERICAN_HUGE).unwrap_or(false) {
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

struct Cost {
    time: Duration,
    memory: String,
    bytes: u64,
}

impl Cost {
    fn of(line: &str) -> Self {
        let mut child = trick(line).stdout(Stdio::piped()).spawn().unwrap();
        let bytes = std::io::copy(child.stdout.as_mut().unwrap(), &mut std::io::sink()).unwrap();
        assert!(child.wait().unwrap().success(), "{line}");
        let mut gnu_time = Command::new("time");
        gnu_time.args(["-f", "%M", TRICK]).args(line.split_whitespace()).stdout(Stdio::null());
        let peak = gnu_time
            .output()
            .ok()
            .and_then(|run| str::from_utf8(&run.stderr).ok()?.trim().parse::<f64>().ok());
        let memory = peak
            .map_or("? (install GNU time)".to_owned(), |kib| format!("{:.1} MB", kib * 1.024e-3));
        Self { time: median((0..3).map(|_| time(&mut trick(line)))), memory, bytes }
    }
}

fn trick(line: &str) -> Command {
    let mut command = Command::new(TRICK);
    command.args(line.split_whitespace());
    command
}

fn time(command: &mut Command) -> Duration {
    // Cargo's library path would send the loader through extra folders.
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?}");
    start.elapsed()
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}
