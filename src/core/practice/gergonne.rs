//! A number is named; the learner chooses the places. Any that are sure to work are right.

use super::dialogue::{Answer, Lesson, Question, Reply, Topic, Unusable};
use super::{Mode, Round, pass_named};
use crate::core::cards::Packet;
use crate::core::gergonne::{Setup, search};
use crate::core::pass::{Dealing, Pass};
use crate::core::plan::{MAX_PASSES, Plan, distinct, follow};
use crate::core::position::{PlaceName, Position, Span};
use crate::core::random::Random;

struct Targeting {
    target: Position,
    /// The program's own plan, which sets how many passes the learner is asked for.
    plan: Plan,
    made: Vec<Pass>,
    /// `None` in a quick round.
    packet: Option<Packet>,
}

pub fn topic(setup: &Setup, random: &mut Random) -> Topic {
    const DRAWS: usize = 50;
    let whole = setup.dealing().whole();
    let mut targets = (0..DRAWS).map(|_| Position::from_index(random.below(whole.width())));
    Topic::Target(targets.find(|&target| setup.plan(target).is_some()).unwrap_or(whole.first))
}

pub(super) fn round(
    setup: &Setup,
    topic: Topic,
    mode: Mode,
    random: &mut Random,
) -> Box<dyn Round> {
    let Topic::Target(target) = topic else { unreachable!("this trick's topics are targets") };
    let plan = setup.plan(target).expect("only targets within reach are drawn");
    let packet = (mode != Mode::Quick).then(|| Packet::new(plan.dealing().cards(), random));
    Box::new(Targeting { target, plan, made: Vec::new(), packet })
}

impl Round for Targeting {
    fn question(&self) -> Question {
        let Some(packet) = &self.packet else { return Question::PlacesFor(self.target) };
        let piles = packet.deal(self.plan.passes()[self.made.len()].dealing);
        Question::Gather {
            piles,
            pass: self.made.len() + 1,
            goal: Some((self.target, self.plan.passes().len())),
        }
    }

    /// The remaining places: the plan's own, unless the learner has found another way.
    fn solution(&self) -> Answer {
        let other_way = self.completed(&self.made, &self.plan.dealings());
        let plan = other_way
            .as_ref()
            .filter(|_| !self.plan.passes().starts_with(&self.made))
            .unwrap_or(&self.plan);
        let places = plan.passes()[self.made.len()..]
            .iter()
            .map(|pass| PlaceName::Number(pass.place.number()));
        Answer::Places(places.collect())
    }

    fn answer(&mut self, answer: Answer) -> Result<Reply, Unusable> {
        let Answer::Places(places) = answer else { return Err(Unusable::WrongKind) };
        let dealings = self.plan.dealings();
        // With the same piles throughout, a longer plan is as good as any.
        let alike = distinct(&dealings).len() == 1;
        let (given, wanted) = (self.made.len() + places.len(), dealings.len());
        let too_few = places.is_empty() || !alike && self.packet.is_none() && given < wanted;
        if too_few || given > if alike { MAX_PASSES } else { wanted } {
            return Err(Unusable::Count(wanted - self.made.len()));
        }
        let remaining = dealings.iter().cycle().skip(self.made.len());
        let passes = remaining.zip(places).map(|(&dealing, name)| pass_named(dealing, name));
        for pass in passes.collect::<Result<Vec<_>, _>>()? {
            self.packet =
                self.packet.take().map(|packet| packet.deal(pass.dealing).gather(pass.place));
            self.made.push(pass);
        }
        if self.packet.is_some() && given < wanted {
            return Ok(Reply::default());
        }
        Ok(Reply::done(self.packet.clone().map(|packet| (packet, self.target)), self.lesson()))
    }

    fn is_lost(&self) -> bool {
        self.completed(&self.made, &self.plan.dealings()).is_none()
    }
}

impl Targeting {
    /// A working plan with these dealings that begins with `start`.
    fn completed(&self, start: &[Pass], dealings: &[Dealing]) -> Option<Plan> {
        let span = follow(dealings[0].whole(), start);
        let rest = match &dealings[start.len()..] {
            [] => (span == Span::at(self.target)).then(Vec::new)?,
            later => search::easiest(later, span, self.target)?.passes().to_vec(),
        };
        Some(Plan::new([start, &rest].concat()))
    }

    fn lesson(&self) -> Option<Lesson> {
        let made = Plan::new(self.made.clone());
        let dealings = made.dealings();
        let Some(mut better) = self.completed(&[], &dealings) else {
            return Some(Lesson::TooFewPasses(self.plan.clone()));
        };
        for (pass, (given, span)) in (1..).zip(made.steps()) {
            match self.completed(&self.made[..pass], &dealings) {
                Some(plan) => better = plan,
                None => return Some(Lesson::Lost { pass, given, span, better }),
            }
        }
        None
    }
}
