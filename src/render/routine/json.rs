//! The JSON of `trick routine` (docs/scripting.md).

use serde::{Serialize, Serializer};

use super::case::{Decision, decisions};
use super::formulas::letters;
use super::steps::Steps;
use super::wording::Voice;
use crate::core::routine::Routine;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::formulas::{Formula, Formulas};
use crate::core::routine::play::{Event, Played};
use crate::core::routine::report::{Basis, Finding, Report};
use crate::core::routine::solve::Solution;
use crate::core::routine::step::StartingOrder;
use crate::core::routine::syntax::{Action, Doer, Tags, Value, Words};
use crate::core::routine::table::TableCard;
use crate::render::cards::Faces;
use crate::render::page::script::{Actor, Step};
use crate::render::page::text::plain;

#[derive(Serialize, Default)]
pub struct RoutineJson {
    trick: &'static str,
    holds: Option<bool>,
    performable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failing: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claiming: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plays: Option<u64>,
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
    title: Option<String>,
    effect: Option<String>,
    steps: Vec<StepJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Vec<MoveJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    formulas: Option<Vec<FormulaJson>>,
}

#[derive(Serialize)]
struct FormulaJson {
    line: usize,
    card: String,
    pile: String,
    constant: i64,
    terms: Ordered<i64>,
}

#[derive(Serialize)]
struct StepJson {
    number: String,
    line: usize,
    actor: &'static str,
    secret: bool,
    text: String,
    say: Vec<String>,
    notes: Vec<String>,
    reminders: Vec<String>,
}

#[derive(Serialize)]
struct MoveJson {
    line: usize,
    piles: Ordered<Vec<String>>,
    face_up: Vec<String>,
    theirs: Vec<String>,
}

#[derive(Serialize)]
struct Counterexample {
    choices: Vec<ChoiceJson>,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<Vec<String>>,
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
    Order(Vec<usize>),
}

/// An object whose keys keep their order.
struct Ordered<T>(Vec<(String, T)>);
type Asked = Ordered<ValueJson>;

impl<T: Serialize> Serialize for Ordered<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl From<&Report> for RoutineJson {
    fn from(report: &Report) -> Self {
        let routine = &report.routine;
        let mut json = Self {
            trick: "routine",
            holds: report.holds(),
            performable: report.lack().is_none(),
            counterexample: report.failure.as_ref().map(|failure| counterexample(routine, failure)),
            stack: report.order().map(|order| stack(routine, order)),
            title: routine.heading().0.map(str::to_owned),
            effect: routine.words(Words::Effect).map(str::to_owned),
            steps: if super::has_steps(report) { steps(report.performed()) } else { Vec::new() },
            ..Self::default()
        };
        match &report.finding {
            Finding::Proof(proof) => {
                match &proof.basis {
                    Basis::Cases { all, failing } => {
                        (json.cases, json.failing) =
                            (Some(all.to_string()), Some(failing.to_string()))
                    }
                    Basis::Plays(plays, _) => json.plays = Some(*plays),
                    Basis::Decks => {}
                }
                let claiming = proof.silent.as_ref().and_then(|silent| silent.claiming.as_ref());
                json.claiming = claiming.map(|(some, _)| some.to_string());
                json.chance = Some(proof.chance);
                json.positions = proof.positions.iter().map(|position| position.number()).collect();
            }
            Finding::Gaps { solutions, finished, .. } => {
                let asks = routine.asks();
                let shows = routine.analysis.shows;
                let asked = |values: &[Value]| {
                    let names = asks.iter().map(|&name| routine.vocabulary.name(name).text.clone());
                    Ordered(names.zip(values.iter().map(|&it| value(routine, it))).collect())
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
                json.complete = Some(solutions.error.is_none());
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

fn counterexample(routine: &Routine, failure: &Played) -> Counterexample {
    let choice = |(at, decision): (usize, Decision)| {
        let (value, word) = match decision {
            Decision::Value(word @ Value::Word { letters, .. }) => {
                (ValueJson::Number(letters), Some(routine.vocabulary.text(word)))
            }
            Decision::Value(other) => (value(routine, other), None),
            Decision::Order(order) => (ValueJson::Order(order.to_vec()), None),
        };
        ChoiceJson { line: routine.statements[at].line, value, word }
    };
    let choices = decisions(routine, failure).into_iter().map(choice).collect();
    let line = failure.failure.as_ref().map_or(0, |(case, _)| routine.statements[case.at].line);
    Counterexample {
        choices,
        line,
        deck: (failure.has_drawn || routine.any(|it| matches!(it, Action::Stack(..))))
            .then(|| deck(failure)),
    }
}

fn deck(played: &Played) -> Vec<String> {
    played.deck.iter().map(|&card| Faces::Ascii.plain(card)).collect()
}

fn steps(routine: &Routine) -> Vec<StepJson> {
    let Steps { steps, ats, reminders, .. } = Steps::of(routine, Voice::Performer);
    let all_plain = |texts: &[String]| texts.iter().map(|it| plain(it)).collect();
    let step = |((step, at), reminders): ((Step, usize), usize)| {
        let statement = &routine.statements[at];
        StepJson {
            line: statement.line,
            actor: if step.actor == Actor::They { "they" } else { "you" },
            secret: matches!(statement.action, Action::Words(Words::Step(Doer::Secretly), _)),
            text: match &statement.action {
                Action::Words(Words::Step(_), sentence) => sentence.clone(),
                _ => plain(&step.text),
            },
            say: all_plain(&step.say),
            notes: all_plain(&step.notes[reminders..]),
            reminders: all_plain(&step.notes[..reminders]),
            number: step.number,
        }
    };
    steps.into_iter().zip(ats).zip(reminders).map(step).collect()
}

impl RoutineJson {
    pub fn explaining(self, routine: &Routine, formulas: &Formulas) -> Self {
        let letters = letters(routine, &formulas.choices);
        let json = |formula: &Formula| {
            let name = formula.card.name().map(|name| &*routine.vocabulary.cards[name].text);
            let terms = letters.iter().cloned().zip(formula.factors.iter().copied());
            FormulaJson {
                line: routine.statements[formula.after].line,
                card: name.unwrap_or("theirs").to_owned(),
                pile: routine.vocabulary.text(Value::Pile(formula.pile)),
                constant: formula.constant,
                terms: Ordered(terms.filter(|&(_, factor)| factor != 0).collect()),
            }
        };
        Self { formulas: Some(formulas.found.iter().map(json).collect()), ..self }
    }

    pub fn showing(self, routine: &Routine, played: &Played) -> Self {
        let deck = deck(played);
        let face = |card: TableCard| deck[usize::from(card.start) - 1].clone();
        let moved = |event: &Event| {
            let statement = &routine.statements[event.at];
            let table = event.table.as_ref()?;
            let pile = |pile| {
                (
                    routine.vocabulary.text(Value::Pile(pile)),
                    table[pile].cards().map(face).collect(),
                )
            };
            let [face_up, theirs] = [Tags::FACE_UP, Tags::THEIRS]
                .map(|tags| table.tagged(tags).map(|it| face(table.card(it))).collect());
            let piles = Ordered(table.ids().map(pile).collect());
            statement.action.moves_cards().then_some(MoveJson {
                line: statement.line,
                piles,
                face_up,
                theirs,
            })
        };
        Self {
            played: Some(played.events.iter().filter_map(moved).collect()),
            deck: Some(deck),
            ..self
        }
    }
}

#[derive(Serialize)]
pub struct ExamplesJson {
    trick: &'static str,
    examples: Vec<&'static str>,
}

pub fn examples() -> ExamplesJson {
    ExamplesJson { trick: "routine", examples: ROUTINE_EXAMPLES.map(|(name, _)| name).into() }
}
