//! Words that could be meant in two ways, and how to write each.

use crate::core::routine::error::{Ambiguity, Sense};
use crate::render::phrase::defused;

/// For a count where a position belongs, or the other way round.
pub fn wanted(sense: Sense) -> &'static str {
    match sense {
        Sense::Position => {
            "this says how many cards, but which card is wanted here. For the third write 3, and \
             for their free choice look at any. For how many are so, write expect 1 face up, or \
             expect count of black in packet = all."
        }
        Sense::Moved => {
            "this says which card, but how many is wanted here. For three cards write cut 3, and for \
             every card all. For the bottom one write cut 1 from bottom or discard 1 from bottom. \
             For the third alone, write cut 2 onto table; then the move, with 1; then put table on \
             packet."
        }
        Sense::Count => {
            "this says which card, but how many is wanted here. Write a number, as in expect 3 face \
             up, or take one from a card, as in repeat value of top. To claim a thing of one card, \
             write expect 3 is face up."
        }
        Sense::Compared => {
            "this says which card, but a number is wanted here. To compare cards, write value of top \
             > 10, or top matches bottom. For the number of cards, write all."
        }
        Sense::Named => {
            "this says which card, but let and ask name a number. To name the card, write note top \
             as key or look at any as pick. For its value write let n = value of top, and for the \
             number of cards let n = all."
        }
    }
}

pub fn both_ways(ambiguity: &Ambiguity) -> String {
    use Ambiguity::*;
    let message = match ambiguity {
        NewPileOr(pile) => {
            return format!(
                "this would be a new pile, which nothing uses. If you mean {0}, write {0}. If you \
                 do mean a new pile, give it another name, such as aside.",
                defused(pile)
            );
        }
        RangeOrSubtraction => {
            "this could be a range or a subtraction. Write a range with two dots, as in 2..5. Write \
             a subtraction with spaces round the minus, and one that ends below 0 as (2 - 5)."
        }
        ListOrThousands => {
            "this could be read in two ways. Write a choice as 2, 3 or 5, and its numbers with no \
             commas in them."
        }
        NumberOrCard => {
            "this could be about the number, or about the card at that number. Write n = 3 for \
             the number, or card n is 3 for the card."
        }
        PositionOrValue => {
            "this could be where the card lies, or its value. For where, write position of theirs \
             = 5, or just expect 5. For the value, write value of theirs = 5, or theirs is a 5."
        }
        FromBottom => {
            "this could belong to just the last number, or to all that is before it. Put that \
             number in a name first, as in let n = value of 2 from bottom; count every \
             position from the top, as in top or all - 1; or give each its end, as in \
             swap 2 from top and 3 from bottom."
        }
        Mod => {
            "mod could take all of this, or only part. Put brackets round that, as in (n + 1) mod 3."
        }
        NoteOrStatement => {
            "a note runs to the end of the line, so this statement would be lost in it. Move the \
             note to the end. If this is part of the note, write a comma for the semicolon."
        }
        ChosenPileOrEither => {
            "this could be the pile that they choose, or whichever has the card. For their choice \
             write in a or b: expect top. For whichever, claim it of the one inside if not top of \
             a is theirs."
        }
        OnTopOrInside => {
            "this could be on top, or inside. Write onto packet for the top, and then bury 1 under \
             3 to go deeper; or mix them, with riffle a into packet."
        }
        OneOrSeveral => {
            "this could be one thing or several. Write each card out, as in ace ace or 7H, and \
             give each pile a name of one word."
        }
        CardOrMark => {
            "this looks like a card, but would be only a mark. Write each card with its value \
             first, as in AS or 10H. If you do mean a mark, put it in quotes."
        }
        JoinInList => {
            "this word would be one more card of the list. Leave it out, as in red black; write a \
             card as AS, and a place as stack any any AS or stack AS on bottom. If you do mean \
             the word, put it in quotes."
        }
        RunInList => {
            "this would be one word of the list, not a run of them. Write each out, with spaces \
             between, as in red black or ace two three; only numbers have ranges, as in 1..13. If \
             you do mean it as it is, put it in quotes."
        }
        WordsOfFor => {
            "for goes through these very words, and not through what they name or spell. For each \
             card write repeat all, and for each letter repeat \"magic\". To use amounts, write \
             the moves once for each."
        }
        WordOfShow => {
            "show takes the top card, and this word would be what the card is. Write that, as in \
             show ace, or write expect top if it is their card. If you do mean the word, put it \
             in quotes."
        }
        WordOrPile => {
            "this word would be one more pile. After onto, write only the piles, each with a name \
             of one word, as in deal 4 onto left right. Give the next move its own line."
        }
    };
    message.to_owned()
}
