//! `--show`: one case with real cards, and the piles after each step.

use super::case;
use super::steps::Steps;
use super::wording::{Voice, Wording, pile_name};
use crate::core::cards::Card;
use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::play::Played;
use crate::core::routine::syntax::{Action, Tags};
use crate::core::routine::table::Table;
use crate::render::cards::Faces;
use crate::render::page::Page;
use crate::render::phrase::{capitalised, count, joined, when};
use crate::render::show;

const MOST_SHOWN: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// A face-down card is only a back.
    Plain,
    SeeThrough,
    /// Every card is turned up, and none is picked out.
    Faces,
}

fn back(faces: Faces) -> &'static str {
    if faces == Faces::Ascii { "#" } else { "▒" }
}

/// The piles that are not as they were `before`.
pub fn piles(
    page: &mut Page,
    routine: &Routine,
    faces: Faces,
    sight: Sight,
    deck: &[Card],
    [before, table]: [Option<&Table>; 2],
) {
    let Some(table) = table else { return };
    let seen = |table: &Table, pile| {
        Vec::from_iter(
            table[pile]
                .cards()
                .map(|card| (card.start, card.tags & (Tags::FACE_UP | Tags::THEIRS))),
        )
    };
    for pile in table
        .ids()
        .filter(|&pile| before.map_or(Vec::new(), |before| seen(before, pile)) != seen(table, pile))
    {
        let card = |(start, tags): (u16, Tags)| {
            let face = faces.cell(deck[usize::from(start) - 1], &[]).trim().to_owned();
            match (tags.meets(Tags::FACE_UP), sight) {
                (true, Sight::Plain) | (_, Sight::Faces) => format!(" {face} "),
                (false, Sight::Plain) => back(faces).to_owned(),
                (is_up, _) if tags.meets(Tags::THEIRS) => {
                    format!("[{}{face}] ", when(!is_up, back(faces)))
                }
                (is_up, _) => format!("{}{face} ", when(!is_up, back(faces))),
            }
        };
        let cards = joined(seen(table, pile).into_iter().map(card), "").replace("  ", " ");
        let size = when(sight == Sight::Plain, &format!(" ({})", table[pile].size()));
        let name = capitalised(pile_name(routine, pile).trim_start_matches("the "));
        page.item(
            &format!("     {name}: "),
            if cards.is_empty() { "empty".to_owned() } else { cards.trim().to_owned() + &size },
        );
    }
}

pub fn show(page: &mut Page, routine: &Routine, faces: Faces, seed: Seed, played: &Played) {
    let (steps, back) = (Steps::of(routine, Voice::Performer), back(faces));
    show::heading(page, seed);
    let theirs = when(routine.analysis.looks > 0, " Their card is in [brackets].");
    page.indented(format!(
        "Each pile is listed from its top. {back} is a back, which here you see through.{theirs}"
    ));
    let is_shown = |action: &Action| {
        !matches!(
            action,
            Action::Block(..)
                | Action::Else(_)
                | Action::End(_)
                | Action::Words(..)
                | Action::Courts(_)
        )
    };
    let mut events = played.told(routine, is_shown).into_iter();
    let mut before = None;
    for (event, times) in events.by_ref().take(MOST_SHOWN) {
        let mut wording = Wording::new(routine, event.at, Voice::Performer).given(&event.operands);
        (wording.numbers, wording.is_told) = (&steps.numbers, true);
        page.item(
            &format!("  {}. ", steps.numbers[event.at]),
            wording.text() + &when(times > 1, &format!(" That is done {times} times.")),
        );
        piles(
            page,
            routine,
            faces,
            Sight::SeeThrough,
            &played.deck,
            [before, event.table.as_ref()],
        );
        before = event.table.as_ref().or(before);
    }
    if let more @ 1.. = events.count() {
        page.indented(format!("It goes on for {}.", count(more, "more move")));
    }
    if let Some((case, _)) = &played.failure {
        page.item(
            &format!("  {}. ", steps.numbers[case.at]),
            format!("This time it fails: {}.", case::failure(routine, played)),
        );
    }
}
