//! A number is named; the learner chooses the places. Any that are sure to work are right.

use super::{Drill, start};
use crate::core::cards::{Packet, Piles};
use crate::core::gergonne::rule::Working;
use crate::core::gergonne::{Method, Setup};
use crate::core::pass::Pass;
use crate::core::passes_made::PassesMade;
use crate::core::plan::{MAX_PASSES, Plan, one_if_alike};
use crate::core::position::{Pile, PlaceName, Position, Span};
use crate::core::practice::{AnswerError, gathered_as};
use crate::core::random::Random;
use crate::core::slips::{self, Slip};

pub struct Targeting<'a> {
    setup: &'a Setup,
    pub target: Position,
    /// The program's own plan, which sets how many passes the learner is asked for.
    pub plan: Plan,
    pub made: Vec<Pass>,
    /// As it was shuffled. `None` in a quick round.
    packet: Option<PassesMade>,
    /// Where their card began, when the learner will have to read the ending.
    start: Option<Position>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Hint {
    Lost,
    /// The passes that remain, with the rule's sums if they are the rule's.
    Remaining(Vec<Pass>, Option<Working>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Miss {
    /// In this pass, from 1, `given` left the card in `span`, from where the target is no longer
    /// sure. `better` is the plan that starts like the learner's and works.
    Lost {
        pass: usize,
        given: Pass,
        span: Span,
        better: Plan,
    },
    TooFewPasses(Plan),
}

impl<'a> Targeting<'a> {
    pub fn new(drill: &'a Drill, target: Position, plan: Plan, random: &mut Random) -> Self {
        let setup = &drill.setup;
        let cards = plan.dealing().cards();
        let packet = drill.mode.shuffle(cards, random);
        let start = setup.takes_next().then(|| start(packet.as_ref(), cards, random));
        Self { setup, target, plan, made: setup.done.clone(), packet, start }
    }

    /// A quick round takes all its places in one answer.
    pub fn is_over(&self) -> bool {
        let answered = self.packet.is_none() && self.made.len() > self.setup.done.len();
        answered || self.made.len() >= self.plan.passes().len()
    }

    pub fn packet(&self) -> Option<Packet> {
        self.packet.clone().map(|shuffled| shuffled.after(&self.made).packet().clone())
    }

    /// The next deal, at the table.
    pub fn piles(&self) -> Option<Piles> {
        Some(self.packet()?.deal(self.plan.passes().get(self.made.len())?.dealing))
    }

    pub fn passes_named(&self, places: &[PlaceName]) -> Result<Vec<Pass>, AnswerError> {
        let dealings = self.plan.dealings();
        // With the same piles throughout, a longer plan is as good as any.
        let alike = one_if_alike(&dealings).len() == 1;
        let given = self.made.len() + places.len();
        let wanted = dealings.len();
        let too_few = places.is_empty() || !alike && self.packet.is_none() && given < wanted;
        if too_few || given > if alike { MAX_PASSES.max(wanted) } else { wanted } {
            return Err(AnswerError::Places(wanted - self.made.len()));
        }
        let remaining = dealings.iter().cycle().skip(self.made.len()).zip(places);
        remaining.map(|(&dealing, &name)| gathered_as(dealing, name)).collect()
    }

    pub fn hint(&self) -> Hint {
        let remaining = |plan: &Plan, working| {
            Hint::Remaining(plan.passes()[self.made.len()..].to_vec(), working)
        };
        if let Some((plan, working)) =
            self.by_the_rule().filter(|(plan, _)| plan.passes().len() > self.made.len())
        {
            return remaining(&plan, Some(working));
        }
        if self.plan.passes().starts_with(&self.made) {
            return remaining(&self.plan, None);
        }
        let other_way = self.setup.carry_on(&self.made, &self.plan.dealings(), self.target);
        other_way.map_or(Hint::Lost, |plan| remaining(&plan, None))
    }

    /// The rule may take a pass more than the program's plan. A learner who is taught it gets that.
    pub fn take_hint(&mut self) {
        if let Some((plan, _)) = self.by_the_rule() {
            self.plan = plan;
        }
    }

    /// The rule's plan and sums, while the learner has kept to them.
    pub fn by_the_rule(&self) -> Option<(Plan, Working)> {
        let rule =
            self.setup.rule.as_ref().filter(|_| !matches!(self.setup.method, Method::Array(_)))?;
        Some((self.setup.rule_plan(&self.made, self.target)?, rule.work(self.target)))
    }

    /// What went wrong with the places, if anything did.
    pub fn miss(&self) -> Option<Miss> {
        let made = Plan::new(self.made.clone());
        let done = self.setup.done.len();
        let completed =
            |passes| self.setup.carry_on(&self.made[..passes], &made.dealings(), self.target);
        let Some(mut better) = completed(done) else {
            return Some(Miss::TooFewPasses(self.plan.clone()));
        };
        for (pass, (given, span)) in (1..).zip(made.steps()).skip(done) {
            match completed(pass) {
                Some(plan) => better = plan,
                None => return Some(Miss::Lost { pass, given, span, better }),
            }
        }
        None
    }

    /// The usual slip that turns the right places into the learner's, if one does.
    pub fn slip(&self) -> Option<Slip> {
        let ruled = self.setup.rule_plan(&self.setup.done, self.target);
        let mut right = [&self.plan].into_iter().chain(&ruled);
        right.find_map(|plan| slips::behind(&self.made, plan, self.setup.off_by_one(self.target)))
    }

    /// The rule's sums for this target, if the program's plan is the rule's.
    pub fn sums(&self) -> Option<Working> {
        let rule = self.setup.rule.as_ref().filter(|rule| rule.plan(self.target) == self.plan);
        Some(self.setup.rule_in_use().or(rule)?.work(self.target))
    }

    /// The pile named last and the position that it means, when there is that to ask.
    pub fn ending(&self) -> Option<(Pile, Position)> {
        Some(Plan::new(self.made.clone()).outcome_for(self.start?))
    }
}
