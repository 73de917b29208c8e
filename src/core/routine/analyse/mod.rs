//! What no statement can know by itself: whether it may stand where it does (`checks`), who knows
//! what (`knowledge`), and what a case may forget after it (`liveness`).

mod checks;
mod empty;
mod knowledge;
mod liveness;
mod summary;
mod uses;

pub use knowledge::{Actor, Knowledge};
pub use liveness::Live;
pub use summary::{Sort, Summary};
use uses::{Use, Uses};

use super::Routine;
use super::error::{ParseError, RunErrorKind};
use super::step::MixTiming;
use super::syntax::{Action, CardSet, Kind, Mark, PileSet, Side, Statement, Tags, Test};
use super::table::deck::Deck;

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// For each statement.
    pub knowledge: Vec<Knowledge>,
    /// The piles that are sure to have no cards before it.
    pub empty: Vec<PileSet>,
    /// Before each statement, and at the end.
    pub live: Vec<Live>,
    after: Vec<Live>,
    /// Whether a statement can leave something behind that is not live.
    pub forgets: Vec<bool>,
    /// For each name, the last statement that needs it.
    pub last_use: Vec<usize>,
    /// The cards whose faces are read wherever they lie.
    pub read_by_name: Tags,
    pub deck: Deck,
    /// Each value, with the cards that have it.
    pub values: Vec<(i64, CardSet)>,
    /// Why no card may be left to chance.
    pub no_chance: Option<RunErrorKind>,
    whole_cards: Vec<Mark>,
    /// `None` if there is a `pattern`, whose cards need not be of one deck.
    pub stack: Option<Stacked>,
    pub shows: bool,
    /// How many cards can be theirs: 0, 1, or 2 for several.
    pub looks: usize,
    /// Whether any move depends on a card's face, or on which card is theirs.
    pub steers: bool,
    pub reads_values: bool,
    /// No card is moved after this statement.
    pub last_move: usize,
    /// No choice, gap or mix comes after this statement.
    pub last_choice: usize,
    /// The packet has all the cards up to this statement.
    pub first_shrink: usize,
}

/// The marks that `stack` gives, each list top first.
#[derive(Clone, Debug, Default)]
pub struct Stacked {
    top: Vec<Option<Mark>>,
    bottom: Vec<Option<Mark>>,
}

impl Stacked {
    /// That of the card which starts at `index`, among so many `cards`.
    pub fn mark(&self, index: usize, cards: usize) -> Option<Mark> {
        let below = || self.bottom.get((index + self.bottom.len()).checked_sub(cards)?);
        *self.top.get(index).or_else(below)?
    }
}

pub fn analyse(mut routine: Routine) -> Result<Routine, ParseError> {
    routine.summary = Summary::of(&routine);
    let uses = Uses::of(&routine);
    let mut analysis = Analysis { shows: routine.shows(), ..Analysis::default() };
    analysis.knowledge = knowledge::knowledge(&routine, &uses);
    analysis.looks = checks::check(&routine, &uses, &analysis.knowledge)?;
    analysis.steers = routine.statements.iter().zip(&uses.each).any(|(statement, uses)| {
        !statement.action.is_claim()
            && uses.iter().any(|it| !matches!(it, Use::Name(_) | Use::Size(_)))
    });
    analysis.reads_values = uses.each.iter().flatten().any(|used| *used == Use::Value);
    // The statements, and the blocks, that have such an action in them.
    let having = |is_so: fn(&Action) -> bool| {
        let all = 0..routine.statements.len();
        let routine = &routine;
        all.filter(move |&at| {
            routine.statements[at..=routine.end_of(at)].iter().any(|it| is_so(&it.action))
        })
    };
    analysis.last_move =
        having(Action::moves_cards).map(|at| routine.end_of(at)).max().unwrap_or(0);
    analysis.first_shrink = having(Action::shrinks)
        .next()
        .map_or(usize::MAX, |at| at + usize::from(at == routine.end_of(at)));
    let chooses = |it: &Statement| it.has_choice() || it.has_gap() || it.action.mixes();
    let last_run = |at| if routine.is_loop(at) { routine.end_of(at) } else { at };
    analysis.last_choice = (0..routine.statements.len())
        .filter(|&at| routine.statements[at..=last_run(at)].iter().any(chooses))
        .map(last_run)
        .max()
        .unwrap_or(0);
    analysis.empty = empty::empty_piles(&routine, &uses);
    liveness::add(&mut analysis, &routine, &uses);
    add_deck(&mut analysis, &routine, &uses);
    routine.analysis = analysis;
    Ok(routine)
}

impl Analysis {
    pub fn actor(&self, at: usize) -> Actor {
        self.knowledge[at].actor
    }

    pub fn after(&self, at: usize) -> Live {
        self.after[at]
    }

    /// Whether a mark is one card of a deck, and so in no group with another.
    pub fn is_one_card(&self, mark: Mark) -> bool {
        self.whole_cards.binary_search(&mark).is_ok()
    }
}

impl Routine {
    /// The likelier way to prove it within the budget, and the other if there is one. Choices
    /// after a mix would each move its slots another way, so then it is better decided at once,
    /// unless it is of a deck of marked cards, which has too many orders.
    pub fn timings(&self) -> (MixTiming, Option<MixTiming>) {
        let Some(mix) = self.statements.iter().position(|it| it.action.mixes()) else {
            return (MixTiming::Late, None);
        };
        let is_large = self.analysis.after(mix).reads_marks && self.cards().1 > 36;
        match mix < self.analysis.last_choice && !is_large {
            _ if self.analysis.shows => (MixTiming::Early, None),
            true => (MixTiming::Mixed, Some(MixTiming::Late)),
            false => (MixTiming::Late, Some(MixTiming::Early)),
        }
    }
}

fn add_deck(analysis: &mut Analysis, routine: &Routine, uses: &Uses) {
    let vocabulary = &routine.vocabulary;
    let most = routine.cards().1;
    let cards = |mark: &Mark| vocabulary.marked(*mark).1;
    let is_whole = |mark: &Mark| cards(mark).is_some_and(|cards| cards.count() == 1);
    let mut courts = None;
    let mut sides = Stacked::default();
    for statement in &routine.statements {
        match &statement.action {
            Action::Courts(count) => courts = Some(*count),
            Action::Stack(marks, Side::Top) => sides.top.clone_from(marks),
            Action::Stack(marks, Side::Bottom) => sides.bottom.clone_from(marks),
            // A pattern that repeats may be of cards from several decks, or of torn ones.
            Action::Pattern(marks) if marks.iter().all(is_whole) && marks.len() >= most => {
                let once =
                    |mark: &&Mark| marks[..most].iter().filter(|other| other == mark).count() == 1;
                if marks[..most].iter().all(|mark| once(&mark)) {
                    analysis.whole_cards.extend(marks);
                }
            }
            _ => {}
        }
    }
    let stack = Vec::from_iter(sides.top.iter().chain(&sides.bottom).flatten().copied());
    analysis.stack = (!routine.any(|action| matches!(action, Action::Pattern(_)))).then_some(sides);
    analysis.whole_cards.extend(stack.iter().filter(|mark| is_whole(mark)));
    analysis.whole_cards.sort();
    analysis.values = (1..=13).map(|rank| CardSet::of_value(rank, courts)).collect();

    let ranks = || (1..=13).filter_map(CardSet::rank);
    let mut asked = Vec::new();
    for used in uses.each.iter().flatten() {
        match *used {
            Use::Value => asked.extend(analysis.values.iter().map(|value| value.1)),
            Use::Kind(Kind::Word(word)) => asked.extend(vocabulary.meaning(word)),
            Use::Kind(Kind::Named(name)) => match routine.list_of(name) {
                [] => asked.extend(vocabulary.meanings().chain(ranks())),
                words => asked.extend(words.iter().filter_map(|&word| vocabulary.meaning(word))),
            },
            _ => {}
        }
        asked.sort();
        asked.dedup();
    }
    if routine.any(|action| action.claim().is_some_and(|it| matches!(it.test, Test::Matches(..)))) {
        asked.extend(ranks().chain([CardSet::RED]));
    }
    let stacked = Vec::from_iter(stack.iter().filter_map(cards));
    analysis.no_chance = match most - (stack.len() - stacked.len()) > 52 {
        true => Some(RunErrorKind::ChancePastDeck),
        false => analysis.shows.then_some(RunErrorKind::ChanceWithShow),
    };
    analysis.deck = Deck::new(asked, stacked);
}
