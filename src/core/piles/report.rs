//! All that one command asks about a same-place trick, answered at once.

use super::PileTrick;
use super::request::{PilesError, Request};
use crate::core::error::RequestError;
use crate::core::position::Position;
use crate::core::reveal::Reveal;
use crate::core::slips::Diagnosis;

#[derive(Default)]
pub struct Questions {
    pub passes: Option<u64>,
    /// The piles that they named.
    pub named: Option<Vec<u64>>,
    pub landed: Option<u64>,
}

pub struct Report {
    /// In the passes asked for.
    pub trick: PileTrick,
    /// In as many as it takes to stop changing.
    pub steady: PileTrick,
    pub two_middles: Option<u64>,
    pub reveal: Reveal,
    pub start: Option<Position>,
    pub diagnosis: Option<Diagnosis>,
}

impl Request {
    pub fn report(
        self,
        Questions { passes, named, landed }: Questions,
    ) -> Result<Report, RequestError<PilesError>> {
        let steady = self.trick()?;
        let trick = passes.map_or(Ok(steady), |passes| steady.in_passes(passes))?;
        trick.ends_with(&self.reveal)?;
        let start = named.map(|named| trick.start_for(&named)).transpose()?;
        let diagnosis = landed.map(|at| Diagnosis::new(&trick.plan(), at, None)).transpose()?;
        let two_middles = self.place.two_middles(self.piles);
        Ok(Report { trick, steady, two_middles, reveal: self.reveal, start, diagnosis })
    }
}
