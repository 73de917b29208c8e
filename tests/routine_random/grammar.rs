//! Writes routines at random. `{name}` is one of that rule's alternatives, and `{a/b}` is a or b.
//! A failure shrinks towards fewer steps, and the alternatives that come first.

use proptest::collection::vec;
use proptest::prelude::*;

const RULES: &str = include_str!("rules.txt");

/// A start, one to three steps, and an end.
pub fn written(
    start: &'static str,
    step: &'static str,
    end: &'static str,
) -> impl Strategy<Value = String> {
    let part =
        |text| vec(any::<u8>(), 48).prop_map(move |dice| expand(text, &mut dice.into_iter()));
    (part(start), vec(part(step), 1..4), part(end))
        .prop_map(|(start, steps, end)| format!("{start}; {}; {end}", steps.join("; ")))
}

/// A rule is its name and a colon, and then an indented alternative on each line.
pub fn alternatives(rule: &str) -> Vec<&'static str> {
    let lines = RULES.lines().skip_while(|line| line.strip_suffix(':') != Some(rule));
    lines.skip(1).map_while(|line| line.strip_prefix("  ")).collect()
}

fn expand(text: &str, dice: &mut impl Iterator<Item = u8>) -> String {
    let Some((before, rest)) = text.split_once('{') else { return text.to_owned() };
    let (mut depth, mut options, mut start) = (0, Vec::new(), 0);
    for (at, sign) in rest.char_indices() {
        if depth == 0 && "/}".contains(sign) {
            options.push(&rest[start..at]);
            start = at + 1;
        }
        depth += i32::from(sign == '{') - i32::from(sign == '}');
        if depth < 0 {
            break;
        }
    }
    if let [rule] = options[..] {
        options = alternatives(rule);
        assert!(!options.is_empty(), "no rule {rule}");
    }
    let chosen = options[usize::from(dice.next().unwrap_or(0)) * options.len() / 256];
    [before, &expand(chosen, dice), &expand(&rest[start..], dice)].concat()
}
