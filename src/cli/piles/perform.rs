//! `trick perform piles`

use super::flags::Flags;
use crate::cli::job::Notes;
use crate::cli::stage::Act;
use crate::core::bounds::Medium;
use crate::core::piles::report::{Questions, Report};
use crate::render::piles::explain;
use crate::render::refusal::Refusal;

pub fn act(flags: &Flags, notes: &mut Notes) -> Result<Act, Refusal> {
    let Report { trick, reveal, .. } = flags.request(notes)?.report(Questions::default())?;
    trick.pass.dealing.fits(Medium::Perform)?;
    let plan = trick.plan();
    Ok(Box::new(move |stage| stage.plan(&plan, &reveal, explain::why(&plan, &trick))))
}
