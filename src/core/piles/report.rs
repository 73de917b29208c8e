//! All that one command asks about a same-place trick, answered at once.

use super::PileTrick;
use super::request::{PilesError, Request};
use crate::core::bounds::Room;
use crate::core::cards::Performance;
use crate::core::position::Position;
use crate::core::random::Seed;
use crate::core::slips::Diagnosis;
use crate::core::spelling::Spelling;

pub struct Questions {
    pub passes: Option<u64>,
    pub name: Option<Spelling>,
    /// The piles that they named.
    pub named: Option<Vec<u64>>,
    pub landed: Option<u64>,
    pub show: Option<Seed>,
}

pub struct Report {
    /// In the passes asked for.
    pub trick: PileTrick,
    /// In as many as it takes to stop changing.
    pub steady: PileTrick,
    pub two_middles: Option<u64>,
    pub name: Option<Spelling>,
    pub start: Option<Position>,
    pub diagnosis: Option<Diagnosis>,
    pub performance: Option<Performance>,
}

impl Request {
    pub fn report(
        self,
        Questions { passes, name, named, landed, show }: Questions,
    ) -> Result<Report, PilesError> {
        let steady = self.trick()?;
        let trick = passes.map_or(Ok(steady), |passes| steady.in_passes(passes))?;
        let plan = trick.plan();
        name.as_ref().map(|name| trick.spells(name.cards())).transpose()?;
        let start =
            named.map(|named| trick.start_for(&named)).transpose().map_err(PilesError::List)?;
        let diagnosis = landed
            .map(|landed| Diagnosis::new(&plan, landed, None))
            .transpose()
            .map_err(PilesError::Bounds)?;
        show.map(|_| plan.dealing().fits(Room::Show)).transpose().map_err(PilesError::TooBig)?;
        let performance = show.map(|seed| Performance::new(&plan, seed));
        let two_middles = self.place.two_middles(self.piles);
        Ok(Report { trick, steady, two_middles, name, start, diagnosis, performance })
    }
}
