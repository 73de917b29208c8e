//! The learner places the pile, says when to stop, and names the position. That is right when the
//! places and the last pile named make the position certain, not when it is a lucky guess.

use super::{Mode, Topics, Unusable, gathered_as};
use crate::core::bounds::{Room, TooBig};
use crate::core::cards::{Packet, Piles};
use crate::core::pass::Pass;
use crate::core::piles::PileTrick;
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{Pile, PlaceName, Position, Span};
use crate::core::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Routine,
    Place,
    Passes,
    /// The end position, after this last pile if that matters.
    Ending(Option<Pile>, Position),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Lesson {
    WrongPlace {
        pass: usize,
        given: Pass,
    },
    /// The learner stopped while the card could still be anywhere in this span.
    StoppedEarly(Span),
    WrongPosition,
}

pub struct Drill {
    pub trick: PileTrick,
    pub mode: Mode,
}

impl Topics for Drill {
    type Topic = Topic;

    fn fits(&self, room: Room) -> Result<(), TooBig> {
        self.trick.pass.dealing.fits(room)
    }

    fn draw(&self, _: u64, random: &mut Random) -> Topic {
        if self.mode == Mode::Table {
            return Topic::Routine;
        }
        let choices = self.trick.ending.choices().into_iter();
        let endings = choices.flat_map(|outcome| {
            outcome.piles().map(move |pile| Topic::Ending(Some(pile), outcome.position))
        });
        let ending = match &endings.collect::<Vec<_>>()[..] {
            [] => Topic::Ending(None, self.trick.end().first),
            endings => *random.pick(endings),
        };
        *random.pick(&[Topic::Place, Topic::Passes, ending, ending])
    }
}

impl Drill {
    pub fn pass_named(&self, places: &[PlaceName]) -> Result<Pass, Unusable> {
        let &[name] = places else { return Err(Unusable::Places(1)) };
        gathered_as(self.trick.pass.dealing, name)
    }
}

pub struct Routine {
    own: Pass,
    shuffled: Packet,
    pub made: Vec<Pass>,
}

impl Routine {
    pub fn new(trick: &PileTrick, random: &mut Random) -> Self {
        Self {
            own: trick.pass,
            shuffled: Packet::new(trick.pass.dealing.cards(), random),
            made: Vec::new(),
        }
    }

    pub fn packet(&self) -> Packet {
        self.shuffled.after(&self.made)
    }

    pub fn piles(&self) -> Piles {
        self.packet().deal(self.own.dealing)
    }

    pub fn may_go_on(&self) -> bool {
        self.made.len() < MAX_PASSES
    }

    /// What is wrong with naming this position, after at least one pass.
    pub fn lesson(&self, named: Position) -> Option<Lesson> {
        let plan = Plan::new(self.made.clone());
        let (ending, (last_pile, _)) =
            (plan.ending(), plan.outcome_for(self.shuffled.chosen_position()));
        let in_that_pile =
            ending.before.positions().filter(|&at| self.own.dealing.pile_of(at) == last_pile);
        let possible =
            in_that_pile.map(|at| ending.last.image(Span::at(at))).reduce(Span::joined)?;
        if possible == Span::at(named) {
            return None;
        }
        Some(match (1..).zip(&self.made).find(|(_, given)| **given != self.own) {
            Some((pass, &given)) => Lesson::WrongPlace { pass, given },
            None if possible.width() == 1 => Lesson::WrongPosition,
            None => Lesson::StoppedEarly(plan.end()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::position::Place;
    use crate::core::random::Seed;
    use crate::core::testing::{face_up, names, position, random};

    fn pile_trick(cards: u64) -> PileTrick {
        PileTrick::new(face_up(cards, 3).gathered_at(Place::from_index(1)))
    }

    #[test]
    fn the_pile_trick_must_be_certain_and_not_lucky() {
        let drill = Drill { trick: pile_trick(27), mode: Mode::Table };
        let play = |numbers: &[u64], named| {
            let mut routine = Routine::new(&drill.trick, &mut random());
            routine
                .made
                .extend(numbers.iter().map(|&place| drill.pass_named(&names(&[place])).unwrap()));
            assert_eq!(routine.may_go_on(), numbers.len() < 200);
            routine.lesson(position(named))
        };
        assert_eq!(
            [play(&[2, 2, 2], 14), play(&[2; 200], 14), play(&[1, 1, 1], 1)],
            [None, None, None]
        );
        assert_eq!(play(&[2, 2, 2], 13), Some(Lesson::WrongPosition));
        assert!(matches!(play(&[2, 1, 2], 14), Some(Lesson::WrongPlace { pass: 2, .. })));
        for named in 13..=15 {
            assert_eq!(
                play(&[2, 2], named),
                Some(Lesson::StoppedEarly(Span::between(position(13), position(15))))
            );
        }
        assert_eq!(drill.pass_named(&names(&[2, 2])), Err(Unusable::Places(1)));
        assert_eq!(drill.draw(0, &mut random()), Topic::Routine);
    }

    #[test]
    fn quick_pile_questions_have_the_known_answers() {
        use Topic::{Ending, Passes, Place};
        let (drill, mut random) = (Drill { trick: pile_trick(24), mode: Mode::Quick }, random());
        let drawn: Vec<_> = (0..40).map(|_| drill.draw(0, &mut random)).collect();
        let after = |pile, end| Ending(Some(Pile::from_index(pile)), position(end));
        let known = [Place, Passes, after(0, 13), after(2, 12)];
        assert!(
            drawn.iter().all(|topic| known.contains(topic))
                && known.iter().all(|topic| drawn.contains(topic))
        );
    }

    #[test]
    fn the_last_pile_decides_what_is_right_in_the_pile_trick() {
        let trick = pile_trick(24);
        for seed in 0..8 {
            let mut routine = Routine::new(&trick, &mut Random::new(Seed(seed)));
            routine.made = vec![trick.pass; 4];
            let right: Vec<_> = [12, 13]
                .map(position)
                .into_iter()
                .filter(|&at| routine.lesson(at).is_none())
                .collect();
            assert_eq!(right, [routine.packet().chosen_position()]);
        }
    }
}
