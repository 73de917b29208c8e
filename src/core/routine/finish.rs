//! Moves that end another trick: after them their card is on top, or the only one left.
//!
//! In any one case just one card ends on top, so no other starting position can do. One case is so
//! played with every card followed, to find that position, and then it is proved for all the
//! others. Only when the moves ask which pile is theirs does each position need its own proof.

use super::amount::{Freedom, NO_VALUES};
use super::budget::{Budget, Overrun};
use super::mishap::Mishap;
use super::options::Options;
use super::outline::{Detail, Outline};
use super::prover::{Failure, Prover, every_way, first_way};
use super::read::{Misreading, read_finish};
use super::state::State;
use super::statement::{Action, Verb};
use super::trail::{Chosen, Decision, Spot, decisions};
use super::{MOST_CARDS, Routine};
use crate::core::position::Position;
use crate::core::random::Random;

#[derive(Clone, Debug)]
pub struct Finish {
    /// As it was given.
    pub text: String,
    /// The moves, and then `expect 1`.
    pub routine: Routine,
}

impl PartialEq for Finish {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Finish {}

/// Why no position of so many `cards` will do.
#[derive(Clone, Debug)]
pub struct NoPosition {
    pub cards: u64,
    pub obstacle: Obstacle,
}

impl PartialEq for NoPosition {
    fn eq(&self, other: &Self) -> bool {
        self.cards == other.cards
    }
}

impl Eq for NoPosition {}

impl NoPosition {
    /// Whether there may be a position after all, past what can be worked out.
    pub fn is_limit(&self) -> bool {
        matches!(self.obstacle, Obstacle::TooManyCards | Obstacle::Overrun(_))
    }
}

#[derive(Clone, Debug)]
pub enum Obstacle {
    TooManyCards,
    Overrun(Overrun),
    /// This case fails wherever their card starts.
    Impossible(Box<Failure>),
    /// The choices in `suited` need their card to start at `start`, and from there this case fails.
    Depends {
        start: Position,
        suited: Vec<Chosen>,
        failure: Box<Failure>,
    },
}

/// A statement that was played, or a whole loop.
#[derive(Clone, Debug)]
pub struct Played<T> {
    pub at: usize,
    pub decisions: Vec<(Spot, Decision)>,
    /// Afterwards, top first.
    pub packet: Vec<T>,
}

impl Finish {
    pub fn read(text: &str) -> Result<Self, Misreading> {
        Ok(Self { text: text.to_owned(), routine: read_finish(text)? })
    }

    /// The starting positions that work whatever the spectator chooses: ascending, and never none.
    pub fn positions(&self, cards: u64) -> Result<Vec<Position>, NoPosition> {
        let found = match cards <= MOST_CARDS as u64 {
            true => self.search(cards as usize, &mut Budget::default()),
            false => Err(Obstacle::TooManyCards),
        };
        found.map_err(|obstacle| NoPosition { cards, obstacle })
    }

    /// Plays it once on `packet`, with their card at `theirs`, which is one of its `positions`.
    pub fn play<T: Clone>(
        &self,
        packet: &[T],
        theirs: Position,
        random: &mut Random,
    ) -> Vec<Played<T>> {
        let mut budget = Budget::default();
        let mut prover = self.prover(packet.len(), Some(theirs), Detail::FULL, &mut budget);
        let mut played = Vec::new();
        while let Some(at) = prover.next().filter(|&at| at < self.claim()) {
            let (mut choices, last) = (Vec::new(), self.last_of(at));
            let mut spectator = |spot, options: Options| {
                let chosen = options.nth(random.below(options.count()));
                choices.extend(chosen.values().map(|value| Chosen { spot, value }));
                chosen
            };
            while prover.next().is_some_and(|next| next <= last) {
                if prover.step(NO_VALUES, &mut spectator).is_err() {
                    return played;
                }
            }
            let cards = prover.waiting.packets().flat_map(Outline::tracked);
            let packet = cards.filter_map(|card| Some(packet[usize::from(card.start?)].clone()));
            let decisions = decisions(&self.routine, &choices);
            played.push(Played { at, decisions, packet: packet.collect() });
        }
        played
    }

    /// Whether the last move is one that goes on until a single card is left.
    pub fn is_elimination(&self) -> bool {
        let last = self.routine.statements[..self.claim()].last().map(|last| &last.action);
        matches!(last, Some(Action::Move(Verb::DownUnder | Verb::UnderDown | Verb::Tantalizer)))
    }

    /// The last statement of the step that begins at `at`.
    pub fn last_of(&self, at: usize) -> usize {
        let statements = &self.routine.statements;
        match (&statements[at].action, &statements[at + 1].action) {
            (Action::Loop { end, .. }, _) => *end,
            (_, Action::Mix) => at + 1,
            _ => at,
        }
    }

    /// Where `expect 1` is.
    pub fn claim(&self) -> usize {
        self.routine.statements.len() - 1
    }

    fn search(&self, cards: usize, budget: &mut Budget) -> Result<Vec<Position>, Obstacle> {
        let (candidates, suited) = match self.routine.any(Action::asks_which_pile) {
            true => ((0..cards as u64).map(Position::from_index).collect(), Vec::new()),
            false => self.only_hope(cards, budget).map(|(start, case)| (vec![start], case))?,
        };
        let mut amounts = self.routine.statements.iter().flat_map(|statement| &statement.amounts);
        if candidates.len() < cards && amounts.all(|amount| amount.freedom == Freedom::Fixed) {
            return Ok(candidates);
        }
        let (mut positions, mut first_failure) = (Vec::new(), None);
        for start in candidates {
            let detail = Detail::needed_by(&self.routine);
            let mut prover = self.prover(cards, Some(start), detail, budget);
            prover.run(&mut every_way).map_err(Obstacle::Overrun)?;
            match prover.failure {
                Some(failure) => first_failure = first_failure.or(Some((start, failure))),
                None => positions.push(start),
            }
        }
        match first_failure.filter(|_| positions.is_empty()) {
            Some((start, failure)) => {
                Err(Obstacle::Depends { start, suited, failure: Box::new(failure) })
            }
            None => Ok(positions),
        }
    }

    /// The start of the card that ends on top in the first case, and the choices of that case.
    fn only_hope(
        &self,
        cards: usize,
        budget: &mut Budget,
    ) -> Result<(Position, Vec<Chosen>), Obstacle> {
        let mut prover = self.prover(cards, None, Detail { faces: false, starts: true }, budget);
        prover.run(&mut first_way).map_err(Obstacle::Overrun)?;
        let mut failure = prover.failure.expect("no card is theirs, so the claim fails");
        match failure.packet.card(0).start.filter(|_| failure.at == self.claim()) {
            Some(start) => Ok((Position::from_index(start.into()), failure.choices)),
            None => {
                if failure.at == self.claim() {
                    failure.mishap = Mishap::NoCards;
                }
                Err(Obstacle::Impossible(Box::new(failure)))
            }
        }
    }

    fn prover<'a>(
        &'a self,
        cards: usize,
        theirs: Option<Position>,
        detail: Detail,
        budget: &'a mut Budget,
    ) -> Prover<'a> {
        let mut state = State::holding(cards, detail);
        theirs.iter().for_each(|theirs| state.packet.look_at(theirs.index() as usize));
        let mut prover = Prover::new(&self.routine, detail, budget);
        prover.restart(0, &[state], 0);
        prover
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::random::Seed;
    use crate::core::routine::read::Defect;

    fn needed(moves: &str, cards: u64) -> Result<Vec<u64>, Obstacle> {
        let positions = Finish::read(moves).unwrap().positions(cards).map_err(|it| it.obstacle)?;
        Ok(positions.iter().map(|position| position.number()).collect())
    }

    #[test]
    fn known_finishes_need_their_positions() {
        let tantalizer = "repeat until 1 left; deal 2 piles face down and keep pile 2; end";
        for (moves, known) in [
            ("down under", &[(16, 16), (21, 10), (27, 22), (52, 40), (1, 1)][..]),
            ("under down", &[(21, 11), (27, 23), (41, 19), (52, 41)]),
            (tantalizer, &[(27, 16), (32, 22), (52, 22)]),
            ("tantalizer", &[(27, 16), (32, 22), (52, 22)]),
            ("discard 3", &[(27, 4), (1000, 4)]),
            ("let k = 7..13; repeat 3; deal k and drop; end", &[(13, 13)]),
        ] {
            for &(cards, position) in known {
                assert_eq!(needed(moves, cards).unwrap(), [position], "{moves}");
            }
        }
        assert_eq!(needed("deal 3 piles face up and keep theirs", 9).unwrap(), [1, 2, 3]);
    }

    #[test]
    fn other_moves_say_why_they_have_none() {
        assert!(matches!(needed("cut 1..3", 27), Err(Obstacle::Depends { .. })));
        assert!(matches!(needed("discard 27", 27), Err(Obstacle::Impossible(_))));
        assert!(matches!(needed("discard 28", 27), Err(Obstacle::Impossible(_))));
        assert!(matches!(needed("milk", 1001), Err(Obstacle::TooManyCards)));
        for moves in ["cards 9", "look at 1", "milk; expect 1", "cut ?", "show ace"] {
            assert_eq!(Finish::read(moves).unwrap_err().defect, Defect::NotInFinish);
        }
    }

    #[test]
    fn a_performance_moves_the_real_cards() {
        let finish = Finish::read("shuffle 3; repeat 2; discard 2; end; cut 1").unwrap();
        let (theirs, random) = (finish.positions(7).unwrap()[0], &mut Random::new(Seed(1)));
        let played = finish.play(b"abcdefg", theirs, random);
        let packets: Vec<_> = played.iter().map(|step| &step.packet[..]).collect();
        assert_eq!((&packets[0][3..], &packets[1..]), (&b"defg"[..], &[&b"efg"[..], b"fge"][..]));
        let Decision::Order(order) = &played[0].decisions[0].1 else { panic!("it is a shuffle") };
        assert_eq!(Vec::from_iter(order.iter().map(|&was| b'a' + was as u8 - 1)), packets[0]);
    }
}
