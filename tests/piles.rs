use crate::common::*;
use serde_json::json;

#[test]
fn the_classics() {
    for deal in DEALS {
        for (cards, position) in [(15, 8), (21, 11), (27, 14)] {
            let trick = json(&format!("piles --cards {cards} --deal {deal}"));
            assert_eq!((&trick["positions"], &trick["endings"]), (&json!([position]), &json!([])));
            assert_eq!((passes(&trick), dealt_ends(&trick)), (vec![(3, 2); 3], vec![position]));
        }
    }
    assert_eq!(of_passes::<[u64; 2]>(&json("piles"), "range"), [[8, 14], [10, 12], [11, 11]]);
}

#[test]
fn what_people_get_wrong() {
    let trick = json("piles --cards 36");
    assert_eq!((passes(&trick).len(), &trick["positions"]), (4, &json!([18, 19])));
    assert_eq!(
        trick["endings"],
        json!([{"last_pile": 1, "position": 19}, {"last_pile": 3, "position": 18}])
    );
    let trick = json("piles --cards 39");
    assert_eq!(of_passes::<[u64; 2]>(&trick, "range")[2..], [[19, 21], [20, 20]]);
    assert_eq!(
        json("piles --cards 24 --piles 4 --place 2 --deal face-down")["positions"],
        json!([10])
    );
    assert_eq!(json("piles --cards 24 --piles 4 --place 2")["positions"], json!([8, 9]));
}

#[test]
fn two_endings_are_told_apart_and_a_simpler_deck_is_offered() {
    says(
        &page("piles --cards 24 --explain"),
        &[
            "4 passes",
            "pile 1: Deal 12 cards",
            "pile 3: Deal 11 cards",
            "With 21 cards it ends 11th",
            "try: trick piles --cards 21",
            "stays 12th",
        ],
    );
    says(&page("piles --cards 24 --deal face-down --explain"), &["moves to 13th", "swap"]);
}

#[test]
fn uneven_piles_and_two_middles_are_spelled_out() {
    says(
        &page("piles --cards 50 --piles 4 --place MIDDLE"),
        &["must fall on pile 2 from your left", "keep their order", "upper of the two"],
    );
}

#[test]
fn a_huge_deck_fits_the_page() {
    says(&page("piles --cards 10^15 --piles 9999 --explain"), &["500000000000000th"]);
}

#[test]
fn bad_input() {
    refused("piles --place 4", 2, &["place 4", "--place 3"]);
    refused("piles --place left", 2, &["top, middle, bottom"]);
    refused("piles --piles 1", 2, &["--piles 1", "--piles 2"]);
}

#[test]
fn the_piles_named_say_where_their_card_began() {
    assert_eq!(json("piles --named 1,2,3")["start"], 19);
    says(&page("piles --named 1 2 3"), &["began 19th", "now 11th"]);
    refused("piles --named 1,1,1", 1, &["no card"]);
    refused("piles --named 1,2", 2, &["2 piles", "3 passes"]);
    refused("piles --named 1,2,4", 2, &["pile 4"]);
}

#[test]
fn a_name_or_a_number_of_passes_gets_an_answer_or_the_command_for_one() {
    says(&page("piles --spell ABRACADABRA"), &["A-B-R-A-C-A-D-A-B-R-A", "on the last letter"]);
    refused(
        "piles --spell Rosemary",
        1,
        &["try: trick piles --spell Rosemary --cards 15", "With gergonne in place of piles"],
    );
    assert_eq!(passes(&json("piles --passes 5")), [(3, 2); 5]);
    refused("piles --passes 2", 1, &["--passes 3"]);
}

#[test]
fn a_face_up_stack_turns_the_place_round() {
    for deal in DEALS {
        let trick =
            json(&format!("piles --cards 23 --piles 4 --place 2 --stack face-up --deal {deal}"));
        assert_eq!((passes(&trick)[0], dealt_ends(&trick)), ((4, 2), read(&trick["positions"])));
        check_ending(&trick);
    }
}
