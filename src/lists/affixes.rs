//! What a Hunspell .aff file says of its stems. Flags are bytes, even in a file that is UTF-8.

use std::borrow::Cow;
use std::collections::HashMap;

use encoding_rs::Encoding;

use super::error::WordListError;
use super::lines::lines;
use crate::core::letters::Language;
use crate::input::{self, InputError};

type Flag = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StemStatus {
    Free,
    /// It is a word only with an affix, or in a compound.
    Bound,
    Forbidden,
    /// It is never to be suggested, which is how a dictionary marks obscenities and slurs.
    Offensive,
}

pub struct Affixes<'a> {
    encoding: &'static Encoding,
    pub language: Option<Language>,
    notation: Notation<'a>,
    forbidden: Vec<Flag>,
    offensive: Vec<Flag>,
    only_in_compounds: Vec<Flag>,
    needs_affix: Vec<Flag>,
    /// Affixes that leave a stem as it is, and so make it a word after all.
    empty_affixes: Vec<Flag>,
    ignored: Vec<char>,
    /// What to print in place of what, and the most bytes that are replaced at once.
    conversions: HashMap<String, String>,
    longest: usize,
}

/// How flags are written.
struct Notation<'a> {
    /// `long`, `num`, `UTF-8`, or a byte each.
    form: &'a [u8],
    /// The flags that each number stands for, after a first entry that says how many there are.
    aliases: Vec<&'a [u8]>,
}

/// The one that `SET` gives for both files. With no `SET`, Hunspell takes ISO 8859-1.
pub fn encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let set = |line| match fields(line)[..] {
        [b"SET" | b"\xef\xbb\xbfSET", label, ..] => str::from_utf8(label).ok(),
        _ => None,
    };
    let label = lines(bytes).find_map(set).unwrap_or("ISO8859-1");
    input::encoding(&label.replace("microsoft-", "").replace("TIS620-2533", "tis-620"))
}

fn fields(line: &[u8]) -> Vec<&[u8]> {
    line.split(|byte| b" \t".contains(byte)).filter(|field| !field.is_empty()).collect()
}

impl<'a> Affixes<'a> {
    /// Each option holds for the whole file, wherever it comes.
    pub fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Self, WordListError> {
        let lines: Vec<_> = lines(bytes).map(fields).collect();
        let all = |keyword: &'static str| {
            lines.iter().filter_map(move |line| line.strip_prefix(&[keyword.as_bytes()]))
        };
        let values = |keyword| all(keyword).filter_map(|fields| fields.first().copied());
        let form = values("FLAG").next().unwrap_or_default();
        let notation = Notation { form, aliases: values("AF").collect() };
        let flags = |keywords: &[&'static str]| -> Vec<Flag> {
            let fields = keywords.iter().flat_map(|keyword| values(keyword));
            fields.filter_map(|field| notation.flags(field).first().copied()).collect()
        };
        let mut forbidden = flags(&["FORBIDDENWORD"]);
        forbidden.extend(all("FORBIDWARN").flat_map(|_| flags(&["WARN"])));
        let bonds = flags(&["NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "CIRCUMFIX"]);
        let affixes = all("PFX").chain(all("SFX"));
        // Only these fields are text. The rest, comments too, may be in any bytes.
        let text = |field: &[u8]| {
            let text = encoding.decode_without_bom_handling_and_without_replacement(field);
            text.map(Cow::into_owned).ok_or_else(|| {
                let start = field.as_ptr().addr() - bytes.as_ptr().addr();
                let line = input::line_after(&bytes[..start]);
                WordListError::Affixes(InputError::NotText { line, encoding, has_bom: false })
            })
        };
        let pairs = all("OCONV").filter(|fields| fields.len() > 1);
        let pairs = pairs.map(|pair| Ok((text(pair[0])?, text(pair[1])?)));
        let conversions: HashMap<_, _> = pairs.collect::<Result<_, WordListError>>()?;
        Ok(Self {
            encoding,
            language: values("LANG").next().map(language),
            forbidden,
            offensive: flags(&["NOSUGGEST"]),
            only_in_compounds: flags(&["ONLYINCOMPOUND"]),
            needs_affix: flags(&["NEEDAFFIX", "PSEUDOROOT"]),
            empty_affixes: affixes.filter_map(|it| notation.empty_affix(it, &bonds)).collect(),
            ignored: values("IGNORE").map(text).collect::<Result<String, _>>()?.chars().collect(),
            longest: conversions.keys().map(String::len).max().unwrap_or(0),
            conversions,
            notation,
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
        let mut printed = String::new();
        let mut rest = stem;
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

    pub fn status(&self, flags: &[u8]) -> StemStatus {
        let flags = self.notation.flags_or_alias(flags);
        let has = |wanted: &[Flag]| flags.iter().any(|flag| wanted.contains(flag));
        if has(&self.forbidden) {
            StemStatus::Forbidden
        } else if has(&self.offensive) {
            StemStatus::Offensive
        } else if has(&self.only_in_compounds)
            || has(&self.needs_affix) && !has(&self.empty_affixes)
        {
            StemStatus::Bound
        } else {
            StemStatus::Free
        }
    }
}

impl Notation<'_> {
    /// The flag of an affix that changes nothing, and has none of the `bonds` itself.
    fn empty_affix(&self, fields: &[&[u8]], bonds: &[Flag]) -> Option<Flag> {
        let [flag, stripped, added, ..] = fields else { return None };
        let mut parts = added.splitn(2, |&byte| byte == b'/');
        parts.next().filter(|added| added == stripped)?;
        let own = self.flags_or_alias(parts.next().unwrap_or_default());
        self.flags(flag).first().copied().filter(|_| !own.iter().any(|it| bonds.contains(it)))
    }

    fn flags_or_alias(&self, field: &[u8]) -> Vec<Flag> {
        let alias = number(field).and_then(|number| self.aliases.get(number as usize));
        self.flags(alias.unwrap_or(&field))
    }

    fn flags(&self, field: &[u8]) -> Vec<Flag> {
        let joined =
            |bytes: &[u8]| bytes.iter().fold(0, |flag, &byte| flag << 8 | Flag::from(byte));
        match self.form {
            b"num" => field.split(|&byte| byte == b',').filter_map(number).collect(),
            b"UTF-8" => String::from_utf8_lossy(field).chars().map(Flag::from).collect(),
            b"long" => field.chunks(2).map(joined).collect(),
            _ => field.chunks(1).map(joined).collect(),
        }
    }
}

fn language(code: &[u8]) -> Language {
    match code.split(|byte| b"_-".contains(byte)).next() {
        Some(b"tr" | b"az" | b"crh") => Language::Turkish,
        _ => Language::Other,
    }
}

fn number(field: &[u8]) -> Option<Flag> {
    str::from_utf8(field).ok()?.parse().ok()
}
