//! `trick sheet routine`

use super::flags::Flags;
use crate::cli::job::{Job, Notes};
use crate::core::bounds::Medium;
use crate::render::refusal::Refusal;
use crate::render::routine::{errors, sheet};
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
    let report = flags.report(flags.routine(notes)?.ok_or_else(errors::no_source)?)?;
    errors::unperformable(&report).map_or(Ok(()), Err)?;
    if room == Medium::Pdf && sheet::lines(&report) > MOST_PDF_LINES {
        return Err(errors::too_long_for_pdf(MOST_PDF_LINES));
    }
    let refusal = errors::after_report(&report);
    let writing = job_for(Box::new(report))?;
    Ok(Job::noting(move |notes| {
        writing.run(notes)?;
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }))
}
