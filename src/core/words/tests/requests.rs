//! Words that are included or excluded, and what is said when there is no set.

use super::*;
use crate::core::words::no_set::Reason;
use crate::core::words::request::{IncludeErrorKind, words_or_name};

#[test]
fn an_included_word_is_told_why_it_cannot_take_part_and_what_is_nearest() {
    use Accents::{Folded, Kept};
    let error = |accents, included: &str, excluded: &[&str]| {
        let included = words(&included.split(' ').collect::<Vec<_>>());
        let error =
            Request::new(Rules { accents, ..rules(4) }, &included, words(excluded)).err()?;
        let kind = match error.kind {
            IncludeErrorKind::Unfit(unfit, repeats) => {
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
        Some(format!("{} {kind}{}", error.word, nearest.collect::<String>()))
    };
    for (accents, included, excluded, expected) in [
        (Kept, "anne", &[][..], "ANNE Length N2; 12 Kept +ANNE -0; 20 Kept + -0"),
        (Kept, "robin", &[], "ROBIN NoDouble; 20 Kept + -0"),
        (Kept, "hanna", &[], "HANNA Repeats A2 N2; 20 Kept + -0"),
        (Folded, "renée", &[], "RENÉE Repeats E3; 20 Kept +RENÉE -0; 20 Folded + -0"),
        (Kept, "mária", &[], "MÁRIA NoDouble; 20 Folded +MÁRIA -0; 20 Kept + -0"),
        (Kept, "jo ann", &[], "JO NoDouble; 20 Kept +JOANN -0; 20 Kept + -0"),
        (Kept, "jo anne", &[], "JO NoDouble; 30 Kept +JOANNE -0; 20 Kept + -0"),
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
    let plain = ranked(&["mutus", "robin"], 4);
    let accented = ranked(&["dédit"], 4);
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
    let why = |rows, list: &WordList, included| {
        let none = WordSearch::new(&request(rows, included), list).unwrap().why_none();
        let nearest = none.nearest.iter().map(|near| (near.rules.size.rows(), near.included.len()));
        (none.reason, none.candidates, nearest.collect::<Vec<_>>())
    };
    assert_eq!(why(9, &WordList::english(rules(9)), &[]), (Reason::Alphabet(26), 0, vec![(6, 0)]));
    assert_eq!(why(2, &ranked(&["AAB", "ABC"], 2), &[]), (Reason::TooFewWords, 1, vec![]));
    let tight = ranked(&["AABC", "BBAC"], 3);
    assert_eq!(why(3, &tight, &["DDEA"]), (Reason::TooFewLetters(5), 2, vec![(3, 0)]));
    assert_eq!(why(3, &tight, &["DDEA", "FFEB"]), (Reason::NoneFit, 2, vec![(3, 1), (3, 0)]));
}

#[test]
fn the_letters_are_limited() {
    let list: Vec<_> = ('一'..).skip(1).take(MAX_LETTERS).map(|c| format!("{c}{c}一")).collect();
    let error = |list| WordSearch::new(&request(2, &[]), &ranked(list, 2)).err();
    assert_eq!([error(&list[..]), error(&list[1..])], [Some(AlphabetError), None]);
}
