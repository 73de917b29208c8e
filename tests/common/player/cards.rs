//! Finding a card, and reading it. One with no mark is drawn from a real deck when it is first read.

use std::collections::BTreeSet;

use serde_json::Value;

use super::marks::{Aspects, COLOUR, EVERY_ASPECT, INDICES, Mark, SUIT, SUITS, VALUE};
use super::read::{fit, quoted};
use super::{Card, Chooser, Player, Step, Stop, Words, need, pack};

/// Its value, colour and suit.
pub type Real = [usize; 3];

pub const LEFT_OPEN: Stop = Stop::Refused("its mark leaves that open");

impl Player<'_> {
    /// The pile of a CARD, and its index there.
    pub fn find(&mut self, card: Words) -> Step<(String, usize)> {
        if let [name] = *card
            && !self.names.contains_key(name)
            && name.starts_with(char::is_alphabetic)
            && !["top", "bottom"].contains(&name)
        {
            let start = if name == "theirs" {
                self.table.theirs.first()
            } else {
                self.table.named.get(name)
            };
            let found = self.table.piles.iter().find_map(|(name, pile)| {
                Some((name.clone(), pile.iter().position(|card| Some(&card.start) == start)?))
            });
            return found.ok_or(Stop::Fails);
        }
        let place = self.place(card)?;
        self.locate(place)
    }

    /// The pile of `N` or `N of P`, and the position from its top, which it may not have.
    pub fn place(&mut self, card: Words) -> Step<(String, i64)> {
        let (position, pile) = match fit("_ of _", card) {
            Some(parts) => (parts[0], self.pile_name(parts[1])),
            None => (card, self.hand.clone()),
        };
        let position = self.position(position, &pile)?;
        Ok((pile, position))
    }

    pub fn locate(&self, (pile, position): (String, i64)) -> Step<(String, usize)> {
        need((1..=self.pile(&pile).len() as i64).contains(&position))?;
        Ok((pile, position as usize - 1))
    }

    pub fn card(&mut self, card: Words) -> Step<Card> {
        let (pile, index) = self.find(card)?;
        Ok(self.pile(&pile)[index])
    }

    pub fn value(&mut self, card: Card) -> Step<i64> {
        Ok(pack::value(self.known(card, VALUE)?, self.routine.pack, self.routine.courts))
    }

    pub fn is(&mut self, card: Card, kind: Words) -> Step<bool> {
        match *kind {
            ["face", face] => Ok(card.face_up == (face == "up")),
            // No other name could be right in this case.
            ["?"] => {
                let name = self.name_of(card)?;
                self.gap(vec![name.into()]).map(|_| true)
            }
            ["theirs"] => Ok(self.table.theirs.contains(&card.start)),
            [name] if self.table.named.contains_key(name) => {
                Ok(self.table.named[name] == card.start)
            }
            [word] => self.has_mark(card, &self.mark(&self.word(word)))?.ok_or(LEFT_OPEN),
            _ => panic!("{kind:?}"),
        }
    }

    /// The word that a name stands for, or else itself.
    pub fn word(&self, word: &str) -> String {
        match self.names.get(word) {
            Some(Value::String(word)) => word.clone(),
            Some(number) => number.to_string(),
            None => quoted(word).unwrap_or(word).to_owned(),
        }
    }

    /// A lone letter means what it meant in the set-up.
    pub fn mark(&self, word: &str) -> Mark {
        let plain = Some(Mark::Word(word.to_lowercase()));
        plain
            .filter(|it| self.marks.contains(&Some(it.clone())))
            .unwrap_or_else(|| Mark::read(word))
    }

    /// `None` if the card's own mark leaves it open.
    pub fn has_mark(&mut self, card: Card, mark: &Mark) -> Step<Option<bool>> {
        let own = self.marks[card.start].as_ref();
        let (Mark::Card(wanted), None | Some(Mark::Card(_))) = (mark, own) else {
            return Ok(Some(own == Some(mark)));
        };
        let mut answer = Some(true);
        for aspect in [VALUE, COLOUR, SUIT].into_iter().filter(|&it| wanted[it].is_some()) {
            match self.aspect(card, aspect)? {
                None => answer = None,
                found if found != wanted[aspect] => return Ok(Some(false)),
                _ => {}
            }
        }
        Ok(answer)
    }

    pub fn matches(&mut self, one: Card, other: Card) -> Step<bool> {
        match [one, other].map(|card| self.marks[card.start].clone()) {
            [Some(one), Some(other)] if one == other => return Ok(true),
            // Two suits, say, that are not the same.
            [Some(one), Some(other)] if one.is_of_one_sort_with(&other) => return Ok(false),
            [Some(Mark::Word(_)), _] | [_, Some(Mark::Word(_))] => return Ok(false),
            _ => {}
        }
        let mut answer = Ok(true);
        for aspect in [COLOUR, VALUE] {
            match self.aspect(one, aspect)?.zip(self.aspect(other, aspect)?) {
                None => answer = Err(LEFT_OPEN),
                Some((one, other)) if one != other => return Ok(false),
                _ => {}
            }
        }
        answer
    }

    pub fn aspect(&mut self, card: Card, aspect: usize) -> Step<Option<usize>> {
        match self.marks[card.start] {
            Some(Mark::Card(known)) => return Ok(known[aspect]),
            Some(Mark::Word(_)) => return Ok(None),
            None => self.case.read |= 1 << aspect,
        }
        if self.drawn.is_empty() {
            self.draw_the_stack()?;
        }
        if !self.drawn.contains_key(&card.start) {
            self.draw(card.start, [None; 3])?;
        }
        Ok(Some(self.drawn[&card.start][aspect]))
    }

    /// Those of which most is known go first, so that no `red` takes the only card that another fits.
    fn draw_the_stack(&mut self) -> Step {
        let known = |(start, mark): (usize, &Option<Mark>)| match *mark {
            Some(Mark::Card(known)) => Some((start, known)),
            _ => None,
        };
        let mut stack = Vec::from_iter(self.marks.iter().enumerate().filter_map(known));
        // Whether the `king` is a heart changes what the `heart` can be, though no suit is read.
        let sorts =
            stack.iter().map(|(_, known)| aspects_of(known)).filter(|&it| it != EVERY_ASPECT);
        let sorts = BTreeSet::from_iter(sorts);
        if sorts.len() > 1 {
            sorts.iter().for_each(|sort| self.case.read |= sort);
        }
        stack.sort_by_key(|(_, known)| [VALUE, SUIT].map(|aspect| known[aspect].is_none()));
        stack.into_iter().try_for_each(|(start, known)| self.draw(start, known))
    }

    fn draw(&mut self, start: usize, known: [Option<usize>; 3]) -> Step {
        let ranks = pack::ranks(self.routine.pack).iter();
        let deck = ranks.flat_map(|&value| (0..4).map(move |suit| [value, suit % 2, suit]));
        let fits = |card: &Real| (0..3).all(|it| known[it].is_none_or(|known| known == card[it]));
        let mut kinds = Vec::<(Real, usize)>::new();
        for card in deck.filter(|card| fits(card) && !self.drawn.values().any(|it| it == card)) {
            match kinds.iter_mut().find(|kind| are_alike(kind.0, card, self.told_apart)) {
                Some(kind) => kind.1 += 1,
                None => kinds.push((card, 1)),
            }
        }
        let options = Vec::from_iter(kinds.iter().map(|&(card, count)| (name(card).into(), count)));
        let chosen = self.pick(Chooser::Deck(start), &options);
        let chosen = chosen.map_err(|_| Stop::Refused("the deck has no such card left"))?;
        self.drawn.insert(start, kinds[chosen].0);
        Ok(())
    }
}

fn aspects_of(known: &[Option<usize>; 3]) -> Aspects {
    (0..3).filter(|&aspect| known[aspect].is_some()).map(|aspect| 1 << aspect).sum()
}

fn are_alike(one: Real, other: Real, aspects: Aspects) -> bool {
    (0..3).all(|aspect| aspects & (1 << aspect) == 0 || one[aspect] == other[aspect])
}

pub fn name(card: Real) -> String {
    [INDICES[card[VALUE] - 1], &SUITS[card[SUIT]][..1].to_uppercase()].concat()
}
