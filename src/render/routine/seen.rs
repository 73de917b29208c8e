//! What a spectator gets of one of the author's steps: what is said, and the cards that are seen.
//! No pile is named, counted or drawn from the back.

use super::wording::{as_a_card, described, speech};
use crate::core::cards::Card;
use crate::core::routine::Routine;
use crate::core::routine::play::{Event, Sight};
use crate::core::routine::syntax::{Action, Doer, Freedom, Words};
use crate::render::page::picture::{Picture, shown};
use crate::render::page::text::face;
use crate::render::page::{Block, Page};

/// More cards than this are drawn small.
const MOST_LARGE: usize = 8;

pub fn seen(routine: &Routine, event: &Event, doer: Doer) -> Page {
    let mut page = Page::default();
    match (&routine.statements[event.at].action, doer) {
        (Action::Words(Words::Say | Words::Step(Doer::They), text), _) => page.text(speech(text)),
        (_, Doer::Secretly) => {}
        (Action::Ask(_, given), Doer::They) if given.operand().freedom() == Freedom::Fixed => {
            let said = event.settled.get(given.operand().id());
            said.inspect(|&said| page.text(format!("You tell me: {}.", as_a_card(routine, said))));
        }
        _ => event.sights.iter().cloned().for_each(|it| add(&mut page, it)),
    }
    page
}

fn add(page: &mut Page, sight: Sight) {
    match sight {
        Sight::LookedAt(card) => page.text(format!("You see {}.", face(card))),
        Sight::Dealt(piles) => page.picture(Picture::dealt(&piles, None, &[])),
        Sight::Cards(cards) => page.picture(drawn(&cards)),
        Sight::Groups(groups) => page.picture(Picture::groups(&groups, &[])),
        Sight::Counted(cards) => {
            page.text(format!(
                "That makes {}{}",
                cards.len(),
                if cards.is_empty() { "." } else { ":" }
            ));
            page.blocks.extend((!cards.is_empty()).then(|| Block::Picture(drawn(&cards))));
        }
        Sight::Number(0) => page.text("There are none."),
        Sight::Number(number) => page.text(format!("That makes {number}.")),
        Sight::Foretold(card) => page.text(format!("The prediction reads: {}.", face(card))),
        Sight::NamedValue(value) => page.text(speech(&format!("Its value is {value}."))),
        Sight::NamedKind(cards) => page.text(speech(&format!("It is {}.", described(cards).0))),
    }
}

fn drawn(cards: &[Card]) -> Picture {
    match cards.len() {
        ..=MOST_LARGE => Picture::Revealed(shown(cards, &[])),
        _ => Picture::groups(&Vec::from_iter(cards.chunks(13).map(<[_]>::to_vec)), &[]),
    }
}

/// Lays the cards of `next` beside those of `page`, if both are only cards, and says whether it did.
pub fn lay_beside(page: &mut Page, next: &Page) -> bool {
    let ([Block::Picture(Picture::Revealed(cards))], [Block::Picture(Picture::Revealed(more))]) =
        (&mut page.blocks[..], &next.blocks[..])
    else {
        return false;
    };
    // A pair stays a pair.
    let is_single = more.len() == 1 && !cards.contains(&more[0]);
    cards.extend(more.iter().filter(|_| is_single).cloned());
    is_single
}
