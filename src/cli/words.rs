//! `trick words`

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;

use super::dictionary::{self, Dictionary};
use super::job::{Job, Notes};
use super::progress::Meter;
use super::{Format, terminal, values};
use crate::core::letters::{Word, is_apostrophe};
use crate::core::pairs::Size;
use crate::core::words::{Rules, Search, list};
use crate::render::refusal::Refusal;
use crate::render::words::{self, Sets};
use crate::render::{json, word_faults};

const EXAMPLES: &str = "\
Examples:
  trick words --cards 30                         ten sets of five words
  trick words --include Maria                    sets built round a name
  trick words --dictionary german.txt --count    how many a list holds
  trick pairs --words \"$(trick words --limit 1)\"";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The size of the trick: 6, 12, 20, 30, 42 and so on
    #[arg(long, value_name = "N", default_value = "20", value_parser = values::number)]
    cards: u64,
    /// A word list, or - for standard input: a word a line, words with counts, or a Hunspell .dic
    /// [default: built-in English]
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// A word or name that every set must have, in the list or not; may be repeated
    #[arg(long, value_name = "WORD", num_args = 1..)]
    include: Vec<String>,
    /// A word that no set may have; may be repeated
    #[arg(long, value_name = "WORD", num_args = 1..)]
    exclude: Vec<String>,
    /// Treat an accented letter as its plain one
    #[arg(long)]
    fold_accents: bool,
    /// The most sets to print
    #[arg(long, value_name = "N", default_value = "10", value_parser = values::positive)]
    limit: u64,
    /// Print only how many sets there are
    #[arg(long, conflicts_with = "limit")]
    count: bool,
    /// A set a line, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

pub fn prepare(args: Args, _notes: &mut Notes) -> Result<Job, Refusal> {
    Ok(Job::new(|| run(args)))
}

fn run(args: Args) -> Result<()> {
    let rules = Rules {
        size: Size::from_cards(args.cards).map_err(Refusal::from)?,
        fold_accents: args.fold_accents,
    };
    let excluded =
        args.exclude.iter().flat_map(|text| values::items(text)).map(Word::from_letters_of);
    let excluded: HashSet<_> = excluded.map(|word| rules.spelling(&word)).collect();
    let included = included(&args, rules, &excluded)?;
    let mut latin1 = false;
    let result = Meter::watch(|meter| {
        let mut list = match &args.dictionary {
            Some(path) => dictionary::read(path, rules, !args.count)?,
            None => Dictionary { words: list::english(rules), latin1: false },
        };
        latin1 = list.latin1;
        list.words.retain(|word| excluded.is_empty() || !excluded.contains(&rules.spelling(word)));
        let search = Search::new(rules, &list.words, &included)
            .map_err(|error| word_faults::of_search(error, rules))?;
        if args.count {
            let count = search.count(&meter.progress);
            meter.put_away();
            return terminal::stream(|out| json::write(out, &count));
        }
        let mut sets = Sets {
            json_for: matches!(args.format, Format::Json).then_some(args.cards),
            written: 0,
        };
        terminal::stream(|out| print_sets(out, &mut sets, &search, args.limit, meter))?;
        if sets.written == 0 {
            return Err(words::none(rules, &search, &included, args.dictionary.is_none()).into());
        }
        Ok(())
    });
    if latin1 {
        terminal::say(
            "the list is not UTF-8, so it was read as Latin-1. If letters look wrong, save it as UTF-8.",
        );
    }
    result
}

fn included(args: &Args, rules: Rules, excluded: &HashSet<Word>) -> Result<Vec<Word>, Refusal> {
    let mut included = Vec::new();
    for text in args.include.iter().flat_map(|text| values::items(text)) {
        let word = Word::new(&text.replace(|c| c == '-' || is_apostrophe(c), "")).map_err(
            |character| {
                Refusal::bad_input(word_faults::not_a_letter(text, character))
                    .try_instead("--include with letters only")
            },
        )?;
        if excluded.contains(&rules.spelling(&word)) {
            return Err(Refusal::bad_input(format!(
                "{word} is given to both --include and --exclude."
            ))
            .try_instead("only one of them"));
        }
        if !included.contains(&word) {
            included.push(word);
        }
    }
    Ok(included)
}

fn print_sets(
    out: &mut dyn Write,
    sets: &mut Sets,
    search: &Search,
    limit: u64,
    meter: &Meter,
) -> io::Result<()> {
    let on_terminal = io::stdout().is_terminal();
    let mut outcome = Ok(());
    search.best(limit, &meter.progress, |set| {
        outcome = sets.write(out, set);
        if on_terminal && outcome.is_ok() {
            meter.put_away();
            outcome = out.flush();
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.and_then(|()| sets.finish(out))
}
