//! `trick perform`: the goes, until one finds a card. Each trick's act is in a file beside this.

mod count_down;
mod crowd;
mod pairs;

use anyhow::Result;
use clap::Subcommand;

use super::console::{Console, unless_left};
use super::job::{Job, Notes};
use super::setup::{self, cards::CardFlags};
use super::{answers, terminal};
use crate::core::cards::Card;
use crate::core::pass::Dealing;
use crate::core::perform::Table;
use crate::core::position::Pile;
use crate::core::random::Seed;
use crate::render::page::Page;
use crate::render::perform;
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick perform gergonne                     your card, at your number or name
  trick perform gergonne --cards 52 --piles 4 --or-next
  trick perform piles --explain              21 cards, and then how it was done
  trick perform pairs                        a pair, from its rows
  trick perform crowd --spectators 3         three cards at once

Type q to quit.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_subcommand = true, arg_required_else_help = false)]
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
    #[command(after_help = EXAMPLES)]
    Gergonne(Box<count_down::GergonneFlags>),
    /// Think of a card, and point at its pile: the 21-card trick
    #[command(after_help = EXAMPLES)]
    Piles(setup::piles::Flags),
    /// Remember a pair, and say which rows it lies in
    #[command(after_help = EXAMPLES)]
    Pairs(setup::pairs::Flags),
    /// Several people each think of a card
    #[command(after_help = EXAMPLES)]
    Crowd(setup::crowd::Audience),
}

struct Stage {
    console: Console,
    seed: Seed,
    explain: bool,
}

impl Stage {
    /// Shows a deal, whose `turn` is its number and that of the last, and asks for the piles.
    fn deal(&mut self, table: &mut Table, dealing: Dealing, turn: (usize, usize)) -> Result<Heard> {
        let (spectators, piles) = (table.spectators(), dealing.piles());
        self.console.new_screen()?;
        terminal::show(&perform::deal(self.console.faces, &table.deal(dealing), turn, spectators))?;
        let mut named = Vec::new();
        for index in 0..spectators {
            let who = (spectators > 1).then_some(index + 1);
            let question = perform::which_pile(piles, who);
            named.push(self.console.ask_any(&question, |line| answers::pile(line, piles))?);
            if table.hear(index, dealing, named[index]).is_err() {
                return Ok(Err(Finale::NoCardFits(who)));
            }
        }
        Ok(Ok(named))
    }
}

/// A pile for each spectator, unless the go is over.
type Heard = Result<Vec<Pile>, Finale>;

/// How one go ends.
enum Finale {
    /// The reveal, with any explanation, and the cards.
    Found(Page, Vec<Card>),
    /// Whose answers fit no card, from 1, if there are several spectators.
    NoCardFits(Option<usize>),
}

type Act = Box<dyn Fn(&mut Stage) -> Result<Finale>>;

pub fn prepare(Args { trick, explain, cards }: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let mut stage = Stage { console: Console::new(cards.faces()), seed: cards.seed(), explain };
    let act = match trick {
        Trick::Gergonne(flags) => count_down::gergonne(&flags, notes)?,
        Trick::Piles(flags) => count_down::same_place(&flags)?,
        Trick::Pairs(flags) => pairs::act(&flags, stage.seed)?,
        Trick::Crowd(flags) => crowd::act(&flags)?,
    };
    Ok(Job::dialogue(move || {
        let last_page = unless_left(goes(&act, &mut stage))?;
        terminal::show(&last_page.unwrap_or_else(perform::farewell))
    }))
}

/// Returns the last page.
fn goes(act: &Act, stage: &mut Stage) -> Result<Page> {
    loop {
        match act(stage)? {
            Finale::Found(mut page, cards) => {
                perform::your_cards(&mut page, stage.console.faces, &cards);
                return stage.console.new_screen().map(|()| page);
            }
            Finale::NoCardFits(spectator) => terminal::show(&perform::no_card_fits(spectator))?,
        }
        if !stage.console.ask_any(&perform::another_go(), answers::yes_or_no)? {
            return Ok(perform::farewell());
        }
    }
}
