//! The rule is read from its printed words, as a performer would, and tried on every number.

use serde_json::json;

use crate::common::*;

/// The numbers in the sentence that begins with `opening`, if there is one.
fn sentence(text: &str, opening: &str) -> Option<Vec<usize>> {
    Some(numbers(text.split_once(opening)?.1.split(". ").next()?))
}

/// The places, first pass first, and the key for a number.
fn work(steps: &[&str], number: usize) -> (Vec<usize>, Option<usize>) {
    let parts = ["half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth"];
    let (mut places, mut group, mut key) = (Vec::new(), Vec::new(), None);
    let (mut sought, mut before) = (number, 0);
    for step in steps {
        let given = numbers(step);
        if step.contains("That is the place") {
            if step.contains(" 1 to ") {
                group = Vec::from_iter(1..=given[1]);
            }
            let size = sentence(step, "groups of").map_or(1, |size| size[0]);
            let mut groups: Vec<_> = group.chunks(size).map(<[usize]>::to_vec).collect();
            if step.contains("from the highest") {
                groups.reverse();
            }
            let place = groups.iter().position(|group| group.contains(&sought)).unwrap();
            group = groups.swap_remove(place);
            places.insert(0, place + 1);
        } else if step.contains("That is the total") {
            before = sought - group[0];
            let part = (2..).zip(parts).find(|(_, part)| step.contains(&format!("Add {part} of")));
            sought = match (part, &given[..]) {
                (Some((part, _)), [one]) => before + before.div_ceil(part) + one,
                (None, [up, down, one]) => (before * up).div_ceil(*down) + one,
                (_, by) => before * by[0] + by[1],
            };
        } else if step.contains("place less the pass") {
            let [later, earlier] = [given[0], given[1]].map(|pass| places[pass - 1]);
            key = Some(later + if later < earlier { given[3] } else { 0 } - earlier);
        } else if step.contains("for a total of") {
            let mut keys = step.split(';').map(numbers);
            key = keys.find(|entry| entry[1..].contains(&sought)).map(|entry| entry[0]);
        } else {
            let sum = (sought - given[0]) * given[1] / given[2] - given[3] * before;
            key = Some(given.get(5).map_or(sum, |piles| piles.saturating_sub(sum)));
        }
    }
    (places, key)
}

#[test]
fn the_printed_rule_holds_for_every_number() {
    let decks = "27/3 21/3 32/4 32/8 40/4 48/4 52/4 52/2 54/6 60/2 87/3 54/3,3,6 50/5,2,5 52/4,13";
    let ways = [
        "",
        "--or-next",
        "--or-next --deal face-down",
        "--or-next --stack face-up",
        "--deal face-down --stack face-up",
    ];
    for (deck, way) in decks.split(' ').flat_map(|deck| ways.map(|way| (deck, way))) {
        let (cards, piles) = (numbers(deck)[0], &numbers(deck)[1..]);
        let page =
            page(&format!("gergonne --rule --cards {} {way}", deck.replace('/', " --piles ")));
        let (rule, rest) = page.split_once("\nFor ").unwrap();
        let (rule, rest) = (rule.replace("\n     ", " ").replace("\n      ", " "), flowed(rest));
        let steps: Vec<_> = rule
            .lines()
            .filter_map(|line| Some(line.strip_prefix("  ")?.split_once(". ")?.1))
            .collect();
        let stacked_face_up = rest.contains("Turn the whole stack over");
        let gather = if stacked_face_up { dealer::pass_stacked_face_up } else { dealer::pass };
        for number in 1..=cards {
            let (places, key) = work(&steps, number);
            assert!(
                numbers(&rest)[0] != number
                    || sentence(&rest, "Places").unwrap().starts_with(&places)
            );
            for card in [1, cards / 2 + number % 5, cards] {
                let (mut packet, mut named) = (Vec::from_iter(1..=cards), 0);
                for pass in piles.iter().copied().cycle().zip(places.clone()) {
                    (packet, named) =
                        gather(&packet, &card, rest.contains("each card face up"), pass);
                }
                let is_next = key.is_some_and(|key| {
                    (named <= key) == rest.contains("their last pile is the key or less")
                });
                assert_eq!(packet[number - usize::from(!is_next)], card, "{number}:\n{page}");
            }
        }
    }
}

#[test]
fn the_arrays_diagram_ends_in_the_places_to_use() {
    for way in ["", "--deal face-down", "--stack face-up", "--deal face-down --stack face-up"] {
        let line = format!("gergonne --base 2 --rows 2 --cols 3 --target 20 {way}");
        let (page, plan) = (page(&format!("{line} --explain")), json(&line));
        let row = page.lines().find_map(|line| line.strip_prefix("    places")).unwrap();
        assert_eq!((numbers(row), dealt_ends(&plan)), (of_passes(&plan, "place"), vec![20]));
    }
}

#[test]
fn a_sheet_can_say_why_it_works() {
    for format in ["text", "markdown"] {
        let sheet = |flags| output(&format!("sheet {flags} --explain --format {format}"));
        says(
            &sheet("gergonne --cards 54 --piles 3,3,6"),
            &["19 is 201 in bases 6, 3 and 3", "Where their card"],
        );
        says(&sheet("piles"), &["21 cards", "Fixed points", "stays 11th"]);
    }
    says(&run("sheet piles --explain --format csv").err, &["--explain changes nothing"]);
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
    says(&page("gergonne --rule"), &["groups of 9", "groups of 3"]);
    says(&page("gergonne --rule --passes 4"), &["In pass 1 any place", "in passes 2, 3 and 4"]);
    says(
        &page("gergonne --rule --cards 52 --piles 4,13"),
        &["4 the first time, then 13", "groups of 4"],
    );
}

#[test]
fn explain_teaches_the_same_rule_for_every_target() {
    for target in [1, 18, 20] {
        says(
            &page(&format!("gergonne --cards 52 --piles 4 --target {target} --explain")),
            &["Multiply by 5, and add 1."],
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

#[test]
fn the_rule_is_shown_for_the_number_that_it_is_taught_with() {
    for (deck, number) in [("", 20), ("--cards 54 --piles 3,3,6", 20), ("--cards 8 --piles 2", 7)] {
        let line = format!("gergonne {deck} --rule --show --seed 1");
        says(&output(&line), &[&format!("For {number}:"), &format!("the {number}th")]);
        assert_eq!(dealt_ends(&json(&line)), [number]);
    }
}
