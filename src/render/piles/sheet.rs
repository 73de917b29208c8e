//! The catalogue of same-place tricks.

use std::io::{self, Write};
use std::rc::Rc;

use super::explain;
use super::json::PilesJson;
use super::table::table;
use crate::core::pass::Stack;
use crate::core::piles::PileTrick;
use crate::core::piles::catalogue::Catalogue;
use crate::render::page::script::{self, Step};
use crate::render::page::table::Rows;
use crate::render::page::{Block, Page};
use crate::render::phrase::{self, count, joined, when};
use crate::render::protocol::{self, Order, Others};
use crate::render::sheet::{Sheet, Surface};
use crate::render::way::{self, LastPass};
use crate::render::{ending, json, reveal};

const FROM_THE_TOP: &str = "Count places and cards from the top.";

pub struct PilesSheet {
    pub catalogue: Rc<Catalogue>,
    pub explain: bool,
}

impl Sheet for PilesSheet {
    fn page(&self, surface: Surface) -> Page {
        let catalogue = &self.catalogue;
        let fewest = catalogue.tricks().next().map_or(0, |trick| trick.pass.dealing.cards());
        let set_up = format!(
            "{} cards, {}{} piles, {}",
            phrase::range(&(fewest..=*catalogue.cards.end()), " to "),
            phrase::range(&catalogue.piles, " to "),
            when(!catalogue.uneven, " even"),
            phrase::handling(catalogue.handling)
        );
        let mut page = surface.opening("The 21-card trick and its relatives", &set_up);
        if surface == Surface::Card {
            page.text(FROM_THE_TOP);
            page.table(table(catalogue, surface));
            page.add(Block::NewSide);
            page.steps(steps(catalogue));
            return page;
        }
        page.steps(steps(catalogue));
        let example = example(catalogue).map(|trick| (trick.plan(), trick));
        if let Some((plan, trick)) = example.as_ref().filter(|_| surface.has_worked_case()) {
            let case = format!("Here, with {},", phrase::deck(&[trick.pass.dealing]));
            page.append(way::through_the_passes(
                &case,
                plan,
                way::any_start(plan),
                LastPass::Stacked,
            ));
        }
        page.heading("The tricks");
        page.table(table(catalogue, surface));
        if let Some((plan, trick)) = example.filter(|_| self.explain) {
            let place = phrase::place(trick.pass);
            page.add(Block::NewSide);
            page.heading("Why it works, on one line of the table");
            page.indented(format!("{} Their pile goes {place}.", protocol::summary(&plan)));
            page.append(explain::why(&plan, &trick));
        }
        page
    }

    fn web_page(&self) -> Page {
        super::web::for_a_performer(&self.catalogue)
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        let mut header = vec!["cards", "piles", "deal", "place", "passes", "positions", "endings"];
        header.extend((self.catalogue.handling.stack == Stack::FaceUp).then_some("stack"));
        let rows = self.catalogue.tricks().map(|trick| {
            let dealing = trick.pass.dealing;
            let mut row = vec![
                dealing.cards().to_string(),
                dealing.piles().to_string(),
                phrase::deal_key(dealing.deal()).to_owned(),
                trick.pass.as_stacked().place.to_string(),
                trick.passes.to_string(),
                joined(trick.end().positions(), " "),
                ending::field(&trick.ending.choices()),
            ];
            row.extend(json::plan::stack(dealing).map(str::to_owned));
            row
        });
        (header, Box::new(rows))
    }

    fn flash_cards(&self) -> Rows<'_> {
        Box::new(self.catalogue.tricks().map(|trick| {
            let set_up = phrase::set_up(&[trick.pass.dealing]);
            vec![
                format!("{set_up}: their pile {}", phrase::place(trick.pass)),
                format!("{}, then {}", count(trick.passes, "pass"), ending::brief(trick.ending)),
            ]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write_array(
            out,
            self.catalogue.tricks().map(|trick| PilesJson::new(&trick, &self.catalogue.reveal)),
        )
    }
}

/// The 21-card trick if that is listed, else the first that is.
pub fn example(catalogue: &Catalogue) -> Option<PileTrick> {
    let is_classic = |trick: &PileTrick| {
        (trick.pass.dealing.cards(), trick.pass.piles_above(), trick.pass.piles_below())
            == (21, 1, 1)
    };
    let mut small = catalogue.tricks().take_while(|trick| trick.pass.dealing.cards() <= 21);
    small.find(is_classic).or_else(|| catalogue.tricks().next())
}

fn steps(catalogue: &Catalogue) -> Vec<Step> {
    let handling = catalogue.handling;
    let mut start = Step::you(format!("Pick a line of the table. {}", protocol::choice(None)));
    start.notes.extend(catalogue.two_middles().map(protocol::two_middles));
    let reveal = reveal::for_any_deck(&catalogue.reveal);
    let noting = reveal.is_none().then(|| protocol::note_last_pile(handling));
    let others = Others::when_order_matters(catalogue.order_matters());
    let order = Order::Theirs("at the line's place, from the top", others);
    let pass = protocol::pass(handling, &[], noting, order);
    let passes = script::repeated("Make the line's number of passes:", pass);
    let end = Step::you(reveal.as_deref().unwrap_or(
        "Count from the top to the line's position. If it has two, the pile that you noted \
         decides: \"1-3: 12th\" is 12th after pile 1, 2 or 3.",
    ));
    script::numbered([start].into_iter().chain(passes).chain([end]))
}
