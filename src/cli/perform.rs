//! `trick perform`

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::console::Console;
use super::flags::cards::CardFlags;
use super::job::{Job, Notes};
use super::output::target::{self, Target};
use super::stage::Stage;
use super::{crowd, gergonne, pairs, piles, routine};
use crate::core::random::Seed;
use crate::render::refusal::Refusal;
use crate::render::sheet::errors;
use crate::render::write::html;

const EXAMPLES: &str = "\
Examples:
  trick perform gergonne                     your card, at your number or name
  trick perform gergonne --cards 54 --piles 3,3,6
  trick perform piles --explain              21 cards, and then how it was done
  trick perform pairs                        a pair, from its rows
  trick perform crowd --spectators 3         three cards at once
  trick perform routine --example clock      any trick of the repertoire
  trick perform gergonne -o try.html         a page to send to a friend

Type q to quit.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_subcommand = true, arg_required_else_help = false)]
#[command(mut_subcommands(|trick| trick.after_help(EXAMPLES)))]
pub struct Args {
    #[command(subcommand)]
    trick: Trick,
    /// Afterwards, show what was done and why it works
    #[arg(long, global = true)]
    explain: bool,
    /// Write a web page that does the trick, to open on a phone or to send
    #[arg(long, short, global = true, value_name = "FILE.html")]
    output: Option<PathBuf>,
    #[command(flatten)]
    cards: CardFlags,
}

#[derive(Subcommand)]
enum Trick {
    /// Think of a card, and it turns up at your number or on your name
    Gergonne(Box<gergonne::perform::Args>),
    /// Think of a card, and point at its pile: the 21-card trick
    Piles(piles::flags::Flags),
    /// Remember a pair, and say which rows it lies in
    Pairs(pairs::flags::Flags),
    /// Several people each think of a card
    Crowd(crowd::flags::Audience),
    /// Any routine, from the repertoire or your own
    #[command(after_help = EXAMPLES)]
    Routine(routine::perform::Args),
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    if let Some(output) = &args.output {
        return web_page(&args, target::file(Some(output)), notes);
    }
    let Args { trick, explain, cards, .. } = args;
    let console = Console::new(cards.faces(), cards.seed());
    let act = match trick {
        Trick::Gergonne(args) => gergonne::perform::act(&args, notes)?,
        Trick::Piles(flags) => piles::perform::act(&flags, notes)?,
        Trick::Pairs(flags) => pairs::perform::act(&flags, console.seed)?,
        Trick::Crowd(flags) => crowd::perform::act(&flags)?,
        Trick::Routine(args) => return routine::perform::prepare(args, console, explain, notes),
    };
    Ok(Stage { console, explain }.job(act))
}

fn web_page(args: &Args, path: Option<&Path>, notes: &mut Notes) -> Result<Job, Refusal> {
    let target = Target { path, other: ("try", "html") };
    if let Some(extension) = path.and_then(Path::extension)
        && !["html", "htm"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    {
        return Err(errors::not_a_web_page(&extension.to_string_lossy(), &target.free_name()));
    }
    let page = match &args.trick {
        Trick::Gergonne(args) => gergonne::perform::web_page(args, notes)?,
        Trick::Piles(flags) => piles::perform::web_page(flags, notes)?,
        Trick::Pairs(flags) => pairs::perform::web_page(flags, args.cards.seed.unwrap_or(Seed(1)))?,
        Trick::Crowd(flags) => crowd::perform::web_page(flags)?,
        Trick::Routine(args) => routine::perform::web_page(args, &target, notes)?,
    };
    let is_scrambled = matches!(&args.trick, Trick::Pairs(flags) if flags.is_scrambled());
    let is_shuffled = args.cards.seed.is_some() && !is_scrambled;
    notes.idle_if(is_shuffled, "seed", "on a web page, which has a new shuffle each time");
    notes.idle_if(args.cards.ascii, "ascii", "on a web page");
    notes.idle_if(args.explain, "explain", "on a spectator's page. That of `trick sheet` explains");
    target.job(move |out| html::write(out, &page))
}
