//! `trick invent`

use std::path::PathBuf;
use std::rc::Rc;

use clap::builder::PossibleValuesParser;

use crate::cli::flags::Format;
use crate::cli::job::{Job, Notes};
use crate::cli::{output, terminal, values};
use crate::core::invent::Request;
use crate::core::invent::kinds::{KINDS, Kind};
use crate::core::invent::phrase::Phrase;
use crate::render::invent::json::InventJson;
use crate::render::invent::{self, errors};
use crate::render::json;
use crate::render::refusal::Refusal;
use crate::render::sheet::errors::unwritable;

const EXAMPLES: &str = "\
Examples:
  trick invent \"Happy birthday Priya\"            a few tricks, the best in full
  trick invent Just married --kind torn-cards    another of them
  trick invent Welcome to class --cards 12       for the packet that you have
  trick invent Happy birthday Priya --output mine.txt
  trick sheet routine mine.txt";

const USUAL_LIMIT: u64 = 4;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The words to spell: 1 to 8, of up to 30 letters each, in any script
    #[arg(value_name = "PHRASE")]
    phrase: Vec<String>,
    /// Use just this many cards [default: the packet that suits each trick]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    cards: Option<u64>,
    /// Only a trick of this kind
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(KINDS.iter().map(|kind| kind.name)))]
    kind: Option<String>,
    /// The most tricks to list, each of another kind [default: 4]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    limit: Option<u64>,
    /// Print only the first trick, as a routine to save
    #[arg(long)]
    source: bool,
    /// Save that routine to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let typed = args.phrase.join(" ");
    let is_json = matches!(args.format, Format::Json);
    let is_wanted =
        |kind: &&Kind| args.kind.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(kind.name));
    let request = Rc::new(Request {
        phrase: Phrase::new(&typed)?,
        kinds: KINDS.iter().filter(is_wanted).copied().collect(),
        cards: args.cards.map(|cards| cards.try_into().unwrap_or(usize::MAX)),
    });
    notes.extend(errors::spelling_notes(&request.phrase));
    let is_source = args.source || args.output.is_some();
    notes.idle_if(is_source && is_json, "format", "with --source or --output");
    notes.idle_if(is_source && args.limit.is_some(), "limit", "with --source or --output");
    let file = args.output.filter(|path| path.as_os_str() != "-");
    if let Some(path) = &file {
        output::draft_folder(path)
            .map_err(|why| unwritable(path, &why, &output::free_name("trick", "txt")))?;
    }
    let search =
        |request: &Request| request.tricks().map_err(|it| errors::nothing_fits(request, it));
    let vetted = request.clone();
    let job = Job::new(move || {
        let mut tricks = search(&request)?;
        tricks.truncate(args.limit.unwrap_or(USUAL_LIMIT).try_into().unwrap_or(usize::MAX));
        match (file, is_json) {
            (Some(path), _) => {
                output::save(&path, |out| out.write_all(tricks[0].source.as_bytes()))
            }
            _ if is_source => terminal::print(&tricks[0].source),
            (_, true) => {
                terminal::stream(|out| json::write(out, &InventJson::new(&typed, &tricks)))
            }
            _ => terminal::show(&invent::page(&request.phrase, &tricks), terminal::faces()),
        }
    });
    Ok(job.vetted_by(move || search(&vetted).map(drop).map_err(|refusal| refusal.ways_out)))
}
