//! Arithmetic, and the numbers that it is done on.

use super::amounts::number;
use super::letters::letters;
use super::read::{fit, quoted};
use super::{Player, Step, Words, need};

impl Player<'_> {
    /// `all` is the size of the pile that the amount is about.
    pub fn sum(&mut self, sum: Words, all: usize) -> Step<i64> {
        let loosest_first: [&[&str]; 3] = [&["+", "-"], &["mod"], &["*"]];
        let Some(sign) = loosest_first.iter().find_map(|signs| last_sign(sum, signs)) else {
            return self.term(sum, all);
        };
        let (left, right) = (self.sum(&sum[..sign], all)?, self.sum(&sum[sign + 1..], all)?);
        Ok(match sum[sign] {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            _ => {
                need(right > 0)?;
                (left % right + right) % right
            }
        })
    }

    fn term(&mut self, term: Words, all: usize) -> Step<i64> {
        Ok(match *term {
            [name] if self.names.contains_key(name) => number(&self.names[name]),
            ["top"] => 1,
            ["all" | "bottom"] => all as i64,
            ["cards"] => self.marks.len() as i64,
            [word] => quoted(word)
                .map(letters)
                .unwrap_or_else(|| word.trim_end_matches(char::is_alphabetic).parse().expect(word)),
            ["(", ref sum @ .., ")"] => self.sum(sum, all)?,
            ["size", "of", ref pile @ ..] => self.pile(&self.pile_name(pile)).len() as i64,
            ["sum", "of", ref pile @ ..] => {
                let pile = self.pile(&self.pile_name(pile)).to_vec();
                pile.into_iter().map(|card| self.value(card)).sum::<Step<i64>>()?
            }
            ["digits", "of", ref term @ ..] => {
                let digits = self.term(term, all)?.abs().to_string();
                digits.bytes().map(|digit| i64::from(digit - b'0')).sum()
            }
            ["value", "of", ref card @ ..] => self.card(card).and_then(|card| self.value(card))?,
            ["position", "of", ref card @ ..] => self.find(card)?.1 as i64 + 1,
            _ => {
                let parts = fit("count of _ in _", term).unwrap_or_else(|| panic!("{term:?}"));
                let pile = self.pile(&self.pile_name(parts[1])).to_vec();
                let ones = pile.into_iter().map(|card| self.is(card, parts[0]).map(i64::from));
                ones.sum::<Step<i64>>()?
            }
        })
    }
}

/// The last of these signs that is in no brackets. At either end, `mod` is a name.
fn last_sign(sum: Words, signs: &[&str]) -> Option<usize> {
    let mut depth = 0;
    (1..sum.len()).rev().find(|&at| {
        depth += i32::from(sum[at] == ")") - i32::from(sum[at] == "(");
        depth == 0 && at + 1 < sum.len() && signs.contains(&sum[at])
    })
}
