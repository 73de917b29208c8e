//! The deck and the passes for Gergonne's trick.

use super::DealFlag;
use crate::cli::terminal;
use crate::cli::values::{self, List};
use crate::core::gergonne::array::{Array, ArrayError, Powers};
use crate::core::gergonne::{OutOfReach, Setup};
use crate::core::pass::{Dealing, MAX_CARDS};
use crate::core::plan::{MAX_PASSES, distinct};
use crate::core::position::Position;
use crate::render::phrase::{self, count, joined, list, nth};
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Cards in the packet [default: 27]
    #[arg(long, value_name = "N", value_parser = values::number)]
    cards: Option<u64>,
    /// Piles to deal, or a count for each pass, as in 4,13 [default: 3]
    #[arg(long, value_name = "P", num_args = 1.., action = clap::ArgAction::Set, value_parser = values::numbers)]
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
    deal: DealFlag,
    /// Use exactly this many passes [default: as few as possible]
    #[arg(long, value_name = "K", value_parser = values::number)]
    pub passes: Option<u64>,
}

impl Flags {
    pub fn setup(&self) -> Result<Setup, Refusal> {
        let passes = self.passes.map(|passes| pass_count("--passes", passes)).transpose()?;
        if let Some(array) = self.array()? {
            return Ok(Setup::Paper(array, passes.unwrap_or(array.passes())));
        }
        let cards = self.cards.unwrap_or(27);
        let piles = if self.piles.is_empty() { vec![3] } else { values::flat(&self.piles) };
        pass_count("--piles", piles.len() as u64)?;
        let dealings = piles.iter().map(|&piles| self.deal.dealing(cards, piles));
        let dealings: Vec<Dealing> = dealings.collect::<Result<_, _>>()?;
        match (&dealings[..], passes) {
            ([only], None) => Ok(Setup::Fewest(*only)),
            ([only], Some(passes)) => Ok(Setup::Exactly(vec![*only; passes])),
            (all, Some(passes)) if passes != all.len() => Err(Refusal::bad_input(format!(
                "--passes {passes} does not match --piles, which lists a count for each of {} passes.",
                all.len()
            ))
            .try_instead(format!("--passes {}", all.len()))),
            _ => Ok(Setup::Exactly(dealings)),
        }
    }

    fn array(&self) -> Result<Option<Array>, Refusal> {
        let powers = match (self.base, self.rows, self.cols) {
            (None, None, None) => return Ok(None),
            _ if self.cards.is_some() || !self.piles.is_empty() => {
                let message =
                    "give the deck one way: --cards and --piles, or --base, --rows and --cols.";
                return Err(Refusal::bad_input(message)
                    .try_instead("leaving out --base, --rows and --cols")
                    .try_instead("leaving out --cards and --piles"));
            }
            (Some(base), Some(rows), Some(cols)) => Powers { base, rows, cols },
            (_, rows, cols) => {
                let (rows, cols) =
                    (rows.unwrap_or(9).clamp(2, 1 << 20), cols.unwrap_or(3).clamp(2, 1 << 20));
                return Err(Refusal::bad_input(
                    "--base, --rows and --cols go together, and the last two are exponents of the \
                     base. Plain counts go in --cards and --piles.",
                )
                .try_instead(format!("--cards {} --piles {cols} in place of them", rows * cols))
                .try_instead("--base 3 --rows 2 --cols 1"));
            }
        };
        let Powers { base, rows, cols } = powers;
        let counts =
            powers.read_as_counts().map(|deck| format!("--cards {} --piles {cols}", deck.cards()));
        let array = Array::new(powers, self.deal.deal()).map_err(|error| match error {
            ArrayError::BaseTooSmall => {
                Refusal::bad_input(format!("--base {base} is too small: it must be at least 2."))
                    .try_instead("--base 2")
            }
            ArrayError::ZeroExponent => {
                Refusal::bad_input(format!("--rows {rows} --cols {cols}: both exponents must be at least 1."))
                    .try_instead(format!("--rows {} --cols {}", rows.max(1), cols.max(1)))
            }
            ArrayError::TooManyCards => {
                let base_that_fits = base.min(MAX_CARDS.isqrt());
                let digits = u64::from(MAX_CARDS.ilog(base_that_fits));
                let cols_that_fit = cols.min(digits - 1);
                let rows_that_fit = rows.min(digits - cols_that_fit);
                Refusal::bad_input(format!(
                    "--rows {rows} and --cols {cols} are exponents, and {base}^({rows}+{cols}) cards \
                     are past the limit of 10^15."
                ))
                .try_any(counts.iter().map(|counts| format!("{counts} in place of --base, --rows and --cols")))
                .try_instead(format!("--base {base_that_fits} --rows {rows_that_fit} --cols {cols_that_fit}"))
            }
        })?;
        if let Some(counts) = counts {
            terminal::say(&format!(
                "--rows and --cols are exponents, so this is {}. For {rows} rows of {cols} cards, use\n{counts}",
                count(array.dealing.cards(), "card")
            ));
        }
        Ok(Some(array))
    }
}

pub fn pass_count(flag: &str, passes: u64) -> Result<usize, Refusal> {
    let nearest = passes.clamp(1, MAX_PASSES as u64);
    if nearest == passes {
        return Ok(passes as usize);
    }
    let message = format!("{flag} asks for {passes} passes, but a trick has 1 to {MAX_PASSES}.");
    Err(Refusal::bad_input(message).try_instead(count(nearest, "pass")))
}

pub fn out_of_reach(setup: &Setup, target: Position) -> Refusal {
    let OutOfReach { passes_needed, nearby } = &setup.out_of_reach(target);
    let dealings = setup.dealings();
    let given =
        count(if let Setup::Paper(_, passes) = setup { *passes } else { dealings.len() }, "pass");
    let others = match &nearby[..] {
        [] => format!("No target can be had in {given}."),
        _ => format!("In {given} you can have {}.", list(nearby.iter().copied().map(nth), "or")),
    };
    Refusal::no_answer(format!(
        "target {} is out of reach in {given} ({}).\nIt takes {}. {others}",
        target.number(),
        phrase::deck(dealings),
        count(*passes_needed, "pass")
    ))
    .try_instead(with_passes(setup, *passes_needed))
}

/// The refusal for a sheet, which must have every target.
pub fn incomplete(setup: &Setup, target: Position) -> Refusal {
    let passes = setup.passes_for_every_target();
    Refusal::no_answer(format!(
        "target {} is out of reach in these passes ({}), and a sheet has every target. That takes {}.",
        target.number(),
        phrase::deck(setup.dealings()),
        count(passes, "pass")
    ))
    .try_instead(with_passes(setup, passes))
}

/// The flags that lengthen `setup` to this many passes.
fn with_passes(setup: &Setup, passes: usize) -> String {
    match distinct(setup.dealings()) {
        _ if matches!(setup, Setup::Paper(..)) => format!("--passes {passes}"),
        [only] => format!("--piles {} --passes {passes}", only.piles()),
        all => format!(
            "--piles {}",
            joined((0..passes).map(|pass| all[pass.min(all.len() - 1)].piles()), ",")
        ),
    }
}
