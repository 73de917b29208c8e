//! Every list of piles that can be named, with the card that it means.

use std::io::{self, Write};

use super::json::CrowdJson;
use crate::core::crowd::Crowd;
use crate::render::page::table::Rows;
use crate::render::page::{Block, Page};
use crate::render::phrase;
use crate::render::sheet::{Sheet, Surface, rule_for_the_head};
use crate::render::way::{self, LastPass};
use crate::render::{crowd, json};

impl Sheet for Crowd {
    fn page(&self, surface: Surface) -> Page {
        let mut page = surface.opening(crowd::TITLE, &phrase::set_up(&[self.dealing]));
        let rule = crowd::rule(self);
        let example = crowd::example(self);
        let has_table = rule.is_none() || surface == Surface::Draft;
        if surface == Surface::Card {
            page.blocks.extend(has_table.then(|| Block::Table(crowd::table(self))));
            page.add(Block::NewSide);
            page.steps(crowd::steps(self));
            rule.into_iter().chain([example]).for_each(|text| page.text(text));
            return page;
        }
        page.steps(crowd::steps(self));
        if surface.has_worked_case() {
            let answer = self.example();
            let plan = self.plan(answer);
            page.append(way::through_the_passes("Here", &plan, answer.start, LastPass::OnTheTable));
        }
        if let Some(rule) = rule {
            page.append(rule_for_the_head(vec![rule], vec![example]));
        }
        if has_table {
            page.heading(crowd::TABLE_TITLE);
            page.table(crowd::table(self));
        }
        page
    }

    fn web_page(&self) -> Page {
        super::web::for_a_performer(self)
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
