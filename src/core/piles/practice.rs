//! The learner places the pile, says when to stop, and names the position. That is right when the
//! places and the last pile named make the position certain, not when it is a lucky guess.

use super::PileTrick;
use crate::core::cards::{Packet, Piles};
use crate::core::pass::Pass;
use crate::core::passes_made::PassesMade;
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{Pile, PlaceName, Position, Span};
use crate::core::practice::{AnswerError, Mode, Topics, gathered_as};
use crate::core::random::Random;
use crate::core::reveal::Reveal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Every pass, at the table.
    Whole,
    Place,
    Passes,
    /// The end position, after this last pile if that matters.
    Ending(Option<Pile>, Position),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Mistake {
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
    pub reveal: Reveal,
    pub mode: Mode,
}

impl Topics for Drill {
    type Topic = Topic;

    fn draw(&self, _: u64, random: &mut Random) -> Topic {
        if self.mode == Mode::Table {
            return Topic::Whole;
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
    pub fn pass_named(&self, places: &[PlaceName]) -> Result<Pass, AnswerError> {
        let &[name] = places else { return Err(AnswerError::Places(1)) };
        gathered_as(self.trick.pass.dealing, name)
    }
}

pub struct Round {
    own: Pass,
    shuffled: PassesMade,
    pub made: Vec<Pass>,
}

impl Round {
    pub fn new(trick: &PileTrick, random: &mut Random) -> Self {
        Self {
            own: trick.pass,
            shuffled: PassesMade::new(trick.pass.dealing.cards(), random),
            made: Vec::new(),
        }
    }

    pub fn packet(&self) -> Packet {
        self.shuffled.clone().after(&self.made).packet().clone()
    }

    pub fn piles(&self) -> Piles {
        self.packet().deal(self.own.dealing)
    }

    pub fn may_go_on(&self) -> bool {
        self.made.len() < MAX_PASSES
    }

    /// What is wrong with naming this position, after at least one pass.
    pub fn mistake(&self, named: Position) -> Option<Mistake> {
        let plan = Plan::new(self.made.clone());
        let ending = plan.ending();
        let (last_pile, _) = plan.outcome_for(self.shuffled.start.chosen_position());
        let in_that_pile =
            ending.before.positions().filter(|&at| self.own.dealing.pile_of(at) == last_pile);
        let possible =
            in_that_pile.map(|at| ending.last.image(Span::at(at))).reduce(Span::joined)?;
        if possible == Span::at(named) {
            return None;
        }
        Some(match (1..).zip(&self.made).find(|(_, given)| **given != self.own) {
            Some((pass, &given)) => Mistake::WrongPlace { pass, given },
            None if possible.width() == 1 => Mistake::WrongPosition,
            None => Mistake::StoppedEarly(plan.end()),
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
        let drill = Drill { trick: pile_trick(27), reveal: Reveal::Count, mode: Mode::Table };
        let play = |numbers: &[u64], named| {
            let mut round = Round::new(&drill.trick, &mut random());
            round
                .made
                .extend(numbers.iter().map(|&place| drill.pass_named(&names(&[place])).unwrap()));
            assert_eq!(round.may_go_on(), numbers.len() < 200);
            round.mistake(position(named))
        };
        assert_eq!(
            [play(&[2, 2, 2], 14), play(&[2; 200], 14), play(&[1, 1, 1], 1)],
            [None, None, None]
        );
        assert_eq!(play(&[2, 2, 2], 13), Some(Mistake::WrongPosition));
        assert!(matches!(play(&[2, 1, 2], 14), Some(Mistake::WrongPlace { pass: 2, .. })));
        for named in 13..=15 {
            assert_eq!(
                play(&[2, 2], named),
                Some(Mistake::StoppedEarly(Span::between(position(13), position(15))))
            );
        }
        assert_eq!(drill.pass_named(&names(&[2, 2])), Err(AnswerError::Places(1)));
        assert_eq!(drill.draw(0, &mut random()), Topic::Whole);
    }

    #[test]
    fn quick_pile_questions_have_the_known_answers() {
        use Topic::{Ending, Passes, Place};
        let drill = Drill { trick: pile_trick(24), reveal: Reveal::Count, mode: Mode::Quick };
        let mut random = random();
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
            let mut round = Round::new(&trick, &mut Random::new(Seed(seed)));
            round.made = vec![trick.pass; 4];
            let right: Vec<_> = [12, 13]
                .map(position)
                .into_iter()
                .filter(|&at| round.mistake(at).is_none())
                .collect();
            assert_eq!(right, [round.packet().chosen_position()]);
        }
    }
}
