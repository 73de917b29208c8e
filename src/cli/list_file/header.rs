//! The row that names a table's columns, and what its names mean.

use super::cells::word;
use super::numbers::is_number;
use super::table::{Row, Table};

/// In the languages of the commonest lists. A name that ends in `*` stands for all that begin so.
const WORDS: &str = "word words wordform lemma lemmas headword term token spelling ortho wort \
    wortform woord mot lemme palabra parola palavra ord sana słowo slovo слово словоформа лемма \
    kelime λέξη";
const RANKS: &str = "rank* rang rango rangplatz position platz place order level band \
    häufigkeitsklasse posición posizione pozycja pořadí sıra ранг место рейтинг";
const COUNTS: &str = "count* freq* fréq* frec* frek* occurrence* hits score weight nombre zipf ipm \
    anzahl häufigkeit aantal liczba częstość četnost частот* количество sıklık";
/// Numbers that say nothing of how familiar a word is.
const OTHERS: &str = "id length len letters syllables year länge longueur длина";
/// What programs write where a number is wanting.
const NO_NUMBER: &str = "n/a na null none nan inf -inf infinity -infinity";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Word,
    Rank,
    Count,
    Other,
}

pub fn meaning(name: &str) -> Option<Meaning> {
    let name = name.to_lowercase();
    let parts: Vec<_> = name.split(|c: char| !c.is_alphabetic()).collect();
    let is_among = |names: &str| {
        names.split(' ').any(|known| match known.strip_suffix('*') {
            Some(start) => parts.iter().any(|part| part.starts_with(start)),
            None => parts.contains(&known),
        })
    };
    // In this order, "frequency rank" is a rank, and "word length" is no word.
    let meanings = [
        (RANKS, Meaning::Rank),
        (OTHERS, Meaning::Other),
        (COUNTS, Meaning::Count),
        (WORDS, Meaning::Word),
    ];
    meanings.into_iter().find(|(names, _)| is_among(names)).map(|(_, meaning)| meaning)
}

/// Its place in the table's sample. Rows before it are titles.
pub fn find(table: &Table, numeric: &[usize]) -> Option<usize> {
    let names = |row: &Row, wanted| row.iter().any(|cell| meaning(cell) == Some(wanted));
    let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    let cells = |row: &'_ Row| -> Vec<String> {
        numeric.iter().flat_map(|&column| row.get(column)).cloned().collect()
    };
    let rows = &table.sample;
    if table.width == 1 {
        let is_name = |row: &&Row| word(&row[0]).is_some() && names(row, Meaning::Word);
        return rows.first().filter(is_name).map(|_| 0);
    }
    if numeric.is_empty() {
        let first = rows.iter().position(|row| filled(row) > 1)?;
        return names(&rows[first], Meaning::Word).then_some(first);
    }
    let is_data = |row: &Row| cells(row).iter().any(|cell| is_number(cell));
    let is_named = |row: &Row| {
        let measures = names(row, Meaning::Rank) || names(row, Meaning::Count);
        row.len() == table.width && measures && !is_data(row)
    };
    // A title may hold a number, so plain names are looked for a little past the first.
    let plain = rows.iter().take(10).position(|row| is_named(row) && names(row, Meaning::Word));
    let leading = &rows[..rows.iter().position(|row| is_data(row) && row.len() >= table.width)?];
    // A word whose count is missing does not make a header.
    let is_name = |cell: &String| {
        cell.contains(char::is_alphabetic)
            && !cell.starts_with(char::is_numeric)
            && !NO_NUMBER.split(' ').any(|mark| cell.eq_ignore_ascii_case(mark))
    };
    let has_names =
        |row: &Row| row.len() > 1 && (cells(row).iter().any(is_name) || names(row, Meaning::Word));
    plain.or(leading.iter().rposition(is_named)).or(leading.iter().rposition(has_names))
}
