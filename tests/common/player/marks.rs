//! What a word of a `pattern` or `stack` says about a card.

const VALUES: &str = "ace two three four five six seven eight nine ten jack queen king";
pub const INDICES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// A suit's colour is its index, modulo 2.
pub const SUITS: [&str; 4] = ["club", "heart", "spade", "diamond"];
pub const COLOURS: [&str; 2] = ["black", "red"];

/// A set of the three below, each as the bit of its number.
pub type Aspects = u8;
pub const VALUE: usize = 0;
pub const COLOUR: usize = 1;
pub const SUIT: usize = 2;
pub const EVERY_ASPECT: Aspects = 0b111;

#[derive(Clone, PartialEq)]
pub enum Mark {
    /// The value, colour and suit, where they are known. The ace is 1.
    Card([Option<usize>; 3]),
    Word(String),
}

impl Mark {
    pub fn read(word: &str) -> Mark {
        let word = word.to_lowercase();
        let among = |names: &[&str], word: &str| {
            names.iter().position(|&name| word == name || word.strip_suffix('s') == Some(name))
        };
        let index = |word: &str| INDICES.iter().position(|it| it.eq_ignore_ascii_case(word));
        let value = |word: &str| {
            let named = index(word).or(among(&Vec::from_iter(VALUES.split(' ')), word));
            named.map(|index| index + 1).or(word.parse().ok().filter(|it| (1..=13).contains(it)))
        };
        let long = || {
            let (first, second) = word.split_once(" of ")?;
            value(first).zip(among(&SUITS, second))
        };
        let short = || {
            let suit = SUITS.iter().position(|suit| word.ends_with(&suit[..1]))?;
            Some((index(&word[..word.len() - 1])? + 1, suit))
        };
        let (value, suit) = match long().or_else(short) {
            Some((value, suit)) => (Some(value), Some(suit)),
            None => (value(&word), among(&SUITS, &word)),
        };
        match [value, suit.map(|suit| suit % 2).or(among(&COLOURS, &word)), suit] {
            [None, None, None] => Mark::Word(word),
            aspects => Mark::Card(aspects),
        }
    }

    /// In `a b c` the `a` is a letter like the others, and in `A K x` it is an ace.
    pub fn read_all(words: &[String]) -> Vec<Mark> {
        let is_letter =
            |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
        let is_lettered =
            words.iter().any(|it| is_letter(it) && !"ajqkx".contains(&it.to_lowercase()));
        let read = |word: &String| match is_lettered && is_letter(word) {
            true => Mark::Word(word.to_lowercase()),
            false => Mark::read(word),
        };
        words.iter().map(read).collect()
    }

    /// Both colours, both suits or both values.
    pub fn is_of_one_sort_with(&self, other: &Mark) -> bool {
        let (Mark::Card(one), Mark::Card(other)) = (self, other) else { return false };
        !self.is_whole_card() && one.map(|it| it.is_some()) == other.map(|it| it.is_some())
    }

    pub fn is_whole_card(&self) -> bool {
        matches!(self, Mark::Card([Some(_), _, Some(_)]))
    }
}
