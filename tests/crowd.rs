use serde_json::json;

use crate::common::*;

/// For each card from the top, the piles named and its turn in the last of them; sorted.
fn sightings(cards: usize, piles: usize, deal: &str) -> Vec<Vec<usize>> {
    let (mut packet, mut seen) = (Vec::from_iter(0..cards), vec![(vec![], 0); cards]);
    while piles.pow(seen[0].0.len() as u32) < cards {
        let table = dealer::deal(&packet, piles);
        for (card, (named, turn)) in seen.iter_mut().enumerate() {
            let pile;
            (pile, *turn) = dealer::find(&table, &card);
            named.push(pile);
        }
        packet = dealer::stack(table, deal == "face-up");
    }
    let mut rows: Vec<_> =
        seen.into_iter().map(|(named, turn)| [named, vec![turn]].concat()).collect();
    rows.sort();
    rows
}

#[test]
fn the_json_is_as_promised() {
    let expected = json!({"trick": "crowd", "cards": 25, "piles": 5, "deal": "face-up", "passes": 2,
        "answers": [{"named": [2, 4], "start": 17, "nth_dealt": 2}]});
    assert_eq!(json("crowd --named 2,4"), expected);
    assert_eq!(
        json("crowd --cards 27 --piles 3 --named 2 3 1")["answers"],
        json!([{"named": [2, 3, 1], "start": 8, "nth_dealt": 8}])
    );
    let two = json("crowd --named 5,1 --named 2 4");
    assert_eq!(
        (&two["answers"][1], &json("crowd --named 5,1 2,4")),
        (&expected["answers"][0], &two)
    );
    assert_eq!(json("sheet crowd"), json("crowd"));
}

#[test]
fn every_table_is_the_dealers() {
    for (cards, piles, deal) in [(52, 5, "face-up"), (52, 8, "face-down"), (20, 3, "face-down")] {
        let (flags, seen) = (
            format!("crowd --cards {cards} --piles {piles} --deal {deal}"),
            sightings(cards, piles, deal),
        );
        let table = |text: String| {
            let rows =
                numbers(text.rsplit("Card").next().unwrap().split("Piles that").next().unwrap());
            let mut rows: Vec<_> = rows.chunks(seen[0].len()).map(<[usize]>::to_vec).collect();
            rows.sort();
            rows
        };
        let sheet = |format| output(&format!("sheet {flags} --format {format}"));
        for text in [page(&flags), sheet("text"), sheet("markdown")] {
            assert_eq!(table(text), seen);
        }
        for ((line, flash_card), row) in
            sheet("csv").lines().skip(1).zip(sheet("tsv").lines()).zip(&seen)
        {
            let fields: Vec<_> = line.split(',').collect();
            assert_eq!(&numbers(&format!("{} {}", fields[3], fields[5])), row);
            assert!(numbers(flash_card.rsplit(':').next().unwrap()).starts_with(row));
        }
    }
}

#[test]
fn the_printed_rule_holds_for_every_card() {
    says(
        &page("crowd"),
        &[
            "first answer is how far to count in the pile that they name second",
            "pile 2, then 3, theirs is the 2nd card dealt to pile 3",
        ],
    );
    for ((cards, piles), deal) in
        [(27, 3), (16, 2), (64, 4)].into_iter().flat_map(|deck| DEALS.map(|deal| (deck, deal)))
    {
        let page = flowed(&page(&format!("crowd --cards {cards} --piles {piles} --deal {deal}")));
        let rule = page
            .split_once("start with 1, and add")
            .unwrap()
            .1
            .split('.')
            .next()
            .unwrap()
            .replace(" and ", ",");
        for row in sightings(cards, piles, deal) {
            let add = |term: &str| {
                let (worth, pile) = (numbers(term)[0], row[numbers(term)[1] - 1]);
                worth * if term.contains("right") { piles - pile } else { pile - 1 }
            };
            assert_eq!(1 + rule.split(',').map(add).sum::<usize>(), row[row.len() - 1]);
        }
    }
}

#[test]
fn it_is_shown_explained_and_refused() {
    says(
        &page("crowd --cards 52 --show --explain"),
        &[", their card.", "after pass 3, at most 1 card"],
    );
    says(
        &page("crowd --named 2,4 --named 1,1"),
        &["Spectator 1, piles 2, 4: the 2nd card dealt to pile 4. It began 17th"],
    );
    refused("crowd --cards 24 --named 1 1 --named 5,5", 1, &["spectator 2: no card"]);
    refused("crowd --named 2 --named 4", 2, &["spectator 1", "2 passes"]);
    refused("crowd --named 2,6", 2, &["pile 6"]);
}

#[test]
fn a_crib_has_a_table_only_where_there_is_no_rule() {
    let has_table = |flags| output(&format!("sheet crowd {flags}")).contains("5, 4");
    assert_eq!(["", "--cards 24", "--format markdown"].map(has_table), [false, true, true]);
}

#[test]
fn practice_marks_each_spectators_card() {
    let play = |flags: &str, typed: &str| {
        finish(
            &mut command(
                &format!("practice crowd --spectators 3 --rounds 1 --seed 2 {flags}"),
                &[],
            ),
            typed.as_bytes(),
        )
        .out
    };
    let said = |text: &str, pass| -> Vec<usize> {
        text.split(pass)
            .nth(1)
            .unwrap()
            .split('.')
            .next()
            .map(numbers)
            .unwrap()
            .into_iter()
            .skip(1)
            .step_by(2)
            .collect()
    };
    let table = play("--ascii", "");
    let (first, second) = (said(&table, "Pass 1:"), said(&table, "Pass 2:"));
    let rows: Vec<Vec<_>> = table
        .split("#5\n")
        .nth(1)
        .unwrap()
        .lines()
        .take(5)
        .map(|row| row.split_whitespace().collect())
        .collect();
    let cards: Vec<_> =
        first.iter().zip(&second).map(|(row, pile)| rows[row - 1][pile - 1]).collect();
    says(&play("", &cards.join("\n")), &["Score: 1 of 1"]);
    says(
        &play("", &[cards[0], cards[2], cards[1]].join("\n")),
        &["Missed. Piles", "Score: 0 of 1"],
    );
    let turns: Vec<_> = first.iter().map(usize::to_string).collect();
    says(
        &play("--quick", &format!("?\n{}", turns.join("\n"))),
        &["Hint: The piles named were", "Score: 1 of 1"],
    );
}
