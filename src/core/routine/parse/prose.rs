//! English that would be taken for a word of a list, or for the name of a pile.
//!
//! Any word can be a mark or a pile, so the grammar alone would read `pattern red black etc` as
//! three marks, and `deal 4 onto my hand` as two piles. These rules refuse such words by the
//! company that they keep. Quotes make anything a word of a list, and a pile that is used is one.

use std::collections::BTreeSet;

use super::lines::is_quote;
use super::lists::Listed;
use super::numbers::{in_digits, in_words, is_ordinal};
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Ambiguity, ParseError};
use crate::core::routine::syntax::{
    CardSet, Declaration, PileId, PileRef, PileSet, Statement, folded,
};

const THROUGH: &str = "to through thru until till";
/// Among nothing but cards and numbers, these say how the list runs.
const GLUE: &str = "and or then from up down step by do";
const JOINS: &str = "and or then to of & etc alternating alternately repeating repeated";
/// Among cards, these say where or how the cards lie.
const PLACING: &str = "the is are at on in from under with followed plus face top bottom middle \
    alternate repeat twice times each every other";
const NO_NAMES: &str = "my your their his her our its this that these those it them each every \
    both another alternating reversing once twice times again through thru until \
    with without for now facedown faceup";
/// After one pile of a list, these say more of it, or start the next move.
const AFTERTHOUGHTS: &str =
    "reversed cut deal put riffle turn bury shuffle faro milk look expect show repeat";
/// Beside a number, a letter or a side, these are part of one name, or say how many piles.
const NOUNS: &str = "hand player spectator heap stack row column group packet side";
const PACKETS: &str = "pack cards hand hands rest remainder stack talon";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

fn is_card(word: &str) -> bool {
    CardSet::named(word).is_some()
}

/// Whether it can only be about cards, as `a` and `7` need not be.
fn is_plainly_card(word: &str) -> bool {
    is_card(word) && !word.bytes().all(|it| word.len() == 1 || it.is_ascii_digit())
}

fn is_number(word: &str) -> bool {
    in_words(word).or(in_digits(word)).is_some()
}

/// Whether it could say how many of the next word there are.
fn is_count(word: &str) -> bool {
    in_digits(word).or(in_words(word)) > Some(1)
        && CardSet::named(word).is_none_or(|cards| cards.count() == 4)
}

/// Whether it is one of a series, and so could end a range.
fn is_serial(word: &str) -> bool {
    is_card(word) || is_number(word) || word.chars().count() == 1
}

fn parts(word: &str, is_sign: impl Fn(char) -> bool) -> Vec<&str> {
    word.split(is_sign).filter(|part| !part.is_empty()).collect()
}

/// Whether one word is written as a range, or as a programmer's list.
fn is_run(word: &str) -> bool {
    if word.chars().all(char::is_alphanumeric) {
        return word == "etc";
    }
    let ends = parts(word, |c| "-–.…".contains(c));
    let inside = parts(word, |c| "()[]{}".contains(c));
    word == "…"
        || word.contains("..")
        || ends.len() > 1 && in_words(word).is_none() && ends.into_iter().all(is_serial)
        || inside != [word] && inside.last().is_none_or(|last| is_serial(last))
}

/// Whether one word is written as several marks, as are `red/black`, `red*3` and `RBRB`.
fn is_several_marks(word: &str, is_alone: bool) -> bool {
    let marks = parts(word, |c| "-–/+&|_>→".contains(c));
    let counted = parts(word, |c| c.is_ascii_digit() || "*×".contains(c));
    let is_counted = |part: &&str| is_plainly_card(part.trim_matches('x'));
    marks.len() > 1 && (is_alone && !word.contains('_') || marks.into_iter().all(is_serial))
        || word.contains(['*', '×', 'x']) && counted != [word] && counted.iter().any(is_counted)
        || is_alone && word.len() > 1 && word.chars().all(|c| "rb".contains(c))
        || is_alone && (word == "chsd" || word.len() > 2 && "abcdefghijklm".starts_with(word))
}

/// Whether it is such as `SA` or `H10`, which bridge players write for AS and 10H.
fn is_suit_first(word: &str) -> bool {
    let turned = word.split_at_checked(1).map(|(suit, value)| format!("{value}{suit}"));
    !is_card(word)
        && word.len() <= 3
        && !word.ends_with('1')
        && turned.is_some_and(|it| is_plainly_card(&it))
}

impl Parser<'_> {
    /// Each word as it was typed, in lower case.
    fn typed(&self, words: &[Listed]) -> Vec<String> {
        words.iter().map(|(word, _)| folded(&self.routine.vocabulary.typed(*word))).collect()
    }

    /// `doubt` sees each word that has no quotes, between its neighbours.
    fn refuse(
        &self,
        words: &[Listed],
        doubt: impl Fn(&str, &str, &str) -> Option<Ambiguity>,
    ) -> Parsed<()> {
        let typed = [vec![String::new()], self.typed(words), vec![String::new()]].concat();
        let unquoted =
            typed.windows(3).zip(words).filter(|(three, _)| !three[1].starts_with(is_quote));
        let mut doubts =
            unquoted.filter_map(|(it, word)| Some((word, doubt(&it[0], &it[1], &it[2])?)));
        doubts.next().map_or(Ok(()), |(word, kind)| Err(self.cursor.blame(word.1.clone(), kind)))
    }

    /// Any list. That of a `for` may be a phrase, in which these words are at home.
    pub fn check_list(&self, words: &[Listed]) -> Parsed<()> {
        let typed = self.typed(words);
        let is_glue = |word: &str| is_among(word, GLUE) || is_among(word, THROUGH);
        let is_end = |word: &str| is_serial(word) || is_among(word, "all cards bottom");
        let is_series = typed.iter().any(|word| is_glue(word))
            && typed.iter().all(|word| is_glue(word) || is_end(word))
            && typed.iter().filter(|word| is_plainly_card(word) || is_number(word)).count() > 1;
        self.refuse(words, |before, word, after| {
            let is_link = is_among(word, THROUGH) || word.chars().all(|c| "-–".contains(c));
            if is_run(word) || is_link && (is_series || is_serial(before) && is_end(after)) {
                Some(Ambiguity::RunInList)
            } else {
                let joins = word == "and" && is_card(before) && is_card(after);
                let leads = is_among(word, "from up down");
                (joins || is_series && is_glue(word) && !leads).then_some(Ambiguity::JoinInList)
            }
        })
    }

    pub fn check_marks(&self, words: &[Listed]) -> Parsed<()> {
        let typed = self.typed(words);
        let has_cards = typed.iter().any(|word| is_plainly_card(word));
        let is_all_cards = typed.iter().all(|it| is_card(it) || is_suit_first(it) || it == "any");
        self.refuse(words, |_, word, after| {
            let is_sign = word.chars().all(|c| "=<>-–/+*×|→".contains(c));
            let times = word.strip_prefix('x').or(word.strip_suffix('x'));
            let is_times =
                times.is_some_and(|it| is_number(if it.is_empty() { after } else { it }));
            let places = is_among(word, PLACING) || is_sign || is_ordinal(word) || is_times;
            let is_plural = after.len() > 3 && after.ends_with('s') || is_among(after, "red black");
            if is_plural && is_card(after) && is_count(word) {
                Some(Ambiguity::OneOrSeveral)
            } else if is_all_cards && is_suit_first(word)
                || word.contains(['♣', '♦', '♥', '♠'])
                    && !is_card(word)
                    && !is_several_marks(word, false)
            {
                Some(Ambiguity::CardOrMark)
            } else if is_among(word, JOINS) || has_cards && places {
                Some(Ambiguity::JoinInList)
            } else {
                is_several_marks(word, words.len() == 1).then_some(Ambiguity::RunInList)
            }
        })
    }

    /// `stack aces` would be one ace, and `stack 10 H` two cards.
    pub fn check_stack(&self, words: &[Listed]) -> Parsed<()> {
        self.refuse(words, |_, word, after| {
            let is_suit = is_among(after, "♣ ♦ ♥ ♠") || is_among(after, "c d h s") && word != "a";
            let is_value = CardSet::named(word).is_some_and(|cards| cards.count() == 4);
            (is_value && (word.ends_with('s') || is_suit)).then_some(Ambiguity::OneOrSeveral)
        })
    }

    /// A `for` goes through its words, and not through what they name or spell.
    pub fn check_for(&self, name: &str, words: &[Listed]) -> Parsed<()> {
        let typed = Vec::from_iter(self.typed(words).into_iter().filter(|word| word != "the"));
        let is_amount = |word: &String| matches!(self.scope.find(word), Some(Meaning::Amount(_)));
        let is_pile = |word: &str| {
            is_among(word, "packet deck pack")
                || matches!(self.scope.find(word), Some(Meaning::Pile(_)))
        };
        let is_doubtful = match (folded(name).as_str(), &typed[..]) {
            (_, []) => false,
            ("card", [word]) if is_pile(word) => true,
            ("letter", [word]) if word.chars().count() > 1 => true,
            _ => typed.iter().all(is_amount),
        };
        let written = words[0].1.start..words[words.len() - 1].1.end;
        if is_doubtful { Err(self.cursor.blame(written, Ambiguity::WordsOfFor)) } else { Ok(()) }
    }

    /// The word after `show` is what the card is, and not which card.
    pub fn check_shown(&self, word: Listed) -> Parsed<()> {
        let is_mark = self.routine.vocabulary.is_mark(word.0);
        self.refuse(&[word], |_, word, _| {
            let says_which = is_among(word, "top bottom it card")
                || is_ordinal(word) && in_digits(word).is_some()
                || word == "theirs" && self.has_look;
            (says_which && !is_mark).then_some(Ambiguity::WordOfShow)
        })
    }

    /// Refuses a pile that only ever gets cards, if its name is more likely English or a slip.
    pub fn check_piles(&self) -> Parsed<()> {
        let statements = &self.routine.statements;
        let targets = statements.iter().flat_map(Statement::targets).filter_map(PileRef::constant);
        let used = self.read & targets.chain([PileId::PACKET]).map(PileSet::of).collect();
        statements.iter().try_for_each(|statement| self.check_targets(statement, used))
    }

    /// The `used` piles both get cards and give them.
    fn check_targets(&self, statement: &Statement, used: PileSet) -> Parsed<()> {
        let names = &self.routine.vocabulary.piles;
        let targets = statement.targets();
        let name = |pile: PileId| folded(&names[usize::from(pile.0)].text);
        let listed =
            Vec::from_iter(targets.iter().map(|it| it.constant().map_or(String::new(), name)));
        let is_from_table = statement.hand.constant() != Some(PileId::PACKET);
        for (index, (target, name)) in targets.iter().zip(&listed).enumerate() {
            let Some(pile) = target.constant() else { continue };
            let is_slip = |(other, id): (&Declaration, u8)| {
                used.has(PileId(id)) && is_slip(name, &folded(&other.text))
            };
            let doubt = if self.read.has(pile) {
                None
            } else if is_english(&listed, index) {
                Some(Ambiguity::WordOrPile)
            } else if is_from_table && is_among(name, PACKETS) {
                Some(Ambiguity::NewPileOr("packet".to_owned()))
            } else {
                let near = names.iter().zip(0..).find(|&it| is_slip(it));
                near.map(|(other, _)| Ambiguity::NewPileOr(other.text.clone()))
            };
            if let Some(kind) = doubt {
                return Err(ParseError::within(statement, target.written.clone(), kind.into()));
            }
        }
        Ok(())
    }
}

/// Of one of the piles that a move names.
fn is_english(names: &[String], index: usize) -> bool {
    let name = &names[index];
    let after = names.get(index + 1).map_or("", String::as_str);
    let before = index.checked_sub(1).map(|index| names[index].as_str());
    let is_adverb = name.len() > "Sally".len() && name.ends_with("ly");
    is_among(name, NO_NAMES)
        || is_among(name, "a an") && after.chars().count() > 2
        || is_among(name, NOUNS) && (is_number(after) || after.chars().count() == 1)
        || before.is_some_and(|before| {
            is_adverb
                || is_among(name, AFTERTHOUGHTS)
                || name == "discard" && !after.is_empty()
                || is_among(name, "hand side") && is_among(before, "left right other spectator")
                || is_number(before) && is_among(name.trim_end_matches('s'), NOUNS)
        })
}

/// A letter is lost, added or out of place. With another letter, as `pocket`, it is another word.
fn is_slip(name: &str, other: &str) -> bool {
    let letters = |word: &str| BTreeSet::from_iter(word.chars());
    [name, other].iter().all(|word| (4..24).contains(&word.chars().count()))
        && name.chars().all(char::is_alphabetic)
        && (name.chars().count() != other.chars().count() || letters(name) == letters(other))
        && strsim::osa_distance(name, other) == 1
}
