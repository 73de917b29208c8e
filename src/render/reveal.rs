//! The reveal. Every page, card, drill and performance has its words from here.

use super::ending::grouped;
use super::page::Page;
use super::page::picture::{Picture, shown as face_up};
use super::page::text::{Tone, face, toned};
use super::phrase::{count, joined, nth, ordinal, run, when};
use super::protocol;
use super::routine::reveal as moves_in;
use crate::core::cards::{Card, Packet};
use crate::core::ending::Ending;
use crate::core::position::Position;
use crate::core::random::Seed;
use crate::core::reveal::Reveal;
use crate::core::routine::syntax::PileId;

/// What to do with the face-down packet when their card is at `position`.
pub fn sentence(reveal: &Reveal, position: Position) -> String {
    let before = count(position.index(), "card");
    let nth = nth(position);
    match reveal {
        Reveal::Moves(moves) => {
            let theirs = if moves.is_elimination() {
                "The last card left"
            } else {
                "The top card in your hand"
            };
            format!("{} {theirs} is theirs: show it.", moves_in::steps(moves).join(" "))
        }
        Reveal::Name(name) => format!(
            "Spell {} aloud, dealing one card from the top for each letter ({}), and turn over the {}.",
            joined(name.letters.letters(), "-"),
            count(name.cards(), "card"),
            match name.cards() == position.number() {
                true => "card that you deal on the last letter",
                false => "next card",
            }
        ),
        &Reveal::Number(number) if number < position.number() => format!(
            "{} Deal {number} from the top, and turn over the next: the {nth}.",
            toned(Tone::Spoken, format!("Say \"we deal {before}\"."))
        ),
        _ if position.index() == 0 => "The top card is theirs: turn it over.".to_owned(),
        Reveal::Number(_) => format!(
            "{} Deal {before} from the top, and turn over the next: the {nth}.",
            toned(Tone::Spoken, format!("Say \"the {nth} card\"."))
        ),
        Reveal::Count => format!("Deal {before} from the top, and turn over the next: the {nth}."),
    }
}

/// The same whatever the packet, for a reveal that is itself the same for all.
pub fn for_any_deck(reveal: &Reveal) -> Option<String> {
    match reveal {
        Reveal::Count | Reveal::Number(_) => None,
        Reveal::Name(name) => Some(sentence(reveal, Position::from_index(name.cards() - 1))),
        Reveal::Moves(_) => Some(sentence(reveal, Position::from_index(0))),
    }
}

/// The same for whatever number they name. `next_if` says when their card is the one after it.
pub fn at_any_number(next_if: Option<&str>) -> String {
    const ON_IT: &str = "count down from the top, and turn up the card at their number.";
    match next_if {
        None => format!("With the packet face down, {ON_IT}"),
        Some(next_if) => format!(
            "If {next_if}, count off their number of cards, and turn up the next. If not, {ON_IT}"
        ),
    }
}

/// For an ending whose position can be named, after this many passes: a sentence, or a question
/// and then the piles that lead to each sentence.
pub fn choices(reveal: &Reveal, ending: Ending, passes: usize) -> (String, Vec<(String, String)>) {
    let choices = ending.choices();
    let dealing = ending.last.dealing;
    if choices.is_empty() {
        let only = sentence(reveal, ending.span().first);
        return (format!("Hold the packet face down. {only}"), Vec::new());
    }
    let question = format!(
        "Note which pile they name in pass {passes}, {}, and stack as usual. Hold the packet face \
         down. If they named:",
        protocol::pile_numbers(dealing.handling())
    );
    let each = grouped(&choices, |outcome| outcome.position).into_iter();
    (question, each.map(|(position, piles)| (piles, sentence(reveal, position))).collect())
}

/// The same as one step of a list.
pub fn step(reveal: &Reveal, ending: Ending, passes: usize) -> String {
    let (opening, choices) = choices(reveal, ending, passes);
    choices.iter().fold(opening, |step, (piles, sentence)| format!("{step} ({piles}) {sentence}"))
}

/// The same as the close of a page.
pub fn section(page: &mut Page, reveal: &Reveal, ending: Ending, passes: usize) {
    let went = if ending.last.dealing.handling().is_in_hands() { "pushed" } else { "dealt" };
    let turns = match &grouped(&ending.outcomes(), |outcome| outcome.nth_dealt)[..] {
        [(turn, _)] => format!("{} card {went} to the pile they name", ordinal(*turn)),
        turns => {
            let each =
                |(turn, piles): &(u64, _)| format!("{} card {went} to {piles}", ordinal(*turn));
            joined(turns.iter().map(each), ", or the ")
        }
    };
    let (opening, choices) = choices(reveal, ending, passes);
    page.indented(opening);
    for (piles, sentence) in &choices {
        page.item(2, toned(Tone::Accent, piles) + ":", sentence);
    }
    if !choices.is_empty() && ending.before.width() < ending.last.dealing.piles() {
        page.indented("No other pile can hold their card in that pass.");
    }
    if !matches!(reveal, Reveal::Moves(_)) {
        page.indented(format!("To know it before you stack in pass {passes}: it is the {turns}."));
    }
}

/// What the program says as it makes the reveal.
pub fn patter(reveal: &Reveal, position: Position) -> String {
    let next = |counted| when(counted < position.number(), ", and turn over the next");
    match *reveal {
        Reveal::Moves(_) => "The cards will find it by themselves, if I do as follows.".to_owned(),
        Reveal::Count => "I deal the cards off the top, until one feels right.".to_owned(),
        Reveal::Name(ref name) => {
            format!("I spell {}, a card to each letter{}.", name.letters, next(name.cards()))
        }
        Reveal::Number(number) if number < position.number() => {
            format!("You said {number}, so I deal {}{}.", count(number, "card"), next(number))
        }
        Reveal::Number(number) => {
            format!("You said {number}, so I count to the {} card.", nth(position))
        }
    }
}

/// The reveal made with real cards, for a card at `position`. Returns the one that it turns up.
pub fn play(
    page: &mut Page,
    reveal: &Reveal,
    packet: &Packet,
    position: Position,
    seed: Seed,
) -> Card {
    if let Reveal::Moves(_) = reveal {
        page.item(1, "The packet, from the top:", run(&packet.cards, &[]));
        for (text, cards) in moves_made(reveal, packet, position, seed) {
            page.indented(text);
            page.item(2, "", run(&cards, &[]));
        }
    } else {
        let cards = face_up(&packet.cards, &[packet.at(position)]);
        page.picture(Picture::Counted(counted(reveal, position).into_iter().zip(cards).collect()));
    }
    packet.at(position)
}

/// What is said for each card that it deals from the top. Moves have no such count.
pub fn counted(reveal: &Reveal, position: Position) -> Vec<String> {
    let numbers = |last: u64| (1..=last).map(|number| number.to_string()).collect();
    let mut labels: Vec<_> = match reveal {
        Reveal::Moves(_) => return Vec::new(),
        Reveal::Count => numbers(position.number()),
        Reveal::Number(number) => numbers(*number),
        Reveal::Name(name) => name.letters.letters().map(|letter| letter.to_string()).collect(),
    };
    labels.resize(position.number() as usize, "next".to_owned());
    labels
}

/// Each of its moves, if it has any, with the packet after that.
pub fn moves_made(
    reveal: &Reveal,
    packet: &Packet,
    position: Position,
    seed: Seed,
) -> Vec<(String, Vec<Card>)> {
    let Reveal::Moves(moves) = reveal else { return Vec::new() };
    let played = moves.play(packet.cards.len() as u64, position, seed);
    let told = played.events.iter().filter_map(|it| Some((moves_in::played(moves, it)?, it)));
    let made = told.map_while(|(text, event)| {
        let held = event.table.as_ref()?[PileId::PACKET].cards();
        Some((text, held.map(|card| packet.cards[usize::from(card.start) - 1]).collect()))
    });
    made.collect()
}

/// For someone who is learning it: what to do, the cards, and whether it was theirs.
pub fn shown(page: &mut Page, reveal: &Reveal, packet: &Packet, position: Position, seed: Seed) {
    // Moves are told one by one, as they are played.
    if !matches!(reveal, Reveal::Moves(_)) {
        page.indented(sentence(reveal, position));
    }
    let card = play(page, reveal, packet, position, seed);
    let not = when(card != packet.chosen, "not ");
    page.indented(format!("Turned up: {}, {not}their card.", face(card)));
}

/// The moves as they were given, for JSON.
pub fn text(reveal: &Reveal) -> Option<String> {
    if let Reveal::Moves(moves) = reveal { Some(moves.text.clone()) } else { None }
}
