//! The picture of a pile trick: one card's way through the passes.

use super::page::Page;
use super::page::picture::{Face, Pass, Picture, Pile, Shown, Side};
use super::phrase::{self, nth, ordinal, when};
use crate::core::cards::MAX_HELD;
use crate::core::pass::{Deal, Dealing, Stack};
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};

const MOST_PILES: u64 = 13;
const MOST_PASSES: usize = 8;

/// How the last pass ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastPass {
    Stacked,
    OnTheTable,
}

/// A start that is at neither end, nor in the middle.
pub fn any_start(plan: &Plan) -> Position {
    Position::from_index(plan.dealing().cards() * 2 / 5)
}

/// `case` opens the sentence that says which this is. Nothing, if it is not done on a table, or
/// is too large to draw.
pub fn through_the_passes(case: &str, plan: &Plan, start: Position, last: LastPass) -> Page {
    let dealing = plan.dealing();
    if dealing.handling().is_in_hands()
        || dealing.cards() > MAX_HELD
        || plan.passes().len() > MOST_PASSES
        || plan.dealings().iter().any(|dealing| dealing.piles() > MOST_PILES)
    {
        return Page::default();
    }
    let mut position = start;
    let mut passes = Vec::new();
    for (number, pass) in (1..).zip(plan.passes()) {
        let named = pass.dealing.pile_of(position);
        let turn = pass.dealing.nth_dealt(position);
        let mut caption = format!("Pass {number}: it is dealt {} to pile {named}.", ordinal(turn));
        let dealt = dealt(pass.dealing, position);
        let mut stacked = Vec::new();
        position = pass.image(Span::at(position)).first;
        if number < plan.passes().len() || last == LastPass::Stacked {
            let turned = when(dealing.handling().stack == Stack::FaceUp, " face up");
            caption += &format!(
                " Stacked{turned} {}, that makes it {}.",
                phrase::place(*pass),
                nth(position)
            );
            stacked.extend(pass.stacking_order(named).iter().map(|pile| pile.index() as usize));
        }
        passes.push(Pass { caption, dealt, stacked });
    }
    let mut page = Page::headed("Their card's way through the passes");
    page.indented(format!(
        "{case} their card, which is marked, starts {} from the top of the face-down packet.",
        nth(start)
    ));
    page.picture(Picture::Passes(passes));
    page
}

fn dealt(dealing: Dealing, theirs: Position) -> Vec<Pile> {
    let side = if dealing.deal() == Deal::FaceUp { Side::FaceUp } else { Side::FaceDown };
    let card = |at| Shown { face: Face::Unknown, side, mark: None }.marked_if(at == theirs);
    let pile = |index: u64| {
        let positions =
            dealing.whole().positions().filter(|&at| dealing.pile_of(at).index() == index);
        Pile {
            name: (index + 1).to_string(),
            cards: positions.map(card).collect(),
            is_named: dealing.pile_of(theirs).index() == index,
        }
    };
    (0..dealing.piles()).map(pile).collect()
}
