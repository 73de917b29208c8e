//! The program as magician: the goes, until one finds a card. It finds the card as a performer
//! would. Apart from that it checks the answers against the cards, so that it never shows a wrong one.

use anyhow::Result;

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

/// How one go ends.
pub enum Attempt {
    /// The reveal, with any explanation, and the cards.
    Found(Page, Vec<Card>),
    /// Whose answers fit no card, from 1, if there are several spectators.
    NoCardFits(Option<usize>),
}

/// One go at a trick.
pub type Act = Box<dyn Fn(&mut Stage) -> Result<Attempt>>;

/// The passes as they were made, and the piles that each spectator named, unless the go is over.
type NamedPiles = Result<(PassesMade, Vec<Vec<Pile>>), Attempt>;

impl Stage {
    pub fn job(mut self, act: Act) -> Job {
        Job::dialogue(self.console.faces, move || {
            Ok(unless_left(self.goes(&act))?.unwrap_or_else(perform::farewell))
        })
    }

    /// Returns the last page.
    fn goes(&mut self, act: &Act) -> Result<Page> {
        loop {
            match act(self)? {
                Attempt::Found(mut page, cards) => {
                    perform::your_cards(&mut page, &cards);
                    return self.console.new_screen().map(|()| page);
                }
                Attempt::NoCardFits(spectator) => {
                    self.console.show(&perform::no_card_fits(spectator))?
                }
            }
            if !self.console.ask_any(&perform::another_go(), answers::yes_or_no)? {
                return Ok(perform::farewell());
            }
        }
    }

    /// Shows each deal and asks for the piles. `gather` is given the pass, from 0, and the first
    /// spectator's pile.
    pub fn passes(
        &mut self,
        dealings: &[Dealing],
        spectators: usize,
        gather: impl Fn(usize, Pile) -> Pass,
    ) -> Result<NamedPiles> {
        let console = &mut self.console;
        let mut performance = PassesMade::seeded(dealings[0].cards(), console.seed);
        let mut named = vec![Vec::new(); spectators];
        for (pass, &dealing) in dealings.iter().enumerate() {
            let (deal, turn) = (performance.packet().deal(dealing), (pass + 1, dealings.len()));
            console.new_screen()?;
            console.show(&perform::deal(&deal.piles, turn, spectators))?;
            for (number, named) in (1..).zip(&mut named) {
                let who = (spectators > 1).then_some(number);
                let question = perform::which_pile(dealing, who);
                named
                    .push(console.ask_any(&question, |line| answers::pile(line, dealing.piles()))?);
                if !performance.has_a_card_in(named, &deal) {
                    return Ok(Err(Attempt::NoCardFits(who)));
                }
            }
            performance.make(gather(pass, named[0][pass]), Some(named[0][pass]));
        }
        Ok(Ok((performance, named)))
    }

    /// A plan for one spectator, and its reveal.
    pub fn plan(&mut self, plan: &Plan, reveal: &Reveal, why: Page) -> Result<Attempt> {
        let (performance, named) =
            match self.passes(&plan.dealings(), 1, |pass, _| plan.passes()[pass])? {
                Ok((performance, named)) => (performance, named.concat()),
                Err(finale) => return Ok(finale),
            };
        let Some(position) = named.last().and_then(|&pile| plan.ending().position_after(pile))
        else {
            return Ok(Attempt::NoCardFits(None));
        };
        let (mut page, card) =
            perform::finale(self.console.seed, performance.packet(), reveal, position);
        if self.explain {
            perform::what_i_did(&mut page, plan, &named);
            page.append(why);
        }
        Ok(Attempt::Found(page, vec![card]))
    }
}
