//! Every word of any text, with how often it occurs.

use indexmap::IndexMap;
use unicode_segmentation::UnicodeSegmentation;

use super::builder::ListBuilder;
use super::summary::ListKind;
use crate::core::letters::word_length;
use crate::core::words::list::RankingSource;

/// Unicode's rules keep `_stressed_` and `one.two` whole, so those are parted too.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.unicode_words().flat_map(|word| word.split(['_', '.', ':'])).filter(|it| !it.is_empty())
}

pub fn read(text: &str, builder: &mut ListBuilder) {
    let mut counts = IndexMap::<_, u32>::new();
    words(text).for_each(|word| *counts.entry(word).or_default() += 1);
    for (word, count) in counts {
        builder.add(word_length(word).map(|length| (word, length)), count);
    }
    builder.source = RankingSource::Occurrences;
    builder.summary.kind = ListKind::Prose;
}
