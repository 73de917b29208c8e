//! A word list, as lists really come, into words in order of familiarity.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::Rules;
use crate::core::letters::{Word, may_have_length};

/// From SCOWL, most familiar first. make-english.sh, beside it, says how it is made.
const ENGLISH: &str = include_str!("../../data/english.txt");
pub const ENGLISH_LETTERS: usize = 26;

/// One line of a list.
#[derive(Clone, Copy)]
struct Entry<'a> {
    word: &'a str,
    before: Option<&'a str>,
    after: Option<&'a str>,
    /// Several fields and no number, like a header.
    all_text: bool,
}

impl<'a> Entry<'a> {
    fn bare(word: &'a str) -> Self {
        Self { word, before: None, after: None, all_text: false }
    }
}

pub fn english(rules: Rules) -> Vec<Word> {
    let lines = ENGLISH.lines().filter(|line| line.len() == rules.size.columns());
    lines.flat_map(Word::new).collect()
}

/// The words of the right length, or `None` if no line holds a word at all.
///
/// Counts give the order. Without them the list's own order does, unless that is only the
/// alphabet's: then `rank` says whether to look the words up in the built-in list.
pub fn read(text: &str, rules: Rules, rank: bool) -> Option<Vec<Word>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = || {
        text.split(line_end).map(|line| line.trim_end_matches('\r')).filter(|line| !line.is_empty())
    };
    let hunspell = lines().next().is_some_and(|line| is_number(line.trim()));
    let entries = || {
        lines()
            .filter_map(|line| if hunspell { hunspell_entry(line) } else { entry(line) })
            .skip_while(|entry| entry.all_text)
    };
    entries().find(|entry| Word::new(entry.word).is_ok())?;
    // "1, 2, 3" down the side is a numbering, not a count.
    let leading: Vec<_> = entries()
        .take(3)
        .filter_map(|entry| entry.before?.trim_end_matches('.').parse::<u64>().ok())
        .collect();
    let numbered = matches!(leading[..], [0, 1, 2] | [1, 2, 3]);

    let length = rules.size.columns();
    let mut seen = HashMap::new();
    let mut words = Vec::new();
    let mut counts = Vec::new();
    for entry in entries().filter(|entry| may_have_length(entry.word, length)) {
        let Some(word) = Word::new(entry.word).ok().filter(|word| word.len() == length) else {
            continue;
        };
        let index = *seen.entry(word).or_insert_with_key(|word| {
            words.push(word.clone());
            words.len() - 1
        });
        counts
            .extend(entry.after.or(entry.before.filter(|_| !numbered)).map(|count| (index, count)));
    }

    let mut order: Vec<_> = (0..words.len()).collect();
    if !counts.is_empty() {
        let decimal = decimal_mark(counts.iter().map(|&(_, count)| count));
        let mut highest = vec![0.0; words.len()];
        counts
            .iter()
            .for_each(|&(index, count)| highest[index] = value(count, decimal).max(highest[index]));
        order.sort_by(|&one, &other| highest[other].total_cmp(&highest[one]));
    } else if rank && is_alphabetical(&words) {
        let mut known: HashMap<_, _> = english(rules).into_iter().zip(0..).collect();
        // In another language, English grades would only bring the loanwords to the front.
        let shared = words.iter().filter(|word| known.contains_key(word)).count();
        if 3 * shared < known.len().min(words.len()) {
            known.clear();
        }
        order.sort_by_cached_key(|&index| {
            (known.get(&words[index]).copied().unwrap_or(usize::MAX), scatter(&words[index]))
        });
    }
    let mut spellings = HashSet::new();
    order.retain(|&index| !rules.fold_accents || spellings.insert(words[index].folded()));
    Some(order.into_iter().map(|index| words[index].clone()).collect())
}

/// `word/FLAGS`, perhaps with more fields. Indented lines are comments.
fn hunspell_entry(line: &str) -> Option<Entry<'_>> {
    let word = line.split(['/', '\t']).next()?.trim_end();
    let word =
        word.split_once(' ').filter(|(_, rest)| rest.contains(':')).map_or(word, |(word, _)| word);
    (!word.is_empty()).then_some(Entry::bare(word))
}

/// A word, alone or with other fields.
fn entry(line: &str) -> Option<Entry<'_>> {
    if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(Entry::bare(line));
    }
    let line = line.split('#').next()?.trim();
    let separator = ['\t', ';', '|'].into_iter().find(|&mark| line.contains(mark));
    // In "word 1,234" the comma is part of the number.
    let by_comma = line.split_once(',').is_some_and(|(first, _)| {
        !first.trim().contains(' ') || !first.ends_with(|c: char| c.is_ascii_digit())
    });
    let separator = separator.or(by_comma.then_some(','));
    let mut quoted = false;
    let fields = line.split(|c: char| {
        quoted ^= c == '"';
        !quoted && separator.map_or(c.is_whitespace(), |mark| c == mark)
    });
    let fields: Vec<_> = fields
        .map(|field| field.trim().trim_matches(['"', '\u{feff}']).trim())
        .filter(|field| !field.is_empty())
        .collect();
    let at = fields.iter().position(|field| !is_number(field))?;
    let (before, rest) = (at.checked_sub(1).map(|at| fields[at]), &fields[at + 1..]);
    // With only spaces to go by, a second word makes a phrase.
    let after = rest
        .iter()
        .take(if separator.is_some() { rest.len() } else { 1 })
        .copied()
        .find(|field| is_number(field));
    // A Hunspell file that has lost its first line still has its flags.
    let word = fields[at].split('/').next()?;
    let all_text = !rest.is_empty() && after.is_none();
    let is_phrase = all_text && separator.is_none();
    (!word.is_empty() && !is_phrase).then_some(Entry { word, before, after, all_text })
}

fn is_number(field: &str) -> bool {
    field.trim_start_matches(['.', '+']).starts_with(char::is_numeric)
        && field.chars().all(|c| c.is_numeric() || c.is_whitespace() || ".,'’_+-eE%".contains(c))
}

/// The point or the comma, if some count uses it in a way that cannot be grouping thousands.
fn decimal_mark<'a>(counts: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    let is_decimal = |mark: char, count: &str| {
        let groups_three = |rest: &str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
        count.contains(mark)
            && (count.starts_with(['0', mark]) || !count.split(mark).skip(1).all(groups_three))
    };
    ['.', ','].into_iter().find(|&mark| counts.clone().any(|count| is_decimal(mark, count)))
}

fn value(count: &str, decimal: Option<char>) -> f64 {
    // NFKC turns full-width digits into plain ones.
    let plain = count.nfkc().filter_map(|c| match c {
        _ if Some(c) == decimal => Some('.'),
        '0'..='9' | 'e' | 'E' | '-' => Some(c),
        _ => None,
    });
    plain.collect::<String>().parse().unwrap_or(0.0)
}

/// Mostly rising is enough, since every language sorts its accents and capitals in its own way.
fn is_alphabetical(words: &[Word]) -> bool {
    let falls = words.windows(2).filter(|two| !two.is_sorted()).count();
    4 * falls < words.len()
}

/// A fixed jumble (FNV-1a), so that unknown words do not all come from the start of the alphabet.
fn scatter(word: &Word) -> u32 {
    word.to_string()
        .bytes()
        .fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::pairs::Size;
    use crate::core::testing::seeded;
    use crate::core::words::decode::decode;

    fn listed(text: &str, fold_accents: bool) -> Option<String> {
        let rules = Rules { size: Size::from_rows(3).unwrap(), fold_accents };
        read(text, rules, true)
            .map(|words| words.iter().map(Word::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn every_form_of_list_gives_the_same_words() {
        for text in [
            "tree\nmoon\nball\n",
            "# nouns\r\n\r\n Tree \r\nMOON # lunar\r\ntree\r\nit's\r\nb2b2\r\nbell jar\r\ntrees\r\nball",
            "tree\rmoon\rball\r",
            "3\n\tnote this\ntree/SM\nmoon po:noun\nball\tst:ball\nbell jar/S\n",
            "tree/SM\nmoon\nball/S\n",
            "Word list\nword,hits\nball,9\nmoon,10\ntree,200\nBall,1\n",
            "ball 9\nbell jar 99\nmoon 10\ntree 1,200\n",
            "\"ball\";\"999\"\n\"moon\";\"1.000\"\n\"tree\";\"1.000.000\"\n",
            "ball,noun,999\nmoon,noun,\"1,000\"\n\"bell jar\",noun,5000\ntree,noun,2000\n",
            "ball\t4.123\nmoon\t4.2\ntree\t1e1\n",
            "ball;0,125\nmoon;0,250\ntree;1\n",
            "ball 2e-6\nmoon 1e-5\ntree 0.1\n",
            "   3 ball\n  20 moon\n 100 tree\n",
            "1. tree\n2. moon\n3. ball\n",
            "tree,２００\nball,9\nmoon,１０\n",
            "term;hits\ntree;2\nball;n/a\nmoon;1\n",
            "rank,word,count\n1,tree,30\n2,ball,10\n3,moon,20\n",
        ] {
            assert_eq!(listed(text, false).as_deref(), Some("TREE MOON BALL"), "{text:?}");
        }
        assert_eq!([listed("", false), listed("# no\n12\n", false)], [None, None]);
    }

    #[test]
    fn an_alphabetical_list_is_ranked_by_the_built_in_one() {
        let ranked = listed("loom\nqaaz\nqbbz\nqccz\nqddz\nwell\n", false).unwrap();
        assert_eq!(ranked, "WELL LOOM QAAZ QBBZ QDDZ QCCZ");
        let by_frequency = "QCCZ QDDZ QEEZ QAAZ QBBZ QFFZ LOOM WELL";
        assert_eq!(listed(&by_frequency.replace(' ', "\n"), false).unwrap(), by_frequency);
        let foreign = listed("loom\nqaaz\nqbbz\nqccz\nqddz\nqeez\nwell\n", false).unwrap();
        assert!(!foreign.starts_with("WELL LOOM"), "{foreign}");
    }

    #[test]
    fn folding_makes_repeats_of_words_that_differ_by_accents() {
        let text = "tete 1\nte\u{302}te 5\ntête 2\n";
        assert_eq!(
            [listed(text, false).unwrap(), listed(text, true).unwrap()],
            ["TÊTE TETE", "TÊTE"]
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn arbitrary_bytes_give_only_words_of_the_right_length(
            noise: Vec<u8>, lines in "([a-cé\u{301}]{3,5}[ ,;\t/#\"]{0,2}[0-9.,e]{0,4}\n){0,20}", cut in 0..4usize,
        ) {
            for bytes in [noise.clone(), [lines.as_bytes(), &noise[..cut.min(noise.len())]].concat()] {
                let words = decode(&bytes).and_then(|decoded| listed(&decoded.text, true)).unwrap_or_default();
                prop_assert!(words.split_whitespace().all(|word| Word::new(word).is_ok_and(|word| word.len() == 4)));
            }
        }
    }
}
