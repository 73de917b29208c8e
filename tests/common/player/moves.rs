//! The moves of the pile in the hands. Every amount is chosen before the move is tried.

use super::amounts::{Bounds, count, number};
use super::{Card, Chooser, Player, Step, Stop, Words, need};
use crate::common::dealer;

impl Player<'_> {
    /// The pile afterwards.
    pub fn make(&mut self, form: &str, parts: &[Words]) -> Step<Vec<Card>> {
        let mut pile = self.held().to_vec();
        let all = pile.len();
        if form.starts_with("deal _ piles") {
            return self.deal_piles(form, parts, &pile);
        }
        if form == "faro _" {
            let is_out = self.way(parts[0], ["out", "in"])? == "out";
            let (upper, lower) = pile.split_at(if is_out { all.div_ceil(2) } else { all / 2 });
            let halves = if is_out { [upper, lower] } else { [lower, upper] };
            return need(all > 0).map(|()| (0..all).map(|at| halves[at % 2][at / 2]).collect());
        }
        let amounts = parts.iter().map(|part| self.amount(part)).collect::<Step<Vec<_>>>()?;
        let amounts = amounts.into_iter().map(count).collect::<Step<Vec<_>>>()?;
        let n = amounts.first().copied().unwrap_or(0);
        need(all > 0 && (form.starts_with("cut") || amounts.iter().sum::<usize>() <= all))?;
        match form {
            "cut _" => (0..n).for_each(|_| pile.rotate_left(1)),
            "cut _ from bottom" => (0..n).for_each(|_| pile.rotate_right(1)),
            "discard _" => pile = pile[n..].to_vec(),
            "discard _ from bottom" => pile.truncate(all - n),
            "deal _ and drop" => pile = [&pile[n..], &dealt(&pile[..n])].concat(),
            "deal _ and replace" => pile = [&dealt(&pile[..n]), &pile[n..]].concat(),
            "deal _ and riffle" => pile = self.riffle(&dealt(&pile[..n]), &pile[n..], &pile)?,
            "riffle" => pile = self.cut_and_riffle(&pile)?,
            "shuffle _" => pile = self.shuffle(n, &pile)?,
            "turn over _" => {
                pile[..n].reverse();
                pile[..n].iter_mut().for_each(|card| card.face_up = !card.face_up);
            }
            "bury _ under _" => pile[..n + amounts[1]].rotate_left(n),
            "milk" => {
                let mut hand = std::mem::take(&mut pile);
                while let Some(bottom) = hand.pop() {
                    pile.insert(0, bottom);
                    pile.splice(0..0, hand.drain(..hand.len().min(1)));
                }
            }
            "monge" | "monge under" => {
                for (turn, card) in std::mem::take(&mut pile).into_iter().enumerate() {
                    let is_over = (turn % 2 == 1) == (form == "monge");
                    pile.insert(if is_over { 0 } else { turn }, card);
                }
            }
            "down under" | "under down" => {
                let mut is_down = form == "down under";
                while pile.len() > 1 {
                    let card = pile.remove(0);
                    pile.extend((!is_down).then_some(card));
                    is_down = !is_down;
                }
            }
            "tantalizer" => {
                while pile.len() > 1 {
                    pile = dealt(&dealer::deal(&pile, 2)[1]);
                }
            }
            _ => panic!("{form}"),
        }
        Ok(pile)
    }

    fn deal_piles(&mut self, form: &str, parts: &[Words], pile: &[Card]) -> Step<Vec<Card>> {
        let (piles, pickup) = (self.amount(parts[0])?, form.split_once("and ").unwrap().1);
        let bounds = Bounds { all: piles.max(0) as usize, gap: piles.max(0) as usize };
        let choice = match pickup {
            "keep theirs" => 1.into(),
            "gather from _" => self.way(parts[2], ["left", "right"])?,
            _ => self.settle(parts[2], bounds)?,
        };
        need((1..=pile.len()).contains(&bounds.all))?;
        let mut table = dealer::deal(pile, bounds.all);
        let is_theirs = |card: &Card| self.table.theirs.contains(&card.start);
        let theirs = table.iter().position(|pile| pile.iter().any(is_theirs)).ok_or(Stop::Fails);
        let kth = count(number(&choice) - 1).and_then(|at| need(at < bounds.all).map(|()| at));
        match pickup {
            "gather from _" if choice == "left" => {}
            "gather from _" => table.reverse(),
            "gather theirs at _" => {
                let theirs = table.remove(theirs?);
                table.insert(kth?, theirs);
            }
            "keep theirs" => table = vec![table.remove(theirs?)],
            _ => table = vec![table.remove(kth?)],
        }
        Ok(dealer::stack(table, parts[1] == ["up"]))
    }

    /// Each cut weighs as much as it has interleavings, which is a row of Pascal's triangle.
    fn cut_and_riffle(&mut self, pile: &[Card]) -> Step<Vec<Card>> {
        let (mut cuts, mut ways) = (Vec::new(), 1);
        for cut in 0..=pile.len() {
            cuts.push((cut.into(), ways));
            ways = ways * (pile.len() - cut) / (cut + 1);
        }
        let (upper, lower) = pile.split_at(self.pick(Chooser::Cut, &cuts)?);
        self.interleave(upper, lower, pile)
    }

    /// With an empty side there is nothing to choose.
    pub fn riffle(&mut self, left: &[Card], right: &[Card], before: &[Card]) -> Step<Vec<Card>> {
        if left.is_empty() || right.is_empty() {
            return Ok([left, right].concat());
        }
        self.interleave(left, right, before)
    }

    /// A card falls from each side as often as that side has cards, so all interleavings are alike.
    fn interleave(&mut self, left: &[Card], right: &[Card], before: &[Card]) -> Step<Vec<Card>> {
        let (mut sides, mut mixed) = (vec![left, right], Vec::new());
        while mixed.len() < before.len() {
            sides.retain(|side| !side.is_empty());
            let side = self.next_card(sides.iter().map(|side| (side[0], side.len())), before)?;
            mixed.push(sides[side][0]);
            sides[side] = &sides[side][1..];
        }
        Ok(mixed)
    }

    fn shuffle(&mut self, top: usize, before: &[Card]) -> Step<Vec<Card>> {
        let (mut rest, mut mixed) = (before.to_vec(), Vec::new());
        while top > 1 && !rest.is_empty() {
            let loose = &rest[..top.saturating_sub(mixed.len()).max(1)];
            mixed.push(rest.remove(self.next_card(loose.iter().map(|&card| (card, 1)), before)?));
        }
        Ok([mixed, rest].concat())
    }

    fn next_card(
        &mut self,
        cards: impl Iterator<Item = (Card, usize)>,
        before: &[Card],
    ) -> Step<usize> {
        let was = |card| before.iter().position(|&other| other == card).unwrap() + 1;
        self.pick(
            Chooser::Mix,
            &Vec::from_iter(cards.map(|(card, weight)| (was(card).into(), weight))),
        )
    }
}

/// One at a time into a pile.
fn dealt(cards: &[Card]) -> Vec<Card> {
    cards.iter().rev().copied().collect()
}
