//! `--explain`: the packet after each line.

use super::amounts::said;
use super::verdict::positions;
use crate::core::position::Span;
use crate::core::routine::amount::Value;
use crate::core::routine::outline::Tracked;
use crate::core::routine::statement::Action;
use crate::core::routine::story::{Moment, Story};
use crate::core::routine::study::Study;
use crate::render::explain::bar;
use crate::render::page;
use crate::render::phrase::{count, defused, joined, when};
use crate::render::sheet::Passage;
use crate::render::table::{Field, Table};

/// The most characters of a statement that are shown.
const LONGEST: usize = 24;

pub fn explanation(study: &Study) -> Vec<Passage<'static>> {
    let Some(story) = Story::of(study) else { return Vec::new() };
    let routine = study.performed();
    let cards = story.moments.iter().map(|moment| moment.packet.cards()).max().unwrap_or(1) as u64;
    let card = |card: &Tracked| {
        let shown =
            study.order().zip(card.start).and_then(|(all, start)| *all.get(usize::from(start))?);
        let word = shown.or(card.mark.map(|label| Value::Word { letters: 0, label }));
        let number = || card.start.map_or(0, |start| start + 1).to_string();
        word.map_or_else(number, |it| said(&study.routine.vocabulary, it))
            + &when(card.is_face_up, "^")
    };
    let row = |Moment { at, positions: all, packet }: &Moment| {
        let statement = &routine.statements[*at];
        let mut text = defused(&statement.text.chars().take(LONGEST + 1).collect::<String>());
        if text.chars().count() > LONGEST {
            text = text.chars().take(LONGEST - 3).chain("...".chars()).collect();
        }
        let after = format!("{:>2} {text}", statement.line);
        if !routine.looks() {
            return vec![after, joined(packet.tracked().iter().map(card), " ")];
        }
        let marks = cards.min(page::width() as u64 / 3);
        let mut picture = bar(all.iter().copied().map(Span::at), cards, marks);
        picture.truncate((packet.cards() as u64 * marks).div_ceil(cards) as usize);
        vec![after, picture, if all.is_empty() { "gone".to_owned() } else { positions(all) }]
    };
    let is_before_look = |moment: &&Moment| {
        routine.looks() && !matches!(routine.statements[moment.at].action, Action::LookAt(_))
    };
    let rows: Vec<_> = story.moments.iter().skip_while(is_before_look).map(row).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    let (heading, columns) = match routine.looks() {
        true => ("Where their card can be", &["After line", "Packet, top first", "Position"][..]),
        false => ("The packet after each line", &["After line", "Packet, top first"][..]),
    };
    let table = Table::measured(columns.iter().copied().map(Field::text).collect(), rows);
    let untold = format!("It goes on for {}.", count(story.untold, "more line"));
    let passages =
        [Passage::Heading(heading.to_owned()), Passage::text(key(study)), Passage::picture(table)];
    passages.into_iter().chain((story.untold > 0).then(|| Passage::text(untold))).collect()
}

fn key(study: &Study) -> String {
    let routine = study.performed();
    let row = when(
        routine.has_gaps() && study.failure().is_none(),
        " This is for the crib's first solution.",
    );
    let case = match (study.failure(), routine.looks()) {
        (Some(_), _) => "This follows the failing case, up to the line that fails.",
        (None, true) => {
            "Each # is a position that their card has in some case, whatever they chose."
        }
        (None, false) => "This follows the case in which they take each first choice.",
    };
    let cards = when(
        !routine.looks(),
        " A card with no name has the number of its starting position, and ^ is face up.",
    );
    format!("{case}{cards}{row}")
}
