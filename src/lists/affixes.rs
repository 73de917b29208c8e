//! What a Hunspell .aff file says of its stems. Flags are bytes, even in a file that is UTF-8.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use encoding_rs::Encoding;

use super::text::{self, lines};
use crate::core::letters::Language;

type Flag = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Free,
    /// It is a word only with an affix, or in a compound.
    Bound,
    Forbidden,
    /// It is never to be suggested, which is how a dictionary marks obscenities and slurs.
    Offensive,
}

pub struct Affixes<'a> {
    encoding: &'static Encoding,
    /// For each keyword, the fields of its lines. They hold wherever in the file they come.
    options: BTreeMap<&'a [u8], Vec<Vec<&'a [u8]>>>,
    /// The flags of affixes that leave a stem as it is, and so make it a word after all.
    empty_affixes: Vec<Flag>,
    ignored: Vec<char>,
    /// What to print in place of what, and the most bytes that are replaced at once.
    conversions: HashMap<String, String>,
    longest: usize,
}

/// The one that `SET` gives for both files.
pub fn encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let set = |line| match fields(line)[..] {
        [b"SET" | b"\xef\xbb\xbfSET", label, ..] => str::from_utf8(label).ok(),
        _ => None,
    };
    let label = lines(bytes).find_map(set)?;
    text::encoding(&label.replace("microsoft-", "").replace("TIS620-2533", "tis-620"))
}

fn fields(line: &[u8]) -> Vec<&[u8]> {
    line.split(|byte| b" \t".contains(byte)).filter(|field| !field.is_empty()).collect()
}

impl<'a> Affixes<'a> {
    pub fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        let mut options = BTreeMap::<_, Vec<_>>::new();
        for mut line in lines(bytes).map(fields).filter(|line| !line.is_empty()) {
            options.entry(line.remove(0)).or_default().push(line);
        }
        let (empty_affixes, ignored, conversions) = Default::default();
        let mut rules = Self { encoding, options, empty_affixes, ignored, conversions, longest: 0 };
        rules.ignored = rules.text(rules.value("IGNORE").unwrap_or_default()).chars().collect();
        let pairs = rules.all("OCONV").iter().filter(|line| line.len() > 1);
        let pairs = pairs.map(|line| (rules.text(line[0]).into(), rules.text(line[1]).into()));
        rules.conversions = pairs.collect();
        rules.longest = rules.conversions.keys().map(String::len).max().unwrap_or(0);
        let affixes = rules.all("PFX").iter().chain(rules.all("SFX"));
        rules.empty_affixes = affixes.filter_map(|line| rules.empty_affix(line)).collect();
        rules.empty_affixes.dedup();
        rules
    }

    pub fn language(&self) -> Option<Language> {
        let code = self.value("LANG")?.split(|byte| b"_-".contains(byte)).next()?;
        Some(if matches!(code, b"tr" | b"az" | b"crh") {
            Language::Turkish
        } else {
            Language::Other
        })
    }

    /// Without the characters that are to be ignored.
    pub fn text<'b>(&self, bytes: &'b [u8]) -> Cow<'b, str> {
        let text = self.encoding.decode_without_bom_handling(bytes).0;
        if self.ignored.is_empty() { text } else { text.replace(&self.ignored[..], "").into() }
    }

    /// At each place in the stem, the longest conversion that fits is made.
    pub fn printed<'b>(&self, stem: &'b str) -> Cow<'b, str> {
        if self.conversions.is_empty() {
            return stem.into();
        }
        let (mut printed, mut rest) = (String::new(), stem);
        while let Some(first) = rest.chars().next() {
            let convert = |end| Some((end, self.conversions.get(rest.get(..end)?)?.as_str()));
            let unchanged = (first.len_utf8(), &rest[..first.len_utf8()]);
            let ends = 1..=self.longest.min(rest.len());
            let (end, text) = ends.rev().find_map(convert).unwrap_or(unchanged);
            printed += text;
            rest = &rest[end..];
        }
        printed.into()
    }

    pub fn standing(&self, _stem: &str, flags: &[u8]) -> Standing {
        let flags = self.flags_or_alias(flags);
        let has = |keyword| self.has(&flags, keyword);
        let is_freed = || flags.iter().any(|flag| self.empty_affixes.contains(flag));
        if has("FORBIDDENWORD") || has("WARN") && !self.all("FORBIDWARN").is_empty() {
            Standing::Forbidden
        } else if has("NOSUGGEST") {
            Standing::Offensive
        } else if has("ONLYINCOMPOUND") || (has("NEEDAFFIX") || has("PSEUDOROOT")) && !is_freed() {
            Standing::Bound
        } else {
            Standing::Free
        }
    }

    /// The flag of an affix that changes nothing, and asks for nothing more.
    fn empty_affix(&self, line: &[&[u8]]) -> Option<Flag> {
        let [flag, stripped, added, ..] = line else { return None };
        let mut parts = added.splitn(2, |&byte| byte == b'/');
        parts.next().filter(|added| added == stripped)?;
        let flags = self.flags_or_alias(parts.next().unwrap_or_default());
        let bonds = ["NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "CIRCUMFIX"];
        self.flags(flag).next().filter(|_| !bonds.iter().any(|bond| self.has(&flags, bond)))
    }

    fn all(&self, keyword: &str) -> &[Vec<&'a [u8]>] {
        self.options.get(keyword.as_bytes()).map_or(&[], Vec::as_slice)
    }

    fn value(&self, keyword: &str) -> Option<&'a [u8]> {
        self.all(keyword).first()?.first().copied()
    }

    fn has(&self, flags: &[Flag], keyword: &str) -> bool {
        let flag = self.value(keyword).and_then(|flag| self.flags(flag).next());
        flag.is_some_and(|flag| flags.contains(&flag))
    }

    /// After a first `AF` that says how many there are, each is what a number stands for.
    fn flags_or_alias(&self, field: &[u8]) -> Vec<Flag> {
        let alias = number(field).and_then(|number| self.all("AF").get(number as usize)?.first());
        self.flags(alias.unwrap_or(&field)).collect()
    }

    fn flags(&self, field: &[u8]) -> std::vec::IntoIter<Flag> {
        let joined =
            |bytes: &[u8]| bytes.iter().fold(0, |flag, &byte| flag << 8 | Flag::from(byte));
        let flags: Vec<_> = match self.value("FLAG") {
            Some(b"num") => field.split(|&byte| byte == b',').filter_map(number).collect(),
            Some(b"UTF-8") => String::from_utf8_lossy(field).chars().map(Flag::from).collect(),
            Some(b"long") => field.chunks(2).map(joined).collect(),
            _ => field.chunks(1).map(joined).collect(),
        };
        flags.into_iter()
    }
}

fn number(field: &[u8]) -> Option<Flag> {
    str::from_utf8(field).ok()?.parse().ok()
}
