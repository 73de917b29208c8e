//! One case: the choices that were made, and what went wrong.

use super::steps::Steps;
use super::wording::{Voice, Wording, cited, described, pile_name};
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, Evidence};
use crate::core::routine::play::Played;
use crate::core::routine::step::Case;
use crate::core::routine::syntax::{
    Action, Block, CardRef, Claim, Freedom, Kind, Settled, Side, Tags, Test, Value,
};
use crate::core::routine::table::{Face, Location};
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
    let done = played.events.iter().map(|event| (event.at, &event.settled, event.order.as_deref()));
    let failed = played.failure.iter().map(|(case, _)| (case.at, &case.settled, None));
    let each = done.chain(failed).flat_map(|(at, settled, order): (_, &Settled, _)| {
        let chosen = routine.statements[at].choices().filter_map(|it| settled.get(it.id()));
        chosen
            .map(Decision::Value)
            .chain(order.map(Decision::Order))
            .map(move |decision| (at, decision))
    });
    each.collect()
}

/// The deck if it matters, a sentence for each choice, and one for the failure.
pub fn failing(routine: &Routine, steps: &Steps, played: &Played) -> Vec<String> {
    let decisions = decisions(routine, played);
    let mut sentences = Vec::new();
    if routine.analysis.live[0].reads_marks && !routine.analysis.shows {
        let deck = joined(played.deck.iter().map(|&card| Faces::Ascii.plain(card)), " ");
        sentences.push(format!("The cards start, from the top: {deck}."));
    }
    let mut each = decisions.chunk_by(|one, next| one.0 == next.0);
    for made in each.by_ref().take(MOST_CHOICES) {
        let choices =
            made.iter().take(MOST_CHOICES).enumerate().map(
                |(index, (at, decision))| match decision {
                    Decision::Value(value) if index > 0 => chosen(routine, *at, *value),
                    _ => choosing(routine, *at, decision),
                },
            );
        let more = when(made.len() > MOST_CHOICES, ", and so on");
        sentences.push(format!(
            "At step {}: {}{more}.",
            steps.numbers[made[0].0],
            joined(choices, ", then ")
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

/// "3", "way 2".
fn chosen(routine: &Routine, at: usize, value: Value) -> String {
    let is_way = matches!(routine.statements[at].action, Action::Block(Block::Either { .. }, _));
    when(is_way, "way ") + &cited(routine, value)
}

/// "they choose 3".
pub fn choosing(routine: &Routine, at: usize, decision: &Decision) -> String {
    match decision {
        Decision::Value(value) => format!("they choose {}", chosen(routine, at, *value)),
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
        CaseError::MarkedOtherwise { found, wanted } => format!(
            "the top card of {} should be {}, but it is {}",
            pile_name(routine, case.hand()),
            cited(routine, wanted),
            cited(routine, found)
        ),
        CaseError::ShownOtherwise { start, other, wanted } => format!(
            "the top card of {} should be {}, but it started {}, and another case needs that card \
             to be {}",
            pile_name(routine, case.hand()),
            cited(routine, wanted),
            ordinal(start.into()),
            cited(routine, other)
        ),
        CaseError::NoneLeft(cards) => format!(
            "the top card of {} should be {}, but the starting order has used up all the {} that \
             there are. For cards from several decks, give the order as a pattern",
            pile_name(routine, case.hand()),
            described(cards).0,
            described(cards).1
        ),
    }
}

fn falsity(routine: &Routine, played: &Played, case: &Case, evidence: Evidence) -> String {
    let statement = &routine.statements[case.at];
    let pile = case.hand();
    let face = |place: Location| {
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
    let place = |place: Location| {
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
    let Some(Claim { test, is_negated }) = statement.action.claim() else { return String::new() };
    let wording = Wording::new(routine, case.at, Voice::Performer);
    let named = |card: &CardRef, at: Location| match case.table.card(at).face {
        Face::Marked(_) => format!("{} ({}) is {}", wording.card(card), face(at), place(at)),
        _ => format!("{} is {}", wording.card(card), place(at)),
    };
    match (test, evidence) {
        (Test::Compare { .. }, Evidence::Numbers(left, right)) => {
            format!("the two numbers are {left} and {right}")
        }
        (Test::SameFace(..), Evidence::Faces(one, other)) => {
            format!("the one is {}, and the other {}", described(one).0, described(other).0)
        }
        (Test::Is(card, Kind::Tagged(tags)), Evidence::Card(one)) => {
            let wanted = CardRef::Tagged(*tags);
            match case.table.tagged(*tags).next() {
                Some(other) => format!("{}, and {}", named(card, one), named(&wanted, other)),
                None => format!("{} is no longer in play", wording.card(&wanted)),
            }
        }
        (Test::Is(card, _), Evidence::Card(one)) if routine.analysis.live[0].reads_marks => {
            format!("{} is {}", wording.card(card), face(one))
        }
        (Test::Is(card, _), Evidence::Card(one)) => {
            let is_up = case.table.card(one).tags.meets(Tags::FACE_UP);
            format!("{} is face {}", wording.card(card), if is_up { "up" } else { "down" })
        }
        (Test::NextTo(card, other_card), Evidence::Cards(one, other)) => {
            format!("{}, and {}", named(card, one), named(other_card, other))
        }
        (Test::Matches(..), Evidence::Cards(one, other)) => {
            format!("the cards are {} and {}", face(one), face(other))
        }
        (Test::Groups { .. }, Evidence::Group(start, size)) => {
            let group = (start..case.table[pile].size())
                .take(size.min(MOST_CHOICES))
                .map(|index| face(Location { pile, index }));
            format!(
                "the group that starts at the {} card has {}",
                ordinal(start as u64 + 1),
                list(group, "and")
            )
        }
        (Test::Groups { .. }, _) => "every group is as the claim says it is not".to_owned(),
        (Test::At(position), _) => {
            let wanted = case.settled.number(&position.number);
            let is_there = !nths(Tags::THEIRS, position.side).is_empty();
            match position.number.freedom == Freedom::Fixed && wanted > 0 && !is_negated && is_there
            {
                true => format!("{}, not {}", theirs(position.side), ordinal(wanted as u64)),
                false => theirs(position.side),
            }
        }
        (Test::Together, _) => theirs(Side::Top),
        (Test::Reversed, _) => match nths(Tags::FACE_UP, Side::Top) {
            up if up.is_empty() => format!("{}, and no card is face up", theirs(Side::Top)),
            up => format!(
                "{}, and the {} of {} would be face up",
                theirs(Side::Top),
                list(up, "and"),
                case.table[pile].size()
            ),
        },
        (Test::FaceUp(_), _) => {
            format!("the number of cards face up is {}", nths(Tags::FACE_UP, Side::Top).len())
        }
        (Test::SameOrder(_), _) => format!(
            "the cards that began 1, 2, 3... lie {}",
            shortened(&joined(case.table[pile].cards().map(|card| card.start), " "))
        ),
        (
            Test::Compare { .. }
            | Test::Is(..)
            | Test::Named(_)
            | Test::SameFace(..)
            | Test::NextTo(..)
            | Test::Matches(..),
            _,
        ) => {
            unreachable!("each of these has its own evidence")
        }
    }
}
