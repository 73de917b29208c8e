//! Where each named card lies, in terms of their choices: "(13 - h)th in the deck".
//!
//! A formula is guessed from a few plays, and then held to every case by the prover, with the cases
//! kept apart by the choices that it mentions. So none is ever false, though some may be missed.

mod fit;

use super::Routine;
use super::limits::Budget;
use super::play::{Outcome, at_random, play};
use super::prove::{Prover, every_way};
use super::step::{Case, MixTiming, Rules};
use super::syntax::{Action, Block, Name, OperandId, PileId, Tags, Value, Words};
use super::table::Location;
use crate::core::random::{Random, Seed};

/// Later choices get no letter, and later lines no formula.
const MOST_CHOICES: usize = 12;
const MOST_MOMENTS: usize = 120;
const PLAYS: usize = 48;

#[derive(Default)]
pub struct Formulas {
    /// The numbers that they choose just once.
    pub choices: Vec<OperandId>,
    /// In the order of the routine.
    pub found: Vec<Formula>,
    /// The statements that formulas were looked for after.
    pub moments: Vec<usize>,
}

/// Just `after` that statement, in every case that gets there, the card lies in that pile: at the
/// `constant`, plus each factor times its choice, from the top.
#[derive(Clone, Debug)]
pub struct Formula {
    pub after: usize,
    pub card: Tags,
    pub pile: PileId,
    pub constant: i64,
    /// One for each of the choices.
    pub factors: Vec<i64>,
}

impl Formula {
    pub fn is_constant(&self) -> bool {
        self.factors.iter().all(|&factor| factor == 0)
    }
}

/// What one play has come to at one moment.
struct Sample {
    /// 0 for those that are still to be made.
    chosen: Vec<i64>,
    /// Of each card.
    locations: Vec<Option<Location>>,
}

struct Search<'a> {
    routine: &'a Routine,
    choices: Vec<OperandId>,
    cards: Vec<Tags>,
}

/// As many as the budget allows, of which there are none while it has gaps.
pub fn formulas(routine: &Routine, budget: &Budget) -> Formulas {
    let names = (0..routine.vocabulary.cards.len()).map(Tags::of_name);
    let is_unnamed = routine.any(|action| matches!(action, Action::Remember(_, Tags::THEIRS)));
    let cards = Vec::from_iter(
        names.chain((is_unnamed && routine.analysis.looks == 1).then_some(Tags::THEIRS)),
    );
    if cards.is_empty() || routine.has_gaps() {
        return Formulas::default();
    }
    let choices = routine.outermost().flat_map(|at| match routine.statements[at].action {
        Action::Block(Block::Either { .. }, _) => None,
        _ => Some(routine.statements[at].choices().filter_map(|it| Some(it.amount()?.id))),
    });
    let search = Search { routine, choices: choices.flatten().take(MOST_CHOICES).collect(), cards };
    let moments = moments(routine);
    let guesses = search.guesses(&moments, &mut budget.share(100));
    // Those with no choice in them are cheap to prove, and matter most.
    let (constant, others) = guesses.into_iter().partition(Formula::is_constant);
    let mut found =
        Vec::from_iter([constant, others].into_iter().flat_map(|it| search.proved(it, budget)));
    found.sort_by_key(|formula| (formula.after, formula.card));
    Formulas { choices: search.choices, found, moments }
}

/// The last statement of each line that moves or names a card, unless that is within a block.
fn moments(routine: &Routine) -> Vec<usize> {
    let statements = &routine.statements;
    let mut moments = Vec::new();
    let mut has_changed = false;
    for at in routine.outermost() {
        let end = routine.end_of(at);
        let changes =
            |action: &Action| action.moves_cards() || matches!(action, Action::Remember(..));
        has_changed |= statements[at..=end].iter().any(|it| changes(&it.action));
        let ends_line =
            statements.get(end + 1).is_none_or(|next| next.line != statements[end].line);
        if ends_line && std::mem::take(&mut has_changed) {
            moments.push(end);
        }
    }
    moments.truncate(MOST_MOMENTS);
    moments
}

impl Search<'_> {
    /// The name under which a case keeps one of the choices.
    fn name(&self, choice: usize) -> Name {
        Name((self.routine.vocabulary.names.len() + choice) as u32)
    }

    /// The routine with no claims, whose cases keep every named card, and each choice `until` then.
    fn watching(&self, until: impl Fn(usize) -> usize) -> Routine {
        let mut routine = self.routine.clone();
        for statement in
            routine.statements.iter_mut().filter(|it| matches!(it.action, Action::Expect(_)))
        {
            statement.action = Action::Words(Words::Say, String::new());
        }
        let analysis = &mut routine.analysis;
        let tags: Tags = self.cards.iter().copied().collect();
        analysis.live.iter_mut().for_each(|live| live.tags = live.tags | tags);
        analysis.last_use.extend((0..self.choices.len()).map(until));
        analysis.kept_choices = Vec::from_iter(
            self.choices.iter().enumerate().map(|(index, &id)| (id, self.name(index))),
        );
        routine
    }

    fn chosen(&self, case: &Case, choice: usize) -> i64 {
        case.get(self.name(choice)).and_then(Value::number).unwrap_or(0)
    }

    fn sample(&self, case: &Case) -> Sample {
        Sample {
            chosen: (0..self.choices.len()).map(|choice| self.chosen(case, choice)).collect(),
            locations: self.cards.iter().map(|&card| case.table.tagged(card).next()).collect(),
        }
    }

    fn guesses(&self, moments: &[usize], budget: &mut Budget) -> Vec<Formula> {
        let routine = self.watching(|_| usize::MAX);
        let mut random = Random::new(Seed(1));
        let mut samples = Vec::from_iter(moments.iter().map(|_| Vec::new()));
        for _ in 0..PLAYS {
            let mut next = 0;
            let mut note = |case: &Case| {
                if moments.get(next).is_some_and(|after| after + 1 == case.at) {
                    samples[next].push(self.sample(case));
                    next += 1;
                }
            };
            let outcome = play(
                &mut Rules::new(&routine, MixTiming::Early),
                budget,
                |rules, case, choices| {
                    note(case);
                    at_random(rules, case, choices, &mut random)
                },
            );
            match outcome {
                Ok(Outcome::Works(case)) => note(&case),
                Ok(Outcome::Fails | Outcome::Abandoned) => {}
                Err(_) => break,
            }
        }
        let guess = |after: usize, samples: &[Sample], card: usize| {
            let pile = samples.first()?.locations[card]?.pile;
            let row = |sample: &Sample| {
                let location = sample.locations[card].filter(|location| location.pile == pile)?;
                Some((sample.chosen.clone(), location.index as i64 + 1))
            };
            let (constant, factors) =
                fit::line(&samples.iter().map(row).collect::<Option<Vec<_>>>()?)?;
            Some(Formula { after, card: self.cards[card], pile, constant, factors })
        };
        let each = moments.iter().zip(&samples).flat_map(|(&after, samples)| {
            (0..self.cards.len()).filter_map(move |card| guess(after, samples, card))
        });
        each.collect()
    }

    /// Those of the `guesses` that hold in every case, as far as the budget goes.
    fn proved(&self, guesses: Vec<Formula>, budget: &Budget) -> Vec<Formula> {
        let last_use = |choice: usize| {
            guesses.iter().rfind(|it| it.factors[choice] != 0).map_or(0, |it| it.after + 1)
        };
        let routine = self.watching(last_use);
        let mut budget = budget.share(100);
        let mut prover = Prover::new(&routine, MixTiming::Early, &mut budget);
        let mut proved = Vec::new();
        for formula in guesses {
            while prover.next().is_some_and(|at| at <= formula.after) {
                if prover.step(&mut every_way).is_err() {
                    return proved;
                }
            }
            let holds = |case: &Case| {
                let terms = formula.factors.iter().enumerate();
                let terms = terms.map(|(choice, &factor)| {
                    i128::from(factor) * i128::from(self.chosen(case, choice))
                });
                let position = i128::from(formula.constant) + terms.sum::<i128>();
                let location = case.table.tagged(formula.card).next();
                location
                    .is_some_and(|it| it.pile == formula.pile && it.index as i128 + 1 == position)
            };
            if prover.cases().all(|(case, _)| holds(case)) {
                proved.push(formula);
            }
        }
        proved
    }
}
