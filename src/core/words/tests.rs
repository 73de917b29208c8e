//! The fast search against one that tries every combination.

use proptest::prelude::*;

use std::ops::ControlFlow::{Break, Continue};

use super::leaders::Memory;
use super::list::{Capitals, Evidence, List, Listed, Ranking};
use super::no_set::Reason;
use super::progress::{Progress, Stage};
use super::request::{Fault, Request, words_or_name};
use super::search::{Search, Tuning};
use super::*;
use crate::core::letters::Language;
use crate::core::testing::seeded;

fn rules(rows: usize) -> Rules {
    Rules { size: Size::from_rows(rows as u64).unwrap(), accents: Accents::Kept }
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

/// Ranked as given.
fn ranked(texts: &[impl AsRef<str>], rows: usize) -> List {
    let entries = texts.iter().flat_map(|text| Listed::new(text.as_ref(), Language::Other));
    List::new(entries.collect(), Evidence::Scores, Language::Other, rules(rows))
}

fn request(rows: usize, included: &[&str]) -> Request {
    Request::new(rules(rows), &words(included), Vec::new()).unwrap()
}

/// As the ranks of the words that are not included, rarest first.
fn best(search: &Search, list: &[String], included: usize, limit: usize) -> Vec<Vec<usize>> {
    let (mut sets, progress) = (Vec::new(), Progress::default());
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
    let list = prop::collection::vec(set, 1..16).prop_map(|sets| {
        Vec::from_iter(std::collections::BTreeSet::from_iter(sets.into_iter().flatten()))
    });
    (Just(5), list.prop_shuffle())
}

/// `None` leaves the weights that the search would choose.
fn tunings() -> impl Strategy<Value = (Option<Vec<u32>>, Memory)> {
    let weights =
        prop_oneof![0..2u32, 0..1000u32].prop_flat_map(|most| prop::collection::vec(0..=most, 26));
    let memory = (0..300usize, 0..6usize, 0..9usize)
        .prop_map(|(of_start, of_leader, to_sort)| Memory { of_start, of_leader, to_sort });
    (prop::option::weighted(0.7, weights), memory)
}

fn tune(search: &mut Search, (weights, memory): &(Option<Vec<u32>>, Memory), scarce_below: usize) {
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
            let included: Vec<_> = first.iter().take(included).map(|&rank| list[rank].as_str()).collect();
            let sets = plain_sets(&list, &included, rows);
            let (request, all) = (request(rows, &included), ranked(&list, rows));
            let mut search = Search::new(&request, &all).unwrap();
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
        let (request, mut all) = (request(rows, &[]), ranked(&list, rows));
        all.ranking = Ranking::None;
        let is_name = |rank: usize| rank % 40 < names;
        for (rank, listed) in all.words.iter_mut().enumerate() {
            listed.capitals = if is_name(rank) { Capitals::Initial } else { Capitals::None };
        }
        let mut search = Search::new(&request, &all).unwrap();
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
            let (request, all) = (request(rows, &[]), ranked(&list, rows));
            let mut search = Search::new(&request, &all).unwrap();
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
    let (request, mut all) = (request(2, &[]), ranked(&list, 2));
    let sets = plain_sets(&list, &[], 2);
    let ranked = Search::new(&request, &all).unwrap();
    assert_eq!(best(&ranked, &list, 0, 130), plain_best(&sets, 130));
    all.ranking = Ranking::None;
    let mut unranked = Search::new(&request, &all).unwrap();
    unranked.tuning.scarce_below = 101;
    assert_eq!(best(&unranked, &list, 0, 130), best(&unranked, &list, 0, sets.len())[..130]);
}

#[test]
fn a_set_is_given_out_before_the_search_goes_on() {
    let (request, list) = (request(3, &[]), List::english(rules(3)));
    let search = Search::new(&request, &list).unwrap();
    for (limit, settled) in [(10, 1), (100, 1), (130, 31)] {
        let (mut emitted, progress) = (0, Progress::default());
        search.best(limit, &progress, |_| {
            emitted += 1;
            let status = progress.status().unwrap();
            assert!(status.stage == Stage::Listing && 2 * status.done < status.total, "{status:?}");
            if emitted == settled { Break(()) } else { Continue(()) }
        });
        assert_eq!(emitted, settled);
    }
}

#[test]
fn the_weights_leave_few_words_that_can_lead() {
    let (request, list) = (request(6, &[]), List::english(rules(6)));
    let progress = Progress::default();
    assert_eq!(Search::new(&request, &list).unwrap().count(&progress), 2);
    assert!(20 * progress.status().unwrap().total < list.words.len());
}

#[test]
fn an_included_word_is_told_why_it_cannot_take_part_and_what_is_nearest() {
    use Accents::{Folded, Kept};
    let error = |accents, included: &str, excluded: &[&str]| {
        let included = words(&included.split(' ').collect::<Vec<_>>());
        let error =
            Request::new(Rules { accents, ..rules(4) }, &included, words(excluded)).err()?;
        let fault = match error.fault {
            Fault::Unfit(unfit, repeats) => {
                let repeats = repeats.iter().map(|(letter, count)| format!(" {letter}{count}"));
                format!("{unfit:?}{}", repeats.collect::<String>())
            }
            other => format!("{other:?}"),
        };
        let nearest = error.nearest.iter().map(|Request { rules, included, excluded }| {
            let included: Vec<_> = included.iter().map(Word::as_str).collect();
            format!(
                "; {} {:?} +{} -{}",
                rules.size.cards(),
                rules.accents,
                included.join("+"),
                excluded.len()
            )
        });
        Some(format!("{} {fault}{}", error.word, nearest.collect::<String>()))
    };
    for (accents, included, excluded, expected) in [
        (Kept, "anne", &[][..], "ANNE Length N2; 12 Kept +ANNE -0; 20 Kept + -0"),
        (Kept, "robin", &[], "ROBIN NoDouble; 20 Kept + -0"),
        (Kept, "hanna", &[], "HANNA Repeats A2 N2; 20 Kept + -0"),
        (Folded, "renée", &[], "RENÉE Repeats E3; 20 Kept +RENÉE -0; 20 Folded + -0"),
        (Kept, "mária", &[], "MÁRIA NoDouble; 20 Folded +MÁRIA -0; 20 Kept + -0"),
        (Kept, "jo ann", &[], "JO NoDouble; 20 Kept +JOANN -0; 20 Kept + -0"),
        (Kept, "mutus hello", &[], "HELLO Clash; 20 Kept +MUTUS -0; 20 Kept + -0"),
        (Kept, "mutus dedit tolls", &[], "TOLLS Clash; 20 Kept +MUTUS+DEDIT -0; 20 Kept + -0"),
        (Kept, "mutus lunar", &[], "LUNAR NoDouble; 20 Kept +MUTUS -0; 20 Kept + -0"),
        (Kept, "mutus bully", &[], "BULLY Clash; 20 Kept +MUTUS -0; 20 Kept + -0"),
        (Kept, "hello", &["tree", "hello"], "HELLO Excluded; 20 Kept +HELLO -1; 20 Kept + -2"),
    ] {
        assert_eq!(error(accents, included, excluded).as_deref(), Some(expected));
    }
    assert_eq!(error(Kept, "mutus dedit mutus", &["nomen"]), None);
}

#[test]
fn spaces_part_whole_words_and_not_a_name() {
    let read = |text| words_or_name(text, rules(4).size, Language::Other);
    assert_eq!(read("Jo Ann"), Ok(words(&["JOANN"])));
    assert_eq!(read("mutus O'De-dit"), Ok(words(&["MUTUS", "ODEDIT"])));
    assert_eq!(read("Ali Işık"), Ok(words(&["ALİIŞIK"])));
    assert_eq!((read(" "), read("r2").unwrap_err().character), (Ok(Vec::new()), '2'));
}

#[test]
fn a_flag_that_changes_nothing_is_known() {
    let (plain, accented) = (ranked(&["mutus", "robin"], 4), ranked(&["dédit"], 4));
    let excluded = words(&["mutus", "robin", "dedit"]);
    let request =
        Request::new(Rules { accents: Accents::Folded, ..rules(4) }, &[], excluded.clone())
            .unwrap();
    assert_eq!(request.idle_exclusions(&plain), [&excluded[1], &excluded[2]]);
    assert_eq!(request.idle_exclusions(&accented), [&excluded[0], &excluded[1]]);
    assert_eq!([&plain, &accented].map(|list| request.folds_nothing(list)), [true, false]);
    assert!(!Request { rules: rules(4), ..request }.folds_nothing(&plain));
}

#[test]
fn no_set_has_its_reason_and_asks_for_less() {
    let why = |rows, list: &List, included| {
        let none = Search::new(&request(rows, included), list).unwrap().why_none();
        let nearest = none.nearest.iter().map(|near| (near.rules.size.rows(), near.included.len()));
        (none.reason, none.candidates, nearest.collect::<Vec<_>>())
    };
    assert_eq!(why(9, &List::english(rules(9)), &[]), (Reason::Alphabet(26), 0, vec![(6, 0)]));
    assert_eq!(why(2, &ranked(&["AAB", "ABC"], 2), &[]), (Reason::TooFewWords, 1, vec![]));
    let tight = ranked(&["AABC", "BBAC"], 3);
    assert_eq!(why(3, &tight, &["DDEA"]), (Reason::TooFewLetters(5), 2, vec![(3, 0)]));
    assert_eq!(why(3, &tight, &["DDEA", "FFEB"]), (Reason::NoneFit, 2, vec![(3, 1), (3, 0)]));
}

#[test]
fn the_letters_are_limited() {
    let list: Vec<_> = ('一'..).skip(1).take(MAX_LETTERS).map(|c| format!("{c}{c}一")).collect();
    let error = |list| Search::new(&request(2, &[]), &ranked(list, 2)).err();
    assert_eq!([error(&list[..]), error(&list[1..])], [Some(TooManyLetters), None]);
}
