//! Instructions for the pair trick.

pub mod errors;
pub mod json;
pub mod perform;
pub mod practice;
mod sheet;

use crate::core::pairs::spread::Spread;
use crate::core::pairs::{Cell, Group, Layout, Pattern};
use crate::core::position::Row;
use crate::core::random::Seed;
use crate::render::cards::Faces;
use crate::render::page::{ACCENT, Page, styled};
use crate::render::phrase::{capitalised, count, joined, list, when};
use crate::render::script::{self, Step};
use crate::render::show;
use crate::render::table::{Field, Table, grid};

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

pub fn steps(layout: &Layout) -> Vec<Step> {
    let noun = noun(layout);
    let (size, top) =
        if layout.group_size() == 2 { ("two", "both") } else { ("three", "all three") };
    let matching = if layout.mnemonic().is_some() { "letter" } else { "number" };
    script::numbered([
        Step::you(format!(
            "Take exactly {} and deal them face up in {}, {size} cards together.",
            count(layout.cards(), "card"),
            count(layout.groups.len(), noun)
        )),
        Step::they(format!(
            "While you look away, a spectator picks a {noun} and remembers {top} cards. Several \
             spectators can each take a {noun}."
        )),
        Step::you(format!(
            "Gather the {noun}s in any order into one face-down packet, keeping each {noun} \
             together. Do not shuffle or cut."
        )),
        Step::you(format!(
            "Deal from the top, face up, into {} rows of {}, following the laying order: the first \
             {size} cards go to the cells of {noun} 1, in any order, the next {size} to those of \
             {noun} 2, and so on. Row 1 is farthest from you and column 1 is on your left.",
            layout.rows, layout.columns
        )),
        Step::you(format!(
            "Ask each spectator to point to every row that holds one of their cards. Find \
             those rows in the table, and pick up the cards in the cells given, which share a \
             {matching} in the grid."
        )),
    ])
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
    script::write(&mut page, &steps(layout));
    page.heading("The grid");
    let accent = |row: Vec<String>| row.iter().map(|mark| styled(ACCENT, mark)).collect();
    grid(&mut page, &cell_marks(layout).into_iter().map(accent).collect::<Vec<_>>(), 0);
    page.heading("Laying order");
    laying_order(layout).add_to(&mut page);
    page.heading("Answers");
    answers(layout).add_to(&mut page);
    page
}

/// For each spectator in turn.
pub fn findings(layout: &Layout, groups: &[&Group]) -> Page {
    let finding = |(number, group): (usize, &&Group)| {
        let who = when(groups.len() > 1, &format!("spectator {number}, ")) + &rows(&group.rows());
        format!("{}: their cards are at {}.", capitalised(&who), cells(group))
    };
    let mut page = opening(layout, joined((1..).zip(groups).map(finding), "\n"));
    page.gap();
    let mut marks = cell_marks(layout);
    for (row, owners) in marks.iter_mut().zip(layout.grid()) {
        for (mark, owner) in row.iter_mut().zip(owners) {
            *mark = if groups.contains(&owner) {
                styled(ACCENT, format!("[{mark}]"))
            } else {
                format!(" {mark}")
            };
        }
    }
    grid(&mut page, &marks, 1);
    page
}

pub fn performance(page: &mut Page, faces: Faces, seed: Seed, spread: &Spread, layout: &Layout) {
    let noun = noun(layout);
    show::heading(page, seed);
    let chosen = faces.list(&spread.chosen);
    page.indented(format!(
        "They remember {chosen}, shown in [brackets]. The {noun}s as you gather them, from the top:"
    ));
    faces.groups(page, &spread.groups, &spread.chosen);
    page.gap();
    page.indented("Laid down in order, they make this grid:");
    faces.grid(page, &spread.grid, &spread.chosen);
    page.gap();
    let named = spread.rows_named();
    let Some(group) = layout.named(&named) else { return };
    let found = spread.cards_of(group);
    page.indented(format!(
        "They point to {}, which means {}. Pick up {}: {} {noun}.",
        rows(&named),
        cells(group),
        faces.list(&found),
        if found == spread.chosen { "their" } else { "not their" }
    ));
}
