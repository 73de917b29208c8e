//! `trick sheet routine`

use super::flags::Flags;
use crate::cli::job::Notes;
use crate::core::bounds::Medium;
use crate::core::routine::report::Report;
use crate::render::refusal::Refusal;
use crate::render::routine::{errors, sheet};

pub const EXAMPLES: &str = "\
Examples:
  trick sheet routine --example spelling-bee --size card --output bee.pdf
  trick sheet routine --example faro-table --format csv";

/// Enough for a crib of any position of 52 to any other.
const MOST_PDF_LINES: usize = 5000;

pub fn report(flags: &Flags, room: Medium, notes: &mut Notes) -> Result<Report, Refusal> {
    let report = flags.report(flags.routine(notes)?.ok_or_else(errors::no_source)?)?;
    check(&report, room)?;
    Ok(report)
}

/// Whether it can have a sheet.
pub fn check(report: &Report, room: Medium) -> Result<(), Refusal> {
    errors::unperformable(report).map_or(Ok(()), Err)?;
    if room == Medium::Pdf && sheet::lines(report) > MOST_PDF_LINES {
        return Err(errors::too_long_for_pdf(MOST_PDF_LINES));
    }
    Ok(())
}
