//! The screens that lead someone through a routine with their own deck.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::perform::{self, in_own_hands};
use super::wording::as_a_card;
use crate::core::routine::Routine;
use crate::core::routine::filled::filled;
use crate::core::routine::parse::Numbering;
use crate::core::routine::report::Report;
use crate::core::routine::solve::Solution;
use crate::core::routine::syntax::{Action, Statement, Value};
use crate::render::page::live::{Onward, Screen};
use crate::render::page::{Block, Page};

pub fn screens(report: &Report, welcome: Page) -> Vec<Screen> {
    let mut guide = Guide { report, screens: IndexMap::new(), filled: BTreeMap::new() };
    let mut rows = Vec::from_iter(report.crib().into_iter().flat_map(|crib| &crib.found));
    rows.sort_by_key(|row| &row.asked);
    let first = guide.from(&in_own_hands(report.performed()), &rows, (0, 0));
    guide.add(welcome, Onward::To(first));
    guide.in_order()
}

/// Each page with its first statement.
type Pages = [(usize, Page)];

/// Makes the screens from the last to the first. The rows of a crib share those that are alike.
struct Guide<'a> {
    report: &'a Report,
    screens: IndexMap<(Vec<String>, Onward), Page>,
    /// For what settles a row's routine, its first screen after the last question.
    filled: BTreeMap<[Vec<Value>; 2], usize>,
}

impl Guide<'_> {
    /// The screen of page `next`, for the `rows` that agree with the answers so far `heard`.
    fn from(&mut self, pages: &Pages, rows: &[&Solution], (next, heard): (usize, usize)) -> usize {
        let routine = self.report.performed();
        let due = |index: usize| {
            let end = pages.get(index + 1).map_or(usize::MAX, |(at, _)| *at);
            routine.asks().iter().filter(|&&name| routine.vocabulary.name(name).at < end).count()
        };
        let asking = (next..pages.len()).find(|&index| !rows.is_empty() && due(index) > heard);
        let last = match asking {
            Some(index) => self.ask(pages, rows, (index, heard), due(index)),
            None => self.add(perform::unseen_ending(self.report), Onward::End),
        };
        let before = pages.iter().take(asking.unwrap_or(pages.len())).skip(next);
        before.rfold(last, |after, (_, page)| self.add(page.clone(), Onward::To(after)))
    }

    /// The screen of a page that asks, until `due` answers are heard in all.
    fn ask(&mut self, pages: &Pages, rows: &[&Solution], at: (usize, usize), due: usize) -> usize {
        let (routine, (index, heard)) = (self.report.performed(), at);
        let answer = |rows: &[&Solution]| {
            let said = rows[0].asked.get(heard);
            let screen = match heard + 1 {
                heard if heard < due => self.ask(pages, rows, (index, heard), due),
                heard if heard < routine.asks().len() => self.from(pages, rows, (index + 1, heard)),
                _ => self.by_row(pages, rows[0], index + 1),
            };
            (said.map_or("Go on".to_owned(), |&said| as_a_card(routine, said)), screen)
        };
        let alike = rows.chunk_by(|one, next| one.asked.get(heard) == next.asked.get(heard));
        let mut answers = Vec::from_iter(alike.map(answer));
        if self.report.holds() != Some(true) {
            answers.push(("Other".to_owned(), self.add(perform::no_row(), Onward::End)));
        }
        let mut page = pages[index].1.clone();
        let is_here = |&name| routine.vocabulary.name(name).at >= pages[index].0;
        let is_further = routine.asks()[..heard].iter().any(is_here);
        page.text(if is_further { "And the next? Tap it." } else { "What is it? Tap it." });
        self.add(page, Onward::Asking(answers))
    }

    /// Once a crib has heard its answers, the rest is that row's routine.
    fn by_row(&mut self, pages: &Pages, row: &Solution, next: usize) -> usize {
        let routine = self.report.performed();
        // What was heard changes the text only by how often a block goes round.
        let may_vary = |it: &Statement| {
            matches!(it.action, Action::Block(..))
                && !it.has_gap()
                && it.operands().any(|operand| operand.constant().is_none())
        };
        let asked = if routine.statements.iter().any(may_vary) { &row.asked[..] } else { &[] };
        let key = [row.gaps.clone(), asked.to_vec()];
        if let Some(&screen) = self.filled.get(&key) {
            return screen;
        }
        let routine =
            filled(routine, row).and_then(|it| Routine::read(&it, Numbering::ByLine).ok());
        let own = routine.as_ref().map(in_own_hands);
        let screen = self.from(own.as_deref().unwrap_or(pages), &[], (next, 0));
        self.filled.insert(key, screen);
        screen
    }

    fn add(&mut self, page: Page, onward: Onward) -> usize {
        let words = |block: &Block| match block {
            Block::Steps(steps) => format!("{steps:?}"),
            Block::Paragraph { text, .. } => format!("{text:?}"),
            _ => String::new(),
        };
        self.screens.insert_full((page.blocks.iter().map(words).collect(), onward), page).0
    }

    fn in_order(self) -> Vec<Screen> {
        let last = self.screens.len() - 1;
        let screen = |((_, onward), page)| {
            let onward = match onward {
                Onward::To(next) => Onward::To(last - next),
                Onward::Asking(answers) => {
                    Onward::Asking(answers.into_iter().map(|(it, to)| (it, last - to)).collect())
                }
                Onward::End => Onward::End,
            };
            Screen { page, onward }
        };
        self.screens.into_iter().rev().map(screen).collect()
    }
}
