//! `--landed`: the slips that explain where the card ended.

use super::page::Page;
use super::phrase::{self, count, nth, ordinal};
use super::{ending, protocol};
use crate::core::pass::Stack;
use crate::core::plan::Plan;
use crate::core::position::Span;
use crate::core::slips::{Diagnosis, Explanation, Slip};

pub fn diagnosis(plan: &Plan, &Diagnosis { landed, ref explanations }: &Diagnosis) -> Page {
    let end = phrase::span(plan.end());
    let as_planned = plan.end().covers(Span::at(landed));
    let mut page = Page::titled(match as_planned {
        true => format!(
            "Nothing went wrong in the passes: their card ends {}.",
            ending::brief(plan.ending())
        ),
        false => format!("Their card should have been {end}, and it was {}.", nth(landed)),
    });
    page.text(protocol::summary(plan));
    let places = phrase::places(plan.passes(), ", ");
    page.text(format!("The right places, first pass first: {places}."));
    if as_planned {
        return page;
    }
    if explanations.is_empty() {
        page.heading("None of the usual slips explains it");
        page.indented(
            "There may have been two slips, or the wrong pile may have been named. Count the \
             cards, then add --show in place of --landed and follow along.",
        );
        return page;
    }
    page.heading("What explains it, likeliest first");
    let sentence = |&(slip, span): &Explanation| {
        let effect = if span.width() == 1 { "always ends" } else { "can end" };
        format!("{} That {effect} {}.", what_happened(slip, plan), phrase::span(span))
    };
    page.list(explanations.iter().map(sentence));
    page
}

pub fn what_happened(slip: Slip, plan: &Plan) -> String {
    let deal = plan.dealing().deal();
    let cards = plan.dealing().cards();
    let (stacked, other_stack) = match plan.dealing().handling().stack {
        Stack::FaceDown | Stack::InHands => {
            ("face-down packet", "stacked the piles face up and turned the whole stack over")
        }
        Stack::FaceUp => ("face-up stack", "stacked the piles face down"),
    };
    match slip {
        Slip::OtherDeal if plan.dealing().handling().is_in_hands() => {
            "You reversed the cards' order as you pushed them across.".to_owned()
        }
        Slip::OtherDeal => format!(
            "You dealt {}, and these places are for dealing {}.",
            phrase::deal(deal.other()),
            phrase::deal(deal)
        ),
        Slip::OthersOutOfOrder => {
            "You stacked the other piles out of order. They are uneven, so their order matters."
                .to_owned()
        }
        Slip::PlacesReversed => "You used the places in reverse order, last pass first.".to_owned(),
        Slip::TopAndBottomSwapped => {
            format!("You swapped top and bottom. The top is that of the {stacked}.")
        }
        Slip::OtherStack => format!("You {other_stack}, and these places are for the {stacked}."),
        Slip::CardMissing => {
            format!("A card is missing: you have {}. Count them.", count(cards - 1, "card"))
        }
        Slip::CardExtra => format!(
            "There is a card too many, perhaps a joker: you have {}. Count them.",
            count(cards + 1, "card")
        ),
        Slip::OneNotSubtracted => {
            "You forgot to subtract 1, or counted one too far: those are the next number's places."
                .to_owned()
        }
        Slip::CountsForPlaces => {
            "You took the number of piles above theirs for its place, and so put it one too high. \
             The top is place 1."
                .to_owned()
        }
        Slip::CountedFromBottom => {
            "You counted from the wrong end. Hold the packet face down and count from the top."
                .to_owned()
        }
        Slip::Misplaced { pass, first, last } => {
            let right = plan.passes()[pass - 1];
            let [one, other] = [first, last]
                .map(|place| right.dealing.gathered_at(place).as_stacked().place.number());
            let put = match first == last {
                true => phrase::place(right.dealing.gathered_at(first)),
                false => format!(
                    "somewhere from {} to {} from the top",
                    ordinal(one.min(other)),
                    ordinal(one.max(other))
                ),
            };
            format!("In pass {pass} you put their pile {put}, not {}.", phrase::place(right))
        }
        Slip::LeftOut { pass } => format!("You left out pass {pass}."),
    }
}
