//! The program as magician, before spectators who follow their cards with the dealer.

use std::collections::BTreeSet;

use crate::common::*;

fn play(flags: &str, answers: &[String]) -> String {
    let run = finish(
        &mut command(&format!("perform {flags} --seed 7 --ascii"), &[]),
        answers.join("\n").as_bytes(),
    );
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out
}

fn typed(answers: &[usize]) -> Vec<String> {
    answers.iter().map(usize::to_string).collect()
}

fn last_line(transcript: &str) -> &str {
    transcript.lines().last().unwrap()
}

/// Each card of the shuffle that `--show` has, with the piles that hold it.
fn truthful(flags: &str) -> Vec<(String, Vec<usize>)> {
    let trick = json(&format!("{flags} --show --seed 7"));
    let (shuffled, face_up): (Vec<String>, _) =
        (read(&trick["show"]["packets"][0]), trick["deal"] == "face-up");
    let gather =
        if trick["stack"] == "face-up" { dealer::pass_stacked_face_up } else { dealer::pass };
    let follow = |card: &String| {
        let (mut packet, mut named) = (shuffled.clone(), Vec::new());
        for pass in 0..trick["show"]["named"].as_array().unwrap().len() {
            let pile;
            (packet, pile) = if trick["trick"] == "crowd" {
                let table = dealer::deal(&packet, read(&trick["piles"]));
                (dealer::stack(table.clone(), face_up), dealer::find(&table, card).0)
            } else {
                gather(&packet, card, face_up, passes(&trick)[pass])
            };
            named.push(pile);
        }
        (card.clone(), named)
    };
    shuffled.iter().map(follow).collect()
}

#[test]
fn every_card_is_found_and_all_other_answers_are_noticed() {
    for (flags, piles) in [
        ("gergonne --target 20", 3usize),
        ("gergonne --cards 52 --piles 4 --or-next --target 20", 4),
        ("gergonne --cards 11 --spell Anna --deal face-down --stack face-up", 3),
        ("piles --reveal under down", 3),
        ("piles --cards 8 --in-hands --place bottom --spell Rosemary", 2),
        ("gergonne --cards 9 --reveal let n = any; cut n; cut n from bottom; milk", 3),
        ("piles --cards 14 --piles 4 --place 2 --deal face-down", 4),
        ("crowd", 5),
        ("crowd --cards 20 --piles 3 --deal face-down", 3),
    ] {
        let cards = truthful(flags);
        let passes = cards[0].1.len() as u32;
        for code in 0..piles.pow(passes) {
            let named: Vec<_> =
                (0..passes).map(|pass| code / piles.pow(pass) % piles + 1).collect();
            let transcript = play(flags, &typed(&named));
            match cards.iter().find(|(_, truth)| *truth == named) {
                Some((card, _)) => {
                    assert_eq!(last_line(&transcript), format!("Your card is {card}."))
                }
                None => assert!(
                    transcript.contains("start again") && !transcript.contains("Your card"),
                    "{transcript}"
                ),
            }
        }
    }
}

#[test]
fn every_pair_is_found_and_other_rows_are_noticed() {
    for flags in
        ["pairs", "pairs --rows 3 --layout scrambled", "pairs --words lanata levete livini novoto"]
    {
        let trick = json(&format!("{flags} --show --seed 7"));
        let grid: Vec<Vec<String>> = read(&trick["show"]["grid"]);
        let sightings = dealer::sightings::<usize>(&read::<Vec<_>>(&trick["layout"]));
        for set in 1..1 << grid.len() {
            let rows: Vec<_> = (1..=grid.len()).filter(|row| set >> (row - 1) & 1 == 1).collect();
            let transcript = play(flags, &[typed(&rows).join(" and ")]);
            let Some(cells) = sightings.get(&rows) else {
                assert!(transcript.contains("start again") && !transcript.contains("Your cards"));
                continue;
            };
            let cards: Vec<_> =
                cells.iter().map(|[row, column]| grid[row - 1][column - 1].as_str()).collect();
            says(&transcript, &[&cards.join(" ")]);
            assert_eq!(
                last_line(&transcript).replace(" and", "").replace(',', ""),
                format!("Your cards are {}.", cards.join(" "))
            );
        }
    }
}

#[test]
fn several_spectators_answer_each_deal_in_turn() {
    let cards = truthful("crowd --cards 52");
    let three = [&cards[3], &cards[51], &cards[20]];
    let answers: Vec<_> = (0..3).flat_map(|pass| three.map(|(_, named)| named[pass])).collect();
    let transcript = play("crowd --cards 52 --spectators 3 --explain", &typed(&answers));
    assert_eq!(
        last_line(&transcript),
        format!("Your cards are {}, {} and {}.", three[0].0, three[1].0, three[2].0)
    );
}

#[test]
fn it_asks_for_a_number_or_a_name_and_gives_nothing_away_until_asked() {
    for (goal, flags, said) in [
        ("Twenty", "--target 20", "count to the 20th card"),
        ("Rose-Mary", "--target 8", "I spell ROSEMARY"),
    ] {
        let (card, named) = &truthful(&format!("gergonne {flags}"))[5];
        let mut answers = ["", "99", goal, "banana", "4"].map(str::to_owned).to_vec();
        answers.extend(
            named.iter().map(|&pile| ["Left", "the middle one", "3."][pile - 1].to_owned()),
        );
        let transcript = play("gergonne --explain", &answers);
        let (performance, rest) = transcript.split_once(said).unwrap();
        assert!(
            ["top", "bottom", "place", "["].iter().all(|secret| !performance.contains(secret)),
            "{performance}"
        );
        says(performance, &["I have 27 cards", "Type the number of a pile"]);
        says(rest, &[&format!("[{card}]"), "What I did", "base 3"]);
        assert_eq!(last_line(rest), format!("Your card is {card}."));
    }
}

#[test]
fn another_go_is_offered_and_leaving_is_no_error() {
    let (card, named) = &truthful("piles")[0];
    let transcript =
        play("piles", &[typed(&[1, 1, 1]), vec!["y".to_owned()], typed(named)].concat());
    assert_eq!(last_line(&transcript), format!("Your card is {card}."));
    let farewells = [&[][..], &["q"], &["1", "1", "1", "no"]].map(|answers| {
        last_line(&play("piles", &answers.iter().map(ToString::to_string).collect::<Vec<_>>()))
            .to_owned()
    });
    assert_eq!(BTreeSet::from(farewells), BTreeSet::from(["Another time, then.".to_owned()]));
    refused("perform gergonne --passes 2", 1, &["--passes 3"]);
}

#[cfg(unix)]
#[test]
fn each_deal_has_a_screen_of_its_own_on_a_real_terminal() {
    let (card, named) = &truthful("gergonne --cards 52 --target 1")[9];
    let mut command = command("perform gergonne --cards 52 --seed 7 --ascii", &[]);
    command.env("TERM", "xterm").env("NO_COLOR", "1");
    let mut terminal = screen::Screen::running(command);
    terminal.until("your name: ");
    terminal.type_in("1\n");
    for pile in named {
        terminal.until("\u{1b}[2J");
        assert!(terminal.until("right)? ").lines().count() <= 23);
        terminal.type_in(&format!("{pile}\n"));
    }
    assert!(terminal.rest().trim_end().ends_with(&format!("Your card is {card}.")));
}

#[test]
fn a_key_is_never_a_letter() {
    let after = |first: &[u8]| {
        let answers = [first, b"\nMaria\n1\n1\n1\n"].concat();
        finish(&mut command("perform gergonne --seed 7", &[]), &answers).out
    };
    for typed in [
        &b"Mara\x1b[Di"[..],
        b"Mara\x1bODi",
        b"\x1b[200~Mara\x1b[201~",
        b"Marx\x08a",
        b"Marx\x7fa",
        b"ara\x01M",
        b"Mara\xc2\x9bDi",
        b"Ren\xe9e",
    ] {
        says(&after(typed), &["such as an arrow", "I spell MARIA,"]);
    }
    refused("gergonne --spell Mara\u{1b}[Di", 2, &["such as an arrow"]);
}
