//! Web pages as files. Their frames are held to the naive player and dealer here, and `browser/`
//! tries them in Chromium.

use std::fs;

use serde_json::Value;

use crate::common::*;
use crate::routine_repertoire::names;
use crate::sheet_pictures::{MOVES, Piles, lines, played, position, stepwise};

struct Frame {
    caption: String,
    /// Each by name. A card is where it started, from 0, and its label.
    piles: Vec<(String, Vec<(usize, String)>)>,
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// The outermost elements of some markup.
fn elements(html: &str) -> Vec<String> {
    let mut elements = vec![String::new()];
    let mut depth = 0;
    for part in html.split_inclusive('>') {
        *elements.last_mut().unwrap() += part;
        depth += if part.contains("</") { -1 } else { 1 };
        elements.extend((depth == 0).then(String::new));
    }
    elements
}

/// Each case of a performer's page.
fn cases(html: &str) -> Vec<Vec<Frame>> {
    let film = between(html, "data-live=\"film\"", "</section>");
    let pieces = elements(between(film, "<template>", "</template>"));
    let data: Value = serde_json::from_str(between(film, "json\">", "</script>")).unwrap();
    let looks: Vec<(usize, usize)> = read(&data["looks"]);
    let words = |piece: &Value| {
        let parts = pieces[read::<usize>(piece)].split(['<', '>']);
        String::from_iter(parts.step_by(2))
    };
    let card = |look: usize| {
        let (start, piece) = looks[look];
        (start, between(&pieces[piece], "aria-label=\"", "\"").to_owned())
    };
    let pile = |pile: &Value| {
        (words(&pile["name"]), read::<Vec<_>>(&pile["cards"]).into_iter().map(card).collect())
    };
    let frame = |frame: &Value| Frame {
        caption: words(&frame["caption"]),
        piles: frame["piles"].as_array().unwrap().iter().map(pile).collect(),
    };
    read::<Vec<Vec<Value>>>(&data["cases"])
        .iter()
        .map(|it| it.iter().map(frame).collect())
        .collect()
}

/// As the naive player's table is written.
fn drawn(frame: &Frame) -> Piles {
    let card = |(start, label): &(usize, String)| {
        let back = if label.starts_with("face down") { "▒" } else { "" };
        match format!("{back}{}", position(*start)) {
            card if label.ends_with("their card") => format!("[{card}]"),
            card if label.ends_with("key") => card + "=key",
            card => card,
        }
    };
    let pile = |(name, cards): &(String, Vec<_>)| {
        (
            name.to_lowercase().replace("pile", "").trim().to_owned(),
            cards.iter().map(card).collect(),
        )
    };
    frame.piles.iter().map(pile).collect()
}

#[test]
fn each_frame_of_a_routine_is_the_players_table() {
    let text = stepwise(&lines(MOVES)).join("\n");
    let cases =
        cases(&finish(&mut command("sheet routine --format html --moves", &[&text]), b"").out);
    let mut chosen = Vec::new();
    for frames in &cases {
        let mut moves = lines(MOVES);
        assert_eq!(frames.len(), moves.len());
        for (step, frame) in frames.iter().enumerate() {
            if let Some(choice) = moves[step].split(' ').find(|word| word.contains("..")) {
                moves[step] = moves[step].replace(choice, &numbers(&frame.caption)[0].to_string());
            }
            assert_eq!(drawn(frame), played(&moves[..=step], position), "{}", moves[step]);
        }
        chosen.push(moves);
    }
    assert!(chosen.iter().any(|moves| *moves != chosen[0]), "{chosen:?}");
}

#[test]
fn a_short_loop_has_a_frame_for_each_move_and_a_long_one_skips_to_its_end() {
    for (rounds, frames) in [(3, 7), (30, 10)] {
        let moves = format!("cards 11; repeat {rounds}; cut 3; turn over 2; end");
        let run = finish(&mut command("sheet routine --format html --moves", &[&moves]), b"");
        let case = &cases(&run.out)[0];
        assert_eq!(case.len(), frames);
        assert_eq!(drawn(&case[frames - 1]), played(&lines(&moves), position));
    }
}

#[test]
fn each_frame_of_a_pile_trick_is_the_dealers() {
    let starts = |frame: &Frame| {
        let pile = |(_, cards): &(_, Vec<(usize, _)>)| Vec::from_iter(cards.iter().map(|it| it.0));
        Vec::from_iter(frame.piles.iter().map(pile))
    };
    for (flags, deal) in
        ["", "--cards 23 --piles 4"].iter().flat_map(|it| DEALS.map(|deal| (it, deal)))
    {
        for frames in cases(&output(&format!("sheet gergonne {flags} --deal {deal} --format html")))
        {
            let number = *numbers(&frames[0].caption).last().unwrap();
            let plan = json(&format!("gergonne {flags} --deal {deal} --target {number}"));
            let theirs =
                frames[0].piles[0].1.iter().find(|it| it.1.ends_with("their card")).unwrap().0;
            let mut packet = starts(&frames[0]).concat();
            for (pass, frames) in passes(&plan).into_iter().zip(frames[1..].chunks(2)) {
                assert_eq!(starts(&frames[0]), dealer::deal(&packet, pass.0));
                packet = dealer::pass(&packet, &theirs, deal == "face-up", pass).0;
                assert_eq!(starts(&frames[1]).concat(), packet);
            }
            let last = frames.last().unwrap();
            let turned = last.piles.iter().find(|(name, _)| name == "Turned up").unwrap();
            assert_eq!([turned.1[0].0, packet[number - 1]], [theirs; 2]);
            assert_eq!(starts(last).concat(), packet);
        }
    }
}

#[track_caller]
fn stands_alone(html: &str, most_bytes: usize, name: &str) {
    assert!(html.starts_with("<!DOCTYPE html>") && html.ends_with("</html>\n"), "{name}");
    assert!(html.len() < most_bytes, "{name}: {} bytes", html.len());
    for outside in ["://", "src=", "url(", "@import"] {
        assert!(!html.contains(outside), "{name}: {outside}");
    }
}

#[test]
fn a_page_is_one_small_file_and_the_same_on_every_run() {
    let tricks = [
        "gergonne --cards 54 --piles 27",
        "gergonne --cards 52 --piles 2",
        "piles",
        "pairs --layout scrambled",
        "crowd",
        "routine --example nine-card",
    ];
    for trick in tricks {
        for line in [format!("sheet {trick} --format html"), format!("perform {trick} -o -")] {
            let html = output(&line);
            stands_alone(&html, 300_000, &line);
            assert!(html == output(&line), "{line}");
        }
    }
}

#[test]
fn a_routines_page_has_its_reasons_and_its_formulas() {
    let flags = "sheet routine --example ten-twenty-force --format";
    let markdown = output(&format!("{flags} markdown")).replace(['\\', '*'], "");
    let reasons = Vec::from_iter(between(&markdown, "## Why it works", "## The verdict").lines());
    let html = output(&format!("{flags} html")).replace("&quot;", "\"");
    let text = String::from_iter(between(&html, "<main>", "</main>").split(['<', '>']).step_by(2));
    assert!(reasons.iter().filter(|line| !line.is_empty()).count() > 1, "{markdown}");
    says(&text, &reasons);
}

#[test]
#[ignore = "proves the whole repertoire, which is slow in a debug build"]
fn each_example_has_its_pages_or_is_told_why_not() {
    for name in names().iter().filter(|name| *name != "kruskal") {
        let sheet = output(&format!("sheet routine --example {name} --format html"));
        stands_alone(&sheet, 300_000, name);
        assert!(!cases(&sheet).is_empty(), "{name}");
        let spectators = run(&format!("perform routine --example {name} -o -"));
        match spectators.code {
            0 => stands_alone(&spectators.out, 300_000, name),
            _ => says(&spectators.err, &["needs a set-up or a glimpse"]),
        }
    }
}

#[test]
#[ignore = "proves the whole repertoire, which is slow in a debug build"]
fn the_whole_book_is_one_small_file() {
    let html = output("sheet book --format html");
    stands_alone(&html, 3_000_000, "book");
    let contents = between(&html, "<nav", "</nav>");
    let counts = [html.matches("<article").count(), contents.matches("<a ").count()];
    assert_eq!(counts, [names().len() + 4; 2]);
}

#[cfg(unix)]
#[test]
fn what_cannot_be_a_spectators_page_is_refused_with_a_way_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.html"), "cards 4; cut 1").unwrap();
    for (flags, cause, written) in [
        ("routine --example key-card --own-cards -o key.html", "set-up or a glimpse", "key.html"),
        ("gergonne -o try.pdf", "only a web page", "try.html"),
        ("routine mine.html -o mine.html", "holds the routine itself", "try-2.html"),
        ("piles --cards 999 -o big.html", "104", "big.html"),
    ] {
        let run = run_script(&format!("trick perform {flags}"), folder.path());
        assert_eq!(run.code, 2, "{flags}");
        says(&run.err, &[cause]);
        assert!(!folder.path().join(written).exists(), "{flags}");
        assert_eq!(run_script(suggestions(&run.err)[0], folder.path()).code, 0, "{}", run.err);
        stands_alone(&fs::read_to_string(folder.path().join(written)).unwrap(), 300_000, flags);
    }
    says(&fs::read_to_string(folder.path().join("key.html")).unwrap(), &["Why it works"]);
}
