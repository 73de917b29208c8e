//! `trick sheet book`

use std::fs;

use crate::common::pdf::{Sheet, pdf};
use crate::common::*;

const SET: &str = "book si-stebbins gergonne nine-card";
const SHEETS: [&str; 3] =
    ["routine --example si-stebbins", "gergonne", "routine --example nine-card"];

#[test]
fn a_set_has_its_contents_by_need_and_then_each_sheet_in_the_order_given() {
    for format in ["text", "markdown"] {
        let book = output(&format!("sheet {SET} --format {format}"));
        let mut rest = book.as_str();
        let contents =
            ["a few cards", "The nine-card", "a table", "A thought-of", "a set-up", "pocket"];
        let sheets = SHEETS.map(|flags| output(&format!("sheet {flags} --format {format}")));
        let bodies = sheets.iter().map(|sheet| sheet.trim_start_matches("# "));
        for part in contents.into_iter().chain(bodies) {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {rest}")).1;
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn its_contents_give_the_page_of_each_handout() {
    let book = pdf(SET);
    let text = |page: usize| {
        String::from_iter(book.pages[page - 1].iter().map(|it| it.text.clone() + " "))
    };
    let mut page = 2;
    for flags in SHEETS {
        let sheet = pdf(flags);
        let title = &sheet.pages[0][0].text;
        says(&text(1), &[&format!("p. {page} {title}")]);
        says(&text(page), &[title]);
        page += sheet.pages.len();
    }
    assert_eq!(book.pages.len(), page - 1);
}

#[test]
#[ignore = "needs poppler"]
fn its_cards_are_those_of_its_tricks() {
    let cards = SHEETS.map(|flags| pdf(&format!("{flags} --size card")));
    let book = pdf(&format!("{SET} --size card"));
    assert_eq!(book.size, cards[0].size);
    assert_eq!(flowed(&book.text()), flowed(&cards.each_ref().map(Sheet::text).join(" ")));
}

#[cfg(unix)]
#[test]
fn a_file_is_read_and_spared_and_is_named_if_it_is_at_fault() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("mine.txt", "title \"Mine\"\ncards 4\nlook at 2\ncut 1\nexpect 1"),
        ("fails.txt", "cards 4\nlook at 2\nexpect 1"),
        ("broken.txt", "cards 4\njuggle"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let book = |rest: &str| run_script(&format!("trick sheet book {rest}"), folder.path());
    says(&book("pairs mine.txt").out, &["2. Mine"]);
    says(&book("- < mine.txt").out, &["1. Mine"]);
    for (rest, code, phrases) in [
        ("mine.txt fails.txt -o set.md", 1, ["fails.txt", "does not hold"]),
        ("mine.txt broken.txt", 2, ["broken.txt", "juggle"]),
        ("clock mine.txt -o mine.txt", 2, ["holds the routine", "book clock mine.txt --output"]),
        ("gemini-twin", 2, ["neither a file nor", "Did you mean gemini-twins?"]),
        ("--format csv", 2, ["for people", "try: trick sheet book --output"]),
    ] {
        let run = book(rest);
        assert_eq!(run.code, code, "{rest}");
        says(&run.err, &phrases);
    }
    says(&fs::read_to_string(folder.path().join("set.md")).unwrap(), &["DOES NOT ALWAYS WORK"]);
}
