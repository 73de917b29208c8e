//! `trick sheet book`

use std::path::{Path, PathBuf};

use clap::Parser;
use encoding_rs::Encoding;

use super::PileTrick;
use super::form::{Flags, SheetFormat};
use crate::cli::job::{Job, Notes};
use crate::cli::routine::flags::{contents, judged, read};
use crate::cli::values;
use crate::core::routine::Routine;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::limits::MOST_BYTES;
use crate::core::routine::parse::Numbering;
use crate::core::routine::report::Report;
use crate::render::book::{Book, Chapter};
use crate::render::refusal::Refusal;
use crate::render::routine::errors::after_report;
use crate::render::routine::needs::Need;
use crate::render::sheet::errors;
use crate::{cli, input, render};

const EXAMPLES: &str = "\
Examples:
  trick sheet book gergonne nine-card -o party.pdf
  trick sheet book piles pairs crowd -o set.html
  trick sheet book clock key-card --size card -o cards.pdf

Name no trick, and the book has them all.";

/// Each pile trick's name, and the flags of its classic set-up.
const CLASSICS: [(&str, &str); 4] = [
    ("piles", "--cards 21 --piles 3 --place middle"),
    ("gergonne", ""),
    ("pairs", ""),
    ("crowd", ""),
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(skip)]
pub struct Args {
    /// The tricks, in order: examples that `trick routine` lists, gergonne, piles, pairs, crowd, or
    /// the files of routines [default: all that are built in]
    #[arg(value_name = "NAME | FILE")]
    tricks: Vec<PathBuf>,
    /// The files' encoding, such as windows-1252, windows-1251 or utf-16le [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    encoding: Option<&'static Encoding>,
}

/// What follows `trick sheet`.
#[derive(Parser)]
struct Classic {
    #[command(subcommand)]
    trick: PileTrick,
}

pub fn prepare(
    args: &Args,
    form: &Flags,
    format: SheetFormat,
    notes: &mut Notes,
) -> Result<Job, Refusal> {
    if !format.is_for_people() {
        return Err(errors::book_as_data(&form.target(SheetFormat::Html).free_name()));
    }
    let has_file = args.tricks.iter().any(|path| built_in(path).is_none());
    notes.idle_if(args.encoding.is_some() && !has_file, "encoding", "without a file");
    if args.tricks.is_empty() {
        // It takes seconds to prove them all, and none of them can be refused.
        form.check(format)?;
        let form = form.clone();
        return Ok(Job::noting(move |notes| {
            let chapters = names().map(|name| named(name, format)).collect::<Result<_, _>>()?;
            form.book(Book::of_all(chapters), format)?.run(notes)
        }));
    }
    let mut chapters = Vec::new();
    let mut failure = None;
    for path in &args.tricks {
        if let Some(name) = built_in(path) {
            chapters.push(named(name, format)?);
            continue;
        }
        let bytes = bytes(path)?;
        form.target(format).spare(Some(&bytes))?;
        let name = render::input::name(path);
        let report = read(path, &bytes, args.encoding, notes).and_then(|it| judged(it, None));
        let report = report.map_err(|refusal| refusal.about(&name))?;
        cli::routine::sheet::check(&report, format.medium()).map_err(|it| it.about(&name))?;
        failure = failure.or(after_report(&report).map(|refusal| refusal.about(&name)));
        chapters.push(chapter(report));
    }
    Ok(form.book(Book::of_a_set(chapters), format)?.then_refusing(failure))
}

fn names() -> impl Iterator<Item = &'static str> {
    CLASSICS.into_iter().chain(ROUTINE_EXAMPLES).map(|(name, _)| name)
}

fn built_in(path: &Path) -> Option<&'static str> {
    names().find(|name| path.as_os_str().eq_ignore_ascii_case(name))
}

fn bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    if path.as_os_str() == "-" {
        return contents(path).map(<[u8]>::to_vec);
    }
    input::bytes(path, MOST_BYTES).map_err(|error| errors::no_such_trick(path, &error, names()))
}

fn named(name: &str, format: SheetFormat) -> Result<Chapter, Refusal> {
    if let Some((_, text)) = ROUTINE_EXAMPLES.iter().find(|example| example.0 == name) {
        return Ok(chapter(judged(Routine::read(text, Numbering::ByLine)?, None)?));
    }
    let flags = CLASSICS.iter().filter(|it| it.0 == name).flat_map(|it| it.1.split_whitespace());
    let Classic { trick } = Classic::parse_from(["sheet", name].into_iter().chain(flags));
    let sheet = trick.sheet(format.medium(), &mut Notes::default())?;
    Ok(Chapter { need: Need::Table, sheet })
}

fn chapter(report: Report) -> Chapter {
    Chapter { need: Need::of(report.performed()), sheet: Box::new(report) }
}
