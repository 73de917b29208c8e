//! How a page, a lesson or a sheet begins.

use crate::core::gergonne::Setup;
use crate::render::phrase::{self, when};
use crate::render::protocol::Others;

pub const TITLE: &str = "A thought-of card at any number";

pub fn carrying_on(setup: &Setup, others: Others) -> String {
    let numbers: Vec<_> = (1..=setup.done.len()).collect();
    let places = phrase::places(&setup.done, ", then ");
    let order = when(others == Others::InOrder, " and the other piles in order");
    format!(
        "You have made {}, with their pile {places}{order}. Carry on with the packet as it is: \
         do not shuffle or cut.",
        phrase::passes(&numbers)
    )
}
