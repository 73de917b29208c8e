//! Instructions for the pair trick.

use textwrap::core::display_width;

use super::page::{self, ACCENT, Page, padded, styled};
use super::phrase::{capitalised, count, joined, list};
use super::table::{Field, Table};
use crate::core::pairs::{Cell, Group, Layout, Pattern};
use crate::core::position::Row;

/// "pair" or "triple".
pub fn noun(layout: &Layout) -> &'static str {
    if layout.group_size() == 2 { "pair" } else { "triple" }
}

/// "20 cards, 10 pairs, 4 rows of 5"
pub fn deck(layout: &Layout) -> String {
    let (cards, groups) = (count(layout.cards(), "card"), count(layout.groups.len(), noun(layout)));
    format!("{cards}, {groups}, {} rows of {}", layout.rows, layout.columns)
}

/// The words, or the name of the layout.
pub fn pattern(layout: &Layout) -> String {
    match &layout.pattern {
        Pattern::Staircase => "Staircase layout".to_owned(),
        Pattern::Bachet => "Bachet's layout".to_owned(),
        Pattern::Scrambled(seed) => format!("Scrambled layout, --seed {}", seed.0),
        Pattern::Words(mnemonic) => joined(&mnemonic.words, " "),
    }
}

pub fn summary(layout: &Layout) -> String {
    format!("{}. {}.", deck(layout), pattern(layout))
}

/// What had to be allowed for the words to work.
pub fn allowances(layout: &Layout) -> Vec<String> {
    let Some(mnemonic) = layout.mnemonic() else { return Vec::new() };
    let folded = mnemonic.folded.then(|| "Ignore the accents when you match letters.".to_owned());
    let odd = mnemonic.marks.iter().filter(|mark| mark.len() > 1);
    let odd =
        odd.map(|mark| format!("{} occur once each, so they count as a pair.", list(mark, "and")));
    let phrase = mnemonic.phrase.as_ref().map(|phrase| {
        format!(
            "Those are the rows of {}, cut every {}.",
            joined(phrase, " "),
            count(layout.columns, "letter")
        )
    });
    phrase.into_iter().chain(folded).chain(odd).collect()
}

/// The group's letter, or else its number.
pub fn mark(layout: &Layout, group: &Group) -> String {
    layout
        .mnemonic()
        .map_or_else(|| group.number.to_string(), |words| joined(words.mark(group), "/"))
}

/// What each cell shows: its letter as written, or else the number of its group.
pub fn cell_marks(layout: &Layout) -> Vec<Vec<String>> {
    match layout.mnemonic() {
        Some(mnemonic) => mnemonic
            .words
            .iter()
            .map(|word| word.letters().map(|letter| letter.to_string()).collect())
            .collect(),
        None => layout
            .grid()
            .iter()
            .map(|row| row.iter().map(|group| mark(layout, group)).collect())
            .collect(),
    }
}

/// "row 2 only", "rows 2 and 4".
pub fn rows(rows: &[Row]) -> String {
    match rows {
        [only] => format!("row {only} only"),
        _ => format!("rows {}", list(rows, "and")),
    }
}

pub fn cell(cell: Cell) -> String {
    format!("row {} column {}", cell.row, cell.column)
}

pub fn cells(group: &Group) -> String {
    list(group.cells.iter().copied().map(cell), "and")
}

pub fn steps(layout: &Layout) -> Vec<String> {
    let noun = noun(layout);
    let (size, top) =
        if layout.group_size() == 2 { ("two", "both") } else { ("three", "all three") };
    let matching = if layout.mnemonic().is_some() { "letter" } else { "number" };
    vec![
        format!(
            "Take exactly {} and deal them face up in {}, {size} cards together.",
            count(layout.cards(), "card"),
            count(layout.groups.len(), noun)
        ),
        format!(
            "While you look away, a spectator picks a {noun} and remembers {top} cards. Several \
             spectators can each take a {noun}."
        ),
        format!(
            "Gather the {noun}s in any order into one face-down packet, keeping each {noun} \
             together. Do not shuffle or cut."
        ),
        format!(
            "Deal from the top, face up, into {} rows of {}, following the laying order: the first \
             {size} cards go to the cells of {noun} 1, in any order, the next {size} to those of \
             {noun} 2, and so on. Row 1 is farthest from you and column 1 is on your left.",
            layout.rows, layout.columns
        ),
        format!(
            "Ask each spectator to point to every row that holds one of their cards. Find \
             those rows under Answers, and pick up the cards in the cells given, which share a \
             {matching} in the grid."
        ),
    ]
}

pub fn laying_order(layout: &Layout) -> Table<'static> {
    let heading = if layout.group_size() == 2 { "Pair" } else { "Triple" };
    let first = Field::number(heading, layout.groups.len() as u64);
    table(layout, first, layout.groups.iter().map(|group| (group.number.to_string(), group)))
}

pub fn answers(layout: &Layout) -> Table<'static> {
    let named = layout.answers().into_iter().map(|group| (rows(&group.rows()), group));
    table(layout, Field::text("They point to"), named)
}

fn table<'a>(
    layout: &Layout,
    first: Field,
    rows: impl Iterator<Item = (String, &'a Group)>,
) -> Table<'static> {
    let lettered = layout.mnemonic().is_some();
    let columns =
        [Some(first), lettered.then(|| Field::text("Letter")), Some(Field::text("Cells"))];
    let row = |(key, group)| [Some(key), lettered.then(|| mark(layout, group)), Some(cells(group))];
    let rows = rows.map(|entry| row(entry).into_iter().flatten().collect());
    Table::measured(columns.into_iter().flatten().collect(), rows.collect())
}

/// Any grid with its rows and columns numbered, cut into bands that fit the terminal. A column's
/// number stands `inset` columns into its cells.
pub fn grid(page: &mut Page, cells: &[Vec<String>], inset: usize) {
    let columns = cells[0].len();
    let widest = cells.iter().flatten().map(|cell| display_width(cell)).max().unwrap_or(0);
    let width = widest.max(inset + columns.to_string().len()) + if inset == 0 { 2 } else { 1 };
    let band = ((page::width() - 12) / width).max(1);
    for first in (0..columns).step_by(band) {
        let shown = first..columns.min(first + band);
        if first > 0 {
            page.gap();
        }
        let numbers =
            shown.clone().map(|column| padded(&format!("{:inset$}{}", "", column + 1), width));
        page.line(format!("  column    {}", joined(numbers, "")));
        for (number, row) in (1..).zip(cells) {
            let row = row[shown.clone()].iter().map(|cell| padded(cell, width));
            page.line(format!("  row {number:<6}{}", joined(row, "")));
        }
    }
}

fn opening(layout: &Layout, title: String) -> Page {
    let mut page = Page::titled(title);
    page.text(summary(layout));
    allowances(layout).iter().for_each(|note| page.text(note));
    page
}

pub fn instructions(layout: &Layout) -> Page {
    let mut page =
        opening(layout, format!("They point to rows, and you pick up their {}.", noun(layout)));
    page.heading("Performing");
    page.steps(&steps(layout));
    page.heading("The grid");
    let accent = |row: Vec<String>| row.iter().map(|mark| styled(ACCENT, mark)).collect();
    grid(&mut page, &cell_marks(layout).into_iter().map(accent).collect::<Vec<_>>(), 0);
    page.heading("Laying order");
    laying_order(layout).add_to(&mut page);
    page.heading("Answers");
    answers(layout).add_to(&mut page);
    page
}

pub fn one_answer(layout: &Layout, group: &Group) -> Page {
    let title =
        format!("{}: their cards are at {}.", capitalised(&rows(&group.rows())), cells(group));
    let mut page = opening(layout, title);
    page.gap();
    let mut marks = cell_marks(layout);
    for (row, groups) in marks.iter_mut().zip(layout.grid()) {
        for (mark, owner) in row.iter_mut().zip(groups) {
            *mark = if owner == group {
                styled(ACCENT, format!("[{mark}]"))
            } else {
                format!(" {mark}")
            };
        }
    }
    grid(&mut page, &marks, 1);
    page
}
