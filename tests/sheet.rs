use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::common::*;
use serde_json::json;

#[test]
fn every_format_of_a_gergonne_sheet_can_be_performed() {
    for (cards, piles, deal) in [(21, 3, "face-up"), (52, 5, "face-down"), (30, 11, "face-up")] {
        let sheet = |format| {
            output(&format!(
                "sheet gergonne --cards {cards} --piles {piles} --deal {deal} --format {format}"
            ))
        };
        let after = |text: String, marker, skipped| -> Vec<String> {
            text.split(marker).last().unwrap().lines().skip(skipped).map(str::to_owned).collect()
        };
        let csv = sheet("csv");
        assert!(csv.starts_with(&format!(
            "cards,piles,deal,target,passes,places\n{cards},{piles},{deal},1,"
        )));
        let csv = csv.lines().skip(1).map(|line| {
            let fields: Vec<_> = line.split(',').collect();
            assert_eq!(numbers(fields[4]), [numbers(fields[5]).len()]);
            format!("{} {}", fields[3], fields[5])
        });
        let tsv = sheet("tsv");
        let tsv = tsv.lines().map(|line| line.split_once(": target ").unwrap().1.to_owned());
        for rows in [
            after(sheet("text"), "Target  Places", 1),
            after(sheet("markdown"), "| --:", 1),
            csv.collect(),
            tsv.collect(),
        ] {
            perform_crib(&rows, cards, piles, deal);
        }
        for format in ["text", "markdown", "tsv"] {
            says(
                &sheet(format),
                &[&format!("{cards} cards, {piles} piles"), &deal.replace('-', " ")],
            );
        }
    }
}

#[test]
fn shorter_rows_are_marked_and_json_is_the_tricks_own() {
    says(&page("sheet gergonne --cards 21"), &["Make 3 to 4 passes", " 1 T T T 2 T"]);
    assert_eq!(
        json("sheet gergonne --cards 52 --piles 4,13")[19],
        json("gergonne --cards 52 --piles 4,13 --target 20")
    );
    assert_eq!(
        json("sheet piles --cards 25 --piles 3 --place 2"),
        json!([json("piles --cards 25")])
    );
    assert_eq!(json("sheet pairs --layout scrambled"), json("pairs --layout scrambled --seed 1"));
}

#[test]
fn every_trick_in_the_catalogue_is_the_dealers() {
    for deal in DEALS {
        let sheet = |format| page_or_data(&format!("sheet piles --deal {deal} --format {format}"));
        let [csv, tsv, text, markdown] = ["csv", "tsv", "text", "markdown"].map(sheet);
        let table = |text: &str, skipped| {
            text.split("The tricks")
                .last()
                .unwrap()
                .lines()
                .skip(skipped)
                .map(numbers)
                .collect::<Vec<_>>()
        };
        let (text, markdown) = (table(&text, 2), table(&markdown, 4));
        assert_eq!(
            (csv.lines().count(), tsv.lines().count(), text.len(), &text),
            (226, 225, 225, &markdown)
        );
        for ((line, card), row) in csv.lines().skip(1).zip(tsv.lines()).zip(text) {
            let fields: Vec<_> = line.split(',').collect();
            let [cards, piles, place, passes] = [0, 1, 3, 4].map(|field| numbers(fields[field])[0]);
            let (dealt_passes, outcomes) =
                dealer::repeat_until_settled(cards, deal == "face-up", (piles, place));
            assert_eq!((passes, fields[2]), (dealt_passes, deal), "{line}");
            assert_eq!(
                numbers(fields[5]),
                dealer::ends(cards, deal == "face-up", &vec![(piles, place); passes])
            );
            let endings = fields[6].split_whitespace().map(numbers);
            let endings: Vec<_> = endings
                .flat_map(|run| {
                    (run[0]..=run[run.len() - 2]).map(move |pile| (pile, run[run.len() - 1]))
                })
                .collect();
            assert_eq!(endings, if fields[5].contains(' ') { outcomes } else { vec![] }, "{line}");
            assert_eq!(row, numbers(line));
            assert_eq!(numbers(card.split('\t').nth(1).unwrap())[0], passes);
            numbers(fields[5]).iter().for_each(|position| says(card, &[&format!(" {position}")]));
        }
    }
}

fn page_or_data(line: &str) -> String {
    if line.ends_with("text") { page(line) } else { output(line) }
}

#[test]
fn the_catalogue_answers_everyday_questions() {
    let tricks = |flags| json(&format!("sheet piles {flags}")).as_array().unwrap().clone();
    assert_eq!(
        tricks("--cards 40").iter().map(|trick| &trick["cards"]).collect::<Vec<_>>(),
        [40; 9]
    );
    assert_eq!(tricks("--max-cards 40"), tricks("--cards 6-40"));
    assert_eq!(tricks("--spell Rosemary"), tricks("--position 8 --one-position"));
    assert!(tricks("--spell Rosemary").iter().all(|trick| dealt_ends(trick) == [8]));
    assert!(tricks("--max-passes 2").iter().all(|trick| passes(trick).len() == 2));
    assert_eq!(tricks("--cards 41 --uneven").len(), 25);
    refused("sheet piles --cards 41", 1, &["--uneven"]);
    assert!(!run("sheet piles --cards 40 --max-passes 1").err.contains("--uneven"));
}

#[test]
fn every_format_of_a_pairs_sheet_agrees_with_the_grid() {
    let sightings =
        dealer::sightings(&["НАУКА", "УМЕЕТ", "МНОГО", "ГИТИК"].map(|word| word.chars().collect()));
    let sheet =
        |format| output(&format!("sheet pairs --words наука умеет много гитик --format {format}"));
    for format in ["text", "markdown", "tsv"] {
        let sheet = sheet(format);
        let lines: Vec<_> =
            sheet.lines().map(|line| numbers(line.rsplit(':').next().unwrap())).collect();
        assert!(
            sightings
                .iter()
                .all(|(rows, cells)| lines.contains(&[rows.clone(), cells.concat()].concat())),
            "{sheet}"
        );
        says(&sheet, &["НАУКА УМЕЕТ МНОГО ГИТИК", "20 cards"]);
    }
    let csv = sheet("csv");
    let cells = |line| {
        <[usize; 6]>::try_from(numbers(line))
            .map(|[_, _, a, b, c, d]| vec![[a, c], [b, d]])
            .unwrap()
    };
    let (mut listed, mut seen): (Vec<_>, Vec<_>) =
        (csv.lines().skip(1).map(cells).collect(), sightings.into_values().collect());
    listed.sort();
    seen.sort();
    assert_eq!((csv.lines().next(), listed), (Some("cards,pair,letter,rows,columns"), seen));
}

#[test]
fn the_extension_picks_the_format_and_a_failure_harms_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let save = |line, name| finish(command(line, &["--output", name]).current_dir(&folder), b"");
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    for (name, format) in [("a.CSV", "csv"), ("a.md", "markdown"), ("a", "text")] {
        assert_eq!(
            (save("sheet pairs", name).out, saved(name)),
            (String::new(), output(&format!("sheet pairs --format {format}")))
        );
    }
    let before = saved("a");
    assert_eq!(save("sheet gergonne --cards 21 --passes 3", "a").code, 1);
    assert_eq!(save("sheet pairs --format pdf --words 一一二 二三三", "a").code, 2);
    says(&save("sheet pairs", "a.docx").err, &["\"docx\"", "--format"]);
    says(&save("sheet pairs", "no/such.csv").err, &["no/such.csv", "\"no\" does not exist"]);
    assert_eq!((saved("a"), fs::read_dir(&folder).unwrap().count()), (before, 3));
    refused("sheet gergonne --cards 52 --passes 3", 1, &["--passes 5"]);
    refused("sheet pairs --size card", 2, &["--format pdf"]);
}

#[test]
fn a_reader_that_stops_early_ends_it_quietly() {
    let sheets = ["text", "markdown", "csv", "tsv", "json"]
        .map(|format| format!("sheet gergonne --cards 20000 --format {format}"));
    for line in
        sheets.iter().map(String::as_str).chain(["pairs --rows 100", "words --limit 200000"])
    {
        let mut child =
            command(line, &[]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
    }
}

#[test]
fn a_flash_card_asks_the_same_only_when_it_answers_the_same() {
    let mut answers = std::collections::HashMap::new();
    let decks = [
        "--cards 32 --piles 8",
        "--base 2 --rows 2 --cols 3",
        "--cards 52 --piles 4",
        "--cards 52 --piles 4,4,4,4",
    ];
    let ways = [
        "",
        "--passes 4",
        "--or-next",
        "--rule",
        "--or-next --rule",
        "--stack face-up",
        "--deal face-down",
        "--done 2",
    ];
    let gergonne = decks.iter().flat_map(|deck| ways.map(|way| format!("gergonne {deck} {way}")));
    let others = [
        "piles",
        "piles --stack face-up",
        "pairs",
        "pairs --layout bachet",
        "pairs --layout scrambled --seed 2",
        "pairs --layout scrambled",
    ];
    for flags in gergonne.chain(others.map(str::to_owned)) {
        for card in run(&format!("sheet {flags} --format tsv")).out.lines() {
            let (question, answer) = card.split_once('\t').unwrap();
            assert_eq!(
                answers.entry(question.to_owned()).or_insert(answer.to_owned()),
                answer,
                "{flags}: {question}"
            );
        }
    }
    assert!(answers.len() > 1500);
}

#[test]
fn new_flags_add_columns_only_at_the_end_and_the_rule_to_the_page() {
    let flags = "sheet gergonne --cards 52 --piles 4 --or-next";
    let csv = output(&format!("{flags} --stack face-up --done 4 --format csv"));
    assert_eq!(
        csv.lines().next(),
        Some("cards,piles,deal,target,passes,places,endings,stack,done")
    );
    assert_eq!(csv.lines().nth(20), Some("52,4,face-up,20,3,4 2 3,1-2=21 3-4=20,face-up,1"));
    for format in ["text", "markdown"] {
        let sheet = output(&format!("{flags} --rule --format {format}")).replace('|', "");
        says(&sheet, &["Add a quarter of that", "20 1 3 2 pile 1 or 2 21"]);
    }
    assert_eq!(
        json(&format!("{flags} --rule"))[19],
        json("gergonne --cards 52 --piles 4 --or-next --rule --target 20")
    );
}

#[test]
fn in_markdown_a_step_inside_another_keeps_its_number_and_its_lines() {
    let wanted = "\n    - **2b.** *Say \"Which pile is it in?\"*\\\n        They point.\n";
    assert!(output("sheet crowd --format markdown").contains(wanted));
}
