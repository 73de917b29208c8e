//! The rule is read from its printed words, as a performer would, and tried on every number.

use serde_json::json;

use crate::common::*;

/// The numbers in the sentence that begins with `opening`, if there is one.
fn sentence(text: &str, opening: &str) -> Option<Vec<usize>> {
    Some(numbers(text.split_once(opening)?.1.split(". ").next()?))
}

/// The counts and the key for a number.
fn work(text: &str, piles: usize, passes: usize, number: usize) -> (Vec<usize>, usize) {
    let digits = |value: usize, count| {
        (0..count).map(|digit| value / piles.pow(digit as u32) % piles).collect::<Vec<_>>()
    };
    if let Some(base) = sentence(text, "write that in base") {
        assert_eq!(base, [piles, passes]);
        return (digits(number - 1, passes), 0);
    }
    let depth = sentence(text, "and divide by").unwrap()[0];
    let (quotient, remainder) = ((number - 1) / depth, (number - 1) % depth);
    let parts = ["half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth"];
    let part =
        (2..).zip(parts).find(|(_, part)| text.contains(&format!("add {part} of it, rounded up")));
    let scaled = match (part, sentence(text, "Multiply the remainder by").as_deref()) {
        (Some((part, _)), _) => remainder + remainder.div_ceil(part),
        (_, Some([up, down])) => (remainder * up).div_ceil(*down),
        (_, by) => remainder * by.map_or(1, |by| by[0]),
    };
    let counts = [digits(scaled, passes - 1), vec![quotient]].concat();
    let key = match (sentence(text, "(remainder=key):"), sentence(text, "the result of step 2 by"))
    {
        (Some(table), _) => table.chunks(2).find(|entry| entry[0] == remainder).unwrap()[1],
        (_, Some(by)) => {
            scaled * by[0] / by.get(1).unwrap_or(&1)
                - sentence(text, "take away").unwrap()[0] * remainder
        }
        _ if text.contains("The key is the pass 2 count less the pass 1 count") => {
            (counts[1] + piles - counts[0]) % piles
        }
        _ => 0,
    };
    (counts, key)
}

#[test]
fn the_printed_rule_holds_for_every_number() {
    let decks = [
        (27, 3),
        (21, 3),
        (32, 4),
        (32, 8),
        (40, 4),
        (48, 4),
        (52, 4),
        (52, 2),
        (54, 6),
        (60, 2),
        (87, 3),
    ];
    let ways = [
        "",
        "--or-next",
        "--or-next --deal face-down",
        "--or-next --stack face-up",
        "--deal face-down --stack face-up",
    ];
    for ((cards, piles), way) in decks.into_iter().flat_map(|deck| ways.map(|way| (deck, way))) {
        let page = page(&format!("gergonne --rule --cards {cards} --piles {piles} {way}"));
        let text = flowed(&page);
        let passes = *numbers(page.lines().next().unwrap()).last().unwrap();
        let all_below = text.contains("piles below theirs as the count");
        let below = text
            .split_once("but below theirs in")
            .map(|(_, rest)| numbers(rest.split(';').next().unwrap()));
        let gather = if text.contains("Turn the whole stack over") {
            dealer::pass_stacked_face_up
        } else {
            dealer::pass
        };
        for number in 1..=cards {
            let (counts, key) = work(&text, piles, passes, number);
            if let Some((_, example)) = text.split_once(&format!("For {number}:")) {
                assert_eq!(sentence(example, "Counts").unwrap(), counts);
            }
            for card in [1, cards / 2 + number % 5, cards] {
                let (mut packet, mut named) = (Vec::from_iter(1..=cards), 0);
                for (pass, count) in (1..).zip(&counts) {
                    let is_below =
                        all_below || below.as_ref().is_some_and(|below| below.contains(&pass));
                    let place = if is_below { piles - count } else { count + 1 };
                    (packet, named) = gather(
                        &packet,
                        &card,
                        text.contains("turning each face up"),
                        (piles, place),
                    );
                }
                let counted = if text.contains("counting from your right") {
                    piles + 1 - named
                } else {
                    named
                };
                assert_eq!(packet[number - usize::from(counted > key)], card, "{number}:\n{page}");
            }
        }
    }
}

#[test]
fn a_full_deck_is_taught_on_one_screen() {
    let line = "gergonne --cards 52 --piles 4 --or-next --rule";
    assert!(page(line).lines().count() <= 23);
    let rule = json(line);
    assert_eq!(
        (&rule["rule"], rule.get("passes")),
        (&json!({"depth": 13, "multiplier": [5, 4], "passes": 3}), None)
    );
    says(&page(&format!("{line} --show")), &["They name pile", ", their card."]);
    says(&page("gergonne --rule"), &["base 3"]);
    says(&page("gergonne --rule --passes 4"), &["Examples, with the counts for passes 2, 3 and 4"]);
    says(
        &page("gergonne --rule --cards 52 --piles 4,13"),
        &["4 in pass 1, 13 in pass 2", "divide by 4"],
    );
}

#[test]
fn explain_teaches_the_same_rule_for_every_target() {
    for target in [1, 18, 20] {
        says(
            &page(&format!("gergonne --cards 52 --piles 4 --target {target} --explain")),
            &["Multiply the remainder by 5."],
        );
        let plan = json(&format!("gergonne --cards 52 --piles 4 --target {target} --rule"));
        assert_eq!((passes(&plan).len(), dealt_ends(&plan)), (4, vec![target]));
    }
}

#[test]
fn uneven_piles_have_none_and_a_huge_deck_has_one() {
    refused(
        "gergonne --cards 51 --piles 4 --rule",
        1,
        &["even piles", "try: trick gergonne --cards 52"],
    );
    refused("gergonne --cards 52 --piles 4 --passes 3 --rule", 1, &["--passes 4"]);
    let plan = json("gergonne --cards 999999999999996 --piles 4 --rule --target 123456789012345");
    assert_eq!(of_passes::<[u64; 2]>(&plan, "range").last(), Some(&[123_456_789_012_345; 2]));
}
