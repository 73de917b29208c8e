//! The program as magician: the goes, until one finds a card. It finds the card as a performer
//! would. Apart from that it checks the answers against the cards, so that it never shows a wrong one.

use std::fmt;

use anyhow::{Context, Result, ensure};

use super::answers;
use super::console::{Console, unless_left};
use super::job::Job;
use crate::core::cards::Card;
use crate::core::pass::{Dealing, Pass};
use crate::core::passes_made::PassesMade;
use crate::core::plan::Plan;
use crate::core::position::Pile;
use crate::core::reveal::Reveal;
use crate::render::page::Page;
use crate::render::perform;

pub struct Stage {
    pub console: Console,
    pub explain: bool,
}

/// Whose answers fit no card, from 1, if there are several spectators. It ends a go as an error.
#[derive(Debug)]
pub struct NoCardFits(pub Option<usize>);

impl fmt::Display for NoCardFits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("no card fits")
    }
}

/// The reveal, with any explanation, and the cards.
pub type Found = (Page, Vec<Card>);

/// One go at a trick.
pub type Act = Box<dyn Fn(&mut Stage) -> Result<Found>>;

impl Stage {
    pub fn job(mut self, act: Act) -> Job {
        Job::dialogue(self.console.faces, move || {
            Ok(unless_left(self.goes(&act))?.unwrap_or_else(perform::farewell))
        })
    }

    /// Returns the last page.
    fn goes(&mut self, act: &Act) -> Result<Page> {
        loop {
            let NoCardFits(spectator) = match act(self) {
                Ok((mut page, cards)) => {
                    perform::your_cards(&mut page, &cards);
                    return self.console.new_screen().map(|()| page);
                }
                Err(error) => error.downcast()?,
            };
            self.console.show(&perform::no_card_fits(spectator))?;
            if !self.console.ask_any(&perform::another_go(), answers::yes_or_no)? {
                return Ok(perform::farewell());
            }
        }
    }

    /// Shows each deal, and returns the piles that each spectator named. `gather` is given the
    /// pass, from 0, and the first spectator's pile.
    pub fn passes(
        &mut self,
        dealings: &[Dealing],
        spectators: usize,
        gather: impl Fn(usize, Pile) -> Pass,
    ) -> Result<(PassesMade, Vec<Vec<Pile>>)> {
        let console = &mut self.console;
        let mut performance = PassesMade::seeded(dealings[0].cards(), console.seed);
        let mut named = vec![Vec::new(); spectators];
        for (pass, &dealing) in dealings.iter().enumerate() {
            let deal = performance.packet().deal(dealing);
            let turn = (pass + 1, dealings.len());
            console.new_screen()?;
            console.show(&perform::deal(&deal.piles, turn, spectators))?;
            for (number, named) in (1..).zip(&mut named) {
                let who = (spectators > 1).then_some(number);
                let question = perform::which_pile(dealing, who);
                named
                    .push(console.ask_any(&question, |line| answers::pile(line, dealing.piles()))?);
                ensure!(performance.has_a_card_in(named, &deal), NoCardFits(who));
            }
            performance.make(gather(pass, named[0][pass]), Some(named[0][pass]));
        }
        Ok((performance, named))
    }

    /// A plan for one spectator, and its reveal.
    pub fn plan(&mut self, plan: &Plan, reveal: &Reveal, why: Page) -> Result<Found> {
        let (performance, named) = self.passes(&plan.dealings(), 1, |at, _| plan.passes()[at])?;
        let position = named[0].last().and_then(|&pile| plan.ending().position_after(pile));
        let position = position.context(NoCardFits(None))?;
        let (mut page, card) =
            perform::finale(self.console.seed, performance.packet(), reveal, position);
        if self.explain {
            perform::what_i_did(&mut page, plan, &named[0]);
            page.append(why);
        }
        Ok((page, vec![card]))
    }
}
