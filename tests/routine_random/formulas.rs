//! Each formula that `--explain` gives is true wherever the player gets to its line.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::test_runner::TestRunner;
use serde::Deserialize;
use serde_json::Value;

use super::grammar::written;
use crate::common::player::{Case, Choice, Moment, Routine};
use crate::common::*;
use crate::routine::told;

const MOST_CASES: usize = 600;
const PLAYS: usize = 100;

#[derive(Debug, Deserialize)]
struct Formula {
    line: usize,
    card: String,
    pile: String,
    constant: i64,
    terms: BTreeMap<String, i64>,
}

/// Says how many of them depend on a choice.
pub fn check_formulas(text: &str) -> usize {
    let run = told(text, "--explain --format json");
    if run.out.is_empty() {
        return 0;
    }
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let formulas = read::<Option<Vec<Formula>>>(&report["formulas"]).unwrap_or_default();
    if formulas.is_empty() {
        return 0;
    }
    // With gaps, the lines are those of the finished routine, as they are for the steps.
    let routine = report["finished"].as_str().map_or(Routine::moves(text), Routine::file).watched();
    let cases = routine.cases_up_to(MOST_CASES, &Value::Null);
    hold(&formulas, &cases.unwrap_or_else(|| routine.random_plays(PLAYS, 1, &Value::Null)), text);
    formulas.iter().filter(|formula| !formula.terms.is_empty()).count()
}

fn hold(formulas: &[Formula], cases: &[Case], text: &str) {
    let moments = Vec::from_iter(cases.iter().flat_map(|case| &case.trail));
    let choices = BTreeSet::from_iter(moments.iter().flat_map(|it| it.choices.keys().copied()));
    // The JSON does not say which choice a letter stands for, but one meaning must suit them all.
    let mut meanings = vec![BTreeMap::new()];
    for formula in formulas {
        let after = Vec::from_iter(moments.iter().filter(|moment| moment.line == formula.line));
        let Some(first) = after.first() else {
            assert!(!cases.iter().any(Case::works), "no such line as in {formula:?}: {text}");
            continue;
        };
        for letter in formula.terms.keys().filter(|&term| !first.names.contains_key(term)) {
            meanings = meanings.into_iter().flat_map(|it| extended(it, letter, &choices)).collect();
        }
        meanings.retain(|meaning| after.iter().all(|moment| is_true(formula, moment, meaning)));
        assert!(!meanings.is_empty(), "{formula:?} is false: {text}");
    }
}

type Meaning<'a> = BTreeMap<&'a str, Choice>;

/// Each way to give this letter a choice of its own, unless it has one.
fn extended<'a>(
    meaning: Meaning<'a>,
    letter: &'a str,
    choices: &BTreeSet<Choice>,
) -> Vec<Meaning<'a>> {
    if meaning.contains_key(letter) {
        return vec![meaning];
    }
    let free = choices.iter().filter(|choice| !meaning.values().any(|taken| taken == *choice));
    free.map(|&choice| meaning.clone().into_iter().chain([(letter, choice)]).collect()).collect()
}

fn is_true(formula: &Formula, moment: &Moment, meaning: &Meaning) -> bool {
    let value = |term: &str| match meaning.get(term) {
        Some(choice) => moment.choices.get(choice),
        None => moment.names.get(term),
    };
    let terms = formula.terms.iter().map(|(term, times)| Some(value(term)? * times));
    let Some(terms) = terms.sum::<Option<i64>>() else { return false };
    moment.table.position(&formula.card, &formula.pile) == Some(formula.constant + terms)
}

#[test]
fn formulas_are_true_and_are_often_found() {
    let routines = written("{followed}", "{followed step}", "{followed ending}");
    let (config, found) = (seeded(200), Cell::new(0));
    let tried = config.cases;
    let check = |routine: String| {
        found.set(found.get() + u32::from(check_formulas(&routine) > 0));
        Ok(())
    };
    TestRunner::new(config).run(&routines, check).unwrap();
    assert!(found.get() * 3 >= tried, "only {} of {tried} have a choice in them", found.get());
}

proptest::proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn formulas_are_true_among_piles_and_loops(routine in written("{table}", "{table step}", "{table ending}")) {
        check_formulas(&routine);
    }

    #[test]
    fn formulas_are_true_among_mixes_and_chance(routine in written("{medley}", "{medley step}", "{medley ending}")) {
        check_formulas(&routine);
    }

    #[test]
    fn formulas_are_true_once_the_gaps_are_filled(routine in written("{heard}", "{gap step}", "{gap ending}")) {
        check_formulas(&routine);
    }
}

#[test]
#[should_panic(expected = "is false")]
fn a_formula_that_one_case_breaks_is_caught() {
    let text = "cards 9; look at 5; cut 1..5";
    let (card, pile) = ("theirs".to_owned(), "packet".to_owned());
    let wraps = Formula { line: 3, card, pile, constant: 5, terms: [("m".to_owned(), -1)].into() };
    hold(&[wraps], &Routine::moves(text).watched().every_case(&Value::Null), text);
}
