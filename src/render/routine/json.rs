//! The JSON of `trick routine` (docs/scripting.md).

use serde::{Serialize, Serializer};

use crate::core::routine::Routine;
use crate::core::routine::amount::Value;
use crate::core::routine::claims::StartingOrder;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::prover::Failure;
use crate::core::routine::search::Solution;
use crate::core::routine::study::{Finding, Study};
use crate::core::routine::trail::{Decision, Spot, decisions};

#[derive(Serialize, Default)]
pub struct RoutineJson {
    trick: &'static str,
    holds: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failing: Option<String>,
    positions: Vec<u64>,
    counterexample: Option<Counterexample>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<Vec<Option<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<SolutionJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsolved: Option<Vec<Asked>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<String>,
}

#[derive(Serialize)]
struct Counterexample {
    choices: Vec<ChoiceJson>,
    line: usize,
}

#[derive(Serialize)]
struct ChoiceJson {
    line: usize,
    value: ValueJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
}

#[derive(Serialize)]
struct SolutionJson {
    asked: Asked,
    gaps: Vec<ValueJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<Vec<Option<String>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ValueJson {
    Number(i64),
    Word(String),
    Order(Vec<u16>),
}

/// An object with its keys in the order asked.
struct Asked(Vec<(String, ValueJson)>);

impl Serialize for Asked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl From<&Study> for RoutineJson {
    fn from(study: &Study) -> Self {
        let routine = &study.routine;
        let mut json = Self {
            trick: "routine",
            holds: study.holds(),
            counterexample: study.failure().map(|failure| counterexample(routine, failure)),
            stack: study.order().map(|order| stack(routine, order)),
            ..Self::default()
        };
        match &study.finding {
            Finding::Proof(proof) => {
                (json.cases, json.failing) =
                    (Some(proof.cases.to_string()), Some(proof.failing.to_string()));
                json.positions = proof.positions.iter().map(|position| position.number()).collect();
            }
            Finding::Gaps { solutions, finished, .. } => {
                let (asks, shows) = (routine.asks(), routine.shows());
                let asked = |values: &[Value]| {
                    let names = asks.iter().map(|&name| routine.vocabulary.name(name).text.clone());
                    Asked(names.zip(values.iter().map(|&it| value(routine, it))).collect())
                };
                let solution = |solution: &Solution| SolutionJson {
                    asked: asked(&solution.asked),
                    gaps: solution.gaps.iter().map(|&it| value(routine, it)).collect(),
                    stack: shows.then(|| stack(routine, &solution.order)),
                };
                let unsolved = solutions.unsolved.iter().filter(|values| !values.is_empty());
                json.positions =
                    solutions.positions.iter().map(|position| position.number()).collect();
                json.solutions = Some(solutions.found.iter().map(solution).collect());
                json.unsolved = (!asks.is_empty()).then(|| unsolved.map(|it| asked(it)).collect());
                json.complete = Some(solutions.overrun.is_none());
                json.finished = finished.as_ref().map(|(text, _)| text.clone());
            }
        }
        json
    }
}

fn value(routine: &Routine, value: Value) -> ValueJson {
    match value {
        Value::Number(number) => ValueJson::Number(number),
        other => ValueJson::Word(routine.vocabulary.text(other)),
    }
}

fn stack(routine: &Routine, order: &StartingOrder) -> Vec<Option<String>> {
    order.iter().map(|card| card.map(|card| routine.vocabulary.text(card))).collect()
}

fn counterexample(routine: &Routine, failure: &Failure) -> Counterexample {
    let choice = |(spot, decision): (Spot, Decision)| {
        let (value, word) = match decision {
            Decision::Value(word @ Value::Word { letters, .. }) => {
                (ValueJson::Number(letters), Some(routine.vocabulary.text(word)))
            }
            Decision::Value(other) => (value(routine, other), None),
            Decision::Order(order) => (ValueJson::Order(order), None),
        };
        ChoiceJson { line: routine.statements[spot.at].line, value, word }
    };
    let choices = decisions(routine, &failure.choices).into_iter().map(choice).collect();
    Counterexample { choices, line: routine.statements[failure.at].line }
}

#[derive(Serialize)]
pub struct ExamplesJson {
    trick: &'static str,
    examples: Vec<&'static str>,
}

pub fn examples() -> ExamplesJson {
    ExamplesJson { trick: "routine", examples: ROUTINE_EXAMPLES.map(|(name, _)| name).into() }
}
