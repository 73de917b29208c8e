//! Whether each statement may stand where it does.

use super::Knowledge;
use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::error::{ParseError, ParseErrorKind};
use crate::core::routine::syntax::{
    Action, Block, Kind, Mark, PileId, PileSet, Secrets, Statement, Tags, Test, Words,
};
use crate::core::routine::table::deck::allotted;

/// What has come before.
#[derive(Default)]
struct Earlier {
    has_cards: bool,
    has_marks: bool,
    has_gap: bool,
    /// Whether a card has been moved or read.
    has_begun: bool,
    looks: usize,
    given: Vec<Action>,
    stack: Vec<Option<Mark>>,
    /// Where each open block ends, and whether the cards decide how it goes.
    blocks: Vec<(usize, bool)>,
}

/// Returns how many cards can be theirs.
pub fn check(routine: &Routine, uses: &Uses, knowledge: &[Knowledge]) -> Result<usize, ParseError> {
    let statements = &routine.statements;
    let looks = looks(routine, 0, statements.len());
    let mut earlier = Earlier::default();
    let is_crib = routine.has_gaps() && !routine.asks().is_empty();
    for (at, statement) in statements.iter().enumerate() {
        earlier.blocks.retain(|&(end, _)| end >= at);
        let uses = &uses.each[at];
        let refusal = match statement.action {
            Action::Show(_) if is_crib => Some(ParseErrorKind::ShowInCrib),
            _ if looks > 1 && uses.contains(&Use::Card(Tags::THEIRS)) => {
                Some(ParseErrorKind::SeveralLooks)
            }
            _ => None,
        };
        if let Some(kind) = earlier.refusal(routine, at, uses).or(refusal) {
            return Err(ParseError::of(statement, kind));
        }
        check_operands(statement, uses, &earlier, &knowledge[at])?;
        earlier.add(routine, at, uses);
    }
    if !earlier.has_cards {
        return Err(ParseError::of(
            &statements[statements.len() - 1],
            ParseErrorKind::CardsNotFirst,
        ));
    }
    let filled: PileSet = uses.targets.iter().copied().collect();
    match routine.vocabulary.piles.iter().zip(0..).skip(1).find(|&(_, id)| !filled.has(PileId(id)))
    {
        Some((pile, _)) => Err(ParseError::within(
            &statements[pile.at],
            pile.written.clone(),
            ParseErrorKind::PileNeverFilled,
        )),
        None => Ok(looks),
    }
}

/// The most cards that one case can look at from `at` up to `end`, where 2 is several.
fn looks(routine: &Routine, mut at: usize, end: usize) -> usize {
    let mut count = 0;
    while at < end {
        count += match &routine.statements[at].action {
            Action::Remember(_, tags) => usize::from(tags.meets(Tags::THEIRS)),
            Action::Block(block, parts) => {
                let each = [at]
                    .into_iter()
                    .chain(parts.clone())
                    .zip(parts)
                    .map(|(start, &end)| looks(routine, start + 1, end));
                each.max().unwrap_or(0) << usize::from(block.is_loop())
            }
            _ => 0,
        };
        at = routine.end_of(at) + 1;
    }
    count.min(2)
}

fn check_operands(
    statement: &Statement,
    uses: &[Use],
    earlier: &Earlier,
    knowledge: &Knowledge,
) -> Result<(), ParseError> {
    let is_tested = matches!(statement.action, Action::Block(Block::If(_) | Block::Until(_), _));
    let may_vary = is_tested
        || earlier.blocks.iter().any(|&(_, is_tested)| is_tested)
        || knowledge.steered_by.meets(Secrets::THEIR_CHOICE | Secrets::YOUR_CHOICE);
    let gap = statement.gaps().next().filter(|_| may_vary);
    let hand = statement.hand.fixed();
    let same = statement.targets().iter().find(|target| hand.is_some() && target.fixed() == hand);
    let (written, kind) = match (gap, same) {
        (Some(gap), _) => (gap.written(), ParseErrorKind::GapInSecretBlock),
        (_, Some(target)) => (target.written.clone(), ParseErrorKind::SamePile),
        _ if uses.contains(&Use::Position) && statement.action.claim().is_none() => {
            let start = statement.text.to_ascii_lowercase().rfind("position").unwrap_or(0);
            (start..start + "position".len(), ParseErrorKind::PositionOutsideClaim)
        }
        _ => return Ok(()),
    };
    Err(ParseError::within(statement, written, kind))
}

impl Earlier {
    fn refusal(&self, routine: &Routine, at: usize, uses: &[Use]) -> Option<ParseErrorKind> {
        use ParseErrorKind::*;
        let statement = &routine.statements[at];
        let pack = routine.pack();
        let is_lacking = |&mark: &Mark| {
            routine.vocabulary.marked(mark).1.is_some_and(|it| !it.meets(pack.cards()))
        };
        let is_again = |earlier: &Action| match (earlier, &statement.action) {
            (Action::Words(one, _), Action::Words(other, _)) => one == other,
            (Action::Stack(_, one), Action::Stack(_, other)) => one == other,
            (one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
        };
        let is_theirs = |used: &Use| {
            matches!(*used, Use::Card(Tags::THEIRS) | Use::Kind(Kind::Tagged(Tags::THEIRS)))
        };
        Some(match (&statement.action, statement.action.claim().map(|claim| &claim.test)) {
            _ if self.given.iter().any(is_again) => GivenTwice,
            (Action::Cards(_), _) if routine.cards().1 > pack.size() && routine.has_pack() => {
                CardsPastPack
            }
            (Action::Pack(_), _) if self.has_begun || !self.blocks.is_empty() => StackTooLate,
            (Action::Cards(_) | Action::Pack(_) | Action::Words(..), _) => return None,
            _ if !self.has_cards => CardsNotFirst,
            (_, Some(Test::Together)) if self.looks < 2 => NoSecondLook,
            _ if self.looks == 0 && uses.iter().any(is_theirs) => NoLook,
            (_, Some(Test::Groups { .. })) if !self.has_marks => NoMarks,
            (Action::Ask(..), _) if !self.blocks.is_empty() => AskInBlock,
            (Action::Ask(..), _) if statement.has_gap() => AskOfGap,
            (Action::Ask(..), _) if self.has_gap => AskAfterGap,
            (Action::Stack(..) | Action::Courts(_), _) if !self.blocks.is_empty() => StackTooLate,
            (Action::Stack(..), _) if self.has_begun => StackTooLate,
            (Action::Stack(marks, _), _) if self.stack.len() + marks.len() > routine.cards().0 => {
                StackTooLong
            }
            (Action::Stack(marks, _), _) if marks.iter().flatten().any(is_lacking) => NotInPack,
            (Action::Pattern(marks), _) if marks.iter().any(is_lacking) => NotInPack,
            (Action::Stack(marks, _), _) => {
                let wanted = self
                    .stack
                    .iter()
                    .chain(marks)
                    .filter_map(|&mark| routine.vocabulary.marked(mark?).1);
                let deck = Vec::from_iter(pack.cards().each());
                return allotted(&Vec::from_iter(wanted), &deck)
                    .contains(&None)
                    .then_some(StackPastDeck);
            }
            (Action::Block(Block::UntilLeft { .. }, _), _) => {
                let shrinks = |it: &Statement| it.action.shrinks();
                return (!routine.statements[at..routine.end_of(at)].iter().any(shrinks))
                    .then_some(ShrinksNothing);
            }
            _ => return None,
        })
    }

    fn add(&mut self, routine: &Routine, at: usize, uses: &[Use]) {
        let statement = &routine.statements[at];
        self.has_gap |= statement.has_gap();
        self.has_begun |= statement.action.moves_cards()
            || uses.iter().any(|it| {
                matches!(it, Use::FaceOf(_) | Use::TopOf(_) | Use::FaceIn(_) | Use::Faces(_))
            });
        match &statement.action {
            Action::Cards(_) => self.has_cards = true,
            Action::Pattern(_) => self.has_marks = true,
            Action::Stack(marks, _) => {
                self.has_marks = true;
                self.stack.extend(marks);
            }
            Action::Remember(_, tags) if tags.meets(Tags::THEIRS) => {
                self.looks += 1 + usize::from(!self.blocks.is_empty())
            }
            Action::Block(block, _) => {
                let is_tested =
                    matches!(block, Block::If(_) | Block::Until(_) | Block::UntilLeft { .. });
                self.blocks.push((routine.end_of(at), is_tested));
            }
            _ => {}
        }
        if let Action::Cards(_)
        | Action::Pack(_)
        | Action::Courts(_)
        | Action::Stack(..)
        | Action::Words(Words::Title | Words::Effect, _) = statement.action
        {
            self.given.push(statement.action.clone());
        }
    }
}
