use std::collections::BTreeSet;

use crate::common::pdf::{Sheet, pdf, pdf_bytes, poppler};
use crate::common::*;

/// Each target with its places and its words under "Next if pile", from either form of card.
fn entries(card: &Sheet) -> Vec<(usize, Vec<usize>, String)> {
    if !card.text().contains("dark columns") {
        let passes = |row: &str| numbers(row)[1..].to_vec();
        return card
            .rows()
            .iter()
            .map(|row| (numbers(row)[0], passes(row), String::new()))
            .collect();
    }
    let lines = card.pages[0].chunk_by(|one, other| (one.top - other.top).abs() < 1.0);
    let lines: Vec<String> =
        lines.map(|line| line.iter().map(|piece| format!("{} ", piece.text)).collect()).collect();
    let first = lines.iter().position(|line| line.contains("1st 2nd")).unwrap();
    let is_place =
        |word: &&str| word.contains(char::is_numeric) && word.ends_with(char::is_alphabetic);
    let mut entries = Vec::new();
    for line in lines[first + 1..].iter().take_while(|line| line.starts_with(char::is_numeric)) {
        let words: Vec<_> = line.split_whitespace().collect();
        let (places, rest) = words.split_at(words.iter().copied().filter(is_place).count());
        let lasts = numbers(&lines[first][lines[first].find("1st").unwrap()..]);
        let (targets, next) = rest.split_at(lasts.len());
        for (target, last) in numbers(&targets.join(" ")).into_iter().zip(lasts) {
            entries.push((
                target,
                [numbers(&places.concat()), vec![last]].concat(),
                next.join(" "),
            ));
        }
    }
    entries.sort();
    entries
}

/// Performs every entry for every card. `piles` has one count, or one for each pass.
fn perform(entries: Vec<(usize, Vec<usize>, String)>, cards: usize, piles: &[usize], deal: &str) {
    assert!(entries.iter().map(|entry| entry.0).eq(1..=cards));
    for (target, places, next) in entries {
        let passes: Vec<_> = piles.iter().copied().cycle().zip(places).collect();
        for (pile, end) in
            (1..=cards).map(|start| dealer::perform(cards, deal == "face-up", &passes, start))
        {
            let holds = |run: Vec<usize>| {
                run.first().is_some_and(|&first| first <= pile) && run.last() >= Some(&pile)
            };
            let is_next = next == "always" || next.split(',').map(numbers).any(holds);
            assert_eq!(end, target + usize::from(is_next), "{piles:?} piles, {deal}: {target}");
        }
    }
}

#[test]
fn a_pdf_is_the_same_on_every_run() {
    for flags in ["gergonne --cards 52 --piles 4 --or-next --rule", "pairs --size card", "crowd"] {
        let first = pdf_bytes(flags);
        assert!(first.starts_with(b"%PDF") && first == pdf_bytes(flags), "{flags}");
    }
}

#[test]
fn a_script_that_cannot_be_set_is_refused_with_the_formats_that_work() {
    // Chinese, Hangul, Arabic, N'Ko, and Lao with a tone mark over its vowel am.
    for (a, b, c, code) in [
        ("一", "二", "三", "4E00"),
        ("가", "나", "다", "AC00"),
        ("\u{628}", "\u{62a}", "\u{62c}", "0628"),
        ("\u{7ca}", "\u{7cb}", "\u{7cc}", "07CA"),
        ("ນ້ຳ", "ກ", "ມ", "0EB3"),
    ] {
        let line = format!("sheet pairs --words {a}{a}{b} {b}{c}{c} --format");
        refused(&format!("{line} pdf"), 2, &[&format!("U+{code}"), "--format markdown"]);
        says(&output(&format!("{line} markdown")), &[a]);
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_full_deck_fits_one_poker_card_and_can_be_performed_from_it() {
    for (piles, deal) in (2..=13).flat_map(|piles| DEALS.map(|deal| (piles, deal))) {
        let card = pdf(&format!("gergonne --cards 52 --piles {piles} --deal {deal} --size card"));
        assert_eq!((card.size, card.pages.len()), ((180.0, 252.0), 2), "{piles} piles");
        says(&card.text(), &[&format!("52 cards, {piles} piles"), &deal.replace('-', " ")]);
        says(&card.text(), &["must fall on", "your left", "Example: for 20,", "Turn over"]);
        perform(entries(&card), 52, &[piles], deal);
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_long_table_runs_on_to_cards_that_each_name_the_deal() {
    for (flags, cards, piles) in
        [("--cards 150 --piles 6", 150, 6), ("--cards 6 --passes 200", 6, 3)]
    {
        let sheet = pdf(&format!("gergonne {flags} --size card"));
        assert_eq!(sheet.text().matches("face up as dealt").count(), sheet.pages.len());
        says(&sheet.text(), &["Find it in the table."]);
        assert!(
            sheet.pages.len() > 1
                && sheet.pages.iter().all(|page| page[0].text.contains(" cards, "))
        );
        perform_crib(&sheet.rows(), cards, piles, "face-up");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_handout_has_the_card_if_that_is_one_card_and_else_the_table() {
    for (flags, size) in [("", (595.0, 841.0)), ("--size letter", (612.0, 792.0))] {
        let handout = pdf(&format!("gergonne --cards 52 {flags}"));
        assert_eq!((handout.size, handout.pages.len()), (size, 1));
        says(&handout.text(), &["Cut at the marks", "way through the passes", "keep their order"]);
        assert!(!handout.text().contains("Places for each target"));
        let rows = handout.rows();
        let card = rows.iter().rposition(|row| row == "1 1 1 1 1").unwrap();
        perform_crib(&rows[card..][..52], 52, 3, "face-up");
    }
    let long = pdf("gergonne --cards 300");
    assert!(
        !long.text().contains("Cut at the marks") && long.text().contains("Places for each target")
    );
    says(&pdf("gergonne").text(), &["The rule for the head", "groups of 9"]);
}

#[test]
#[ignore = "needs poppler"]
fn a_handout_takes_no_page_for_its_card_and_a_small_crib_no_card_of_its_own() {
    let routine = |steps: usize| {
        let moves = format!("cards 9; look at 1; {}expect top", "cut 3; cut 6; ".repeat(steps / 2));
        Sheet::read(
            &command("sheet routine --format pdf --moves", &[&moves]).output().unwrap().stdout,
            &moves,
        )
    };
    // The card goes beside the verdict, then is left off, and then shares the second page.
    for (steps, pages, has_card) in [(4, 1, true), (10, 1, false), (16, 2, true)] {
        let handout = routine(steps);
        let seen = (handout.pages.len(), handout.text().contains("Cut at the marks"));
        assert_eq!(seen, (pages, has_card), "{steps} steps");
    }
    let card = pdf("routine --example three-card-monte --size card");
    assert_eq!(card.pages.len(), 2);
    says(&card.text(), &["Glimpsed"]);
}

#[test]
#[ignore = "needs poppler"]
fn the_catalogue_on_paper_is_the_one_in_csv() {
    let csv: Vec<_> = output("sheet piles --format csv").lines().skip(1).map(numbers).collect();
    says(
        &pdf("piles --cards 1e15 --piles 30 --place 7 --size card").text(),
        &["206896551724143rd"],
    );
    assert_eq!(pdf("piles").text().matches("turned face up as dealt").count(), 3);
    let cards: Vec<_> = pdf("piles --size card").rows().iter().map(|row| numbers(row)).collect();
    // Where there are two positions, a card gives only the endings.
    let brief = |row: &Vec<usize>| {
        if row.len() > 5 { [&row[..4], &row[6..]].concat() } else { row.clone() }
    };
    assert_eq!(cards, csv.iter().map(brief).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs poppler"]
fn the_pairs_card_gives_the_columns_where_the_letters_are() {
    let sightings =
        dealer::sightings(&["MUTUS", "DEDIT", "NOMEN", "COCIS"].map(|word| word.chars().collect()));
    let text = pdf("pairs --size card").text().replace("Rows Cols", "");
    let listed = (1..=4)
        .fold(text, |text, row| text.replace(&format!("{row} only"), &format!("{row}+{row}")));
    let answers = numbers(&listed[listed.find("1+1").unwrap()..listed.rfind("20 cards,").unwrap()]);

    let cells: Vec<_> =
        answers.chunks(4).map(|row| vec![[row[0], row[2]], [row[1], row[3]]]).collect();
    assert_eq!(cells, Vec::from_iter(sightings.into_values()));
    assert!(pdf("pairs --rows 20 --size card").pages.len() > 1);
}

#[test]
#[ignore = "needs poppler"]
fn the_crowds_card_is_the_dealers() {
    let card = pdf("crowd --cards 21 --piles 4 --size card");
    let csv = output("sheet crowd --cards 21 --piles 4 --format csv");
    let row = |line: &str| {
        let fields: Vec<_> = line.split(',').collect();
        numbers(&format!("{} {}", fields[3], fields[5]))
    };
    let rows: Vec<_> = card.rows().iter().map(|row| numbers(row)).collect();
    assert_eq!((card.pages.len(), rows), (2, csv.lines().skip(1).map(row).collect()));
}

#[test]
#[ignore = "needs poppler"]
fn other_alphabets_print_in_their_own_order() {
    says(&pdf("pairs --words наука умеет много гитик").text(), &["НАУКА УМЕЕТ МНОГО ГИТИК"]);
    says(&pdf("pairs --words łłr\u{30c} řéé --size card").text(), &["ŁŁŘ ŘÉÉ"]);
    // This program goes by where each letter stands, and reads Hebrew from the right.
    let hebrew = "\u{5de}\u{5d9}\u{5dd} \u{5d9}\u{5d2}\u{5d2}";
    says(
        &poppler("pdftotext -nopgbrk - -", &pdf_bytes(&format!("pairs --words {hebrew}"))),
        &[hebrew],
    );
}

#[test]
#[ignore = "needs poppler"]
fn hebrew_items_keep_their_order_among_numbers_and_brackets_are_mirrored() {
    let moves = r#"cards 6; for w in אס 2 3 "10 לב" "מלך (אדום)" דם; show w; end"#;
    let file = command("sheet routine --format pdf --moves", &[moves]).output().unwrap().stdout;
    // This program gives each word's letters as they stand from the left.
    let boxes = poppler("pdftotext -bbox - -", &file);
    let words = boxes.lines().filter_map(|line| line.strip_suffix("</word>")?.rsplit('>').next());
    says(
        &words.collect::<Vec<_>>().join(" "),
        &[
            "in view: םד, (םודא) ךלמ, בל 10, 3, 2, סא.",
            "סא, 2, 3, בל 10 (which counts 2), (םודא) ךלמ, םד",
        ],
    );
}

#[test]
#[ignore = "needs poppler"]
fn each_font_subset_has_a_tag_of_its_own() {
    let fonts = ["pairs", "piles --cards 21"]
        .map(|flags| poppler("pdffonts -", &pdf_bytes(flags)))
        .concat();
    let tags: BTreeSet<_> =
        fonts.lines().filter_map(|line| Some(line.split_once('+')?.0)).collect();
    let is_tag = |tag: &&str| tag.len() == 6 && tag.bytes().all(|byte| byte.is_ascii_uppercase());
    assert!(tags.len() == 5 && tags.iter().all(is_tag), "{fonts}");
}

#[test]
#[ignore = "needs poppler"]
fn accents_touch_neither_their_capital_nor_each_other() {
    // Unicode has no single character for this, with three accents above and one below.
    let letter = "ẹ\u{304}\u{301}\u{307}";
    let folder = tempfile::tempdir().unwrap();
    let title = folder.path().join("title");
    let draw = format!(
        "pdftoppm -gray -singlefile -r 720 -x 360 -y 260 -W 1000 -H 350 - {}",
        title.display()
    );
    poppler(&draw, &pdf_bytes(&format!("pairs --words tt{letter} {letter}hh")));
    let picture = std::fs::read(title.with_extension("pgm")).unwrap();
    let lines = picture.rchunks_exact(1000);
    let inked: Vec<_> = lines.map(|line| line.iter().any(|&grey| grey < 128)).collect();
    assert_eq!(inked.chunk_by(PartialEq::eq).filter(|band| band[0]).count(), 5);
}

#[test]
#[ignore = "needs poppler"]
#[should_panic(expected = "off the page")]
fn the_reader_sees_text_that_starts_on_the_page_and_ends_off_it() {
    let mut file =
        pdf_bytes("gergonne --cards 52 --piles 5 --or-next --deal face-down --size card");
    while let Some(at) = file.windows(7).position(|bytes| bytes == b"/R 7 Tf") {
        file[at + 3] = b'9';
    }
    Sheet::read(&file, "larger type");
}

#[test]
#[ignore = "needs poppler"]
fn a_card_shows_that_its_columns_differ_only_in_the_last_place() {
    for (cards, piles, more) in [(27, "3", ""), (54, "3,3,6", ""), (52, "4", "--or-next --rule")] {
        for deal in DEALS {
            let card = pdf(&format!(
                "gergonne --cards {cards} --piles {piles} {more} --deal {deal} --size card"
            ));
            assert_eq!(card.pages.len(), 2);
            says(&card.text(), &["dark columns", "Pass 3"]);
            perform(entries(&card), cards, &numbers(piles), deal);
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_card_says_in_words_when_it_is_the_next_card() {
    for (piles, deal) in [4, 5, 8].into_iter().flat_map(|piles| DEALS.map(|deal| (piles, deal))) {
        let flags = format!("gergonne --cards 51 --piles {piles} --or-next --deal {deal}");
        let (card, plans) = (pdf(&format!("{flags} --size card")), json(&format!("sheet {flags}")));
        let entry = |(index, row): (usize, &String)| {
            let words: Vec<_> = row.split(' ').collect();
            let (places, next) = words[1..].split_at(passes(&plans[index]).len());
            (numbers(row)[0], numbers(&places.join(" ")), next.join(" "))
        };
        perform(card.rows().iter().enumerate().map(entry).collect(), 51, &[piles], deal);
        assert_eq!(card.pages.len(), 2, "{flags}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_card_counts_from_the_top_and_has_the_last_pile_noted_before_the_gather() {
    for (flags, is_noted) in [
        ("gergonne", false),
        ("gergonne --cards 52 --piles 6", false),
        ("gergonne --cards 52 --piles 4 --or-next", true),
        ("gergonne --cards 52 --piles 5 --or-next --deal face-down --stack face-up", true),
        ("gergonne --cards 52 --in-hands --or-next", true),
        ("gergonne --cards 52 --piles 4 --or-next --spell Rosemary", true),
        ("piles --cards 24", true),
    ] {
        let card = pdf(&format!("{flags} --size card"));
        assert_eq!(card.pages.len(), 2, "{flags}");
        let text = card.text();
        let (front, back) = text.split_once("Take exactly").unwrap();
        says(front, &["Turn over"]);
        assert!(front.contains("from the top") || front.contains("from top"), "{front}");
        assert!(!front.contains("Deal"), "{front}");
        let (before, _) = back.split_once("with theirs").unwrap();
        assert_eq!(before.contains("In the last pass, note that pile's"), is_noted, "{back}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn every_format_has_the_same_steps() {
    for flags in ["crowd", "pairs", "piles --cards 24 --deal face-down"] {
        let page = output(&format!("sheet {flags}"));
        // The card and the handout put no stop after a number, and Markdown adds marks.
        let bare = |text: &str| flowed(&text.replace(['.', '*', '-', '\\'], ""));
        let steps = bare(page.split("\n\n").nth(1).unwrap());
        assert!(steps.starts_with("1 ") && steps.len() > 400, "{steps}");
        says(&bare(&output(&format!("sheet {flags} --format markdown"))), &[&steps]);
        says(&bare(&pdf(&format!("{flags} --size card")).text()), &[&steps]);
        assert_eq!(bare(&pdf(flags).text()).matches(&steps).count(), 2, "{flags}");
    }
}
