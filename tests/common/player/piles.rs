//! The piles on the table, and the moves from one to another.

use serde_json::Value;

use super::amounts::{count, number};
use super::{Card, Player, Step, Words, need};

pub const PACKET: &str = "packet";

impl Player<'_> {
    pub fn pile(&self, name: &str) -> &[Card] {
        self.table.piles.get(name).map_or(&[], |pile| pile)
    }

    pub fn held(&self) -> &[Card] {
        self.pile(&self.hand)
    }

    pub fn pile_mut(&mut self, name: &str) -> &mut Vec<Card> {
        self.table.piles.entry(name.to_owned()).or_default()
    }

    pub fn pile_name(&self, pile: Words) -> String {
        let name = self.word(pile[pile.len() - 1]).to_lowercase();
        if name == "deck" { PACKET.to_owned() } else { name }
    }

    /// Where cards are to be taken or moved, they choose among the piles that have some.
    pub fn source(&mut self, piles: Words) -> Step<String> {
        let has_cards = |player: &Self, name: &str| !player.pile(name).is_empty();
        match piles.split(|&word| word == "or").any(|it| has_cards(self, &self.pile_name(it))) {
            true => self.choose_pile(piles, has_cards),
            false => self.target(piles),
        }
    }

    pub fn target(&mut self, piles: Words) -> Step<String> {
        self.choose_pile(piles, |_, _| true)
    }

    fn choose_pile(&mut self, piles: Words, may: fn(&Self, &str) -> bool) -> Step<String> {
        if !piles.contains(&"or") {
            return Ok(self.pile_name(piles));
        }
        let names = piles.split(|&word| word == "or").map(|pile| self.pile_name(pile));
        let chosen =
            self.choice(names.filter(|name| may(self, name)).map(Value::from).collect())?;
        Ok(chosen.as_str().unwrap().to_owned())
    }

    /// `put` and `riffle`.
    pub fn join(&mut self, form: &str, from: Words, onto: Words) -> Step {
        let (from, onto) = (self.source(from)?, self.target(onto)?);
        need(from != onto)?;
        let (moved, still) = (std::mem::take(self.pile_mut(&from)), self.pile(&onto).to_vec());
        *self.pile_mut(&onto) = match form {
            "put _ on _" => [moved, still].concat(),
            "put _ under _" => [still, moved].concat(),
            _ => self.riffle(&moved, &still, &[&moved[..], &still].concat())?,
        };
        Ok(())
    }

    /// Both positions are chosen before either is looked for.
    pub fn swap(&mut self, one: Words, other: Words) -> Step {
        let (one, other) = (self.place(one)?, self.place(other)?);
        let (one, other) = (self.locate(one)?, self.locate(other)?);
        let cards = [&one, &other].map(|(pile, index)| self.pile(pile)[*index]);
        self.pile_mut(&one.0)[one.1] = cards[1];
        self.pile_mut(&other.0)[other.1] = cards[0];
        Ok(())
    }

    /// `deal` and `cut`, onto other piles. `what` is `N` or `N from P`.
    pub fn lay(&mut self, form: &str, what: Words, onto: Words) -> Step {
        let under = what.strip_suffix(&["from", "bottom"]).filter(|_| form == "cut _ onto _");
        let what = under.unwrap_or(what);
        let from =
            what.iter().rposition(|&word| word == "from").filter(|at| what[at + 1] != "bottom");
        let (amount, from) = match from {
            Some(at) => (&what[..at], self.source(&what[at + 1..])?),
            None => (what, self.hand.clone()),
        };
        let cards = number(&self.settle(amount, self.bounds(&from))?);
        let onto = Vec::from_iter(onto.iter().copied().filter(|&it| it != "the" && it != "and"));
        let are_one = |first: &&str, next: &&str| ["pile", "or"].contains(first) || *next == "or";
        let onto =
            onto.chunk_by(are_one).map(|pile| self.target(pile)).collect::<Step<Vec<_>>>()?;
        let (cards, all) = (count(cards)?, self.pile(&from).len());
        need(all > 0 && cards <= all && !onto.contains(&from))?;
        let first = if under.is_some() { all - cards } else { 0 };
        let taken = Vec::from_iter(self.pile_mut(&from).drain(first..first + cards));
        let at_once = if form == "cut _ onto _" { cards.max(1) } else { 1 };
        for (block, pile) in taken.chunks(at_once).zip(onto.iter().cycle()) {
            self.pile_mut(pile).splice(0..0, block.iter().copied());
        }
        Ok(())
    }
}
