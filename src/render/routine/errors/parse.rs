//! Why a text is no routine, and the way out.

use super::marking::marking;
use super::{ambiguities, lacking};
use crate::core::routine::error::{Expected, ParseError, ParseErrorKind};
use crate::core::routine::parse::first_words;
use crate::render::phrase::{list, quoted};
use crate::render::refusal::Refusal;

pub const SECRET_BLOCK: &str = "a gap cannot be in an if, in repeat until, or in a block that \
    they steer in secret. To fill it once for all, write let k = ? before the block.";

impl From<ParseError> for Refusal {
    fn from(ParseError { line, text, marked, kind }: ParseError) -> Self {
        let word = String::from_iter(text[marked.clone()].chars().take(200));
        let message = lacking::in_context(&kind, &text, marked.clone())
            .map_or_else(|| message(&kind, &word), str::to_owned);
        match kind {
            ParseErrorKind::Empty => Self::bad_input(message),
            _ => marking(line, &message, &text, marked),
        }
    }
}

/// `word` is the one that is marked.
fn message(kind: &ParseErrorKind, word: &str) -> String {
    use ParseErrorKind::*;
    if let Some(advice) = lacking::idea(word).filter(|_| may_be_an_idea(kind)) {
        return advice.to_owned();
    }
    let message = match kind {
        Ambiguous(ambiguity) => return ambiguities::both_ways(ambiguity),
        Wanted(sense) => ambiguities::wanted(*sense),
        CardByFace => lacking::BY_FACE,
        ParseErrorKind::Expected(wanted) => return expected(wanted, word),
        UnknownName(known) => return unknown_name(word, known),
        Empty => "there are no moves to read. Run trick routine to see them, with examples.",
        OpenQuote => "this quote is never closed. Close it on the same line.",
        NoLetters => "a word here has no letters to count. Write it as it is said, or as a number.",
        TooLarge => "this number is past the limit of 10^15.",
        EmptyRange => {
            "this range is empty. Put the smaller number first; to subtract, put spaces round the \
             minus."
        }
        OtherAspect => {
            "this is not of the same sort. Compare a face with a face, a suit with a suit and a colour with a \
             colour, as in suit of top = hearts."
        }
        NamingDenied => "a ? here names the card, which cannot be denied. Take out the not.",
        UnknownPack => {
            "a pack has 24, 32, 36, 40 or 52 cards, as in pack 32. For any other packet write cards."
        }
        CardsPastPack => "the pack has fewer cards than this. Use fewer, or take out pack.",
        NotInPack => "one of these cards is not in the pack. Use another, or take out pack.",
        UnknownKind => {
            "no card can be this. Write a colour, a suit, a value, a card such as AS, face up, \
             face down, theirs, a name given with as, or a mark of the pattern or the stack."
        }
        NameOutsideBlock => "this name is known only inside its block. Give it before the block.",
        NameTaken => "this name has a value, which cannot be changed here. Use another name.",
        NameReserved => "this word has a meaning of its own. Use another name.",
        NameOfAnotherSort => {
            "a name means an amount, a pile, a card or a face, never two, and this one means another sort. \
             Use another name; or for an amount, write size of a pile or value of a card."
        }
        CardsNotFirst => "a routine starts with its number of cards, as in cards 9.",
        CardsNeedNumbers => "the cards need a number or a range, as in cards 9 or cards ? 4..52.",
        CardsOutOfRange => "a routine has from 1 to 1,000 cards.",
        GivenTwice => {
            "this is given already, and comes only once. Take one out, or join the two. For more \
             packets, deal onto piles."
        }
        MissingEnd => "this block has no end. Its moves come below it. Write end after the last.",
        StrayEnd => "this end has no repeat, for, if or either before it. Take it out.",
        StrayElse => {
            "else comes once in an if, and or in an either. Open that block, or close the one \
             inside it."
        }
        MissingOr => "this either has only one way. Write or on its own line between the ways.",
        NotOneLine => {
            "only a one-line statement can follow in. Write in before each move of the block."
        }
        TooDeep => {
            "blocks, and the ofs and brackets of an amount, may be at most 8 deep. Write this one out."
        }
        TooManyWords => {
            "the ranges in lists may stand for at most 100,000 numbers, and 65,536 marks. Use \
             repeat."
        }
        TooManyPiles => {
            "a routine has at most 64 piles, with the packet. Use one again when it is empty."
        }
        TooManyNames => "at most 30 cards can have names. Use a name again, or marks.",
        ShrinksNothing => {
            "this loop takes no card from the packet, so it would never end. Put a discard in it, \
             or use repeat N."
        }
        NoLook => "no card is theirs yet. Before this, say which is, as in look at 3.",
        NoSecondLook => "together needs two cards. Before this, write look at for each.",
        SeveralLooks => {
            "this needs just one look at, outside any loop. Take out the others; or name each \
             card, as in look at 3 as first, or use gather from left."
        }
        NoMarks => "the cards have no marks yet. Give them some, as in pattern red black.",
        PileNeverFilled => "this pile never gets a card. Check its name, or first deal onto it.",
        SamePile => "a pile cannot go onto itself. Name another pile.",
        StackTooLate => {
            "this is part of the set-up. Move it up, before any block, move or reading of a card."
        }
        StackTooLong => "the stack has more cards than the routine. Take some out, or raise cards.",
        StackPastDeck => {
            "no deck has all of these: a card is stacked twice, or a kind too often. Take one \
             out, or use pattern for cards from several decks."
        }
        PositionOutsideClaim => {
            "nobody can see where a card lies, so position of is only for a claim. To find the \
             card, deal inside repeat until top is theirs."
        }
        GapInSecretBlock => SECRET_BLOCK,
        AskAfterGap => "ask must come before every gap, so that they can depend on it. Move it up.",
        AskInBlock => "ask cannot be in a block. Ask before it, with a name for each answer.",
        AskOfGap => "ask is what you hear, as in ask n = any. For a gap, use let.",
        ShowInCrib => {
            "one stack cannot be worked out for a whole crib. Use let in place of ask, or fill \
             the gaps."
        }
        NotInReveal => {
            "this has no place here. Give only the moves, with no gaps: the trick supplies the \
             packet, their card and the claim."
        }
    };
    message.to_owned()
}

/// Whether the grammar had no use for the word, and it is no slip for one that must come next.
fn may_be_an_idea(kind: &ParseErrorKind) -> bool {
    match kind {
        ParseErrorKind::UnknownName(_) | ParseErrorKind::UnknownKind => true,
        ParseErrorKind::Expected(Expected::OneOf(words)) => words.contains(&"onto"),
        ParseErrorKind::Expected(wanted) => *wanted == Expected::Nothing,
        _ => false,
    }
}

fn expected(wanted: &Expected, word: &str) -> String {
    let shown = quoted(word);
    let wanted = match wanted {
        Expected::Statement => {
            return format!("no statement starts with {shown}. {}", other_start(word));
        }
        Expected::Nothing => {
            return format!(
                "the statement is complete before {shown}, and has no way to say more. Put ; \
                 between statements, # before a comment, and quotes round words that go together."
            );
        }
        Expected::OneOf(words) => match nearest(word, words) {
            Some(near) => return format!("{shown} does not belong here. Did you mean \"{near}\"?"),
            None => list(words.iter().map(|word| format!("\"{word}\"")), "or"),
        },
        Expected::Amount => "an amount, such as 3, \"ace\", 2..5, any or all".to_owned(),
        Expected::Name => "a name that starts with a letter, such as n".to_owned(),
        Expected::Word => "a word".to_owned(),
        Expected::Pile => "the name of a pile, such as table, left or 2".to_owned(),
        Expected::Card => "one card, such as top, 3, bottom of a, theirs or a name; a choice or a \
            sum goes in a let"
            .to_owned(),
        Expected::Kind => "a kind of card, such as red, ace, AS, face up or theirs".to_owned(),
        Expected::Quotation => "some words in quotes".to_owned(),
    };
    match word {
        "" => format!("the statement ends too soon. Next must come {wanted}."),
        _ => format!("{shown} does not belong here. Next must come {wanted}."),
    }
}

fn other_start(word: &str) -> String {
    match (lacking::start(word), nearest(word, &first_words())) {
        (Some(advice), _) => advice,
        (_, Some(near)) => format!("Did you mean \"{near}\"?"),
        _ => "There is no such move: trick routine lists those that there are.".to_owned(),
    }
}

fn unknown_name(word: &str, known: &[String]) -> String {
    const AMOUNTS: &str = "An amount is a number, a word in quotes, any, all, a name from let, or \
        size of, sum of, value of, count of or digits of; and +, -, * and mod join them.";
    let known =
        Vec::from_iter(known.iter().map(String::as_str).chain(["top", "bottom", "all", "any"]));
    match nearest(word, &known).filter(|_| word.chars().count() > 1) {
        Some(near) => format!(
            "{} is not a known name. Did you mean {}? {AMOUNTS}",
            quoted(word),
            quoted(near)
        ),
        None => format!("routines have no amount called {}. {AMOUNTS}", quoted(word)),
    }
}

/// Within one slip for every three letters.
fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let start = |text: &str| text.chars().take(24).collect::<String>().to_lowercase();
    let word = start(word);
    let distances = known.iter().map(|&known| (strsim::osa_distance(&word, &start(known)), known));
    let (distance, near) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= word.chars().count().div_ceil(3)).then_some(near)
}
