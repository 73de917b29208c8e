//! `trick words`

mod flags;
mod vetting;

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use anyhow::Result;

use super::job::{Job, Notes};
use super::meter::Meter;
use super::{Format, terminal, values};
use crate::core::letters::{Accents, Word, composed};
use crate::core::pairs::Size;
use crate::core::words::Rules;
use crate::core::words::list::WordList;
use crate::core::words::progress::Progress;
use crate::core::words::request::{Request, words_or_name};
use crate::core::words::search::WordSearch;
use crate::lists::MOST_BYTES;
use crate::lists::summary::ListSummary;
use crate::render::json;
use crate::render::refusal::Refusal;
use crate::render::words::errors::{no_set, unusable};
use crate::render::words::{self, Sets};

const EXAMPLES: &str = "\
Examples:
  trick words --cards 30                           ten sets of five words
  trick words --include Maria                      sets built round a name
  trick words --dictionary german.txt --count      how many a list holds
  trick words --dictionary novel.txt --every-word  sets from any text
  trick pairs --words MARIA MEETS SPILL TROOP      the trick with one of them";

#[derive(Clone, clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The size of the trick: 6, 12, 20, 30, 42 and so on
    #[arg(long, value_name = "N", default_value = "20", value_parser = values::number)]
    cards: u64,
    /// A word or name that every set must have, in the list or not; may be repeated
    #[arg(long, value_name = "WORD", num_args = 1.., value_parser = typed_text)]
    include: Vec<String>,
    /// A word that no set may have; may be repeated
    #[arg(long, value_name = "WORD", num_args = 1.., value_parser = typed_text)]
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
    #[command(flatten)]
    list: flags::Flags,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let accents = if args.fold_accents { Accents::Folded } else { Accents::Kept };
    let rules = Rules { size: Size::from_cards(args.cards)?, accents };
    args.list.note_idle(notes);
    let is_json = matches!(args.format, Format::Json);
    notes.idle_if(is_json && args.count, "format", "with --count: a number is JSON as it is");
    let vetted = args.clone();
    Ok(Job::noting(move |notes| args.run(rules, notes)).vetted_by(move || vetted.vet(rules)))
}

/// The built-in list has no summary.
type Loaded = (WordList, Option<ListSummary>);

impl Args {
    fn run(&self, rules: Rules, notes: &mut Notes) -> Result<()> {
        let progress = &Arc::new(Progress::default());
        let watched = Arc::clone(progress);
        let meter = Meter::start(move || words::status(watched.status()));
        // These notes come first, since the search may be long.
        let loaded = self
            .read(rules, MOST_BYTES, notes)
            .and_then(|(list, summary)| Ok((self.request(rules, &list, notes)?, list, summary)));
        meter.aside(|| notes.tell());
        let (request, list, summary) = loaded?;
        let search = WordSearch::new(&request, &list).map_err(Refusal::from)?;
        if self.count {
            let count = search.count(progress);
            meter.stop();
            return terminal::stream(|out| json::write(out, &count));
        }
        let json_for = matches!(self.format, Format::Json).then_some(self.cards);
        let mut sets = Sets { json_for, written: 0 };
        let on_terminal = io::stdout().is_terminal();
        terminal::stream(|out| {
            let mut outcome = Ok(());
            search.best(self.limit, progress, |set| {
                // At once, so that a search that is stopped keeps what it has found.
                let mut write = || sets.write(out, set).and_then(|()| out.flush());
                if on_terminal && json_for.is_some() {
                    // It is all one line, which the meter would draw over.
                    meter.stop();
                }
                outcome = if on_terminal { meter.aside(write) } else { write() };
                if outcome.is_ok() { Continue(()) } else { Break(()) }
            });
            outcome.and_then(|()| sets.finish(out))
        })?;
        let none = || Err(no_set(search.why_none(), summary.as_ref()).into());
        if sets.written == 0 { none() } else { Ok(()) }
    }

    fn read(&self, rules: Rules, size: usize, notes: &mut Notes) -> Result<Loaded, Refusal> {
        let Some(file) = self.list.file() else { return Ok((WordList::english(rules), None)) };
        let (list, summary) = file.read(rules, size).map_err(|it| unusable(&file.path, it))?;
        notes.extend(words::lists::notes(&file, &summary, &list));
        Ok((list, Some(summary)))
    }

    /// The list's language says how the words that were typed are spelled.
    fn request(
        &self,
        rules: Rules,
        list: &WordList,
        notes: &mut Notes,
    ) -> Result<Request, Refusal> {
        let mut included = Vec::new();
        for text in self.include.iter().flat_map(|text| text.split([',', ';', '+'])) {
            let words = words_or_name(text, rules.size, list.language)?;
            notes.extend(words::how_read(text, &words));
            included.extend(words);
        }
        notes.idle_if(included.is_empty() && !self.include.is_empty(), "include", "with no word");
        let excluded = self.exclude.iter().flat_map(|text| values::items(text));
        let excluded = excluded.map(|text| Word::letters_among(list.language, text));
        let request = Request::new(rules, &included, excluded.collect()).map_err(|error| *error)?;
        notes.extend(words::idle_flags(&request, list));
        Ok(request)
    }
}

fn typed_text(text: &str) -> Result<String, Infallible> {
    Ok(composed(text).into_owned())
}
