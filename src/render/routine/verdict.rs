//! Whether a routine holds, and if not, what would mend it.

use num_bigint::BigUint;

use super::odds::{every_one_of, large, margin, odds, often};
use super::steps::Steps;
use super::wording::{as_a_card, cited, pile_name};
use super::{case, gaps, needs};
use crate::core::position::{Position, Span};
use crate::core::routine::Routine;
use crate::core::routine::advice::Safe;
use crate::core::routine::analyse::Lack;
use crate::core::routine::report::{Basis, Finding, Proof, Report, Silent};
use crate::core::routine::syntax::{
    Action, Freedom, Pack, PileId, Secrets, Statement, Test, Value,
};
use crate::render::page::Page;
use crate::render::phrase::{self, capitalised, count, grouped, joined, list, quoted, when};

/// The choices that get advice. One is usually enough to mend a trick.
const MOST_ADVICE: usize = 12;

/// One sentence, and what follows from it.
pub fn verdict(report: &Report, steps: &Steps) -> (String, Vec<String>) {
    let routine = &report.routine;
    let works = if report.lack().is_some() { "is true" } else { "works" };
    let (headline, mut details) = match &report.finding {
        Finding::Proof(proof) => of_proof(report, proof, works),
        Finding::Gaps { solutions, limit, .. } => gaps::verdict(routine, solutions, *limit, works),
    };
    details
        .extend(report.failure.iter().flat_map(|failure| case::failing(routine, steps, failure)));
    details.extend(report.silent().filter(|_| !is_counted(report)).map(silence));
    details.extend(unused_piles(report));
    if let Finding::Proof(proof) = &report.finding {
        details.extend(
            proof.safe.iter().take(MOST_ADVICE).map(|safe| advice(routine, steps, safe, works)),
        );
        details.extend(ending(report, proof));
    }
    if let Some(it) = report.lack() {
        let why = lack(report.performed(), it, steps);
        details.insert(0, format!("But nobody could perform it. {why}"));
    }
    (headline, details)
}

/// The step that nobody could do, what its doer lacks, and the way out.
pub fn lack(
    routine: &Routine,
    (at, Lack { theirs, yours }): (usize, Lack),
    steps: &Steps,
) -> String {
    let named = |secrets: Secrets| {
        let names = [
            (Secrets::THEIR_CHOICE, "their secret choice"),
            (Secrets::THEIR_CARD, "their card"),
            (Secrets::THEIR_COUNT, "the size of a pile that they counted in secret"),
            (Secrets::NOTED_CARD, "the card that you noted"),
            (Secrets::CRIB, "your crib"),
        ];
        list(names.iter().filter(|name| secrets.meets(name.0)).map(|name| name.1), "and")
    };
    let step = format!("Step {} ({})", steps.numbers[at], quoted(&routine.statements[at].text));
    match yours {
        Secrets::NONE => format!(
            "{step} is yours, and needs {}, which you do not know. Make it their step, or first ask for that in one.",
            named(theirs)
        ),
        _ => format!(
            "{step} needs {}, which you do not know, and {}, which they do not. First ask for theirs, or part it into a move for each.",
            named(theirs),
            named(yours)
        ),
    }
}

/// For odds that rest on only some cards of the pack.
fn part_of_pack(routine: &Routine) -> String {
    if routine.is_whole_pack() {
        return String::new();
    }
    let (fewest, most) = routine.cards();
    let has_marks = |pack: &Pack| {
        routine.vocabulary.marks.iter().filter_map(|mark| mark.1).all(|it| it.meets(pack.cards()))
    };
    let offer =
        Pack::of(most).filter(|pack| fewest == most && !routine.has_pack() && has_marks(pack));
    format!(
        " The {} are taken to be drawn at random from a pack of {}.{}",
        needs::cards(routine),
        routine.pack().size(),
        when(
            offer.is_some(),
            &format!(" If they are a whole pack of {most}, add the line \"pack {most}\".")
        )
    )
}

/// Whether the headline says how many cases make a claim.
fn is_counted(report: &Report) -> bool {
    matches!(
        report.finding,
        Finding::Proof(Proof { silent: Some(Silent { claiming: Some(_), .. }), .. })
    )
}

fn silence(silent: &Silent) -> String {
    match &silent.claiming {
        Some((some, all)) => {
            format!("Only {} of its {} cases {}.", large(some), large(all), make_a_claim(some))
        }
        None => format!(
            "It makes no claim at all {}, which counts as working.",
            often(silent.chance, 1.0 - silent.chance)
        ),
    }
}

fn make_a_claim(cases: &BigUint) -> &'static str {
    if *cases == 1u8.into() { "makes a claim" } else { "make a claim" }
}

/// A slip in a pile's name makes a new pile, which may be why a routine fails.
fn unused_piles(report: &Report) -> Option<String> {
    let routine = &report.routine;
    let piles = (0..routine.vocabulary.piles.len() as u8).map(PileId);
    let unused =
        piles.filter(|&pile| routine.unused_piles.has(pile) && report.holds() == Some(false));
    let unused = Vec::from_iter(unused.map(|pile| pile_name(routine, pile)));
    let is = if unused.len() == 1 { "is" } else { "are" };
    (!unused.is_empty())
        .then(|| format!("Cards go to {}, which {is} never used.", list(unused, "and")))
}

fn of_proof(report: &Report, proof: &Proof, works: &str) -> (String, Vec<String>) {
    let routine = &report.routine;
    let here = "Here is a case that fails.".to_owned();
    let chance = format!("It {}.", odds(proof.chance, proof.risk, works));
    let never = format!("It {}.", if works == "works" { "never works" } else { "is never true" });
    let works = if routine.claims() { &format!("It {works}") } else { "Every move can be made" };
    let is_cut_by_chance = |it: &Statement| it.operands().any(|it| it.freedom() == Freedom::Chance);
    let is_free = routine
        .statements
        .iter()
        .any(|statement| statement.has_choice() || statement.action.mixes());
    let assumed = [
        (proof.has_drawn, "the deck is shuffled"),
        (
            routine.statements.iter().any(|it| it.has_choice()),
            "each free choice is as likely as any other at its step",
        ),
        (
            routine.statements.iter().any(is_cut_by_chance),
            "most riffles are cut near the middle, as Gilbert, Shannon and Reeds have it",
        ),
        (routine.any(Action::mixes), "each order of a shuffle or riffle is as likely as any other"),
    ];
    let assumed =
        format!("That is if {}.", list(assumed.iter().filter(|it| it.0).map(|it| it.1), "and"))
            + &when(proof.has_drawn, &part_of_pack(routine));
    if let Some(Silent { claiming: Some((some, all)), .. }) = &proof.silent {
        let headline = format!(
            "No case fails, but only {} of the {} {}.",
            large(some),
            large(all),
            make_a_claim(some)
        );
        return (headline, vec!["The others skip every claim, and so prove nothing.".to_owned()]);
    }
    match (&proof.basis, report.failure.is_some()) {
        _ if proof.dodges_claims => {
            ("It proves nothing: no case reaches a claim.".to_owned(), Vec::new())
        }
        (&Basis::Plays(plays, _), false) => (
            format!("It is not proved, but none of {} failed.", count(plays, "random play")),
            vec![format!(
                "There are too many cases to try them all. It is unlikely to fail more than \
                 1 time in {}. {assumed}",
                grouped(plays / 3)
            )],
        ),
        (&Basis::Plays(plays, _), true) => {
            let headline =
                if proof.chance == 0.0 { "It failed in every play.".to_owned() } else { chance };
            let share = margin(proof.chance, plays);
            (
                headline,
                vec![
                    format!(
                        "There are too many cases to try them all. Of {}, the share that worked \
                         was {share}. {assumed}",
                        count(plays, "random play")
                    ),
                    here,
                ],
            )
        }
        (Basis::Decks, false) => (
            format!(
                "{works} however the deck was shuffled{}.",
                when(is_free, ", and whatever they choose")
            ),
            Vec::new(),
        ),
        (Basis::Cases { all, .. }, false) if *all == 1u8.into() => {
            (format!("{works}. There is just 1 case."), Vec::new())
        }
        (Basis::Cases { all, .. }, false) => {
            (format!("{works} in {} cases.", every_one_of(all)), Vec::new())
        }
        (Basis::Cases { all, .. }, true) if *all == 1u8.into() => {
            ("It fails. There is just 1 case:".to_owned(), Vec::new())
        }
        // A count is given only where it is the odds too.
        (Basis::Cases { all, failing }, true) if is_share(failing, all, proof.risk) => {
            let one = if *failing == 1u8.into() { ":" } else { ". Here is one:" };
            (format!("It fails in {} of {} cases{one}", large(failing), large(all)), Vec::new())
        }
        _ if !proof.can_work => (never, vec![here]),
        _ => (chance, vec![format!("{assumed} {here}")]),
    }
}

fn is_share(some: &BigUint, all: &BigUint, chance: f64) -> bool {
    let [some, all] = [some, all].map(|count| u32::try_from(count).map_or(f64::NAN, f64::from));
    (some / all - chance).abs() < 1e-9 * chance
}

fn advice(
    routine: &Routine,
    steps: &Steps,
    Safe { operand, values, others, must_not_vary }: &Safe,
    works: &str,
) -> String {
    let number = &steps.numbers[operand.at];
    let beside = routine.statements.iter().zip(&steps.numbers).filter(|(_, step)| *step == number);
    let beside = beside.flat_map(|(it, _)| it.choices()).map(|choice| choice.id());
    let (before, after): (Vec<_>, Vec<_>) = beside.partition(|other| other < operand);
    let which = when(
        before.len() + after.len() > 1,
        &format!("{} ", phrase::ordinal(before.len() as u64 + 1)),
    );
    let choice = format!("their {which}choice at step {number}");
    let is_numbers = values.iter().all(|value| matches!(value, Value::Number(_)));
    let runs = runs(values.iter().filter_map(|value| value.number()));
    let is_open = |first, last| first < last && !others.is_empty();
    let described = match runs[..] {
        _ if !is_numbers => list(values.iter().map(|&it| cited(routine, it)), "or"),
        [(first, last)]
            if is_open(first, last) && others.iter().all(|it| it.number() < Some(first)) =>
        {
            format!("{first} or more")
        }
        [(first, last)]
            if is_open(first, last) && others.iter().all(|it| it.number() > Some(last)) =>
        {
            format!("{last} or less")
        }
        _ => list(runs.iter().flat_map(|&run| run_of_numbers(run)), "or"),
    };
    match (must_not_vary, others.is_empty()) {
        (true, _) if routine.analysis.shows => {
            format!(
                "It {works} if {choice} is fixed at one value, for a stack to match: {described}."
            )
        }
        (true, true) => format!("It {works} whenever {choice} is the same each time."),
        (true, false) => {
            format!("It {works} whenever {choice} is {described}, and the same each time.")
        }
        (false, _) => format!("It {works} whenever {choice} is {described}."),
    }
}

fn run_of_numbers((first, last): (i64, i64)) -> Vec<String> {
    match last - first {
        0 | 1 => (first..=last).map(|number| number.to_string()).collect(),
        _ => vec![format!("{first} to {last}")],
    }
}

/// The first and last of each unbroken run in an ascending list.
fn runs(numbers: impl Iterator<Item = i64>) -> Vec<(i64, i64)> {
    let numbers: Vec<_> = numbers.collect();
    numbers.chunk_by(|one, next| one + 1 == *next).map(|run| (run[0], run[run.len() - 1])).collect()
}

/// "5th", "1st to 4th, 7th or 9th".
pub fn positions(positions: &[Position]) -> String {
    let runs = positions.chunk_by(|one, next| one.number() == next.index());
    let spans = runs.flat_map(|run| match *run {
        [first, _, .., last] => vec![Span::between(first, last)],
        _ => run.iter().copied().map(Span::at).collect(),
    });
    list(spans.map(phrase::span), "or")
}

/// Where their card can end, unless the last claim says so.
fn ending(report: &Report, proof: &Proof) -> Option<String> {
    let routine = &report.routine;
    let last =
        routine.statements.iter().rfind(|it| it.action.is_claim() || it.action.moves_cards());
    let last = last.and_then(|statement| statement.action.claim()).map(|claim| &claim.test);
    let is_claimed =
        matches!(last, Some(Test::At(_))) || last.is_some() && routine.vocabulary.piles.len() > 1;
    let card = if routine.analysis.looks > 1 { "each of their cards" } else { "their card" };
    let card = capitalised(&(when(report.failure.is_some(), "in the other cases ") + card));
    match (&proof.positions[..], proof.can_lose_it) {
        _ if is_claimed
            || routine.analysis.looks == 0
            || !proof.can_work
            || matches!(proof.basis, Basis::Plays(..)) =>
        {
            None
        }
        ([], _) => Some(format!("{card} has left the packet by the end.")),
        (all, true) => Some(format!("{card} ends {}, or has left the packet.", positions(all))),
        (all, false) => Some(format!("{card} ends {}.", positions(all))),
    }
}

/// The cards of the starting order, from the top, if there is one that serves.
pub fn stacked(report: &Report) -> Option<Vec<String>> {
    let card = |card: &Option<Value>| {
        card.map_or("any card".to_owned(), |it| as_a_card(&report.routine, it))
    };
    Some(report.order().filter(|_| report.holds() != Some(false))?.iter().map(card).collect())
}

pub fn stack(report: &Report) -> Page {
    let Some(cards) = stacked(report) else { return Page::default() };
    let mut page = Page::headed("The starting order");
    page.indented(format!("Face down, from the top: {}.", joined(&cards, ", ")));
    page.indented(spread(&cards));
    page
}

pub fn spread(cards: &[String]) -> String {
    let cards = joined(cards.iter().rev(), ", ");
    format!("In a face-up spread, from the card that is wholly in view: {cards}.")
}
