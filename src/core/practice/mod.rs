//! Exercises in which the program is the spectator. Each trick has its own topics, rounds and
//! verdicts; they share only the order of the rounds, which is here, and the score.

pub mod crowd;
pub mod gergonne;
pub mod pairs;
pub mod piles;
pub mod score;

use std::collections::VecDeque;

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
        let (played, no_more) = (&self.score.rounds, self.drawn == self.rounds);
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
mod tests;
