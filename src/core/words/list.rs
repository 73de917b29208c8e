//! The entries of a list into words in order of familiarity.

use std::collections::{HashMap, HashSet};

use super::{Rules, english};
use crate::core::letters::{Language, Word};

/// What a list has to say of how familiar its words are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankingSource {
    Scores,
    /// Scores that add up, as those of "The" and "the" do.
    Occurrences,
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

pub struct ListedWord {
    pub word: Word,
    pub capitals: Capitals,
    /// Higher for a more familiar word, if the list has scores.
    pub score: f64,
}

impl ListedWord {
    pub fn new(text: &str, language: Language) -> Option<Self> {
        let word = Word::among(language, text).ok()?;
        Some(Self { word, capitals: Capitals::of(text), score: 0.0 })
    }
}

/// Words without repeats, most familiar first.
pub struct WordList {
    pub words: Vec<ListedWord>,
    pub ranking: Ranking,
    pub language: Language,
    /// How many letters its language has, if that is known.
    pub alphabet: Option<usize>,
}

impl WordList {
    pub fn english(rules: Rules) -> Self {
        let texts = english::of_length(rules.size.columns());
        let words = texts.flat_map(|text| ListedWord::new(text, Language::English));
        Self {
            words: words.collect(),
            ranking: Ranking::ByPosition,
            language: Language::English,
            alphabet: Some(26),
        }
    }

    pub fn new(
        mut words: Vec<ListedWord>,
        source: RankingSource,
        language: Language,
        rules: Rules,
    ) -> Self {
        merge_repeats(&mut words, source);
        let ranking = match source {
            RankingSource::Scores | RankingSource::Occurrences => {
                words.sort_by(|one, other| other.score.total_cmp(&one.score));
                Ranking::ByScore
            }
            RankingSource::Position if !is_alphabetical(&words) => Ranking::ByPosition,
            RankingSource::Position | RankingSource::None => grade(&mut words, language, rules),
        };
        if !words.iter().all(|entry| entry.word.as_str().is_ascii()) {
            let mut spellings = HashSet::new();
            words.retain(|entry| spellings.insert(entry.word.spelling(rules.accents).into_owned()));
        }
        Self { words, ranking, language, alphabet: None }
    }
}

/// A repeated word stays where it first comes, with the best that any of its entries says of it.
fn merge_repeats(words: &mut Vec<ListedWord>, source: RankingSource) {
    let mut places = HashMap::with_capacity(words.len());
    let firsts = words.iter().zip(0..).map(|(entry, at)| *places.entry(&entry.word).or_insert(at));
    let firsts: Vec<usize> = firsts.collect();
    for (at, &first) in firsts.iter().enumerate().filter(|&(at, &first)| at != first) {
        words[first].capitals = words[first].capitals.min(words[at].capitals);
        let one = words[first].score;
        let other = words[at].score;
        words[first].score =
            if source == RankingSource::Occurrences { one + other } else { one.max(other) };
    }
    let mut is_first = firsts.into_iter().enumerate().map(|(at, first)| at == first);
    words.retain(|_| is_first.next() == Some(true));
}

/// Mostly rising is enough, since every language sorts its accents and capitals in its own way.
fn is_alphabetical(words: &[ListedWord]) -> bool {
    let falls = words.windows(2).filter(|two| two[0].word > two[1].word).count();
    4 * falls < words.len().max(1)
}

fn grade(words: &mut [ListedWord], language: Language, rules: Rules) -> Ranking {
    // In another language, English grades would only bring the loanwords to the front.
    let known = english::of_length(rules.size.columns()).filter(|_| language == Language::English);
    let grades: HashMap<_, u32> = known.map(str::to_ascii_uppercase).zip(0..).collect();
    words.sort_by_cached_key(|ListedWord { word, capitals, .. }| {
        (grades.get(word.as_str()).copied().unwrap_or(u32::MAX), *capitals, scatter(word))
    });
    let is_graded = words.first().is_some_and(|entry| grades.contains_key(entry.word.as_str()));
    if is_graded { Ranking::ByEnglish } else { Ranking::None }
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
    fn listed(texts: &str, source: RankingSource, accents: Accents) -> (String, Ranking) {
        let entry = |(text, score): (&str, u8)| ListedWord {
            score: score.into(),
            ..ListedWord::new(text, Language::Other).unwrap()
        };
        let entries = texts.split_whitespace().zip(0..).map(entry).collect();
        let rules = Rules { size: Size::from_rows(3).unwrap(), accents };
        let list = WordList::new(entries, source, Language::English, rules);
        let words: Vec<_> = list.words.iter().map(|entry| entry.word.as_str()).collect();
        (words.join(" "), list.ranking)
    }

    #[test]
    fn an_alphabetical_list_is_ranked_by_the_built_in_one() {
        let by_position = |texts| listed(texts, RankingSource::Position, Accents::Kept);
        assert_eq!(
            by_position("loom qaaz qbbz qccz qddz well"),
            ("WELL LOOM QAAZ QBBZ QDDZ QCCZ".into(), Ranking::ByEnglish)
        );
        let by_frequency = "QCCZ QDDZ QEEZ QAAZ QBBZ QFFZ LOOM WELL";
        assert_eq!(by_position(by_frequency), (by_frequency.into(), Ranking::ByPosition));
        assert_eq!(by_position(""), (String::new(), Ranking::None));
    }

    #[test]
    fn ordinary_words_come_before_names_and_abbreviations() {
        let (words, _) = listed("QAAZ Qbbz QCCZ qccz qDdz", RankingSource::None, Accents::Kept);
        assert_eq!(words, "QCCZ QBBZ QAAZ QDDZ");
    }

    #[test]
    fn a_repeat_has_its_highest_score_and_folding_makes_repeats() {
        let by_score = |accents| listed("tête tete te\u{302}te", RankingSource::Scores, accents).0;
        assert_eq!([Accents::Kept, Accents::Folded].map(by_score), ["TÊTE TETE", "TÊTE"]);
    }
}
