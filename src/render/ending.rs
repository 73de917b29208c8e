//! The reveal, and what the pile named last has to do with it.

use super::page::{ACCENT, Page, styled};
use super::phrase::{self, count, joined, list, nth, ordinal};
use crate::core::ending::{Ending, Outcome};
use crate::core::letters::Word;
use crate::core::plan::Plan;
use crate::core::position::Position;

/// How the performer counts down to the card.
#[derive(Clone, Copy)]
pub enum Count<'a> {
    /// To wherever it is.
    Plain,
    /// To their number, whether the card is there or next.
    ToNumber(Position),
    Spelled(&'a Word),
}

/// The outcomes that agree on `key`, with their piles as "pile 1 or 2".
fn grouped<K: Ord + Copy>(outcomes: &[Outcome], key: fn(&Outcome) -> K) -> Vec<(K, String)> {
    let mut outcomes = outcomes.to_vec();
    outcomes.sort_by_key(key);
    outcomes
        .chunk_by(|one, other| key(one) == key(other))
        .map(|alike| (key(&alike[0]), piles(alike)))
        .collect()
}

/// "pile 3", "pile 1 or 2", "pile 2 to 5", "pile 1, 3 or 4".
pub fn piles(outcomes: &[Outcome]) -> String {
    let runs =
        outcomes.iter().flat_map(|outcome| match (outcome.first.number(), outcome.last.number()) {
            (first, last) if last > first + 2 => vec![format!("{first} to {last}")],
            (first, last) => (first..=last).map(|pile| pile.to_string()).collect(),
        });
    format!("pile {}", list(runs, "or"))
}

/// "11th", or "12th after pile 3, 13th after pile 1".
pub fn brief(ending: Ending) -> String {
    let after = |(position, piles): (Position, String)| format!("{} after {piles}", nth(position));
    match &ending.choices()[..] {
        [] => phrase::span(ending.span()),
        choices => {
            joined(grouped(choices, |outcome| outcome.position).into_iter().map(after), ", ")
        }
    }
}

/// The whole plan in a line, to close a page that has pushed it off the screen.
pub fn recap(page: &mut Page, plan: &Plan) {
    page.heading("In short");
    let places = phrase::places(plan.passes(), ", then ");
    page.indented(format!("Their pile goes {places}. Their card ends {}.", brief(plan.ending())));
}

/// Each outcome through `write`, which gets its piles as "3" or "1-3".
pub fn compact(
    outcomes: &[Outcome],
    separator: &str,
    write: fn(String, Position) -> String,
) -> String {
    let piles =
        |outcome: &Outcome| phrase::range(&(outcome.first.number()..=outcome.last.number()), "-");
    joined(outcomes.iter().map(|outcome| write(piles(outcome), outcome.position)), separator)
}

/// As in a CSV: "1-2=5 4=4".
pub fn field(outcomes: &[Outcome]) -> String {
    compact(outcomes, " ", |piles, position| format!("{piles}={position}"))
}

/// For an ending whose position can be named, after this many passes.
pub fn reveal(page: &mut Page, ending: Ending, passes: usize, count: Count) {
    let choices = ending.choices();
    if choices.is_empty() {
        page.indented(format!(
            "Hold the packet face down. {}",
            count_down(ending.span().first, count)
        ));
    } else {
        page.indented(format!(
            "Note which pile they name in pass {passes}, counting from your left, and stack \
             as usual. Hold the packet face down. If they named:"
        ));
        for (position, piles) in grouped(&choices, |outcome| outcome.position) {
            page.item(&format!("    {}: ", styled(ACCENT, piles)), count_down(position, count));
        }
        if (choices.iter().flat_map(|outcome| outcome.piles()).count() as u64)
            < ending.last.dealing.piles()
        {
            page.indented("No other pile can hold their card in that pass.");
        }
    }
    if let Count::Spelled(word) = count {
        page.item("    ", joined(word.letters(), "-"));
    }
    let turns = match &grouped(&ending.outcomes(), |outcome| outcome.nth_dealt)[..] {
        [(turn, _)] => format!("{} card dealt to the pile they name", ordinal(*turn)),
        turns => {
            let each = turns
                .iter()
                .map(|(turn, piles)| format!("{} card dealt to {piles}", ordinal(*turn)));
            joined(each, ", or the ")
        }
    };
    page.indented(format!("To know it before you stack in pass {passes}: it is the {turns}."));
}

fn count_down(position: Position, how: Count) -> String {
    let before = count(position.index(), "card");
    match how {
        Count::Spelled(word) if word.len() as u64 == position.number() => {
            format!(
                "Spell aloud, dealing one card for each letter ({}). Turn over the card that \
                 you deal on the last letter.",
                count(word.len(), "card")
            )
        }
        Count::Spelled(_) => format!(
            "Spell aloud, dealing one card for each letter ({before}), and turn over the next card."
        ),
        Count::ToNumber(target) if target != position => {
            format!("Say \"we deal {before}\". Deal {}, and turn over the next.", position.index())
        }
        _ if position.index() == 0 => "The top card is theirs: turn it over.".to_owned(),
        Count::ToNumber(_) => format!(
            "Say \"the {} card\". Deal {}, and turn over the next.",
            nth(position),
            position.index()
        ),
        Count::Plain => {
            format!("Deal {before} from the top, and turn over the next: the {}.", nth(position))
        }
    }
}
