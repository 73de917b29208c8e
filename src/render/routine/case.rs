//! One case: the choices that were made, and what went wrong.

use super::steps::Steps;
use super::wording::{cited, pile_name};
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, Evidence};
use crate::core::routine::play::Played;
use crate::core::routine::step::Case;
use crate::core::routine::syntax::{Action, Block, Freedom, Kind, Side, Tags, Test, Value};
use crate::core::routine::table::{Face, Place};
use crate::render::cards::Faces;
use crate::render::phrase::{count, joined, list, ordinal, shortened, when};

/// A longer case is cut short here. Its JSON has it all.
const MOST_CHOICES: usize = 30;

pub enum Decision<'a> {
    Value(Value),
    Order(&'a [usize]),
}

/// In the order made, each with its statement.
pub fn decisions<'a>(routine: &Routine, played: &'a Played) -> Vec<(usize, Decision<'a>)> {
    let done =
        played.events.iter().map(|event| (event.at, &event.operands, event.order.as_deref()));
    let failed = played.failure.iter().map(|(case, _)| (case.at, &case.operands, None));
    let each = done.chain(failed).flat_map(|(at, values, order)| {
        let free = routine.statements[at]
            .operands
            .iter()
            .zip(values)
            .filter(|it| it.0.freedom == Freedom::Choice);
        free.map(|it| Decision::Value(*it.1))
            .chain(order.map(Decision::Order))
            .map(move |decision| (at, decision))
    });
    each.collect()
}

/// The deck if it matters, a sentence for each choice, and one for the failure.
pub fn failing(routine: &Routine, steps: &Steps, played: &Played) -> Vec<String> {
    let (decisions, mut sentences) = (decisions(routine, played), Vec::new());
    if routine.analysis.live[0].reads_marks && !routine.analysis.shows {
        let deck = joined(played.deck.iter().map(|&card| Faces::Ascii.plain(card)), " ");
        sentences.push(format!("The cards start, from the top: {deck}."));
    }
    let mut each = decisions.chunk_by(|one, next| one.0 == next.0);
    for made in each.by_ref().take(MOST_CHOICES) {
        let choices =
            made.iter().take(MOST_CHOICES).map(|(at, decision)| choosing(routine, *at, decision));
        let more = when(made.len() > MOST_CHOICES, ", and so on");
        sentences.push(format!(
            "At step {}: {}{more}.",
            steps.numbers[made[0].0],
            joined(choices, ", then ").replace("then they choose", "then")
        ));
    }
    if let more @ 1.. = each.flatten().count() {
        sentences
            .push(format!("Then come {}, which --format json lists.", count(more, "more choice")));
    }
    sentences.extend(played.failure.iter().map(|(case, _)| {
        format!("At step {}: {}.", steps.numbers[case.at], failure(routine, played))
    }));
    sentences
}

/// "they choose 3".
pub fn choosing(routine: &Routine, at: usize, decision: &Decision) -> String {
    let way =
        when(matches!(routine.statements[at].action, Action::Block(Block::Either, _)), "way ");
    match decision {
        Decision::Value(value) => format!("they choose {way}{}", cited(routine, *value)),
        Decision::Order(order) => format!(
            "they mix the cards that were 1, 2, 3... into the order {}",
            joined(*order, " ")
        ),
    }
}

/// Why it fails, if it does.
pub fn failure(routine: &Routine, played: &Played) -> String {
    let Some((case, error)) = &played.failure else { return String::new() };
    let has = |pile| match case.table[pile].size() {
        0 => format!("{} has none", pile_name(routine, pile)),
        cards => format!("{} has {cards}", pile_name(routine, pile)),
    };
    let cards = count(case.table[case.hand()].size(), "card");
    match *error {
        CaseError::NoCards(pile) => format!("no cards are left in {}", pile_name(routine, pile)),
        CaseError::BelowZero(amount) => format!("the amount comes to {amount}, which is below 0"),
        CaseError::TooFewCards(pile, wanted) => {
            format!("that takes {}, and {}", count(wanted, "card"), has(pile))
        }
        CaseError::NoSuchPosition(_, ..1) => {
            "there is no such card, since the top one is number 1".to_owned()
        }
        CaseError::NoSuchPosition(pile, number) => {
            format!("there is no {} card, since {}", ordinal(number as u64), has(pile))
        }
        CaseError::CannotDeal { piles } => format!("{cards} cannot make {piles} piles"),
        CaseError::NoSuchPile { pile, piles } => format!("there is no pile {pile} among {piles}"),
        CaseError::SamePile => format!("{} would go onto itself", pile_name(routine, case.hand())),
        CaseError::NoValue => format!("the amount has no possible value, with {cards} left"),
        CaseError::Gone(tags) => match tags.name() {
            Some(name) => format!(
                "no card in play is called {}",
                shortened(&routine.vocabulary.cards[name].text)
            ),
            None => "their card is no longer in play".to_owned(),
        },
        CaseError::TooFewToTell => format!(
            "there is nothing to check, with {cards}{}",
            when(case.table[case.hand()].size() > 1, " in groups so small")
        ),
        CaseError::False(evidence) => falsity(routine, played, case, evidence),
        CaseError::OtherCard { found, wanted } => format!(
            "the top card should be {}, but another case or the set-up needs that card to be {}",
            cited(routine, wanted),
            cited(routine, found)
        ),
    }
}

fn falsity(routine: &Routine, played: &Played, case: &Case, evidence: Evidence) -> String {
    let (statement, pile) = (&routine.statements[case.at], case.hand());
    let face = |place: Place| {
        let card = case.table.card(place);
        let face = Faces::Ascii.plain(played.deck[usize::from(card.start) - 1]);
        let mark = match card.face {
            Face::Marked(mark) => {
                Some(routine.vocabulary.marked(mark)).filter(|mark| mark.1.is_none())
            }
            _ => None,
        };
        let mark = mark.map_or(String::new(), |mark| format!(" ({})", cited(routine, mark.0)));
        format!("{face}{mark}{}", when(card.tags.meets(Tags::FACE_UP), ", face up"))
    };
    let place = |place: Place| {
        format!("{} in {}", ordinal(place.index as u64 + 1), pile_name(routine, place.pile))
    };
    let nths = |tags, side| {
        let number =
            |index| if side == Side::Top { index + 1 } else { case.table[pile].size() - index };
        Vec::from_iter(case.table[pile].tagged(tags).map(|index| ordinal(number(index) as u64)))
    };
    let theirs = |side| match (nths(Tags::THEIRS, side), case.table.tagged(Tags::THEIRS).next()) {
        (_, None) => "their card is no longer in play".to_owned(),
        (all, Some(elsewhere)) if all.is_empty() => format!("their card is {}", place(elsewhere)),
        (all, _) => format!(
            "their {} {}{}",
            if all.len() == 1 { "card is" } else { "cards are" },
            list(all, "and"),
            when(side == Side::Bottom, " from the bottom")
        ),
    };
    let Some(claim) = statement.action.claim() else { return String::new() };
    let reads_face = routine.analysis.live[0].reads_marks;
    match (evidence, &claim.test) {
        (Evidence::Numbers(left, right), _) => format!("the two numbers are {left} and {right}"),
        (Evidence::Card(one), Test::Is(_, Kind::Tagged(tags))) => {
            match case.table.tagged(*tags).next() {
                Some(other) => {
                    format!("the one card is {}, and the other {}", place(one), place(other))
                }
                None => "the card that it should be is no longer in play".to_owned(),
            }
        }
        (Evidence::Card(one), _) if reads_face => format!("that card is {}", face(one)),
        (Evidence::Card(one), _) => format!(
            "that card is face {}",
            if case.table.card(one).tags.meets(Tags::FACE_UP) { "up" } else { "down" }
        ),
        (Evidence::Cards(one, other), Test::NextTo(..)) => {
            format!("the one card is {}, and the other {}", place(one), place(other))
        }
        (Evidence::Cards(one, other), _) => {
            format!("the cards are {} and {}", face(one), face(other))
        }
        (Evidence::Group(start, size), _) => {
            let group = (start..case.table[pile].size())
                .take(size.min(MOST_CHOICES))
                .map(|index| face(Place { pile, index }));
            format!(
                "the group that starts at the {} card has {}",
                ordinal(start as u64 + 1),
                list(group, "and")
            )
        }
        (_, Test::At(side)) => match (statement.operands[1].freedom, case.operands[1].number()) {
            (Freedom::Fixed, wanted @ 1..)
                if !claim.is_negated && !nths(Tags::THEIRS, *side).is_empty() =>
            {
                format!("{}, not {}", theirs(*side), ordinal(wanted as u64))
            }
            _ => theirs(*side),
        },
        (_, Test::Together) => theirs(Side::Top),
        (_, Test::Reversed) => match nths(Tags::FACE_UP, Side::Top) {
            up if up.is_empty() => format!("{}, and no card is face up", theirs(Side::Top)),
            up => format!(
                "{}, and the {} of {} would be face up",
                theirs(Side::Top),
                list(up, "and"),
                case.table[pile].size()
            ),
        },
        (_, Test::FaceUp) => {
            format!("the number of cards face up is {}", nths(Tags::FACE_UP, Side::Top).len())
        }
        (_, Test::SameOrder) => format!(
            "the cards that began 1, 2, 3... lie {}",
            shortened(&joined(case.table[pile].cards().map(|card| card.start), " "))
        ),
        _ => "every group is as the claim says it is not".to_owned(),
    }
}
