//! `--show` and `--landed`.

use crate::common::*;

#[test]
fn the_cards_shown_move_as_the_dealer_moves_them() {
    for line in [
        "gergonne --cards 52 --piles 6 --target 20",
        "piles --cards 104 --piles 20 --deal face-down",
        "piles --cards 24",
    ] {
        for seed in 0..4 {
            let line = format!("{line} --show --seed {seed} --ascii");
            let (trick, page) = (json(&line), page(&line));
            let (packets, card): (Vec<Vec<String>>, String) =
                (read(&trick["show"]["packets"]), read(&trick["show"]["card"]));
            for (index, pass) in passes(&trick).into_iter().enumerate() {
                let (after, named) =
                    dealer::pass(&packets[index], &card, trick["deal"] == "face-up", pass);
                assert_eq!(
                    (&after, named),
                    (&packets[index + 1], read(&trick["show"]["named"][index]))
                );
                says(
                    &page.replace(['[', ']'], ""),
                    &[&after.join(" "), &format!("They name pile {named}.")],
                );
            }
            says(&page, &[&format!("[{card}]"), &format!(": {card}, their card.")]);
            assert!(page.is_ascii());
        }
    }
}

#[test]
fn a_pair_shown_is_found_and_the_seed_plays_it_again() {
    let first = page("pairs --show");
    let seed = numbers(first.split("--seed").nth(1).unwrap())[0];
    assert_eq!(page(&format!("pairs --show --seed {seed}")), first);
    says(&first, &[": their pair."]);
    says(&page("pairs --rows 9 --show"), &[": their pair."]);
    assert!(first.contains(['♣', '♦', '♥', '♠']));
    assert!(finish(command("pairs --show", &[]).env("LC_ALL", "C"), b"").out.is_ascii());
}

#[test]
fn the_known_slips_come_first() {
    for (landed, slip, words) in [
        (26, "other-deal", "1. You dealt face down"),
        (12, "places-reversed", "1. You used the places in reverse order"),
        (8, "top-and-bottom-swapped", "1. You swapped top and bottom"),
        (21, "one-not-subtracted", "1. You forgot to subtract 1"),
        (11, "pass-misplaced", "1. In pass 3 you put their pile in the middle"),
    ] {
        let line = format!("gergonne --target 20 --landed {landed}");
        assert_eq!(json(&line)["slips"][0]["slip"], slip);
        says(&page(&line), &[words]);
    }
    says(
        &page("gergonne --cards 52 --piles 6 --target 20 --landed 18"),
        &["1. You stacked the other piles out of order"],
    );
    let line = "gergonne --cards 52 --piles 4 --or-next --rule --target 37 --landed 20";
    assert_eq!(json(line)["slips"][0]["slip"], "counts-for-places");
    says(&page("gergonne --target 20 --landed 14"), &["None of the usual slips"]);
    says(&page("gergonne --target 20 --landed 20"), &["Nothing went wrong"]);
    says(&page("gergonne --target 20 --landed 8"), &["You stacked the piles face up"]);
    says(
        &page("gergonne --cards 52 --piles 6 --target 40 --landed 39"),
        &["you have 51 cards. Count them. That always ends 39th"],
    );
    assert!(!page("gergonne --cards 52 --piles 6 --target 20 --landed 21").contains("subtract"));
    let slips = |line| {
        read::<Vec<serde_json::Value>>(&json(line)["slips"])
            .iter()
            .map(|slip| read(&slip["slip"]))
            .collect::<Vec<String>>()
    };
    assert!(slips("piles --landed 12").contains(&"card-extra".to_owned()));
    assert!(slips("piles --place top --landed 21").contains(&"stacked-face-up".to_owned()));
    says(&page("piles --cards 24 --landed 12"), &["12th after pile 3"]);
    refused("gergonne --target 20 --landed 28", 2, &["--landed 28", "1 to 27"]);
}
