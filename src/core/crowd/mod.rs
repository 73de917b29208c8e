//! A whole table at once: the piles are always gathered in order, whatever anyone says.
//!
//! Then nothing depends on a spectator, so any number of them can each think of a card. Two cards
//! that share a pile come out of it p times closer, and so can share one k times running only if
//! they began a multiple of p^k apart. After ⌈log_p n⌉ deals, the piles named identify the card.

pub mod practice;
pub mod request;

use super::pass::{Deal, Dealing, Pass};
use super::passes_made::PassesMade;
use super::plan::Plan;
use super::position::{Pile, Place, Position, Span};

pub struct Crowd {
    pub dealing: Dealing,
    pub passes: usize,
    /// One for each card, in the order of the piles named.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub named: Vec<Pile>,
    pub start: Position,
    /// The card's turn among those dealt to its pile in the last deal, from 1.
    pub nth_dealt: u64,
}

/// One answer's part in the rule: the piles passed over to reach the one named, times `worth`.
#[derive(Debug, PartialEq, Eq)]
pub struct Term {
    pub worth: u64,
    pub from_the_right: bool,
}

/// The gather that leaves the piles in order, as seen from one of them.
pub fn in_order(dealing: Dealing, pile: Pile) -> Pass {
    dealing.gathered_at(Place::from_index(pile.index()))
}

impl Crowd {
    pub fn new(dealing: Dealing) -> Self {
        let passes = dealing.fewest_passes(dealing.whole());
        let follow = |start| Answer::new(dealing, passes, start);
        let mut answers: Vec<_> = dealing.whole().positions().map(follow).collect();
        answers.sort_by(|one, other| one.named.cmp(&other.named));
        Self { dealing, passes, answers }
    }

    pub fn answer(&self, named: &[Pile]) -> Option<&Answer> {
        self.answers
            .binary_search_by(|answer| answer.named[..].cmp(named))
            .ok()
            .map(|at| &self.answers[at])
    }

    /// With p^k cards, `nth_dealt` is 1 plus a term for each pass but the last.
    pub fn rule(&self) -> Option<Vec<Term>> {
        let piles = self.dealing.piles();
        let earlier = self.passes as u32 - 1;
        // Each later face-down deal turns the order round.
        let term = |pass: u32| Term {
            worth: piles.pow(pass),
            from_the_right: self.dealing.deal() == Deal::FaceDown && earlier % 2 == pass % 2,
        };
        (piles.pow(earlier + 1) == self.dealing.cards()).then(|| (0..earlier).map(term).collect())
    }

    /// After each pass, the most cards that can have had the same answers.
    pub fn most_cards_left(&self) -> impl Iterator<Item = u64> {
        (1..=self.passes as u32)
            .map(|passes| self.dealing.cards().div_ceil(self.dealing.piles().pow(passes)))
    }

    /// The passes as one card goes through them.
    pub fn plan(&self, answer: &Answer) -> Plan {
        Plan::new(answer.named.iter().map(|&pile| in_order(self.dealing, pile)).collect())
    }

    /// Every pass of a performance, and what its spectator's answers come to.
    pub fn play(&self, shuffled: PassesMade) -> (PassesMade, Answer) {
        let answer = Answer::new(self.dealing, self.passes, shuffled.start.chosen_position());
        (shuffled.after(self.plan(&answer).passes()), answer)
    }

    /// A card whose answers differ from one another, so that an example shows which is which.
    pub fn example(&self) -> &Answer {
        let variety = |answer: &&Answer| {
            let changes = answer.named.windows(2).filter(|two| two[0] != two[1]).count();
            (changes, answer.named.iter().filter(|pile| pile.index() > 0).count())
        };
        self.answers.iter().rev().max_by_key(variety).expect("a packet has cards")
    }
}

impl Answer {
    fn new(dealing: Dealing, passes: usize, start: Position) -> Self {
        let moved =
            |&at: &Position| Some(in_order(dealing, dealing.pile_of(at)).image(Span::at(at)).first);
        let path: Vec<_> = std::iter::successors(Some(start), moved).take(passes).collect();
        Self {
            named: path.iter().map(|&at| dealing.pile_of(at)).collect(),
            start,
            nth_dealt: dealing.nth_dealt(path[passes - 1]),
        }
    }

    pub fn last_pile(&self) -> Pile {
        self.named[self.named.len() - 1]
    }

    /// The card that it points to among the piles of the last deal.
    pub fn pick<T: Copy>(&self, piles: &[Vec<T>]) -> T {
        piles[self.last_pile().index() as usize][self.nth_dealt as usize - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::random::Seed;
    use crate::core::testing::{dealer, small_dealings};

    #[test]
    fn every_card_has_its_own_answers_and_is_found_where_they_say() {
        for dealing in small_dealings(104, 13) {
            let cards = dealing.cards();
            let piles = dealing.piles();
            let crowd = Crowd::new(dealing);
            let mut tables = vec![dealer::deal(&Vec::from_iter(1..=cards), piles as usize)];
            while piles.pow(tables.len() as u32) < cards {
                let packet =
                    dealer::stack(tables[tables.len() - 1].clone(), dealing.deal() == Deal::FaceUp);
                tables.push(dealer::deal(&packet, piles as usize));
            }
            for card in 1..=cards {
                let named: Vec<_> = tables
                    .iter()
                    .map(|table| Pile::from_index(dealer::find(table, &card).0 as u64 - 1))
                    .collect();
                let answer = crowd.answer(&named).unwrap();
                assert_eq!(
                    (answer.start.number(), answer.pick(&tables[tables.len() - 1])),
                    (card, card)
                );
                let passed = |(term, pile): (&Term, &Pile)| {
                    term.worth
                        * if term.from_the_right { piles - pile.number() } else { pile.index() }
                };
                let by_rule =
                    crowd.rule().map(|terms| 1 + terms.iter().zip(&named).map(passed).sum::<u64>());
                assert_eq!(
                    by_rule,
                    (piles.pow(tables.len() as u32) == cards).then_some(answer.nth_dealt)
                );
            }
            for (passes, most) in (1..).zip(crowd.most_cards_left()) {
                let alike = crowd
                    .answers
                    .chunk_by(|one, other| one.named[..passes] == other.named[..passes]);
                assert_eq!(alike.map(|cards| cards.len() as u64).max(), Some(most));
            }
            assert_eq!(crowd.most_cards_left().last(), Some(1));
            let (performance, answer) = crowd.play(PassesMade::seeded(cards, Seed(cards)));
            assert_eq!(
                answer.pick(&performance.passes[crowd.passes - 1].piles.piles),
                performance.start.chosen
            );
        }
    }
}
