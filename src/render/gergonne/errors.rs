//! Why there is no such set-up or plan for Gergonne's trick.

use super::changes::{POWERS, with_counts, with_dealings, with_places, with_powers};
use crate::core::cards::MAX_HELD;
use crate::core::ending::MAX_PILES;
use crate::core::error::RequestError;
use crate::core::gergonne::Setup;
use crate::core::gergonne::array::{ArrayError, Powers};
use crate::core::gergonne::reach::GoalError;
use crate::core::gergonne::request::SetupError;
use crate::core::plan::{MAX_PASSES, one_if_alike};
use crate::render::change::{set, without};
use crate::render::dialogue::Objection;
use crate::render::phrase::{self, count, grouped, joined, list, nth};
use crate::render::refusal::{Note, Refusal};

pub fn exponents(setup: &Setup) -> Option<Note> {
    let powers = setup.powers?;
    let meant = powers.read_as_counts()?;
    let cards = count(setup.dealing().cards(), "card");
    let rows = powers.rows;
    let note = format!(
        "--rows and --cols are exponents, so this is {cards}. For {} piles of {rows}:",
        meant.piles()
    );
    Some(Note::new(note).offer(with_counts(meant.cards(), meant.piles())))
}

fn no_such_array(error: ArrayError, given: Powers, nearest: Powers) -> Refusal {
    let Powers { base, rows, cols } = given;
    let message = match error {
        ArrayError::BaseTooSmall => format!("--base {base} is too small: it must be at least 2."),
        ArrayError::ZeroExponent => {
            format!("--rows {rows} --cols {cols}: both exponents must be at least 1.")
        }
        ArrayError::TooManyCards => format!(
            "--rows {rows} and --cols {cols} are exponents, and {base}^({rows}+{cols}) cards are \
             past the limit of 10^15."
        ),
    };
    let held = given.read_as_counts().filter(|meant| meant.cards() <= MAX_HELD);
    let counts = held.map(|meant| with_counts(meant.cards(), meant.piles()));
    Refusal::bad_input(message).offer_all(counts).offer(with_powers(nearest))
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::NoSuchArray { error, given, nearest } => {
                no_such_array(error, given, nearest)
            }
            SetupError::DeckGivenTwice => Self::bad_input(
                "give the deck one way: --cards and --piles, or --base, --rows and --cols.",
            )
            .offer(without(POWERS))
            .offer(without(&["cards", "piles"])),
            SetupError::PowersIncomplete(counts, powers) => Self::bad_input(
                "--base, --rows and --cols go together, and the last two are exponents of the \
                 base. Plain counts go in --cards and --piles.",
            )
            .offer(with_counts(counts.cards, counts.piles[0]))
            .offer(with_powers(powers)),
            SetupError::TooManyCounts { given, nearest } => Self::bad_input(format!(
                "--piles lists {given} passes, but a trick has 1 to {MAX_PASSES}."
            ))
            .offer(set("piles", joined(nearest, ","))),
            SetupError::PassesDisagree { passes, given } => Self::bad_input(format!(
                "--passes {passes} does not match --piles, which lists a count for each of {} \
                 passes.",
                given.len()
            ))
            // Where the counts are all alike, one of them goes with any number of passes.
            .offer(if let [only] = one_if_alike(&given) {
                set("piles", only.piles())
            } else {
                without(&["passes"])
            }),
            SetupError::TooManyEndings { piles } => Self::bad_input(format!(
                "--or-next lists an ending for each pile, and {} are past its limit of {}.",
                count(piles, "pile"),
                grouped(MAX_PILES)
            ))
            .offer(without(&["or-next"])),
            SetupError::DoneTooMany { done, passes, longer } => Self::bad_input(format!(
                "--done lists {}, but this set-up has only {passes}.",
                count(done, "pass")
            ))
            .offer(with_dealings(&longer)),
            SetupError::UnevenForRule { uneven, nearest } => Self::no_answer(format!(
                "the rule needs even piles, and {} do not make {} even ones.",
                count(uneven.cards(), "card"),
                uneven.piles()
            ))
            .offer_all(nearest.into_iter().map(|cards| set("cards", cards)))
            .offer(without(&["rule"])),
            SetupError::TooFewForRule { passes, longer } => Self::no_answer(format!(
                "the rule takes {}, and this set-up has {passes}.",
                count(longer.len(), "pass")
            ))
            .offer(with_dealings(&longer)),
        }
    }
}

impl From<GoalError> for Refusal {
    fn from(error: GoalError) -> Self {
        match error {
            GoalError::OffTheRule(target) => Self::no_answer(format!(
                "the passes that are done are not the rule's for target {target}. Without the \
                 rule you can carry on from them."
            ))
            .offer(without(&["rule"])),
            GoalError::TooFewPasses { target, given, longer, nearby } => {
                let passes = count(given.len(), "pass");
                let needed = count(longer.len(), "pass");
                let rest = match nearby.as_deref() {
                    None => format!("A sheet has every target, and that takes {needed}."),
                    Some([]) => format!("It takes {needed}."),
                    Some(nearby) => format!(
                        "It takes {needed}. In {passes} you can have {}.",
                        list(nearby.iter().copied().map(nth), "or")
                    ),
                };
                let message = format!(
                    "target {target} is out of reach in {passes} ({}).\n{rest}",
                    phrase::deck(&given)
                );
                Self::no_answer(message).offer(with_dealings(&longer))
            }
            GoalError::Missing(target) => {
                Self::bad_input("say where their card should end, or how the piles are stacked.")
                    .offer(set("target", target))
                    .offer(set("spell", "Anna"))
                    .offer(set("places", "middle,top,bottom").without(&["or-next", "rule"]))
            }
            GoalError::Targets { outside, cards, nearest } => Self::bad_input(format!(
                "--target {outside} is outside the packet: with {} it must be from 1 to {cards}.",
                count(cards, "card")
            ))
            .offer(set(
                "target",
                joined(nearest.iter().map(|range| phrase::range(range, "-")), ","),
            )),
            GoalError::Open { end, longer } => Self::no_answer(format!(
                "these passes leave their card {}, with no one position to ask for.",
                phrase::span(end)
            ))
            .offer(with_places(&longer)),
        }
    }
}

impl From<RequestError<GoalError>> for Objection {
    fn from(error: RequestError<GoalError>) -> Self {
        Self(match error {
            RequestError::Bounds(it) => format!("I have {}.", count(*it.allowed.end(), "card")),
            _ => "This set-up cannot reach that one.".to_owned(),
        })
    }
}
