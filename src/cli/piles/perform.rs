//! `trick perform piles`

use super::flags::Flags;
use crate::cli::job::Notes;
use crate::cli::stage::Act;
use crate::core::bounds::Medium;
use crate::core::piles::report::{Questions, Report};
use crate::render::page::Page;
use crate::render::piles::{explain, web};
use crate::render::refusal::Refusal;

pub fn web_page(flags: &Flags, notes: &mut Notes) -> Result<Page, Refusal> {
    let Report { trick, reveal, .. } = checked(flags, notes)?;
    Ok(web::for_a_spectator(&trick.plan(), &reveal))
}

fn checked(flags: &Flags, notes: &mut Notes) -> Result<Report, Refusal> {
    let report = flags.request(notes)?.report(Questions::default())?;
    report.trick.pass.dealing.fits(Medium::Perform)?;
    Ok(report)
}

pub fn act(flags: &Flags, notes: &mut Notes) -> Result<Act, Refusal> {
    let Report { trick, reveal, .. } = checked(flags, notes)?;
    let plan = trick.plan();
    Ok(Box::new(move |stage| stage.plan(&plan, &reveal, explain::why(&plan, &trick))))
}
