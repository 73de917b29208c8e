//! Three ways to make the choices: all of them, at random, and as a counterexample says.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::marks::EVERY_ASPECT;
use super::{Case, Chooser, Routine, Stop};

impl Routine<'_> {
    pub fn every_case(&self, filling: &Value) -> Vec<Case> {
        self.cases_up_to(usize::MAX, filling).unwrap()
    }

    /// Every case in dictionary order, up to one that is refused; or `None` if there are too many.
    ///
    /// Three real cards can be drawn in 132,600 ways, so those that the routine cannot tell apart are
    /// one weighted option. What it tells apart is found by playing, and starting again if need be.
    pub fn cases_up_to(&self, most: usize, filling: &Value) -> Option<Vec<Case>> {
        // The tape has each choice of the last case, and how many options it had.
        let (mut cases, mut tape, mut told_apart) = (Vec::new(), Vec::<(usize, usize)>::new(), 0);
        while cases.len() < most {
            let mut made = 0;
            let case = self.play(filling, told_apart, &mut |_, _, options| {
                if made == tape.len() {
                    tape.push((0, options.len()));
                }
                made += 1;
                tape[made - 1].0
            });
            if case.read & !told_apart != 0 {
                (cases, tape, told_apart) = (Vec::new(), Vec::new(), told_apart | case.read);
                continue;
            }
            while tape
                .last()
                .is_some_and(|&(taken, options)| taken + 1 == options || case.is_refused())
            {
                tape.pop();
            }
            cases.extend(Some(case).filter(|case| case.stop != Some(Stop::Unheard)));
            let Some(last) = tape.last_mut() else { return Some(cases) };
            last.0 += 1;
        }
        None
    }

    /// Each play weighs the same.
    pub fn random_plays(&self, plays: usize, seed: u64, filling: &Value) -> Vec<Case> {
        let mut state = seed;
        let mut choose = |_, _, options: &[(Value, usize)]| {
            // Knuth's generator for MMIX, whose high bits are the good ones.
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let tickets: usize = options.iter().map(|option| option.1).sum();
            let drawn = ((u128::from(state) * tickets as u128) >> 64) as usize;
            let mut passed = 0;
            let holds_it = |option: &(Value, usize)| {
                passed += option.1;
                passed > drawn
            };
            options.iter().position(holds_it).unwrap()
        };
        let play = |_| Case { weight: 1.0, ..self.play(filling, EVERY_ASPECT, &mut choose) };
        (0..plays).map(play).filter(|case| case.stop != Some(Stop::Unheard)).collect()
    }

    /// Plays a report's `counterexample`. Panics unless its choices are just those that the case
    /// needs, and its `deck` is one that the stack allows.
    pub fn replay(&self, report: &Value) -> Case {
        let failure = &report["counterexample"];
        let deck = Vec::from_iter(
            failure["deck"].as_array().into_iter().flatten().filter_map(Value::as_str),
        );
        let is_real = |card: &&&str| super::Mark::read(card).is_whole_card();
        let real = Vec::from_iter(deck.iter().filter(is_real));
        assert_eq!(BTreeSet::from_iter(&real).len(), real.len(), "a card twice: {failure}");
        // A mix is chosen a card at a time.
        let mut choices = failure["choices"].as_array().unwrap().iter().flat_map(|choice| {
            let value = choice.get("word").unwrap_or(&choice["value"]);
            let values = value.as_array().map_or(std::slice::from_ref(value), |order| order);
            values.iter().map(|value| (&choice["line"], value))
        });
        let case = self.play(report, EVERY_ASPECT, &mut |who, line, options| {
            let value = match who {
                Chooser::Cut => {
                    return cut_for(choices.clone().take(options.len() - 1).map(|it| it.1));
                }
                Chooser::Deck(start) => Some(&failure["deck"][start]),
                _ => choices.next().filter(|choice| *choice.0 == line).map(|choice| choice.1),
            };
            let chosen = options.iter().position(|option| Some(&option.0) == value);
            chosen.unwrap_or_else(|| panic!("line {line} needs one of {options:?}: {failure}"))
        });
        assert_eq!(choices.next(), None, "a choice too many: {failure}");
        case
    }

    /// Whether no case fails, some case reaches a claim if there is one, and one starting order
    /// serves them all, with no more than four of a value unless there is a pattern.
    pub fn all_work(&self, cases: &[Case]) -> bool {
        let mut order = BTreeMap::new();
        let mut shown = cases.iter().flat_map(|case| &case.shown);
        cases.iter().all(Case::works)
            && cases.iter().any(|case| case.reached_claim || !self.has_claim)
            && shown.all(|(start, word)| *order.entry(start).or_insert(word) == word)
            && (self.has_pattern
                || order.values().all(|word| {
                    let is_value =
                        matches!(super::Mark::read(word), super::Mark::Card([Some(_), ..]));
                    !is_value || order.values().filter(|other| *other == word).count() <= 4
                }))
    }

    /// Of a routine with no gaps.
    pub fn holds(&self) -> bool {
        self.all_work(&self.every_case(&Value::Null))
    }
}

/// Where the packet was cut for a riffle to give this order: above the first card that has passed
/// the one before it.
fn cut_for<'a>(order: impl Iterator<Item = &'a Value>) -> usize {
    let order = Vec::from_iter(order);
    let place = |card: usize| order.iter().position(|&it| *it == card);
    (1..order.len()).find(|&card| place(card + 1) < place(card)).unwrap_or(0)
}

pub fn chance(cases: &[Case]) -> f64 {
    let working: f64 = cases.iter().filter(|case| case.works()).map(|case| case.weight).sum();
    working / cases.iter().map(|case| case.weight).sum::<f64>()
}

/// Where their card can end in the packet, over the cases that work.
pub fn positions(cases: &[Case]) -> BTreeSet<usize> {
    cases.iter().filter(|case| case.works()).flat_map(|case| case.positions.clone()).collect()
}
