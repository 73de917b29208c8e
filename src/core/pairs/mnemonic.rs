//! Layouts spelled by words: one word a row, and equal letters mark cards chosen together.

use std::collections::HashMap;

use super::{Cell, Group, Layout, MAX_ROWS, Pattern, Size};
use crate::core::letters::{Accents, Language, Letter, Word, is_apostrophe};
use crate::core::position::Row;

/// For 4, 5 and 6 rows. The first is traditional; the others are from Eckler in Word Ways.
const CLASSICS: [&str; 3] = [
    "MUTUS DEDIT NOMEN COCIS",
    "LIVELY RHYTHM MUFFIN SUPPER SAVANT",
    "MEACOCK RODDING GUFFAWS TWIZZLE RHYTHMS KNUBBLY",
];

#[derive(Clone, Debug)]
pub struct Mnemonic {
    /// One for each row.
    pub words: Vec<Word>,
    /// The words as they were given, if their spaces are not the row ends.
    pub phrase: Option<Vec<Word>>,
    /// Whether the words work only with their accents ignored.
    pub folded: bool,
    /// For each group in laying order, its letter, or the two odd letters that are paired.
    pub marks: Vec<Vec<Letter>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum WordsError {
    NotALetter {
        word: String,
        character: char,
    },
    WordCount {
        count: usize,
    },
    Length {
        word: Word,
        wanted: usize,
        words: usize,
    },
    /// Letters that do not occur `wanted` times, each with the rows where it does.
    Occurrences {
        wanted: usize,
        letters: Vec<(Letter, Vec<Row>)>,
    },
    SameRows {
        marks: [Vec<Letter>; 2],
        rows: Vec<Row>,
    },
    /// The letters of a phrase fill these rows, which have that fault.
    Phrase {
        rows: Vec<Word>,
        fault: Box<WordsError>,
    },
}

/// The classic words for this size, or else the staircase.
pub fn usual_layout(size: Size) -> Layout {
    let classic = CLASSICS.into_iter().find(|words| words.split(' ').count() == size.rows());
    classic.and_then(|words| layout_for(words).ok()).unwrap_or_else(|| Layout::staircase(size))
}

pub fn layout_for(text: &str) -> Result<Layout, WordsError> {
    let read_as = |language| words_or_phrase(&split(text, language)?);
    match Language::of(text) {
        // A Turkish name may stand among words that pair i with I.
        Language::Turkish => {
            read_as(Language::Turkish).or_else(|error| read_as(Language::Other).or(Err(error)))
        }
        Language::Other => read_as(Language::Other),
    }
}

fn words_or_phrase(words: &[Word]) -> Result<Layout, WordsError> {
    let mut error = match spelled_by(words, None) {
        Err(error @ (WordsError::WordCount { .. } | WordsError::Length { .. })) => error,
        other => return other,
    };
    let letters: Vec<_> = words.iter().flat_map(Word::letters).collect();
    // Pairs fill r rows of r + 1. Triples have no one shape, so the squarest that works is taken.
    let fills = |rows: &usize| rows * rows <= letters.len() && letters.len() % rows == 0;
    for count in (2..=MAX_ROWS as usize).rev().filter(fills) {
        let rows = letters.chunks(letters.len() / count);
        let rows: Vec<Word> = rows.map(|row| row.iter().cloned().collect()).collect();
        match spelled_by(&rows, Some(words)) {
            Ok(layout) => return Ok(layout),
            // With a word for each row, a letter too many or too few is the likelier slip.
            Err(fault) if letters.len() == count * (count + 1) && words.len() != count => {
                error = WordsError::Phrase { rows, fault: Box::new(fault) };
            }
            Err(_) => {}
        }
    }
    Err(error)
}

fn spelled_by(words: &[Word], phrase: Option<&[Word]>) -> Result<Layout, WordsError> {
    let size =
        Size::from_rows(words.len() as u64).ok_or(WordsError::WordCount { count: words.len() })?;
    let [as_written, folded] =
        [Accents::Kept, Accents::Folded].map(|accents| Reading::new(words, phrase, accents));
    let group_size = if as_written.is_triples(size) || folded.is_triples(size) { 3 } else { 2 };
    let wanted = if group_size == 2 { size.columns() } else { commonest_length(words) };
    if let Some(word) = words.iter().find(|word| word.len() != wanted) {
        return Err(WordsError::Length { word: word.clone(), wanted, words: words.len() });
    }
    // A reading that needs no odd letters paired is preferred, then the one with fewer faults.
    let readings = [as_written, folded].map(|reading| (reading.faults(group_size).len(), reading));
    let [first, second] = readings;
    let (better, worse) =
        if second.0 < first.0 { (second.1, first.1) } else { (first.1, second.1) };
    better.layout(group_size).or_else(|error| worse.layout(group_size).or(Err(error)))
}

fn split(text: &str, language: Language) -> Result<Vec<Word>, WordsError> {
    let separates = |c: char| c.is_whitespace() || ",，、،;/|.!?-‐‑‒–—−\"“”„«»".contains(c);
    let word = |text: &str| {
        Word::in_language(language, &text.replace(is_apostrophe, ""))
            .map_err(|character| WordsError::NotALetter { word: text.to_owned(), character })
    };
    let words: Result<Vec<_>, _> = text.split(separates).map(word).collect();
    Ok(words?.into_iter().filter(|word| word.len() > 0).collect())
}

fn commonest_length(words: &[Word]) -> usize {
    let lengths: Vec<_> = words.iter().map(Word::len).collect();
    let count = |length: &&usize| lengths.iter().filter(|other| other == length).count();
    lengths.iter().max_by_key(count).copied().unwrap_or(0)
}

/// The words' letters in order of first appearance, each with its cells.
struct Reading<'a> {
    words: &'a [Word],
    phrase: Option<&'a [Word]>,
    accents: Accents,
    letters: Vec<(Letter, Vec<Cell>)>,
}

impl<'a> Reading<'a> {
    fn new(words: &'a [Word], phrase: Option<&'a [Word]>, accents: Accents) -> Self {
        let mut letters = Vec::new();
        let mut seen = HashMap::new();
        for (row, word) in words.iter().enumerate() {
            for (column, letter) in word.spelling(accents).letters().enumerate() {
                let index = *seen.entry(letter.clone()).or_insert_with(|| {
                    letters.push((letter, Vec::new()));
                    letters.len() - 1
                });
                letters[index].1.push(Cell::at(row, column));
            }
        }
        Self { words, phrase, accents, letters }
    }

    /// Whether triples were meant: most letters come three times, and in no pair trick's shape.
    fn is_triples(&self, size: Size) -> bool {
        let faults = self.faults(3).len();
        let shaped_for_pairs = self.words.iter().all(|word| word.len() == size.columns());
        faults == 0 || !shaped_for_pairs && 2 * faults < self.letters.len()
    }

    fn faults(&self, group_size: usize) -> Vec<&(Letter, Vec<Cell>)> {
        self.letters.iter().filter(|(_, cells)| cells.len() != group_size).collect()
    }

    fn layout(&self, group_size: usize) -> Result<Layout, WordsError> {
        let faults = self.faults(group_size);
        let two_odd_letters = group_size == 2
            && faults.len() == 2
            && faults.iter().all(|(_, cells)| cells.len() == 1);
        if !faults.is_empty() && !two_odd_letters {
            let rows = |cells: &[Cell]| cells.iter().map(|cell| cell.row).collect();
            let letters =
                faults.iter().map(|(letter, cells)| (letter.clone(), rows(cells))).collect();
            return Err(WordsError::Occurrences { wanted: group_size, letters });
        }

        let mut marks: Vec<Vec<Letter>> = Vec::new();
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for (letter, cells) in &self.letters {
            let odd_partner =
                (cells.len() == 1).then(|| groups.iter().position(|group| group.len() == 1));
            if let Some(partner) = odd_partner.flatten() {
                marks[partner].push(letter.clone());
                groups[partner].extend(cells);
            } else {
                marks.push(vec![letter.clone()]);
                groups.push(cells.clone());
            }
        }
        let mnemonic = Mnemonic {
            words: self.words.to_vec(),
            phrase: self.phrase.map(<[_]>::to_vec),
            folded: self.accents == Accents::Folded,
            marks,
        };
        let layout = Layout::new(groups, Pattern::Words(mnemonic.clone()));
        match layout.answers().windows(2).find(|two| two[0].rows() == two[1].rows()) {
            Some(two) => {
                let marks = [two[0], two[1]].map(|group| mnemonic.mark(group).to_vec());
                Err(WordsError::SameRows { marks, rows: two[0].rows() })
            }
            None => Ok(layout),
        }
    }
}

impl Mnemonic {
    pub fn mark(&self, group: &Group) -> &[Letter] {
        &self.marks[group.number - 1]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::random::Seed;
    use crate::core::testing::{numbers_of, seeded};

    /// The faulty letters, or the kind of fault.
    fn fault(text: &str) -> String {
        match layout_for(text).unwrap_err() {
            WordsError::NotALetter { character, .. } => format!("character {character}"),
            WordsError::WordCount { count } => format!("{count} words"),
            WordsError::Length { word, wanted, .. } => format!("{word} not {wanted}"),
            WordsError::Occurrences { letters, .. } => {
                letters.iter().map(|(letter, rows)| format!("{letter}{}", rows.len())).collect()
            }
            WordsError::SameRows { marks: [one, other], .. } => format!("{}={}", one[0], other[0]),
            WordsError::Phrase { rows, .. } => format!("rows from {}", rows[0]),
        }
    }

    #[test]
    fn the_classics_are_used_where_there_are_any() {
        for rows in 2..9 {
            let layout = usual_layout(Size::from_rows(rows).unwrap());
            assert_eq!(
                (layout.rows as u64, layout.mnemonic().is_some()),
                (rows, (4..=6).contains(&rows))
            );
        }
    }

    #[test]
    fn accents_are_folded_and_odd_letters_paired_only_when_needed() {
        let reading = |text| {
            let layout = layout_for(text).unwrap();
            let mnemonic = layout.mnemonic().unwrap();
            let odd = mnemonic.marks.iter().filter(|mark| mark.len() == 2).count();
            (layout.group_size(), mnemonic.folded, odd)
        };
        assert_eq!(reading("éeé eaa"), (2, false, 0));
        assert_eq!(reading("mútus dédit nomen cocis"), (2, true, 0));
        assert_eq!(reading("mutus dédit nomen cocis"), (2, true, 0));
        assert_eq!(reading("BOSCO BIATI KENNT ALLES"), (2, false, 1));
        assert_eq!(reading("BÓSCO BIATI KENNT ALLES"), (2, true, 1));
        assert_eq!(reading("LANATA LEVETE LIVINI NOVOTO"), (3, false, 0));
        assert_eq!(reading("LÁNATA LÉVETE LÍVINI NOVOTO"), (3, true, 0));
        assert_eq!(reading("AAA BBB"), (3, false, 0));
    }

    fn rows_of(text: &str) -> (String, Option<usize>) {
        let mnemonic = layout_for(text).unwrap().mnemonic().unwrap().clone();
        let rows: Vec<_> = mnemonic.words.iter().map(Word::as_str).collect();
        (rows.join(" "), mnemonic.phrase.map(|phrase| phrase.len()))
    }

    #[test]
    fn a_phrase_is_cut_into_rows() {
        for (text, words) in [
            ("MUTUS DEDIT NOMEN COCIS", None),
            ("MUTUS DE DIT NOMEN COCIS", Some(5)),
            ("MUTUSDEDITNOMENCOCIS", Some(1)),
            ("MUTU SDEDIT NOMEN COCIS", Some(4)),
        ] {
            assert_eq!(rows_of(text), (CLASSICS[0].to_owned(), words));
        }
        assert_eq!(rows_of("LA NATA LEVETE LIVINI NO VOTO").0, "LANATA LEVETE LIVINI NOVOTO");
        assert_eq!(fault("MUTUS DE DIT NOMEN COCUS"), "rows from MUTUS");
        assert_eq!(fault("MUTUS DEDI NOMEN COCUSS"), "DEDI not 5");
        assert_eq!(fault("MUTUS DE DIT NOMEN COCI"), "MUTUS not 6");
    }

    #[test]
    fn turkish_is_told_from_all_the_words_together() {
        assert_eq!(rows_of("iki ıkı").0, "İKİ IKI");
        assert_eq!(rows_of("İki Ikı").0, "İKİ IKI");
        assert_eq!(rows_of("İkİ kii").0, "İKİ KII");
    }

    #[test]
    fn the_fault_is_named() {
        assert_eq!(fault("MUTUS NOMEN DEDIT COCUS"), "U3I1");
        assert_eq!(fault("MUTUS DEDIT NOMEN COCI"), "COCI not 5");
        assert_eq!(fault("MUTUS DEDIT NOMEN C0CIS"), "character 0");
        assert_eq!([fault("AAAB CCCD"), fault("AAACCC B")], ["AAAB not 3", "AAACCC not 1"]);
        assert_eq!(fault("MUTUS"), "1 words");
        assert_eq!(fault("ABC ABC"), "A=B");
        assert_eq!(fault("ABC ADE"), "B1C1D1E1");
        assert_eq!(fault("AAAB BBCC DDDE"), "A3B3D3E1");
        assert_eq!(fault("LANATA LEVETE LIVINI NOVOTA"), "A4O2");
        assert_eq!(fault("LANATA LEVETE LIVINI NOVOT"), "NOVOT not 6");
    }

    proptest! {
        #![proptest_config(seeded(20))]

        #[test]
        fn words_spelled_from_a_layout_give_it_back(rows in 2..8u64, seed: u64) {
            let layout = Layout::scrambled(Size::from_rows(rows).unwrap(), Seed(seed));
            let letter = |number: usize| ('а'..='я').nth(number).unwrap();
            let spell = |row: Vec<usize>| row.into_iter().map(letter).collect::<String>();
            let words: Vec<_> = numbers_of(&layout).into_iter().map(spell).collect();
            let read = layout_for(&words.join(", ")).unwrap();
            let cells = |layout: &Layout| layout.answers().iter().map(|pair| pair.cells.clone()).collect::<Vec<_>>();
            prop_assert_eq!(cells(&read), cells(&layout));
            prop_assert!(read.groups.is_sorted_by_key(|pair| pair.cells[0]));
        }
    }
}
