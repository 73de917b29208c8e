//! The deck and the passes for Gergonne's trick.

use clap::ArgAction::Set;

use crate::cli::flags::handling::HandlingFlags;
use crate::cli::flags::reveal::RevealFlags;
use crate::cli::job::Notes;
use crate::cli::values::{self, List};
use crate::core::gergonne::goal::Goal;
use crate::core::gergonne::request::Request;
use crate::core::gergonne::{Aim, Setup};
use crate::core::position::PlaceName;
use crate::render::gergonne::errors;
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
    #[command(flatten)]
    reveal: RevealFlags,
}

impl Flags {
    /// The set-up, and what it is for: the `goal` that the command's own flags give, or else the
    /// reveal of these.
    pub fn setup(&self, goal: Option<Goal>, notes: &mut Notes) -> Result<(Setup, Goal), Refusal> {
        let goal = goal.map_or_else(|| self.reveal.reveal(notes).map(Goal::Reveal), Ok)?;
        let is_aimed = !matches!(goal, Goal::Places(_));
        let takes_next = matches!(&goal, Goal::Reveal(reveal) if reveal.can_take_next());
        notes.idle_if(self.or_next && !takes_next, "or-next", "with --places or --reveal");
        notes.idle_if(self.rule && !is_aimed, "rule", "with --places");
        let request = Request {
            cards: self.cards,
            piles: values::flat(&self.piles),
            powers: [self.base, self.rows, self.cols],
            handling: self.handling.handling(&self.pile_counts())?,
            passes: self.passes,
            aim: if self.or_next && takes_next { Aim::OrNext } else { Aim::Exact },
            by_rule: self.rule && is_aimed,
            done: self.places(&self.done),
        };
        let setup = request.setup()?;
        notes.extend(errors::exponents(&setup));
        notes.extend(setup.two_middles(&request.done).map(notes::two_middles));
        Ok((setup, goal))
    }

    pub fn places(&self, lists: &[List<PlaceName>]) -> Vec<PlaceName> {
        values::up_to(self.pile_counts().into_iter().fold(0, u64::max), lists)
    }

    /// Those that were asked for, in either form.
    fn pile_counts(&self) -> Vec<u64> {
        let power =
            |(base, cols): (u64, u64)| base.saturating_pow(cols.try_into().unwrap_or(u32::MAX));
        values::flat(&self.piles).into_iter().chain(self.base.zip(self.cols).map(power)).collect()
    }
}
