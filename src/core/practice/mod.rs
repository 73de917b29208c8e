//! Exercises in which the program is the spectator. Each trick has its own topics, rounds and
//! verdicts; they share the order of the rounds, which is here, and the score.

pub mod score;

use std::collections::VecDeque;

use super::pass::{Dealing, Pass};
use super::passes_made::PassesMade;
use super::position::PlaceName;
use super::random::Random;
use score::{Record, Score};

/// A missed question comes back after this many others, and at most this many times.
const BETWEEN_TRIES: usize = 2;
const MOST_RETRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// With cards on the table.
    Table,
    /// Questions only. Missed ones come back.
    Quick,
}

impl Mode {
    pub fn usual_rounds(self) -> u64 {
        match self {
            Self::Table => 4,
            Self::Quick => 10,
        }
    }

    /// `None` in a quick round.
    pub fn shuffle(self, cards: u64, random: &mut Random) -> Option<PassesMade> {
        (self == Self::Table).then(|| PassesMade::new(cards, random))
    }
}

/// What one trick has to ask about.
pub trait Topics {
    type Topic: Clone + PartialEq;

    /// `earlier` topics have been drawn before this one.
    fn draw(&self, earlier: u64, random: &mut Random) -> Self::Topic;

    fn usual_rounds(&self, mode: Mode) -> u64 {
        mode.usual_rounds()
    }
}

/// An answer that is neither right nor wrong.
#[derive(Debug, PartialEq, Eq)]
pub enum AnswerError {
    /// There must be this many.
    Places(usize),
    Cards(usize),
    Cells(usize),
    NoSuchPlace {
        piles: u64,
    },
    NotOnTable,
}

pub fn gathered_as(dealing: Dealing, name: PlaceName) -> Result<Pass, AnswerError> {
    dealing.gathered_as(name).ok_or(AnswerError::NoSuchPlace { piles: dealing.piles() })
}

pub struct Exercise<Topic> {
    mode: Mode,
    rounds: u64,
    /// The fresh topics drawn so far.
    pub drawn: u64,
    /// Missed rounds, each with the number of rounds played at which it is due.
    missed: VecDeque<(usize, Record<Topic>)>,
    pub score: Score<Topic>,
}

impl<Topic: Clone + PartialEq> Exercise<Topic> {
    pub fn new(mode: Mode, rounds: u64) -> Self {
        Self {
            mode,
            rounds,
            drawn: 0,
            missed: VecDeque::new(),
            score: Score { rounds: Vec::new() },
        }
    }

    /// `None` when the exercise is over. `draw` is told how many fresh topics came before; of a
    /// few that it draws, the one that has waited longest is taken.
    pub fn next_round(&mut self, mut draw: impl FnMut(u64) -> Topic) -> Option<Record<Topic>> {
        const DRAWS: usize = 12;
        const REMEMBERED: usize = 100;
        let played = &self.score.rounds;
        let no_more = self.drawn == self.rounds;
        if self.missed.front().is_some_and(|(due, _)| *due <= played.len() || no_more) {
            return self
                .missed
                .pop_front()
                .map(|(_, missed)| Record::new(missed.topic, missed.retries + 1));
        }
        if no_more {
            return None;
        }
        let waited = |topic: &Topic| {
            played.iter().rev().take(REMEMBERED).take_while(|round| round.topic != *topic).count()
        };
        let topic = (0..DRAWS).map(|_| draw(self.drawn)).max_by_key(waited)?;
        self.drawn += 1;
        Some(Record::new(topic, 0))
    }

    pub fn finish_round(&mut self, record: Record<Topic>) {
        self.score.rounds.push(record.clone());
        if !record.right && self.mode == Mode::Quick && record.retries < MOST_RETRIES {
            self.missed.push_back((self.score.rounds.len() + BETWEEN_TRIES, record));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use score::Tally;

    /// Topics are numbered as they are drawn, and each round takes as many seconds as its turn.
    fn played(mode: Mode, rounds: u64, right: fn(u64) -> bool) -> Score<u64> {
        let mut exercise = Exercise::new(mode, rounds);
        while let Some(mut record) = exercise.next_round(|earlier| earlier) {
            let turn = exercise.score.rounds.len() as u64 + 1;
            record.right = right(record.topic);
            record.hinted = record.topic == 4;
            record.times = vec![Duration::from_secs(if turn == 2 { 60 } else { turn })];
            exercise.finish_round(record);
        }
        exercise.score
    }

    #[test]
    fn a_missed_question_comes_back_and_the_score_says_what_to_work_on() {
        let score = played(Mode::Quick, 6, |topic| topic != 0);
        assert_eq!(
            score.rounds.iter().map(|round| round.topic).collect::<Vec<_>>(),
            [0, 1, 2, 0, 3, 4, 0, 5]
        );
        assert_eq!(
            (score.first_tries(), score.retries()),
            (Tally { right: 5, played: 6 }, Tally { right: 0, played: 2 })
        );
        assert_eq!((score.weak_topics(), score.slowest_topic()), (vec![0, 4], Some(1)));
        assert_eq!(score.typical_time(), Some(Duration::from_secs(6)));
    }

    #[test]
    fn a_player_who_always_errs_still_finishes() {
        for (mode, rounds) in [(Mode::Quick, 30), (Mode::Table, 10)] {
            let score = played(mode, mode.usual_rounds().max(10), |_| false);
            assert_eq!((score.rounds.len(), score.weak_topics().len()), (rounds, 8));
        }
    }

    #[test]
    fn the_topic_that_has_waited_longest_is_asked() {
        let mut exercise = Exercise::new(Mode::Table, 6);
        let mut draws = (0..3).cycle();
        while let Some(record) = exercise.next_round(|_| draws.next()) {
            exercise.finish_round(record);
        }
        assert_eq!(
            exercise.score.rounds.iter().flat_map(|round| round.topic).collect::<Vec<_>>(),
            [2, 1, 0, 2, 1, 0]
        );
    }
}
