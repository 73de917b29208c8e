//! Why there is no such trick for a crowd, or no card for a spectator's answers.

use crate::core::crowd::CrowdError;
use crate::render::phrase::joined;
use crate::render::refusal::{Change, Refusal};

impl From<CrowdError> for Refusal {
    fn from(error: CrowdError) -> Self {
        match error {
            CrowdError::Bounds(error) => error.into(),
            CrowdError::Deck(error) => error.into(),
            CrowdError::Named { error, nearest, .. } if nearest.len() == 1 => error.into(),
            CrowdError::Named { spectator, error, nearest } => {
                let mut refusal = Self::from(error).about(&format!("spectator {spectator}"));
                refusal.ways_out = vec![
                    Change::default()
                        .set_all("named", nearest.iter().map(|named| joined(named, ","))),
                ];
                refusal
            }
        }
    }
}
