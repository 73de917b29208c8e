//! `trick perform`

use clap::Subcommand;

use super::console::Console;
use super::flags::cards::CardFlags;
use super::job::{Job, Notes};
use super::stage::Stage;
use super::{crowd, gergonne, pairs, piles, routine};
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick perform gergonne                     your card, at your number or name
  trick perform gergonne --cards 54 --piles 3,3,6
  trick perform piles --explain              21 cards, and then how it was done
  trick perform pairs                        a pair, from its rows
  trick perform crowd --spectators 3         three cards at once
  trick perform routine --example clock      any trick of the repertoire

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

pub fn prepare(Args { trick, explain, cards }: Args, notes: &mut Notes) -> Result<Job, Refusal> {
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
