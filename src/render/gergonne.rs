//! Instructions for Gergonne's trick.

use super::page::{self, ACCENT, Page, padded, styled};
use super::phrase::{self, count, joined};
use super::protocol;
use crate::core::letters::Word;
use crate::core::pass::Pass;
use crate::core::plan::{Plan, distinct};

/// What the performer asked for.
pub enum Goal {
    Target,
    Spell(Word),
    /// The spectator gathers. `by_middle` is whether any place was given as `middle`.
    Places {
        by_middle: bool,
    },
}

/// `with_columns` adds the paper's number for each place.
pub fn instructions(plan: &Plan, goal: &Goal, with_columns: bool) -> Page {
    let (end, dealings) = (plan.end(), plan.dealings());
    let mut page = Page::default();
    let somewhere = if end.width() > 2 { "somewhere from " } else { "" };
    page.title(format!("Their card will be {somewhere}{} from the top.", phrase::span(end)));
    page.text(protocol::summary(plan));
    if let Goal::Places { by_middle: true } = goal {
        protocol::two_middles(&mut page, plan.passes());
    }

    page.heading("Before you start");
    page.indented(protocol::choice(&count(plan.dealing().cards(), "card")));

    page.heading("Each pass");
    let gather = match goal {
        Goal::Places { .. } => {
            "Let them stack the piles into one face-down packet, and watch where \
            their pile goes: the answer holds for the places listed below."
                .to_owned()
        }
        _ => protocol::stack("where the list below says"),
    };
    page.steps(&protocol::pass_steps(&dealings, &gather));
    page.gap();
    list_passes(&mut page, plan, with_columns);

    page.heading("Reveal");
    match (end.single(), goal) {
        (None, _) => page.indented(format!(
            "These places leave {} open, so you cannot name one. Add passes to --places until one \
             is left.",
            count(end.width(), "position")
        )),
        (Some(_), Goal::Spell(word)) => {
            page.indented(format!(
                "Hold the packet face down and spell aloud, dealing one card from the top for each \
                 letter ({}). The card that you deal on the last letter is theirs: turn it over.",
                count(word.len(), "card")
            ));
            page.item("    ", joined(word.letters(), "-"));
        }
        (Some(target), _) => page.indented(protocol::count_down(target)),
    }
    page
}

fn list_passes(page: &mut Page, plan: &Plan, with_columns: bool) {
    let mixed = distinct(&plan.dealings()).len() > 1;
    let describe = |pass: &Pass| {
        let piles =
            if mixed { format!("deal {} piles; ", pass.dealing.piles()) } else { String::new() };
        format!("{piles}their pile {}", phrase::place_in_full(*pass))
    };
    let lines: Vec<_> = plan.passes().iter().map(describe).collect();
    let widest = lines.iter().map(String::len).max().unwrap_or(0).min(page::width());
    let label_width = format!("  Pass {}   ", lines.len()).len();
    for ((number, pass), line) in (1..).zip(plan.passes()).zip(lines) {
        let label = padded(&format!("  {}", styled(ACCENT, format!("Pass {number}"))), label_width);
        let column = format!("   column {}", pass.place.index());
        page.item(&label, if with_columns { padded(&line, widest) + &column } else { line });
    }
    if with_columns {
        page.indented("(A column is just the number of piles above theirs; see --explain.)");
    }
}

pub fn quicker(page: &mut Page, other: &Plan) {
    let dealing = other.dealing();
    page.heading("A quicker way");
    page.indented(format!(
        "{} piles take only {}:",
        dealing.piles(),
        count(other.passes().len(), "pass")
    ));
    let deal = phrase::deal_key(dealing.deal());
    page.item(
        "    ",
        format!("--cards {} --piles {} --deal {deal}", dealing.cards(), dealing.piles()),
    );
}
