//! `face of`, `suit of` and `colour of`, which are words and no numbers.

use super::cards::{LEFT_OPEN, name};
use super::marks::{COLOUR, COLOURS, Mark, SUIT, SUITS, VALUE};
use super::{Card, Player, Step, Words};

impl Player<'_> {
    pub fn is_face(&self, amount: Words) -> bool {
        match amount {
            [name] => self.face_names.contains(name),
            _ => matches!(amount, ["face" | "suit" | "colour", "of", ..]),
        }
    }

    /// As the JSON has it. A lone word is a name, or is the face written out.
    pub fn face(&mut self, amount: Words) -> Step<String> {
        let [part, "of", ref card @ ..] = *amount else { return Ok(self.word(amount[0])) };
        let card = self.card(card)?;
        Ok(match part {
            "suit" => format!("{}s", SUITS[self.known(card, SUIT)?]),
            "colour" => COLOURS[self.known(card, COLOUR)?].to_owned(),
            _ => self.name_of(card)?,
        })
    }

    pub fn are_one_face(&mut self, left: Words, right: Words) -> Step<bool> {
        Ok(Mark::read(&self.face(left)?) == Mark::read(&self.face(right)?))
    }

    pub fn name_of(&mut self, card: Card) -> Step<String> {
        Ok(name([self.known(card, VALUE)?, self.known(card, COLOUR)?, self.known(card, SUIT)?]))
    }

    pub fn known(&mut self, card: Card, aspect: usize) -> Step<usize> {
        self.aspect(card, aspect)?.ok_or(LEFT_OPEN)
    }
}
