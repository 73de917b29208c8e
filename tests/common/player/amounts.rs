//! Amounts, and the choices and gaps that settle them.

use serde_json::Value;

use super::letters::letters;
use super::read::{fit, quoted};
use super::{Chooser, Player, Step, Stop, Words, need};

/// What `all` is, and how far a bare `?` runs.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub all: usize,
    pub gap: usize,
}

impl Player<'_> {
    pub fn bounds(&self, pile: &str) -> Bounds {
        Bounds { all: self.pile(pile).len(), gap: self.marks.len() }
    }

    /// One number or word.
    pub fn settle(&mut self, amount: Words, bounds: Bounds) -> Step<Value> {
        match amount {
            ["?"] => self.gap((1..=bounds.gap).map(Value::from).collect()),
            ["?", range @ ..] => {
                let options = self.options(range, bounds.all)?;
                self.gap(options)
            }
            _ => {
                let mut options = self.options(amount, bounds.all)?;
                let is_choice = amount.iter().any(|word| ["any", "or", ".."].contains(word));
                if is_choice { self.choice(options) } else { Ok(options.remove(0)) }
            }
        }
    }

    pub fn amount(&mut self, amount: Words) -> Step<i64> {
        Ok(number(&self.settle(amount, self.bounds(&self.hand))?))
    }

    /// In a claim, where any one of them will do.
    pub fn any_of(&mut self, amount: Words) -> Step<Vec<i64>> {
        if amount[0] == "?" {
            return Ok(vec![self.amount(amount)?]);
        }
        Ok(self.options(amount, self.held().len())?.iter().map(number).collect())
    }

    /// The index of `N` or `N from bottom`.
    pub fn index(&mut self, position: Words, pile: &str) -> Step<usize> {
        let (upward, bounds) = (position.strip_suffix(&["from", "bottom"]), self.bounds(pile));
        let nth = count(number(&self.settle(upward.unwrap_or(position), bounds)?))?;
        need((1..=bounds.all).contains(&nth))?;
        Ok(if upward.is_some() { bounds.all - nth } else { nth - 1 })
    }

    /// One of two ways, such as `out` and `in`.
    pub fn way(&mut self, words: Words, ways: [&str; 2]) -> Step<Value> {
        let listed = words.iter().filter(|word| ways.contains(word)).map(|&word| word.into());
        match words {
            ["?"] => self.gap(ways.map(Value::from).to_vec()),
            ["?", ..] => self.gap(listed.collect()),
            [only] => Ok((*only).into()),
            _ => self.choice(listed.collect()),
        }
    }

    pub fn choice(&mut self, options: Vec<Value>) -> Step<Value> {
        let mut options = Vec::from_iter(options.into_iter().map(|option| (option, 1)));
        Ok(options.swap_remove(self.pick(Chooser::Spectator, &options)?).0)
    }

    pub fn pick(&mut self, who: Chooser, options: &[(Value, usize)]) -> Step<usize> {
        need(!options.is_empty())?;
        let chosen = (self.choose)(who, self.case.line, options);
        let total: usize = options.iter().map(|option| option.1).sum();
        self.case.weight *= options[chosen].1 as f64 / total as f64;
        Ok(chosen)
    }

    pub fn gap(&mut self, options: Vec<Value>) -> Step<Value> {
        let Some(value) = self.filling["gaps"].get(self.gaps_met) else {
            return Err(Stop::Gap(options));
        };
        self.gaps_met += 1;
        need(options.contains(value)).map(|()| value.clone())
    }

    pub fn options(&mut self, amount: Words, all: usize) -> Step<Vec<Value>> {
        let mut options = Vec::new();
        for option in amount.split(|&word| word == "or") {
            match (option, option.iter().position(|&word| word == "..")) {
                (["any"], _) => options.extend((1..=all).map(Value::from)),
                ([word], _) if quoted(word).is_some() => options.push(quoted(word).into()),
                (_, None) => options.push(self.sum(option, all)?.into()),
                (_, Some(dots)) => {
                    let first = self.sum(&option[..dots], all)?;
                    options.extend((first..=self.sum(&option[dots + 1..], all)?).map(Value::from));
                }
            }
        }
        Ok(options)
    }

    fn sum(&mut self, sum: Words, all: usize) -> Step<i64> {
        let Some(sign) = sum.iter().rposition(|word| ["+", "-"].contains(word)) else {
            return self.term(sum, all);
        };
        let (first, last) = (self.sum(&sum[..sign], all)?, self.term(&sum[sign + 1..], all)?);
        Ok(if sum[sign] == "+" { first + last } else { first - last })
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
            ["size", "of", ref pile @ ..] => self.pile(&self.pile_name(pile)).len() as i64,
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

/// A word counts its letters.
pub fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| letters(value.as_str().unwrap()))
}

pub fn count(number: i64) -> Step<usize> {
    usize::try_from(number).map_err(|_| Stop::Fails)
}
