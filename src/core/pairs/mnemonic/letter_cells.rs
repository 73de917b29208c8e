//! One way of matching the letters of some words, and the layout that it makes.

use std::collections::HashMap;

use super::{Mnemonic, MnemonicError};
use crate::core::letters::{Accents, Letter, Lettering, Word};
use crate::core::pairs::{Cell, Layout, Pattern, Size};

/// The words' letters in order of first appearance, each with its cells.
pub struct LetterCells<'a> {
    words: &'a [Word],
    phrase: Option<&'a [Word]>,
    accents: Accents,
    letters: Vec<(Letter, Vec<Cell>)>,
}

impl<'a> LetterCells<'a> {
    pub fn new(
        words: &'a [Word],
        phrase: Option<&'a [Word]>,
        lettering: Lettering,
        accents: Accents,
    ) -> Self {
        let mut letters = Vec::new();
        let mut seen = HashMap::new();
        for (row, word) in words.iter().enumerate() {
            for (column, letter) in lettering.spelling(word, accents).letters().enumerate() {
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
    pub fn is_triples(&self, size: Size) -> bool {
        let errors = self.errors(3).len();
        let shaped_for_pairs = self.words.iter().all(|word| word.len() == size.columns());
        errors == 0 || !shaped_for_pairs && 2 * errors < self.letters.len()
    }

    pub fn errors(&self, group_size: usize) -> Vec<&(Letter, Vec<Cell>)> {
        self.letters.iter().filter(|(_, cells)| cells.len() != group_size).collect()
    }

    pub fn layout(&self, group_size: usize) -> Result<Layout, MnemonicError> {
        let errors = self.errors(group_size);
        let two_odd_letters = group_size == 2
            && errors.len() == 2
            && errors.iter().all(|(_, cells)| cells.len() == 1);
        if !errors.is_empty() && !two_odd_letters {
            let rows = |cells: &[Cell]| cells.iter().map(|cell| cell.row).collect();
            let letters =
                errors.iter().map(|(letter, cells)| (letter.clone(), rows(cells))).collect();
            return Err(MnemonicError::Occurrences { wanted: group_size, letters });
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
                Err(MnemonicError::SameRows { marks, rows: two[0].rows() })
            }
            None => Ok(layout),
        }
    }
}
