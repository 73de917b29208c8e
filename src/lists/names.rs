//! What the name of a column means.

use std::iter::repeat;

/// In the languages of the commonest lists.
const WORDS: &str = "word words wordform lemma lemmas headword term token spelling ortho wort \
    wortform woord mot lemme palabra parola palavra ord sana słowo slovo слово словоформа лемма \
    kelime λέξη";
/// A name that ends in `*` is known without it, and any that begins so resembles it.
const RANKS: &str = "rank* rang rango rangplatz position platz place order level band \
    häufigkeitsklasse posición posizione pozycja pořadí sıra ранг место рейтинг";
const COUNTS: &str = "count* freq* frequency fréq* fréquence frec* frecuencia frek* occurrence* \
    occurrences hits score weight nombre zipf ipm anzahl häufigkeit aantal liczba częstość četnost \
    частот* частота количество sıklık";
/// These say nothing of how familiar a word is.
const OTHERS: &str = "id length len letter* char chars character* syllable* year länge longueur \
    длина type class";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Count,
    Rank,
    Word,
    Other,
}

/// The better first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameMatch {
    Exact,
    /// A part of it is a known name, as in "FreqRank" or "Word form".
    Alike,
}

pub fn meaning(name: &str) -> Option<(Meaning, NameMatch)> {
    let parts = parts(name);
    let whole = parts.concat();
    // In this order, "frequency rank" is a rank, and "letter count" is no count.
    let meanings = [
        (RANKS, Meaning::Rank),
        (OTHERS, Meaning::Other),
        (COUNTS, Meaning::Count),
        (WORDS, Meaning::Word),
    ];
    let known = || meanings.iter().flat_map(|&(names, it)| names.split(' ').zip(repeat(it)));
    let is_part = |known: &str| match known.strip_suffix('*') {
        Some("rank") => whole.contains("rank"),
        Some(start) => parts.iter().any(|part| part.starts_with(start)),
        None => parts.iter().any(|part| part == known),
    };
    let exact = known().find(|(known, _)| known.trim_end_matches('*') == whole);
    let alike = || known().find(|(known, _)| is_part(known));
    exact
        .map(|(_, it)| (it, NameMatch::Exact))
        .or_else(|| alike().map(|(_, it)| (it, NameMatch::Alike)))
}

/// In small letters. A capital after a small letter starts a part too.
fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase).collect()
}
