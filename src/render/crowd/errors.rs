//! Why there is no card for a spectator's answers.

use crate::core::crowd::request::SpectatorError;
use crate::render::change::without;
use crate::render::refusal::Refusal;

impl From<SpectatorError> for Refusal {
    fn from(SpectatorError(spectator, error): SpectatorError) -> Self {
        let mut refusal = Self::from(error).about(&format!("spectator {spectator}"));
        // Any other would leave out the rest of the spectators.
        refusal.ways_out = vec![without(&["named"])];
        refusal
    }
}
