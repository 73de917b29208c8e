//! Every list of piles that can be named, with the card that it means.

use std::io::{self, Write};

use super::{Crib, Passage, Sheet, Surface};
use crate::core::crowd::Crowd;
use crate::render::phrase::{self, count};
use crate::render::table::Rows;
use crate::render::{crowd, json};

impl Sheet for Crowd {
    fn crib(&self, surface: Surface) -> Crib<'_> {
        let brief = format!(
            "Deal left to right, {} in all; between them stack the piles face down in order, \
             pile 1 on top. The piles named give the card's turn in the last pile.",
            count(self.passes, "time")
        );
        let on_card = surface == Surface::Card;
        let rule = crowd::rule(self)
            .filter(|_| !on_card)
            .map(|rule| Passage::rule(vec![rule], vec![crowd::example(self)]));
        let table = crowd::table(self, if on_card { [""; 2] } else { ["Piles", "Card"] });
        Crib {
            title: crowd::TITLE.to_owned(),
            set_up: phrase::set_up(&[self.dealing]),
            handling: if on_card { vec![brief] } else { crowd::steps(self) },
            passages: rule.unwrap_or_default(),
            tables: vec![(crowd::TABLE_TITLE, table)],
            ..Crib::default()
        }
    }

    fn records(&self) -> (Vec<&'static str>, Rows<'_>) {
        let rows = self.answers.iter().map(|answer| {
            vec![
                self.dealing.cards().to_string(),
                self.dealing.piles().to_string(),
                phrase::deal_key(self.dealing.deal()).to_owned(),
                crowd::named(answer, " "),
                answer.start.to_string(),
                answer.nth_dealt.to_string(),
            ]
        });
        (vec!["cards", "piles", "deal", "named", "start", "nth_dealt"], Box::new(rows))
    }

    fn flash_cards(&self) -> Rows<'_> {
        let set_up = phrase::set_up(&[self.dealing]);
        Box::new(self.answers.iter().map(move |answer| {
            vec![
                format!("{set_up}, gathered in order: piles {}", crowd::named(answer, ", ")),
                crowd::lies(answer),
            ]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(out, &json::crowd::Crowd::new(self, &self.answers))
    }
}
