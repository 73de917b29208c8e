//! How to use the table: in a line or two for a card, and step by step for a page.

use crate::core::gergonne::Aim;
use crate::core::gergonne::plans::Plans;
use crate::core::plan::one_if_alike;
use crate::render::gergonne::carrying_on;
use crate::render::phrase::{self, count, joined, when};
use crate::render::protocol::{self, Others};
use crate::render::rule;
use crate::render::sheet::Surface;

pub fn brief(plans: &Plans, others: Others) -> Vec<String> {
    let (setup, dealings) = (&plans.setup, plans.setup.schedule.dealings());
    let (step, place) = match phrase::is_lettered(dealings.iter().copied()) {
        true => ("One pass per letter", "Top, Middle or Bottom"),
        false => ("One pass per place", "at that place (1 = top)"),
    };
    let done =
        (!setup.done.is_empty()).then(|| format!("After {}:", phrase::place_marks(&setup.done)));
    let pass = protocol::in_a_line(step, dealings[0].handling(), place, others);
    let next = (setup.aim == Aim::OrNext).then(|| {
        "Count to their number; one more if the pile named last (1 = left) fits the key shown."
            .to_owned()
    });
    let rule = setup.rule.as_ref().filter(|_| setup.by_rule).map(rule::brief);
    [joined(done.into_iter().chain([pass]).chain(next), " ")].into_iter().chain(rule).collect()
}

pub fn steps(plans: &Plans, surface: Surface, others: Others) -> Vec<String> {
    let (setup, dealings) = (&plans.setup, plans.setup.schedule.dealings());
    let (cards, done) = (dealings[0].cards(), setup.done.len());
    let (fewest, most) = (plans.passes.start() - done, plans.passes.end() - done);
    let more = when(done > 0, " more");
    let passes = match one_if_alike(dealings) {
        [_] if fewest < most => format!("A target takes from {fewest} to {most}{more} passes."),
        [_] => format!("Every target takes {}{more}.", count(most, "pass")),
        all => format!(
            "The passes take, in turn, {} piles.",
            phrase::list(all.iter().map(|next| next.piles()), "and")
        ),
    };
    let (table, marked) = match surface {
        Surface::BesideCard => (
            "on the card",
            "fits the key after the places (≤2 is pile 1 or 2, ≥3 is pile 3 or beyond, =2 is \
             pile 2)",
        ),
        _ => ("under Target", "is listed under \"Next card after\""),
    };
    let look_up = format!(
        "Ask for a number from 1 to {cards} and find it {table}. Each of its places, read from \
         the left, is one pass. {passes}"
    );
    let key = if phrase::is_lettered(dealings.iter().copied()) {
        "T is top, M middle and B bottom"
    } else {
        protocol::PLACE_NUMBERS
    };
    let mut again =
        "Repeat from step 3 for each remaining place. Then count from the top of the face-down \
        packet: the card at their number is theirs."
            .to_owned();
    if setup.aim == Aim::OrNext {
        again += &format!(
            " But if the pile they named last, counted from your left, {marked}, deal their \
             number of cards and turn over the next."
        );
    }
    let opening =
        if done > 0 { carrying_on(setup, others) } else { protocol::choice(&count(cards, "card")) };
    [
        vec![opening, look_up],
        protocol::pass_steps(dealings, &format!("at the place for this pass: {key}"), others),
        vec![again],
    ]
    .concat()
}
