//! What no statement can know by itself: whether it may stand where it does (`checks`), who knows
//! what (`knowledge`), and what a case may forget after it (`liveness`).

mod checks;
mod deck;
mod empty;
mod knowledge;
mod liveness;
mod steps;
mod summary;
mod uses;

use deck::Stacked;
pub use knowledge::{Actor, Knowledge, Lack};
pub use liveness::Live;
pub use summary::{Sort, Summary};
use uses::{Use, Uses};

use super::Routine;
use super::error::{ParseError, RunErrorKind};
use super::step::MixTiming;
use super::syntax::{Action, CardSet, Doer, Mark, Name, OperandId, PileSet, Statement, Tags};
use super::table::deck::Deck;

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// For each statement.
    pub knowledge: Vec<Knowledge>,
    /// How many operands it has to settle, which every case asks.
    pub operands: Vec<usize>,
    /// The piles that are sure to have no cards before it.
    pub empty: Vec<PileSet>,
    /// Before each statement, and at the end.
    pub live: Vec<Live>,
    after: Vec<Live>,
    /// Whether a statement can leave something behind that is not live.
    pub forgets: Vec<bool>,
    /// For each name, the last statement that needs it.
    pub last_use: Vec<usize>,
    /// Choices that a case is to keep as if they had these names.
    pub kept_choices: Vec<(OperandId, Name)>,
    /// The cards whose faces are read wherever they lie.
    pub read_by_name: Tags,
    /// The names that `note` gives.
    pub noted: Tags,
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

pub fn analyse(mut routine: Routine) -> Result<Routine, ParseError> {
    routine.summary = Summary::of(&routine);
    let uses = Uses::of(&routine);
    let mut analysis = Analysis { shows: routine.shows(), ..Analysis::default() };
    analysis.knowledge = knowledge::knowledge(&routine, &uses);
    // The end of a block takes up no pile, and is half the steps of a short loop.
    let operands = |it: &Statement| match it.action {
        Action::End(_) => 0,
        _ => it.operands().count(),
    };
    analysis.operands = routine.statements.iter().map(operands).collect();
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
    let noted = |statement: &Statement| match statement.action {
        Action::Remember(_, tags) => Some(tags).filter(|tags| !tags.meets(Tags::THEIRS)),
        _ => None,
    };
    analysis.noted = routine.statements.iter().filter_map(noted).collect();
    analysis.empty = empty::empty_piles(&routine, &uses);
    liveness::add(&mut analysis, &routine, &uses);
    deck::add(&mut analysis, &routine, &uses);
    routine.analysis = analysis;
    Ok(routine)
}

impl Analysis {
    /// Who does the author's step that holds a statement, if one does.
    pub fn doer(&self, at: usize) -> Option<Doer> {
        self.knowledge[at].step.map(|(_, doer)| doer)
    }

    /// The first statement that nobody could do, and why.
    pub fn lack(&self) -> Option<(usize, Lack)> {
        self.knowledge.iter().enumerate().find_map(|(at, it)| Some((at, it.lack?)))
    }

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
