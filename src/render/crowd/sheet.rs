//! Every list of piles that can be named, with the card that it means.

use std::io::{self, Write};

use super::json::CrowdJson;
use crate::core::crowd::Crowd;
use crate::render::phrase;
use crate::render::sheet::{Document, Passage, Sheet, Surface};
use crate::render::table::Rows;
use crate::render::{crowd, json};

impl Sheet for Crowd {
    fn document(&self, surface: Surface) -> Document<'_> {
        let mut document = Document {
            title: crowd::TITLE.to_owned(),
            set_up: phrase::set_up(&[self.dealing]),
            handling: crowd::steps(self),
            ..Document::default()
        };
        let (rule, example) = (crowd::rule(self), crowd::example(self));
        if rule.is_none() || surface == Surface::Draft {
            document.tables.push((crowd::TABLE_TITLE, crowd::table(self)));
        }
        if surface == Surface::Card {
            document.back.extend(rule.into_iter().chain([example]).map(Passage::text));
        } else if let Some(rule) = rule {
            document.passages = Passage::rule(vec![rule], vec![example]);
        }
        document
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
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
        json::write(out, &CrowdJson::new(self, &self.answers, None))
    }
}
