//! One case with real cards, a statement at a time, for people to watch or to take part in.

use std::collections::VecDeque;

use super::deck::{Wanted, real_cards};
use super::{Sight, at_random, play};
use crate::core::cards::{Card, shuffled};
use crate::core::random::{Random, Seed};
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, Evidence};
use crate::core::routine::limits::{Budget, MOST_MOVES};
use crate::core::routine::solve::Solution;
use crate::core::routine::step::{
    Case, Choice, Choices, MixTiming, Options, Rules, StartingOrder, Stop,
};
use crate::core::routine::syntax::{Action, CardSet, Freedom, OperandId, PileId, Settled, Value};
use crate::core::routine::table::{Face, Location, Mixing, Table, Trace};

/// No more tables of one case are kept.
const MOST_TABLES: usize = 2000;

/// What is settled beforehand. Whatever it leaves open is random.
#[derive(Clone, Default)]
pub struct Script {
    /// The values of the free choices, in the order made.
    pub chosen: VecDeque<Value>,
    /// The rows that agree with all that has been heard so far. The first fills the gaps.
    pub crib: Vec<Solution>,
    pub order: StartingOrder,
    trace: Trace,
}

impl Script {
    /// For the case that a prover or a random play came to by these `picks`.
    pub fn following(
        routine: &Routine,
        timing: MixTiming,
        picks: &[Choice],
        order: &StartingOrder,
    ) -> Self {
        let mut rules = Rules::tracing(routine, timing, order);
        let mut left = picks.iter();
        _ = play(&mut rules, &mut Budget::default().share(1000), |_, _, choices| {
            match (choices, left.as_slice().first()) {
                (Choices::Ready(holds), _) => Some(Choice::Act(holds)),
                (Choices::Card(location), Some(&Choice::Card(_, option))) => {
                    left.next().map(|_| Choice::Card(location, option))
                }
                _ => left.next().copied(),
            }
        });
        let chosen = picks
            .iter()
            .filter_map(|pick| if let Choice::Value(value) = pick { Some(*value) } else { None });
        Self {
            chosen: chosen.collect(),
            order: order.clone(),
            trace: rules.trace.unwrap_or_default(),
            ..Self::default()
        }
    }
}

/// A statement that was carried out, or that failed.
#[derive(Clone, Debug)]
pub struct Event {
    pub at: usize,
    pub settled: Settled,
    /// After a mix that could have gone another way: each card by its position before.
    pub order: Option<Vec<usize>>,
    pub evidence: Option<Evidence>,
    /// What an audience sees of it, if it is in one of the author's steps.
    pub sights: Vec<Sight>,
    /// Afterwards. Its cards are told apart by their `start`.
    pub table: Option<Table>,
}

pub enum Turn {
    Choose(OperandId, Options),
    Fill(OperandId, Options),
    /// They are about to point to the pile with their card.
    Point,
    Did(Event),
    Finished,
}

#[derive(Clone, Debug)]
pub struct Played {
    /// At the start, from the top.
    pub deck: Vec<Card>,
    /// Whether the routine can read one of them that is left to chance.
    pub has_drawn: bool,
    pub events: Vec<Event>,
    /// With the case as it then was.
    pub failure: Option<(Case, CaseError)>,
}

impl Played {
    /// The events of these statements. A long run of one move is its last event, with how many.
    pub fn told(&self, routine: &Routine, is_told: fn(&Action) -> bool) -> Vec<(&Event, usize)> {
        let events = Vec::from_iter(
            self.events.iter().filter(|event| is_told(&routine.statements[event.at].action)),
        );
        let runs = events.chunk_by(|one, next| (one.at, &one.settled) == (next.at, &next.settled));
        let kept = |run: &[_]| if run.len() > 8 { (run.len() - 1, run.len()) } else { (0, 1) };
        runs.flat_map(|run| run[kept(run).0..].iter().map(move |&event| (event, kept(run).1)))
            .collect()
    }
}

pub struct Performance<'a> {
    pub rules: Rules<'a>,
    pub case: Case,
    pub deck: Vec<Card>,
    pub random: Random,
    script: Script,
    /// How many `ask`s and gaps are past.
    heard: usize,
    filled: usize,
    has_pointed: bool,
    has_drawn: bool,
    wanted: Vec<Option<Wanted>>,
    shuffled: Vec<Card>,
}

impl<'a> Performance<'a> {
    pub fn new(routine: &'a Routine, script: Script, seed: Seed) -> Self {
        let rules = Rules::tracing(routine, MixTiming::Real, &script.order);
        let mut random = Random::new(seed);
        let mut shuffled = shuffled(52, &mut random);
        shuffled.retain(|&card| CardSet::of(card).meets(routine.pack().cards()));
        Self {
            case: rules.start(),
            shuffled,
            rules,
            deck: Vec::new(),
            random,
            script,
            heard: 0,
            filled: 0,
            has_pointed: false,
            has_drawn: false,
            wanted: Vec::new(),
        }
    }

    /// To the end, or to the statement that fails.
    pub fn finish(mut self) -> Played {
        let mut events = Vec::new();
        let mut failure = None;
        let mut tables = 0;
        while failure.is_none() && events.len() < 20 * MOST_MOVES as usize {
            match self.advance() {
                Ok(Turn::Choose(operand, options) | Turn::Fill(operand, options)) => {
                    let value = self.pick(operand, &options);
                    self.choose(value);
                }
                Ok(Turn::Did(event)) => {
                    let is_kept = tables < MOST_TABLES
                        && !matches!(
                            self.rules.routine.statements[event.at].action,
                            Action::Block(..) | Action::End(_)
                        );
                    let table = is_kept.then(|| self.case.table.clone());
                    tables += usize::from(is_kept);
                    events.push(Event { table, ..event });
                }
                Ok(Turn::Point) => {}
                Err(Stop::Fails(error)) => failure = Some((self.case.clone(), error)),
                Ok(Turn::Finished) | Err(Stop::Refused(_)) => break,
            }
        }
        let routine = self.rules.routine;
        let is_unmarked =
            !routine.analysis.shows && !routine.any(|it| matches!(it, Action::Pattern(_)));
        let has_drawn = self.has_drawn || is_unmarked && routine.analysis.live[0].reads_marks;
        Played { deck: self.deck, has_drawn, events, failure }
    }

    pub fn choose(&mut self, value: Value) {
        self.filled += usize::from(self.rules.is_at_gap(&self.case));
        _ = self.rules.apply(&mut self.case, Choice::Value(value));
    }

    /// By the script, or else at random. What is said at an `ask` has a row in any crib.
    pub fn pick(&mut self, operand: OperandId, options: &Options) -> Value {
        let crib = &self.script.crib;
        let value = match &self.rules.routine.statements[operand.at].action {
            _ if self.rules.is_at_gap(&self.case) => {
                self.row().and_then(|row| row.gaps.get(self.filled).copied())
            }
            Action::Ask(_, given) if given.operand().id() == operand && !crib.is_empty() => {
                self.random.pick(crib).asked.get(self.heard).copied()
            }
            _ => self.script.chosen.pop_front(),
        };
        value
            .filter(|&it| options.has(it))
            .unwrap_or_else(|| options.nth(self.random.below(options.count())))
    }

    /// The row of the crib for what has been heard, if it has one.
    pub fn row(&self) -> Option<&Solution> {
        self.script.crib.first()
    }

    /// Goes on until someone must choose, or a statement is done.
    pub fn advance(&mut self) -> Result<Turn, Stop> {
        loop {
            match self.rules.choices(&mut self.case)? {
                Choices::Free(operand, options) => return Ok(Turn::Choose(operand, options)),
                Choices::Gap(operand, options) => return Ok(Turn::Fill(operand, options)),
                Choices::Card(location) => self.read(location)?,
                chance @ Choices::Chance(_) => {
                    let scripted = self.script.chosen.pop_front().map(Choice::Value);
                    let cut = scripted
                        .or_else(|| at_random(&self.rules, &self.case, chance, &mut self.random));
                    self.rules.apply(&mut self.case, cut.expect("some cut is made"))?;
                }
                Choices::Ready(holds) => {
                    self.has_pointed ^=
                        self.rules.routine.statements[self.case.at].action.asks_which_pile();
                    return if self.has_pointed {
                        Ok(Turn::Point)
                    } else {
                        self.act(holds).map(Turn::Did)
                    };
                }
                Choices::Finished => return Ok(Turn::Finished),
            }
        }
    }

    pub fn card(&self, location: Location) -> Card {
        self.deck[usize::from(self.case.table.card(location).start) - 1]
    }

    fn read(&mut self, location: Location) -> Result<(), Stop> {
        self.has_drawn = true;
        let card = CardSet::of(self.card(location));
        let classes = &self.rules.routine.analysis.deck.classes;
        self.wanted[usize::from(self.case.table.card(location).start) - 1] =
            Some(Wanted::Among(card));
        let class = classes.iter().position(|class| class.meets(card)).unwrap_or(0);
        self.rules.apply(&mut self.case, Choice::Card(location, class)).map(drop)
    }

    fn act(&mut self, holds: bool) -> Result<Event, Stop> {
        let at = self.case.at;
        let settled = self.case.settled.clone();
        let evidence = self.rules.evidence(&self.case);
        let is_authored = self.rules.routine.analysis.doer(at).is_some();
        let sights = if is_authored { self.sights(evidence) } else { Vec::new() };
        let mixing = self.rules.mixing(&self.case);
        let before = mixing.map(|mixing| self.starts(mixing.parts.map(|(pile, _)| pile)));
        let orders = self.rules.apply(&mut self.case, Choice::Act(holds))?;
        let mut order = None;
        if let Some((Mixing { pile, .. }, before)) = mixing.zip(before) {
            self.mix(at)?;
            let mut positions = vec![0; self.deck.len() + 1];
            (1..).zip(before).for_each(|(position, start)| positions[start] = position);
            let after = self.starts([pile; 2]).into_iter().map(|start| positions[start]);
            let is_cut_by_chance = self.rules.routine.statements[at]
                .operands()
                .any(|it| it.freedom() == Freedom::Chance);
            order = orders
                .filter(|orders| orders.chance() > 1.5 || is_cut_by_chance)
                .map(|_| after.collect());
        }
        match &self.rules.routine.statements[at].action {
            Action::Cards(_) | Action::Pattern(_) | Action::Stack(..) => self.set_up(),
            Action::Ask(_, given) => {
                let said = settled.get(given.operand().id());
                self.script.crib.retain(|row| row.asked.get(self.heard) == said.as_ref());
                self.heard += 1;
            }
            _ => {}
        }
        Ok(Event { at, settled, order, evidence, sights, table: None })
    }

    /// The cards of one pile and then of another, if it is another, by their starting positions.
    fn starts(&self, [one, other]: [PileId; 2]) -> Vec<usize> {
        let piles = [one].into_iter().chain((other != one).then_some(other));
        piles.flat_map(|pile| self.case.table[pile].cards()).map(|card| card.start.into()).collect()
    }

    /// Lays the cards of the mix that has just been made.
    fn mix(&mut self, at: usize) -> Result<(), Stop> {
        let orders = self.rules.trace.as_ref().map_or(&[][..], |trace| &trace.orders);
        let scripted = self.script.trace.orders.get(orders.len() - 1);
        let order = scripted
            .map(|order| if order.is_empty() { &orders[orders.len() - 1] } else { order })
            .cloned();
        while self.case.at == at {
            let choice = match (self.rules.choices(&mut self.case)?, &order) {
                (Choices::Card(location), Some(order)) => {
                    let option = self
                        .case
                        .table
                        .options(location)
                        .into_iter()
                        .find(|it| it.1.start == order[location.index]);
                    option.map(|option| Choice::Card(location, option.0))
                }
                (choices, _) => at_random(&self.rules, &self.case, choices, &mut self.random),
            };
            self.rules
                .apply(&mut self.case, choice.expect("a traced order is one that can be made"))?;
        }
        Ok(())
    }

    /// Finds real cards for the marks. A card keeps the first thing that is known of it.
    fn set_up(&mut self) {
        let table = &self.case.table;
        let vocabulary = &self.rules.routine.vocabulary;
        let cards = Vec::from_iter(table.ids().flat_map(|pile| table[pile].cards()));
        self.wanted.resize(self.wanted.len().max(cards.len()), None);
        let meant =
            |word, cards: Option<CardSet>| Some(cards.map_or(Wanted::Word(word), Wanted::Among));
        for card in cards {
            let start = usize::from(card.start) - 1;
            let drawn = self
                .script
                .trace
                .drawn
                .iter()
                .find(|drawn| drawn.0 == card.start)
                .map(|drawn| Wanted::Among(drawn.1));
            let shown = self
                .script
                .order
                .get(start)
                .copied()
                .flatten()
                .and_then(|word| meant(word, vocabulary.meaning(word)));
            let marked = match card.face {
                Face::Marked(mark) => meant(vocabulary.marked(mark).0, vocabulary.marked(mark).1),
                _ => None,
            };
            self.wanted[start] = match (self.wanted[start].or(drawn).or(shown), marked) {
                (Some(Wanted::Among(one)), Some(Wanted::Among(other))) if one.meets(other) => {
                    Some(Wanted::Among(one & other))
                }
                (known, marked) => known.or(marked),
            };
        }
        self.deck = real_cards(self.rules.routine, &self.wanted, &self.shuffled);
    }
}
