//! An exercise in which the program is the spectator: a state machine that is handed its
//! randomness and the time, asks a `Question`, and is told an `Answer`.

pub mod dialogue;
mod gergonne;
mod pairs;
mod piles;
pub mod score;

use std::collections::VecDeque;
use std::time::Duration;

use super::gergonne::Setup;
use super::pairs::Layout;
use super::pass::{Dealing, Pass};
use super::piles::PileTrick;
use super::position::PlaceName;
use super::random::Random;
use dialogue::{Answer, Question, Reply, Topic, Unusable};
use score::{Record, Score};

/// A missed question comes back after this many others, and at most this many times.
const BETWEEN_TRIES: usize = 2;
const MOST_RETRIES: usize = 2;

#[derive(Clone, Debug)]
pub enum Subject {
    Gergonne(Setup),
    Piles(PileTrick),
    Pairs(Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// With cards on the table.
    Table,
    /// Questions only.
    Quick,
    /// The pair trick's laying down, from the first card to the last.
    Lay,
}

/// One round in play: what it asks now, a right answer to that, and the effect of any answer.
trait Round {
    fn question(&self) -> Question;
    fn solution(&self) -> Answer;
    fn answer(&mut self, answer: Answer) -> Result<Reply, Unusable>;

    /// Whether earlier answers have left no right one.
    fn is_lost(&self) -> bool {
        false
    }
}

/// The pass that the learner means by a place.
fn pass_named(dealing: Dealing, name: PlaceName) -> Result<Pass, Unusable> {
    dealing.gathered_as(name).ok_or(Unusable::NoSuchPlace { piles: dealing.piles() })
}

pub struct Exercise {
    pub subject: Subject,
    mode: Mode,
    random: Random,
    fresh_rounds: u64,
    /// Missed rounds, each with the number of rounds played at which it is due.
    missed: VecDeque<(usize, Record)>,
    playing: Option<(Box<dyn Round>, Record)>,
    asked_at: Duration,
    pub score: Score,
}

impl Exercise {
    /// The clock starts at zero. A Gergonne set-up must be able to reach the top card.
    pub fn new(subject: Subject, mode: Mode, rounds: u64, random: Random) -> Self {
        let (missed, asked_at, score) = Default::default();
        let mut exercise = Self {
            subject,
            mode,
            random,
            fresh_rounds: rounds,
            missed,
            playing: None,
            asked_at,
            score,
        };
        exercise.next_round();
        exercise
    }

    /// `None` when the exercise is over.
    pub fn question(&self) -> Option<Question> {
        self.playing.as_ref().map(|(round, _)| round.question())
    }

    /// Whether the round in play is a missed one come back.
    pub fn is_retry(&self) -> bool {
        self.playing.as_ref().is_some_and(|(_, record)| record.retries > 0)
    }

    /// A right answer to hint at, if there still is one. The round then counts as hinted.
    pub fn hint(&mut self) -> Option<Answer> {
        let (round, record) = self.playing.as_mut()?;
        record.hinted = true;
        (!round.is_lost()).then(|| round.solution())
    }

    /// An unusable answer changes nothing.
    pub fn answer(&mut self, answer: Answer, now: Duration) -> Result<Reply, Unusable> {
        let (round, record) = self.playing.as_mut().ok_or(Unusable::WrongKind)?;
        let reply = round.answer(answer)?;
        let time = now.saturating_sub(std::mem::replace(&mut self.asked_at, now));
        self.score.times.push(time);
        record.slowest = record.slowest.max(time);
        if let Some(outcome) = &reply.outcome {
            record.right = outcome.lesson.is_none();
            self.score.rounds.push(*record);
            if !record.right && self.mode == Mode::Quick && record.retries < MOST_RETRIES {
                self.missed.push_back((self.score.rounds.len() + BETWEEN_TRIES, *record));
            }
            self.next_round();
        }
        Ok(reply)
    }

    fn next_round(&mut self) {
        let played = self.score.rounds.len();
        let record = if let Some((_, missed)) =
            self.missed.pop_front_if(|(due, _)| *due <= played || self.fresh_rounds == 0)
        {
            Record::new(missed.topic, missed.retries + 1)
        } else if self.fresh_rounds > 0 {
            self.fresh_rounds -= 1;
            Record::new(self.fresh_topic(), 0)
        } else {
            self.playing = None;
            return;
        };
        let (topic, mode, random) = (record.topic, self.mode, &mut self.random);
        let round = match &self.subject {
            Subject::Gergonne(setup) => gergonne::round(setup, topic, mode, random),
            Subject::Piles(trick) => piles::round(*trick, topic, random),
            Subject::Pairs(layout) => pairs::round(layout, topic, mode, random),
        };
        self.playing = Some((round, record));
    }

    /// Of a few topics drawn, the one that has waited longest since it was last asked.
    fn fresh_topic(&mut self) -> Topic {
        const DRAWS: usize = 12;
        const REMEMBERED: usize = 100;
        let rounds = &self.score.rounds;
        let topics = (0..DRAWS).map(|_| match &self.subject {
            Subject::Gergonne(setup) => gergonne::topic(setup, &mut self.random),
            Subject::Piles(trick) => piles::topic(trick, self.mode, &mut self.random),
            Subject::Pairs(layout) => {
                pairs::topic(layout, self.mode, rounds.len(), &mut self.random)
            }
        });
        let waited = |topic: &Topic| {
            rounds.iter().rev().take(REMEMBERED).take_while(|round| round.topic != *topic).count()
        };
        topics.max_by_key(waited).unwrap_or(Topic::Routine)
    }
}

#[cfg(test)]
mod tests;
