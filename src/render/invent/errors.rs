//! Why a phrase is refused or gets no trick, and notes on how it is spelled.

use crate::core::invent::phrase::{
    MOST_CHARACTERS, MOST_LETTERS, MOST_WORDS, Phrase, PhraseError, Word,
};
use crate::core::invent::{FitError, Request};
use crate::render::change::{set, without};
use crate::render::notes;
use crate::render::phrase::{count, quoted};
use crate::render::refusal::{Note, Refusal};

impl From<PhraseError> for Refusal {
    fn from(error: PhraseError) -> Self {
        Self::bad_input(match error {
            PhraseError::Empty => format!(
                "the phrase is empty. Give 1 to {MOST_WORDS} words, as in: trick invent Happy birthday"
            ),
            PhraseError::NoLetters(text) => {
                format!("{} has no letters to spell. Write it in words.", quoted(&text))
            }
            PhraseError::Unspellable(word) => format!(
                "{} cannot be spelled as it stands. Write it in letters, as you will say it, or leave it out.",
                quoted(&word)
            ),
            PhraseError::TooManyWords(words) => {
                format!("the phrase has {words} words, and the most is {MOST_WORDS}.")
            }
            PhraseError::LongWord(word, letters) => format!(
                "{} has {letters} letters, and the most in one word is {MOST_LETTERS}. Part it with a space.",
                quoted(&word)
            ),
            PhraseError::TooLong(characters) => format!(
                "the phrase has {}, and the most is {MOST_CHARACTERS}.",
                count(characters, "character")
            ),
        })
    }
}

/// It speaks only of our kinds, since some other trick may well exist.
pub fn nothing_fits(request: &Request, FitError { nearest }: FitError) -> Refusal {
    let (subject, other_kinds) = match request.kinds[..] {
        [only] => (format!("no {} trick", only.name), Some(without(&["kind"]))),
        _ => ("none of the built-in kinds of trick".to_owned(), None),
    };
    let packet = request.cards.map(|cards| format!(" with {}", count(cards, "card")));
    let advice = nearest.map(|cards| format!(" The nearest packet that does is {cards} cards."));
    let phrase = quoted(&request.phrase.text);
    let packet = packet.unwrap_or_default();
    Refusal::no_answer(format!("{subject} fits {phrase}{packet}.{}", advice.unwrap_or_default()))
        .offer_all(nearest.map(|cards| set("cards", cards)))
        .offer_all(other_kinds)
}

/// Wherever the cards that are dealt may not be those that the user expects.
pub fn spelling_notes(phrase: &Phrase) -> Vec<Note> {
    let of_word = |word: &Word| notes::spelled(&quoted(&word.text), &word.spelling);
    phrase.words.iter().filter_map(of_word).collect()
}
