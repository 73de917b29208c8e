//! The routines that are built in. Each is a plain file in `src/data/routines/`.

macro_rules! examples {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../data/routines/", $name, ".txt")))),*]
    };
}

/// Each name with its text, easiest first.
pub const ROUTINE_EXAMPLES: [(&str, &str); 50] = examples! {
    "cross-cut-force" "cut-deeper-force" "ten-twenty-force" "key-card" "reds-and-blacks"
    "double-it" "face-up-count" "twenty-one" "nine-card" "triple-deal" "clock" "automatic-placement"
    "cutting-the-aces" "gemini-twins" "four-burglars" "hotel" "three-card-monte" "piano" "hummer" "ten-card-hummer"
    "will-the-cards-match" "miraskill" "tantalizer" "down-under" "chocolate" "torn-cards"
    "torn-card-ritual" "three-survivors" "count-to-ten" "count-to-thirteen" "in-order"
    "spelling-bee" "gilbreath" "little-fibs" "mirror-stack" "lazy-man" "hummer-variants" "free-cut"
    "gilbreath-colours" "gilbreath-suits" "gilbreath-values" "royal-hummer" "si-stebbins"
    "five-spectators" "missing-card" "kruskal"
    "elmsley" "eight-faros" "faro-table" "any-number"
};
