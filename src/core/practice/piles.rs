//! The learner places the pile, says when to stop, and names the position. That is right when the
//! places and the last pile named make the position certain, not when it is a lucky guess.

use super::dialogue::{Answer, Lesson, Question, Reply, Topic, Unusable};
use super::{Mode, Round, pass_named};
use crate::core::cards::Packet;
use crate::core::pass::Pass;
use crate::core::piles::PileTrick;
use crate::core::plan::{MAX_PASSES, follow};
use crate::core::position::{Pile, PlaceName, Position, Span};
use crate::core::random::Random;

pub fn topic(trick: &PileTrick, mode: Mode, random: &mut Random) -> Topic {
    if mode != Mode::Quick {
        return Topic::Routine;
    }
    let piles: Vec<_> = trick.endings().into_iter().flat_map(|ending| ending.piles()).collect();
    let ending = Topic::Ending((!piles.is_empty()).then(|| *random.pick(&piles)));
    *random.pick(&[Topic::Place, Topic::Passes, ending, ending])
}

pub(super) fn round(trick: PileTrick, topic: Topic, random: &mut Random) -> Box<dyn Round> {
    if topic != Topic::Routine {
        return Box::new(Fact { trick, topic });
    }
    let packet = Packet::new(trick.pass.dealing.cards(), random);
    Box::new(Routine {
        trick,
        packet,
        made: Vec::new(),
        last_pile: Pile::from_index(0),
        stage: Stage::Gathering,
    })
}

fn own_place(trick: &PileTrick) -> Answer {
    Answer::Places(vec![PlaceName::Number(trick.pass.place.number())])
}

fn one_pass(trick: &PileTrick, places: &[PlaceName]) -> Result<Pass, Unusable> {
    let &[name] = places else { return Err(Unusable::Count(1)) };
    pass_named(trick.pass.dealing, name)
}

struct Fact {
    trick: PileTrick,
    topic: Topic,
}

impl Round for Fact {
    fn question(&self) -> Question {
        match self.topic {
            Topic::Ending(pile) => Question::Position(pile),
            Topic::Passes => Question::Passes,
            _ => Question::Place,
        }
    }

    fn solution(&self) -> Answer {
        match self.topic {
            Topic::Ending(pile) => {
                let position = pile.and_then(|pile| self.trick.position_after(pile));
                Answer::Number(position.unwrap_or(self.trick.end.first).number())
            }
            Topic::Passes => Answer::Number(self.trick.passes as u64),
            _ => own_place(&self.trick),
        }
    }

    fn answer(&mut self, answer: Answer) -> Result<Reply, Unusable> {
        let answer = match (answer, self.topic) {
            (Answer::Places(places), Topic::Place) => Answer::Places(vec![PlaceName::Number(
                one_pass(&self.trick, &places)?.place.number(),
            )]),
            (number @ Answer::Number(_), Topic::Passes | Topic::Ending(_)) => number,
            _ => return Err(Unusable::WrongKind),
        };
        Ok(Reply::marked(&answer, self.solution()))
    }
}

#[derive(Clone, Copy)]
enum Stage {
    Gathering,
    Deciding,
    Naming,
}

struct Routine {
    trick: PileTrick,
    packet: Packet,
    made: Vec<Pass>,
    last_pile: Pile,
    stage: Stage,
}

impl Round for Routine {
    fn question(&self) -> Question {
        let piles = self.packet.deal(self.trick.pass.dealing);
        match self.stage {
            Stage::Gathering => Question::Gather { piles, pass: self.made.len() + 1, goal: None },
            Stage::Deciding => Question::AgainOrStop,
            Stage::Naming => Question::Position(None),
        }
    }

    fn solution(&self) -> Answer {
        match self.stage {
            Stage::Gathering => own_place(&self.trick),
            Stage::Deciding if self.made.len() < self.trick.passes => Answer::Again,
            Stage::Deciding => Answer::Stop,
            Stage::Naming => Answer::Number(self.packet.chosen_position().number()),
        }
    }

    fn answer(&mut self, answer: Answer) -> Result<Reply, Unusable> {
        self.stage = match (self.stage, answer) {
            (Stage::Gathering, Answer::Places(places)) => {
                let pass = one_pass(&self.trick, &places)?;
                let piles = self.packet.deal(pass.dealing);
                (self.packet, self.last_pile) = (piles.gather(pass.place), piles.named);
                self.made.push(pass);
                if self.made.len() == MAX_PASSES { Stage::Naming } else { Stage::Deciding }
            }
            (Stage::Deciding, Answer::Again) => Stage::Gathering,
            (Stage::Deciding, Answer::Stop) => Stage::Naming,
            (Stage::Naming, Answer::Number(number)) => {
                let cards = self.trick.pass.dealing.cards();
                let named =
                    Position::among(number, cards).ok_or(Unusable::NoSuchPosition { cards })?;
                return Ok(Reply::done(Some((self.packet.clone(), named)), self.lesson(named)));
            }
            _ => return Err(Unusable::WrongKind),
        };
        Ok(Reply::default())
    }
}

impl Routine {
    fn lesson(&self, named: Position) -> Option<Lesson> {
        let (last, earlier) = self.made.split_last()?;
        let before = follow(last.dealing.whole(), earlier).positions();
        let ends = before
            .filter(|&at| last.dealing.pile_of(at) == self.last_pile)
            .map(|at| last.image(Span::at(at)));
        let possible = ends.reduce(Span::joined)?;
        if possible == Span::at(named) {
            return None;
        }
        let wrong_place = (1..).zip(&self.made).find(|(_, given)| **given != self.trick.pass);
        Some(match (wrong_place, possible.single()) {
            (Some((pass, &given)), _) => Lesson::WrongPlace { pass, given },
            (None, Some(position)) => Lesson::Expected(Answer::Number(position.number())),
            (None, None) => Lesson::StoppedEarly(follow(last.dealing.whole(), &self.made)),
        })
    }
}
