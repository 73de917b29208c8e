//! How an exercise went.

use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Record<Topic> {
    pub topic: Topic,
    /// 0 when it is asked for the first time.
    pub retries: usize,
    pub right: bool,
    pub hinted: bool,
    /// One for each answer; a round at the table takes several.
    pub times: Vec<Duration>,
}

impl<Topic> Record<Topic> {
    pub fn new(topic: Topic, retries: usize) -> Self {
        Self { topic, retries, right: false, hinted: false, times: Vec::new() }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub right: usize,
    pub played: usize,
}

pub struct Score<Topic> {
    pub rounds: Vec<Record<Topic>>,
}

impl<Topic: Clone + PartialEq> Score<Topic> {
    pub fn first_tries(&self) -> Tally {
        self.tally(|round| round.retries == 0)
    }

    pub fn retries(&self) -> Tally {
        self.tally(|round| round.retries > 0)
    }

    fn tally(&self, counts: fn(&&Record<Topic>) -> bool) -> Tally {
        let rounds = self.rounds.iter().filter(counts);
        Tally { right: rounds.clone().filter(|round| round.right).count(), played: rounds.count() }
    }

    /// The median, which one interruption does not spoil.
    pub fn typical_time(&self) -> Option<Duration> {
        let mut times: Vec<_> = self.rounds.iter().flat_map(|round| round.times.clone()).collect();
        times.sort();
        times.get(times.len() / 2).copied()
    }

    /// What was missed or needed a hint, in the order it came up.
    pub fn weak_topics(&self) -> Vec<Topic> {
        const MOST: usize = 8;
        let mut topics = Vec::new();
        for round in self.rounds.iter().filter(|round| !round.right || round.hinted) {
            if topics.len() < MOST && !topics.contains(&round.topic) {
                topics.push(round.topic.clone());
            }
        }
        topics
    }

    pub fn slowest_topic(&self) -> Option<Topic> {
        self.rounds
            .iter()
            .max_by_key(|round| round.times.iter().max())
            .map(|round| round.topic.clone())
    }
}
