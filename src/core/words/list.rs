//! The entries of a list into words in order of familiarity.

use std::collections::{HashMap, HashSet};

use super::Rules;
use crate::core::letters::{Language, Word};

/// From SCOWL, most familiar first. make-english.sh, beside it, says how it is made.
const ENGLISH: &str = include_str!("../../data/english.txt");

/// A word as it is written in a list.
pub struct Entry {
    pub text: String,
    /// Higher for a more familiar word, if the list has scores.
    pub score: f64,
}

/// What a list has to say of how familiar its words are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Scores,
    /// Which come early, unless that is only the alphabet's doing.
    Position,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    ByScore,
    ByPosition,
    /// As in the built-in list, and then the words that it lacks.
    ByEnglish,
    None,
}

/// Ordinary words, then names, then abbreviations: all that can be told of words with no ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Capitals {
    None,
    Initial,
    More,
}

impl Capitals {
    fn of(text: &str) -> Self {
        match text.chars().rev().position(char::is_uppercase) {
            None => Self::None,
            Some(after) if after + 1 == text.chars().count() => Self::Initial,
            Some(_) => Self::More,
        }
    }
}

pub struct Listed {
    pub word: Word,
    pub capitals: Capitals,
    score: f64,
}

/// Words of one length without repeats, most familiar first.
pub struct List {
    pub words: Vec<Listed>,
    pub ranking: Ranking,
    pub language: Language,
    /// How many letters its language has, if that is known.
    pub alphabet: Option<usize>,
}

impl List {
    pub fn english(rules: Rules) -> Self {
        let words = english(rules).flat_map(Word::new);
        let words = words.map(|word| Listed { word, capitals: Capitals::None, score: 0.0 });
        Self {
            words: words.collect(),
            ranking: Ranking::ByPosition,
            language: Language::Other,
            alphabet: Some(26),
        }
    }

    pub fn new(entries: &[Entry], evidence: Evidence, language: Language, rules: Rules) -> Self {
        let mut words = distinct(entries, language, rules);
        let ranking = match evidence {
            Evidence::Scores => {
                words.sort_by(|one, other| other.score.total_cmp(&one.score));
                Ranking::ByScore
            }
            Evidence::Position if !is_alphabetical(&words) => Ranking::ByPosition,
            Evidence::Position | Evidence::None => grade(&mut words, rules),
        };
        if !words.iter().all(|listed| listed.word.as_str().is_ascii()) {
            let mut spellings = HashSet::new();
            words.retain(|listed| spellings.insert(listed.word.spelling(rules.accents)));
        }
        Self { words, ranking, language, alphabet: None }
    }
}

fn english(rules: Rules) -> impl Iterator<Item = &'static str> {
    ENGLISH.lines().filter(move |line| line.len() == rules.size.columns())
}

/// A repeated word stays where it first comes, with the best that any of its entries says of it.
fn distinct(entries: &[Entry], language: Language, rules: Rules) -> Vec<Listed> {
    let mut places = HashMap::with_capacity(entries.len());
    let mut words: Vec<Listed> = Vec::with_capacity(entries.len());
    for &Entry { ref text, score } in entries {
        let word = Word::among(language, text).ok();
        let Some(word) = word.filter(|word| word.len() == rules.size.columns()) else { continue };
        let capitals = Capitals::of(text);
        let place = *places.entry(word.clone()).or_insert(words.len());
        match words.get_mut(place) {
            Some(first) => {
                (first.capitals, first.score) =
                    (first.capitals.min(capitals), first.score.max(score));
            }
            None => words.push(Listed { word, capitals, score }),
        }
    }
    words
}

/// Mostly rising is enough, since every language sorts its accents and capitals in its own way.
fn is_alphabetical(words: &[Listed]) -> bool {
    let falls = words.windows(2).filter(|two| two[0].word > two[1].word).count();
    4 * falls < words.len().max(1)
}

fn grade(words: &mut [Listed], rules: Rules) -> Ranking {
    let mut grades: HashMap<_, _> = english(rules).flat_map(Word::new).zip(0..).collect();
    // In another language, English grades would only bring the loanwords to the front.
    let shared = words.iter().filter(|listed| grades.contains_key(&listed.word)).count();
    if shared == 0 || 3 * shared < grades.len().min(words.len()) {
        grades.clear();
    }
    words.sort_by_cached_key(|Listed { word, capitals, .. }| {
        (grades.get(word).copied().unwrap_or(u32::MAX), *capitals, scatter(word))
    });
    if grades.is_empty() { Ranking::None } else { Ranking::ByEnglish }
}

/// A fixed jumble (FNV-1a), so that unknown words do not all come from the start of the alphabet.
fn scatter(word: &Word) -> u32 {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    word.as_str().bytes().fold(0x811c_9dc5, step)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::letters::Accents;
    use crate::core::pairs::Size;

    /// Later entries score higher.
    fn listed(texts: &str, evidence: Evidence, accents: Accents) -> (String, Ranking) {
        let entry = |(text, score): (&str, u8)| Entry { text: text.into(), score: score.into() };
        let entries: Vec<_> = texts.split(' ').zip(0..).map(entry).collect();
        let rules = Rules { size: Size::from_rows(3).unwrap(), accents };
        let list = List::new(&entries, evidence, Language::Other, rules);
        let words: Vec<_> = list.words.iter().map(|listed| listed.word.as_str()).collect();
        (words.join(" "), list.ranking)
    }

    #[test]
    fn an_alphabetical_list_is_ranked_by_the_built_in_one() {
        let by_position = |texts| listed(texts, Evidence::Position, Accents::Kept);
        assert_eq!(
            by_position("loom qaaz qbbz qccz qddz well"),
            ("WELL LOOM QAAZ QBBZ QDDZ QCCZ".into(), Ranking::ByEnglish)
        );
        let by_frequency = "QCCZ QDDZ QEEZ QAAZ QBBZ QFFZ LOOM WELL";
        assert_eq!(by_position(by_frequency), (by_frequency.into(), Ranking::ByPosition));
        let (foreign, ranking) = by_position("loom qaaz qbbz qccz qddz qeez well");
        assert!(!foreign.starts_with("WELL LOOM") && ranking == Ranking::None, "{foreign}");
        assert_eq!(by_position("trees"), (String::new(), Ranking::None));
    }

    #[test]
    fn ordinary_words_come_before_names_and_abbreviations() {
        let (words, _) = listed("QAAZ Qbbz QCCZ qccz qDdz", Evidence::None, Accents::Kept);
        assert_eq!(words, "QCCZ QBBZ QAAZ QDDZ");
    }

    #[test]
    fn a_repeat_has_its_highest_score_and_folding_makes_repeats() {
        let by_score = |accents| listed("tête trees tete te\u{302}te", Evidence::Scores, accents).0;
        assert_eq!([Accents::Kept, Accents::Folded].map(by_score), ["TÊTE TETE", "TÊTE"]);
    }
}
