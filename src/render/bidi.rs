//! A user's right-to-left words within our English. A PDF puts its own lines in order, and must be
//! told where each such item ends. Other formats get no marks, which would show or be copied.

use std::cell::Cell;

use unicode_bidi::{Direction, get_base_direction};

pub const ISOLATE: char = '\u{2067}';
pub const POP: char = '\u{2069}';

thread_local!(static IS_MARKING: Cell<bool> = const { Cell::new(false) });

/// Has `isolated` mark the items of whatever `make` words.
pub fn marking<T>(make: impl FnOnce() -> T) -> T {
    IS_MARKING.set(true);
    let made = make();
    IS_MARKING.set(false);
    made
}

pub fn isolated(item: String) -> String {
    let is_marked = IS_MARKING.get() && get_base_direction(item.as_str()) == Direction::Rtl;
    if is_marked { format!("{ISOLATE}{item}{POP}") } else { item }
}
