//! What the program says as it performs a routine. It gives away no note, set-up or reason.

use std::ops::Range;

use super::odds::odds;
pub use super::seen::lay_beside;
use super::seen::seen;
use super::show::{Sight, piles};
use super::steps::Steps;
use super::wording::{Role, Voice, Wording, said, speech};
use crate::core::cards::Card;
use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::error::{CaseError, Evidence};
use crate::core::routine::play::{Event, Performance};
use crate::core::routine::report::{Finding, Report};
use crate::core::routine::step::{Options, Run};
use crate::core::routine::syntax::{
    Action, Amount, Block, CardRef, Claim, Doer, Freedom, Kind, Move, OperandId, Pickup, PileId,
    PileName, Settled, Side, Statement, Tags, Term, Test, Words,
};
use crate::core::routine::table::{Location, Table};
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::page::picture::Picture;
use crate::render::page::script::Step;
use crate::render::page::text::{self, Tone, toned};
use crate::render::perform::your_cards;
use crate::render::phrase::{list, run, shortened, verbatim, when};

pub const ENTER: &str = "(Enter) ";

/// Not one that is taken from a comment, which might tell how it is done.
pub fn title(routine: &Routine) -> String {
    routine.words(Words::Title).map_or("A card trick".to_owned(), shortened)
}

pub fn opening(report: &Report, seed: Option<Seed>) -> Page {
    let mut page = Page::titled(title(report.performed()));
    page.text(match seed {
        Some(seed) => format!(
            "The screen holds the cards, and I do not peek at your secret choices. Type q to quit. \
             (--seed {})",
            seed.0
        ),
        None => "Use your own cards, and tell me only what I ask. Type q to quit.".to_owned(),
    });
    doubt(report).iter().for_each(|doubt| page.text(doubt));
    page.gap();
    page
}

/// What must be said of a trick that can fail.
pub fn doubt(report: &Report) -> Option<String> {
    let Finding::Proof(proof) = &report.finding else { return None };
    (report.holds() == Some(false)).then(|| {
        format!("This trick is not certain: it {}.", odds(proof.chance, proof.risk, "works"))
    })
}

/// When the program has not seen how it ended.
pub fn unseen_ending(report: &Report) -> Page {
    match doubt(report) {
        Some(doubt) => Page::saying(format!("Did it work? {doubt}")),
        None => done(),
    }
}

/// The steps for someone who makes every move, with each block whole.
pub fn in_own_hands(routine: &Routine) -> Vec<(usize, Page)> {
    let Steps { steps, ats, .. } = Steps::of(routine, Voice::Alone);
    let steps = Vec::from_iter(ats.into_iter().zip(steps));
    let whole = |block: &[(usize, Step)]| {
        let mut page = Page::default();
        let told = |(_, step): &(usize, Step)| {
            let said = step.say.iter().map(|line| toned(Tone::Spoken, format!("\"{line}\"")));
            Step {
                text: Vec::from_iter(said.chain([toned(step.tone, &step.text)])).join("\n"),
                tone: Tone::Plain,
                say: Vec::new(),
                ..step.clone()
            }
        };
        page.steps(Vec::from_iter(block.iter().map(told)));
        (block[0].0, page)
    };
    steps.chunk_by(|_, next| next.1.depth > 0).map(whole).collect()
}

/// For a free choice, or for what is said at an `ask`.
pub fn choice(
    routine: &Routine,
    operand: OperandId,
    options: &Options,
    so_far: &Settled,
) -> Question {
    let at = operand.at;
    let all = match is_free_cut(routine, operand) {
        true => "1 or more".to_owned(),
        false => listed(routine, options),
    };
    let wording = Wording::new(routine, at, Voice::Spectator).given(so_far);
    let statement = &routine.statements[at];
    let told = match (&statement.action, statement.operand(operand.index)) {
        (Action::Block(Block::Either { .. }, parts), _) => {
            let ways = (1..).zip([at].into_iter().chain(parts.iter().copied()).zip(parts));
            let ways = ways.map(|(number, (start, &end))| {
                format!("\n{number}: {}", way(routine, start + 1..end))
            });
            format!("Choose one.{}\n", String::from_iter(ways))
        }
        (_, Some(choice)) if routine.analysis.doer(at).is_some() => match wording.role(choice) {
            Role::Cards => how_many(&statement.action),
            Role::CardsAbove => "How many cards down? ",
            Role::Piles => "How many piles? ",
            Role::Times => "How many times? ",
            Role::Position => "At which position? ",
            Role::Pile => "Which pile? ",
            Role::Number | Role::Way => "",
        }
        .to_owned(),
        (Action::Block(..), _) => "How many times will you do what comes next? ".to_owned(),
        _ => wording.text() + " ",
    };
    Question::new(format!("{told}Your choice ({all})?"), all)
}

/// Whether any number will do, since a cut goes round again. Its limit would give away the pile's size.
pub fn is_free_cut(routine: &Routine, operand: OperandId) -> bool {
    let action = &routine.statements[operand.at].action;
    routine.analysis.doer(operand.at).is_some()
        && matches!(action.as_move(), Some(Move::Cut { count, .. }) if count.id == operand && count.is_any())
}

fn how_many(action: &Action) -> &'static str {
    match action.as_move() {
        Some(Move::Cut { .. } | Move::CutOnto { .. }) => "How many cards do you cut? ",
        Some(Move::TurnOver { .. }) => "How many cards do you turn over? ",
        _ => "How many cards? ",
    }
}

/// One way of an `either`, by what is said to open it, or else by its first move.
fn way(routine: &Routine, mut part: Range<usize>) -> String {
    let more = when(part.len() > 1, " And so on.");
    let opening = |at: usize| match &routine.statements[at].action {
        Action::Words(Words::Step(Doer::They), sentence) => Some(verbatim(sentence)),
        action if action.moves_cards() => {
            Some(Wording::new(routine, at, Voice::Spectator).text() + &more)
        }
        _ => None,
    };
    let is_open = |&at: &usize| routine.analysis.doer(at).is_none_or(|doer| doer == Doer::They);
    part.by_ref().filter(is_open).find_map(opening).unwrap_or("Nothing.".to_owned())
}

pub fn heard(routine: &Routine, options: &Options) -> Question {
    Question::new("What is it?", listed(routine, options))
}

fn listed(routine: &Routine, options: &Options) -> String {
    let run = |run: &Run| match *run {
        Run::Numbers(first, last) if first < last => format!("{first} to {last}"),
        _ => said(routine, run.nth(0)),
    };
    list(options.runs().iter().take(60).map(run), "or")
}

pub fn repeated(said: &Page, times: usize) -> Page {
    let mut page = said.clone();
    if times > 1 {
        page.text(format!("That is done {times} times."));
    }
    page
}

/// The faces, for them to think of one.
pub fn think_of_one(cards: &[Card]) -> Page {
    let mut page = Page::saying("Think of any one of these cards, and do not tell me which.");
    page.item(2, "", run(cards, &[]));
    page
}

/// The piles of a deal, for them to find their card.
pub fn dealt(piles: &[Vec<Card>]) -> Page {
    let mut page = Page::saying("I deal the cards into piles.");
    page.picture(Picture::dealt(piles, None, &[]));
    page
}

/// What a spectator sees and hears of one statement, if anything.
pub fn told(performance: &Performance, before: &Table, event: &Event, is_thought: bool) -> Page {
    let routine = performance.rules.routine;
    let table = &performance.case.table;
    let mut page = Page::default();
    match (routine.analysis.doer(event.at), &routine.statements[event.at].action) {
        (_, Action::Remember(..)) if is_thought => return page,
        (Some(doer), _) => return seen(routine, event, doer),
        // The author says how many cards there are, if they are to know.
        (None, Action::Cards(_)) if routine.has_sentences() => return page,
        _ => {}
    }
    let face = |place| text::face(performance.card(place));
    let names = (0..routine.vocabulary.cards.len()).map(Tags::of_name);
    let placed = names.filter_map(|tags| Some((tags, table.tagged(tags).next()?)));
    let noted = placed.filter(|&(tags, _)| tags.meets(routine.analysis.noted));
    let noted = Vec::from_iter(noted.map(|(tags, place)| (tags, face(place))));
    let mut wording = Wording::new(routine, event.at, Voice::Spectator).given(&event.settled);
    wording.faces = &noted;
    wording.is_told = true;
    let action = &routine.statements[event.at].action;
    let hand = event.settled.hand();
    match action {
        _ if action.is_preparation() => {}
        Action::Words(Words::Say, text) => page.text(speech(text)),
        Action::Remember(position, _) => {
            let place = table
                .location(hand, event.settled.number(&position.number), position.side)
                .into_iter();
            place.for_each(|place| {
                page.text(format!("{} It is {}.", wording.clone().text(), face(place)))
            });
        }
        Action::Show(_) => {
            let top = before
                .location(hand, 1, Side::Top)
                .into_iter()
                .map(|top| performance.deck[usize::from(before.card(top).start) - 1]);
            top.for_each(|top| {
                page.text(format!("{} It is {}.", wording.clone().text(), text::face(top)))
            });
        }
        // Where their pile goes is the secret.
        Action::Move(Move::DealPiles { pickup: Pickup::TheirsAt(_), .. }) => {
            page.text("I gather the piles.")
        }
        Action::Move(Move::DealPiles { pickup: Pickup::KeepTheirs, .. }) => {
            page.text("I keep that pile, and put the others aside.")
        }
        Action::Cards(_) | Action::Move(_) => {
            page.text(wording.text());
            piles(&mut page, routine, Sight::Plain, &performance.deck, [Some(before), Some(table)]);
        }
        Action::Expect(claim) => {
            let seen = match (event.evidence, &claim.test) {
                (Some(Evidence::Card(one)), Test::Is(CardRef::At { .. }, Kind::Word(_))) => {
                    format!(" ({})", face(one))
                }
                (Some(Evidence::Cards(one, other)), Test::Matches(..)) => {
                    format!(" ({} and {})", face(one), face(other))
                }
                _ => String::new(),
            };
            page.text(wording.text() + &seen);
            for pile in turned_up(&routine.statements[event.at], hand) {
                let cards =
                    (0..table[pile].size()).map(|index| performance.card(Location { pile, index }));
                page.item(2, "", run(&Vec::from_iter(cards), &[]));
            }
        }
        _ => {}
    }
    page
}

/// The piles whose faces a claim is about. No others are shown, since they may be stacked.
fn turned_up(statement: &Statement, hand: PileId) -> Vec<PileId> {
    let counted = |term: &Term| match term {
        Term::CountOf(Kind::Word(_), pile) => {
            Some(if let PileName::Pile(pile) = *pile { pile } else { hand })
        }
        _ => None,
    };
    let is_grouped =
        matches!(statement.action.claim(), Some(Claim { test: Test::Groups { .. }, .. }));
    statement
        .amounts()
        .flat_map(Amount::terms)
        .filter_map(counted)
        .chain(is_grouped.then_some(hand))
        .collect()
}

/// Their card, if a claim has found it.
pub fn finale(performance: &Performance, error: Option<CaseError>) -> Page {
    let routine = performance.rules.routine;
    let mut page = Page::default();
    let finds = |statement: &Statement| match &statement.action {
        Action::Expect(Claim { test, is_negated: false }) => match test {
            Test::At(position) => position.number.freedom != Freedom::AnyOf,
            // In an author's step, it has been named aloud.
            Test::Named(_) => !routine.has_sentences(),
            _ => matches!(
                test,
                Test::Reversed | Test::Together | Test::NextTo(..) | Test::Is(_, Kind::Tagged(_))
            ),
        },
        _ => false,
    };
    match error {
        Some(CaseError::False(_)) => page.text("This time it has not worked. It does not always."),
        Some(_) => page.text("That cannot be done, so the trick ends here."),
        None if routine.statements.iter().any(finds) && !performance.theirs().is_empty() => {
            your_cards(&mut page, &performance.theirs());
        }
        None => return done(),
    }
    page
}

pub fn no_row() -> Page {
    Page::saying("That is one that I cannot do.")
}

pub fn done() -> Page {
    Page::saying("And that is the trick.")
}
