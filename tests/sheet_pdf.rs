use crate::common::*;
use lopdf::{Document, Object};

/// A piece of text as the PDF draws it.
struct Text {
    bold: bool,
    size: f32,
    at: (f32, f32),
    text: String,
}

struct Sheet {
    size: (f32, f32),
    pages: Vec<Vec<Text>>,
}

fn pdf(flags: &str) -> Sheet {
    let bytes = || command(&format!("sheet {flags} --format pdf"), &[]).output().unwrap().stdout;
    let first = bytes();
    assert!(first == bytes(), "two runs differ");
    let document = Document::load_mem(&first).unwrap();
    let number = |object: &Object| object.as_float().unwrap();
    let mut sheet = Sheet { size: (0.0, 0.0), pages: Vec::new() };
    for page in document.page_iter() {
        let edges =
            document.get_dictionary(page).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        sheet.size = (number(&edges[2]), number(&edges[3]));
        let fonts = document.get_page_fonts(page).unwrap();
        let [regular, bold] =
            [b"R", b"B"].map(|name| fonts[&name[..]].get_font_encoding(&document).unwrap());
        let operations = document.get_and_decode_page_content(page).unwrap().operations;
        let texts = operations.windows(3).filter(|three| three[2].operator == "Tj").map(|three| {
            let [font, at, shown] = [0, 1, 2].map(|index| &three[index].operands);
            let is_bold = font[0].as_name().unwrap() == b"B";
            let text = Document::decode_text(
                if is_bold { &bold } else { &regular },
                shown[0].as_str().unwrap(),
            );
            Text {
                bold: is_bold,
                size: number(&font[1]),
                at: (number(&at[0]), number(&at[1])),
                text: text.unwrap(),
            }
        });
        sheet.pages.push(texts.collect());
    }
    for Text { size, at: (x, y), text, .. } in sheet.pages.iter().flatten() {
        let on_the_page =
            (8.0..sheet.size.0 - 8.0).contains(x) && (8.0..sheet.size.1 - 8.0).contains(y);
        assert!(*size >= 7.0 && on_the_page, "{flags}: {text}");
    }
    sheet
}

impl Sheet {
    fn text(&self) -> String {
        self.pages.iter().flatten().map(|piece| format!("{} ", piece.text)).collect()
    }

    /// A table's rows, from the last piece that reads `after`. A row starts with a bold number.
    fn rows(&self, after: &str) -> Vec<String> {
        let pieces: Vec<_> = self.pages.iter().flatten().collect();
        let start =
            pieces.iter().rposition(|piece| piece.text == after).map_or(0, |index| index + 1);
        let mut rows: Vec<String> = Vec::new();
        for piece in pieces[start..].iter().filter(|piece| !piece.text.contains(['a', 'e', 'o'])) {
            match rows.last_mut() {
                Some(row) if !piece.bold => *row += &format!(" {}", piece.text),
                _ => rows.push(piece.text.clone()),
            }
        }
        rows
    }
}

#[test]
fn a_full_deck_fits_one_poker_card_and_can_be_performed_from_it() {
    for (piles, deal) in (2..=13).flat_map(|piles| DEALS.map(|deal| (piles, deal))) {
        let card = pdf(&format!("gergonne --cards 52 --piles {piles} --deal {deal} --size card"));
        assert_eq!((card.size, card.pages.len()), ((180.0, 252.0), 1), "{piles} piles");
        says(&card.text(), &[&format!("52 cards, {piles} piles"), &deal.replace('-', " ")]);
        perform_crib(&card.rows(""), 52, piles, deal);
    }
}

#[test]
fn a_long_table_runs_on_to_cards_that_each_name_the_deal() {
    for (flags, cards, piles) in
        [("--cards 150 --piles 6", 150, 6), ("--cards 6 --passes 200", 6, 3)]
    {
        let sheet = pdf(&format!("gergonne {flags} --size card"));
        assert!(
            sheet.pages.len() > 1
                && sheet.pages.iter().all(|page| page[0].text.ends_with("dealt face up"))
        );
        perform_crib(&sheet.rows(""), cards, piles, "face-up");
    }
}

#[test]
fn a_handout_has_the_table_and_the_card_if_that_is_one_card() {
    for (flags, size) in [("", (595.276, 841.89)), ("--size letter", (612.0, 792.0))] {
        let handout = pdf(&format!("gergonne --cards 52 {flags}"));
        assert_eq!((handout.size, handout.pages.len()), (size, 1));
        says(&handout.text(), &["Cut at the marks", "The gather", "keep their order"]);
        perform_crib(&handout.rows("Places for each target"), 52, 3, "face-up");
    }
    assert!(!pdf("gergonne --cards 300").text().contains("Cut at the marks"));
}

#[test]
fn the_catalogue_on_paper_is_the_one_in_csv() {
    let csv: Vec<_> = output("sheet piles --format csv").lines().skip(1).map(numbers).collect();
    says(
        &pdf("piles --cards 1e15 --piles 30 --place 7 --size card").text(),
        &["206896551724143rd"],
    );
    assert_eq!(pdf("piles").text().matches("dealt face up").count(), 3);
    let cards: Vec<_> = pdf("piles --size card").rows("").iter().map(|row| numbers(row)).collect();
    // Where there are two positions, a card gives only the endings.
    let brief = |row: &Vec<usize>| {
        if row.len() > 5 { [&row[..4], &row[6..]].concat() } else { row.clone() }
    };
    assert_eq!(cards, csv.iter().map(brief).collect::<Vec<_>>());
}

#[test]
fn the_pairs_card_gives_the_columns_where_the_letters_are() {
    let sightings =
        dealer::sightings(&["MUTUS", "DEDIT", "NOMEN", "COCIS"].map(|word| word.chars().collect()));
    let text = pdf("pairs --size card").text().replace("Rows Cols", "");
    let listed = (1..=4)
        .fold(text, |text, row| text.replace(&format!("{row} only"), &format!("{row}+{row}")));
    let answers = numbers(&listed[listed.find("1+1").unwrap()..]);

    let cells: Vec<_> =
        answers.chunks(4).map(|row| vec![[row[0], row[2]], [row[1], row[3]]]).collect();
    assert_eq!(cells, Vec::from_iter(sightings.into_values()));
    assert!(pdf("pairs --rows 20 --size card").pages.len() > 1);
}

#[test]
fn other_alphabets_print_or_the_missing_letter_is_named() {
    says(&pdf("pairs --words наука умеет много гитик").text(), &["НАУКА УМЕЕТ МНОГО ГИТИК"]);
    says(&pdf("pairs --words łłr\u{30c} řéé --size card").text(), &["ŁŁŘ ŘÉÉ"]);
    refused("sheet pairs --format pdf --words 一一二 二三三", 2, &["\"一\"", "U+4E00"]);
}
