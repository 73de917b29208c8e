//! Instructions for reading a whole table at once.

mod errors;
pub mod json;
pub mod perform;
pub mod practice;
mod sheet;
pub mod web;

use crate::core::crowd::{Answer, Crowd, Term};
use crate::core::passes_made::{PassMade, PassesMade};
use crate::core::random::Seed;
use crate::render::page::Page;
use crate::render::page::script::{self, Step};
use crate::render::page::table::{Field, Table};
use crate::render::page::text::face;
use crate::render::phrase::{count, joined, list, nth, ordinal, run, when};
use crate::render::protocol::{self, Order};
use crate::render::show;

pub const TITLE: &str = "Everyone thinks of a card, and you find them all";

/// "25 cards, 5 piles of 5, 2 passes, cards turned face up as dealt."
pub fn summary(crowd: &Crowd) -> String {
    protocol::summary(&crowd.plan(&crowd.answers[0]))
}

pub fn named(answer: &Answer, separator: &str) -> String {
    joined(&answer.named, separator)
}

/// "the 2nd card dealt to pile 4".
pub fn lies(answer: &Answer) -> String {
    format!("the {} card dealt to pile {}", ordinal(answer.nth_dealt), answer.last_pile())
}

/// "Piles 2, 4 mean the 2nd card dealt to pile 4".
pub fn meaning(answer: &Answer) -> String {
    format!("Piles {} mean {}", named(answer, ", "), lies(answer))
}

pub fn steps(crowd: &Crowd) -> Vec<Step> {
    let dealing = crowd.dealing;
    let cards = crowd.dealing.cards();
    let start = Step::you(format!(
        "Take exactly {}.{} Any number of spectators shuffle them, and each thinks of one.",
        count(cards, "card"),
        protocol::jokers(cards)
    ));
    let noting = Step::you(
        "Note each spectator's pile, counting from your left. In the last pass, stop here: do \
         not stack.",
    );
    let pass = protocol::pass(dealing.handling(), &[dealing], Some(noting), Order::From("left"));
    let passes =
        script::repeated(format!("Make {}, each like this:", count(crowd.passes, "pass")), pass);
    let end = Step::you(
        "Count to each card in the pile that its spectator named last. The card that touches the \
         table is 1.",
    );
    script::numbered([start].into_iter().chain(passes).chain([end]))
}

/// How far to count, if there is a simple way to say.
pub fn rule(crowd: &Crowd) -> Option<String> {
    let terms = crowd.rule()?;
    if let [_] = terms[..] {
        let rule = "Their first answer is how far to count in the pile that they name second.";
        return Some(rule.to_owned());
    }
    let term = |(pass, term): (usize, &Term)| {
        let side = if term.from_the_right { "right" } else { "left" };
        format!("{} for each pile to the {side} of theirs in pass {pass}", term.worth)
    };
    Some(format!(
        "To know how many cards to count, start with 1, and add {}.",
        list((1..).zip(&terms).map(term), "and")
    ))
}

pub fn example(crowd: &Crowd) -> String {
    let answer = crowd.example();
    format!("If they name pile {}, theirs is {}.", named(answer, ", then "), lies(answer))
}

pub fn table(crowd: &Crowd) -> Table {
    let rows =
        crowd.answers.iter().map(|answer| vec![named(answer, ", "), ordinal(answer.nth_dealt)]);
    Table::measured(["Piles", "Card"].map(Field::text).into(), rows.collect())
}

pub const TABLE_TITLE: &str = "How far to count, by the piles named, first pass first";

pub fn instructions(crowd: &Crowd) -> Page {
    let mut page = Page::titled(format!("{TITLE}."));
    page.text(summary(crowd));
    page.heading("Performing");
    page.steps(steps(crowd));
    if let Some(rule) = rule(crowd) {
        page.heading("How far to count");
        page.indented(rule);
    } else {
        page.heading(TABLE_TITLE);
        page.table(Table { is_slender: true, ..table(crowd) });
        page.indented("Piles that are not listed fit no card: one was misnamed, so start again.");
    }
    page.indented(example(crowd));
    page
}

pub fn findings(crowd: &Crowd, answers: &[Answer]) -> Page {
    let mut page = Page::default();
    for (number, answer) in (1..).zip(answers) {
        let who = match answers {
            [_] => "Piles".to_owned(),
            _ => format!("Spectator {number}, piles"),
        };
        page.title(format!(
            "{who} {}: {}. It began {}.",
            named(answer, ", "),
            lies(answer),
            nth(answer.start)
        ));
    }
    page.text(format!("That is in the last deal, counting from the table. {}", summary(crowd)));
    page
}

pub fn explain(page: &mut Page, crowd: &Crowd) {
    let piles = crowd.dealing.piles();
    page.heading("Why it works");
    page.indented(format!(
        "The gather never depends on what anyone says, so one deal serves everybody. It lays \
         the cards of each pile side by side in the packet, and the next deal spreads them over \
         all {piles} piles. So each answer leaves about one card in {piles}:"
    ));
    for (pass, left) in (1..).zip(crowd.most_cards_left()) {
        page.item(2, "", format!("after pass {pass}, at most {}", count(left, "card")));
    }
}

pub fn performance(page: &mut Page, crowd: &Crowd, seed: Seed) {
    let (performance, answer) = &crowd.play(PassesMade::seeded(crowd.dealing.cards(), seed));
    let marked = &[performance.start.chosen];
    show::opening(page, seed, &performance.start, crowd.dealing.deal());
    for (number, PassMade { piles, packet }) in (1..).zip(&performance.passes) {
        show::deal(page, number, piles, marked);
        let named = format!("They name pile {}.", piles.named);
        if number < crowd.passes {
            let gather = protocol::gather(crowd.dealing.handling(), Order::From("left"));
            page.indented(format!("{named} {}", gather.text));
            page.item(2, "", run(&packet.cards, marked));
        } else {
            let found = answer.pick(&piles.piles);
            let face = face(found);
            let not = when(found != marked[0], "not ");
            page.indented(format!("{named} {}: {face}, {not}their card.", meaning(answer)));
        }
    }
}
