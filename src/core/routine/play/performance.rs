//! One case with real cards, a statement at a time, for people to watch or to take part in.

use std::collections::VecDeque;

use super::deck::{Wanted, real_cards};
use super::{at_random, play};
use crate::core::cards::{Card, shuffled};
use crate::core::random::{Random, Seed};
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, Evidence};
use crate::core::routine::limits::{Budget, MOST_MOVES};
use crate::core::routine::solve::Solution;
use crate::core::routine::step::{
    Case, Choice, Choices, Mode, Operand, Options, Rules, StartingOrder, Stop,
};
use crate::core::routine::syntax::{Action, CardSet, Value, Verb};
use crate::core::routine::table::{Face, Place, Table, Trace};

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
        mode: Mode,
        picks: &[Choice],
        order: &StartingOrder,
    ) -> Self {
        let mut rules = Rules {
            order: order.clone(),
            trace: Some(Trace::default()),
            ..Rules::new(routine, mode)
        };
        let mut left = picks.iter();
        _ = play(&mut rules, &mut Budget::default().share(1000), |_, _, choices| {
            match (choices, left.as_slice().first()) {
                (Choices::Ready(holds), _) => Some(Choice::Act(holds)),
                (Choices::Card(place), Some(&Choice::Card(_, option))) => {
                    left.next().map(|_| Choice::Card(place, option))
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
    /// As far as they were settled.
    pub operands: Vec<Value>,
    /// After a mix that could have gone another way: each card by its position before.
    pub order: Option<Vec<usize>>,
    pub evidence: Option<Evidence>,
    /// Afterwards. Its cards are told apart by their `start`.
    pub table: Option<Table>,
}

pub enum Turn {
    Choose(Operand, Options),
    Fill(Operand, Options),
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
        let runs =
            events.chunk_by(|one, next| (one.at, &one.operands) == (next.at, &next.operands));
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
        let rules = Rules {
            order: script.order.clone(),
            trace: Some(Trace::default()),
            ..Rules::new(routine, Mode::Real)
        };
        let (mut random, (deck, wanted)) = (Random::new(seed), Default::default());
        Self {
            case: rules.start(),
            shuffled: shuffled(52, &mut random),
            rules,
            deck,
            random,
            script,
            heard: 0,
            filled: 0,
            has_pointed: false,
            has_drawn: false,
            wanted,
        }
    }

    /// To the end, or to the statement that fails.
    pub fn finish(mut self) -> Played {
        let (mut events, mut failure, mut tables) = (Vec::new(), None, 0);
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
        self.filled += usize::from(
            self.rules.routine.statements[self.case.at].operands[self.case.operands.len()].is_gap(),
        );
        _ = self.rules.apply(&mut self.case, Choice::Value(value));
    }

    /// By the script, or else at random. What is said at an `ask` has a row in any crib.
    pub fn pick(&mut self, Operand { at, index }: Operand, options: &Options) -> Value {
        let (statement, crib) = (&self.rules.routine.statements[at], &self.script.crib);
        let value = match statement.action {
            _ if statement.operands[index].is_gap() => {
                self.row().and_then(|row| row.gaps.get(self.filled).copied())
            }
            Action::Ask(_) if index == 1 && !crib.is_empty() => {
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
                Choices::Card(place) => self.read(place)?,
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

    pub fn card(&self, place: Place) -> Card {
        self.deck[usize::from(self.case.table.card(place).start) - 1]
    }

    fn read(&mut self, place: Place) -> Result<(), Stop> {
        self.has_drawn = true;
        let (card, classes) =
            (CardSet::of(self.card(place)), &self.rules.routine.analysis.deck.classes);
        self.wanted[usize::from(self.case.table.card(place).start) - 1] = Some(Wanted::Among(card));
        let class = classes.iter().position(|class| class.meets(card)).unwrap_or(0);
        self.rules.apply(&mut self.case, Choice::Card(place, class)).map(drop)
    }

    fn act(&mut self, holds: bool) -> Result<Event, Stop> {
        let (at, operands) = (self.case.at, self.case.operands.clone());
        let (action, evidence) =
            (&self.rules.routine.statements[at].action, self.rules.evidence(&self.case));
        let piles = &operands[..if matches!(action, Action::Move(Verb::Riffle)) {
            2
        } else {
            usize::from(action.mixes())
        }];
        let starts = |table: &Table, pile: &Value| {
            Vec::from_iter(table[pile.pile()].cards().map(|card| card.start))
        };
        let (before, mut order) =
            (Vec::from_iter(piles.iter().flat_map(|pile| starts(&self.case.table, pile))), None);
        if let Some(orders) = self.rules.apply(&mut self.case, Choice::Act(holds))? {
            self.mix(at)?;
            let mut positions = vec![0; self.deck.len() + 1];
            before
                .iter()
                .zip(1..)
                .for_each(|(&start, position)| positions[usize::from(start)] = position);
            let after = starts(&self.case.table, &piles[piles.len() - 1]);
            order = (orders.chance() > 1.5)
                .then(|| after.into_iter().map(|start| positions[usize::from(start)]).collect());
        } else if matches!(action, Action::Cards | Action::Pattern(_) | Action::Stack(..)) {
            self.set_up();
        } else if let Action::Ask(_) = action {
            self.script.crib.retain(|row| row.asked.get(self.heard) == operands.get(1));
            self.heard += 1;
        }
        Ok(Event { at, operands, order, evidence, table: None })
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
                (Choices::Card(place), Some(order)) => {
                    let option = self
                        .case
                        .table
                        .options(place)
                        .into_iter()
                        .find(|it| it.1.start == order[place.index]);
                    option.map(|option| Choice::Card(place, option.0))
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
        let (table, vocabulary) = (&self.case.table, &self.rules.routine.vocabulary);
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
