//! `trick sheet routine`

use super::flags::Flags;
use crate::cli::job::{Job, Notes};
use crate::core::bounds::Medium;
use crate::render::refusal::Refusal;
use crate::render::routine::{faults, sheet};
use crate::render::sheet::Sheet;

pub const EXAMPLES: &str = "\
Examples:
  trick sheet routine --example spelling-bee --size card --output bee.pdf
  trick sheet routine --example faro-table --format csv";

/// Enough for a crib of any position of 52 to any other.
const MOST_PDF_LINES: usize = 5000;

/// The sheet is written even if the routine does not hold, and then it says so.
pub fn prepare(
    flags: &Flags,
    room: Medium,
    notes: &mut Notes,
    job_for: impl FnOnce(Box<dyn Sheet>) -> Result<Job, Refusal>,
) -> Result<Job, Refusal> {
    let study = flags.study(flags.routine(notes)?.ok_or_else(faults::no_source)?)?;
    if room == Medium::Pdf && sheet::lines(&study) > MOST_PDF_LINES {
        return Err(faults::too_long_for_pdf(MOST_PDF_LINES));
    }
    let refusal = faults::after_report(&study);
    let writing = job_for(Box::new(study))?;
    Ok(Job::noting(move |notes| {
        writing.run(notes)?;
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }))
}
