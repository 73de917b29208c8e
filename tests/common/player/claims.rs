//! Whether a claim is true. One that cannot be judged fails its case, with or without `not`.

use super::amounts::count;
use super::read::fit;
use super::{Card, Player, Step, Stop, Words, need};

const FORMS: &str = "not _/_ = _/_ != _/_ < _/_ > _/_ <= _/_ >= _/_ is not _/_ is _/_ matches _/\
    _ next to _/same order/reversed/together/groups of _/matching groups of _/_ face up/\
    _ from bottom/_";

impl Player<'_> {
    pub fn holds(&mut self, claim: Words) -> Step<bool> {
        let is_name = matches!(claim, [name] if self.names.contains_key(name));
        let mut forms = FORMS.split('/').filter(|&form| !is_name || form == "_");
        let (form, parts) = forms.find_map(|form| Some((form, fit(form, claim)?))).unwrap();
        let (held, theirs) = (self.held().to_vec(), self.table.theirs.clone());
        let is_theirs = |card: &Card| theirs.contains(&card.start);
        Ok(match (form, &*parts) {
            ("not _", [claim]) => !self.holds(claim)?,
            ("_ = _" | "_ != _", [left, right]) if self.is_face(left) || self.is_face(right) => {
                self.are_one_face(left, right)? == (form == "_ = _")
            }
            ("_ != _", [left, right]) => !self.holds(&[left, &["="][..], right].concat())?,
            ("_ = _" | "_ < _" | "_ > _" | "_ <= _" | "_ >= _", [left, right]) => {
                let (left, right) = (self.any_of(left)?, self.any_of(right)?);
                let sign =
                    |left: &i64, right| ['<', '=', '>'][(left.cmp(right) as i8 + 1) as usize];
                left.iter().any(|left| right.iter().any(|right| form.contains(sign(left, right))))
            }
            ("_ is _" | "_ is not _", [card, kind]) => {
                let card = self.card(card)?;
                self.is(card, kind)? == (form == "_ is _")
            }
            ("_ matches _", [one, other]) => {
                let (one, other) = (self.card(one)?, self.card(other)?);
                self.matches(one, other)?
            }
            ("_ next to _", [one, other]) => {
                let (one, other) = (self.find(one)?, self.find(other)?);
                one.0 == other.0 && one.1.abs_diff(other.1) == 1
            }
            ("same order", _) => {
                need(held.len() >= 2)?;
                held.iter().map(|card| card.start).eq(0..self.marks.len())
            }
            ("reversed", _) => {
                need(held.len() >= 2)?;
                held.iter().find(|card| is_theirs(card)).is_some_and(|first| {
                    held.iter().all(|card| (card.face_up == first.face_up) == is_theirs(card))
                })
            }
            ("together", _) => {
                let runs = held.split(|card| !is_theirs(card)).filter(|run| !run.is_empty());
                matches!(Vec::from_iter(runs)[..], [[_, _, ..]])
            }
            ("groups of _" | "matching groups of _", [size]) => {
                let size = count(self.amount(size)?)?;
                need(size >= 2 && held.len() >= 2)?;
                let marks = held.iter().map(|card| {
                    let mark = self.marks[card.start].as_ref().filter(|it| !it.is_whole_card());
                    mark.ok_or(Stop::Refused("groups need marks"))
                });
                marks.collect::<Step<Vec<_>>>()?.chunks(size).all(|group| {
                    let wanted = if form == "groups of _" { 1 } else { group.len() };
                    group.iter().all(|mark| group.iter().filter(|it| *it == mark).count() == wanted)
                })
            }
            ("_ face up", [wanted]) => {
                let wanted = self.any_of(wanted)?;
                need(!held.is_empty())?;
                wanted.contains(&(held.iter().filter(|card| card.face_up).count() as i64))
            }
            (_, parts) => {
                let (wanted, mut held) = (self.any_of(parts[0])?, held);
                need((1..=held.len() as i64).any(|at| wanted.contains(&at)))?;
                if form == "_ from bottom" {
                    held.reverse();
                }
                (1..).zip(&held).any(|(at, card)| is_theirs(card) && wanted.contains(&at))
            }
        })
    }
}
