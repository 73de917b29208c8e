//! A user's text stays whole, and in its own order, in every format of a sheet.

use std::process::Command;

use crate::common::pdf::poppler;
use crate::common::*;

fn sheet(moves: &str, format: &str) -> Vec<u8> {
    let run = command(&format!("sheet routine --format {format} --moves"), &[moves]).output();
    let run = run.unwrap();
    assert!(run.status.success(), "{moves}: {}", String::from_utf8_lossy(&run.stderr));
    run.stdout
}

/// As GitHub's reader has it.
fn html(moves: &str) -> String {
    let extensions = ["table", "autolink", "strikethrough", "tasklist"].map(|name| ["-e", name]);
    let mut reader = Command::new("cmark-gfm");
    let html = finish(reader.args(extensions.concat()), &sheet(moves, "markdown")).out;
    html.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

#[test]
#[ignore = "needs cmark-gfm"]
fn markdown_reads_back_as_it_was_typed() {
    let texts = "52. That is all|1) One|- a dash|+ a plus|* a star|> quoted|---|===|## Two|\
        ``` fence|~~~ fence|[x]: y|[ ] to do|![a](b)|<div>|&amp; &#35;|a_b_ *c* ~~d~~|back\\|\
        see www.a.org/b_c or https://a.org/b_c|$x$";
    for text in texts.split('|').chain(["a | b"]) {
        let moves = format!(
            "title \"{text}\"\neffect \"{text}\"\n# {text}\ncards 4\nsay \"{text}\"\ncut 1 # {text}"
        );
        let wanted = [
            format!("<h1>{text}</h1>"),
            format!("</p> <p>{text}</p> <h2>You need"),
            format!("<h2>Why it works</h2> <p>{text}</p>"),
            format!("<em>Say \"{text}\"</em><br />"),
            format!("<br /> ({text})"),
        ];
        says(&html(&moves), &wanted.each_ref().map(String::as_str));
    }
    says(&html("effect \"     Set in\"; cards 4; cut 1"), &["<p>Set in</p>"]);
    says(&html("effect \"דנה, 2!\"; cards 4; cut 1"), &["<p>\u{2068}דנה, 2!\u{2069}</p>"]);
}

#[test]
#[ignore = "needs cmark-gfm"]
fn sub_steps_stay_inside_their_step_however_long_its_number() {
    for steps in [0, 98, 1000] {
        let inner = "repeat 2; say \"Go\"; cut 2; turn over 1; end";
        let moves =
            format!("cards 4; {}repeat 2; cut 1; {inner}; end", "say \"A\"; milk; ".repeat(steps));
        let html = html(&moves);
        let last = &html[html.rfind("do steps").unwrap()..];
        assert_eq!([html.matches("<ul>").count(), html.matches("<ol").count()], [2, 2]);
        says(last, &[&format!("<ul> <li><strong>{}b1.</strong> <em>Say", steps + 2)]);
    }
}

#[test]
fn a_spreadsheet_takes_no_step_or_word_for_a_number() {
    let moves = "cards 6; repeat 2; milk; monge; milk; monge; repeat 2; cut 1; milk; end; end";
    let csv = String::from_utf8(sheet(moves, "csv")).unwrap();
    let steps = Vec::from_iter(csv.lines().filter_map(|line| line.split(',').next()));
    assert_eq!(steps[6..], ["2d", "2e", "'2e1", "'2e2"]);
    let csv = sheet("cards 3; show \"1/2\"; show \"1e3\"; show \"דם\"", "csv");
    assert_eq!(String::from_utf8(csv).unwrap(), "position,card\n1,'1/2\n2,'1e3\n3,דם\n");
}

/// The words of a PDF, each with its letters as they stand from the left.
fn seen(moves: &str) -> String {
    let boxes = poppler("pdftotext -bbox - -", &sheet(moves, "pdf"));
    let words = boxes.lines().filter_map(|line| line.strip_suffix("</word>")?.rsplit('>').next());
    Vec::from_iter(words).join(" ").replace("&apos;", "'").replace("&quot;", "\"")
}

#[test]
#[ignore = "needs poppler"]
fn a_hebrew_phrase_in_an_english_sentence_reads_from_the_right() {
    let source = command("invent --source", &["מזל טוב, דנה"]).output().unwrap().stdout;
    says(&seen(&String::from_utf8(source).unwrap()), &["'הנד ,בוט לזמ'"]);
    says(&seen("cards 4; say \"דנה, 2 קלפים!\"; cut 1"), &["Say \"!םיפלק 2 ,הנד\""]);
}

#[test]
#[ignore = "needs poppler"]
fn an_invisible_mark_neither_stops_a_pdf_nor_shows_in_it() {
    for mark in "\u{200e}\u{200f}\u{61c}\u{202b}\u{2067}\u{200d}\u{ad}\u{fe0f}\u{2060}".chars() {
        let text = format!("{mark}מזל טוב{mark}");
        let seen = seen(&format!("title \"{text}\"; cards 9; say \"{text}\"; cut \"{text}\""));
        assert!(seen.starts_with("בוט לזמ 9 cards") && !seen.contains('\\'), "{mark:?}: {seen}");
        says(&seen, &["Say \"בוט לזמ\"", "spell \"בוט לזמ\""]);
    }
}
