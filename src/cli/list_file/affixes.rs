//! What a Hunspell .aff file says of which stems are words by themselves.

use super::table::lines;

#[derive(Default)]
pub struct Affixes<'a> {
    /// How flags are written: `long`, `num`, or a character each.
    form: &'a str,
    /// The flags that each number stands for, after a first entry that says how many there are.
    aliases: Vec<&'a str>,
    forbidden: Option<&'a str>,
    needs_affix: Option<&'a str>,
    only_in_compounds: Option<&'a str>,
    /// The flags of affixes that leave a stem as it is, and so make it a word after all.
    empty_affixes: Vec<&'a str>,
    /// What to print in place of what.
    pub spellings: Vec<(&'a str, &'a str)>,
}

impl<'a> Affixes<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut rules = Self::default();
        for line in lines(text) {
            match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
                ["FLAG", form, ..] => rules.form = form,
                ["AF", flags, ..] => rules.aliases.push(flags),
                ["FORBIDDENWORD", flag, ..] => rules.forbidden = Some(flag),
                ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => rules.needs_affix = Some(flag),
                ["ONLYINCOMPOUND", flag, ..] => rules.only_in_compounds = Some(flag),
                ["OCONV", from, to, ..] => rules.spellings.push((from, to)),
                ["PFX" | "SFX", flag, stripped, added, ..] => {
                    let (added, flags) = added.split_once('/').unwrap_or((added, ""));
                    let is_bound = [rules.needs_affix, rules.only_in_compounds]
                        .into_iter()
                        .any(|bond| rules.has(flags, bond));
                    if added == stripped && !is_bound {
                        rules.empty_affixes.push(flag);
                    }
                }
                _ => {}
            }
        }
        rules.empty_affixes.dedup();
        rules
    }

    pub fn forbids(&self, flags: &str) -> bool {
        self.has(flags, self.forbidden)
    }

    pub fn binds(&self, flags: &str) -> bool {
        let is_freed = || self.empty_affixes.iter().any(|&flag| self.has(flags, Some(flag)));
        self.has(flags, self.only_in_compounds) || self.has(flags, self.needs_affix) && !is_freed()
    }

    fn has(&self, flags: &str, flag: Option<&str>) -> bool {
        // Hungarian has flags that are bytes and no characters, which all decode alike.
        let Some(flag) = flag.filter(|flag| !flag.contains('\u{fffd}')) else { return false };
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.unwrap_or(&flags);
        match self.form {
            "long" => flags.as_bytes().chunks(2).any(|other| other == flag.as_bytes()),
            "num" => flags.split(',').any(|other| other == flag),
            _ => flags.contains(flag),
        }
    }
}
