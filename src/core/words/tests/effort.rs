//! The short cuts change no answer, so they are tested by the work that they leave.

use std::sync::Mutex;

use super::*;
use crate::core::words::alphabet::Shapes;
use crate::core::words::fork::Fork;
use crate::core::words::letter_set::{LetterSet, Wide};
use crate::core::words::lookahead::lookahead;
use crate::core::words::partial::Partial;
use crate::core::words::progress::Progress;

/// Gives `test` the empty set, with the candidates of `list`.
pub fn with_start<T>(list: &WordList, rows: usize, test: impl FnOnce(Partial<u64>) -> T) -> T {
    let spellings = list.words.iter().flat_map(|listed| rules(rows).spelling(&listed.word));
    let shapes = Shapes::new(rows, &spellings.collect::<Vec<_>>()).unwrap();
    test(Partial::new(&shapes, &mut weights::tuned(&shapes)))
}

/// The candidates that are carried into all the branches.
fn work(partial: Partial<u64>) -> usize {
    let own = partial.words.len();
    let Some(fork) = (partial.missing > 1).then(|| lookahead(partial)).flatten().map(Fork::new)
    else {
        return own;
    };
    own + fork.firsts.iter().filter_map(|word| fork.branch(word)).map(work).sum::<usize>()
}

#[test]
fn the_budget_leaves_little_of_english_to_search() {
    let request = request(6, &[]);
    let list = WordList::english(rules(6));
    let progress = Progress::default();
    assert_eq!(WordSearch::new(&request, &list).unwrap().count(&progress), 2);
    assert!(20 * progress.status().unwrap().total < list.words.len());
    // With a little room, since the weights come from logarithms that may differ between machines.
    let work = with_start(&list, 6, work);
    assert!(work < 60_500, "{work}");
}

#[test]
fn the_scarcest_open_letter_is_found() {
    for (scarce, common) in [("BDDF", ["CEEF", "CFEE"]), ("CEEF", ["BDDF", "BFDD"])] {
        let list = ranked(&["AABC", common[0], common[1], scarce], 3);
        let holders = with_start(&list, 3, |start| {
            let ahead = lookahead(start.choose_first()).unwrap();
            let words = ahead.partial.words.iter();
            words.filter(|word| word.letters.has(ahead.scarcest.unwrap())).count()
        });
        assert_eq!(holders, 1);
    }
    let is_stuck = |start: Partial<u64>| lookahead(start.choose_first()).is_none();
    assert!(with_start(&ranked(&["AABC", "BDDF", "BEEF"], 3), 3, is_stuck));
}

#[test]
fn the_last_three_words_are_counted_at_once() {
    let list = ranked(&["MUTUS", "DEDIT", "TIDED", "NOMEN", "COCIS", "SOCIC"], 4);
    let count = |start: Partial<u64>| endgame::count(&mut lookahead(start.choose_first())?);
    assert_eq!(with_start(&list, 4, count), Some(4));
}

#[test]
fn sets_are_gathered_up_to_a_limit_and_each_branch_is_reported() {
    let list = ranked(&["AAB", "BCC", "BDD"], 2);
    let reports = Mutex::new(Vec::new());
    let report = |done, all| reports.lock().unwrap().push((done, all));
    let all = |most| with_start(&list, 2, |start| walk::all(start, &[], most, report));
    assert_eq!([2, 3].map(all), [None, Some(vec![vec![1, 0], vec![2, 0], vec![2, 1]])]);
    assert!(reports.into_inner().unwrap().ends_with(&[(1, 3), (2, 3), (3, 3)]));
}

#[test]
fn even_the_smallest_count_moves_the_meter() {
    let request = request(2, &[]);
    let list = WordList::english(rules(2));
    let progress = Progress::default();
    WordSearch::new(&request, &list).unwrap().count(&progress);
    assert!(progress.status().is_some_and(|status| status.done > 0));
}

#[test]
fn the_widest_set_holds_every_letter() {
    assert_eq!(Wide::<64>::CAPACITY, MAX_LETTERS);
}
