//! Every list of piles that can be named, with the card that it means.

use std::io::{self, Write};

use super::json::CrowdJson;
use crate::core::crowd::Crowd;
use crate::core::pass::Deal;
use crate::render::phrase::{self, count, when};
use crate::render::protocol;
use crate::render::sheet::{Document, Passage, Sheet, Surface};
use crate::render::table::Rows;
use crate::render::{crowd, json};

impl Sheet for Crowd {
    fn document(&self, surface: Surface) -> Document<'_> {
        let mut document = Document {
            title: crowd::TITLE.to_owned(),
            set_up: phrase::set_up(&[self.dealing]),
            ..Document::default()
        };
        let rule = crowd::rule(self);
        if rule.is_none() || surface == Surface::Draft {
            document.tables.push((crowd::TABLE_TITLE, crowd::table(self)));
        }
        if surface == Surface::Card {
            let remarks = rule.into_iter().chain([crowd::example(self)]).map(Passage::text);
            let Document { tables, passages, back, .. } = &mut document;
            let side = if tables.is_empty() { passages } else { back };
            side.extend(in_brief(self).into_iter().chain(remarks));
        } else {
            document.handling = crowd::steps(self);
            document.passages.extend(
                rule.into_iter()
                    .flat_map(|rule| Passage::rule(vec![rule], vec![crowd::example(self)])),
            );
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

fn in_brief(crowd: &Crowd) -> [Passage<'static>; 3] {
    let dealing = crowd.dealing;
    let deal = protocol::deal_in_brief(dealing.handling(), &[dealing]);
    let turn = when(dealing.deal() == Deal::FaceUp, "turn each pile face down as one block, and ");
    [
        Passage::labelled(
            "Start.",
            format!("Each spectator thinks of one of exactly {}.", count(dealing.cards(), "card")),
        ),
        Passage::labelled(
            &format!("{}.", count(crowd.passes, "pass")),
            format!(
                "{deal} Piles are numbered from your left. Between passes, {turn}stack them in order, pile 1 on top."
            ),
        ),
        Passage::labelled("End.", "Count to each card in the pile named last, from the table up."),
    ]
}
