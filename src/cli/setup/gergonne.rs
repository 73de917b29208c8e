//! The deck and the passes for Gergonne's trick.

use clap::ArgAction::Set;

use super::HandlingFlags;
use crate::cli::job::Notes;
use crate::cli::values::{self, List};
use crate::core::gergonne::request::Request;
use crate::core::gergonne::{Aim, Setup};
use crate::core::position::PlaceName;
use crate::render::notes;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Cards in the packet [default: 27]
    #[arg(long, value_name = "N", value_parser = values::number)]
    cards: Option<u64>,
    /// Piles to deal, or a count for each pass, as in 4,13 [default: 3]
    #[arg(long, value_name = "P", num_args = 1.., action = Set, value_parser = values::numbers)]
    piles: Vec<List<u64>>,
    /// The paper's form of deck: B^(R+C) cards in B^C piles. Needs --rows and --cols
    #[arg(long, value_name = "B", value_parser = values::number)]
    base: Option<u64>,
    /// An exponent, not a count: each pile holds B^R cards
    #[arg(long, value_name = "R", value_parser = values::number)]
    rows: Option<u64>,
    /// An exponent, not a count: there are B^C piles
    #[arg(long, value_name = "C", value_parser = values::number)]
    cols: Option<u64>,
    #[command(flatten)]
    handling: HandlingFlags,
    /// Use exactly this many passes, with any that are done [default: as few as possible]
    #[arg(long, value_name = "K", value_parser = values::number)]
    passes: Option<u64>,
    /// Let their card end at the number or just after it, which often saves a pass. The last pile
    /// says which
    #[arg(long)]
    or_next: bool,
    /// Use one rule for every number, to work out in your head (even piles)
    #[arg(long)]
    rule: bool,
    /// Carry on after passes already made with these places, as in top or 2,1
    #[arg(long, value_name = "A,B", num_args = 1.., action = Set, value_parser = values::places)]
    done: Vec<List<PlaceName>>,
}

impl Flags {
    pub fn setup(&self, notes: &mut Notes) -> Result<Setup, Refusal> {
        let request = Request {
            cards: self.cards,
            piles: values::flat(&self.piles),
            powers: [self.base, self.rows, self.cols],
            handling: self.handling.handling(),
            passes: self.passes,
            aim: if self.or_next { Aim::OrNext } else { Aim::Exact },
            by_rule: self.rule,
            done: values::flat(&self.done),
        };
        let setup = request.setup()?;
        notes.extend(setup.array.and_then(notes::exponents));
        notes.extend(setup.two_middles(&request.done).map(notes::two_middles));
        Ok(setup)
    }

    /// For when the places are given, and there is no number to aim at.
    pub fn drop_aim(&mut self, notes: &mut Notes) {
        for (flag, given) in [("or-next", &mut self.or_next), ("rule", &mut self.rule)] {
            notes.idle_if(std::mem::take(given), flag, "with --places");
        }
    }
}
