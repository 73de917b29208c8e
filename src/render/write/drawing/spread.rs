//! Piles spread out as small cards.

use super::canvas::{Band, Canvas, Rect};
use super::ink::{Colour, Ink, SMALLEST_TYPE};
use crate::core::cards::Card;
use crate::render::cards::{Faces, RANKS, SUIT_SYMBOLS, is_red};
use crate::render::page::picture::{Face, Mark, Pile, Shown, Side};

const NARROWEST: f32 = 15.5;
const HEIGHT: f32 = 22.0;
/// How much of a back shows round the face that is seen through it.
const FRAME: f32 = 2.2;
/// Tinted, so that it is not taken for a card that is face up.
const WINDOW: Colour = Colour([196, 213, 240]);
const GAP: f32 = 1.2;
/// Of each further card that shows behind the first of a run.
const EDGE: f32 = 2.0;

/// Side by side while they fit, each under its name.
pub fn piles(piles: &[Pile], room: f32) -> Vec<Band> {
    let pile = |pile: &Pile| {
        let name = format!("{} ({})", pile.name, pile.size());
        let cards = Vec::from_iter(pile.cards.iter().map(card));
        let width = cards.iter().map(|(width, _)| width + GAP).sum::<f32>();
        // A whole deck is easiest to count in rows of thirteen.
        let row = if width > room { room.min(13.0 * (NARROWEST + GAP)) } else { room };
        let bands = [super::caption(&name, room), Band::rows(cards, row, GAP)].concat();
        (width.max(Ink::plain(7.5).width(&name)).min(room), Band::stacked(bands))
    };
    Band::rows(piles.iter().map(pile), room, 9.0)
}

/// What is written on it, in one line or two.
fn legend(card: &Shown) -> Vec<String> {
    let mut lines = match &card.face {
        Face::Unknown => Vec::new(),
        Face::Card(Card::Playing(rank, suit)) if card.mark.is_none() => {
            vec![RANKS[usize::from(*rank) - 1].to_owned(), SUIT_SYMBOLS[*suit as usize].to_string()]
        }
        Face::Card(card) => vec![Faces::Symbols.plain(*card)],
        Face::Label(label) | Face::RedLabel(label) => vec![label.clone()],
        Face::Several(cards) => vec![cards.to_string(), "cards".to_owned()],
        Face::Sequence(first, last) => vec![format!("{first} to {last}")],
    };
    lines.extend(card.mark.iter().map(|mark| match mark {
        Mark::Theirs => "★".to_owned(),
        Mark::Noted(name) => name.clone(),
    }));
    lines
}

/// With its width. A back is blue, with a window if there is more than a number to see through it.
fn card(card: &Shown) -> (f32, Band) {
    let is_theirs = card.mark == Some(Mark::Theirs);
    let paper = match card.side {
        _ if is_theirs => Colour::GOLD,
        Side::FaceUp => Colour::WHITE,
        Side::FaceDown => WINDOW,
    };
    let (paper, colour) = match &card.face {
        Face::Card(card) if is_red(*card) => (Some(paper), Colour::RED),
        Face::RedLabel(_) => (Some(paper), Colour::RED),
        Face::Card(Card::Playing(..)) | Face::Label(_) => (Some(paper), Colour::BLACK),
        _ if card.side == Side::FaceUp => (Some(paper), Colour::BLACK),
        _ => (None, if card.mark.is_some() { Colour::GOLD } else { Colour::WHITE }),
    };
    let ink = Ink::plain(SMALLEST_TYPE).coloured(colour);
    let lines = legend(card);
    let width =
        lines.iter().map(|line| ink.width(line) + 2.0 * FRAME + 2.0).fold(NARROWEST, f32::max);
    let edges = if matches!(card.face, Face::Several(_) | Face::Sequence(..)) { 2 } else { 0 };

    let mut canvas = Canvas::default();
    let outer = paper.filter(|_| card.side == Side::FaceUp).unwrap_or(Colour::BLUE);
    let rect = Rect { x: 0.0, y: 0.5, width, height: HEIGHT };
    for edge in (1..=edges).rev() {
        let behind = Rect { x: EDGE * edge as f32, ..rect };
        canvas.card(behind, outer);
        canvas.card(Rect { x: behind.x - 0.8, ..behind }, Colour::WHITE);
    }
    canvas.card(rect, outer);
    if let Some(paper) = paper.filter(|_| card.side == Side::FaceDown) {
        let (width, height) = (width - 2.0 * FRAME, HEIGHT - 2.0 * FRAME);
        canvas.shade(Rect { x: FRAME, y: rect.y + FRAME, width, height }, paper);
    }
    for (index, line) in lines.iter().enumerate() {
        let middle = rect.y + HEIGHT / 2.0 + 7.6 * (index as f32 - (lines.len() - 1) as f32 / 2.0);
        for runs in ink.wrap(&line.into(), &[width]).iter().take(1) {
            canvas.runs((width - ink.width(line)) / 2.0, middle, runs);
        }
    }
    (width + EDGE * edges as f32, Band { canvas, height: HEIGHT + 3.0 })
}
