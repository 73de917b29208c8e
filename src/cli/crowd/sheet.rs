//! `trick sheet crowd`

use super::flags::Flags;
use crate::core::bounds::Medium;
use crate::render::refusal::Refusal;
use crate::render::sheet::Sheet;

pub const EXAMPLES: &str = "\
Examples:
  trick sheet crowd --cards 52 --piles 8 --size card --output crowd.pdf";

pub fn sheet(flags: &Flags, medium: Medium) -> Result<Box<dyn Sheet>, Refusal> {
    let crowd = flags.crowd()?;
    crowd.dealing.fits(medium)?;
    Ok(Box::new(crowd))
}
