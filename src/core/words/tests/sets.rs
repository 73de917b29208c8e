//! The fast search against one that tries every combination.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;
use crate::core::words::leaders::{CacheLimits, MEMORY};
use crate::core::words::list::{Capitals, Ranking};
use crate::core::words::progress::{Phase, Progress};
use crate::core::words::search::Tuning;

/// Whether `word` can join `others` in a set, straight from the definition.
fn goes_with(word: &str, others: &[&str]) -> bool {
    let occurrences = |word: &str, letter| word.bytes().filter(|&other| other == letter).count();
    let elsewhere = |letter| others.iter().map(|other| occurrences(other, letter)).sum::<usize>();
    others
        .iter()
        .all(|other| word.bytes().filter(|letter| other.as_bytes().contains(letter)).count() == 1)
        && word.bytes().filter(|&letter| occurrences(word, letter) > 1).count() == 2
        && word.bytes().all(|letter| occurrences(word, letter) + elsewhere(letter) <= 2)
}

/// Every set that holds `chosen`, as its other words' ranks, rarest first.
fn plain_sets(list: &[String], chosen: &[&str], rows: usize) -> Vec<Vec<usize>> {
    if chosen.len() == rows {
        return vec![vec![]];
    }
    let mut sets = Vec::new();
    for (rank, word) in list.iter().enumerate() {
        if goes_with(word, chosen) {
            let chosen = [chosen, &[word]].concat();
            sets.extend(
                plain_sets(&list[..rank], &chosen, rows)
                    .into_iter()
                    .map(|rest| [vec![rank], rest].concat()),
            );
        }
    }
    sets
}

fn plain_best(sets: &[Vec<usize>], limit: usize) -> Vec<Vec<usize>> {
    let mut taken: Vec<Vec<usize>> = Vec::new();
    for allowed in 0..=sets.first().map_or(0, Vec::len) {
        for set in sets {
            let one_swap = allowed + 1 >= set.len() && allowed > 0;
            let unlike = |other: &Vec<usize>| {
                other.iter().filter(|word| set.contains(word)).count() <= allowed
            };
            let room = if one_swap { limit } else { limit.min(100) };
            if taken.len() < room && !taken.contains(set) && (one_swap || taken.iter().all(unlike))
            {
                taken.push(set.clone());
            }
        }
    }
    taken.sort();
    taken
}

/// Lists over barely enough letters, so that they hold many sets.
fn lists() -> impl Strategy<Value = (usize, Vec<String>)> {
    (2..=4usize, 0..3usize).prop_flat_map(|(rows, spare)| {
        let alphabet: Vec<_> = ('A'..='Z').take(rows * (rows + 1) / 2 + spare).collect();
        let word = (Just(alphabet).prop_shuffle(), 0..=rows).prop_map(move |(letters, again)| {
            letters[..rows].iter().chain(letters.get(again)).collect::<String>()
        });
        let list = prop::collection::btree_set(word, 0..=(rows - 1).pow(2) * 16);
        let list = list.prop_map(move |list| {
            list.into_iter().filter(|word| word.len() > rows).collect::<Vec<_>>()
        });
        (Just(rows), list.prop_shuffle())
    })
}

/// As the ranks of the words that are not included, rarest first.
fn best(search: &WordSearch, list: &[String], included: usize, limit: usize) -> Vec<Vec<usize>> {
    let mut sets = Vec::new();
    let progress = Progress::default();
    search.best(limit as u64, &progress, |set| {
        assert!(progress.status().is_none_or(|status| status.done < status.total));
        let rank = |word: &&Word| list.iter().position(|other| other == word.as_str()).unwrap();
        sets.push(set[included..].iter().rev().map(rank).collect());
        Continue(())
    });
    sets
}

/// Five rows, too many to come by chance: sets with a few letters changed, and so many near misses.
fn planted() -> impl Strategy<Value = (usize, Vec<String>)> {
    let swaps = prop::collection::vec((b'A'..=b'Q', b'A'..=b'Q'), 0..3);
    let set = swaps.prop_map(|swaps| {
        let swapped = |letter| {
            let swap = |letter, &(one, other)| {
                if letter == one {
                    other
                } else if letter == other {
                    one
                } else {
                    letter
                }
            };
            char::from(swaps.iter().fold(letter, swap))
        };
        ["AABCDE", "BFFGHI", "CGJJKL", "DHKMMN", "EILNOO"]
            .map(|word| word.bytes().map(swapped).collect::<String>())
    });
    let list = prop::collection::vec(set, 1..16)
        .prop_map(|sets| Vec::from_iter(BTreeSet::from_iter(sets.into_iter().flatten())));
    (Just(5), list.prop_shuffle())
}

/// `None` leaves the weights that the search would choose.
fn tunings() -> impl Strategy<Value = (Option<Vec<u32>>, CacheLimits)> {
    let weights =
        prop_oneof![0..2u32, 0..1000u32].prop_flat_map(|most| prop::collection::vec(0..=most, 26));
    let memory = (0..300usize, 0..6usize, 0..9usize)
        .prop_map(|(of_start, of_leader, to_sort)| CacheLimits { of_start, of_leader, to_sort });
    (prop::option::weighted(0.7, weights), memory)
}

fn tune(
    search: &mut WordSearch,
    (weights, memory): &(Option<Vec<u32>>, CacheLimits),
    scarce_below: usize,
) {
    let own = &search.tuning.weights;
    let weights = weights.as_ref().map_or(&own[..], |weights| &weights[..own.len()]).to_vec();
    search.tuning = Tuning { weights, memory: *memory, scarce_below };
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn counts_and_rankings_equal_the_plain_ones_whatever_the_weights(
        (rows, list) in prop_oneof![lists(), planted()], tuning in tunings(),
        included in 0..=4usize, limit in prop_oneof![1..12usize, 95..130usize],
    ) {
        let first = plain_sets(&list, &[], rows).into_iter().next().unwrap_or_default();
        for included in [0, included] {
            let included = first.iter().take(included).map(|&rank| list[rank].as_str());
            let included: Vec<_> = included.collect();
            let sets = plain_sets(&list, &included, rows);
            let request = request(rows, &included);
            let all = ranked(&list, rows);
            let mut search = WordSearch::new(&request, &all).unwrap();
            tune(&mut search, &tuning, 101);
            let progress = Progress::default();
            prop_assert_eq!(search.count(&progress), sets.len() as u128);
            prop_assert!(progress.status().is_none_or(|status| status.done == status.total));
            prop_assert_eq!(best(&search, &list, included.len(), limit), plain_best(&sets, limit));
        }
    }

    #[test]
    fn words_with_no_ranking_give_every_set_once_and_the_varied_ones_first(
        (rows, list) in prop_oneof![lists(), planted()], tuning in tunings(), names in 0..40usize,
    ) {
        let request = request(rows, &[]);
        let mut all = ranked(&list, rows);
        all.ranking = Ranking::None;
        let is_name = |rank: usize| rank % 40 < names;
        for (rank, entry) in all.words.iter_mut().enumerate() {
            entry.capitals = if is_name(rank) { Capitals::Initial } else { Capitals::None };
        }
        let mut search = WordSearch::new(&request, &all).unwrap();
        tune(&mut search, &tuning, 101);
        let mut found = best(&search, &list, 0, usize::MAX);
        let plain = plain_sets(&list, &[], rows);
        prop_assert_eq!(&found[..found.len().min(3)], best(&search, &list, 0, 3));

        let is_ordinary = |set: &Vec<usize>| !set.iter().copied().any(is_name);
        prop_assert_eq!(found.first().is_some_and(is_ordinary), plain.iter().any(is_ordinary));
        let apart = |set: &Vec<usize>| !set.iter().any(|word| found[0].contains(word));
        prop_assert_eq!(found.get(1).is_some_and(apart), plain.iter().any(apart));
        found.sort();
        prop_assert_eq!(found, plain);
    }
}

#[test]
fn a_large_alphabet_changes_nothing() {
    for (rows, set) in [(3, "DATA DOOR TREE ROOD"), (4, "MUTUS DEDIT NOMEN COCIS TIDED SOCIC")] {
        // Strangers are in no set. With a D they outlive a first word, and keep the alphabet wide.
        for (strangers, start) in [(0, ""), (14, ""), (70, ""), (40, "D"), (140, "D")] {
            let stranger = |first: char| {
                start.chars().chain(first..).take(rows).chain([first]).collect::<String>()
            };
            let strangers = ('一'..).step_by(rows).take(strangers).map(stranger);
            let list: Vec<_> = set.split(' ').map(String::from).chain(strangers).collect();
            let sets = plain_sets(&list[..set.split(' ').count()], &[], rows);
            let request = request(rows, &[]);
            let all = ranked(&list, rows);
            let mut search = WordSearch::new(&request, &all).unwrap();
            search.tuning.weights =
                (0..search.tuning.weights.len() as u32).map(|n| n % 3).collect();
            assert_eq!(search.count(&Progress::default()), sets.len() as u128);
            assert_eq!(best(&search, &list, 0, 9), sets);
        }
    }
}

#[test]
fn past_a_hundred_sets_the_plain_order_fills_the_limit() {
    let list: Vec<_> = ('B'..='U').map(|letter| format!("A{letter}{letter}")).collect();
    let request = request(2, &[]);
    let mut all = ranked(&list, 2);
    let sets = plain_sets(&list, &[], 2);
    let ranked = WordSearch::new(&request, &all).unwrap();
    assert_eq!(best(&ranked, &list, 0, 130), plain_best(&sets, 130));
    all.ranking = Ranking::None;
    let mut unranked = WordSearch::new(&request, &all).unwrap();
    unranked.tuning.scarce_below = 101;
    assert_eq!(best(&unranked, &list, 0, 130), best(&unranked, &list, 0, sets.len())[..130]);
}

#[test]
fn a_set_is_given_out_before_the_search_goes_on() {
    let request = request(3, &[]);
    let list = WordList::english(rules(3));
    let search = WordSearch::new(&request, &list).unwrap();
    for (limit, settled) in [(10, 1), (100, 1), (130, 31)] {
        let mut emitted = 0;
        let progress = Progress::default();
        search.best(limit, &progress, |_| {
            emitted += 1;
            let status = progress.status().unwrap();
            assert!(status.phase == Phase::Listing && 2 * status.done < status.total, "{status:?}");
            if emitted == settled { Break(()) } else { Continue(()) }
        });
        assert_eq!(emitted, settled);
    }
}

#[test]
fn the_lightest_words_go_first_only_where_few_are_light() {
    // Only the last two are light enough to lead a set.
    let list = ["AAB", "BAA", "CBB", "BCC"].map(String::from);
    let request = request(2, &[]);
    let mut all = ranked(&list, 2);
    all.ranking = Ranking::None;
    let leaders = |scarce_below| {
        let mut search = WordSearch::new(&request, &all).unwrap();
        let progress = Progress::default();
        tune(&mut search, &(Some(vec![9, 1, 1]), MEMORY), scarce_below);
        search.best(1, &progress, |_| Break(()));
        progress.status().unwrap().total
    };
    assert_eq!([50, 51].map(leaders), [4, 2]);
}
