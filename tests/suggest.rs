use serde_json::Value;

use crate::common::*;

#[test]
fn a_full_deck_gets_the_lightest_rule_first() {
    let first =
        |cards| json(&format!("suggest --cards {cards}"))["suggestions"][0]["piles"].to_string();
    assert_eq!([48, 50, 52, 54].map(first), ["[4,3,4]", "[5,2,5]", "[3,3,6]", "[3,3,6]"]);
    says(
        &page("suggest --cards 52"),
        &[
            "1. Add 2 jokers: 54 cards",
            "jokers look alike",
            "--cards 52 --piles 4 --or-next --rule",
        ],
    );
    says(&page("suggest --cards 51"), &["Add 1 joker: 52 cards", "Set 1 card aside: 50 cards"]);
    refused("suggest --cards 10001", 2, &["10,000"]);
    refused("suggest --cards 1", 2, &["--cards 2"]);
}

#[test]
fn it_points_to_the_repertoire() {
    let page = page("suggest --cards 52");
    let (_, line) = page.trim_end().rsplit_once("run: trick ").unwrap();
    says(&output(line), &["With a borrowed deck", "nine-card"]);
}

#[test]
fn every_command_runs_and_is_as_described() {
    for at_hand in [2, 7, 23, 36, 53] {
        let listed: Vec<Value> = read(&json(&format!("suggest --cards {at_hand}"))["suggestions"]);
        assert!((1..=5).contains(&listed.len()));
        assert!(at_hand < 4 || listed.iter().any(|one| one["cards"] == at_hand));
        for one in listed {
            let line = one["command"].as_str().unwrap().strip_prefix("trick ").unwrap();
            let (cards, page): (usize, _) = (read(&one["cards"]), page(line));
            let page = flowed(&page);
            assert!(cards + 4 >= at_hand && cards <= at_hand + 2);
            assert_eq!(
                [page.contains("must keep their order"), page.contains("In your head")],
                [one["keep_order"] == true, one["rule"] == true]
            );
            let setup = read::<Vec<String>>(&one["setup"]).join(" ");
            for command in ["gergonne --target 1", "practice gergonne", "perform gergonne"] {
                output(&format!("{command} {setup}"));
            }
            let plans: Vec<Value> = read(&json(&format!("sheet gergonne {setup}")));
            assert_eq!(plans.iter().map(|plan| passes(plan).len()).max(), read(&one["passes"]));
            assert_eq!((plans.len(), line.contains("--or-next")), (cards, one["or_next"] == true));
        }
    }
}
