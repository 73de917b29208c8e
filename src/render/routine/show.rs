//! `--show`: one case with real cards, and the piles after each step.

use super::case;
use super::steps::Steps;
use super::wording::{Voice, Wording, pile_name};
use crate::core::cards::Card;
use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::play::Played;
use crate::core::routine::syntax::{Action, PileId, Tags};
use crate::core::routine::table::Table;
use crate::render::page::Page;
use crate::render::page::picture::{Face, Picture, Pile, Shown, Side};
use crate::render::page::text;
use crate::render::phrase::{capitalised, count, when};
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

/// The piles that are not as they were `before`.
pub fn piles(
    page: &mut Page,
    routine: &Routine,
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
            let is_up = tags.meets(Tags::FACE_UP) || sight == Sight::Faces;
            let face = match sight {
                Sight::Plain if !is_up => Face::Unknown,
                _ => Face::Card(deck[usize::from(start) - 1]),
            };
            let side = if is_up { Side::FaceUp } else { Side::FaceDown };
            Shown { face, side, mark: None }
                .marked_if(sight == Sight::SeeThrough && tags.meets(Tags::THEIRS))
        };
        let cards = seen(table, pile).into_iter().map(card).collect();
        let pile = Pile { name: name(routine, pile), cards, is_named: false };
        page.picture(Picture::Spread { caption: String::new(), piles: vec![pile] });
    }
}

/// "Deck", "Table pile".
pub fn name(routine: &Routine, pile: PileId) -> String {
    capitalised(pile_name(routine, pile).trim_start_matches("the "))
}

pub fn show(page: &mut Page, routine: &Routine, seed: Seed, played: &Played) {
    let steps = Steps::of(routine, Voice::Performer);
    show::heading(page, seed);
    let theirs = when(routine.analysis.looks > 0, " Their card is in [brackets].");
    page.indented(format!(
        "Each pile is listed from its top. {} is a back, which here you see through.{theirs}",
        text::BACK
    ));
    let is_shown = |action: &Action| {
        !action.is_declaration()
            && !matches!(action, Action::Block(..) | Action::Else(_) | Action::End(_))
    };
    let mut events = played.told(routine, is_shown).into_iter();
    let mut before = None;
    for (event, times) in events.by_ref().take(MOST_SHOWN) {
        let mut wording = Wording::new(routine, event.at, Voice::Performer).given(&event.settled);
        wording.numbers = &steps.numbers;
        wording.is_told = true;
        page.item(
            1,
            format!("{}.", steps.numbers[event.at]),
            wording.text() + &when(times > 1, &format!(" That is done {times} times.")),
        );
        piles(page, routine, Sight::SeeThrough, &played.deck, [before, event.table.as_ref()]);
        before = event.table.as_ref().or(before);
    }
    if let more @ 1.. = events.count() {
        page.indented(format!("It goes on for {}.", count(more, "more move")));
    }
    if let Some((case, _)) = &played.failure {
        page.item(
            1,
            format!("{}.", steps.numbers[case.at]),
            format!("This time it fails: {}.", case::failure(routine, played)),
        );
    }
}
