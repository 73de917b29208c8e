//! Hints, verdicts and the closing summary.

use crate::core::pairs::{Group, Layout};
use crate::core::plan::Plan;
use crate::core::practice::Subject;
use crate::core::practice::dialogue::{Answer, Lesson, Outcome, Question, Reply, Topic};
use crate::core::practice::score::Score;
use crate::render::cards::Faces;
use crate::render::page::{BAD, GOOD, Page, styled};
use crate::render::phrase::{self, count, joined, list, nth};
use crate::render::{pairs, piles};

/// The pair that a question is about.
fn group<'a>(question: &Question, layout: &'a Layout) -> Option<&'a Group> {
    match question {
        Question::Lay { laid, .. } => layout.groups.get(laid / layout.group_size()),
        Question::CardsIn { rows, .. } | Question::CellsIn(rows) => layout.named(rows),
        _ => None,
    }
}

fn routine(subject: &Subject) -> String {
    let Subject::Piles(trick) = subject else { return String::new() };
    let (place, passes) = (phrase::place(trick.pass), count(trick.passes, "pass"));
    // "In a row" keeps this true for a learner who has already put the pile elsewhere.
    format!(
        "It takes {passes} in a row with my pile {place}. Only then is my card sure to be {}.",
        piles::outcome(trick)
    )
}

pub fn hint(question: &Question, solution: Option<&Answer>, subject: &Subject) -> Page {
    let mut page = Page::default();
    let text = match (subject, question, solution) {
        (.., None) => {
            "No places can make sure of the target now. Finish the round to see where it was lost."
                .to_owned()
        }
        (Subject::Gergonne(setup), _, Some(Answer::Places(places))) => {
            let dealing = if let Question::Gather { piles, .. } = question {
                piles.dealing
            } else {
                setup.dealing()
            };
            let next = dealing.gathered_as(places[0]).map(phrase::place);
            format!(
                "{} to go. In the next, my pile goes {}.",
                count(places.len(), "pass"),
                next.unwrap_or_default()
            )
        }
        (Subject::Pairs(layout), ..) => {
            group(question, layout).map_or(String::new(), |group| match layout.mnemonic() {
                Some(_) => format!(
                    "Look for {} in {}.",
                    pairs::mark(layout, group),
                    pairs::pattern(layout)
                ),
                None => format!(
                    "It is {} {}, with a card at {}.",
                    pairs::noun(layout),
                    group.number,
                    pairs::cell(group.cells[0])
                ),
            })
        }
        _ => routine(subject),
    };
    page.item("Hint: ", text);
    page
}

pub fn reply(reply: &Reply, question: &Question, subject: &Subject, faces: Faces) -> Page {
    let mut page = Page::default();
    if let Some(cell) = reply.correction {
        page.text(format!("{} It goes to {}.", styled(BAD, "No."), pairs::cell(cell)));
    }
    let Some(Outcome { reveal, lesson }) = &reply.outcome else { return page };
    let turned = reveal.as_ref().map_or(String::new(), |(packet, position)| {
        let card = format!(" The {} card is {}", nth(*position), faces.face(packet.at(*position)));
        match (packet.at(*position) == packet.chosen, lesson) {
            (true, None) => format!("{card}: mine!"),
            (true, Some(_)) => format!("{card}, which is mine, but only by luck."),
            (false, _) => format!(
                "{card}. Mine was {}, {}.",
                faces.face(packet.chosen),
                nth(packet.chosen_position())
            ),
        }
    });
    page.text(match lesson {
        None => format!("{}{turned}", styled(GOOD, "Right.")),
        Some(lesson) => format!(
            "{}{turned} {}",
            styled(BAD, "Missed."),
            explained(lesson, question, subject, faces)
        ),
    });
    page
}

fn explained(lesson: &Lesson, question: &Question, subject: &Subject, faces: Faces) -> String {
    let places = |plan: &Plan| phrase::place_marks(plan.passes(), 1);
    match (lesson, subject) {
        (Lesson::Lost { pass, given, span, better }, _) => {
            let (right, wanted) = better.steps().nth(pass - 1).unwrap_or((*given, *span));
            let why = if *pass == better.passes().len() {
                ""
            } else {
                ", and from there no places make sure of the target"
            };
            format!(
                "It was lost in pass {pass}: my pile {} left the card {}{why}. With my pile {} it would have been {}. \
                 These places work: {}.",
                phrase::place(*given),
                phrase::span(*span),
                phrase::place(right),
                phrase::span(wanted),
                places(better)
            )
        }
        (Lesson::TooFewPasses(plan), _) => {
            format!("That is too few passes for this target. These places work: {}.", places(plan))
        }
        (Lesson::WrongPlace { pass, given }, _) => format!(
            "In pass {pass} you put my pile {}. {}",
            phrase::place(*given),
            routine(subject)
        ),
        (Lesson::StoppedEarly(span), _) => {
            format!("You stopped while it could be {}. {}", phrase::span(*span), routine(subject))
        }
        (Lesson::Mislaid { cards }, _) => {
            format!("{} went to the wrong cell.", count(*cards, "card"))
        }
        (Lesson::Expected(answer), Subject::Pairs(layout)) => {
            let cards = if let Answer::Cards(cards) = answer { &cards[..] } else { &[] };
            let named = if cards.is_empty() {
                String::new()
            } else {
                format!("{}, ", list(cards.iter().map(|&card| faces.face(card)), "and"))
            };
            let cells =
                |group| format!("{}, marked {}", pairs::cells(group), pairs::mark(layout, group));
            format!(
                "Mine are {named}at {}.",
                group(question, layout).map(cells).unwrap_or_default()
            )
        }
        (Lesson::Expected(_), _) => routine(subject),
    }
}

pub fn summary(score: &Score, subject: &Subject) -> Page {
    let mut page = Page::default();
    let (right, played) = score.tally(false);
    page.heading(format!("Score: {right} of {played}."));
    if let (right, played @ 1..) = score.tally(true) {
        page.text(format!("Missed ones asked again: {right} of {played} right."));
    }
    if let hinted @ 1.. = score.rounds.iter().filter(|round| round.hinted).count() {
        page.text(format!("You took a hint in {}.", count(hinted, "round")));
    }
    if let Some(time) = score.typical_time() {
        page.text(format!("Typical time for an answer: {:.1} seconds.", time.as_secs_f64()));
    }
    let weak = score.weak_topics();
    if !weak.is_empty() {
        page.item(
            "Work on: ",
            joined(weak.into_iter().map(|weak| topic(weak, subject)), "; ") + ".",
        );
    } else if let Some(slowest) = score.slowest_topic() {
        page.item("Work on: ", format!("speed. Your slowest was {}.", topic(slowest, subject)));
    }
    page
}

fn topic(topic: Topic, subject: &Subject) -> String {
    match (topic, subject) {
        (Topic::Target(target), Subject::Gergonne(setup)) => {
            let places = setup.plan(target).map(|plan| phrase::place_marks(plan.passes(), 1));
            format!("target {} ({})", target.number(), places.unwrap_or_default())
        }
        (Topic::Finding(index), Subject::Pairs(layout)) => {
            pairs::rows(&layout.groups[index].rows())
        }
        (Topic::Laying(index), Subject::Pairs(layout)) => {
            format!("laying {} {}", pairs::noun(layout), index + 1)
        }
        (_, Subject::Pairs(_)) => "the laying order".to_owned(),
        (Topic::Place, _) => "where the pile goes".to_owned(),
        (Topic::Passes, _) => "the number of passes".to_owned(),
        (Topic::Ending(Some(pile)), _) => format!("the position after pile {}", pile.number()),
        (Topic::Ending(None), _) => "the end position".to_owned(),
        _ => "the routine: place, passes and position".to_owned(),
    }
}
