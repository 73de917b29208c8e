//! Instructions for the pair trick.

pub mod errors;
pub mod json;
pub mod perform;
pub mod practice;
mod sheet;
pub mod web;

use crate::core::letters::Word;
use crate::core::pairs::spread::Spread;
use crate::core::pairs::{Cell, Group, Layout, Pattern};
use crate::core::position::Row;
use crate::core::random::Seed;
use crate::render::page::Page;
use crate::render::page::picture::{Face, Picture, Shown};
use crate::render::page::script::{self, Step};
use crate::render::page::table::{Field, Table};
use crate::render::phrase::{capitalised, count, faces, joined, list, verbatim, when};
use crate::render::show;

/// "pair" or "triple".
pub fn noun(layout: &Layout) -> &'static str {
    if layout.group_size() == 2 { "pair" } else { "triple" }
}

/// "20 cards, 10 pairs, 4 rows of 5"
pub fn deck(layout: &Layout) -> String {
    let cards = count(layout.cards(), "card");
    let groups = count(layout.groups.len(), noun(layout));
    format!("{cards}, {groups}, {} rows of {}", layout.rows, layout.columns)
}

/// The words, or the name of the layout.
pub fn pattern(layout: &Layout) -> String {
    match &layout.pattern {
        Pattern::Staircase => "Staircase layout".to_owned(),
        Pattern::Bachet => "Bachet's layout".to_owned(),
        Pattern::Scrambled(seed) => format!("Scrambled layout, --seed {}", seed.0),
        Pattern::Words(mnemonic) => verbatim(&joined(&mnemonic.words, " ")),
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

/// With the cells of some groups marked.
pub fn grid(layout: &Layout, theirs: &[&Group]) -> Picture {
    let letters = |word: &Word| Vec::from_iter(word.letters().map(|letter| letter.to_string()));
    let words = layout.mnemonic().map(|it| Vec::from_iter(it.words.iter().map(letters)));
    let row = |(row, owners): (usize, Vec<&Group>)| {
        let cell = |(column, owner): (usize, &Group)| {
            // A letter as it is written, which may not be as its partner is.
            let mark =
                words.as_ref().map_or(owner.number.to_string(), |it| it[row][column].clone());
            Shown::face_up(Face::Label(mark)).marked_if(theirs.contains(&owner))
        };
        owners.into_iter().enumerate().map(cell).collect()
    };
    let cells = layout.grid().into_iter().enumerate().map(row).collect();
    Picture::Grid { cells, turns: layout.turns() }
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

/// The grid under this `heading`, the laying order and the answers.
fn look_up(page: &mut Page, layout: &Layout, heading: &str) {
    page.heading(heading);
    page.picture(grid(layout, &[]));
    page.heading("Laying order");
    let first = Field::number(&capitalised(noun(layout)), layout.groups.len() as u64);
    page.table(table(layout, first, layout.groups.iter().map(|it| (it.number.to_string(), it))));
    page.heading("Answers");
    let named = layout.answers().into_iter().map(|group| (rows(&group.rows()), group));
    page.table(table(layout, Field::text("They point to"), named).looked_up_by(1));
}

fn table<'a>(
    layout: &Layout,
    first: Field,
    rows: impl Iterator<Item = (String, &'a Group)>,
) -> Table {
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
    page.steps(steps(layout));
    look_up(&mut page, layout, "The grid");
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
    page.picture(grid(layout, groups));
    page
}

pub fn performance(page: &mut Page, seed: Seed, spread: &Spread, layout: &Layout) {
    let noun = noun(layout);
    show::heading(page, seed);
    let chosen = faces(&spread.chosen);
    page.indented(format!(
        "They remember {chosen}, shown in [brackets]. The {noun}s as you gather them, from the top:"
    ));
    page.picture(Picture::groups(&spread.groups, &spread.chosen));
    page.gap();
    page.indented("Laid down in order, they make this grid:");
    page.picture(Picture::grid(&spread.grid, &spread.chosen));
    page.gap();
    let named = spread.rows_named();
    let Some(group) = layout.named(&named) else { return };
    let found = spread.cards_of(group);
    page.indented(format!(
        "They point to {}, which means {}. Pick up {}: {} {noun}.",
        rows(&named),
        cells(group),
        faces(&found),
        if found == spread.chosen { "their" } else { "not their" }
    ));
}
