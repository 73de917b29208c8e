//! Amounts, and the choices and gaps that settle them.

use serde_json::Value;

use super::letters::letters;
use super::read::quoted;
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

    /// `N` or `N from bottom`, counted from the top.
    pub fn position(&mut self, position: Words, pile: &str) -> Step<i64> {
        let (upward, bounds) = (position.strip_suffix(&["from", "bottom"]), self.bounds(pile));
        let nth = number(&self.settle(upward.unwrap_or(position), bounds)?);
        Ok(if upward.is_some() { bounds.all as i64 + 1 - nth } else { nth })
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
        let (chosen, _) = options.swap_remove(self.pick(Chooser::Spectator, &options)?);
        self.choices.push((self.case.line, chosen.clone()));
        Ok(chosen)
    }

    pub fn pick(&mut self, who: Chooser, options: &[(Value, usize)]) -> Step<usize> {
        need(!options.is_empty())?;
        let chosen = (self.choose)(who, self.case.line, options);
        let total: usize = options.iter().map(|option| option.1).sum();
        self.case.weight *= options[chosen].1 as f64 / total as f64;
        Ok(chosen)
    }

    pub fn gap(&mut self, options: Vec<Value>) -> Step<Value> {
        let mut crib = self.filling["solutions"].as_array().into_iter().flatten();
        let row = crib.find(|row| row["asked"].as_object() == Some(&self.case.asked));
        let Some(value) = row.unwrap_or(self.filling)["gaps"].get(self.gaps_met) else {
            return Err(Stop::Gap(options));
        };
        self.gaps_met += 1;
        need(options.contains(value)).map(|()| value.clone())
    }

    pub fn options(&mut self, amount: Words, all: usize) -> Step<Vec<Value>> {
        if self.is_face(amount) {
            return Ok(vec![self.face(amount)?.into()]);
        }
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
}

/// A word counts its letters.
pub fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| letters(value.as_str().unwrap()))
}

pub fn count(number: i64) -> Step<usize> {
    usize::try_from(number).map_err(|_| Stop::Fails)
}
