//! The fast search against one that tries every combination.

use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;

fn rules(rows: usize) -> Rules {
    Rules { size: Size::from_rows(rows as u64).unwrap(), fold_accents: false }
}

fn words(list: &[impl AsRef<str>]) -> Vec<Word> {
    list.iter().map(|word| Word::new(word.as_ref()).unwrap()).collect()
}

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

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn counts_and_rankings_equal_the_plain_ones(
        (rows, list) in lists(), included in 0..=4usize, limit in prop_oneof![1..12usize, 95..130usize],
    ) {
        let first = plain_sets(&list, &[], rows).into_iter().next().unwrap_or_default();
        for included in [0, included] {
            let included: Vec<_> = first.iter().take(included).map(|&rank| list[rank].as_str()).collect();
            let sets = plain_sets(&list, &included, rows);
            let (all, own) = (words(&list), words(&included));
            let search = Search::new(rules(rows), &all, &own).unwrap();
            let progress = Progress::default();
            prop_assert_eq!(search.count(&progress), sets.len() as u128);
            prop_assert_eq!(progress.read().0, progress.read().1);

            // Words with letters of their own are in no set, but make the alphabet too big for masks.
            let stranger = |first: char| (first..).take(rows).chain([first]).collect::<String>();
            let strangers: Vec<_> = ('一'..).step_by(rows).take(40).map(stranger).collect();
            let wide = [words(&strangers), all.clone()].concat();
            let wide_search = Search::new(rules(rows), &wide, &own).unwrap();
            prop_assert_eq!(wide_search.count(&progress), sets.len() as u128);

            let mut best = Vec::new();
            search.best(limit as u64, &Progress::default(), |set| {
                let rank = |word: &&Word| all.iter().position(|other| other == *word).unwrap();
                best.push(set[own.len()..].iter().rev().map(rank).collect::<Vec<_>>());
                ControlFlow::Continue(())
            });
            prop_assert_eq!(best, plain_best(&sets, limit));
        }
    }
}

#[test]
fn a_search_stops_when_told_and_reports_its_progress() {
    let list = words(&["AAB", "CCB", "DDB", "EEB"]);
    let search = Search::new(rules(2), &list, &[]).unwrap();
    assert_eq!((search.candidates, search.letters, rules(2).letters_needed()), (4, 5, 3));
    for limit in [2, 6] {
        let (mut emitted, progress) = (0, Progress::default());
        search.best(limit, &progress, |_| {
            emitted += 1;
            ControlFlow::Break(())
        });
        assert_eq!((emitted, progress.read()), (1, (4, 4)));
    }
}

#[test]
fn an_included_word_is_told_why_it_cannot_take_part() {
    let error = |included: &[&str]| Search::new(rules(4), &[], &words(included)).err();
    let word = |text| Word::new(text).unwrap();
    assert_eq!(error(&["anne"]), Some(SearchError::Unfit(word("anne"), Unfit::Length)));
    assert_eq!(error(&["robin"]), Some(SearchError::Unfit(word("robin"), Unfit::NoDouble)));

    assert_eq!(error(&["hanna"]), Some(SearchError::Unfit(word("hanna"), Unfit::Repeats)));
    assert_eq!(error(&["mutus", "hello"]), Some(SearchError::Clash(word("hello"))));
    assert_eq!(error(&["mutus", "dedit"]), None);
}

#[test]
fn the_letters_are_limited() {
    let list: Vec<_> = ('一'..).skip(1).take(MAX_LETTERS).map(|c| format!("{c}{c}一")).collect();
    assert_eq!(Search::new(rules(2), &words(&list), &[]).err(), Some(SearchError::TooManyLetters));
    assert_eq!(Search::new(rules(2), &words(&list[1..]), &[]).err(), None);
}
