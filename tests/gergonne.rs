use crate::common::*;
use serde_json::json;

#[test]
fn the_json_is_as_promised() {
    let expected = json!({"trick": "gergonne", "cards": 32, "deal": "face-up", "target": 20, "passes": [
        {"piles": 8, "place": 8, "column": 7, "range": [29, 32]},
        {"piles": 8, "place": 5, "column": 4, "range": [20, 20]}],
        "endings": [], "nth_dealt": 4});
    assert_eq!(json("gergonne --base 2 --rows 2 --cols 3 --target 20"), expected);
}

#[test]
fn the_printed_instructions_can_be_performed() {
    for deal in DEALS {
        for (cards, piles, target) in
            [(27, "3", 1), (52, "6", 20), (52, "5,11,2", 33), (21, "3", 21)]
        {
            let page = page(&format!(
                "gergonne --cards {cards} --piles {piles} --target {target} --deal {deal}"
            ));
            let listed = page.split("\n  Pass ").skip(1).map(|line| {
                let line = line.split("\n\n").next().unwrap();
                let words: Vec<_> =
                    line.split_whitespace().filter(|word| !word.starts_with("pile")).collect();
                let before = |word| {
                    words.windows(2).find(|two| two[1] == word).map_or(0, |two| numbers(two[0])[0])
                };
                (before("above") + before("below") + 1, before("above") + 1)
            });
            let face_up = page.contains("turned face up as dealt");
            assert_eq!(
                dealer::ends(cards, face_up, &listed.collect::<Vec<_>>()),
                [target],
                "{page}"
            );
            says(
                &page,
                &[if face_up {
                    "turning each card face up"
                } else {
                    "keeping each card face down"
                }],
            );
            assert_eq!(page.contains("must keep their order"), cards == 52);
        }
    }
}

#[test]
fn published_places_end_where_the_books_say() {
    let end =
        |places, deal| json(&format!("gergonne --places {places} --deal {deal}"))["target"].clone();
    for (places, target) in
        [("1,1,3", 19), ("1,2,2", 13), ("2,2,3", 23), ("1,3,2", 16), ("Middle, TOP, b", 20)]
    {
        assert_eq!(end(places, "face-up"), target);
    }
    for code in 0..27 {
        let (a, b, c) = (code % 3 + 1, code / 3 % 3 + 1, code / 9 + 1);
        let plan = json(&format!("gergonne --places {a},{b},{c} --deal face-down"));
        assert_eq!(plan["target"], 9 * c - 3 * b + a);
    }
}

#[test]
fn places_that_leave_it_open_give_the_range() {
    let plan = json("gergonne --cards 39 --places mmm");
    assert_eq!((&plan["target"], &plan["passes"][2]["range"]), (&json!(null), &json!([19, 21])));
    says(&page("gergonne --cards 39 --places mmm"), &["19th to 21st", "3 positions open"]);
    says(&page("gergonne --cards 16 --piles 4 --places middle,top"), &["upper of the two"]);
}

#[test]
fn spelling_counts_letters_only() {
    let target = |text| {
        let run = finish(&mut command("gergonne --format json --spell", &[text]), b"");
        serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["target"].clone()
    };
    assert_eq!(
        ["Rose-Mary", "O’Brien", "Zoe\u{308}", "Анна Ли", "\tA"].map(target),
        [8, 6, 3, 6, 1]
    );
    says(&page("gergonne --spell Rose Mary"), &["8th", "R-O-S-E-M-A-R-Y"]);
    says(&run("gergonne --spell R2D2").err, &["digits take no card"]);
    assert_eq!(target("10 of Hearts"), 11);
    says(&page("gergonne --spell 10 of Hearts"), &["T-E-N-O-F-H-E-A-R-T-S"]);
}

#[test]
fn explain_draws_the_diagram_or_teaches_the_rule() {
    let paper = page(
        "gergonne --base 2 --rows 2 --cols 3 --target 20 --explain --deal face-down --passes 3",
    );
    says(
        &paper,
        &["1 0 0 1 1 |1 0 0 1 1", "[1 0 0][1 1 1]", "reversed 7, 4", "places 1, 5", "1 spare pass"],
    );
    says(
        &page("gergonne --target 20 --explain"),
        &["19 is 201 in base 3", "2 1?? 1? 0 01?", "Places 2, 1, 3", "10th to 18th"],
    );
    says(
        &page("gergonne --places 2,1,3 --explain"),
        &["3rd group of 9 in 1 to 27: 19-27", "2nd number of that: 20"],
    );
    assert!(!page("gergonne --cards 52 --piles 6 --target 20 --explain").contains("In your head"));
    says(&page("gergonne --base 2 --rows 1 --cols 48 --target 9 --explain"), &["49 digits"]);
}

/// Reads the lesson as a pupil would, and then deals what it says for every card.
#[test]
fn the_digits_that_explain_teaches_give_the_places_and_follow_the_card() {
    let decks =
        [(27, "3", 1), (8, "2", 1), (24, "2,3,4", 5), (52, "4,13", 17), (9, "3 --passes 4", 2)];
    let handlings = ["", "--deal face-down", "--stack face-up", "--deal face-down --stack face-up"];
    let set_ups = decks.into_iter().flat_map(|deck| handlings.map(|handling| (deck, handling)));
    for ((cards, piles, stride), handling) in set_ups.chain([((16, "2", 3), "--in-hands")]) {
        for target in (1..=cards).step_by(stride) {
            let line =
                format!("gergonne --cards {cards} --piles {piles} {handling} --target {target}");
            check_digits(&json(&line), &page(&format!("{line} --explain")), target);
        }
    }
    assert!(!page("gergonne --cards 52 --piles 4 --target 20 --explain").contains("digit"));
}

fn check_digits(plan: &serde_json::Value, page: &str, target: usize) {
    let between = |text: &str, from: &str, to: &str| {
        text.split_once(from).unwrap().1.split_once(to).unwrap().0.to_owned()
    };
    let lesson = between(page, "Why it works: ", "\n\nWhere their card can be");
    let said = |from, to| numbers(&between(&flowed(&lesson), from, to));
    let sum = said(" = ", ".");
    let digits = said("the digits", "are for");
    assert_eq!(said(" has ", "above it"), [target - 1]);
    assert_eq!(sum.chunks(2).map(|term| term[0] * term[1]).sum::<usize>(), target - 1, "{lesson}");
    assert!(sum.iter().step_by(2).rev().eq(&digits), "{lesson}");

    let mut passes = passes(plan);
    let spare = passes.len() - digits.len();
    let side = between(&flowed(&lesson), "you stack ", ".");
    for (index, digit) in (spare..).zip(&digits) {
        let is_below = side == "below theirs" || numbers(&side).contains(&(index + 1));
        passes[index].1 = if is_below { passes[index].0 - digit } else { digit + 1 };
    }
    assert!(passes[spare..].iter().map(|pass| pass.1).eq(said("places are", ".")), "{lesson}");

    let is_spaced = passes.iter().any(|pass| pass.0 > 10);
    let rows = Vec::from_iter(lesson.split_once("After the gather\n").unwrap().1.lines());
    let gather =
        if plan["stack"] == "face-up" { dealer::pass_stacked_face_up } else { dealer::pass };
    let cards = read(&plan["cards"]);
    for card in 1..=cards {
        let mut packet = Vec::from_iter(1..=cards);
        let mut bases = Vec::from_iter(passes[spare..].iter().rev().map(|pass| pass.0));
        let mut above = 0;
        for (index, &pass) in passes.iter().enumerate() {
            packet = gather(&packet, &card, plan["deal"] == "face-up", pass).0;
            above = packet.iter().position(|&other| other == card).unwrap();
            let Some(row) = index.checked_sub(spare) else { continue };
            bases.rotate_right(1);
            let digit = |at: usize| match at <= row {
                true => (above / bases[at + 1..].iter().product::<usize>() % bases[at]).to_string(),
                false => "?".to_owned(),
            };
            let seen = Vec::from_iter((0..bases.len()).map(digit));
            let space = if is_spaced { " " } else { "" };
            let wanted = format!(" {} {} {}", seen[1..].join(space), seen[0], seen.join(space));
            assert!(flowed(rows[row]).ends_with(&wanted), "{wanted} in {lesson}");
        }
        assert_eq!(above, target - 1, "{lesson}");
    }
}

#[test]
fn huge_decks_are_solved() {
    for (piles, most_passes) in [(2, 51), (10_000_000, 4)] {
        let plan = json(&format!(
            "gergonne --cards 999999999999989 --piles {piles} --target 123456789012345"
        ));
        assert_eq!(plan["target"], 123_456_789_012_345_u64);
        assert!(passes(&plan).len() <= most_passes);
    }
}

#[test]
fn a_fixed_number_of_passes_is_kept_or_explained() {
    let plan = json("gergonne --cards 52 --piles 6 --target 20 --passes 5");
    assert_eq!((passes(&plan).len(), dealt_ends(&plan)), (5, vec![20]));
    refused(
        "gergonne --cards 21 --passes 3 --target 5",
        1,
        &["takes 4 passes", "4th or 7th", "--passes 4"],
    );
    refused(
        "gergonne --cards 52 --piles 3,4 --target 5",
        1,
        &["takes 4 passes", "--piles 3,4,4,4"],
    );
    refused("gergonne --base 3 --rows 2 --cols 1 --passes 2 --target 5", 1, &["--passes 3"]);
}

#[test]
fn better_set_ups_are_mentioned() {
    says(
        &page("gergonne --cards 52 --target 1"),
        &[
            "For this target, 4 piles take only 3 passes",
            "try: trick gergonne --cards 52 --target 1 --piles 4",
        ],
    );
    let mixed_up = run("gergonne --base 3 --rows 9 --cols 3 --target 5");
    says(&mixed_up.out, &["531,441 cards"]);
    says(&mixed_up.err, &["exponents", "--cards 27 --piles 3"]);
}

#[test]
fn bad_input_names_the_value_the_rule_and_a_way_out() {
    for (flags, phrases) in [
        ("--target 1000000", &["1000000", "1 to 27", "--target 27"][..]),
        ("--target 0", &["--target 1"]),
        ("--target -3", &["-3", "whole number"]),
        ("", &["--target 20"]),
        ("--target 1 --spell a", &["cannot be used with"]),
        ("--spell -", &["no letters"]),
        ("--cards 4 --piles 2 --spell Maria", &["5 letters", "--cards 5"]),
        ("--base 1 --rows 2 --cols 2 --target 1", &["--base 1", "--base 2"]),
        ("--base 2 --rows 0 --cols 2 --target 1", &["--rows 1 --cols 2"]),
        ("--base 2 --rows 4294967296 --cols 1 --target 1", &["10^15", "--rows 5 --cols 1"]),
        ("--rows 9 --cols 3 --target 1", &["--cards 27 --piles 3"]),
        ("--base 2 --cards 8 --target 1", &["one way"]),
        ("--cards 5 --target 1", &["5 cards", "--piles 2", "--cards 6"]),
        ("--places 1,4", &["place 4", "1 (top) to 3"]),
        ("--places 1,2 --passes 3", &["2 places", "3 passes"]),
        ("--piles 3,9 --places 1", &["1 place", "2 passes"]),
        ("--piles 3,9 --passes 3 --target 1", &["try: trick gergonne --piles 3,9 --target 1"]),
    ] {
        refused(&format!("gergonne {flags}"), 2, phrases);
    }
}

#[test]
fn the_last_pile_settles_what_the_places_leave_open() {
    let plan = json("gergonne --cards 52 --piles 4 --places 2,3,1");
    assert_eq!(endings(&plan), [(1, 9), (2, 8), (3, 8), (4, 8)]);
    says(
        &page("gergonne --cards 52 --piles 4 --places 2,3,1"),
        &["pile 2, 3 or 4: Deal 7 cards", "pile 1: Deal 8 cards"],
    );
    for (cards, known) in [(52, [16, 48, 0]), (53, [12, 36, 16])] {
        let mut kinds = [0; 3];
        for code in 0..64 {
            let places =
                [code % 4 + 1, code / 4 % 4 + 1, code / 16 + 1].map(|place| place.to_string());
            let plan =
                json(&format!("gergonne --cards {cards} --piles 4 --places {}", places.join(",")));
            check_ending(&plan);
            kinds[if plan["target"].is_u64() {
                0
            } else {
                1 + usize::from(endings(&plan).is_empty())
            }] += 1;
        }
        assert_eq!(kinds, known);
    }
    assert_eq!([&json("gergonne --target 20")["nth_dealt"], &json("piles")["nth_dealt"]], [2, 4]);
    says(&page("gergonne --target 20"), &["the 2nd card dealt to the pile they name"]);
    let unlisted = "gergonne --cards 399999999 --piles 20000 --places 20000,9";
    assert_eq!((endings(&json(unlisted)), &json(unlisted)["target"]), (vec![], &json!(null)));
}

#[test]
fn the_next_card_will_do_for_numbers_and_names() {
    let line = "gergonne --cards 52 --piles 4 --or-next";
    let plan = json(&format!("{line} --target 20"));
    assert_eq!((passes(&plan), &plan["target"]), (vec![(4, 1), (4, 3), (4, 2)], &json!(20)));
    assert_eq!(endings(&plan), [(1, 21), (2, 21), (3, 20), (4, 20)]);
    says(
        &page(&format!("{line} --target 20")),
        &[
            "pile 3 or 4: Say \"the 20th card\". Deal 19",
            "pile 1 or 2: Say \"we deal 20 cards\". Deal 20",
        ],
    );
    says(
        &page(&format!("{line} --spell Rosemary")),
        &["on the last letter", "(8 cards), and turn over the next"],
    );
    for seed in 0..4 {
        says(&page(&format!("{line} --target 20 --show --seed {seed}")), &[", their card."]);
    }
    refused("gergonne --cards 1e9 --piles 10001 --or-next --target 5", 2, &["10,000"]);
}

#[test]
fn passes_already_made_come_first_and_a_face_up_stack_counts_from_its_own_top() {
    let plan = json("gergonne --target 20 --done top,middle");
    assert_eq!(
        (of_passes::<Option<bool>>(&plan, "done"), dealt_ends(&plan)),
        (vec![Some(true), Some(true), None, None], vec![20])
    );
    says(
        &page("gergonne --target 20 --done 2,1"),
        &["You have made passes 1 and 2", "Pass 2 already made"],
    );
    refused("gergonne --target 20 --done top --rule", 1, &["not the rule's"]);
    refused("gergonne --cards 52 --piles 4,13 --target 20 --done 1", 1, &["--piles 4,13,13"]);

    let plan = json("gergonne --target 20 --stack face-up");
    assert_eq!(
        (of_passes(&plan, "place"), of_passes(&plan, "column")),
        (vec![2, 3, 1], vec![1, 0, 2])
    );
    assert_eq!((&plan["stack"], dealt_ends(&plan)), (&json!("face-up"), vec![20]));
    assert_eq!(json("gergonne --places 2,1,3 --stack face-up")["target"], 8);
    says(
        &page("gergonne --cards 52 --piles 6 --target 20 --stack face-up"),
        &["the further left, the lower", "Turn the whole stack over"],
    );
}

#[test]
fn the_order_of_the_piles_is_asked_for_only_where_it_matters() {
    says(
        &page("gergonne --cards 52 --piles 6 --places 2,3,1"),
        &["which a spectator will not do", "stack the piles yourself"],
    );
    says(
        &page("gergonne --cards 52 --piles 6 --places 1,1,1"),
        &["They may stack the piles themselves", "in any order"],
    );
    says(&page("piles --cards 50 --piles 4 --place top"), &["in any order"]);
}

#[test]
fn the_result_and_the_places_are_on_the_last_screen() {
    for flags in [
        "",
        "--cards 52",
        "--cards 52 --piles 4 --or-next",
        "--cards 52 --piles 4,13",
        "--explain",
        "--show",
    ] {
        let page = page(&format!("gergonne --target 20 {flags}"));
        let screen = page.lines().rev().take(23).collect::<Vec<_>>().join("\n");
        assert!(
            screen.contains("20th")
                && (screen.contains("Pass 1 ") || screen.contains("Their pile goes")),
            "{page}"
        );
    }
}
