//! How an exercise went.

use std::time::Duration;

use super::dialogue::Topic;

#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub topic: Topic,
    /// 0 when it is asked for the first time.
    pub retries: usize,
    pub right: bool,
    pub hinted: bool,
    pub slowest: Duration,
}

impl Record {
    pub fn new(topic: Topic, retries: usize) -> Self {
        Self { topic, retries, right: false, hinted: false, slowest: Duration::ZERO }
    }
}

#[derive(Default)]
pub struct Score {
    pub rounds: Vec<Record>,
    /// One for each answer; a round at the table takes several.
    pub times: Vec<Duration>,
}

impl Score {
    /// Right and played, among first tries or among the rounds that came back.
    pub fn tally(&self, retries: bool) -> (usize, usize) {
        let rounds = self.rounds.iter().filter(|round| (round.retries > 0) == retries);
        (rounds.clone().filter(|round| round.right).count(), rounds.count())
    }

    /// The median, which one interruption does not spoil.
    pub fn typical_time(&self) -> Option<Duration> {
        let mut times = self.times.clone();
        times.sort();
        times.get(times.len() / 2).copied()
    }

    /// What was missed or needed a hint, in the order it came up.
    pub fn weak_topics(&self) -> Vec<Topic> {
        const MOST: usize = 8;
        let mut topics = Vec::new();
        for round in self.rounds.iter().filter(|round| !round.right || round.hinted) {
            if topics.len() < MOST && !topics.contains(&round.topic) {
                topics.push(round.topic);
            }
        }
        topics
    }

    pub fn slowest_topic(&self) -> Option<Topic> {
        self.rounds.iter().max_by_key(|round| round.slowest).map(|round| round.topic)
    }
}
