//! Spectators name their piles, and the learner finds each card in the last deal.

use super::{Answer, Crowd};
use crate::core::cards::Card;
use crate::core::practice::{AnswerError, Mode, Topics};
use crate::core::random::Random;

/// What each spectator will say.
pub type Topic = Vec<Answer>;

pub struct Drill {
    pub crowd: Crowd,
    pub mode: Mode,
    pub spectators: usize,
}

/// The piles of the last deal.
pub struct LastDeal(pub Vec<Vec<Card>>);

impl Topics for Drill {
    type Topic = Topic;

    fn draw(&self, _: u64, random: &mut Random) -> Topic {
        let answers = &self.crowd.answers;
        let drawn = random.different(self.spectators, answers.len());
        drawn.into_iter().map(|index| answers[index].clone()).collect()
    }
}

impl Drill {
    /// `None` in a quick round.
    pub fn last_deal(&self, random: &mut Random) -> Option<LastDeal> {
        let (mut played, _) =
            self.crowd.play(self.mode.shuffle(self.crowd.dealing.cards(), random)?);
        Some(LastDeal(played.passes.pop()?.piles.piles))
    }
}

impl LastDeal {
    pub fn card_named(&self, cards: &[Card]) -> Result<Card, AnswerError> {
        let &[card] = cards else { return Err(AnswerError::Cards(1)) };
        if self.0.concat().contains(&card) { Ok(card) } else { Err(AnswerError::NotOnTable) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::cards::Packet;
    use crate::core::random::Seed;
    use crate::core::testing::{dealer, face_up};

    #[test]
    fn the_last_deal_is_the_dealers() {
        let drill = |mode| Drill {
            crowd: Crowd::new(face_up(22, 3).with_other_deal()),
            mode,
            spectators: 4,
        };
        let random = || Random::new(Seed(8));
        let shuffled = Packet::new(22, &mut random()).cards;
        let gathered = (0..2)
            .fold(shuffled.clone(), |packet, _| dealer::stack(dealer::deal(&packet, 3), false));
        let last = drill(Mode::Table).last_deal(&mut random()).unwrap();
        assert_eq!(
            (&last.0, drill(Mode::Quick).last_deal(&mut random()).is_none()),
            (&dealer::deal(&gathered, 3), true)
        );
        assert_eq!(drill(Mode::Quick).draw(0, &mut random()).len(), 4);
        let named = [&shuffled[..1], &shuffled[..2], &[Card::Numbered(1)]]
            .map(|cards| last.card_named(cards));
        use AnswerError::{Cards, NotOnTable};
        assert_eq!(named, [Ok(shuffled[0]), Err(Cards(1)), Err(NotOnTable)]);
    }
}
