//! The routines that are built in. Each is a plain file in `src/data/routines/`.

macro_rules! examples {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../data/routines/", $name, ".txt")))),*]
    };
}

/// Each name with its text, whose first line is a comment that says what it does.
pub const ROUTINE_EXAMPLES: [(&str, &str); 15] = examples! {
    "nine-card" "triple-deal" "twenty-one" "tantalizer" "torn-cards" "hummer" "gilbreath" "elmsley"
    "eight-faros" "spelling-bee" "in-order" "down-under" "chocolate" "faro-table" "any-number"
};
